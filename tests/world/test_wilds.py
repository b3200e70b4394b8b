import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import alife
from alife import AlifeError
from alife.assays.arena import SECOND, Arena, count
from alife.assays.colonies.rank import linearity
from alife.assays.colonies.wilderness import wilds_spec
from alife.body.state import FAT, GERMS
from alife.core.limits import MINUTE
from alife.core.names import EXPOSURE, ILLNESS, SEASONS, SNOW
from alife.core.verbs import VERBS
from alife.files.binary.eggs import load_egg
from alife.world.commands.events import ColdSnap, Glut, Outbreak, Raid, SetWeather
from alife.world.commands.husbandry import Introduce, Move
from alife.world.commands.keeping.courtship import Pair
from alife.world.simulation import Simulation
from alife.world.social.packs import ADDS, FEWEST, assign
from alife.world.spec.habitat import Climate, Colony, Placement, Spread
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec
from alife.world.state.records import CELL, DANGER, GUARDING, HUNTING, NOBODY, SCOUTING, UNDERWENT, WARNED

WILDS = wilds_spec()


def bare(*place, width=40, kinds=WILDS.kinds, **parts):
    spec = WorldSpec(land=Land(width=width, depth=18), kinds=kinds, place=place, **parts)
    return Simulation.create(spec, 0, [[load_egg(colony.genome)] for colony in spec.colony])


def adult(sim, genome="forager", at=(20, 9), sex="male", age=0.3):
    egg = load_egg(genome) if isinstance(genome, str) else genome
    return sim.life(sim.do(Introduce(egg=egg, at=at, age=age, sex=sex)))


def diary(sim, life, what):
    events = sim.state.diaries[life.slot].events
    return events[(events["what"] == what) & (events["tick"] > 0)]


