"""Turns a pose into the joints that a creature's parts hang from."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from alife.ui.art.creatures.coat import LONG_BACK, LONG_LEGS, NOSE, Bone
from alife.ui.art.creatures.motion import Pose
from alife.ui.art.gl.canvas import joints, set_fields
from alife.ui.art.scene import Creatures, Floats, stoop
from alife.ui.art.sketch import Value

HIP_HEIGHT = 23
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


def articulate(creatures: Creatures, pose: Pose, gaze_x: Floats, gaze_y: Floats) -> Joints:
    """[bone, creature, field], not yet placed in the window. Babies are mostly head and eyes."""
    skeleton = joints(len(Bone), len(creatures.id))
    youth, genes = 1 - creatures.maturity, creatures.appearance
    build = 1 - 0.16 * youth
    tilt = 0.07 * gaze_y - pose.nod - 0.3 * pose.lean
    long = stoop(genes)
    down = long * (1 - np.clip(pose.upright, 0, 1))
    if long.any():
        pose = _on_all_fours(pose, long, down)
    body = Pivot(pose.lunge, (HIP_HEIGHT + pose.rise) * build, -pose.lean, build)
    neck = body.at(3, 38 + LONG_BACK * (0.8 * long + 0.2 * down), tilt, 1 + 0.32 * youth - 0.17 * long)
    head = neck.at(2 + pose.head_forward, 31 + pose.head_up, tilt)
    droop = np.clip(pose.ears + 2.1 * genes.ear_droop**2 - 0.2, -0.3, 2)
    ears, shoulder = 1 - 0.3 * youth, 10 + 5 * genes.build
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
            8 * down - shoulder - 4, 5 - 8 * down, np.clip(1.3 + pose.tail * 0.8, 1, 1.9), 1 - 0.3 * youth
        ),
        Bone.FAR_LEG: body.at(8 - 7 * pose.in_line, 10 * down, pose.far_leg),
        Bone.NEAR_LEG: body.at(6 * pose.in_line - 8, 0, pose.near_leg),
        Bone.FAR_ARM: body.at(
            shoulder + 3 - 8 * down,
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
        Bone.MOUTH: head.at(NOSE + 17 * genes.snout, -24, tilt, np.clip(pose.mouth, 0.01, 1)),
    }
    set_fields(skeleton, **head._asdict())
    for bone, pivot in pivots.items():
        set_fields(skeleton[bone], x=pivot.x, y=pivot.y, angle=pivot.angle, scale=pivot.scale)
    set_fields(skeleton[Bone.FAR_EAR], bend_dial=0.2 * droop)
    set_fields(skeleton[Bone.NEAR_EAR], bend_dial=-0.2 * droop)
    set_fields(skeleton[Bone.BELLY], fullness=1.0 * creatures.pregnant)
    _express(skeleton, pose, gaze_x, gaze_y)
    return skeleton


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
