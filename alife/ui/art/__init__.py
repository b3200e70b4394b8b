"""The renderer: draws a plain `Scene` through a `Camera`, and knows nothing of the simulation."""

from alife.ui.art.camera import Camera
from alife.ui.art.looks import SHAPES
from alife.ui.art.picking import Picked, pick
from alife.ui.art.renderer import Renderer
from alife.ui.art.scene import Appearance, Creatures, Effect, Eggs, Ground, Hand, Look, Moods, Scene, Things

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
    "Things",
    "pick",
]
