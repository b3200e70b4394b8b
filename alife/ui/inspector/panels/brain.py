"""Brain: every lobe as a live map, a search, and the neuron that is picked."""

from collections.abc import Sequence

import numpy as np
from imgui_bundle import imgui

from alife.brain.state import EXPERIENCE, INSTINCT, SOURCES, WATCHING
from alife.core.names import DRIVES
from alife.probes.mind.lobes import Neuron, input_neuron, lobe_maps, neuron_name, tract_maps
from alife.probes.mind.neurons import dendrites, search, strongest_belief, strongest_first
from alife.probes.specimen import Specimen
from alife.probes.wording import count_of
from alife.ui.inspector import palette
from alife.ui.inspector.diagrams.brain_map import Box, Point, curve, draw_lobe, draw_tracts, lay_out
from alife.ui.inspector.diagrams.neuron_card import draw_concept_list, draw_neuron
from alife.ui.inspector.diagrams.plots import lines, plot
from alife.ui.inspector.palette import ink
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.widgets import bullet, card, literal, note, section, shortened, type_of
from alife.ui.platform.theme import HONEY, INK, SMALL, Icon, packed

SIDE = 350
PIN = 176
CONNECTED = 0.03  # a weaker weight is not drawn


class Brain(MindPanel):
    title = "Brain"
    _picked: Neuron | None = None
    _query = ""
    _creature = 0
    boxes: Sequence[Box] = ()  # where the lobes were last drawn

    def turn_to(self, neuron: Neuron) -> None:
        self._picked, self._query, self._creature = neuron, "", self.view.session.selected or 0

    def draw_specimen(self, specimen: Specimen) -> None:
        if self._creature != specimen.life.id:
            self._creature, self._picked = specimen.life.id, None
        found = search(specimen, self._query).tolist() if self._query.strip() else None
        with card("map", -SIDE - 7):
            self.boxes = boxes = self._map(specimen, None if self._picked else found)
        imgui.same_line()
        imgui.begin_group()
        pins = min(len(self.view.pins) * (PIN + 6), imgui.get_content_region_avail().y * 0.46)
        with card("neuron", 0, -pins - 2 if pins else 0):
            imgui.set_next_item_width(-1)
            hint, flags = f"{Icon.SEARCH} Search, such as: eat mushroom", imgui.InputTextFlags_.auto_select_all
            typed, self._query = imgui.input_text_with_hint("##search", hint, self._query, flags)
            self._picked = None if typed or imgui.is_item_activated() else self._picked
            self._picked = self._side(specimen, boxes, found) or self._picked
        if pins:
            self._pins()
        imgui.end_group()

    def _side(self, specimen: Specimen, boxes: list[Box], found: list[int] | None) -> Neuron | None:
        if self._picked and any(box.holds(self._picked) for box in boxes):
            if imgui.text_link("Back to the list"):
                self._picked = None
                return None
            return draw_neuron(self.view, specimen, self._picked)
        if found is None:
            note("Point at a neuron to name it, and click it to open it.")
            section("Firing for its choice")
            layers = [box.lobe.layer for box in boxes if box.lobe.gene.role == "concept"]
            firing = np.array([layer.numbers[n] for layer in layers for n in layer.activity.nonzero()[0]], int)
            return draw_concept_list(specimen, strongest_first(specimen, firing).tolist())
        others = [
            Neuron(box.lobe.gene.role, n)
            for box in boxes
            if box.lobe.gene.role != "concept"
            for n in box.lobe.layer.numbers
        ]
        query, clicked = self._query.casefold().strip(), None
        for neuron in dict.fromkeys(others):
            name = neuron_name(specimen, neuron)
            if (
                query in name.casefold()
                and imgui.selectable(f"{literal(name)} ({neuron.role})##{neuron.number}", False)[0]
            ):
                clicked = neuron
        section(count_of(len(found), "concept"))
        return draw_concept_list(specimen, found) or clicked

    def _map(self, specimen: Specimen, found: list[int] | None) -> list[Box]:
        _legend()
        life, brain, memo = specimen.life, specimen.brain, self.view.memo
        anatomy = life.id, id(life.egg), specimen.body.stage, life.lesions
        tracts = memo("tracts", anatomy, lambda: tract_maps(specimen))
        if idle := [tract.gene.id for tract in tracts if tract.state == "idle"]:
            with type_of(SMALL):
                note(f"Tracts that do nothing, and are not drawn: {', '.join(idle)}.")
        choice = anatomy, brain.choices, brain.deeds, brain.resolve, self.view.session.paused and specimen
        (left, top), (width, height) = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail()
        boxes = lay_out(memo("lobes", choice, lambda: lobe_maps(specimen)), left, top, width, height)
        if not boxes:
            note(f"{specimen.name}'s genes give it no lobes at all.")
            return boxes
        draw_tracts(boxes, tracts)
        for box in boxes:
            draw_lobe(box, specimen, found)
        clicked = imgui.invisible_button("neurons", (max(width, 1), max(box.y + box.height for box in boxes) - top))
        under = [box.neuron_at(*imgui.get_mouse_pos()) for box in boxes] if imgui.is_item_hovered() else []
        pointed = next(filter(None, under), None)
        if pointed:
            belief = f"\nexpects {strongest_belief(specimen, pointed.number)}" if pointed.role == "concept" else ""
            imgui.set_tooltip(neuron_name(specimen, pointed) + belief)
            self._picked = pointed if clicked else self._picked
        for neuron in filter(None, {pointed, self._picked}):
            _wire(specimen, boxes, neuron)
        return boxes

    def _pins(self) -> None:
        imgui.begin_child("pins")
        for place, pin in reversed(list(enumerate(self.view.pins))):
            with card(f"pin {place}", 0, PIN - 4):
                if imgui.small_button(Icon.CLOSE):
                    self.view.pins.remove(pin)
                imgui.same_line()
                series, title = pin.series(), f"{self.view.name_of(pin.creature)}: {pin.name}"
                with plot(self.view, "neuron", shortened(title, SIDE - 150), series) as shown:
                    if shown:
                        lines(series)
        imgui.end_child()


