"""Figures as lists of simple parts, measured in hundredths of a unit with y up and the feet at the origin."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import partialmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from alife.ui.art.colours import Colour, outline, rgb
from alife.ui.art.scene import Floats
from alife.ui.art.seasons import SNOW, SNOW_SHADE, Dial

Value = float | Floats  # one for all the figures in a sketch, or one each
Parts = NDArray[np.void]

UNIT = 100
LINE_WIDTH = 2.0
LINE_GRAIN = 6.0

# In the order that shaders/parts.vert reads them, four numbers to a row.
PART = np.dtype([
    ("x", "f4"), ("y", "f4"), ("half_width", "f4"), ("half_height", "f4"),
    ("angle", "f4"), ("form", "f4"), ("line_width", "f4"), ("shading", "f4"),
    ("taper", "f4"), ("bend", "f4"), ("cut", "f4"), ("radius", "f4"),
    ("colour", "f4", 3), ("opacity", "f4"),
    ("base", "f4", 3), ("swing", "f4"),
    ("line", "f4", 3), ("ripe_at", "f4"),
    ("split", "f4"), ("softness", "f4"), ("ripple", "f4"), ("side", "f4"),
    ("bone", "f4"), ("grain", "f4"), ("glow", "f4"), ("padding", "f4"),
    ("dial", "f4"), ("turns", "f4"), ("frosts", "f4"), ("more_padding", "f4"),
])  # fmt: skip


class Form(IntEnum):
    OVAL = 0
    LEAF = 1
    BOX = 2
    ARC = 3
    HAZE = 4
    EYE = 5


class Sketch:
    """Collects parts from back to front, for one figure or for many that differ only in their numbers."""

    def __init__(self, count: int = 1) -> None:
        self.count = count
        self.bone = 0  # the joint that the next parts hang from
        self._parts: list[Parts] = []

    def add(
        self, form: Form, x: Value, y: Value, half_width: Value, half_height: Value, colour: Colour,
        angle: Value = 0.0, *, rooted: bool = False, base: Colour | None = None, line: Colour | None = None,
        **style: Value,
    ) -> None:  # fmt: skip
        """Add a part, centred on (x, y) or `rooted` there, whose colour fades to `base` at its foot.

        The style may set:
        taper, bend: narrow towards the tip; curl to the right. An arc's bend of 1 smiles and -1 frowns.
        cut: the share of its height that is cut from its foot.
        radius: of a box's corners, or of an arc's stroke.
        split, softness, ripple: where (-1 to 1) the two colours meet, how gently, and how wavily.
        shading, opacity, glow: a crescent of shade; how solid it is; how little the night dims it.
        ripe_at, dial: it appears when this `seasons.Dial`, at first the figure's fullness, reaches that level.
        turns, frosts: its colour in autumn, from gold near 0 to red at 1; how far snow whitens its top.
        swing: how far it moves with a stride.
        side: -1 mirrors the slant of an eye or a brow.
        grain: the part is left out when this length is smaller than a pixel or so.
        """
        if rooted:
            x, y = x - np.sin(angle) * half_height * 0.85, y + np.cos(angle) * half_height * 0.85
        values: dict[str, Any] = {
            "x": x, "y": y, "half_width": half_width, "half_height": half_height, "angle": angle, "form": form,
            "colour": rgb(colour), "base": rgb(colour if base is None else base), "bone": self.bone,
            "opacity": 1, "softness": 1, "side": 1, "grain": np.sqrt(half_width * half_height),
        }  # fmt: skip
        if line is not None:
            values |= {"line": rgb(line), "line_width": LINE_WIDTH}
        part = np.zeros(self.count, PART)
        for name, value in (values | style).items():
            part[name] = value
        self._parts.append(part)

    oval = partialmethod(add, Form.OVAL)
    leaf = partialmethod(add, Form.LEAF)
    box = partialmethod(add, Form.BOX)
    arc = partialmethod(add, Form.ARC)
    haze = partialmethod(add, Form.HAZE)
    eye = partialmethod(add, Form.EYE)

    def solid(
        self, form: Form, x: Value, y: Value, half_width: Value, half_height: Value, colour: Colour,
        angle: Value = 0.0, **style: Any,
    ) -> None:  # fmt: skip
        """A part with shade and an outline to suit its colour."""
        style = {"line": outline(colour), "shading": 1, **style}
        self.add(form, x, y, half_width, half_height, colour, angle, **style)

    ball = partialmethod(solid, Form.OVAL)
    blade = partialmethod(solid, Form.LEAF)
    block = partialmethod(solid, Form.BOX)

    def stroke(self, x0: float, y0: float, x1: float, y1: float, radius: float, colour: Colour, **style: Any) -> None:
        """A straight line with round ends."""
        length, angle = np.hypot(x1 - x0, y1 - y0) / 2 + radius, np.arctan2(x0 - x1, y1 - y0)
        self.box((x0 + x1) / 2, (y0 + y1) / 2, radius, length, colour, angle, radius=radius, **style)

    def shadow(self, half_width: Value, opacity: float = 0.4) -> None:
        self.haze(0, 0, half_width, half_width * 0.3, "#1c4a40", opacity=opacity, grain=half_width / 6)

    def snowcap(self, x: float, y: float, half_width: float, half_height: float, angle: float = 0.0) -> None:
        """Lies on top of something while there is snow, with a lumpy lower edge."""
        lying: dict[str, Any] = {"dial": Dial.SNOW, "ripe_at": 0.35, "base": SNOW_SHADE, "split": -0.6, "softness": 0.7}
        self.oval(x, y, half_width, half_height, SNOW, angle, **lying)
        for along, size in ((-0.45, 0.42), (0.35, 0.5)):
            dx, dy = along * half_width, -0.5 * half_height
            at = x + dx * np.cos(angle) - dy * np.sin(angle), y + dx * np.sin(angle) + dy * np.cos(angle)
            self.oval(*at, half_width * size, half_height * 0.75, SNOW, angle, **lying)

    @contextmanager
    def silhouette(self, line: Colour, width: float = LINE_WIDTH) -> Iterator[None]:
        """Draw one outline round all the parts added inside."""
        first = len(self._parts)
        yield
        outlines = [part.copy() for part in self._parts[first:]]
        for part in outlines:
            part["line"] = part["colour"] = part["base"] = rgb(line)
            part["line_width"] = width
            part["grain"] = np.minimum(part["grain"], LINE_GRAIN)
        self._parts[first:first] = outlines

    def enlarge(self, factor: float) -> None:
        """Scale all that has been sketched, but for the width of its outlines."""
        for part in self._parts:
            for length in ("x", "y", "half_width", "half_height", "radius", "swing", "grain"):
                part[length] *= factor

    def raise_by(self, height: float) -> None:
        for part in self._parts:
            part["y"] += height

    def take(self) -> list[Parts]:
        """Remove all that has been sketched, so that it can be `put` back over something else."""
        taken, self._parts = self._parts, []
        return taken

    def put(self, parts: list[Parts]) -> None:
        self._parts += parts

    def parts(self) -> Parts:
        """[figure, part]"""
        return np.stack(self._parts, axis=1)


def covers(parts: Parts, x: float, y: float, slack: float = 0.0) -> bool:
    """Whether a point lies on a figure, or within `slack` of it."""
    dx, dy, cos, sin = x - parts["x"], y - parts["y"], np.cos(parts["angle"]), np.sin(parts["angle"])
    across = np.abs(dx * cos + dy * sin) / (parts["half_width"] + slack)
    along = np.abs(dy * cos - dx * sin) / (parts["half_height"] + slack)
    distance = np.where(parts["form"] == Form.BOX, np.maximum(across, along), np.hypot(across, along))
    return bool(np.any((distance <= 1) & (parts["form"] != Form.HAZE)))


def extent(parts: Parts) -> tuple[float, float]:
    """Roughly how far a figure reaches to either side, and how tall it stands."""
    solid = (parts["form"] != Form.HAZE) & (parts["dial"] != Dial.LITTER)
    parts = parts[solid] if solid.any() else parts
    cos, sin = np.cos(parts["angle"]), np.sin(parts["angle"])
    reach = np.abs(parts["x"]) + np.hypot(parts["half_width"] * cos, parts["half_height"] * sin)
    top = parts["y"] + np.hypot(parts["half_width"] * sin, parts["half_height"] * cos)
    return float(reach.max()), float(top.max())
