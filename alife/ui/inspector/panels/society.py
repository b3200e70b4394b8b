"""Society: the individuals that it remembers, the pecking order, and its taste in mates."""

import math

from imgui_bundle import imgui

from alife.body.state import BOLDNESS
from alife.brain.opinions.phrases import plural
from alife.core.names import ADULT, CHARMS
from alife.probes.society import matches, pecking_order, ties
from alife.probes.specimen import Specimen
from alife.probes.wording import ago, spaced
from alife.ui.inspector.links import creature_link
from alife.ui.inspector.palette import ink
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.widgets import balance, card, heading, meter, note, section, type_of
from alife.ui.platform.theme import BERRY, HONEY, MUTED, PLUM, ROSE, SAND, SKY, SMALL, SPROUT
from alife.ui.widgets.controls import visible_rows

SIDE, NAME, BAR = 400, 124, 90
ROW_GAP = 11
FRESH_TICKS = 10
SUITORS = 6


class Society(MindPanel):
    title = "Society"

    def draw_specimen(self, specimen: Specimen) -> None:
        height = imgui.get_content_region_avail().y
        imgui.begin_child("own", (-SIDE - 7, 0))
        with card("ties", 0, max(height - 250, height / 2)):
            self._ties(specimen)
        with card("tastes", imgui.get_content_region_avail().x * 0.46):
            _tastes(specimen)
        imgui.same_line()
        with card("matches"):
            self._matches(specimen)
        imgui.end_child()
        imgui.same_line()
        with card("order"):
            self._pecking_order(specimen)

    def _ties(self, specimen: Specimen) -> None:
        known, room = ties(specimen), int(specimen.creature.circle)
        heading(f"It remembers {len(known)} of the {room} that it has room for" if room else "It remembers nobody")
        if not known:
            note("Play, cuddles, meals and quarrels make friends and rivals." if room else "Its genes give it no room.")
            return
        _columns({"liking": NAME, "standing": NAME + BAR + 14, "last met": NAME + 2 * BAR + 170})
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (14, ROW_GAP))
        for tie in known:
            creature_link(self.view, tie.creature, NAME)
            for name, value, colours in (
                ("Liking", tie.liking, (BERRY, ROSE)),
                ("Standing", tie.standing, (PLUM, HONEY)),
            ):
                balance(value, BAR, *colours)
                imgui.set_item_tooltip(f"{name} {value:+.2f}")
                imgui.same_line()
            imgui.text(tie.words if tie.creature in self.view.sim.census.living else "gone")
            imgui.same_line(imgui.get_cursor_start_pos().x + NAME + 2 * BAR + 170)
            imgui.text_colored(MUTED, ago(tie.met, specimen.tick))
        imgui.pop_style_var()

    def _pecking_order(self, specimen: Specimen) -> None:
        sim, kind = self.view.sim, specimen.life.egg.genome.kind
        key = id(sim), sim.tick // FRESH_TICKS, kind
        rungs = self.view.memo("pecking order", key, lambda: pecking_order(sim, kind))
        place = next((place for place, rung in enumerate(rungs, 1) if rung.creature == specimen.life.id), None)
        heading(f"The pecking order of {plural(kind)}")
        standing = f"is number {place} of {len(rungs)}" if place else "has had no quarrel with any of the living"
        note(f"{specimen.name} {standing}. Its boldness is {specimen.body.loci[BOLDNESS]:.2f}.")
        most = max((abs(rung.score) for rung in rungs), default=1) or 1
        imgui.begin_child("rungs")
        imgui.dummy((0, 0))
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (10, ROW_GAP))
        for row in visible_rows(len(rungs)):
            rung, (x, y) = rungs[row], imgui.get_cursor_screen_pos()
            if row + 1 == place:
                corner = x + imgui.get_content_region_avail().x, y + imgui.get_text_line_height() + 5
                imgui.get_window_draw_list().add_rect_filled((x, y - 5), corner, ink(SPROUT, 0.7), 8)
            imgui.text_colored(MUTED, f" {row + 1}")
            imgui.same_line(32)
            creature_link(self.view, rung.creature, NAME)
            balance(rung.score / most, BAR - 10, PLUM, HONEY)
            imgui.same_line()
            imgui.text_colored(MUTED, f"over {rung.over}, under {rung.under}")
        imgui.pop_style_var()
        imgui.end_child()

    def _matches(self, specimen: Specimen) -> None:
        heading("The nearest unrelated mates" + (", once grown" if specimen.body.stage < ADULT else ""))
        found = self.view.memo("matches", specimen, lambda: matches(self.view.sim, specimen, SUITORS))
        if not found:
            note("There is no unrelated adult of the other sex.")
            return
        bar = max((imgui.get_content_region_avail().x - NAME) / 2 - 14, 20)
        _columns({"to its taste": NAME, "it to theirs": NAME + bar + 14})
        imgui.push_style_var(imgui.StyleVar_.item_spacing, (14, ROW_GAP))
        for match in found:
            creature_link(self.view, match.life.id, NAME)
            meter(match.wanted, bar, ROSE)
            imgui.set_item_tooltip(f"{match.wanted:.0%}")
            imgui.same_line()
            meter(match.wanting, bar, SKY)
            imgui.set_item_tooltip(f"{match.wanting:.0%}, which scales its chance when it courts")
        imgui.pop_style_var()


def _columns(titles: dict[str, float]) -> None:
    left = imgui.get_cursor_pos_x()
    imgui.dummy((0, 0))
    with type_of(SMALL):
        for title, offset in titles.items():
            imgui.same_line(left + offset)
            imgui.text_colored(MUTED, title)


def _tastes(specimen: Specimen) -> None:
    body = specimen.body
    heading("Its taste in mates")
    if body.assortment:
        note(f"It mostly refuses one with an organ that differs from its own by over {1 / body.assortment:.2f}.")
    if body.admiration:
        note(f"It finds one with no ornament {math.exp(-body.admiration):.0%} as lovely as one with the finest.")
    if not body.choosiness:
        note("It is not choosy: any looks will do.")
        return
    note(f"Its choosiness is {body.choosiness:.1f}.")
    section("Wants (pink) and has (brown)")
    for charm, taste, own in zip(CHARMS, body.tastes.tolist(), body.charms.tolist(), strict=True):
        imgui.text(spaced(charm))
        imgui.same_line(96)
        (x, y), width, draw = (
            imgui.get_cursor_screen_pos(),
            imgui.get_content_region_avail().x - 8,
            imgui.get_window_draw_list(),
        )
        meter(0, width, SAND)
        imgui.set_item_tooltip(f"Wants {taste:.2f}, has {own:.2f}")
        middle = y + imgui.get_text_line_height() / 2
        draw.add_circle_filled((x + taste * width, middle), 7, ink(ROSE))
        draw.add_circle_filled((x + own * width, middle), 4, ink(MUTED))
