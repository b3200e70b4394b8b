"""Options with their terms, and beside them what lies behind the term that is clicked."""

from collections.abc import Sequence
from typing import NamedTuple

from imgui_bundle import imgui

from alife.core.verbs import VERBS
from alife.probes.heredity.genes import gene_words
from alife.probes.mind.choices import Choice
from alife.probes.mind.lobes import Neuron
from alife.probes.mind.neurons import Memory, concept_name, memories
from alife.probes.mind.tracing import term_words, trace
from alife.probes.mind.trees import lessons_of
from alife.probes.specimen import Specimen
from alife.probes.wording import count_of
from alife.ui.inspector.links import draw_memories, gene_link
from alife.ui.inspector.palette import colour_of, ink
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import (
    BOLD,
    chip,
    heading,
    literal,
    note,
    section,
    shortened,
    to_the_right,
    type_of,
    wrap_before,
)
from alife.ui.platform.theme import HEADING, INK, LEAF, SAND, SMALL, SPROUT, TEXT

SLIGHT = 0.0005  # a smaller term gets no button
BAR = 12
SHOWN_CONCEPTS = 7
SHOWN_LESSONS = 12


class Term(NamedTuple):
    """One term of one option in a list."""

    rank: int
    name: str


def draw_options(specimen: Specimen, choices: Sequence[Choice], chosen: Term | None, taken: bool) -> Term | None:
    """Each option as a bar: what counts against it to the left, and for it to the right. Returns a clicked term."""
    sides = [[sum(max(side * term, 0) for term in choice.terms.values()) for choice in choices] for side in (-1, 1)]
    against, favour = (max([0.02, *side]) for side in sides)
    draw, width, clicked = imgui.get_window_draw_list(), imgui.get_content_region_avail().x, None
    scale = width / (against + favour)
    for rank, choice in enumerate(choices):
        imgui.push_id(rank)
        x, y = imgui.get_cursor_screen_pos()
        if rank == 0 and taken:
            draw.add_rect_filled((x - 6, y - 3), (x + width + 6, y + TEXT + 4), ink(SPROUT, 0.7), 7)
        with type_of(TEXT, BOLD):
            imgui.text(shortened(choice.words[0].upper() + choice.words[1:], width - 130))
            if rank == 0 and taken:
                imgui.same_line()
                imgui.text_colored(LEAF, "chosen")
            to_the_right(50)
            imgui.text(f"{choice.score:+.3f}")
        terms = sorted(choice.terms.items(), key=lambda term: -abs(term[1]))
        _bar(terms, x + against * scale, scale, width)
        with type_of(SMALL + 1):
            for place, (name, term) in enumerate(term for term in terms if abs(term[1]) >= SLIGHT):
                words = f"{term_words(specimen, choice, name)} {term:+.3f}###{name}"
                if place:
                    wrap_before(words)
                if chip(words, colour_of(name), chosen == (rank, name)):
                    clicked = Term(rank, name)
        imgui.dummy((0, 5))
        imgui.pop_id()
    return clicked


def _bar(terms: list[tuple[str, float]], zero: float, scale: float, width: float) -> None:
    (x, y), draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
    draw.add_rect_filled((x, y), (x + width, y + BAR), ink(SAND, 0.45), 4)
    left = right = zero
    for name, term in terms:
        length = term * scale
        start, left, right = (right, left, right + length) if term > 0 else (left + length, left + length, right)
        if abs(length) >= 1:
            draw.add_rect_filled((start, y), (start + max(abs(length) - 1, 1), y + BAR), ink(colour_of(name)), 3)
    draw.add_line((zero - 0.5, y - 3), (zero - 0.5, y + BAR + 2), ink(INK), 1.5)
    imgui.dummy((width, BAR))


def draw_trace(view: View, specimen: Specimen, choice: Choice, term: str) -> None:
    found = trace(specimen, choice, term)
    note(f"To {choice.words}")
    heading(f"{term_words(specimen, choice, term).capitalize()} {choice.terms.get(term, 0):+.3f}", HEADING)
    imgui.text_wrapped(found.text)
    if found.shares:
        section("The concepts behind it, and where it learnt them")
    told: set[Memory] = set()  # one experience trains several concepts, and is told once
    for neuron, amount in found.shares[:SHOWN_CONCEPTS]:
        if imgui.text_link(f"{literal(concept_name(specimen, neuron))}##{neuron}"):
            view.go("Brain", Neuron("concept", neuron))
        to_the_right(52)
        imgui.text(f"{amount:.4f}" if term == "curiosity" else f"{amount:+.3f}")
        shaping = [memory for memory in memories(specimen, neuron) if memory not in told]
        told.update(shaping)
        shaping = shaping if any(memory.source for memory in shaping) else []
        draw_memories(view, specimen, shaping, f"{neuron}")
        imgui.dummy((0, 2))
    if rest := found.shares[SHOWN_CONCEPTS:]:
        note(f"and {count_of(len(rest), 'weaker concept')}, {sum(share.amount for share in rest):+.3f} in all")
    if found.path:
        section("The leaf of its opinion tree")
        if imgui.text_link(literal(" › ".join(fork.label for fork in found.path))):  # noqa: RUF001
            view.go("Opinions", (VERBS[choice.verb], found.path[-1].node))
        draw_memories(view, specimen, lessons_of(specimen, found.path[-1], SHOWN_LESSONS))
        if (older := len(found.path[-1].lessons) - SHOWN_LESSONS) > 0:
            note(f"and {count_of(older, 'older lesson')}")
    if found.genes:
        section("Genes that set how much it counts")
        for gene in found.genes:
            gene_link(view, gene.id)
            imgui.same_line()
            note(gene_words(gene))
