"""Why: the options of its last choice, and what lies behind each term."""

from imgui_bundle import imgui

from alife.brain.state import PROMPTS
from alife.core.verbs import VERBS
from alife.probes.mind.choices import Choice, weighed, why_not
from alife.probes.mind.tactics import stratagem_words
from alife.probes.specimen import Specimen
from alife.probes.wording import PROMPT_WORDS, clock
from alife.ui.inspector.options import Term, draw_options, draw_trace
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.widgets import card, chip, heading, note, notice, shortened, to_the_right, type_of, wrap_before
from alife.ui.platform.theme import BARK, HONEY, INK, LEAF, SMALL


class Why(MindPanel):
    title = "Why"
    _verb: int | None = None  # asked "why not?"
    _term: Term | None = None
    _held: Specimen | None = None  # the choice that a term was clicked in, which stays while the world runs
    _shown: Specimen | None = None
    _latest: Specimen | None = None
    _pointing = False

    def draw_specimen(self, specimen: Specimen) -> None:
        specimen = self._steady(specimen)
        verb = self._verb
        verdict, choices = self.view.memo(
            "why", (specimen, verb), lambda: ("", weighed(specimen)) if verb is None else why_not(specimen, verb)
        )
        term = self._term if self._term and self._term.rank < len(choices) else _leading(choices)
        with card("options", imgui.get_content_region_avail().x * 0.58):
            self._questions()
            self._caption(specimen, verdict)
            top = imgui.get_cursor_screen_pos().y
            if clicked := draw_options(specimen, choices, term, taken=verb is None and not specimen.brain.duty.binding):
                self._term, self._held = clicked, specimen
            hovered = imgui.is_window_hovered(imgui.HoveredFlags_.allow_when_blocked_by_active_item)
            self._pointing = hovered and imgui.get_mouse_pos().y > top
        imgui.same_line()
        with card("trace"):
            if term:
                draw_trace(self.view, specimen, choices[term.rank], term.name)
            else:
                notice("No options to explain")

    def _steady(self, specimen: Specimen) -> Specimen:
        """A choice is made twice a second, so it is held still under the pointer and once a term is clicked."""
        shown = self._shown
        stranger = not shown or shown.life.egg is not specimen.life.egg or shown.life.id != specimen.life.id
        if stranger or (self.view.session.paused and self._latest is not specimen):
            self._held = self._term = shown = None
        if stranger:
            self._verb = None
        self._latest = specimen
        self._shown = self._held or (shown if shown and self._pointing else specimen)
        return self._shown

    def _questions(self) -> None:
        asked = self._verb
        with type_of(SMALL + 1):
            if chip("Why this?", LEAF, asked is None):
                self._verb = None
            imgui.same_line(0, 12)
            imgui.text("Why not")
            for verb, name in enumerate(VERBS):
                wrap_before(name)
                if chip(name, BARK, asked == verb):
                    self._verb = verb
        if asked != self._verb:
            self._term = None
        imgui.separator()

    def _caption(self, specimen: Specimen, verdict: str) -> None:
        held = specimen is not self.view.specimen
        if held and not verdict:
            then = specimen.sentence.replace(f"{specimen.name} is ", f"{specimen.name} was ", 1)
            note(shortened(f"At {clock(specimen.tick)}, {then}", imgui.get_content_region_avail().x - 100), INK)
        elif verdict:
            note(f"Weighed afresh at {clock(specimen.tick)}. Click a term to see where it comes from.")
        elif not specimen.brain.option_count:
            note(f"{specimen.name} has not made a choice yet.")
        else:
            asleep = ", before it fell asleep" if specimen.body.asleep else ""
            when, why = clock(specimen.brain.thought), PROMPT_WORDS[PROMPTS[specimen.brain.prompted]]
            note(f"It last thought at {when}{asleep}{why}. Click a term to see where it comes from.")
            if plan := stratagem_words(
                specimen.creature.stratagem, int(specimen.brain.wiring.foresight), specimen.tick
            ):
                note(plan, INK)
        if held:
            to_the_right(84)
            if not self._held:
                imgui.text_colored(HONEY, "held still")
            elif imgui.text_link("Follow again"):
                self._held = self._term = None
        if verdict:
            heading(verdict)
        imgui.dummy((0, 2))


def _leading(choices: list[Choice]) -> Term | None:
    return Term(0, choices[0].leading_term) if choices else None
