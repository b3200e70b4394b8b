"""Things that do things, and creatures that work them out."""

import pytest

from alife import AlifeError, Genome, World
from alife.assays.tricks import deeds_in
from alife.world.actions.machines import MADE_EACH, MOST_MADE

YARD = "format = 2\n[land]\nwidth = 20\ndepth = 10\n[settings]\nday = 1000\n"
CRUMB = '[kinds.crumb]\nverbs = ["eat"]\nportions = 1\neffects = [{ verb = "eat", gives = { starch = 0.05 } }]\n'
PUMP = '[kinds.pump]\nverbs = ["push"]\neffects = [{ verb = "push", %s }]\n[[place]]\nkind = "pump"\nat = [10, 5]\n'


@pytest.fixture
def yard(tmp_path):
    def create(text, seed=0):
        (file := tmp_path / "yard.toml").write_text(YARD + text)
        return World.create(file, seed)

    return create


def grown(world, genome="forager"):
    pip = world.hatch(genome, "Pip", at=(8, 5))
    pip.inject("fat", -0.4)
    return pip


def do(world, pip, verb, thing):
    world.hand.offer(pip, thing, verb)
    assert verb in deeds_in(world, pip, 20, until=verb)


@pytest.mark.parametrize(
    ("effect", "named"),
    [
        ('makes = "crum"', "crum.*crumb"),
        ('becomes = { kind = "crumb", flavour = "hot" }', "flavour"),
        ('makes = { colour = "red" }', "which kind"),
        ('holding = "hammer", makes = "crumb"', "hammer"),
        ('holding = "crumb", makes = "crumb"', "add carry"),
        ('sets = { door = { state = "open" } }', "door"),
        ('sets = { crumb = { state = "open" } }', "state"),
        ('sets = { state = "open" }', "name the kind"),
        ('needs = { state = "open" }, makes = "crumb"', "name the kind"),
        ('makes = ["crumb", "crumb"]', "not a list"),
        ('needs = { crumb = {} }, makes = "crumb"', "attributes of the crumb"),
    ],
)
def test_a_machine_that_names_what_is_not_there_is_refused_by_name(yard, effect, named):
    with pytest.raises(AlifeError, match=rf"kinds\.pump\.effects\[1\].*{named}"):
        yard(CRUMB + PUMP % effect)


def test_an_older_world_may_borrow_the_meadow_and_have_stones_and_boxes_of_its_own(tmp_path):
    own = '[kinds.stone]\nverbs = ["hit"]\n[kinds.box]\nblocks = 1\n[[place]]\nkind = "box"\n'
    (file := tmp_path / "own.toml").write_text(YARD.replace("format = 2", 'kinds_from = "meadow"') + own)
    assert [thing.attributes for thing in World.create(file).things()] == [{"kind": "box"}]


def test_machines_that_make_machines_cannot_fill_the_world(yard):
    world = yard(PUMP % 'makes = "pump"')
    pip = grown(world)
    for number in range(3 * MOST_MADE):
        world.hand.show(pip, "push", world.things("pump")[-1 - number % 2 * bool(number)])
    assert len(world.things()) == 1 + MOST_MADE + MADE_EACH
    world.do({"inject": "toxin", "amount": 1})
    world.step(6000)
    assert len(world.things()) < MOST_MADE / 4


def test_timers_that_feed_each_other_take_turns(yard):
    timers = [f'{{ when = {{ state = "{a}" }}, after = 1, sets = {{ state = "{b}" }} }}' for a, b in ("ab", "ba")]
    world = yard(f'[kinds.dial]\nattributes = {{ state = ["a", "b"] }}\ntimers = [{", ".join(timers)}]\n')
    dial, seen = world.place("dial", (3, 3), state="a"), ""
    for _ in range(60):
        world.step()
        seen += dial.attributes["state"]
    assert 3 <= seen.count("ab") + seen.count("ba") <= 6


def test_a_machine_with_other_names_is_learnt_and_explained(yard):
    world = yard(CRUMB + PUMP % 'makes = "crumb"')
    pip = grown(world)
    world.hand.show(pip, "push", world.things("pump")[0])
    assert pip.beliefs == ["pushing a pump gives a crumb"] and not pip.opinions
    for _ in range(6000):
        world.step()
        if pip.plan and "hunger" in (why := pip.explain())["sentence"]:
            break
    assert why["sentence"].endswith("a pump, to get a crumb, to ease its hunger.")
    assert pip.plan[0][:2] == ("push a pump", "get a crumb") and why["options"][0]["terms"]["leads to"] > 0.05
    assert all(sum(option["terms"].values()) == pytest.approx(option["score"], abs=1e-5) for option in why["options"])


def test_a_nut_cracks_only_for_one_who_holds_a_stone(arena):
    pip = arena.enter()
    nut, stone = arena.place("nut", (9, 5)), arena.place("stone", (6, 5))
    do(arena, pip, "hit", nut)
    assert nut.present and not pip.beliefs
    do(arena, pip, "carry", stone), do(arena, pip, "hit", nut), arena.step()
    assert not nut.present and len(arena.things("kernel")) == 1
    assert pip.beliefs == ["hitting a nut gives a kernel if I am holding a stone"]


def test_a_box_hides_what_is_put_in_it_and_nothing_else(arena):
    pip, stone = arena.enter(), arena.place("stone", (8, 5))
    box = arena.place("box", (8, 5), state="shut")
    carrot = arena.place("carrot", (8.5, 5))
    assert arena.things("carrot") == [] and arena.things("stone") == [stone]
    assert "carrot" not in set(arena.table("things")["kind"])
    arena.hand.show(pip, "push", box)
    assert arena.things("carrot") == [carrot]


def test_a_gate_blocks_only_while_it_is_shut():
    def reaches_the_berries(state):
        world = World.create("open-sesame", 1)
        for _ in range(90):
            world.do({"set": "gate", "to": {"state": state}})
            world.hand.offer(world.creature(1), world.things("berry")[0])
            world.step(10)
            if world.creature(1).position[1] < 4:
                return True
        return False

    assert reaches_the_berries("open") and not reaches_the_berries("shut")


def test_foresight_is_a_gene_that_costs_energy_and_sets_the_length_of_a_plan(yard):
    def life(steps):
        world = yard(CRUMB + PUMP % 'makes = "crumb"')
        pip = world.hatch(Genome.load("forager").replace({"foresight.foresight": steps}))
        world.hand.show(pip, "push", world.things("pump")[0])
        return pip.traits["foresight"], bool(pip.beliefs), float(pip._body.upkeep)

    none, some = life(0), life(4)
    assert none[:2] == (0, False) and some[:2] == (4, True) and some[2] > none[2]


def test_what_it_has_worked_out_survives_a_save_and_a_journey(tmp_path):
    world = World.create("workshop", 3)
    world.step(6000)
    wisest = max(world.creatures, key=lambda creature: len(creature.beliefs))
    assert len(wisest.beliefs) >= 2
    world.save(tmp_path / "a.save"), wisest.save(tmp_path / "a.pet")
    assert World.create("meadow").adopt(tmp_path / "a.pet").beliefs == wisest.beliefs
    loaded = World.load(tmp_path / "a.save")
    world.step(3000), loaded.step(3000)
    assert world.digest() == loaded.digest()
