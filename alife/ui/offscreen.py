"""Paints with no window on the screen. The rest of `ui` can be imported only once pyglet knows how to reach OpenGL."""

import os
import sys
import weakref
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import pyglet
from PIL.Image import Image

from alife.core.errors import AlifeError
from alife.core.limits import TICK
from alife.genetics.breeding import Egg
from alife.ui.platform.opening import open_window
from alife.world.simulation import Simulation
from alife.world.state.album import Biography
from alife.world.state.census import Life

if TYPE_CHECKING:
    from alife.ui.art import Renderer
    from alife.ui.platform.base import DesktopWindow

CLOSE_SPAN = 16.0  # units across a picture of one place
CLOSE_SIZE, WIDTH, SKY = (960, 540), 1600, 200  # pixels
TILE = 190, 250
BORDER = 2.0  # units around a picture of the whole land


def paint_unseen(egg: Egg, whole: bool) -> Image:
    renderer = _renderer(None, "painting a picture egg", ". A plain .egg file needs neither")
    from alife.ui.hatchery.card import paint_card

    return paint_card(egg, renderer, whole)


def paint_world(
    sim: Simulation, size: tuple[int, int] | None, at: tuple[float, float] | None, span: float | None
) -> Image:
    """`span` units of land across, about a place; or with neither, all of it."""
    renderer = _renderer(sim)
    from alife.ui.art.camera import FORESHORTENING, Camera
    from alife.ui.scene.stage import Stage
    from alife.ui.session import Session

    stage, land = Stage(Session(sim)), sim.spec.land
    stage.seconds = sim.tick * TICK
    across, up = land.width + BORDER, land.depth * FORESHORTENING + BORDER
    if at or span:
        x, y = at or (land.width / 2, land.depth / 2)
        width, height = size or CLOSE_SIZE
        camera = Camera(width, height, x, y - 1 / FORESHORTENING, width / (span or CLOSE_SPAN))
    else:
        width, height = size or (WIDTH, min(round(WIDTH * up / across) + SKY, WIDTH))
        zoom = min(width / across, height / (up + BORDER))
        camera = Camera(width, height, land.width / 2, land.depth + BORDER - height / 2 / zoom / FORESHORTENING, zoom)
    return renderer.picture(stage.compose(0, camera), camera)


def paint_portrait(sim: Simulation, life: Life, size: int) -> Image:
    renderer = _renderer(sim)
    from alife.ui.scene.appearance import at_rest

    return renderer.portrait(at_rest(life, ((life.died or sim.tick) - (life.born or 0)) * sim.sky.ageing), 0, size)


def paint_adult(egg: Egg) -> Image:
    """All of it, to a scale that is the same for every body."""
    renderer = _renderer(None)
    from alife.ui.art import Camera, Ground, Scene
    from alife.ui.hatchery.portraits import adult_of, posed

    scene = Scene(Ground(100, 100), posed(adult_of(egg), joy=0.4, x=50, y=50), seconds=1)
    return renderer.picture(scene, Camera(*TILE, 50, 47.6, zoom=66, scale=2)).convert("RGB").reduce(2)


def paint_story(story: Biography) -> bytes:
    renderer = _renderer(None, "a story's page")
    from alife.ui.pets.story_page import story_page

    return story_page(story, renderer)


def _renderer(sim: Simulation | None, work: str = "painting a world", otherwise: str = "") -> "Renderer":
    try:
        _hidden_window().switch_to()
    except AlifeError as error:
        raise AlifeError(
            f"{work} needs OpenGL 3.3, from a display or from EGL (on Debian or Ubuntu: apt install libegl1 "
            f"libegl-mesa0 libgl1-mesa-dri){otherwise}"
        ) from error
    return _renderer_for(sim and weakref.ref(sim))


@cache
def _hidden_window() -> "DesktopWindow":
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        pyglet.options.headless = True
    return open_window(visible=False)


@lru_cache(2)
def _renderer_for(_: object) -> "Renderer":
    """A renderer remembers one world's land and creatures."""
    from alife.ui.art import Renderer

    return Renderer()
