"""The renderer: draws a plain `Scene` through a `Camera`, and knows nothing of the simulation.

Only `Renderer` needs OpenGL, so it is imported on first use and the rest works without a display.
"""

from typing import TYPE_CHECKING, Any

from alife.ui.art.camera import Camera
from alife.ui.art.picking import Picked, pick
from alife.ui.art.scene import (
    Appearance,
    Creatures,
    Effect,
    Eggs,
    Ground,
    Hand,
    Look,
    Moods,
    Scene,
    Scent,
    Things,
    Weather,
)
from alife.ui.art.things.looks import SHAPES

if TYPE_CHECKING:
    from alife.ui.art.renderer import Renderer

__all__ = [
    "SHAPES",
    "Appearance",
    "Camera",
    "Creatures",
    "Effect",
    "Eggs",
    "Ground",
    "Hand",
    "Look",
    "Moods",
    "Picked",
    "Renderer",
    "Scene",
    "Scent",
    "Things",
    "Weather",
    "pick",
]


def __getattr__(name: str) -> Any:
    if name != "Renderer":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from alife.ui.art.renderer import Renderer

    return Renderer
