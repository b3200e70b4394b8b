"""Portraits and icons for the panels, painted by the world's own renderer and kept as textures."""

import time
from collections.abc import Callable, Hashable

from imgui_bundle import imgui
from PIL import Image
from pyglet.image import ImageData, Texture

from alife.ui.art import Creatures, Look, Renderer
from alife.ui.art.things.looks import frozen
from alife.ui.scene.appearance import at_rest, visible_genes
from alife.world.simulation import Simulation
from alife.world.state.census import Life

KEPT = 300
PAINTING_SECONDS = 0.006
ICON, PORTRAIT = 96, 176  # pixels


class Pictures:
    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._textures: dict[Hashable, Texture] = {}  # the most lately used last
        self._large: Hashable = None
        self._frame, self._deadline = -1, 0.0  # the last frame that painted in turn

    def thing(self, look: Look) -> imgui.ImTextureRef:
        return self.painted(frozen(look), lambda: self._renderer.icon(look, ICON))

    def thumbnail(self, sim: Simulation, life: Life, size: int = ICON) -> imgui.ImTextureRef:
        """An egg, or a calm portrait at the age that it has reached."""
        if life.born is None:
            return self.painted((life.id, size), lambda: self._renderer.egg_icon(visible_genes(life)["hue"], size))
        age = round(((life.died or sim.tick) - life.born) * float(sim.sky.ageing), 1)
        return self.painted((life.id, size, age), lambda: self._renderer.portrait(at_rest(life, age), 0, size))

    def portrait(self, creatures: Creatures, row: int) -> imgui.ImTextureRef:
        """A living creature in its present mood. It is painted again only when that has visibly changed."""
        shown = (*creatures.moods, creatures.maturity, creatures.elderliness, creatures.petted, creatures.slapped)
        key = (int(creatures.id[row]), bool(creatures.asleep[row]), *(round(3 * float(part[row])) for part in shown))
        still = creatures._replace(performing=creatures.performing & False)
        return self.painted(key, lambda: self._renderer.portrait(still, row, PORTRAIT))

    def in_turn(self, key: Hashable, creature: Creatures) -> imgui.ImTextureRef | None:
        """A portrait among many. A frame paints only a few, so the rest are missing until a later one."""
        if self._frame != imgui.get_frame_count() and key not in self._textures:
            self._frame, self._deadline = imgui.get_frame_count(), time.perf_counter() + PAINTING_SECONDS
        elif time.perf_counter() > self._deadline and key not in self._textures:
            return None
        return self.painted(key, lambda: self._renderer.portrait(creature, 0, PORTRAIT))

    def alone(self, key: Hashable, paint: Callable[[], Image.Image]) -> imgui.ImTextureRef:
        """A large picture, of which only the last is kept."""
        if key != self._large and self._large in self._textures:
            self._textures.pop(self._large).delete()
        self._large = key
        return self.painted(key, paint)

    def painted(self, key: Hashable, paint: Callable[[], Image.Image]) -> imgui.ImTextureRef:
        texture = self._textures.pop(key, None)
        if texture is None:
            image = paint().convert("RGBA")
            texture = ImageData(image.width, image.height, "RGBA", image.tobytes()).get_texture()
            if len(self._textures) >= KEPT:
                self._textures.pop(next(iter(self._textures))).delete()
        self._textures[key] = texture
        return imgui.ImTextureRef(texture.id)
