"""The tests' kernels check bounds and the users' do not, which lets the compiler arrange them differently."""

import os
import subprocess
import sys

from paths import ROOT

PROGRAM = """
import alife, numba
from alife.world.warmup import warm_up
list(warm_up())
print(numba.config.BOUNDSCHECK)
for name in ("wilds", "nursery"):
    world = alife.World.create(name, seed=1)
    world.step(1200)
    print(world.digest())
"""


def run_with(checks):
    environment = os.environ | {"NUMBA_BOUNDSCHECK": checks}
    return subprocess.check_output([sys.executable, "-c", PROGRAM], env=environment, cwd=ROOT, text=True).split()


def test_the_build_that_users_run_has_the_same_history_as_the_one_that_is_tested():
    (checked, *digests), (unchecked, *same) = run_with("1"), run_with("0")
    assert (checked, unchecked) == ("1", "0")
    assert digests == same and len(set(digests)) == 2
