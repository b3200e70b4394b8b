"""Animates creatures, remembering each one's coat and recent pose by its id."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from alife.ui.art.camera import FORESHORTENING, Camera
from alife.ui.art.creatures.build import Bone, build_of
from alife.ui.art.creatures.coat import Coat
from alife.ui.art.creatures.poses import MOTIONS, ROW, blend
from alife.ui.art.creatures.skeleton import articulate
from alife.ui.art.creatures.verbs import VERB_ART
from alife.ui.art.gl.canvas import FIELD, Canvas, Figures, set_fields
from alife.ui.art.scene import LIMELIGHT, NOTHING, Appearance, Creatures, Flags, Floats, Ints, Moods, rows, stature
from alife.ui.art.sketch import UNIT

EASING = 9.0  # a second
FORGET_AFTER = 0.5  # seconds out of view, after which a pose starts afresh
SPARE_SLOTS = 256
SPARE_PARTS = 24  # of room after a coat, so that most of those who take over its slot fit
MOST_THOUGHTS = 24  # in a larger crowd, only the selected creature's thoughts and feelings show
SNEEZE_EVERY, SNEEZE_SECONDS = 5.3, 0.45

MEMORY = np.dtype([
    ("coat_start", "i8"), ("coat_stop", "i8"), ("coat_room", "i8"), ("dressed_for", "f4", len(Appearance._fields) + 2),
    ("seen", "f8"), ("steps", "f8"), ("eased", "f4", len(MOTIONS) + 5),
])  # fmt: skip


class Performance(NamedTuple):
    """The creatures as drawn this frame."""

    figures: Figures
    weights: Floats  # [motion, creature]
    facing: Floats
    thinking: Floats  # how far its thought bubble has opened
    muzzle: tuple[Floats, Floats]  # how far ahead and how high its mouth is, in units of its own size
    carriage: tuple[Floats, Floats]  # how far its head is from where the usual body has it, likewise


class Animator:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._slot_of: dict[int, int] = {}
        self._free: list[int] = []
        self._memory = np.zeros(0, MEMORY)

    def perform(self, creatures: Creatures, verbs: Sequence[str], seconds: float, camera: Camera) -> Performance:
        slots, memory = self._slots(creatures.id.tolist()), self._memory
        self._dress(creatures, slots)
        elapsed = seconds - memory["seen"][slots]
        elapsed[~((elapsed >= 0) & (elapsed < FORGET_AFTER))] = 100 / EASING
        thinking = (creatures.intent != NOTHING) & ~(creatures.performing | creatures.asleep | creatures.held)
        thinking &= creatures.selected | ~_huddled(creatures)
        own_time = seconds + creatures.id % 1000 * 0.731
        motions = _weights(creatures, verbs, own_time)
        reaching = np.broadcast_to(creatures.reaching, thinking.shape)
        wanted = np.vstack([motions, creatures.facing, *_gaze(creatures), thinking, reaching], dtype="f4")
        eased = wanted + (memory["eased"][slots].T - wanted) * np.exp(-EASING * elapsed).astype(np.float32)
        size, shape = stature(creatures), build_of(creatures.appearance)
        stride = size * (1 + 0.9 * shape.stilted - 0.4 * shape.stubby)
        steps = (memory["steps"][slots] + elapsed * np.minimum(0.9 + 0.7 * creatures.speed / stride, 3.5)) % 1
        memory["eased"][slots], memory["steps"][slots], memory["seen"][slots] = eased.T, steps, seconds

        weights, (turn, gaze_x, gaze_y, thought, reaching) = eased[: len(MOTIONS)], eased[len(MOTIONS) :]
        pose = blend(weights, own_time, steps + creatures.id % 7 / 7, creatures.progress * creatures.performing)
        blink = np.maximum(1.3 - np.abs(own_time % 3.9 - 3.7) * 13, 0)
        pose = pose._replace(lids=np.maximum(pose.lids, blink))
        skeleton, carriage = articulate(creatures._replace(reaching=reaching), shape, pose, gaze_x, gaze_y)
        x, y = camera.to_screen(creatures.x, creatures.y)
        turn, narrowing = turn * np.cos(2 * np.pi * pose.whirl), np.where(pose.whirl > 0, 0.65, 0.3)
        scale, facing = size * camera.zoom_at(creatures.y) / UNIT, np.copysign(1 - narrowing * (1 - np.abs(turn)), turn)
        across, up = scale * facing * (1 - pose.stretch / 2), scale * (1 + pose.stretch)
        set_fields(skeleton, window_x=x, window_y=y, across=across, up=up, glow=0.6)
        depth = creatures.y + 1000 * creatures.held + LIMELIGHT * (creatures.selected & (creatures.y > camera.crest))
        figures = Figures(
            memory["coat_start"][slots], memory["coat_stop"][slots], depth, skeleton, wet=weights[ROW["swimming"]]
        )
        mouth = skeleton[Bone.MOUTH].T / UNIT
        return Performance(figures, weights, facing, thought, (mouth[FIELD["x"]], mouth[FIELD["y"]]), carriage)

    def forget_poses(self) -> None:
        self._memory["seen"] = np.nan

    def _slots(self, ids: list[int]) -> Ints:
        """Each creature's row in memory. Newcomers take over the rows of those out of view."""
        newcomers = set(ids) - self._slot_of.keys()
        if len(newcomers) > len(self._free) and len(self._slot_of) > len(ids) + SPARE_SLOTS:
            self._free += [self._slot_of.pop(absent) for absent in self._slot_of.keys() - set(ids)]
        if (shortfall := len(newcomers) - len(self._free)) > 0:
            self._free += range(len(self._memory), len(self._memory) + shortfall)
            self._memory = np.concatenate([self._memory, np.zeros(shortfall, MEMORY)])
        for newcomer in newcomers:
            slot = self._slot_of[newcomer] = self._free.pop()
            self._memory["seen"][slot] = self._memory["dressed_for"][slot] = np.nan
        return np.array([self._slot_of[known] for known in ids], int)

    def _dress(self, creatures: Creatures, slots: Ints) -> None:
        """Sketch the coats of those who are new or have greyed."""
        memory, greyness = self._memory, np.round(creatures.elderliness * 4) / 4
        wanted = np.array([*creatures.appearance, creatures.female, greyness], np.float32).T
        stale = np.flatnonzero((memory["dressed_for"][slots] != wanted).any(axis=1))
        if not len(stale):
            return
        coats = Coat(rows(creatures.appearance, stale), creatures.female[stale], greyness[stale]).parts()
        for slot, coat in zip(slots[stale].tolist(), coats, strict=True):
            worn, known = coat[coat["opacity"] > 0], memory[slot]
            if len(worn) > known["coat_room"]:
                known["coat_room"] = len(worn) + SPARE_PARTS
                known["coat_start"] = self._canvas.reserve(int(known["coat_room"]))
            known["coat_stop"] = known["coat_start"] + len(worn)
            self._canvas.write(int(known["coat_start"]), worn)
        memory["dressed_for"][slots[stale]] = wanted[stale]