def _legend() -> None:
    with type_of(SMALL):
        for source in (INSTINCT, EXPERIENCE, WATCHING):
            bullet(palette.SOURCES[source])
            imgui.text(f"from {SOURCES[source]}")
            imgui.same_line(0, 14)
        bullet(HONEY)
        imgui.text("firing")
        imgui.same_line(0, 14)
        note("The deeper a concept's colour, the more it expects.")


def _wire(specimen: Specimen, boxes: list[Box], neuron: Neuron) -> None:
    """Ring a neuron. For a concept, draw its dendrites and the expectations that it feeds."""

    def place(neuron: Neuron, side: int = 0) -> Point | None:
        """Its middle, or its left or right edge."""
        box = next((box for box in boxes if box.holds(neuron)), None)
        return box and (box.centre(neuron.number)[0] + side * (box.cell[0] / 2 - 2), box.centre(neuron.number)[1])

    if not (centre := place(neuron)):
        return
    draw = imgui.get_window_draw_list()
    if neuron.role == "concept":
        for name in dendrites(specimen, neuron.number):
            if start := place(input_neuron(specimen, specimen.vocabulary.number(name)), 1):
                curve(start, centre, packed(INK, 0.75), 1.6)
                draw.add_circle_filled(start, 3, ink(INK))
        for drive, weight in enumerate(specimen.concepts["fast"][neuron.number].tolist()):
            if abs(weight) > CONNECTED and (end := place(Neuron("expectation", drive), -1)):
                curve(centre, end, packed(palette.colour_of(DRIVES[drive]), 0.9), 1 + 6 * min(abs(weight), 0.5))
    box = next(box for box in boxes if box.holds(neuron))
    (x, y), (wide, tall) = centre, box.cell
    draw.add_rect((x - wide / 2 - 2, y - tall / 2 - 2), (x + wide / 2, y + tall / 2), ink(INK), 5, 2)
