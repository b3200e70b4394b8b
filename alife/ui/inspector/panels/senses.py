"""Senses: the air and its shelter, what it smells, hears and carries, and the places that it remembers."""

import math

from imgui_bundle import imgui

from alife.body.state import CHILL, WARMTH
from alife.core.names import CALLS, a
from alife.probes.specimen import Specimen
from alife.probes.surroundings import Place, way_to
from alife.probes.wording import ago, degrees
from alife.ui.inspector.diagrams.land_map import LandMap
from alife.ui.inspector.links import moment_link
from alife.ui.inspector.palette import colour_of
from alife.ui.inspector.panel import MindPanel
from alife.ui.inspector.widgets import bullet, card, heading, meter, note, section, shortened, type_of
from alife.ui.platform.theme import INK, LEAF, SMALL, WHITE, Colour
from alife.ui.scene.outdoors import scent_colours

SIDE, LABEL = 330, 104
MAP_SHARE = 0.7  # of the height
STRONGEST = 8  # doublings of the faintest scent that fill a meter
MOST_SOUNDS = 5


class Senses(MindPanel):
    title = "Senses"

    def draw_specimen(self, specimen: Specimen) -> None:
        scents = scent_colours(specimen.spec)
        around = specimen.surroundings
        places = [(place, colour_of(place.about)) for place in around.places]
        trails = [(smell.trail, scents[smell.source]) for smell in around.smells if smell.trail]
        imgui.begin_child("whereabouts", (-SIDE - 7, 0))
        with card("map", 0, imgui.get_content_region_avail().y * MAP_SHARE):
            self._map(specimen, places + trails)
        with card("places"):
            _places(specimen, places)
        imgui.end_child()
        imgui.same_line()
        with card("senses"):
            _air(specimen)
            _smells(specimen, scents)
            self._sounds(specimen)
            section("Carries")
            note(*((around.load.capitalize() + ".", INK) if around.load else ("Nothing.",)))

    def _map(self, specimen: Specimen, places: list[tuple[Place, Colour]]) -> None:
        here = float(specimen.creature.x), float(specimen.creature.y)
        land = LandMap(self.view, [here, *((place.x, place.y) for place, _ in places)])
        with land.drawn():
            land.ring(here, float(specimen.body.sight), WHITE)
            for place, colour in places:
                land.line(here, (place.x, place.y), colour)
            land.pin(here, LEAF, shortened(specimen.name, 120))
            for place, colour in places:
                land.pin((place.x, place.y), colour, shortened(place.what, 170))
        with type_of(SMALL):
            note("The ring is its sight by day. Dots are creatures, and diamonds other kinds.")

    def _sounds(self, specimen: Specimen) -> None:
        section("Has heard")
        lexicon = specimen.brain.lexicon
        words = lexicon.words[: lexicon.count][["heard", "sound"]].tolist()
        sounds = [(tick, f"“{specimen.vocabulary.value(sound)}”") for tick, sound in words]
        alarms = (entry for entry in self.view.diary(specimen) if entry.what == "heard an alarm")
        sounds += [(entry.tick, f"an alarm from {self.view.name_of(entry.other or 0)}") for entry in alarms]
        for number, (tick, sound) in enumerate(sorted(sounds, reverse=True)[:MOST_SOUNDS]):
            moment_link(self.view, tick, f"{ago(tick, specimen.tick)}##{number}")
            imgui.same_line(LABEL)
            note(sound, INK)
        if len(sounds) > MOST_SOUNDS:
            note(f"and {len(sounds) - MOST_SOUNDS} more before those")
        if not sounds:
            note("No words, and no alarm lately.")
        if called := int(specimen.creature.called_at):
            note(f"It last gave {a(CALLS[specimen.creature.call])} itself {ago(called, specimen.tick)}.")
        if heard := int(specimen.creature.heard_at):
            note(f"It last heard {a(CALLS[specimen.creature.heard])} {ago(heard, specimen.tick)}.")


def _places(specimen: Specimen, places: list[tuple[Place, Colour]]) -> None:
    heading("Places that it remembers")
    if not places:
        note("None yet. It remembers where each need was last eased, and where it last had a fright.")
    for place, colour in places:
        bullet(colour)
        imgui.text(f"{place.what.capitalize()}, {way_to(place, specimen.creature.x, specimen.creature.y)}:")
        imgui.same_line()
        note(place.why)


def _air(specimen: Specimen) -> None:
    around, creature = specimen.surroundings, specimen.creature
    heading(f"It feels {degrees(float(creature.temperature))}")
    hidden = ", and hidden from other kinds" if creature.hidden else ""
    where = f"sheltered by the {around.haven}{hidden}" if around.haven else "in the open"
    note(f"{around.weather.capitalize()}, {degrees(around.air)}. It is {where}.")
    for name, level, drive in (
        ("Chill", specimen.body.level[CHILL], "cold"),
        ("Warmth", specimen.body.level[WARMTH], "heat"),
    ):
        imgui.text(f"{name} {level:.2f}")
        imgui.same_line(LABEL + 10)
        meter(float(level), imgui.get_content_region_avail().x, colour_of(drive))


def _smells(specimen: Specimen, colours: dict[str, Colour]) -> None:
    section("Smells")
    if not colours:
        note("Nothing in this world has a scent.")
    for source, strength, trail, own in specimen.surroundings.smells:
        imgui.text(shortened(source, LABEL - 16))
        imgui.same_line(LABEL)
        meter(math.log2(1 + strength) / STRONGEST, 64, colours[source])
        imgui.same_line()
        if trail:
            note(f"leads {way_to(trail, specimen.creature.x, specimen.creature.y).split()[-1]}", INK)
        else:
            note("its own kind's" if own else "not in mind" if strength > 1 else "too faint")
