import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mating import mate

import alife
from alife import AlifeError
from alife.brain.room import NEURONS
from alife.core.names import DRIVES
from alife.core.verbs import VERBS
from alife.files.binary.creatures import decode_creature, encode_creature
from alife.files.binary.eggs import load_egg
from alife.files.binary.packets import CREATURE, pack, unpack
from alife.files.summaries import summarise
from alife.genetics.breeding import breed
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.persistence.travel import Adopt, depart
from alife.world.simulation import Simulation

HOME = """
land = { width = 16, depth = 12 }
kinds.berry = { attributes = { colour = ["red", "blue"] }, verbs = ["eat"], effects = [
  { verb = "eat", gives = { starch = 0.05 } },
  { verb = "eat", when = { colour = "blue" }, gives = { toxin = 0.05, tannin = 0.1 }, delay = 20 }] }
kinds.critter = { attributes = { tribe = ["ours", "theirs"] }, verbs = ["eat", "hit"] }
place = [{ kind = "berry", count = 8 }, { kind = "critter", count = 3 }]
"""
ABROAD = """
land = { width = 30, depth = 9 }
settings = { lifespan = 100 }
kinds.gourd = { attributes = { shape = ["long", "round"] }, verbs = ["eat"], effects = [
  { verb = "eat", gives = { caffeine = 0.1, spice = 0.1 } }] }
place = [{ kind = "gourd", count = 5 }]
"""
QUESTIONS = [
    (verb, thing)
    for verb in ("eat", "hit")
    for thing in ("berry", {"kind": "critter", "tribe": "ours"}, {"kind": "critter", "tribe": "theirs"})
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("travel")
    (folder / "home.toml").write_text(HOME)
    (folder / "abroad.toml").write_text(ABROAD)
    return folder


@pytest.fixture(scope="module")
def pip(folder):
    """Taught, experienced, and saved as pip.pet."""
    home = alife.World.create(folder / "home.toml", seed=1)
    pip = home.hatch(name="Pip")
    home.step(1200)
    home.hand.show(pip, "hit", "critter", tribe="theirs")
    home.hand.show(pip, "eat", "berry")
    home.hand.say("zib", to=pip, pointing_at=home.things("berry")[0])
    before = home.digest()
    pip.save(folder / "pip.pet")
    assert home.digest() == before
    return pip


@pytest.fixture
def abroad(folder):
    world = alife.World.create(folder / "abroad.toml", seed=2)
    world.step(7)
    return world


def beliefs(creature):
    """What each concept predicts, by name."""
    names, verbs = creature._sim.vocabulary.names, (*VERBS, "see")
    return {
        (verbs[neuron.verb], *(names[number] for number in neuron.dendrites)): neuron.fast.tolist()
        for neuron in NEURONS.in_use(creature._brain)
    }


def test_a_taught_creature_gives_the_same_answers_in_another_world(pip, abroad, folder):
    guest = abroad.adopt(folder / "pip.pet")
    assert [guest.opinion(*question) for question in QUESTIONS] == [pip.opinion(*question) for question in QUESTIONS]
    assert guest.opinion("hit", {"kind": "critter", "tribe": "theirs"}) > 0.2
    assert (guest.opinions, guest.words, guest.bond) == (pip.opinions, {"zib": "kind=berry"}, pip.bond)
    assert beliefs(guest) == beliefs(pip)
    assert any(detail.startswith("colour=") for _, _, detail, _ in beliefs(guest))
    assert (guest.name, guest.sex, guest.stage, guest.drives) == (pip.name, pip.sex, pip.stage, pip.drives)
    assert all(guest.chemicals[name] == level for name, level in pip.chemicals.items() if name != "tannin")
    assert guest.chemicals["caffeine"] == 0


def test_what_a_world_lacks_stays_dormant_and_comes_home_again(pip, abroad, folder):
    guest = abroad.adopt(folder / "pip.pet")
    abroad.step(300)
    guest.save(folder / "back.pet")
    back = alife.World.create(folder / "home.toml").adopt(folder / "back.pet")
    assert back.words == pip.words
    assert back.opinion("hit", {"kind": "critter", "tribe": "theirs"}) > 0.2
    hunger, eating = DRIVES.index("hunger"), ("eat", "kind=berry", "always=yes", "always=yes")
    assert beliefs(back)[eating][hunger] == pytest.approx(beliefs(pip)[eating][hunger], abs=0.02)


@settings(max_examples=4)
@given(st.integers(0, 2**32), st.integers(0, 300), st.floats(0, 1))
def test_a_creature_survives_the_round_trip(forager, folder, seed, ticks, age):
    home, other = (alife.World.create(folder / "home.toml", seed + n)._sim for n in range(2))
    life = home.life(home.do(Introduce(egg=breed(forager, forager, np.random.default_rng(seed), 20), age=age)))
    home.step(ticks)
    other.step(3)
    content = encode_creature(depart(home, life))
    arrived = other.life(other.do(Adopt(traveller=decode_creature(content))))
    assert encode_creature(depart(other, arrived)) == content


def test_a_creature_from_a_version_with_other_verbs_has_its_trees_grown_again(pip, abroad, folder):
    with unpack((folder / "pip.pet").read_bytes(), CREATURE) as body:
        verbs = body["names"]["verbs"]
    hit, play = verbs.index("hit"), verbs.index("play")
    verbs[hit], verbs[play] = "play", "hit"
    (folder / "other.pet").write_bytes(pack(CREATURE, body))
    guest, critter = abroad.adopt(folder / "other.pet"), {"kind": "critter", "tribe": "theirs"}
    assert guest.opinion("play", critter) > 0.2
    assert guest.opinion("hit", critter) == 0


def test_a_creature_adopted_twice_is_two_strangers_of_one_egg(pip, abroad, folder):
    native = abroad.hatch(name="Pip")
    one, two = (abroad.adopt(folder / "pip.pet") for _ in range(2))
    assert len({native.id, one.id, two.id}) == 3
    assert {(guest._life.mother, guest._life.father) for guest in (one, two)} == {(-1, -1)}
    assert one._life.egg.identity == two._life.egg.identity == pip._life.egg.identity
    assert abroad.adopt(folder / "pip.pet", name="Bo").name == "Bo"


def test_parents_of_one_name_are_told_apart_by_identity(forager):
    rng = np.random.default_rng(0)
    mother, father = (breed(forager, forager, rng).model_copy(update={"name": "Pip"}) for _ in range(2))
    child = breed(mother, father, rng)
    assert (child.mother_id, child.father_id) == (mother.identity, father.identity)
    assert len({forager.identity, mother.identity, father.identity, child.identity}) == 4


def test_a_mother_takes_her_unborn_egg_with_her(forager, arena, abroad):
    sim = arena.sim
    mother, father = (sim.do(Introduce(egg=forager, age=0.4, sex=sex)) for sex in ("female", "male"))
    mate(sim, mother, father)
    guest = abroad._sim.do(Adopt(traveller=decode_creature(encode_creature(depart(sim, sim.life(mother))))))
    child = abroad._sim.census.unborn[guest]
    assert (child.egg, child.mother, child.father) == (sim.census.unborn[mother].named_egg(), guest, -1)


def test_an_adoption_is_replayed_from_the_log(pip, abroad, folder):
    replay = Simulation.restore(take_snapshot(abroad._sim))
    abroad.step(5)
    abroad.adopt(folder / "pip.pet")
    abroad.step(30)
    for tick, command in abroad._sim.log:
        replay.schedule(tick, command)
    replay.step(35)
    assert digest(replay) == abroad.digest()


def test_a_creature_file_serves_as_a_genome_but_an_egg_is_not_a_creature(pip, abroad, folder):
    assert load_egg(folder / "pip.pet") == pip._life.named_egg()
    assert abroad.hatch(folder / "pip.pet").opinions == []
    assert summarise(folder / "pip.pet")["words"] == pip.words
    pip.export(folder / "pip.egg")
    with pytest.raises(AlifeError, match=r"not an alife creature \(it is an alife egg\)"):
        abroad.adopt(folder / "pip.egg")


def test_a_full_world_refuses_a_creature_and_is_unchanged(pip, folder):
    world = alife.World.create(folder / "abroad.toml", capacity=1)
    world.hatch()
    before = world.digest()
    with pytest.raises(AlifeError, match="full"):
        world.adopt(folder / "pip.pet")
    assert world.digest() == before


@pytest.mark.parametrize("name", ["../x", "=1+1", "C:\\con", "{name}%s", "猫"])
def test_a_name_stays_a_name(abroad, tmp_path, name):
    creature = abroad.hatch(name=name)
    creature.export(tmp_path / "a.egg"), creature.save(tmp_path / "a.pet"), abroad.save(tmp_path / "a.save")
    assert abroad.hatch(tmp_path / "a.egg").name == abroad.adopt(tmp_path / "a.pet").name == name
    assert alife.World.load(tmp_path / "a.save").creatures[0].name == name
    assert {path.name for path in tmp_path.rglob("[!.]*")} == {"a.egg", "a.pet", "a.save"}
