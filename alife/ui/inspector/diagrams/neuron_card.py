"""Everything about one neuron, with the controls that pin and clamp it."""

import numpy as np
from imgui_bundle import imgui

from alife.brain.state import IDLE, SOURCES
from alife.core.lobes import LOBE_KINDS
from alife.core.names import DRIVES
from alife.probes.mind.lobes import Neuron, activity_of, input_neuron, input_of, neuron_name
from alife.probes.mind.neurons import concept_name, dendrites, memories, related, strongest_belief
from alife.probes.specimen import Specimen
from alife.probes.wording import count_of, spaced
from alife.ui.inspector.links import draw_memories
from alife.ui.inspector.palette import colour_of
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import (
    chip,
    heading,
    label,
    literal,
    meter,
    note,
    section,
    shortened,
    slider,
    to_the_right,
    toggle,
    wrap_before,
)
from alife.ui.platform.theme import HEADING, HONEY, MUTED
from alife.ui.widgets.controls import visible_rows
from alife.world.commands.debugging import ClampConcept, ClampDrive

FAINT = 0.002
COLUMN = 100


def draw_neuron(view: View, specimen: Specimen, neuron: Neuron) -> Neuron | None:
    """Returns another neuron, if a link to one is clicked."""
    heading(neuron_name(specimen, neuron), HEADING)
    note(f"{neuron.role.capitalize()} neuron, activity {activity_of(specimen, neuron):.2f}")
    pinned = [pin for pin in view.pins if (pin.creature, pin.neuron) == (specimen.life.id, neuron)]
    to_the_right(58)
    if imgui.small_button("Unpin" if pinned else "Pin"):
        if pinned:
            view.pins.remove(pinned[0])
        else:
            view.pin(specimen, neuron)
    imgui.set_item_tooltip("Plot it from now on")
    if neuron.role == "concept":
        return _concept(view, specimen, neuron.number)
    note(LOBE_KINDS[neuron.role].__doc__ or "")
    if neuron.role == "drive":
        _clamp_drive(view, specimen, neuron.number)
    neurons = related(specimen, neuron.role, neuron.number if (number := input_of(neuron)) is None else number)
    if len(neurons):
        section(f"{count_of(len(neurons), 'concept')} joined to it")
    return draw_concept_list(specimen, neurons.tolist())


def draw_concept_list(specimen: Specimen, neurons: list[int]) -> Neuron | None:
    clicked, width = None, imgui.get_content_region_avail().x
    for number in (neurons[row] for row in visible_rows(len(neurons))):
        belief = strongest_belief(specimen, number)
        room = imgui.calc_text_size(belief).x
        if imgui.selectable(f"{literal(shortened(concept_name(specimen, number), width - room - 8))}##{number}", False)[
            0
        ]:
            clicked = Neuron("concept", number)
        imgui.same_line(width - room + 12)
        imgui.text_colored(MUTED, belief)
    return clicked


def _concept(view: View, specimen: Specimen, number: int) -> Neuron | None:
    concepts, clicked = specimen.concepts, None
    if concepts["source"][number] == IDLE:
        note("It has no dendrites yet. On a surprise, the least useful neurons move theirs to what is in mind.")
        return None
    section("Dendrites: it fires when all of these do")
    for place, name in enumerate(dendrites(specimen, number)):
        if place:
            wrap_before(name)
        if chip(literal(name), HONEY):
            clicked = input_neuron(specimen, specimen.vocabulary.number(name))

    section("What it expects: fast and slow weights")
    fast, slow = concepts["fast"][number], concepts["slow"][number]
    sizes = np.maximum(np.abs(fast), np.abs(slow))
    for drive in [drive for drive in np.argsort(-sizes).tolist() if sizes[drive] > FAINT]:
        imgui.text(spaced(DRIVES[drive]))
        imgui.same_line(COLUMN)
        meter(abs(fast[drive]) / max(sizes.max(), 0.3), 64, colour_of(DRIVES[drive]))
        imgui.same_line()
        imgui.text(f"{fast[drive]:+.3f}")
        imgui.same_line(COLUMN + 124)
        imgui.text_colored(MUTED, f"slow {slow[drive]:+.3f}")
    if sizes.max() <= FAINT:
        note("No change in any drive.")
    imgui.text("doubt")
    imgui.same_line(COLUMN)
    meter(concepts["doubt"][number] / max(concepts["prior"][number], 1e-9), 64, colour_of("doubt"))
    imgui.same_line()
    imgui.text(f"±{concepts['doubt'][number] ** 0.5:.3f}")
    imgui.same_line(COLUMN + 124)
    imgui.text_colored(MUTED, f"was ±{concepts['prior'][number] ** 0.5:.3f}")

    section(f"Where it came from: {SOURCES[concepts['source'][number]]}")
    draw_memories(view, specimen, memories(specimen, number))

    section("Clamp")
    imgui.begin_disabled(not view.can_act)
    for words, firing, clamp in (("Free", None, 0), ("Silent", False, -1), ("Firing", True, 1)):
        if toggle(words, concepts["clamp"][number] == clamp, 70):
            view.submit(ClampConcept(creature=specimen.life.id, neuron=number, firing=firing))
        imgui.same_line()
    imgui.new_line()
    imgui.end_disabled()
    return clicked


def _clamp_drive(view: View, specimen: Specimen, drive: int) -> None:
    brain = specimen.brain
    held = bool(brain.clamped[drive])
    level = float(brain.clamped_at[drive] if held else specimen.body.loci[drive])
    imgui.begin_disabled(not view.can_act)
    switched, held = imgui.checkbox("Clamp", held)
    imgui.same_line()
    label("at")
    moved, level = slider("level", level)
    imgui.end_disabled()
    if switched or moved:
        view.submit(ClampDrive(creature=specimen.life.id, drive=DRIVES[drive], level=level if held or moved else None))
