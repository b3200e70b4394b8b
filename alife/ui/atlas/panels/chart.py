"""The map, and the choice of what it shows."""

import time
from itertools import pairwise

import numpy as np
from imgui_bundle import imgui
from pyglet.image import ImageData, Texture

from alife.ui.atlas import inks, painting
from alife.ui.atlas.commands import Visit
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.inks import Inks
from alife.ui.commands import Commands
from alife.ui.platform import theme
from alife.ui.platform.theme import packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import choice, plain, write
from alife.world.commands.powers import CHANNEL, Bridge, Flood

COLOURINGS = ("species", "trait", "age", "family")
KEY_HEIGHT, PICKING = 26, 10  # points
FINEST = 2  # pixels a point
BACKDROP_SECONDS = 0.5
HINTS = {
    "flood": "Click where the water should part the land. Esc cancels.",
    "bridge": "Click the water that the bridge should cross. Esc cancels.",
    "": "Click a creature to go and see it.",
}


class Chart:
    def __init__(self) -> None:
        self._texture: Texture | None = None
        self._backdrop: tuple[object, float, painting.Pixels] | None = None

    def draw(self, view: PanelView, desk: Desk) -> Commands:
        _choices(desk)
        land, (width, height) = desk.sim.spec.land, imgui.get_content_region_avail()
        (left, top), size = imgui.get_cursor_screen_pos(), painting.fitted(land, width, height - KEY_HEIGHT)
        corner = left + (width - size[0]) / 2, top + (height - KEY_HEIGHT - size[1]) / 2
        end, scale = (corner[0] + size[0], corner[1] + size[1]), size[0] / land.width
        imgui.set_cursor_screen_pos(corner)
        clicked, paint = imgui.invisible_button("land", size), imgui.get_window_draw_list()
        paint.add_image_rounded(self._paint(view, desk, size), corner, end, (0, 0), (1, 1), packed(theme.WHITE), 10)
        mouse = imgui.get_mouse_pos()
        x, y = (mouse.x - corner[0]) / scale, (mouse.y - corner[1]) / scale
        if imgui.is_item_hovered() and desk.aiming:
            if desk.aiming == "flood":
                sides = (mouse.x - CHANNEL * scale, corner[1]), (mouse.x + CHANNEL * scale, end[1])
                paint.add_rect_filled(*sides, packed(theme.SKY, 0.6))
            if clicked:
                power = (Flood(x=x), "A flood parted the land"), (Bridge(at=(x, y)), "A land bridge rose")
                desk.voyage.meddle(*power[desk.aiming == "bridge"])
                desk.aiming = ""
        elif imgui.is_item_hovered() and len(slots := desk.crowd.slots):
            across, down = (desk.sim.state.creatures[axis][slots] for axis in "xy")
            gaps = np.hypot(across - x, down - y) * scale
            if gaps[row := int(gaps.argmin())] < PICKING:
                paint.add_circle((corner[0] + scale * across[row], corner[1] + scale * down[row]), 9, packed(theme.INK))
                imgui.set_tooltip(plain(_who(desk, row)))
                if clicked:
                    yield Visit(int(desk.crowd.ids[row]))
        imgui.set_cursor_screen_pos((left, top + height - KEY_HEIGHT + 6))
        _key(desk)
        words = HINTS[desk.aiming] if desk.aiming or desk.layer == "ground" else painting.LAYERS[desk.layer]
        write(words, theme.BERRY if desk.aiming else theme.MUTED, 14, wrap=-1)

    def _paint(self, view: PanelView, desk: Desk, points: painting.Size) -> imgui.ImTextureRef:
        fineness, sim = min(view.gui.pixels_per_point, FINEST), desk.sim
        size = max(round(points[0] * fineness), 1), max(round(points[1] * fineness), 1)
        key, now = (sim.spec.land, desk.layer, size), time.monotonic()
        if not self._backdrop or self._backdrop[0] != key or now - self._backdrop[1] > BACKDROP_SECONDS:
            self._backdrop = key, now, painting.backdrop(sim, desk.layer, size)
        pixels, slots, colours = self._backdrop[2].copy(), desk.crowd.slots, _colours(desk)
        x, y = (sim.state.creatures[axis][slots] * (size[0] / sim.spec.land.width) for axis in "xy")
        radius = painting.dot_radius(size, len(slots))
        lit = np.isin(desk.crowd.species, desk.picked) if desk.picked and desk.tab == "species" else slots >= 0
        lit &= ~np.isnan(desk.crowd.values) | (desk.colouring != "trait")
        painting.stamp(pixels, x[~lit], y[~lit], colours[~lit], 0.6 * radius, 0.45)
        painting.dots(pixels, x[lit], y[lit], colours[lit], radius)
        if not self._texture or (self._texture.width, self._texture.height) != size:
            self._texture = Texture.create(*size)
        self._texture.blit_into(ImageData(*size, "RGBA", pixels.tobytes()), 0, 0, 0)
        return imgui.ImTextureRef(self._texture.id)


def _choices(desk: Desk) -> None:
    labels = {name: desk.trait if name == "trait" else name for name in COLOURINGS}
    imgui.align_text_to_frame_padding()
    write("Colour by", theme.MUTED, wrap=-1)
    imgui.same_line()
    desk.colouring = choice("colouring", labels, desk.colouring)
    imgui.same_line(spacing=24)
    if imgui.get_content_region_avail().x < 330:
        imgui.new_line()
    imgui.align_text_to_frame_padding()
    write("Over", theme.MUTED, wrap=-1)
    imgui.same_line()
    desk.layer = choice("layer", {name: name for name in painting.LAYERS}, desk.layer)


def _colours(desk: Desk) -> Inks:
    state, crowd = desk.sim.state, desk.crowd
    if desk.colouring == "trait":
        low, high = desk.span()
        return inks.ramp(inks.scale_of(desk.trait), (crowd.values - low) / (high - low))
    if desk.colouring == "age":
        return inks.ramp(inks.SCALE, state.bodies["age"][crowd.slots] / 1.2)
    return inks.labelled(crowd.species if desk.colouring == "species" else state.creatures["mother"][crowd.slots])


def _key(desk: Desk) -> None:
    if desk.colouring in ("species", "family"):
        words = "The young of one mother share a colour." * (desk.colouring == "family")
        write(words, theme.MUTED, 14, wrap=-1)
        imgui.same_line(spacing=8 * bool(words))
        return
    low, high = ("young", "old") if desk.colouring == "age" else desk.ends()
    write(low, theme.MUTED, 14, wrap=-1)
    imgui.same_line()
    (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
    stops = [packed(inks.as_colour(ink)) for ink in inks.scale_of(desk.trait * (desk.colouring == "trait"))]
    for place, (one, other) in enumerate(pairwise(stops)):
        paint.add_rect_filled_multi_color(
            (x + 28 * place, y + 2), (x + 28 * place + 28, y + 12), one, other, other, one
        )
    imgui.dummy((28 * (len(stops) - 1), 14))
    imgui.same_line()
    write(high, theme.MUTED, 14, wrap=-1)
    imgui.same_line(spacing=20)


def _who(desk: Desk, row: int) -> str:
    life, value = desk.sim.life_in(desk.crowd.slots[row]), desk.crowd.values[row]
    species = next((taxon.name for taxon in desk.chronicle.taxa if taxon.number == desk.crowd.species[row]), "")
    return ", ".join(filter(None, (life.name, species, f"{desk.trait} {value:.3g}" * (not np.isnan(value)))))
