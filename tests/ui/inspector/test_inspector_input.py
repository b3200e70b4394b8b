"""The inspector beside the world window, under a real mouse and keyboard. The tests share one game."""

import csv

import pytest
from player import Player

pytestmark = pytest.mark.slow

SET_UP = """
from pyglet import gl
from pyglet.libs.x11 import xlib
from spy import Spy
from alife.probes.debugging import faults
from alife.world.commands.credit import Deed
from alife.world.commands.husbandry import Inject
from alife.world.persistence.snapshot import digest
from alife.world.commands.teaching import Touch

inspector, view, spy = game.inspector, game.inspector.view, Spy(game.inspector)

# Without a GPU, filling pixels takes most of a frame, and these tests read none.
game.quality.draw = lambda scene, camera: None
for gui in (inspector.gui, game.gui):
    gui.activate()
    gl.glEnable(gl.GL_RASTERIZER_DISCARD)
    gui.window.flip = lambda: None
game.pointer.update = lambda: None  # or the hand, last seen over the world, would be part of the digest

def plant(fault, ticks):
    global patient
    case = fault()
    game.enter(case.sim)
    patient, session.selected = case.patient, case.patient.id
    for _ in range(ticks):
        session.step_once()
        session.advance(0)

def input_is_taken():
    xlib.XSync(inspector.window._x_display, False)
    inspector.window.dispatch_events()
    for _ in range(2):
        inspector.redraw()
    return not len(inspector.gui.context.input_events_queue)
"""


class Detective:
    """Someone at the inspector. Widgets are found by their labels."""

    def __init__(self, player):
        self.player, self.ask, self.wait, self.xdotool = player, player.ask, player.wait, player.desktop.xdotool
        self.wait("game.inspector is not None")
        self.ask(SET_UP)
        self.focus()

    def focus(self):
        self.window = self.player.desktop.window("alife inspector", 30)

    def point_at(self, x, y):
        scale = self.ask("inspector.gui.pixels_per_point")
        self.xdotool("mousemove", "--window", self.window, round(x * scale), round(y * scale))
        self.wait(f"input_is_taken() and math.dist(inspector.gui.io.mouse_pos, ({x}, {y})) < 3")

    def click_at(self, x, y):
        self.point_at(x, y)
        self.xdotool("click", 1)
        self.wait("input_is_taken()")

    def click(self, *labels, across=0.5):
        for label in labels:
            self.click_at(*self.wait(f"input_is_taken() and spy.find({label!r}, {across})"))

    def type(self, text, *keys):
        self.wait("input_is_taken() and inspector.gui.io.want_text_input")
        self.xdotool("type", "--delay", 1, "--", text)
        for key in keys:
            self.xdotool("key", key)
        self.wait("input_is_taken()")

    def reads(self, words):
        return self.wait(f"spy.reads({words!r})")

    def take(self, fault, ticks=20):
        self.ask(f"plant(faults.{fault}, {ticks})")


@pytest.fixture(scope="module")
def game(desktop, tmp_path_factory):
    with Player(desktop, tmp_path_factory.mktemp("home"), "play", "meadow", "--inspect") as player:
        yield Detective(player)


def test_why_leads_from_a_term_to_the_slap_and_on_to_its_leaf_in_opinions(game):
    game.take("forbidden_food", 300)
    game.click("Why", "eat", "opinion")
    assert game.reads("because it has been taught not to")
    assert game.reads("slapped for eating")
    game.click("berries")
    assert game.reads("Pip thinks: don't eat berries.")
    game.click("no view")
    assert game.reads("0 lessons under")


def test_brain_finds_names_pins_and_clamps_a_neuron(game):
    game.take("forbidden_food")
    game.click("Brain")
    neuron = "next(box for box in inspector.panels[1].boxes if box.lobe.gene.role == 'drive').centre(1)"
    game.point_at(*game.ask(neuron))
    assert game.wait("'thirst' in spy.texts")
    game.click("search")
    game.type("drink water")
    game.click("drink + water", "Pin", "Silent")
    assert game.reads("born expecting thirst")
    assert game.reads("Pip: drink + water")
    assert game.reads("1 clamp")
    assert game.ask("sim.rows(patient)[2].concepts.clamp.sum()") == -1


