import numpy as np
import pytest
from scipy.ndimage import label

import alife
from alife.body.state import FAT
from alife.files.binary.saves import read_save, write_save
from alife.world.commands.powers import Bless, Bridge, Cull, Flood, Radiation
from alife.world.persistence.snapshot import digest, take_snapshot
from alife.world.simulation import Simulation
from alife.world.state.records import FIRST_THING


@pytest.fixture
def sim():
    world = alife.World.create("finches", **{"colony.1.variety": 3, "kinds.seed.hardness": 0.5})
    world.step(1500)
    return world._sim


def lands(sim):
    return label(sim.state.blocked == 0)[1]


def test_a_flood_parts_the_land_and_drowns_nothing_and_a_bridge_joins_it_until_the_next(sim):
    sim.do(Flood(x=32))
    creatures, things = sim.state.creatures[sim.state.order], sim.state.things[FIRST_THING:]
    for x in (creatures["x"], things["x"], np.array([life.x for life in sim.census.eggs.values()])):
        assert len(x) and (abs(x - 32) >= 2.5).all()
    west = set(creatures["id"][(creatures["x"] < 32) & (creatures["swims"] == 0)].tolist())
    sim.step(600)
    assert lands(sim) == 2 and all(sim.rows(life)[0].x < 32 for one, life in sim.census.living.items() if one in west)
    sim.do(Bridge(at=(32, 24)))
    assert lands(sim) == 1
    sim.do(Flood(x=32))
    assert lands(sim) == 2
    with pytest.raises(alife.AlifeError, match="over water"):
        sim.do(Bridge(at=(60, 24)))


def test_powers_replay_and_are_saved(sim, tmp_path):
    twin = Simulation.restore(take_snapshot(sim))
    judged = {"kind": "creature", "trait": "jaw", "mark": 0.5}
    for command in (
        Flood(x=60),
        Radiation(),
        Bridge(at=(60, 9)),
        Cull(**judged, above=False),
        Bless(**judged, above=True),
    ):
        sim.do(command)
        sim.step(30)
    for tick, command in sim.log:
        twin.schedule(tick, command)
    twin.step(sim.tick - twin.tick)
    write_save(tmp_path / "it.save", sim)
    saved = read_save(tmp_path / "it.save")
    for one in (sim, twin, saved):
        one.step(200)
    assert digest(sim) == digest(twin) == digest(saved)


def test_a_cull_and_a_blessing_fall_on_one_side_of_a_mark(sim):
    jaws = alife.World(sim).table("traits").set_index("id")["jaw"]
    judged = {"kind": "creature", "trait": "jaw", "mark": float(jaws.median())}
    blessed, doomed = (jaws.index[side] for side in (jaws > jaws.median(), jaws < jaws.median()))
    assert (sim.do(Bless(**judged, above=True)), sim.do(Cull(**judged, above=False))) == (len(blessed), len(doomed))
    assert len(doomed) and all(sim.rows(sim.life(one))[1].level[FAT] == 1 for one in blessed)
    sim.step(11)
    assert sim.census.deaths["injury"] == len(doomed) and not sim.census.living.keys() & set(doomed)


def test_radiation_multiplies_mutations_for_a_while(sim):
    def mutations():
        first = sim.census.next_id
        sim.step(900)
        return np.mean([len(life.egg.mutations) for life in sim.census.everyone() if life.id >= first])

    sim.do(Radiation(times=4, minutes=1.5))
    assert mutations() == pytest.approx(4 * mutations(), rel=0.3)
