"""Twins, commands, lesions, tables and pictures."""

import numpy as np
import pytest
from paths import FIXTURES, YARD

import alife

PEN = FIXTURES / "pen.toml"


@pytest.fixture
def world():
    world = alife.World.create(PEN, seed=1)
    world.step(1500)
    return world


def test_a_copy_has_the_same_future_and_shares_nothing(world):
    twin, other = world.copy(), world.copy()
    other.creatures[0].inject("toxin", 0.5)
    for one in (world, twin, other):
        one.do([{"shift": "berry", "attribute": "colour", "by": "random"}, {"place": "berry", "count": 3}])
        one.step(2000)
    assert world.digest() == twin.digest() != other.digest()


def test_looking_changes_nothing(world):
    twin, pip = world.copy(), world.creatures[0]
    with world.record():
        for _ in range(3):
            for name in ("creatures", "things", "traits"):
                world.table(name)
            world.render((64, 64)), world.render((64, 64), at=pip), pip._repr_html_()
            world.step(50)
    twin.step(150)
    assert world.digest() == twin.digest()


def test_the_same_command_twice_falls_differently_and_survives_a_save(tmp_path):
    world = alife.World.create("meadow")
    for _ in range(2):
        world.do({"place": "drum"})
    assert len({drum.position for drum in world.things("drum")}) == len(world.things("drum"))
    world.do({"shift": "mushroom", "attribute": "spots"})
    world.save(tmp_path / "a.save")
    loaded = alife.World.load(tmp_path / "a.save")
    for one in (world, loaded):
        one.do({"place": "drum"})
        one.step(600)
    assert loaded.digest() == world.digest()


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ({"shfit": "berry"}, "did you mean 'shift'"),
        ({"remove": "bery"}, "did you mean 'berry'"),
        ({"cold_snap": 100}, "less than or equal to 60"),
        ({"raid": 2}, "colony"),
        ({"keeper": True}, "no .keeper."),
    ],
)
def test_a_list_with_a_bad_command_does_nothing(world, second, words):
    before = world.digest()
    with pytest.raises(alife.AlifeError, match=words):
        world.do([{"remove": "berry"}, second])
    assert world.digest() == before


def test_a_knocked_out_gene_stops_working_through_growing_up_and_saving_until_it_is_restored(tmp_path):
    world = alife.World.create(YARD, lifespan=5)
    pip, twin = world.hatch(), world.hatch()
    pip.knock_out("feel-bored")
    world.step(900)
    world.save(tmp_path / "a.save")
    assert alife.World.load(tmp_path / "a.save").creature(pip.id).knocked_out == ["feel-bored"]
    for creature in (pip, twin):
        creature.inject("boredom", 0.5)
    assert pip.stage != "baby"
    assert pip.drives["boredom"] == 0 < twin.drives["boredom"]
    pip.restore("feel-bored")
    pip.inject("boredom", 0)
    assert pip.drives["boredom"] > 0.4
    assert pip.genome == twin.genome


def test_any_gene_can_be_knocked_out():
    world = alife.World.create(YARD)
    pip = world.hatch()
    for gene in pip.genome.genes:
        pip.knock_out(gene)
        world.step(1)
    assert pip.knocked_out == list(pip.genome.genes)
    assert np.isfinite([*pip.chemicals.values(), *pip.position]).all()
    assert world.copy().digest() == world.digest()


def test_tables_and_families_agree_with_the_creatures(world):
    table, traits = world.table("creatures").set_index("id"), world.table("traits").set_index("id")
    assert list(table.index) == [creature.id for creature in world.creatures]
    for creature in world.creatures:
        row = table.loc[creature.id]
        assert (row["name"], row["hunger"], row["age"]) == (creature.name, creature.drives["hunger"], creature.age)
        assert row.dropna().get("verb") == creature.verb
        assert traits.loc[creature.id, "legs.speed"] == creature.traits["legs.speed"]
    child = world.creatures[-1]
    assert child in child.mother.children and child in child.father.children
    assert (child.mother.sex, table.loc[child.id, "father"]) == ("female", child.father.id)
    things = world.table("things", ["id", "colour"]).dropna()
    assert dict(things.values) == {thing.id: thing.attributes["colour"] for thing in world.things("berry")}
    with pytest.raises(alife.AlifeError, match="did you mean 'hunger'"):
        world.table("creatures", ["hungr"])


def test_an_empty_world_has_tables_with_no_rows():
    world = alife.World.create(YARD)
    assert [len(world.table(name)) for name in ("creatures", "traits", "things")] == [0, 0, 1]


def test_a_picture_is_of_the_place_that_was_asked_for():
    world = alife.World.create(YARD)
    before = np.array(world.render((200, 200), at=(8, 8), span=5), int)
    world.hatch(at=(30, 8))
    assert not (np.array(world.render((200, 200), at=(8, 8), span=5)) != before).any()
    world.hatch(at=(8, 8))
    changed = (np.array(world.render((200, 200), at=(8, 8), span=5)) != before).any(axis=2)
    assert changed[50:150, 75:125].sum() > 300
    assert world.render().width == 1600


def test_in_a_notebook_each_shows_itself_and_a_name_stays_text():
    world = alife.World.create(YARD)
    pip = world.hatch(name="<script>Pip")
    world.step(20)
    for shown in (world, pip, pip.genome, pip.explain()):
        assert "&lt;script&gt;Pip" in shown._repr_html_() and "<script>" not in shown._repr_html_()
    assert "<img" in world._repr_html_() and "<img" in pip._repr_html_()
