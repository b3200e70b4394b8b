"""Family: a pedigree to walk through. Clicking anyone selects them."""

from collections.abc import Sequence

from imgui_bundle import imgui

from alife.core.names import FEMALE
from alife.lab.probes.colony import children, siblings
from alife.lab.probes.wording import count_of
from alife.ui.inspector.palette import ink
from alife.ui.inspector.panel import NOBODY, Panel
from alife.ui.inspector.widgets import BOLD, card, note, notice, section, shortened, type_of
from alife.ui.theme import (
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
from alife.world.census import Life

WIDE, TALL, RISE = 176, 62, 34
GENERATIONS = 3  # itself, its parents and theirs


class Family(Panel):
    title = "Family"

    def draw(self) -> None:
        life, census = self.view.life, self.view.sim.census
        if life is None:
            notice(*NOBODY)
            return
        key = life.id, census.next_id, len(census.eggs), census.deaths.total(), id(census)
        young, peers = self.view.memo("family", key, lambda: (children(census, life), siblings(census, life)))
        with card("pedigree"):
            note("Click anyone to turn to them." if life.mother > 0 else f"{life.name} has no parents in this world.")
            (left, top), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
            bottom = top + (self._known_generations(life, GENERATIONS) - 1) * (TALL + RISE)
            self._ancestry(life, left + width / 2, bottom, min(width / 4, 1.25 * WIDE), GENERATIONS, "self")
            imgui.set_cursor_screen_pos((left, bottom + TALL + 8))
            self._brood(f"Children: {life.children}", young)
            self._brood(count_of(len(peers), "sibling"), peers)

    def _parents(self, life: Life) -> list[Life | None]:
        return [self.view.sim.census.find(parent) for parent in (life.mother, life.father)] if life.mother > 0 else []

    def _known_generations(self, life: Life | None, limit: int) -> int:
        parents = self._parents(life) if life and limit > 1 else []
        return 1 + max((self._known_generations(parent, limit - 1) for parent in parents), default=0)

    def _ancestry(self, life: Life, x: float, y: float, spread: float, generations: int, line: str) -> None:
        draw, above = imgui.get_window_draw_list(), y - TALL - RISE
        parents = self._parents(life) if generations > 1 else []
        for parent, name, side in zip(parents, (life.egg.mother, life.egg.father), (-1, 1), strict=False):
            at = x + side * spread
            draw.add_bezier_cubic((x, y), (x, y - RISE * 0.7), (at, y - RISE * 0.3), (at, y - RISE), ink(BARK, 0.7), 2)
            if parent:
                self._ancestry(parent, at, above, spread / 2, generations - 1, f"{line}{side}")
            else:
                words = f"{name}, long dead"
                draw.add_text((at - imgui.calc_text_size(words).x / 2, above + TALL - 22), ink(MUTED), words)
        imgui.set_cursor_screen_pos((x - WIDE / 2, y))
        self._person(life, line)

    def _brood(self, title: str, lives: Sequence[Life]) -> None:
        section(title)
        across = max(int(imgui.get_content_region_avail().x // (WIDE + 7)), 1)
        for place, life in enumerate(lives):
            if place % across:
                imgui.same_line()
            self._person(life, title)

    def _person(self, life: Life, place: str) -> None:
        (x, y), draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        if imgui.invisible_button(f"{life.id}##{place}", (WIDE, TALL)):
            self.view.session.selected = life.id
        if not imgui.is_item_visible():
            return
        chosen, dead = life is self.view.life, life.died is not None
        edge = HONEY if imgui.is_item_hovered() else LEAF if chosen else STRAW
        draw.add_rect_filled(
            (x, y), (x + WIDE, y + TALL), ink(SPROUT, 0.6) if chosen else ink(SAND if dead else PAPER), 12
        )
        draw.add_rect((x, y), (x + WIDE, y + TALL), ink(edge), 12, 2)
        picture = (x + 3, y + 2), (x + TALL - 1, y + TALL - 2)
        draw.add_image(self.portraits.of(life), *picture, col=packed(WHITE, 0.5 if dead else 1))
        room, female = WIDE - TALL - 6, life.sex == FEMALE
        with type_of(TEXT, BOLD):
            draw.add_text((x + TALL, y + 7), ink(MUTED if dead else INK), shortened(life.name, room))
        with type_of(SMALL):
            facts = f"{'female' if female else 'male'}, gen. {life.egg.generation}"
            draw.add_text((x + TALL, y + 26), ink(ROSE if female else SKY), facts)
            fate = (
                f"died of {life.cause}"
                if dead
                else "egg"
                if life.born is None
                else "adult"
                if life.matured is not None
                else "young"
            )
            draw.add_text((x + TALL, y + 41), ink(MUTED), shortened(fate, room))
