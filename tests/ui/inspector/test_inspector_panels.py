"""Every panel, drawn off screen, for every sort of subject."""

import gc
import random
import tracemalloc

import numpy as np
import pytest
from pyglet import gl
from spy import Spy

from alife.core.names import POISON
from alife.files.world_setup import create_world
from alife.genetics.genes import Lobe, Tract
from alife.genetics.variation.mutation import mutate
from alife.probes.debugging import faults
from alife.probes.debugging.breakpoints import on_death
from alife.probes.debugging.replay import fork
from alife.probes.mind.lobes import Neuron
from alife.ui.inspector import Inspector
from alife.ui.session import Session
from alife.world.commands.debugging import Lesion
from alife.world.commands.husbandry import Introduce, Rename
from alife.world.commands.speech import Say
from alife.world.commands.teaching import Touch
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.simulation import Simulation

MINDFUL = ("Why", "Brain", "Opinions", "Body", "Senses", "Society", "What if")


class Desk:
    """An inspector on a session, with no pixels filled unless a test asks for them."""

    def __init__(self, patch):
        self.session = Session(faults.forbidden_food().sim)
        self.inspector = Inspector(self.session)
        self.view, self.spy = self.inspector.view, Spy(self.inspector, patch)
        gl.glEnable(gl.GL_RASTERIZER_DISCARD)

    def open(self, sim, selected=None):
        self.session.open(sim)
        self.session.selected = selected and selected.id
        self.inspector.redraw()
        return sim, selected

    def run(self, ticks):
        for _ in range(ticks):
            self.session.step_once()
            self.session.advance(0)

    def read(self, panel, subject=None):
        self.view.go(panel, subject)
        for _ in range(2):
            self.inspector.redraw()
        return "\n".join(self.spy.texts)

    def read_all(self):
        return {panel.title: self.read(panel.title) for panel in self.inspector.panels}


@pytest.fixture(scope="module")
def desk():
    with pytest.MonkeyPatch.context() as patch:
        desk = Desk(patch.setattr)
        yield desk
        desk.inspector.close()


def test_looking_changes_nothing(desk):
    watched = create_world("meadow", 5)
    watched.step(300)
    unwatched, life = fork(watched), next(iter(watched.census.living.values()))
    desk.open(watched, life)
    desk.view.breakpoints.add(on_death())
    desk.view.pin(desk.view.specimen, Neuron("concept", 0))
    for other in list(watched.census.living)[:4]:
        for sim in (watched, unwatched):
            sim.do(Touch(creature=other, strength=0.7))
            sim.do(Say(text="berry", creature=other))
        desk.session.selected = other
        desk.run(60)
        unwatched.step(60)
        desk.read_all()
        desk.read("Brain", Neuron("concept", 1))
        desk.view.scrub(watched.tick - 25)
        assert "This is a replay" in desk.read("What if")
    assert digest(watched) == digest(unwatched)


def test_with_nobody_selected_each_panel_says_so_and_the_colony_still_shows(desk):
    desk.open(faults.forbidden_food().sim)
    panels = desk.read_all()
    assert all("choose one at the top right" in panels[title] for title in (*MINDFUL, "Genes", "Family"))
    assert "1 alive" in panels["Colony"]


def test_an_egg_has_genes_but_no_mind_yet(desk):
    sim, wisp = desk.open(*faults.broken_digestion())
    desk.session.selected = sim.do(Introduce(egg=wisp.egg))
    panels = desk.read_all()
    assert all("is still an egg" in panels[title] for title in MINDFUL)
    assert "from Mabel" in panels["Genes"] and "hatches in" in panels["Genes"]


def test_the_newly_dead_show_their_last_moment_and_the_long_dead_their_genes(desk):
    sim, pip = desk.open(*faults.forbidden_food())
    desk.run(20)
    sim.rows(pip)[1].harm[POISON] = 2
    desk.view.replay.__init__(sim)  # that was no command, so the record starts after it
    desk.run(15)
    panels = desk.read_all()
    assert "Pip died of poison" in panels["Why"] and "It last thought at" in panels["Why"]
    assert "Harmed by poison" in panels["Body"] and "need a living creature" in panels["Debug"]

    desk.open(Simulation.restore(take_snapshot(sim)), pip)
    panels = desk.read_all()
    assert all("Its body and brain are gone" in panels[title] for title in MINDFUL)
    assert "Turns starch to glucose" in panels["Genes"]