def _weights(creatures: Creatures, verbs: Sequence[str], own_time: Floats) -> Floats:
    """[motion, creature]: how much each motion applies. Touch outweighs acts, and acts outweigh moods."""
    weights = np.zeros((len(MOTIONS), len(creatures.id)), np.float32)
    asleep = creatures.asleep & ~creatures.held
    free = (
        ~(creatures.asleep | creatures.held)
        * (1 - np.maximum(creatures.petted, creatures.slapped))
        * (1 - creatures.calling)
    )
    for index in set(creatures.verb.tolist()):
        if 0 <= index < len(verbs) and (verb := verbs[index]) in VERB_ART:
            weights[ROW[verb]] = (creatures.verb == index) * (creatures.performing | VERB_ART[verb].on_the_move) * free
    swimming = creatures.swimming & ~creatures.held
    genes = creatures.appearance
    lanky = (genes.neck > 0.3) | (
        (genes.legs > 0.65) & (genes.crouch > 0.35)
    )  # its paws cannot bring food to its mouth
    browsing, grazing = np.broadcast_to(creatures.reaching > 0, lanky.shape), lanky & ~swimming
    ways = {"browsing": browsing, "grazing": grazing & ~browsing, "eat": ~(browsing | grazing)}
    weights[[ROW[way] for way in ways]] = weights[ROW["eat"]] * np.array(list(ways.values()))
    weights[ROW["swimming"]] = swimming
    moods = np.array(creatures.moods) ** 1.5
    moods *= free * (1 - 0.6 * creatures.performing) / np.maximum(moods.sum(axis=0), 1)
    weights[[ROW[mood] for mood in Moods._fields]] = moods
    weights[ROW["breathing"]] = ~asleep
    weights[ROW["walking"]] = np.minimum(creatures.speed * 3, 1) * ~(asleep | creatures.held | swimming)
    weights[ROW["asleep"]] = asleep
    weights[ROW["held"]] = creatures.held
    weights[ROW["petted"]] = creatures.petted * np.where(asleep, 0.3, 1)
    weights[ROW["slapped"]] = creatures.slapped
    weights[ROW["calling"]] = creatures.calling
    weights[ROW["laden"]] = free * (creatures.load != NOTHING) * ~creatures.performing
    weights[ROW["sneezing"]] = (
        free * (creatures.moods.infection > 0.3) * (own_time % SNEEZE_EVERY > SNEEZE_EVERY - SNEEZE_SECONDS)
    )
    at_ease = free * (1 - moods.sum(axis=0)) * (1 - 0.6 * creatures.performing)
    weights[ROW["proud"]] = np.maximum(creatures.bearing, 0) * at_ease
    weights[ROW["cowed"]] = np.maximum(-creatures.bearing, 0) * at_ease
    weights[ROW["old"]] = creatures.elderliness * ~asleep
    return weights


def _huddled(creatures: Creatures) -> Flags:
    """Those so hemmed in that their thoughts would hide each other's faces."""
    if len(creatures.id) > MOST_THOUGHTS:
        return np.ones(len(creatures.id), bool)
    near = (np.abs(creatures.x - creatures.x[:, None]) < 1.3) & (np.abs(creatures.y - creatures.y[:, None]) < 2.6)
    return near.sum(axis=1) > 3


def _gaze(creatures: Creatures) -> tuple[Floats, Floats]:
    """Which way the eyes turn, forwards and up, from -1 to 1."""
    ahead = (creatures.gaze_x - creatures.x) * creatures.facing
    above = (creatures.y - creatures.gaze_y) * FORESHORTENING - 0.3
    distance = np.hypot(ahead, above) + 0.1
    unfocused = ~np.isfinite(distance)
    return np.where(unfocused, 0.3, ahead / distance), np.where(unfocused, 0, above / distance)
