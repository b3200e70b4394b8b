import pytest

from alife.files.world_setup import create_world
from alife.probes.debugging.replay import fork
from alife.world.commands.credit import Deed
from alife.world.commands.teaching import Touch


@pytest.fixture(scope="session")
def _settled():
    sim = create_world("meadow", 3)
    sim.step(3000)
    return sim


@pytest.fixture
def meadow(_settled):
    """A meadow five minutes old, for one test to do as it likes with."""
    return fork(_settled)


@pytest.fixture
def pupil(meadow):
    """A creature that is awake, and has been taught to eat critters unless they are ours."""
    life = next(life for life in meadow.census.living.values() if not meadow.rows(life)[1].asleep)
    for tribe, strength in (("theirs", 1), ("ours", -1), ("theirs", 0.5)):
        deed = Deed(verb="eat", thing={"kind": "critter", "tribe": tribe})
        meadow.do(Touch(creature=life.id, strength=strength, deed=deed))
    meadow.step(5)
    return life
