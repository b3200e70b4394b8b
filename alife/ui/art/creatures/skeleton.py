"""Turns a pose into the joints that a creature's parts hang from."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from alife.ui.art.creatures.build import JAW_DROP, LONG_BACK, LONG_LEGS, NECK_BONES, NOSE, Bone, Build
from alife.ui.art.creatures.limbs import added_to_arm
from alife.ui.art.creatures.motion import Pose
from alife.ui.art.gl.canvas import FIELD, joints, set_fields
from alife.ui.art.scene import Creatures, Floats, browse_level, stature
from alife.ui.art.sketch import UNIT, Value

HIP_HEIGHT = 23
GRAZING_HEIGHT = 24  # of the top of the neck
Joints = NDArray[np.float32]


class Pivot(NamedTuple):
    x: Value
    y: Value
    angle: Value
    scale: Value

    def at(self, x: Value, y: Value, angle: Value, scale: Value = 1.0) -> Self:
        """A pivot fixed to this one, but with an angle of its own."""
        cos, sin = np.cos(self.angle) * self.scale, np.sin(self.angle) * self.scale
        return type(self)(self.x + x * cos - y * sin, self.y + x * sin + y * cos, angle, self.scale * scale)


class Skeleton(NamedTuple):
    joints: Joints  # [bone, creature, field], not yet placed in the window
    carriage: tuple[Floats, Floats]  # how far its legs, its neck and the water move its head ahead and up, in units


def articulate(creatures: Creatures, shape: Build, pose: Pose, gaze_x: Floats, gaze_y: Floats) -> Skeleton:
    """Babies are mostly head and eyes."""
    skeleton = joints(len(Bone), len(creatures.id))
    youth, genes = 1 - creatures.maturity, creatures.appearance
    build = 1 - 0.16 * youth
    tilt = 0.07 * gaze_y - pose.nod - 0.3 * pose.lean
    long, lean = shape.stoop, pose.lean
    down = long * (1 - np.clip(pose.upright, 0, 1))
    if long.any():
        pose = _on_all_fours(pose, long, down)
    pose, (near_knee, far_knee), lift = _on_its_own_legs(pose, shape, down)
    lunge = pose.lunge - shape.neck * (0.3 * pose.graze + 0.35 * np.minimum(lean + 0.5, 0))
    body = Pivot(lunge, (HIP_HEIGHT + pose.rise + lift) * build, -pose.lean, build)
    set_back = 13 * np.minimum(4 * genes.neck, 1)
    collar = body.at(3 - 0.5 * set_back * down, 38 + LONG_BACK * (0.8 * long + 0.2 * down) - set_back * long, 0)
    *vertebrae, nape = _neck(collar, creatures, shape, pose, lean) if shape.neck.any() else [collar]
    neck = nape.at(0, 0, tilt, 1 + 0.32 * youth - 0.17 * long)
    head = neck.at(2 + pose.head_forward, 31 + pose.head_up + 10 * shape.jowls, tilt)
    near_leg, far_leg = (
        body.at(6 * pose.in_line - 8, 0, pose.near_leg),
        body.at(8 - 7 * pose.in_line, 10 * down, pose.far_leg),
    )
    droop = np.clip(pose.ears + 2.1 * genes.ear_droop**2 - 0.2, -0.3, 2)
    ears, shoulder = 1 - 0.3 * youth, 10 + 5 * genes.build + 0.8 * shape.plump
    near_shoulder = shoulder * (0.55 * np.clip(pose.near_arm, -0.5, 2) - 1)
    near_shoulder += (7 - near_shoulder) * down
    shoulder_height = 24 + 0.7 * LONG_BACK * long
    eyes = head.at(1.5 * gaze_x - youth, 8 * genes.snout - youth, tilt, 1 + 0.1 * youth + pose.wide_eyes)
    lowered = np.clip(pose.lids, 0, 1)
    pivots = {
        Bone.GROUND: Pivot(pose.lunge * 0.3, 0, 0, 1 - pose.rise / 120),
        Bone.BODY: body,
        Bone.BELLY: body.at(6 + 9 * creatures.pregnant, 13 + 12 * long, body.angle, 1 + 0.36 * creatures.pregnant),
        Bone.TAIL: body.at(
            8 * down - shoulder - 4,
            5 - 8 * down,
            np.clip(1.3 + pose.tail * 0.8 + 0.4 * genes.fins * (1 - pose.sink), 1, 1.9),
            1 - 0.3 * youth,
        ),
        Bone.FAR_LEG: far_leg,
        Bone.NEAR_LEG: near_leg,
        Bone.FAR_SHIN: far_leg.at(0, -shape.knee, pose.far_leg - far_knee),
        Bone.NEAR_SHIN: near_leg.at(0, -shape.knee, pose.near_leg - near_knee),
        Bone.FAR_ARM: body.at(
            shoulder + 3 - (8 + 0.8 * shape.plump) * down,
            shoulder_height + 11 * down,
            0.8 * pose.far_arm + 0.4 - 0.35 * down,
            _reach(pose.far_arm, long),
        ),
        Bone.NEAR_ARM: body.at(
            near_shoulder, shoulder_height, 0.9 * pose.near_arm - 0.15 + 0.15 * down, _reach(pose.near_arm, long)
        ),
        Bone.FAR_EAR: head.at(25 + 4 * droop, 24 - 2 * droop, tilt - 0.42 - droop, ears),
        Bone.NEAR_EAR: head.at(-25 - 5 * droop, 22 - 2 * droop, tilt + 0.52 + droop, ears),
        Bone.EYES: eyes,
        Bone.LASHES: eyes.at(0, -9 * lowered, tilt),
        Bone.BROWS: head.at(0, 20 * pose.wide_eyes - 5 * lowered, tilt),
        Bone.MOUTH: head.at(
            NOSE + 17 * genes.snout + 2 * shape.jowls, -24 - JAW_DROP * shape.jowls, tilt, np.clip(pose.mouth, 0.01, 1)
        ),
    } | dict(zip(NECK_BONES, vertebrae, strict=False))
    set_fields(skeleton, **head._asdict())
    for bone, pivot in pivots.items():
        set_fields(skeleton[bone], x=pivot.x, y=pivot.y, angle=pivot.angle, scale=pivot.scale)
    set_fields(skeleton[Bone.FAR_EAR], bend_dial=0.2 * droop)
    set_fields(skeleton[Bone.NEAR_EAR], bend_dial=-0.2 * droop)
    set_fields(skeleton[Bone.BELLY], fullness=1.0 * creatures.pregnant)
    _express(skeleton, pose, gaze_x, gaze_y)
    ahead, up = nape.x - collar.x + lunge - pose.lunge, nape.y - collar.y + lift * build
    if pose.sink.any():  # to the chest, but never over the chin
        sunk = pose.sink * np.minimum(body.at(0, 0.85 * shoulder_height, 0).y, head.y - 36 * head.scale)
        skeleton[..., FIELD["y"]] -= sunk
        set_fields(skeleton[Bone.GROUND], opacity=np.clip(1 - 2 * pose.sink, 0, 1))
        up = up - sunk
    return Skeleton(skeleton, (ahead / UNIT, up / UNIT))


def _on_its_own_legs(pose: Pose, shape: Build, down: Floats) -> tuple[Pose, tuple[Value, Value], Value]:
    """The same pose on legs of another length, how far each knee bends, and how much higher the hips are."""
    if not (np.abs(shape.leg) > 0.1).any():
        return pose, (0.0, 0.0), 0.0
    jointed = np.clip(3 * shape.stilted - 0.3, 0, 1)
    fold, striding = jointed * np.clip(pose.fold, 0, 1), jointed * np.clip(pose.in_line, 0, 1) * (pose.upright < 0.5)
    thighs, knees = [], []
    for swing in (pose.near_leg, pose.far_leg):
        swing = swing * (1 - 0.25 * striding * (1 - down)) * (1 - fold)
        flex = 1.35 * fold + striding * (0.08 + 0.45 * swing**2) * (1 - 1.6 * down)  # on all fours, it is a hock
        thighs.append(swing + flex)
        knees.append(2 * flex)
    upright = np.maximum(
        *((np.cos(thigh) + np.cos(thigh - knee)) / 2 for thigh, knee in zip(thighs, knees, strict=True))
    )
    upright = upright * np.clip(upright / 0.3 - 1, 0, 1)
    foreleg = added_to_arm(shape) + 45
    splay = np.arccos(np.clip(1 - (1 - upright) * np.maximum(shape.leg, 0) / foreleg, 0, 1)) * np.minimum(3 * fold, 1)
    splay = splay * (0.7 + 0.5 * down)
    near_arm, far_arm = (
        np.minimum(arm + splay, np.maximum(arm, most)) for arm, most in ((pose.near_arm, 1.55), (pose.far_arm, 1.3))
    )
    pose = pose._replace(near_leg=thighs[0], far_leg=thighs[1], near_arm=near_arm, far_arm=far_arm)
    return pose, (knees[0], knees[1]), shape.leg * upright


def _neck(collar: Pivot, creatures: Creatures, shape: Build, pose: Pose, lean: Floats) -> list[Pivot]:
    """Each of its bones, and last its top. It is an arc, with a slope from the upright and a curl."""
    length = np.maximum(shape.neck * collar.scale, 1)
    graze, browse = np.clip(pose.graze, 0, 1), np.clip(pose.browse, 0, 1)
    food = browse_level(creatures.reaching) * UNIT / stature(creatures)
    to_food = np.arccos(np.clip((food - collar.y - 18) / length, -0.3, 0.99))
    to_ground = np.arccos(np.clip((GRAZING_HEIGHT - collar.y) / (0.78 * length), -0.7, 1))
    slope = 0.1 + 0.14 * shape.stoop + np.where(lean < 0, 1.15, 0.7) * lean
    slope = slope + (to_ground - slope) * graze + (to_food - slope) * browse + pose.crane
    curl = -0.22 + 1.1 * graze + 0.15 * browse
    pivots = [collar]
    for along in np.linspace(-1, 1, len(NECK_BONES)):
        pivots[-1] = pivots[-1]._replace(angle=-slope - curl * along)
        pivots.append(pivots[-1].at(0, shape.neck / len(NECK_BONES), 0))
    return pivots


def _on_all_fours(pose: Pose, long: Floats, down: Floats) -> Pose:
    """The same pose for those with a `long` back, as far as they are `down` on their forepaws."""

    def towards(upright: Floats, level: Value) -> Floats:
        return upright + (level - upright) * down

    return pose._replace(
        lean=towards(pose.lean, 1.3 + 0.3 * pose.lean),
        lunge=pose.lunge - 40 * down - 10 * (long - down) * np.sin(pose.lean),
        rise=pose.rise + LONG_LEGS * long * np.clip(np.cos(pose.near_leg * (1 - down)), 0, 1) ** 2,
        head_forward=pose.head_forward + 8 * down,
        head_up=pose.head_up - 6 * down,
        in_line=towards(pose.in_line, 1.3),
        near_arm=towards(pose.near_arm, np.clip(pose.near_arm, -0.7, 0.7) * 0.8),
        far_arm=towards(pose.far_arm, np.clip(pose.far_arm, -0.7, 0.7) * 0.8),
        near_leg=towards(pose.near_leg, 0.65 * pose.near_leg),
        far_leg=towards(pose.far_leg, 0.65 * pose.far_leg),
    )


def _reach(swing: Floats, long: Floats) -> Floats:
    """A short arm grows when it is raised, or the head would hide it."""
    return 1 + 0.15 * np.minimum(np.abs(swing), 2) * (1 - long)


def _express(skeleton: Joints, pose: Pose, gaze_x: Floats, gaze_y: Floats) -> None:
    shut, worry, agape = 1.0 * (pose.lids > 0.8), np.clip(pose.worry, -1.2, 1.2), 1.0 * (pose.mouth > 0.3)
    frowning = np.clip(pose.frown * 6 - 2.2, 0, 1)
    set_fields(
        skeleton[Bone.EYES],
        opacity=1 - shut, slant_dial=0.35 * worry, bend_dial=pose.lids, gaze_x_dial=gaze_x, gaze_y_dial=gaze_y,
    )  # fmt: skip
    set_fields(skeleton[Bone.LASHES], opacity=1 - shut)
    set_fields(skeleton[Bone.SHUT_EYES], opacity=shut, bend_dial=np.clip(0.8 - 1.9 * pose.beam, -1.1, 0.8))
    set_fields(skeleton[Bone.BROWS], slant_dial=0.45 * worry, bend_dial=0.8 * np.abs(worry))
    set_fields(skeleton[Bone.LIPS], opacity=1 - frowning)
    set_fields(skeleton[Bone.FROWN], opacity=frowning * (1 - agape))
    set_fields(skeleton[Bone.MOUTH], opacity=agape)
    set_fields(skeleton[Bone.BLUSH], opacity=np.clip(0.45 + 0.6 * pose.blush, 0, 1))
    set_fields(skeleton[Bone.TEAR], opacity=np.clip(pose.tear * 4 - 2, 0, 1))
    set_fields(skeleton[Bone.PALLOR], opacity=np.clip(pose.pallor, 0, 1))
