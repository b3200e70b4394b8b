"""What each organ gains and costs, and the ground and food that they fit."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import FIXTURES

from alife import AlifeError, Genome, World
from alife.assays.tricks import deeds_in
from alife.body.organs import absorption, blunted, concealment, handling, top_speed
from alife.body.physics import attraction
from alife.body.state import CHILL, MEAT, STARCH
from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.files.text.toml import read_genome, shipped
from alife.files.world_setup import plan_world
from alife.genetics.variation.mutation import mutate

YARD = "[settings]\nday = 1000\nnoon_temperature = 20\nnight_temperature = 20\n[land]\nwidth = 30\ndepth = 10\n"
FIG = '[kinds.fig]\nverbs = ["eat"]\nportions = 5\neffects = [{ verb = "eat", gives = { starch = 0.1 } }]\n'
FORAGER = Genome.load("forager")


@pytest.fixture
def yard(tmp_path):
    def create(text=""):
        (file := tmp_path / "yard.toml").write_text(YARD + text)
        return World.create(file, 0)

    return create


def hatch(world, at=(8, 5), **organs):
    return world.hatch(FORAGER.replace(organs), at=at)


def test_an_organ_is_the_sum_of_its_start_and_its_loci(yard):
    genome = FORAGER.replace({"legs.speed": 1.65, "legs-1.adds": 0.1, "legs-3.adds": 0.2, "neck-2.adds": -0.4})
    pip = yard().hatch(genome)
    assert genome["legs"] == pip.traits["legs"] == pytest.approx(0.8)
    assert pip._body.speed == pytest.approx(2.46)
    assert pip.traits["neck"] == 0


@given(st.integers(0, 10**6))
def test_a_genome_a_report_and_a_body_agree_on_every_organ(forager, seed):
    genome, _ = mutate(forager.genome, np.random.default_rng(seed), 30)
    genome = genome.with_genes(g.model_copy(update={"sex": None, "stage": "baby"}) for g in genome.genes)
    world = World.create(FIXTURES / "yard.toml", 0)
    pip = world.hatch(Genome(forager.model_copy(update={"genome": genome})))
    for sizes in ([pip.traits[name] for name in ORGANS], [pip.genome.traits[name] for name in ORGANS]):
        assert sizes == pytest.approx(pip._body.organs.tolist(), abs=1e-5)


@pytest.mark.parametrize("organ", [organ for organ in ORGAN_TABLE if organ.upkeep], ids=lambda organ: organ.name)
def test_more_of_an_organ_costs_more_to_keep(yard, organ):
    world = yard()
    little, much = (hatch(world, **{organ.name: size}) for size in (0.1, 0.9))
    assert much._body.upkeep > little._body.upkeep + 0.03


@pytest.mark.parametrize(("key", "organ"), [("height", "neck"), ("hardness", "jaw")])
def test_food_gives_more_to_the_organ_that_it_asks_for_and_takes_longer_for_a_greater(yard, key, organ):
    def meal(size):
        world = yard(FIG + f'{key} = 0.8\n[[place]]\nkind = "fig"\nat = [10, 5]\n')
        pip = hatch(world, **{organ: size})
        world.hand.offer(pip, world.things("fig")[0], "eat")
        assert "eat" in deeds_in(world, pip, 20, until="eat")
        return pip.chemicals["starch"], world.table("things")["portions"].item()

    (none, untouched), (some, _), (whole, left) = meal(0), meal(0.5), meal(0.8)
    assert (none, untouched, left) == (0, 5, 4)
    assert 0.4 < some / whole < 0.6
    body = hatch(yard(), **{organ: 0.8})._body
    assert handling(body, *((0.0, -1.0) if key == "height" else (0.0, 0.0))) > 4
    assert handling(body, 0.8, 0.8) == 1


def test_a_generalist_gets_less_than_half_of_each_food(yard):
    world = yard()
    grazer, generalist, hunter = (hatch(world, gut=gut)._body for gut in (0, 0.5, 1))
    assert [absorption(grazer, STARCH), absorption(grazer, MEAT), absorption(hunter, STARCH)] == [1, 0, 0]
    assert (
        absorption(generalist, MEAT) == pytest.approx(absorption(generalist, STARCH))
        and absorption(generalist, MEAT) < 0.5
    )


def test_only_a_meat_eater_bites_with_its_jaw(yard):
    world = yard()
    assert hatch(world, jaw=0.6)._body.bite == 0
    assert hatch(world, jaw=0.6, gut=0.5)._body.bite == pytest.approx(0.6)


@pytest.mark.parametrize(
    ("coat", "ornament", "seen"), [(0.1, 0, False), (0.9, 0, True), (0.35, 0, False), (0.35, 1, True)]
)
def test_a_hunter_overlooks_a_coat_that_matches_the_ground_unless_it_is_showy(yard, coat, ornament, seen):
    world = yard("lightness = 0.1\n")
    prey = world.hatch(FORAGER.replace({"coat": coat, "ornament": ornament, "legs": 0}), at=(18, 5))
    world.step(10)
    hunter = world.hatch("prowler", at=(prey.position[0] - 8, 5))
    world.step(1)
    percept = hunter._brain.percept
    assert (percept.candidates["sight"]["target"][: percept.count] < -1).any() == seen


def test_ground_with_no_lightness_hides_nobody(yard):
    assert concealment(hatch(yard())._body, -1.0) == 0


@pytest.mark.parametrize(("fins", "arrives"), [(0, False), (0.6, True)])
def test_only_a_swimmer_reaches_an_island(yard, fins, arrives):
    land = "ponds = [{ x = 15, y = 5, rx = 5.5, ry = 20 }]\nislands = [{ x = 15, y = 5, rx = 1.5, ry = 1.5 }]\n"
    world = yard(land + FIG + '[[place]]\nkind = "fig"\nat = [15, 5]\n')
    pip = hatch(world, fins=fins)
    world.hand.offer(pip, world.things("fig")[0], "eat")
    assert ("eat" in deeds_in(world, pip, 30, until="eat")) == arrives


def test_fins_and_armour_slow_it_on_land_and_armour_blunts_a_bite(yard):
    world = yard()
    plain, finned, armoured = hatch(world)._body, hatch(world, fins=1)._body, hatch(world, armour=1)._body
    assert top_speed(finned, False) < top_speed(armoured, False) < top_speed(plain, False) < top_speed(finned, True)
    assert blunted(armoured, 0.4) == pytest.approx(0.1)


def test_a_patch_has_its_own_warmth_and_plants_and_fur_keeps_out_its_cold(yard):
    patch = 'patches = [{ name = "frost", x = 22, y = 5, rx = 6, ry = 20, warmth = -20 }]\n'
    world = yard(patch + FIG + '[[place]]\nkind = "fig"\ncount = 20\non = "Frost"\n')
    warm, cold, furry = hatch(world), hatch(world, at=(22, 5)), hatch(world, at=(22, 4), fur=0.9)
    world.step(10)
    assert warm._body.level[CHILL] == furry._body.level[CHILL] == 0 < cold._body.level[CHILL]
    assert world.table("things")["x"].between(16, 28).all()


def test_nothing_regrows_on_barren_ground(yard):
    patch = "patches = [{ x = 22, y = 5, rx = 6, ry = 20, growth = 0 }]\n"
    places = '[[place]]\nkind = "fig"\nat = [5, 5]\n[[place]]\nkind = "fig"\nat = [22, 5]\n'
    world = yard(patch + FIG + "regrow = 30\n" + places)
    things = world._sim.state.things[-2:]
    things["portions"], things["regrown_at"] = 1, 300
    world.step(1000)
    assert things["portions"].tolist() == [4, 1]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("lightness = 1.5\n", "lightness"),
        (FIG + '[[place]]\nkind = "fig"\non = "moor"\n', "unknown patch"),
        (FIG + '[[place]]\nkind = "fig"\nafloat = true\n', "no ponds"),
        ('[kinds.fig]\nverbs = ["carry"]\nheight = 0.5\n', "cannot be carried"),
    ],
)
def test_a_world_that_cannot_be_laid_out_is_refused(yard, text, said):
    with pytest.raises(AlifeError, match=said):
        yard(text)


def test_a_mate_is_refused_for_a_very_different_organ_and_an_admirer_wants_an_ornament(yard):
    world = yard()
    own, alike, unlike = (hatch(world, jaw=jaw)._body for jaw in (0.1, 0.25, 1))
    assert attraction(own, alike) > 0.9 > 0.05 > attraction(own, unlike)
    admirer = world.hatch(FORAGER.replace({"taste-in-ornament.admiration": 2}))
    showy = hatch(world, ornament=1)
    assert attraction(admirer._body, showy._body) > 5 * attraction(admirer._body, hatch(world)._body)


def test_released_genomes_gain_the_organs_that_match_what_they_could_do(tmp_path, yard):
    prowler, forager = (Genome.load(FIXTURES / name) for name in ("released-prowler.toml", "format-2-genome.toml"))
    assert [prowler[name] for name in ("gut", "jaw", "fur", "nose")] == pytest.approx([1, 0.7, 0.5, 0.9])
    assert "a-kill" not in prowler and "digest-meat" not in prowler
    assert [forager[name] for name in ORGANS] == [FORAGER[name] for name in ORGANS]
    assert yard().hatch(prowler)._body.speed == pytest.approx(1.6)
    (tame := tmp_path / "tame.toml").write_text('base = "prowler"\ngenes = [{ id = "digest", takes = { starch = 1 } }]')
    assert Genome.load(tame)["gut"] == 0
    tame.write_text('base = "forager"\ngenes = [{ id = "gut-1", adds = 0.3 }]')
    assert Genome.load(tame)["gut"] == pytest.approx(0.3) and read_genome(tame).genes[0].id == "coat"


@pytest.mark.parametrize("size", [-0.1, 1.1, "long", True, float("nan")])
def test_an_organ_is_a_number_from_0_to_1(size):
    with pytest.raises(AlifeError, match="from 0 to 1"):
        FORAGER.replace({"neck": size})


@pytest.mark.parametrize(("name", "organ"), [("moths", "coat"), ("finches", "jaw"), ("tall-trees", "neck")])
def test_the_founders_of_a_natural_history_world_are_clones_at_a_half(name, organ):
    world = World.create(name, 3)
    founders = world.table("creatures").query("kind == 'creature'")
    assert founders[organ].tolist() == pytest.approx([0.5] * len(founders))
    assert len({world.creature(one).genome.digest() for one in founders["id"][:10]}) == 1


def test_an_organ_gets_the_size_asked_for_whatever_else_changes_with_it():
    genome = FORAGER.replace({"legs": 0.9, "legs.speed": 2.5, "Neck": 0.8, "neck-1.adds": 0.1})
    assert [genome["legs"], genome["neck"]] == pytest.approx([0.9, 0.8], abs=1e-5)
    with pytest.raises(AlifeError, match="did you mean 'armour'"):
        FORAGER.replace({"armor": 0.5})


def test_an_organ_written_as_a_key_is_told_how_to_be_written(tmp_path):
    (file := tmp_path / "mine.toml").write_text('base = "forager"\ngenes = [{ id = "legs", neck = 0.8 }]')
    with pytest.raises(AlifeError, match=r'legs\].*neck is an organ.*id = "neck-1"'):
        Genome.load(file)


def test_a_circuit_or_ground_that_can_do_nothing_gets_a_warning(tmp_path):
    idle = {"type": "secrete", "id": "idle", "when": ["calling=hot", "kind=bery"], "releases": {"glucose": 0.5}}
    genome = FORAGER.adding(idle)
    land = "islands = [{ x = 5, y = 5, rx = 1, ry = 1 }]\npatches = [{ x = 90, y = 5, rx = 2, ry = 2 }]\n"
    (file := tmp_path / "yard.toml").write_text('kinds_from = "meadow"\n' + YARD + land + "[[colony]]\ncount = 2")
    said = " ".join(genome._genome.warnings() + plan_world(file, [genome._egg]).warnings())
    for words in (
        "'calling=hoot'",
        "cannot change glucose",
        "'kind=berry'",
        "island 1 is in no pond",
        "patch 1 is outside",
    ):
        assert words in said
    assert not any(plan_world(name).warnings() for name in shipped("world"))
