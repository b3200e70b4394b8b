"""Draws figures. Their parts are stored on the GPU once, so a frame sends only joints and a draw list."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.ui.art.camera import Camera
from alife.ui.art.gl.gpu import Lookup, Quads
from alife.ui.art.scene import Floats, Ints
from alife.ui.art.seasons import Dial, Season
from alife.ui.art.sketch import PART, UNIT, Parts, Sketch, Value, extent

# In the order that shaders/parts.vert reads them. The dials add to each part's own taper, bend, cut and radius.
JOINT = (
    "x", "y", "angle", "scale",
    "window_x", "window_y", "across", "up",
    "slant_dial", "bend_dial", "gaze_x_dial", "gaze_y_dial",
    "opacity", "glow", "fullness", "stride",
)  # fmt: skip
FIELD = {name: column for column, name in enumerate(JOINT)}
AT_REST = np.array([name in ("scale", "opacity", "fullness") for name in JOINT], np.float32)
DAYLIGHT, SUMMER = np.ones(3), Season()


class Sprite(NamedTuple):
    """A stored figure, or an array of them: where its parts are, and its extent in units."""

    start: Any
    stop: Any
    reach: Any
    height: Any


class Figures(NamedTuple):
    """Figures ready to draw; the greater the depth, the nearer the front."""

    start: Ints
    stop: Ints
    depth: Floats
    joints: NDArray[np.float32]  # [bone, figure, field]
    wet: Value = 0.0  # at 1, whatever is below its feet is under water


def joints(bones: int, count: int) -> NDArray[np.float32]:
    return AT_REST[None].repeat(bones * count, axis=0).reshape(bones, count, len(JOINT))


def set_fields(joint: NDArray[np.float32], **fields: Value) -> None:
    for name, value in fields.items():
        joint[..., FIELD[name]] = value


def place(
    sprite: Sprite, x: Value, y: Value, zoom: Value, depth: Value = 0.0, mirror: Value = 1.0, **fields: Value
) -> Figures:
    """Rigid figures at window points, drawn at `zoom` points a unit."""
    count = np.broadcast(sprite.start, x, y).size
    joint = joints(1, count)
    set_fields(joint, window_x=x, window_y=y, across=zoom / UNIT * mirror, up=zoom / UNIT, **fields)
    return Figures(np.full(count, sprite.start), np.full(count, sprite.stop), np.full(count, depth), joint)


def gather(sprites: Sequence[Sprite] | Floats, which: Ints) -> Sprite:
    start, stop, reach, height = np.asarray(sprites)[which].T
    return Sprite(start.astype(int), stop.astype(int), reach, height)


class Canvas:
    def __init__(self) -> None:
        self._quads = Quads("parts", "parts")
        self._gpu_parts, self._gpu_joints, self._gpu_list = Lookup(), Lookup(), Lookup()
        self._parts = np.zeros(0, PART)
        self._used = 0
        self._sprites: dict[Hashable, Sprite] = {}
        self._sieves: dict[Hashable, tuple[Ints, Ints, Ints]] = {}

    def reserve(self, count: int) -> int:
        """Room for so many parts; returns where it starts."""
        start, self._used = self._used, self._used + count
        if self._used > len(self._parts):
            self._parts = np.concatenate([self._parts, np.zeros(self._used + 2048, PART)])
        return start

    def write(self, start: int, parts: Parts) -> None:
        self._parts[start : start + len(parts)] = parts
        self._gpu_parts.send(self._parts, start, start + len(parts))
        self._sieves.clear()

    def sprite(self, draw: Callable[..., None], *arguments: Hashable) -> Sprite:
        """What `draw(sketch, *arguments)` sketches, which is stored the first time it is asked for."""
        key = (draw, arguments)
        if key not in self._sprites:
            sketch = Sketch()
            draw(sketch, *arguments)
            (parts,) = sketch.parts()
            start = self.reserve(len(parts))
            self.write(start, parts)
            reach, height = extent(parts)
            self._sprites[key] = Sprite(start, start + len(parts), reach / UNIT, height / UNIT)
        return self._sprites[key]

    def draw(
        self,
        groups: Sequence[Figures],
        camera: Camera,
        light: Floats = DAYLIGHT,
        grain: float = 0.0,
        season: Season = SUMMER,
    ) -> None:
        """Draw from back to front, leaving out the parts that are finer than `grain` or out of season."""
        if count := self._send([group for group in groups if len(group.start)], grain, season):
            self._quads.draw(
                count,
                parts=self._gpu_parts.bind(1),
                joints=self._gpu_joints.bind(2),
                draw_list=self._gpu_list.bind(3),
                window=(camera.width, camera.height),
                pixels_per_point=camera.scale,
                light=tuple(light),
                season=season[:4],
                dusk=(season.darkness, season.autumn, season.blight),
            )

    def _send(self, groups: Sequence[Figures], grain: float, season: Season) -> int:
        """Give the GPU its draw list. Returns how long that is."""
        if not groups:
            return 0
        all_joints = np.concatenate([group.joints.reshape(-1, len(JOINT)) for group in groups])
        part, joint = self._draw_list(groups, grain, season)
        showing = all_joints[:, FIELD["opacity"]][joint] > 0.01
        draw_list = np.zeros((np.count_nonzero(showing), 4), np.float32)
        draw_list[:, 0], draw_list[:, 1] = part[showing], joint[showing]
        if any(np.any(group.wet) for group in groups):
            wet = [np.broadcast_to(group.wet, group.joints.shape[:2]).ravel() for group in groups]
            draw_list[:, 2] = np.concatenate(wet)[joint[showing]]
        if len(draw_list):
            self._gpu_joints.send(all_joints)
            self._gpu_list.send(draw_list)
        return len(draw_list)

    def _draw_list(self, groups: Sequence[Figures], grain: float, season: Season) -> tuple[Ints, Ints]:
        """Each part to draw, in order, and the joint it hangs from."""
        kept, bones, kept_before = self._sieve(grain, season)
        sizes = [len(group.start) for group in groups]
        offsets = np.cumsum([0] + [group.joints.size // len(JOINT) for group in groups])
        depth = np.concatenate([group.depth for group in groups])
        order = np.argsort(depth, kind="stable")
        root = np.concatenate([offset + np.arange(size) for offset, size in zip(offsets, sizes, strict=False)])[order]
        bone_step = np.repeat(sizes, sizes)[order]
        first = kept_before[np.concatenate([group.start for group in groups])[order]]
        counts = kept_before[np.concatenate([group.stop for group in groups])[order]] - first
        chosen = np.repeat(first + counts - np.cumsum(counts), counts) + np.arange(counts.sum())
        return kept[chosen], np.repeat(root, counts) + bones[chosen] * np.repeat(bone_step, counts)

    def _sieve(self, grain: float, season: Season) -> tuple[Ints, Ints, Ints]:
        """The parts worth drawing, their bones, and how many of them come before each stored part."""
        key = step, turned_up = int(2 * grain), (True, *(level > 0 for level in season[: len(Dial) - 1]))
        if key not in self._sieves:
            parts = self._parts[: self._used]
            coarse = (
                (parts["grain"] >= step / 2) & (parts["opacity"] > 0) & np.take(turned_up, parts["dial"].astype(int))
            )
            kept = np.flatnonzero(coarse)
            self._sieves[key] = kept, parts["bone"][kept].astype(int), np.append(0, np.cumsum(coarse))
        return self._sieves[key]
