"""What if: what it would make of an imaginary thing. The real choice is run on a copy of its brain."""

from imgui_bundle import imgui

from alife.core.names import DRIVES
from alife.probes.mind.choices import ARMS_LENGTH, imagine
from alife.probes.mind.kinds import kinds_in
from alife.probes.specimen import Specimen
from alife.probes.wording import spaced
from alife.ui.inspector.options import Term, draw_options, draw_trace
from alife.ui.inspector.palette import colour_of
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import card, heading, label, note, pick, section, slider, to_the_right, type_of
from alife.ui.platform.theme import HEADING, SMALL, faded

CONTROLS, LABEL = 250, 100
FARTHEST = 40.0


class WhatIf(MindPanel):
    title = "What if"

    def __init__(self, view: View) -> None:
        super().__init__(view)
        self._kind, self._distance = "", ARMS_LENGTH
        self._details: dict[str, str] = {}
        self._feelings: dict[str, float] = {}  # only those that have been set by hand
        self._term: tuple[int, str] | None = None  # a verb, and one of its terms

    def draw_specimen(self, specimen: Specimen) -> None:
        with card("suppose", CONTROLS):
            thing = self._thing(specimen)
            self._mood(specimen)
        question = specimen, *thing.items(), *self._feelings.items(), self._distance
        verdict, choices = self.view.memo(
            "what if", question, lambda: imagine(specimen, thing, self._feelings, self._distance)
        )
        ranks = {choice.verb: rank for rank, choice in enumerate(choices)}
        if self._term and self._term[0] in ranks:
            term = Term(ranks[self._term[0]], self._term[1])
        else:
            term = max(
                (Term(rank, choice.leading_term) for rank, choice in enumerate(choices)),
                key=lambda term: abs(choices[term.rank].terms.get(term.name, 0)),
            )
        imgui.same_line()
        with card("options", imgui.get_content_region_avail().x * 0.55):
            heading(verdict, HEADING)
            note("Asking changes nothing in it.")
            if clicked := draw_options(specimen, choices, term, taken=False):
                self._term = choices[clicked.rank].verb, clicked.name
        imgui.same_line()
        with card("trace"):
            draw_trace(self.view, specimen, choices[term.rank], term.name)

    def _thing(self, specimen: Specimen) -> dict[str, str]:
        kinds = self.view.memo("kinds", (specimen.life.id, *sorted(specimen.kinds)), lambda: kinds_in(specimen))
        names = [name for name in kinds if name != "self"]
        richest = max(specimen.spec.kinds or names, key=lambda name: len(kinds[name].attributes))
        heading("Suppose that it saw")
        label("kind", LABEL)
        self._kind = pick("kind", self._kind if self._kind in names else richest, names, -1)
        thing = {"kind": self._kind}
        for subject, values in kinds[self._kind].attributes.items():
            label(subject, LABEL)
            last = self._details.get(subject, "")
            thing[subject] = self._details[subject] = pick(subject, last if last in values else values[0], values, -1)
        label("distance", LABEL)
        self._distance = slider("distance", self._distance, 0, FARTHEST, "%.0f")[1]
        return thing

    def _mood(self, specimen: Specimen) -> None:
        section("while it felt")
        if self._feelings:
            to_the_right(70)
            if imgui.small_button("As it is"):
                self._feelings.clear()
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (6, 2))
        with type_of(SMALL + 1):
            for drive, felt in zip(DRIVES, specimen.brain.percept.drives.tolist(), strict=True):
                label(spaced(drive), LABEL)
                colour = faded(colour_of(drive), 1 if drive in self._feelings else 0.45)
                moved, level = slider(drive, self._feelings.get(drive, felt), colour=colour)
                if moved:
                    self._feelings[drive] = level
        imgui.pop_style_var()
