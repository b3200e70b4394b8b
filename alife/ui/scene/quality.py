"""Keeps the frame rate up on slow graphics by drawing less: first less grass, then fewer pixels."""

import statistics
from dataclasses import replace

from pyglet import gl
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer

from alife.ui.art import Camera, Renderer, Scene

LEVELS = ((1.0, 1.0), (0.6, 1.0), (0.3, 1.0), (0.3, 0.7), (0.15, 0.5))  # detail, and share of the resolution
TOO_SLOW, AMPLE = 1 / 17, 1 / 30  # seconds a frame
JUDGED_FRAMES = 20
SETTLING = 0.5  # seconds for which the world and the camera must be still before every pixel is drawn


class Quality:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self.level = 0
        self._frames: list[float] = []
        self._patience = self._good_spells = 0
        self._small: tuple[Texture, Framebuffer] | None = None
        self._view: tuple[object, ...] = ()
        self._moved_at, self._sharpened = 0.0, False

    def update(self, seconds: float) -> None:
        """Note how long a frame took. Each step down makes it slower to step up again, so that it settles."""
        if self._sharpened:
            return
        self._frames.append(seconds)
        if len(self._frames) < JUDGED_FRAMES:
            return
        typical, self._frames = statistics.median(self._frames), []
        self._good_spells = self._good_spells + 1 if typical < AMPLE else 0
        if typical > TOO_SLOW and self.level < len(LEVELS) - 1:
            self.level, self._patience = self.level + 1, min(self._patience + 2, 20)
        elif self.level and self._good_spells > self._patience:
            self.level, self._good_spells = self.level - 1, 0

    def draw(self, scene: Scene, camera: Camera) -> None:
        self._renderer.detail, resolution = LEVELS[self.level]
        self._sharpened = self._is_still(scene, camera) and resolution < 1
        if resolution == 1 or self._sharpened:
            self._renderer.draw(scene, camera)
            return
        coarse = replace(camera, scale=camera.scale * resolution)
        framebuffer = self._framebuffer(*coarse.pixels)
        framebuffer.bind()
        self._renderer.draw(scene, coarse)
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, 0)
        gl.glBlitFramebuffer(0, 0, *coarse.pixels, 0, 0, *camera.pixels, gl.GL_COLOR_BUFFER_BIT, gl.GL_LINEAR)
        framebuffer.unbind()

    def _is_still(self, scene: Scene, camera: Camera) -> bool:
        """A paused world is looked at closely, and has no need of a high frame rate."""
        framing = [round(value, 2) for value in (camera.x, camera.y, camera.zoom)]
        view = (framing, scene.time_of_day, scene.creatures.x.tobytes())
        if view != self._view:
            self._view, self._moved_at = view, scene.seconds
        return scene.seconds - self._moved_at > SETTLING

    def _framebuffer(self, width: int, height: int) -> Framebuffer:
        if self._small is None or (self._small[0].width, self._small[0].height) != (width, height):
            self._small = Texture.create(max(width, 1), max(height, 1)), Framebuffer()
            self._small[1].attach_texture(self._small[0])
        return self._small[1]
