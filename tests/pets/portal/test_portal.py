import getpass
import json
import random
import shutil
import subprocess
import sys
import time
from pathlib import Path

import msgpack
import postman
import pytest
from paths import FIXTURES

import alife
from alife.assays.tricks import deeds_in, teach_trick
from alife.files.binary.packets import CREATURE, PARCEL, SIGNATURE, unseal
from alife.files.binary.parcels import unwrap
from alife.pets.family import children_of, parent_of
from alife.pets.portal.passage import Amend, Send, SendBack, called_home

PEN = FIXTURES / "pen.toml"


@pytest.fixture
def pair(tmp_path):
    """Two worlds on one folder, that know of each other."""
    traders = [postman.Trader(tmp_path, alife.World.create(PEN, seed), random.Random(0)) for seed in (1, 2)]
    for one in traders * 2:
        one.mortal = False
        one.turn(0)
    return traders


def send(trader, creature):
    trader.sim.do(Send(creature))
    trader.turn(0)


def test_none_is_lost_or_doubled_by_kills_or_by_a_bad_sync(tmp_path):
    before, after, journeys, kills = postman.trade(tmp_path, PEN, 40, seed=3, each=4)
    assert after == before and journeys >= 40 and kills >= 3


@pytest.mark.slow
def test_nor_among_a_thousand_travellers(tmp_path):
    before, after, journeys, kills = postman.trade(tmp_path, PEN, 1000, seed=1)
    print(journeys, "journeys,", kills, "kills")
    assert after == before and kills >= 30


