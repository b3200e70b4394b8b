"""Pictures of creatures, drawn from their genes, as textures for the panels."""

from functools import cached_property

from imgui_bundle import imgui
from pyglet.image import ImageData, Texture

from alife.core.names import ADULT, FEMALE
from alife.genetics.genes import Appearance
from alife.genetics.genome import HEADER, Expression
from alife.ui.art import Creatures, Renderer
from alife.world.census import Life

PIXELS = 160
KEPT = 128


class Portraits:
    """Use it only while the inspector's GL context is current."""

    def __init__(self) -> None:
        self._textures: dict[tuple[int, bool, bool], tuple[Life, Texture]] = {}  # the last used is last

    @cached_property
    def _renderer(self) -> Renderer:
        return Renderer()

    def of(self, life: Life) -> imgui.ImTextureRef:
        key = id(life.egg), life.born is None, life.matured is None  # keeping the life keeps its egg's id unique
        self._textures[key] = self._textures.pop(key) if key in self._textures else (life, self._paint(life))
        if len(self._textures) > KEPT:
            self._textures.pop(next(iter(self._textures)))[1].delete()
        return imgui.ImTextureRef(self._textures[key][1].id)

    def _paint(self, life: Life) -> Texture:
        looks = Expression(life.egg.genome, life.sex, ADULT).traits(Appearance)
        if life.born is None:
            picture = self._renderer.egg_icon(looks.fur, PIXELS)
        else:
            genes = {name: getattr(looks, name) for name in Appearance.model_fields.keys() - HEADER}
            maturity = 0.4 if life.matured is None else 1.0
            sitter = Creatures.of(1, female=life.sex == FEMALE, maturity=maturity, **genes)
            picture = self._renderer.portrait(sitter, 0, PIXELS)
        return ImageData(PIXELS, PIXELS, "RGBA", picture.tobytes()).get_texture()
