"""Draws a brain's lobes from left to right, as signals flow, with the tracts between them."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from imgui_bundle import imgui

from alife.brain.state import SOURCES
from alife.core.limits import MAX_CONCEPT_LOBES
from alife.core.lobes import LOBE_KINDS
from alife.core.records import Ints
from alife.probes.mind.lobes import LobeMap, Neuron, TractMap, neuron_name
from alife.probes.specimen import Specimen
from alife.probes.wording import input_words
from alife.ui.inspector import palette
from alife.ui.inspector.palette import ink
from alife.ui.inspector.widgets import BOLD, shortened, type_of
from alife.ui.platform.theme import BARK, BERRY, HONEY, INK, LEAF, MUTED, PAPER, SAND, SMALL, STRAW, packed

WIDTHS = (0.22, 0.37, 0.235, 0.115)
GAP, PAD, TITLE, PILL, DOT = 38, 7, 24, 19, 11
UNDERPASS = 16  # the room below the lobes for tracts that skip a column
CAPTION = 30  # under the attribute lobe, for the looks of the thing that it chose
SHADES = 6
STRONG = 0.3  # the weight at which a concept is drawn at its fullest

Point = tuple[float, float]


class Box(NamedTuple):
    """Where a lobe is drawn, and its grid of neurons."""

    lobe: LobeMap
    x: float
    y: float
    width: float
    across: int
    cell: Point

    @property
    def height(self) -> float:
        caption = CAPTION if self.lobe.gene.role == "attribute" else 0
        return TITLE + max(math.ceil(len(self.lobe.layer.numbers) / self.across), 1) * self.cell[1] + PAD + caption

    def corner(self, place: int) -> Point:
        row, column = divmod(place, self.across)
        return self.x + PAD + column * self.cell[0], self.y + TITLE + row * self.cell[1]

    def centre(self, number: int) -> Point:
        x, y = self.corner(self.lobe.layer.numbers.index(number))
        return x + self.cell[0] / 2, y + self.cell[1] / 2

    def neuron_at(self, x: float, y: float) -> Neuron | None:
        column, row = (x - self.x - PAD) // self.cell[0], (y - self.y - TITLE) // self.cell[1]
        place, numbers = int(row * self.across + column), self.lobe.layer.numbers
        inside = 0 <= column < self.across and 0 <= place < len(numbers)
        return Neuron(self.lobe.gene.role, numbers[place]) if inside else None

    def holds(self, neuron: Neuron) -> bool:
        return neuron.role == self.lobe.gene.role and neuron.number in self.lobe.layer.numbers


def lay_out(lobes: Sequence[LobeMap], left: float, top: float, width: float, height: float) -> list[Box]:
    """Each column of lobes is spread down the height, or runs past it if it must."""
    boxes, x = [], left
    for place, share in enumerate(WIDTHS):
        kinds = [kind for kind in LOBE_KINDS.values() if kind.column == place]
        wide = (width - GAP * (len(WIDTHS) - 1)) * share / sum(WIDTHS)
        column = [_box(lobe, x, wide) for kind in kinds for lobe in lobes if lobe.kind is kind]
        used = sum(box.height for box in column)
        if any(kind.fluctuates for kind in kinds):  # its changing size must not shift a neighbour
            y, gap = top, 24.0
        elif len(column) == 1:
            y, gap = top + max(height - used, 0) / 3, 0
        else:
            y, gap = top, min(max((height - UNDERPASS - used) / max(len(column) - 1, 1), 8), 40)
        for box in column:
            boxes.append(box._replace(y=y))
            y += box.height + gap
        x += wide + GAP
    return boxes


def _box(lobe: LobeMap, x: float, width: float) -> Box:
    inner, kind = width - 2 * PAD, lobe.kind
    across = kind.across or max(int(inner // (DOT if kind.pooled else DOT + 4)), 1)
    return Box(lobe, x, 0, width, across, (inner / across, PILL if kind.across else inner / across))


def draw_tracts(boxes: Sequence[Box], tracts: Sequence[TractMap]) -> None:
    """Those that act: thicker with gain, and faint while a lesion stops them. One that skips a column goes under it."""
    by_id, draw = {box.lobe.gene.id: box for box in boxes}, imgui.get_window_draw_list()
    joined = [
        (by_id[gene.source], by_id[gene.target], gene.gain, state == "working")
        for gene, state in tracts
        if state != "idle"
    ]
    for source, target, gain, working in joined:
        colour, thickness = packed(BARK, 0.6 if working else 0.12), 1 + 2 * min(gain, 2)
        feeders = [other for other, into, *_ in joined if into is target]
        feeders.sort(key=lambda other: (-other.x, other.y))
        port = (next(n for n, other in enumerate(feeders) if other is source) + 1) / (len(feeders) + 1)
        start, end = (
            (source.x + source.width, source.y + source.height / 2),
            (target.x, target.y + target.height * port),
        )
        between = [box for box in boxes if source.x < box.x < target.x]
        if between:
            low = max(start[1], *(box.y + box.height + UNDERPASS / 2 for box in between))
            down, up = (start[0] + GAP, low), (end[0] - GAP, low)
            curve(start, down, colour, thickness)
            draw.add_line((down[0] - 0.5, low - 0.5), (up[0] - 0.5, low - 0.5), colour, thickness)
            start = up
        curve(start, end, colour, thickness)
        draw.add_circle_filled(end, 4, packed(BARK, 1 if working else 0.2))


def curve(start: Point, end: Point, colour: int, thickness: float) -> None:
    reach = max(abs(end[0] - start[0]) / 2, 12)
    bends = (start[0] + reach, start[1]), (end[0] - reach, end[1])
    imgui.get_window_draw_list().add_bezier_cubic(start, *bends, end, colour, thickness)


def draw_lobe(box: Box, specimen: Specimen, found: Sequence[int] | None) -> None:
    """`found` are the concepts that a search picks out."""
    draw, (gene, state, layer) = imgui.get_window_draw_list(), box.lobe
    corners = (box.x, box.y), (box.x + box.width, box.y + box.height)
    draw.add_rect_filled(*corners, ink(PAPER), 9)
    draw.add_rect(*corners, ink(BERRY if state == "cut out" else STRAW), 9, 1.5)
    with type_of(SMALL, BOLD):
        title = shortened(gene.id, box.width - 2 * PAD)
        draw.add_text((box.x + PAD + 1, box.y + 5), ink(INK), title)
        after = PAD + imgui.calc_text_size(title).x + 7
    with type_of(SMALL):
        aside = state if state != "working" else "" if gene.id == gene.role else gene.role
        colour = BERRY if state == "cut out" else MUTED
        draw.add_text((box.x + after, box.y + 5), ink(colour), shortened(aside, max(box.width - after - 2, 1)))
        if not layer.numbers:
            draw.add_text(box.corner(0), ink(MUTED), " nothing yet" if state == "working" else "")
        elif box.lobe.kind.pooled:
            _concepts(box, specimen, found)
        else:
            _neurons(box, specimen)
        if gene.role == "attribute" and specimen.chosen:
            sight = specimen.chosen.sight
            lit = [input_words(specimen.vocabulary.names[number]) for number in sight.attributes[: sight.count]]
            at, room = (box.x + PAD, corners[1][1] - CAPTION - 3), box.width - 2 * PAD
            draw.add_text(
                imgui.get_font(),
                SMALL,
                at,
                ink(MUTED),
                shortened("Chosen: " + ", ".join(lit), 1.7 * room),
                wrap_width=room,
            )
    if state != "working":
        draw.add_rect_filled(
            (box.x + 2, box.y + TITLE - 2), (corners[1][0] - 2, corners[1][1] - 2), packed(PAPER, 0.7), 8
        )


def _neurons(box: Box, specimen: Specimen) -> None:
    draw, kind, (wide, tall) = imgui.get_window_draw_list(), box.lobe.kind, box.cell
    signed, quiet, lettering = kind.good != 0, ink(SAND, 0.7), ink(INK)
    levels = box.lobe.layer.activity / kind.full * (kind.good or 1)
    for place, (number, level) in enumerate(zip(box.lobe.layer.numbers, levels.tolist(), strict=True)):
        x, y = box.corner(place)
        colour = quiet
        if abs(level) > 0.03:
            hue = (LEAF if level > 0 else BERRY) if signed else HONEY
            colour = ink(hue, round(min(abs(level), 1) * (0.6 if signed else 0.85) + 0.15, 1))
        draw.add_rect_filled((x, y), (x + wide - 2, y + tall - 2), colour, 6)
        if kind.across:
            name = neuron_name(specimen, Neuron(kind.role, number))
            draw.add_text((x + 5, y + 2), lettering, shortened(name, wide - 8))


def _concepts(box: Box, specimen: Specimen, found: Sequence[int] | None) -> None:
    """Hue is where a concept came from, and depth how much it expects. Those that are firing have a rim."""
    draw, concepts, (numbers, activity) = imgui.get_window_draw_list(), specimen.concepts, box.lobe.layer
    own, size = slice(numbers[0], numbers[-1] + 1), box.cell[0]
    shades = np.minimum(np.sqrt(np.abs(concepts["fast"][own]).max(axis=1) / STRONG) * SHADES, SHADES - 1).astype(int)
    if found is not None:
        shades = np.where(np.isin(numbers, found), SHADES - 1, SHADES)
    colours = _inks()[concepts["source"][own], shades].tolist()
    for (low, high), colour in zip(_cells(box.corner(0), size, box.across, len(numbers)), colours, strict=True):
        draw.add_rect_filled(low, high, colour)
    for marks, colour in ((activity, HONEY), (concepts["clamp"][own], BERRY)):
        for place in np.flatnonzero(marks).tolist():
            x, y = box.corner(place)
            draw.add_rect(
                (round(x) - 1, round(y) - 1), (round(x) + int(size) - 1, round(y) + int(size) - 1), ink(colour), 2, 2.5
            )


@cache
def _inks() -> Ints:
    """By source and shade. The shade past the last is for a concept that is not to stand out."""
    inks = np.full((len(SOURCES), SHADES + 1), ink(SAND, 0.7))
    for source, colour in palette.SOURCES.items():
        inks[source, :SHADES] = [ink(colour, (shade + 1.5) / (SHADES + 0.5)) for shade in range(SHADES)]
    return inks


@lru_cache(maxsize=MAX_CONCEPT_LOBES)
def _cells(origin: Point, size: float, across: int, count: int) -> list[tuple[imgui.ImVec2, imgui.ImVec2]]:
    corners = ((round(origin[0] + n % across * size), round(origin[1] + n // across * size)) for n in range(count))
    return [(imgui.ImVec2(x, y), imgui.ImVec2(x + int(size) - 2, y + int(size) - 2)) for x, y in corners]
