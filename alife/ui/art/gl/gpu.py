"""The little OpenGL that the renderer needs beyond pyglet's own classes."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram
from pyglet.graphics.vertexarray import VertexArray
from pyglet.graphics.vertexbuffer import BufferObject
from pyglet.image import Texture
from pyglet.image.buffer import Framebuffer

ROW = 4 * 1024  # numbers in a row of a Lookup, as in shaders/parts.vert


class Quads:
    """A pair of shaders that draws quads, working out each corner from its vertex number alone."""

    def __init__(self, vertex: str, fragment: str) -> None:
        folder = files(__package__) / "shaders"
        self._program = ShaderProgram(
            Shader((folder / f"{vertex}.vert").read_text("utf-8"), "vertex"),
            Shader((folder / f"{fragment}.frag").read_text("utf-8"), "fragment"),
        )
        self._array = VertexArray()
        self._corners = BufferObject(4)
        self._capacity = 0

    def draw(self, count: int, /, *, opaque: bool = False, **uniforms: Any) -> None:
        self._array.bind()
        if count > self._capacity:
            self._capacity = 2 * count
            corners = (4 * np.arange(self._capacity)[:, None] + (0, 1, 2, 2, 1, 3)).astype(np.uint32)
            gl.glBindBuffer(gl.GL_ELEMENT_ARRAY_BUFFER, self._corners.id)
            gl.glBufferData(gl.GL_ELEMENT_ARRAY_BUFFER, corners.nbytes, corners.ctypes.data, gl.GL_STATIC_DRAW)
        self._program.use()
        for name, value in uniforms.items():
            self._program[name] = value
        (gl.glDisable if opaque else gl.glEnable)(gl.GL_BLEND)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
        gl.glDrawElements(gl.GL_TRIANGLES, 6 * count, gl.GL_UNSIGNED_INT, 0)
        self._program.stop()
        self._array.unbind()


class Lookup:
    """An array of 32-bit floats that a shader reads four at a time, folded into a texture's rows."""

    def __init__(self) -> None:
        self._texture = Texture.create(1, 1, min_filter=gl.GL_NEAREST, mag_filter=gl.GL_NEAREST)
        self._rows = 0

    def send(self, array: NDArray[Any], start: int = 0, stop: int | None = None) -> None:
        """Bring the GPU's copy up to date, given which of the array's items have changed."""
        numbers = array.reshape(-1).view(np.float32)
        first, last, _ = slice(start, stop).indices(len(array))
        first, last = (index * numbers.size // len(array) for index in (first, last))
        self.bind(0)
        if numbers.size > self._rows * ROW:
            self._rows, first, last = 2 * numbers.size // ROW + 1, 0, numbers.size
            gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA32F, ROW // 4, self._rows, 0, gl.GL_RGBA, gl.GL_FLOAT, None)
        whole_rows, remainder = divmod(last, ROW)
        for row, width, height in ((first // ROW, ROW, whole_rows - first // ROW), (whole_rows, remainder, 1)):
            if width and height:
                address = numbers[row * ROW :].ctypes.data
                gl.glTexSubImage2D(gl.GL_TEXTURE_2D, 0, 0, row, width // 4, height, gl.GL_RGBA, gl.GL_FLOAT, address)

    def bind(self, unit: int) -> int:
        self._texture.bind(unit)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        return unit


def photograph(width: int, height: int, draw: Callable[[], None]) -> Image.Image:
    """What `draw` paints on a clear background, leaving the window's own picture and viewport alone."""
    viewport, target = (gl.GLint * 4)(), gl.GLint()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    gl.glGetIntegerv(gl.GL_FRAMEBUFFER_BINDING, target)
    texture, framebuffer = Texture.create(width, height), Framebuffer()
    pixels = np.empty((height, width, 4), np.uint8)
    try:
        framebuffer.attach_texture(texture)
        framebuffer.bind()
        gl.glClearBufferfv(gl.GL_COLOR, 0, (gl.GLfloat * 4)())
        draw()
        gl.glReadPixels(0, 0, width, height, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
    finally:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target.value)
        gl.glViewport(*viewport)
        framebuffer.delete()
        texture.delete()
    return Image.frombytes("RGBa", (width, height), pixels[::-1].tobytes()).convert("RGBA")
