import threading

import numpy as np
import pytest

from alife.core.threads import share_out
from alife.lab.experiments.benchmark import crowd
from alife.world.state.records import CELL, FIRST_THING, NOBODY, handle_of


def test_a_job_runs_on_every_thread_at_once():
    meeting = threading.Barrier(4, timeout=30)

    def job(thread):
        meeting.wait()
        return 10**thread

    assert share_out(job, 4) == 1111


@pytest.mark.parametrize("failing", [0, 2])
def test_a_failure_on_any_thread_is_raised_once_all_are_done(failing):
    done = []

    def job(thread):
        if thread == failing:
            raise ValueError("no")
        done.append(thread)
        return 1

    with pytest.raises(ValueError, match="no"):
        share_out(job, 3)
    assert len(done) == 2
    assert share_out(lambda thread: 1, 3) == 3


def test_the_grid_is_the_same_on_any_number_of_threads_with_loads_carried_from_afar():
    sim, rng = crowd(400), np.random.default_rng(0)
    for threads in (1, 4, 2, 3):
        sim.storage.use_threads(threads)
        state = sim.state
        things, creatures = state.things, state.creatures
        carriers = rng.choice(state.order, 40, replace=False)
        creatures["load"][carriers] = rng.integers(FIRST_THING, len(things), 40)
        things["portions"][creatures["load"][carriers[:5]]] = 0
        sim._run_environment()

        seen = np.flatnonzero(things["portions"] > 0)
        targets = np.concatenate([seen, handle_of(state.order)])[::-1]
        x, y = (np.concatenate([things[axis][seen], creatures[axis][state.order]])[::-1] for axis in "xy")
        cells = y.astype(int) // CELL * state.soil.shape[1] + x.astype(int) // CELL
        assert (creatures["load"][carriers] != NOBODY).sum() >= 20
        assert state.spots["target"][: len(targets)].tolist() == targets[np.argsort(cells, kind="stable")].tolist()
        assert state.cells.tolist() == np.searchsorted(np.sort(cells), np.arange(len(state.cells))).tolist()
