"""One seed gives one history, on every system and processor."""

import json
import re

import pytest
from paths import FIXTURES, ROOT

import alife

STORED = json.loads((FIXTURES / "digests.json").read_text())
VARIES = re.compile(
    r"\b(math|np)\.(exp|log|pow|sin|cos|tan|a(rc)?(sin|cos|tan)|hypot|dist|dot|linalg)\w*[(.]|\.normal\("
)


@pytest.mark.parametrize(
    "case",
    [pytest.param(case, marks=[pytest.mark.slow] * (case["ticks"] > 5000)) for case in STORED],
    ids="{0[world]}-{0[ticks]}".format,
)
def test_a_history_is_as_it_was_stored(case):
    world = alife.World.create(case["world"], seed=case["seed"])
    world.step(case["ticks"])
    assert world.digest() == case["digest"], "if you changed the model on purpose, run tools/renew_digests.py"


def test_nothing_that_feeds_the_state_uses_a_function_that_systems_round_differently():
    files = [
        path
        for name in ("core", "genetics", "body", "brain", "world")
        for path in (ROOT / "alife" / name).rglob("*.py")
    ]
    users = {path.name for path in files if VARIES.search(path.read_text("utf-8"))}
    assert users == {"drift.py", "traits.py"}, "use alife/core/maths.py"  # those two serve reports alone


@pytest.mark.parametrize("name", ["meadow", "wilds", "moths"])
def test_a_run_has_the_digest_of_the_same_world_stepped_by_hand(name, as_json):
    world = alife.World.create(name, seed=3)
    world.step(100)
    assert as_json("run", name, "--seed", 3, "--ticks", 100, "--out", "run")["digest"] == world.digest()
