"""Draws the manual's pictures of the inspector, off screen, by clicking through the inspector.

uv run python tools/inspector_pictures.py                 # writes docs/images/
uv run python tools/inspector_pictures.py --saves DIR     # writes the three faults as saves instead
"""

import argparse
import sys
from pathlib import Path

import pyglet

pyglet.options.headless = True
ROOT = Path(__file__).parents[1]
sys.path.append(str(ROOT / "tests" / "support"))

from imgui_bundle import imgui  # noqa: E402
from spy import Spy  # noqa: E402

from alife.core.limits import MINUTE  # noqa: E402
from alife.files.binary.saves import write_save  # noqa: E402
from alife.files.world_setup import create_world  # noqa: E402
from alife.probes.debugging.faults import FAULTS  # noqa: E402
from alife.probes.packs import packs  # noqa: E402
from alife.ui.inspector import Inspector  # noqa: E402
from alife.ui.session import Session  # noqa: E402
from alife.world.commands.credit import Deed  # noqa: E402
from alife.world.commands.speech import Say  # noqa: E402
from alife.world.commands.teaching import Touch  # noqa: E402
from alife.world.simulation import Simulation  # noqa: E402

LESSONS = (
    ({"kind": "critter", "tribe": "theirs"}, 1),
    ({"kind": "critter", "tribe": "ours"}, -0.6),
    ({"kind": "mushroom", "colour": "red", "spots": "no"}, 1),
    ({"kind": "mushroom", "colour": "red", "spots": "yes"}, -0.6),
    ({"kind": "critter", "tribe": "theirs"}, 0.7),
    ({"kind": "berry", "colour": "blue"}, 0.5),
)


class Photographer:
    def __init__(self, sim: Simulation, folder: Path) -> None:
        self.session, self.folder = Session(sim), folder
        self.inspector = Inspector(self.session)
        self.spy, self.io = Spy(self.inspector), self.inspector.gui.io

    def follow(self, sim: Simulation, creature: int) -> None:
        self.session.open(sim)
        self.session.selected = creature

    def run(self, ticks: int) -> None:
        for _ in range(ticks):
            self.session.step_once()
            self.session.advance(0)

    def click(self, *labels: str, across: float = 0.5) -> None:
        for label in labels:
            self.inspector.screenshot()
            if not (point := self.spy.find(label, across)):
                sys.exit(f"nothing on the screen is labelled {label!r}")
            self.io.add_mouse_pos_event(*point)
            self.inspector.redraw()  # a tab must be pointed at before it is pressed
            for down in (True, False):
                self.io.add_mouse_button_event(0, down)
            self.inspector.screenshot()
            self.session.advance(0)

    def type(self, text: str) -> None:
        self.io.add_input_characters_utf8(text)

    def snap(self, name: str, pointing: bool = False) -> None:
        if not pointing:
            self.io.add_mouse_pos_event(-imgui.FLT_MAX, -imgui.FLT_MAX)
        picture = self.inspector.screenshot()
        self.session.messages.clear()
        picture.quantize(256, method=0, kmeans=2, dither=0).save(self.folder / f"{name}.png", optimize=True)


def tour(camera: Photographer) -> None:
    sim = camera.session.sim
    grown = [life for life in sim.census.living.values() if life.matured is not None and life.mother > 0]
    life = max(grown, key=lambda life: (sim.rows(life)[1].age < 0.65, min(life.children, 3), life.egg.generation))
    camera.follow(sim, life.id)
    for thing, strength in LESSONS:
        sim.do(Touch(creature=life.id, strength=strength, deed=Deed(verb="eat", thing=thing)))
        camera.run(MINUTE // 2)
    camera.click("Brain", "search")
    camera.type("eat mushroom")
    camera.click("eat + mushroom", "Pin")
    camera.run(MINUTE)
    for _ in range(MINUTE):  # until it goes for a meal, if it does
        camera.run(5)
        camera.inspector.view.refresh()
        if "going to eat" in camera.inspector.view.specimen.sentence:
            break
    sim.do(Say(text="yum", creature=life.id))
    camera.run(5)
    for panel in ("Brain", "Why", "Opinions", "Body", "Family", "Colony", "What if"):
        camera.click(panel)
        camera.snap(f"inspector-{panel.lower().replace(' ', '-')}")
    camera.click("Why")
    camera.click("timeline", across=0.5)
    camera.snap("inspector-replay", pointing=True)
    camera.click("Now")


def wilds(camera: Photographer) -> None:
    sim = create_world("wilds", 1)
    sim.step(40 * MINUTE)
    creatures = sim.state.creatures
    known, order = creatures["acquaintances"], sim.state.order
    eventful = (known["id"] != 0).sum(axis=1) + 4 * (known["standing"] != 0).sum(axis=1)
    eventful += 20 * (creatures["wary_until"] > sim.tick + MINUTE)
    camera.follow(sim, int(creatures["id"][order[eventful[order].argmax()]]))
    camera.run(10)
    for panel in ("Senses", "Society"):
        camera.click(panel)
        camera.snap(f"inspector-{panel.lower()}")
    ambush(camera)


def ambush(camera: Photographer) -> None:
    sim = create_world("ambush", 1)
    sim.step(3 * MINUTE)
    while len(hunters := [one for goal in packs(sim)[0].goals for one in goal.members if one.post]) < 3:
        sim.step(20)
    camera.follow(sim, hunters[0].life.id)
    camera.run(6)
    camera.click("Packs")
    camera.snap("inspector-packs")


def faults(camera: Photographer) -> None:
    def take(name: str, minutes: int) -> None:
        sim, patient = FAULTS[name]()
        camera.follow(sim, patient.id)
        camera.run(minutes * MINUTE)

    take("forbidden-food", 2)
    camera.click("Why", "eat", "opinion")
    camera.snap("fault-lesson-why")
    camera.click("Debug", "conscience", "Add##verb", "Run")
    for _ in range(MINUTE):
        camera.session.advance(1)
    camera.snap("fault-lesson-debug")

    take("broken-digestion", 5)
    camera.click("Body")
    camera.snap("fault-digestion-body")
    camera.click("digest", "compare", "Mabel (", "Mutated or different", "Use Mabel's", "Lay it as an egg")
    camera.snap("fault-digestion-genes")

    take("false-belief", 2)
    camera.click("Why", "eat", "nausea")
    camera.snap("fault-belief-why")
    camera.click("Body")
    camera.snap("fault-belief-body")
    for culprit in (1, 0):
        camera.click("Brain", "search")
        camera.type("carrot eat")
        camera.inspector.screenshot()
        camera.click([name for name, _ in camera.spy.widgets if name.startswith("eat + carrot")][culprit], "Silent")
    camera.click("Pin")
    camera.run(5 * MINUTE)
    camera.snap("fault-belief-brain")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--saves", type=Path, metavar="DIR")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images", metavar="DIR")
    options = parser.parse_args()
    (options.saves or options.out).mkdir(parents=True, exist_ok=True)
    if options.saves:
        for name, plant in FAULTS.items():
            write_save(options.saves / f"{name}.save", plant().sim)
        return
    sim = create_world("meadow", 1)
    sim.step(90 * MINUTE)
    camera = Photographer(sim, options.out)
    tour(camera)
    wilds(camera)
    faults(camera)
    camera.inspector.close()


if __name__ == "__main__":
    main()
