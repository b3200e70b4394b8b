"""Effects that happen only sometimes, and scripts that name any kind of creature."""

import pytest

import alife

WORLD = """
land = { width = 60, depth = 40 }
colony = [{ genome = "vole.toml", count = 80, ages = [0.3, 0.5] }, { genome = "stoat.toml", count = 0 }]
place = [{ kind = "berry", count = 240 }]

[kinds.berry]
verbs = ["eat"]
effects = [
  { verb = "eat", gives = { starch = 0.004 } },
  { verb = "eat", gives = { tannin = 0.01, water = 0.01 }, chance = CHANCE },
]

[scenario]
start = "one"
states.one.rules = [
  { when = { creatures = {}, at_least = 20 }, do = { raid = 2, kind = "stoat" } },
  { when = [{ creatures = { kind = "stoat" } }, { did = "cuddle", thing = "vole" }], go = "two" },
]
states.two.do = { inject = "toxin", amount = 1, who = "stoat" }
states.two.rules = [
  { every = 1, do = { inject = "toxin", amount = 1, who = "stoat" } },
  { when = { died = "any", kind = "stoat" }, do = { win = "Gone." } },
]
"""


@pytest.fixture
def world_with(tmp_path):
    (tmp_path / "vole.toml").write_text('base = "forager"\nkind = "vole"')
    (tmp_path / "stoat.toml").write_text('base = "forager"\nkind = "stoat"')

    def create(chance=1, old="", new=""):
        (tmp_path / "world.toml").write_text(WORLD.replace("CHANCE", str(chance)).replace(old, new))
        return alife.World.create(tmp_path / "world.toml")

    return create


@pytest.mark.parametrize("chance", [0, 0.3, 1])
def test_all_of_an_effect_happens_or_none_as_often_as_its_chance(world_with, chance):
    world = world_with(chance)
    with world.record("act") as log:
        world.step(4000)
    results = log.events.query("verb == 'eat'")["result"]
    assert len(results) > 150 and set(results) <= {"starch", "water, starch, tannin"}
    assert (results != "starch").mean() == pytest.approx(chance, abs=0.08 * (0 < chance < 1))


def test_a_scenario_counts_raids_with_and_doses_kinds_of_the_users_own(world_with, tmp_path):
    world = world_with()
    world.step(20)
    assert world.table()["kind"].value_counts().to_dict() == {"vole": 80, "stoat": 2}
    world.save(tmp_path / "a.save")
    world = alife.World.load(tmp_path / "a.save")
    world.step(1500)
    assert world._sim.story.outcome == "won" and len(world.table().query("kind == 'vole'")) >= 20


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('thing = "vole"', 'thing = "vol"', "did you mean 'vole'"),
        ('thing = "vole"', 'thing = { kind = "bery", colour = "red" }', "did you mean 'berry'"),
        ('who = "stoat"', 'who = "stot"', "did you mean 'stoat'"),
        ('raid = 2, kind = "stoat"', "raid = 2", "colony.. of prowlers"),
        ("chance = 1", "chance = 1.5", "chance"),
    ],
)
def test_a_slip_is_still_refused(world_with, old, new, words):
    with pytest.raises(alife.AlifeError, match=words):
        world_with(1, old, new)
