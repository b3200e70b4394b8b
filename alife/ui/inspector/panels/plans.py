"""Plans: the chain behind its deed, what it believes that things do, and what it is holding in mind."""

from imgui_bundle import imgui

from alife.brain.state import SOURCES as SOURCE_NAMES
from alife.probes.mind.plans import beliefs_about_things, goal_words, plan, recollections
from alife.probes.specimen import Specimen
from alife.probes.wording import count_of
from alife.ui.inspector.palette import SOURCES, colour_of
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.widgets import bullet, card, heading, meter, note, section, to_the_right
from alife.ui.platform.theme import INK, LEAF

LEARNT = {"experience": "found out by itself", "watching": "saw another do it", "shown": "shown by the hand"}


class Plans(MindPanel):
    title = "Plans"

    def draw_specimen(self, specimen: Specimen) -> None:
        with card("plan", imgui.get_content_region_avail().x * 0.42):
            _plan(specimen)
            _in_mind(specimen)
        imgui.same_line()
        with card("beliefs"):
            _beliefs(specimen)


def _chance(chance: float) -> None:
    to_the_right(112)
    meter(chance, 64, colour_of("leads to"))
    imgui.same_line()
    imgui.text(f"{chance:.0%}")


def _plan(specimen: Specimen) -> None:
    stages, depth = plan(specimen.brain, specimen.vocabulary), int(specimen.brain.wiring.foresight)
    heading("Its plan")
    note(f"It can look {count_of(depth, 'step')} ahead." if depth else "It has no foresight.")
    if not stages:
        note("What it is doing is not a step to anything else.", INK)
    for number, stage in enumerate(stages, 1):
        imgui.text(f"{number}. {stage.deed.capitalize()}")
        _chance(stage.chance)
        note(f"    to {stage.aim}")
    if stages:
        bullet(LEAF)
        note(f"All this {goal_words(specimen.brain)}.", INK)


def _in_mind(specimen: Specimen) -> None:
    section("Holding in mind")
    held = recollections(specimen.brain, specimen.vocabulary, specimen.tick)
    for words in held.values():
        bullet(colour_of("curiosity"))
        note(words.capitalize(), INK)
    if not held:
        note("Nothing. It keeps what it has just seen change, and what it saw put away.")


def _beliefs(specimen: Specimen) -> None:
    heading("What it believes things do")
    beliefs = beliefs_about_things(specimen.brain, specimen.vocabulary)
    if not beliefs:
        note("It has not seen anything come of a deed yet. Show it a nut tree, a box or a lever.")
    for belief in sorted(beliefs, key=lambda one: one.words):
        bullet(SOURCES[SOURCE_NAMES.index(belief.source)])
        note(belief.words[0].upper() + belief.words[1:], INK)
        worth = f"worth {belief.promise:.2f} to it now" if belief.promise >= 0.005 else "no use to it now"
        imgui.indent(16)
        note(f"{LEARNT.get(belief.source, belief.source).capitalize()}; {count_of(belief.trials, 'trial')}; {worth}")
        _chance(belief.chance)
        imgui.unindent(16)
        imgui.dummy((0, 3))
