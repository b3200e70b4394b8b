import threading

import numpy as np
import pytest

from alife.core.threads import share_out
from alife.lab.experiments.benchmark import crowd
from alife.world import simulation
from alife.world.state.records import CELL, handle_of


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


def test_the_grid_is_the_same_on_any_number_of_threads(monkeypatch):
    monkeypatch.setattr(simulation, "CREATURES_PER_THREAD", 50)
    sim = crowd(200)
    for threads in (1, 4, 2, 3):
        sim.storage.use_threads(threads)
        sim.step()
        state = sim.state
        spots = state.spots[: state.cells[-1]]
        cells = spots["y"].astype(int) // CELL * state.soil.shape[1] + spots["x"].astype(int) // CELL
        assert state.cells.tolist() == np.searchsorted(cells, np.arange(len(state.cells))).tolist()
        creatures = spots["target"] < 0
        listed = list(zip(cells[creatures].tolist(), spots["target"][creatures].tolist(), strict=True))
        assert listed == sorted(listed)
        assert sorted(handle_of(spots["target"][creatures])) == sorted(state.order)
