import pytest

import alife
from alife.lab.watching import checkpoints, chronicle
from alife.lab.watching.archive import chronicle_of
from alife.lab.watching.taxonomy import PROBATION
from alife.world.commands.powers import Cull


@pytest.fixture
def world():
    return alife.World.create("two-foods", **{"colony.1.count": 30})


def settle(world, story, genome, count):
    for _ in range(count):
        world.hatch(genome)
    return [found for _ in range(PROBATION) for found in story.read(world._sim)]


def test_a_species_is_named_once_it_has_lasted_and_leaves_fossils_when_it_is_gone(world):
    story = chronicle_of(world._sim)
    before = story.copy()
    found = settle(world, story, alife.Genome.load("omnivore").replace({"gut": 0.95}), 10)
    first, second = story.taxa
    assert [one.what for one in found] == ["species"] and "meat-eating" in found[0].text
    assert (second.parent, first.count, second.count, second.diet) == (first.name, 30, 10, "meat")
    world._sim.do(Cull(kind="creature", trait="gut", mark=0.8, above=True))
    world.step(11)
    assert [one.what for one in story.read(world._sim)] == ["extinction"]
    assert second.ended is not None and alife.Genome(second.fossils[0])["gut"] == pytest.approx(0.95)
    assert (len(before.taxa), len(before.readings), len(before.milestones)) == (1, 1, 0)


def test_a_change_in_an_organ_and_a_new_gene_are_each_told_once(world):
    story, gene = chronicle_of(world._sim), {"type": "reflex", "id": "new-yum", "on": "eat", "does": "hoot"}
    found = settle(world, story, alife.Genome.load("omnivore").replace({"ornament": 0.5}).adding(gene), 200)
    assert sorted(one.title for one in found) == ["A new gene has spread", "They have grown showy"]


def test_watching_changes_nothing_and_what_it_keeps_has_a_limit(world, monkeypatch):
    monkeypatch.setattr(chronicle, "MOST_READINGS", 8)
    twin, story, kept = world.copy(), chronicle_of(world._sim), checkpoints.Checkpoints()
    for _ in range(45):
        kept.take(world._sim, story)
        world.step(10)
        story.read(world._sim)
    twin.step(450)
    ticks = [one.tick for one in story.readings]
    assert twin.digest() == world.digest() and len(ticks) <= 8 and (ticks[0], ticks[-1]) == (0, 450)
    assert len(kept.kept) == checkpoints.MOST and (kept.kept[0].tick, kept.kept[-1].tick) == (0, 440)
