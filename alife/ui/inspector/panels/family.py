"""Family: a pedigree to walk through. Clicking anyone selects them."""

from collections.abc import Sequence

from imgui_bundle import imgui

from alife.core.names import FEMALE, SEXES
from alife.probes.heredity.colony import children, siblings
from alife.probes.wording import fate
from alife.ui.inspector.diagrams.brain_map import Point
from alife.ui.inspector.palette import ink
from alife.ui.inspector.panel import NOBODY, Panel
from alife.ui.inspector.widgets import BOLD, card, heading, note, notice, shortened, type_of
from alife.ui.platform.theme import (
    BARK,
    HONEY,
    INK,
    LEAF,
    MUTED,
    PAPER,
    ROSE,
    SAND,
    SKY,
    SMALL,
    SPROUT,
    STRAW,
    TEXT,
    WHITE,
    packed,
)
from alife.world.state.census import Life

WIDE, TALL, RISE, GAP = 196, 76, 54, 12
ANCESTRY = 2  # generations above it


class Family(Panel):
    title = "Family"

    def draw(self) -> None:
        life, census = self.view.life, self.view.sim.census
        if life is None:
            notice(*NOBODY)
            return
        key = life.id, len(census.living), len(census.eggs), census.deaths.total(), id(census)
        young, peers = self.view.memo("family", key, lambda: (children(census, life), siblings(census, life)))
        with card("pedigree", -WIDE - 46):
            note(
                "Click anyone to turn to them."
                + ("" if life.mother > 0 else f" {life.name} has no parents in this world.")
            )
            (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
            middle = left + width / 2, top + 10 + self._height(life, ANCESTRY) * (TALL + RISE)
            self._ancestry(life, middle, width / 4, ANCESTRY, "self")
            self._children(young, middle, width)
        imgui.same_line()
        with card("siblings"):
            heading("Brothers and sisters")
            note("By either parent." if peers else "It has none.")
            for peer in peers:
                self._person(peer, "sibling")

    def _parents(self, life: Life) -> list[Life | None]:
        return [self.view.sim.census.find(parent) for parent in (life.mother, life.father)] if life.mother > 0 else []

    def _height(self, life: Life | None, limit: int) -> int:
        """How many generations are known above it."""
        parents = self._parents(life) if life and limit else []
        return max((1 + self._height(parent, limit - 1) for parent in parents), default=0)

    def _ancestry(self, life: Life, top: Point, spread: float, generations: int, line: str) -> None:
        parents = self._parents(life) if generations else []
        for parent, name, side in zip(parents, (life.egg.mother, life.egg.father), (-1, 1), strict=False):
            x, y = top[0] + side * spread, top[1] - RISE
            _descent((x, y), top)
            if parent:
                self._ancestry(parent, (x, y - TALL), spread / 2, generations - 1, f"{line}{side}")
            else:
                words = f"{name}, long dead"
                imgui.get_window_draw_list().add_text(
                    (x - imgui.calc_text_size(words).x / 2, y - 22), ink(MUTED), words
                )
        imgui.set_cursor_screen_pos((top[0] - WIDE / 2, top[1]))
        self._person(life, line)

    def _children(self, young: Sequence[Life], parent: Point, width: float) -> None:
        across = max(int(width // (WIDE + GAP)), 1)
        for place, child in enumerate(young):
            row, column = divmod(place, across)
            x = parent[0] + (column - (min(len(young) - row * across, across) - 1) / 2) * (WIDE + GAP)
            y = parent[1] + TALL + RISE + row * (TALL + GAP)
            if row == 0:
                _descent((parent[0], parent[1] + TALL), (x, y))
            imgui.set_cursor_screen_pos((x - WIDE / 2, y))
            self._person(child, "child")

    def _person(self, life: Life, place: str) -> None:
        (x, y), draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        if imgui.invisible_button(f"{life.id}##{place}", (WIDE, TALL)):
            self.view.session.selected = life.id
        if not imgui.is_item_visible():
            return
        chosen, dead, corner = life is self.view.life, life.died is not None, (x + WIDE, y + TALL)
        draw.add_rect_filled((x, y), corner, ink(SPROUT, 0.6) if chosen else ink(SAND if dead else PAPER, 0.8), 14)
        draw.add_rect((x, y), corner, ink(HONEY if imgui.is_item_hovered() else LEAF if chosen else STRAW), 14, 2)
        picture = (x + 3, y + 3), (x + TALL - 3, y + TALL - 3)
        draw.add_image(self.view.portrait(life), *picture, col=packed(WHITE, 0.5 if dead else 1))
        room = WIDE - TALL - 4
        with type_of(TEXT + 1, BOLD):
            draw.add_text((x + TALL, y + 11), ink(MUTED if dead else INK), shortened(life.name, room))
        with type_of(SMALL):
            facts = f"{SEXES[life.sex]}, generation {life.egg.generation}"
            draw.add_text((x + TALL, y + 33), ink(ROSE if life.sex == FEMALE else SKY), shortened(facts, room))
            draw.add_text((x + TALL, y + 50), ink(MUTED), shortened(_fate(life), room))


def _descent(parent: Point, child: Point) -> None:
    bends = (parent[0], parent[1] + 0.8 * RISE), (child[0], child[1] - 0.8 * RISE)
    imgui.get_window_draw_list().add_bezier_cubic(parent, *bends, child, ink(BARK, 0.7), 2)


def _fate(life: Life) -> str:
    if life.cause or life.born is None:
        return fate(life) if life.cause else "egg"
    return "young" if life.matured is None else f"adult, {life.children} young" if life.children else "adult"