def test_the_year_turns_through_a_cold_and_snowy_winter():
    sim = bare(climate=Climate(year=8, swing=25, rain=1))
    seen = {}
    for _ in range(8):
        sim.step(MINUTE // 2)
        seen[SEASONS[sim.sky.season]] = float(sim.sky.warming), float(sim.sky.growth), sim.sky.weather, sim.sky.snow
        sim.step(MINUTE // 2)
    assert list(seen) == list(SEASONS)
    assert seen["winter"][0] < -15 < 15 < seen["summer"][0]
    assert seen["winter"][1] < 0.5 < 1.5 < seen["summer"][1]
    assert seen["winter"][2] == SNOW and seen["winter"][3] > 0.5 and seen["summer"][3] == 0


def test_frost_harms_a_creature_in_the_open_but_not_one_in_a_den():
    sim = bare(Placement(kind="den", at=(5, 9)), width=200)
    inside, outside = adult(sim), adult(sim)
    sim.do(ColdSnap(degrees=30))
    sim.do(SetWeather(weather="rain"))
    for _ in range(40):
        sim.do(Move(creature=inside.id, to=(5, 9)))
        sim.do(Move(creature=outside.id, to=(150, 9)))
        sim.step(SECOND)
    assert sim.rows(inside)[1].harm[EXPOSURE] == 0 < sim.rows(outside)[1].harm[EXPOSURE]


def test_plants_seed_true_to_their_parent_and_stop_at_their_limit():
    berry = WILDS.kinds["berry"].model_copy(update={"spreads": Spread(every=10, most=12), "regrow": 1})
    sim = bare(Placement(kind="berry", at=(20, 9), attributes={"colour": "blue"}), kinds={"berry": berry})
    sim.step(5 * MINUTE)
    assert [bush.attributes["colour"] for bush in alife.World(sim).things()] == ["blue"] * 12


@pytest.mark.parametrize(("founders", "breeds"), [(1, False), (2, True)])
def test_critters_breed_only_in_pairs(founders, breeds):
    critter = WILDS.kinds["critter"].model_copy(update={"spreads": Spread(every=20, most=9, spacing=0, mates=True)})
    sim = bare(Placement(kind="critter", at=(20, 9), count=founders), kinds={"critter": critter})
    sim.step(2 * MINUTE)
    assert (len(alife.World(sim).things()) > founders) == breeds


def test_the_dead_leave_a_carcass_that_feeds_the_soil_and_so_the_plants():
    sim = bare(Placement(kind="berry", at=(20, 9)), Placement(kind="berry", at=(2, 2)))
    world = alife.World(sim)
    sim.rows(adult(sim))[1].harm[ILLNESS] = 2
    sim.step()
    (carcass,), bushes = world.things("carcass"), [bush.id for bush in world.things("berry")]
    sim.state.things[carcass.id].withers = 1
    sim.step(10 * SECOND)
    assert not world.things("carcass") and sim.state.soil[9 // CELL, 20 // CELL] == sim.state.soil.sum() > 0
    sim.state.things["regrown_at"][bushes] = 10_000
    sim.step(MINUTE)
    fed, unfed = sim.state.things["regrown_at"][bushes]
    assert fed < unfed == 10_000
    sim.do(Glut())
    sim.step(MINUTE)
    assert sim.state.things["regrown_at"][bushes[1]] < 9_000


def test_an_illness_spreads_and_antibodies_clear_it_and_keep_it_away(arena):
    group = [arena.enter() for _ in range(3)]
    arena.sim.do(Outbreak())
    worst = np.zeros(3)
    for _ in range(60):
        for creature in group:
            arena.nurse(creature)
        arena.step(10 * SECOND)
        worst = np.maximum(worst, [creature.chemicals["germs"] for creature in group])
    assert (worst > 0.2).all() and max(creature.chemicals["germs"] for creature in group) < 0.05
    arena.sim.do(Outbreak(count=3))
    arena.step(MINUTE)
    assert max(creature.chemicals["germs"] for creature in group) < 0.02


def test_with_no_immune_gene_an_illness_kills_unless_a_herb_cures_it(subject):
    def fate(cured):
        arena = Arena(subject.edited(lambda gene: gene.id == "immunity"), 0, kinds=WILDS.kinds)
        pip = arena.enter()
        arena.sim.state.bodies["level"][0, GERMS] = 0.1
        if cured:
            assert arena.takes(pip, arena.hand.offer(pip, "herb"))
        arena.watch(pip, 7, nursed=True)
        return dict(arena.sim.census.deaths)

    assert (fate(cured=False), fate(cured=True)) == ({"illness": 1}, {})


def test_a_scent_spreads_and_a_hungry_prowler_follows_it_to_a_carcass_out_of_sight():
    def meals(scents):
        sim = bare(Placement(kind="carcass", at=(70, 9)), width=140, scents=scents)
        sim.state.things["withers"] = 0
        sim.step(MINUTE)
        hunter = adult(sim, "prowler", at=(48, 9))
        sim.rows(hunter)[0].heading, sim.rows(hunter)[1].level[FAT] = np.pi, 0.1
        sim.step(MINUTE)
        return WILDS.kinds["carcass"].portions - int(sim.state.things["portions"].sum())

    assert meals({"carcass": WILDS.scents["carcass"]}) > 0 == meals({})


def test_a_bitten_creature_calls_the_alarm_remembers_the_place_and_flees_from_then_on():
    sim = bare(width=80)
    victim, neighbour, hunter = adult(sim), adult(sim, at=(14, 9)), adult(sim, "prowler", at=(23, 9))
    sim.rows(hunter)[1].level[FAT] = 0.1
    while not sim.rows(victim)[0].called_at and sim.tick < 2 * MINUTE:
        sim.step()
    sim.step(SECOND // 2)
    creature, _, brain = sim.rows(victim)
    assert len(diary(sim, neighbour, WARNED)) + len(diary(sim, victim, WARNED)) > 0
    assert creature.wary_until > sim.tick and abs(creature.mark_x[DANGER] - creature.x) < 10
    assert VERBS[brain.intent.verb] == "flee"


def test_a_prowler_cannot_find_a_creature_in_a_den():
    sim = bare(Placement(kind="den", at=(20, 9)))
    prey, hunter = adult(sim), adult(sim, "prowler", at=(25, 9))
    sim.rows(hunter)[1].level[FAT] = 0.1
    for _ in range(120):
        sim.do(Move(creature=prey.id, to=(20, 9)))
        sim.step(5)
    assert sim.rows(prey)[1].harm.sum() == 0


def test_a_creature_carries_a_thing_about_and_puts_it_down(arena):
    pip = arena.enter()
    carrot, row = arena.place("ball", (2, 2)), arena.sim.state.creatures[0]
    assert arena.takes(pip, arena.hand.offer(pip, carrot, "carry"), "carry", seconds=15)
    arena.sim.do(Move(creature=pip.id, to=(14, 8)))
    arena.step(2)
    assert (row.load, carrot.position) == (carrot.id, (14, 8))
    assert arena.takes(pip, arena.hand.offer(pip, carrot, "drop"), "drop")
    assert row.load == NOBODY


@pytest.mark.parametrize("own", [True, False])
def test_a_parent_feeds_its_own_hungry_young(arena, own):
    mother, child = arena.enter(), arena.enter(age=0)
    arena.sim.state.creatures[1].mother = mother.id if own else NOBODY
    meals = count(arena.watch(mother, 3, nursed=True), "feed")
    assert (meals > 1 and child.chemicals["fat"] > 0.25) == own


def test_two_who_play_with_one_ball_become_friends(subject):
    arena = Arena(subject, 0, Placement(kind="ball", at=(8, 5)))
    pair, (ball,) = [arena.enter(), arena.enter()], arena.things()
    for player in pair:
        assert arena.takes(player, arena.hand.offer(player, ball, "play"), "play", seconds=20)
    first, second = (arena.sim.life(player.id) for player in pair)
    assert len(diary(arena.sim, first, UNDERWENT)) > 0
    for one, other in ((first, second), (second, first)):
        known = arena.sim.rows(one)[0].acquaintances[0]
        assert known.id == other.id and known.liking > 0


@pytest.mark.parametrize(("wanted_fur", "eggs"), [(0.36, True), (1.0, False)])
def test_choosy_creatures_breed_only_with_the_looks_that_they_want(subject, wanted_fur, eggs):
    choosy = subject.edited(lambda gene: gene.id == "choosiness", choosiness=50.0)
    egg = choosy.edited(lambda gene: gene.id == "taste-in-coats", fur=wanted_fur).egg
    sim = bare(width=12, kinds={})
    couple = [adult(sim, egg, (5, 9), sex).slot for sex in ("female", "male")]
    for _ in range(30):
        sim.state.bodies["level"][couple, FAT] = 0.8
        sim.step(10 * SECOND)
    assert (sim.census.next_id > 3) == eggs


def test_two_kinds_do_not_breed():
    sim = bare()
    with pytest.raises(AlifeError, match="one kind"):
        sim.do(Pair(one=adult(sim, sex="female").id, other=adult(sim, "prowler").id))


def test_raiders_come_and_go_without_counting_as_deaths():
    sim = bare(colony=(Colony(genome="prowler"),))
    assert len(sim.do(Raid(count=2, minutes=0.1))) == len(sim.census.living) == 2
    sim.step(7 * SECOND)
    assert not sim.census.living and not sim.census.deaths
    with pytest.raises(AlifeError, match="did you mean 'prowler'"):
        sim.do(Raid(kind="prowlers"))


@given(st.integers(0, 2**32), st.integers(0, 12))
def test_no_project_is_left_short_of_members_or_overfull(seed, members):
    kinds = [GUARDING, SCOUTING, HUNTING, HUNTING]
    assignment = assign(np.random.default_rng(seed).random((members, 4)) ** 3, kinds).tolist()
    for project, kind in enumerate(kinds):
        assert assignment.count(project) in (0, *range(FEWEST[kind], len(ADDS[kind]) + 1))


def test_a_lone_hunter_is_released_to_the_next_best_project():
    assert assign(np.array([[0.2, 0.9], [0.5, 0.0]]), [SCOUTING, HUNTING]).tolist() == [0, 0]


def test_linearity_is_one_for_a_ladder_and_nothing_for_a_circle():
    assert linearity(np.triu(np.ones((6, 6), int), 1)) == pytest.approx(1)
    assert linearity(np.roll(np.eye(3, dtype=int), 1, axis=1)) == 0


def test_the_wilds_have_one_history_through_a_save_and_projects_reach_the_brain(tmp_path):
    world = alife.World.create("wilds", seed=2)
    world.step(45 * SECOND)
    world.save(tmp_path / "wilds.save")
    loaded = alife.World.load(tmp_path / "wilds.save")
    for one in (world, loaded):
        one.step(30 * SECOND)
    assert world.digest() == loaded.digest()
    assert any("project" in option["terms"] for creature in world.creatures for option in creature.explain()["options"])