def test_a_brain_is_drawn_as_each_lobe_is_cut_out_and_with_none_in_its_genes(desk):
    sim, pip = desk.open(*faults.forbidden_food())
    for count, lobe in enumerate([gene for gene in pip.egg.genome.genes if isinstance(gene, Lobe)], 1):
        sim.do(Lesion(creature=pip.id, gene=lobe.id))
        desk.run(6)
        assert all(f"{count} lesion" in desk.read(title) for title in MINDFUL)
    assert "no working opinion lobe" in desk.read("Opinions")

    for genes in ([gene for gene in pip.egg.genome.genes if not isinstance(gene, Lobe)], []):
        egg = pip.egg.model_copy(update={"genome": pip.egg.genome.with_genes(genes)})
        desk.session.selected = sim.do(Introduce(egg=egg, age=0))
        assert "has not made a choice yet" in desk.read_all()["Why"]
        desk.run(6)
        assert "no lobes at all" in desk.read_all()["Brain"]


def test_a_list_that_is_cut_short_says_so_and_an_idle_tract_is_named(desk):
    sim, pip = desk.open(*faults.forbidden_food())
    genome = pip.egg.genome.with_genes(
        [*pip.egg.genome.genes, Tract(id="astray", source="decision", target="seeing", gain=0)]
    )
    desk.session.selected = other = sim.do(Introduce(egg=pip.egg.model_copy(update={"genome": genome}), age=0.3))
    berry = int(np.flatnonzero(sim.state.things["portions"] > 0)[-1])
    for word in "abcdefg":
        sim.do(Say(text=word, creature=other, thing=berry))
    desk.run(6)
    assert "and 2 more before those" in desk.read("Senses")
    assert "do nothing, and are not drawn: astray." in desk.read("Brain")


def test_heavy_mutants_with_odd_names_are_drawn(desk):
    sim, pip = desk.open(*faults.forbidden_food())
    rng = np.random.default_rng(1)
    for name in ("%s %n ## 猫", "W" * 40, "Zoë"):
        genome = pip.egg.genome
        for _ in range(25):
            genome, mutations = mutate(genome, rng, 60)
        egg = pip.egg.model_copy(update={"genome": genome, "mutations": tuple(mutations)})
        desk.session.selected = sim.do(Introduce(egg=egg, age=0.3))
        sim.do(Rename(creature=desk.session.selected, name=name))
        desk.run(30)
        assert all(f"{name} is " in text or f"{name} died" in text for text in desk.read_all().values())


def test_random_clicking_and_a_window_of_any_size_break_nothing(desk):
    desk.open(*faults.broken_digestion())
    rng, io, clicked = random.Random(0), desk.inspector.gui.io, set()
    for _ in range(150):
        label, (left, top, right, bottom) = rng.choice([w for w in desk.spy.widgets if "CSV" not in w[0]])
        clicked.add(label)
        io.add_mouse_pos_event(rng.uniform(left, right), rng.uniform(top, bottom))
        for down in (True, False):
            desk.inspector.redraw()
            io.add_mouse_button_event(0, down)
        desk.session.advance(0.3)
        desk.inspector.redraw()
    assert len(clicked) > 40

    size = desk.inspector.window.get_size()
    for width, height in ((1, 1), (300, 900), size):
        desk.inspector.window.set_size(width, height)
        desk.open(*faults.forbidden_food())
        panels = desk.read_all()
    assert all("Pip is" in text for text in panels.values())


def test_memory_stops_growing_once_the_records_are_full(desk, monkeypatch):
    monkeypatch.setattr("alife.probes.history.SAMPLES", 20)
    monkeypatch.setattr("alife.probes.debugging.replay.SPACING", 50)
    sim, _ = desk.open(*faults.broken_digestion())
    desk.view.pin(desk.view.specimen, Neuron("concept", 0))
    tracemalloc.start()
    held = []
    for _ in range(2):
        desk.run(300)
        desk.view.scrub(sim.tick - 10)
        desk.read_all()
        gc.collect()
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[1] - held[0] < 100_000


def test_both_kinds_are_drawn_in_the_wilds_and_looking_changes_nothing(desk):
    sim = create_world("wilds", 1)
    sim.step(40)
    before, first = digest(sim), {life.egg.genome.kind: life for life in reversed(sim.census.living.values())}
    for kind, life in first.items():
        desk.open(sim, life)
        panels = desk.read_all()
        assert f"The pecking order of {kind}s" in panels["Society"]
        assert "Spring" in panels["Senses"] and "Immunity" in panels["Body"]
        assert "Guard the den" in panels["Packs"] and " prowlers" in panels["Colony"]
    assert digest(sim) == before


def test_a_screenshot_shows_the_panel(desk):
    desk.open(*faults.forbidden_food())
    desk.inspector.gui.activate()
    gl.glDisable(gl.GL_RASTERIZER_DISCARD)
    pictures = []
    for title in ("Why", "Brain"):
        desk.view.go(title)
        pictures.append(np.asarray(desk.inspector.screenshot()))
    gl.glEnable(gl.GL_RASTERIZER_DISCARD)
    assert 0.1 < (pictures[0] != pictures[1]).any(axis=2).mean() < 0.9