@pytest.mark.slow
def test_nor_among_three_runs_that_are_really_killed(tmp_path):
    rng, portal = random.Random(1), tmp_path / "portal"
    options = (
        f"--portal {portal} --migration 0.25 --ticks 48000 --checkpoint-every 1500 --set colony.1.count=120".split()
    )

    def start(number):
        out = tmp_path / str(number)
        words = (
            ["resume", out]
            if (out / "run.json").exists()
            else ["run", "finches", "--seed", number, "--out", out, *options]
        )
        return subprocess.Popen(
            [sys.executable, "-m", "alife", *map(str, words), "--json"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )

    runs, kills = [start(number) for number in range(3)], 0
    while any(run.poll() is None for run in runs):
        time.sleep(rng.uniform(3, 6))
        if runs[number := rng.randrange(3)].poll() is None:
            runs[number].kill()
            runs[number].communicate()
            runs[number], kills = start(number), kills + 1
    results = [json.loads(run.communicate()[0]) for run in runs]
    left, arrived = (sum(result[key] for result in results) for key in ("left", "arrived"))
    received = [
        one for n in range(3) for one in alife.World.load(tmp_path / f"{n}/world.save")._sim.album.ledger.received
    ]
    waiting = {path.stem for path in portal.glob("*.parcel")}
    print(left, "left,", arrived, "arrived,", kills, "kills")
    assert len({*received, *waiting}) == arrived + len(waiting) == left >= 1000 and kills >= 3


def test_runs_one_after_another_hand_on_their_eggs(as_json):
    options = "--portal", "gate", "--ticks", 6000, "--migration", 0.5
    first, second = (as_json("run", PEN, "--out", f"run {seed}", "--seed", seed, *options) for seed in (1, 2))
    assert first["left"] == first["waiting"] == second["arrived"] > 0 == first["arrived"]
    assert second["waiting"] == second["left"] == len([*Path("gate").glob("*.parcel")])
    assert as_json("report", "run 2")["adapted"] and as_json("resume", "run 1")["left"] == first["left"]


@pytest.mark.parametrize(
    "options", [["--islands", 2], ["--replicates", 2], ["--portal", "run/gate"], ["--portal", PEN]]
)
def test_a_portal_that_cannot_work_is_refused_with_nothing_written(alife_command, options):
    portal = [] if "--portal" in options else ["--portal", "gate"]
    status, _, errors = alife_command("run", PEN, "--out", "run", *portal, *options)
    assert status == 2 and "portal" in errors and len(errors.splitlines()) == 1 and not any(Path().iterdir())


def test_bad_files_are_set_aside_with_reasons_and_a_loose_egg_is_taken_once_and_kept(pair, tmp_path):
    ours, theirs = pair
    send(theirs, 1)
    (parcel,) = tmp_path.glob("*.parcel")
    whole = parcel.read_bytes()
    parcel.write_bytes(whole[:500])
    (tmp_path / "huge.parcel").write_bytes(whole + bytes(PARCEL.limit))
    (tmp_path / "newer.parcel").write_bytes(SIGNATURE + msgpack.packb({"kind": "parcel", "format": 9, "body": b""}))
    (tmp_path / "mine.egg").write_bytes((FIXTURES / "format-2.egg").read_bytes())
    reasons = ours.folder.survey(ours.sim.album.ledger, 5).set_aside
    assert [
        ("damaged" in why, "too large" in why, "newer" in why).index(True)
        for why in map(reasons.get, (parcel.name, "huge.parcel", "newer.parcel"))
    ] == [0, 1, 2]
    parcel.write_bytes(whole)
    for one in pair * 2:
        one.turn(0)
    assert [len(one.sim.album.ledger.received) for one in pair] == [2, 0]
    assert (tmp_path / "mine.egg").exists() and not parcel.exists()


def test_a_flood_waits_outside(as_json, tmp_path):
    (tmp_path / "gate").mkdir()
    for number in range(30):
        alife.Genome.load("forager").mutated(seed=number).replace({"size.size": 1 + number / 100}).save(
            f"gate/{number}.egg"
        )
    result = as_json("run", PEN, "--out", "run", "--portal", "gate", "--ticks", 100, "--migration", 0)
    assert (result["arrived"], result["waiting"]) == (20, 10)


def test_a_pet_that_is_called_comes_home_with_its_story_and_tells_nothing_of_its_computer(pair, tmp_path):
    ours, theirs = pair
    name = ours.sim.life(1).name
    send(ours, 1)
    (parcel,) = tmp_path.glob("*.parcel")
    plain = unseal(unwrap(parcel.read_bytes()).content, CREATURE)[1] + b"".join(
        p.read_bytes() for p in tmp_path.glob("worlds/*")
    )
    assert not any(secret.encode() in plain for secret in (str(tmp_path), str(FIXTURES), f"/{getpass.getuser()}"))
    theirs.turn(0)
    ours.sim.do(Amend({"calling": tuple(ours.sim.album.ledger.abroad)}))
    ours.turn(0)
    (going,) = called_home(theirs.sim, theirs.folder.survey(theirs.sim.album.ledger, 0))
    theirs.sim.do(going)
    for one in (theirs, ours):
        one.turn(0)
    home = alife.World(ours.sim).creatures[-1]
    assert home.name == name and len(home.story) == 4 and home.story[-1].startswith("Came home")
    assert not ours.sim.album.ledger.abroad and ours.sim.album.favourites == [home.id]
    assert [story.likeness.name for story in ours.sim.album.stories.values()] == [name]


def test_one_that_is_sent_back_returns_unopened(pair):
    ours, theirs = pair
    before = sorted(ours.names), sorted(theirs.names)
    send(ours, 1)
    (letter,) = theirs.folder.survey(theirs.sim.album.ledger, 5).letters
    assert theirs.folder.claim(letter.tag, theirs.sim.album.ledger.address)
    theirs.sim.do(SendBack(letter))
    for one in (theirs, ours):
        one.turn(0)
    assert (sorted(ours.names), sorted(theirs.names)) == before


@pytest.mark.parametrize("watching", [True, False])
def test_a_trick_taught_in_one_world_is_copied_in_another(tmp_path, watching):
    worlds = [alife.World.create("meadow", seed, day=10_000, watching=watching) for seed in (1, 2)]
    teach_trick(worlds[0], pip := worlds[0].hatch(name="Pip"), "spin", "gira")
    ours, theirs = (postman.Trader(tmp_path, world, random.Random(0)) for world in worlds)
    for one in (ours, theirs):
        one.mortal = False
        one.turn(0)
    send(ours, pip.id)
    theirs.turn(0)
    world = alife.World(theirs.sim)
    guest = world.creatures[-1]
    for _ in range(30):
        world.hand.say("gira", guest)
        world.step(200)
    pupils = [one for one in world.creatures if one != guest and one.opinion("spin", word="gira") > 0.3]
    spun = []
    for pupil in pupils:
        world.hand.say("gira", pupil)
        spun.append("spin" in deeds_in(world, pupil, 30))
    assert bool(pupils) == any(spun) == watching


def test_a_parcel_of_the_first_format_is_let_in(tmp_path):
    shutil.copy(FIXTURES / "format-1.parcel", tmp_path)
    ours = postman.Trader(tmp_path, alife.World.create(PEN, 1), random.Random(0))
    ours.mortal = False
    ours.turn(0)
    assert "Pip" in ours.names


def test_a_mother_who_comes_home_is_still_her_childs_mother(tmp_path):
    world = alife.World.create("meadow", 1)
    world.keep_stories()
    while not (young := [one for one in world.creatures if one.generation and one.mother.alive]):
        world.step(600)
    child, mother = young[0]._life, young[0].mother
    ours, theirs = (postman.Trader(tmp_path, one, random.Random(0)) for one in (world, alife.World.create(PEN, 1)))
    for one in (ours, theirs):
        one.mortal = False
        one.turn(0)
    send(ours, mother.id)
    theirs.turn(0)
    send(theirs, max(theirs.sim.census.living))
    ours.turn(0)
    back = parent_of(ours.sim, child, "m")
    assert back.id != mother.id and back.id in ours.sim.census.living and child in children_of(ours.sim, back)
