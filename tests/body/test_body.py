import pytest
from mating import mate

from alife.assays.arena import SECOND, Arena
from alife.core.limits import MINUTE
from alife.genetics.genes import Emitter, HalfLife, Reaction, Stimulus
from alife.world.commands.husbandry import Introduce, Medicate, Rename
from alife.world.spec.habitat import Placement


def with_genes(subject, *genes):
    genome = subject.egg.genome
    return subject._replace(egg=subject.egg.model_copy(update={"genome": genome.with_genes([*genome.genes, *genes])}))


def energy(creature):
    return sum(creature.chemicals[name] for name in ("starch", "glucose", "fat"))


def live_until_death(arena, creature, **levels):
    for _ in range(2000):
        arena.set_level(creature, **levels)
        arena.step(10 * SECOND)
        if not creature.alive:
            break
    return creature.cause_of_death


def test_no_gene_can_make_energy_or_water(subject):
    cheat = with_genes(
        subject,
        Reaction(id="double", takes={"glucose": 1}, gives={"fat": 9, "water": 9}, seconds=1),
        Reaction(id="conjure", takes={"always": 1}, gives={"starch": 1}, seconds=1),
        Emitter(id="leak", reads="always", emits="fat", gain=1),
        Stimulus(id="manna", on="wander", releases={"glucose": 1, "water": 1}),
    )
    arena = Arena(cheat, 0)
    pip = arena.enter()
    for _ in range(20):
        before = energy(pip), pip.chemicals["water"]
        arena.step(5 * SECOND)
        assert energy(pip) < before[0]
        assert pip.chemicals["water"] < before[1]


def test_no_gene_can_clear_toxin(subject):
    def harm(breed):
        arena = Arena(breed, 0)
        pip = arena.enter()
        arena.set_level(pip, toxin=0.5)
        arena.step(MINUTE)
        return 1 - pip.health

    liver = [HalfLife(id="a", chemical="toxin", seconds=0.1), Reaction(id="b", takes={"toxin": 1}, seconds=0.1)]
    assert harm(with_genes(subject, *liver)) == pytest.approx(harm(subject))
    assert harm(subject) > 0.2


@pytest.mark.parametrize("gene", ["size", "speed", "sight"])
def test_a_bigger_faster_or_sharper_body_costs_more(subject, gene):
    most = {"size": 1.5, "speed": 3, "sight": 20}
    bodies = [Arena(breed, 0) for breed in (subject, subject.edited(lambda g: g.type == "body", **{gene: most[gene]}))]
    plain, dear = (arena.enter()._body.upkeep for arena in bodies)
    assert dear > plain


@pytest.mark.parametrize(
    ("cause", "levels"),
    [("starvation", {"water": 1}), ("thirst", {"fat": 0.7}), ("poison", {"toxin": 0.5})],
)
def test_each_death_has_its_cause(arena, cause, levels):
    assert live_until_death(arena, arena.enter(), **levels) == cause


def test_old_age_comes_whatever_the_genes(subject):
    arena = Arena(subject.edited(lambda gene: gene.id == "youth-fades"), 0)
    arena.sim.sky.ageing *= 100
    assert live_until_death(arena, arena.enter(), fat=0.7, water=1) == "old age"


def test_a_baby_passes_through_every_stage_in_order(meadow):
    pip, stages = meadow.hatch(), []
    while pip.alive:
        stages += [pip.stage] * (pip.stage not in stages)
        meadow.step(SECOND)
    assert stages == ["baby", "child", "youth", "adult", "elder"]


@pytest.fixture
def meadow():
    import alife

    return alife.World.create("meadow", seed=1, lifespan=3)


def test_medicine_stops_a_poisoning(arena):
    pip = arena.enter()
    arena.set_level(pip, toxin=1)
    arena.sim.do(Medicate(creature=pip.id))
    arena.step(MINUTE)
    assert pip.health == 1


def test_most_sleep_at_night_and_few_by_day():
    import alife

    world = alife.World.create("meadow", seed=2)
    asleep = {}
    for _ in range(24):
        world.step(20 * SECOND)
        asleep[float(world._sim.sky.time)] = sum(one.doing == "asleep" for one in world.creatures) / len(
            world.creatures
        )
    assert max(share for time, share in asleep.items() if time > 0.9 or time < 0.1) > 0.6
    assert max(share for time, share in asleep.items() if 0.4 < time < 0.7) < 0.2


def test_a_mother_pays_for_her_egg_and_it_hatches_as_her_child(subject):
    arena = Arena(subject.edited(lambda gene: gene.id == "gestate", gain=0.1), 0, Placement(kind="water"))
    arena.sim.sky.ageing *= 10
    father = arena.enter("Bo")
    mother = arena.creature(arena.sim.do(Introduce(egg=subject.egg, age=0.3, sex="female")))
    arena.sim.do(Rename(creature=mother.id, name="Mia"))
    mate(arena.sim, father.id, mother.id)
    while mother.id in arena.sim.census.unborn:
        arena.nurse(mother), arena.nurse(father)
        before = energy(mother)
        arena.step(SECOND)
    assert before - energy(mother) == pytest.approx(0.3, abs=0.01)
    child = max(arena.sim.census.eggs.values(), key=lambda life: life.id)
    arena.step(child.due - arena.tick + 1)
    assert energy(arena.creature(child.id)) == pytest.approx(0.3, abs=0.001)
    assert (child.egg.mother, child.egg.father, child.egg.generation) == ("Mia", "Bo", 1)