def test_body_exports_its_plot(game, tmp_path):
    game.take("broken_digestion", 100)
    game.click("Body", "CSV##drives")
    game.type(str(tmp_path / "wisp"), "Return")
    assert game.reads("Saved")
    rows = list(csv.DictReader((tmp_path / "wisp.csv").open()))
    assert [float(row["seconds"]) for row in rows] == list(range(1, 11))
    assert float(rows[-1]["hunger"]) == pytest.approx(game.ask("sim.rows(patient)[1].loci[0]"), abs=1e-5)


def test_genes_refuses_a_value_out_of_range_and_lays_the_edited_copy(game):
    game.take("broken_digestion")
    game.click("Genes", "Mutated or different", "digest", "seconds")
    game.type("-3", "Return")
    assert game.reads("seconds should be a number from")
    game.click("seconds")
    game.type("7", "Return")
    game.click("Lay it as an egg")
    game.wait("len(sim.census.eggs) == 1")
    seconds = "[next(g.seconds for g in life.egg.genome.genes if g.id == 'digest') for life in lives]"
    laid, own = game.ask(f"lives = *sim.census.eggs.values(), patient\n{seconds}")
    assert laid == 7 < own


def test_family_is_walked_by_clicking_and_colony_plots_another_trait(game):
    game.take("broken_digestion")
    game.click("Family", "self-1")
    assert game.wait("session.life.name") == "Mabel"
    game.click("child", "Colony", "sight")
    assert game.ask("session.life.name") == "Wisp"
    assert game.reads("Sight among living creatures")


def test_what_if_imagines_without_changing_anything(game):
    game.take("forbidden_food")
    before = game.ask("digest(sim)")
    game.click("What if", "kind", "stone")
    game.click("hunger", across=0.98)
    assert game.reads("Eat a small stone")
    assert game.ask("digest(sim)") == before


def test_debug_lesions_a_lobe_and_stops_when_it_then_eats(game):
    game.take("forbidden_food", 300)
    game.ask("session.speed = math.inf")
    game.click("Debug", "conscience", "Add##verb", "Run")
    assert game.reads("Pip chooses to eat.")
    assert game.ask("session.paused and patient.lesions") == ["conscience"]


def test_stepping_and_scrubbing(game):
    game.take("forbidden_food", 700)
    tick, choices = game.ask("sim.tick, sim.rows(patient)[2].choices")
    game.click("Decision")
    game.wait(f"session.paused and sim.tick > {tick}")
    assert game.ask("sim.rows(patient)[2].choices") == choices + 1
    tick = game.ask("sim.tick")
    game.click("Tick")
    game.click("timeline", across=0.02)
    game.wait(f"view.sim.tick == view.moment < {tick - 600}")
    assert game.ask("sim.tick") == tick + 1
    game.click("Now")
    assert game.wait("view.sim is sim")


def test_the_selected_creature_dies(game):
    game.take("forbidden_food")
    game.ask("session.speed = math.inf; sim.rows(patient)[1].harm[3] = 0.97")
    game.click("Debug", "Add##death", "Inject", "Run", "Why")
    assert game.reads("Pip died of poison")
    assert game.reads("Its best options at")


def test_closing_the_window_hides_it_and_the_key_brings_it_back(game):
    game.take("forbidden_food")
    game.ask("inspector.window.set_location(63, 47)")
    game.wait("inspector.window.get_location() == (63, 47)")
    game.xdotool("key", "alt+F4")
    game.wait("not inspector.visible")
    game.player.focus()
    if game.ask("app.gui.io.want_text_input"):  # it is asking for a hatchling's name
        game.player.press("Escape")
    game.player.press("i")
    game.focus()
    game.wait("inspector.window.get_location() == (63, 47)")
    game.click("Body")
    assert game.reads("Health")
    game.xdotool("key", "space")
    game.wait("not session.paused")
    game.xdotool("key", "i")
    game.wait("not inspector.visible")
