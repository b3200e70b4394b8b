"""Debug: breakpoints, injections, lesions, and the clamps that are in place."""

import numpy as np
from imgui_bundle import imgui

from alife.core.names import DRIVES, SENSES
from alife.core.verbs import VERBS
from alife.genetics.genes import Lobe
from alife.probes.debugging.breakpoints import Breakpoint, on_death, on_drive, on_lesson, on_verb
from alife.probes.mind.neurons import concept_name
from alife.probes.specimen import Specimen
from alife.probes.wording import clock, count_of, spaced
from alife.ui.inspector.links import moment_link
from alife.ui.inspector.palette import colour_of
from alife.ui.inspector.panel import Panel
from alife.ui.inspector.widgets import (
    card,
    heading,
    label,
    literal,
    meter,
    note,
    pick,
    section,
    slider,
    to_the_right,
    toggle,
)
from alife.ui.platform.theme import MUTED, Icon
from alife.world.commands.debugging import ClampConcept, ClampDrive, Lesion
from alife.world.commands.husbandry import Inject

SIDES = ("above", "below")


class Debug(Panel):
    title = "Debug"
    _anyone = False
    _verb, _drive, _side, _level = VERBS[0], DRIVES[0], SIDES[0], 0.8
    _chemical, _amount = "", 0.3

    def draw(self) -> None:
        view = self.view
        with card("breakpoints", imgui.get_content_region_avail().x * 0.42):
            self._new_breakpoint()
            self._armed()
            self._stops()
        imgui.same_line()
        if not (view.specimen and view.can_act):
            with card("nobody"):
                heading("Inject, clamp and lesion")
                note("These need a living creature, in the present." + ("" if view.moment is None else " Press Now."))
            return
        imgui.begin_child("meddling", (imgui.get_content_region_avail().x / 2, 0))
        with card("inject", 0, 190):
            self._inject(view.specimen)
        with card("clamps"):
            self._clamps(view.specimen)
        imgui.end_child()
        imgui.same_line()
        with card("lesions"):
            self._lesions(view.specimen)

    def _new_breakpoint(self) -> None:
        view = self.view
        heading("Stop the world when")
        life = view.live.census.living.get(view.session.selected or 0)
        if life:
            if toggle(literal(life.name) + "##scope", not self._anyone):
                self._anyone = False
            imgui.same_line()
        if toggle("anyone", self._anyone or not life):
            self._anyone = True

        def offer(name: str, breakpoint: Breakpoint) -> None:
            to_the_right(48)
            if imgui.button(f"Add##{name}"):
                view.breakpoints.add(breakpoint, life.id if life and not self._anyone else None)

        label("chooses to")
        self._verb = pick("verb", self._verb, VERBS, 120)
        offer("verb", on_verb(self._verb))
        label("feels")
        self._drive = pick("drive", self._drive, DRIVES, 112)
        imgui.same_line()
        self._side = pick("side", self._side, SIDES, 116)
        imgui.same_line()
        self._level = slider("threshold", self._level, width=-56)[1]
        offer("drive", on_drive(self._drive, self._level, self._side == SIDES[0]))
        label("has a lesson, from you or by watching")
        offer("lesson", on_lesson())
        label("dies")
        offer("death", on_death())

    def _armed(self) -> None:
        armed = self.view.breakpoints.armed
        lasting = [breakpoint for breakpoint in armed if not breakpoint.once]
        section(count_of(len(lasting), "breakpoint"))
        for place, breakpoint in enumerate(lasting):
            if imgui.small_button(f"{Icon.CLOSE}##{place}"):
                armed.remove(breakpoint)
            imgui.same_line()
            who = "Anyone" if breakpoint.creature is None else self.view.name_of(breakpoint.creature)
            imgui.text(f"{who} {breakpoint.event}")
            imgui.same_line()
            imgui.text_colored(MUTED, count_of(breakpoint.hits, "hit"))

    def _stops(self) -> None:
        if self.view.stops:
            section("Where it has stopped")
        for place, (tick, words) in enumerate(reversed(self.view.stops)):
            moment_link(self.view, tick, f"{clock(tick)}##{place}")
            imgui.same_line()
            imgui.text_wrapped(words)

    def _inject(self, specimen: Specimen) -> None:
        heading("Inject a chemical")
        names = specimen.chemicals[len(SENSES) :]
        self._chemical = pick("chemical", self._chemical if self._chemical in names else names[0], names, -1)
        self._amount = slider("amount", self._amount, -1, 1, "%+.2f")[1]
        level = float(specimen.body.level[specimen.chemicals.index(self._chemical)])
        imgui.text(f"In its blood: {level:.2f}")
        imgui.same_line(140)
        meter(level, imgui.get_content_region_avail().x, colour_of(self._chemical))
        if imgui.button("Inject"):
            done = f"Gave {specimen.name} {self._amount:+.2f} of {self._chemical}."
            self.view.submit(Inject(creature=specimen.life.id, chemical=self._chemical, amount=self._amount), done)

    def _clamps(self, specimen: Specimen) -> None:
        brain, creature = specimen.brain, specimen.life.id
        heading("Clamped neurons")
        note("To clamp a concept or drive neuron, click it in Brain.")
        for drive in np.flatnonzero(brain.clamped).tolist():
            if _release(f"{spaced(DRIVES[drive])}, at {brain.clamped_at[drive]:.2f}", f"drive{drive}"):
                self.view.submit(ClampDrive(creature=creature, drive=DRIVES[drive], level=None))
        for neuron in np.flatnonzero(specimen.concepts["clamp"]).tolist():
            how = "firing" if specimen.concepts["clamp"][neuron] > 0 else "silent"
            if _release(f"{concept_name(specimen, neuron)}, {how}", f"concept{neuron}"):
                self.view.submit(ClampConcept(creature=creature, neuron=neuron, firing=None))

    def _lesions(self, specimen: Specimen) -> None:
        heading("Cut out a lobe")
        note("It keeps what it has learnt, and works again when you put it back.")
        for lobe in specimen.genes.of(Lobe):
            switched, cut = imgui.checkbox(f"{literal(lobe.id)}##lobe", lobe.id in specimen.life.lesions)
            if switched:
                self.view.submit(Lesion(creature=specimen.life.id, gene=lobe.id, cut=cut))
            if lobe.id != lobe.role:
                imgui.same_line()
                imgui.text_colored(MUTED, lobe.role)


def _release(words: str, name: str) -> bool:
    pressed = imgui.small_button(f"Free##{name}")
    imgui.same_line()
    imgui.text_wrapped(words)
    return pressed
