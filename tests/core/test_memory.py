"""The memory that a world takes, and what happens when there is too little."""

from types import SimpleNamespace

import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.brain.room import ANNEXES, NEURONS
from alife.brain.state import Brain
from alife.core import pages
from alife.core.annexes import Annexes
from alife.core.errors import AlifeError
from alife.core.limits import MAX_CONCEPTS
from alife.core.records import ANNEXED
from alife.files.world_setup import create_world
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.snapshot import digest, take_snapshot


def test_brains_keep_their_contents_as_their_table_grows():
    brains = Brain.table(0)
    for rows in (1, 3, 30, 300, 1000):
        brains = pages.lengthened(brains, rows)
        brains["deeds"][-1] = rows
    assert brains["deeds"][brains["deeds"] > 0].tolist() == [1, 3, 30, 300, 1000]


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, MAX_CONCEPTS)), max_size=12))
def test_a_growing_table_keeps_its_own_rows_and_gains_only_zeros(changes):
    brains, annexes, expected = Brain.table(3), Annexes(ANNEXES), [[], [], []]
    for mark, (row, length) in enumerate(changes, 1):
        concepts = brains[row].concepts
        annexes.resize(concepts, "neurons", length)
        assert concepts.neurons["trials"].tolist() == (expected[row] + [0] * length)[:length]
        concepts.wired, concepts.neurons["trials"], expected[row] = length, mark, [mark] * length
    gathered = annexes.gather(brains, np.arange(3), NEURONS)
    assert gathered["trials"].tolist() == [mark for marks in expected for mark in marks]


def test_a_world_holds_tables_only_for_the_living_and_a_snapshot_only_what_is_in_use():
    before = set(ANNEXED)
    sim = create_world("meadow", 1, lifespan=2)
    sim.step(1500)
    brains = sim.state.brains[sim.state.order]
    assert sim.census.deaths
    assert len(set(sim.storage.annexes._memory) - before) <= len(ANNEXES) * len(brains)
    assert len(take_snapshot(sim).tables["brains.concepts.neurons"]) == brains["concepts"]["wired"].sum()


@pytest.mark.parametrize(
    ("line", "folder", "files"),
    [
        ("0::/job/step", "job", {"memory.max": 900, "memory.current": 500, "memory.stat": "anon 1\ninactive_file 70"}),
        (
            "4:memory:/docker/out-of-view",
            "memory",
            {"memory.limit_in_bytes": 900, "memory.usage_in_bytes": 500, "memory.stat": "total_inactive_file 70"},
        ),
    ],
)
def test_the_limit_of_a_container_counts_less_what_is_only_cached(tmp_path, monkeypatch, line, folder, files):
    (tmp_path / folder).mkdir()
    (tmp_path / "memory.max").write_text("max\n")
    (tmp_path / "own").write_text(f"1:cpu:/\n{line}\n")
    for name, content in files.items():
        (tmp_path / folder / name).write_text(f"{content}\n")
    monkeypatch.setattr(pages, "CGROUPS", tmp_path)
    monkeypatch.setattr(pages, "OWN_CGROUPS", tmp_path / "own")
    assert pages.free_memory() == 470
    with pytest.raises(AlifeError, match="not enough memory"):
        create_world("meadow", 1)


def test_a_world_that_outgrows_the_memory_stops_between_two_ticks(arena, forager, monkeypatch):
    sim = arena.sim
    for _ in range(len(sim.state.creatures) + 1):
        sim.do(Introduce(egg=forager))
    before = digest(sim)
    with monkeypatch.context() as patch:
        patch.setattr(psutil, "virtual_memory", lambda: SimpleNamespace(available=100_000))
        with pytest.raises(AlifeError, match="not enough memory"):
            sim.step()
    assert digest(sim) == before
    sim.step()
