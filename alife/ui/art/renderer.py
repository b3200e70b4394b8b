"""Draws whole scenes, and single creatures and things for the panels."""

from collections.abc import Sequence

import numpy as np
from PIL import Image
from pyglet import gl

from alife.ui.art import overlays
from alife.ui.art.camera import FORESHORTENING, Camera
from alife.ui.art.creatures.accents import Accents
from alife.ui.art.creatures.animator import Animator
from alife.ui.art.creatures.build import headroom
from alife.ui.art.gl.canvas import Canvas, Figures, Sprite, place
from alife.ui.art.gl.gpu import photograph
from alife.ui.art.land.daylight import daylight
from alife.ui.art.land.decor import Decor
from alife.ui.art.land.horizon import Horizon
from alife.ui.art.land.precipitation import falling
from alife.ui.art.land.terrain import Terrain
from alife.ui.art.scene import NOTHING, Creatures, Hand, Look, Scene, rows, stature, stoop
from alife.ui.art.seasons import season_of
from alife.ui.art.sketch import UNIT
from alife.ui.art.things import props
from alife.ui.art.things.looks import draw_look, frozen

FINEST_PART = 1.0  # points, at full detail
COARSEST_GRAIN = 12.0  # so that the main parts of a figure show however far away it is


class Renderer:
    """Make it, call it and let go of it while the same OpenGL 3.3 context is current."""

    def __init__(self, detail: float = 1.0) -> None:
        self.detail = detail  # 0 to 1; lower draws less grass and fewer small parts
        self._canvas = Canvas()
        self._horizon, self._terrain = Horizon(self._canvas), Terrain()
        self._props = props.Props(self._canvas)
        self._animator, self._portraits = Animator(self._canvas), Animator(self._canvas)

    def draw(self, scene: Scene, camera: Camera) -> None:
        """Paint the whole of the current framebuffer."""
        if min(camera.pixels) < 1:  # minimised
            return
        canvas, day = self._canvas, daylight(scene.time_of_day, scene.weather)
        season = season_of(scene.weather, day.darkness)
        _open_viewport(camera)
        self._horizon.draw(scene, camera, day, season)
        self._terrain.draw(scene, camera, day, season)

        things = self._props.figures(scene, camera)
        standing = [
            *Decor(canvas, scene, camera, self._props.clearings).figures(season, self.detail),
            *things,
            *props.egg_figures(canvas, scene, camera),
        ]
        floating = [overlays.effect_figures(canvas, effect, camera) for effect in scene.effects]
        size = scene.creatures.size
        genes = scene.creatures.appearance
        reach, height = (1.3 + genes.neck) * size, (2.8 + 1.3 * genes.neck + 0.6 * genes.legs) * size
        creatures = rows(scene.creatures, camera.sees(scene.creatures.x, scene.creatures.y, reach, height))
        if len(creatures.id):
            shown = self._animator.perform(creatures, scene.verbs, scene.seconds, camera)
            accents = Accents(canvas, scene._replace(creatures=creatures), shown, camera)
            standing += [shown.figures, *accents.standing()]
            floating += accents.floating()
        if scene.hand:
            floating += overlays.hand_figures(canvas, scene.hand, scene.seconds)
        grain = FINEST_PART * (2 - self.detail) * UNIT / camera.zoom
        canvas.draw(standing, camera, day.light, min(grain, COARSEST_GRAIN), season)
        floating += falling(canvas, scene, camera, season, self.detail)
        canvas.draw(floating, camera, day.light)

    def draw_hand(self, hand: Hand, camera: Camera, seconds: float = 0.0) -> None:
        """Paint only the hand, for a window that wants it above its panels."""
        _open_viewport(camera)
        self._canvas.draw(list(overlays.hand_figures(self._canvas, hand, seconds)), camera)

    def picture(self, scene: Scene, camera: Camera) -> Image.Image:
        """The scene as an image, without touching the window."""
        return photograph(*camera.pixels, lambda: self.draw(scene, camera)).convert("RGB")

    def portrait(self, creatures: Creatures, row: int, size: int = 160) -> Image.Image:
        """One creature, standing with its present mood, on a clear square."""
        zero, no = np.zeros(1), np.zeros(1, bool)
        subject = rows(creatures, np.array([row]))._replace(
            id=np.zeros(1, int), x=zero, y=zero, facing=zero + 1, speed=zero, held=no, gaze_x=zero + np.nan,
            calling=zero, load=np.full(1, NOTHING), swimming=no,
        )  # fmt: skip
        genes = subject.appearance
        low, crest = float(stoop(genes)[0]), np.maximum(0.2 * genes.ornament, 0.7 * (genes.ears - 0.5))
        taller = max(float((headroom(genes) + crest)[0]), 0)
        span = max(2.05 + 0.25 * low + 0.25 * float(genes.fins[0]), 2.05 + taller - 0.2 * low)
        zoom = size / span / float(stature(subject)[0])
        above = min(0.44 - 0.13 * low + 0.25 * taller, 0.44)
        camera = Camera(
            size, size, x=-0.1 * low * float(stature(subject)[0]), y=-above * size / zoom / FORESHORTENING, zoom=zoom
        )
        self._portraits.forget_poses()
        return self._snap([self._portraits.perform(subject, (), 0.0, camera).figures], size)

    def icon(self, look: Look, size: int = 64) -> Image.Image:
        """One thing, on a clear square."""
        return self._framed(self._canvas.sprite(draw_look, *frozen(look), 0), size, fullness=1)

    def egg_icon(self, fur: float, size: int = 64) -> Image.Image:
        """One egg, on a clear square."""
        return self._framed(props.shells(self._canvas, np.array([fur])), size, fullness=0)

    def _framed(self, sprite: Sprite, size: int, fullness: float) -> Image.Image:
        zoom = 0.8 * size / np.maximum(sprite.height, 2 * sprite.reach)
        return self._snap([place(sprite, size / 2, (size - sprite.height * zoom) / 2, zoom, fullness=fullness)], size)

    def _snap(self, figures: Sequence[Figures], size: int) -> Image.Image:
        camera = Camera(size, size)

        def draw() -> None:
            _open_viewport(camera)
            self._canvas.draw(figures, camera)

        return photograph(size, size, draw)


def _open_viewport(camera: Camera) -> None:
    gl.glViewport(0, 0, *camera.pixels)
    for test in (gl.GL_SCISSOR_TEST, gl.GL_DEPTH_TEST, gl.GL_CULL_FACE):
        gl.glDisable(test)
