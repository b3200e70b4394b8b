"""The means by which kernels are compiled and cached, and the memory that a world takes."""

import os
from types import SimpleNamespace

import numba
import numpy as np
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.brain.state import Brain
from alife.core import pages
from alife.core.errors import AlifeError
from alife.core.jit import cache
from alife.core.jit.intrinsics import BLOCK, lowest_bit, nonzero_bits, prefetch
from alife.core.jit.kernels import entry, kernel
from alife.core.records import Record, flag, nested, real, small
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.snapshot import digest


class Bead(Record):
    lit: bool = flag()
    weight: float = real()


class Tray(Record):
    grid = small(3, 4)
    beads = nested(Bead, 5)


@kernel
def shuffle(tray, row, column, step=2):
    bead = tray.beads[column]
    tray.grid[row, column] += step + lowest_bit(column + 12)
    bead.lit, bead.weight = not bead.lit, tray.grid[row][column] / 2
    tray.beads[row].weight += bead.weight
    return tray.beads[-1].weight + bead.weight


@entry
def shuffle_last(trays, row, column):
    return shuffle(trays[-1], row, column) + shuffle(trays[-1], column=column, row=row, step=7)


@entry
def scan(data, first, far_off):
    prefetch(data, 2, far_off)
    return nonzero_bits(data, first)


@given(
    st.lists(st.sampled_from([0, 0, 1, -128]), min_size=40, max_size=40), st.integers(0, 8), st.integers(-99, 10**12)
)
def test_a_block_of_bytes_is_compared_at_once_and_a_prefetch_may_point_anywhere(values, first, far_off):
    data = np.array(values, np.int8)
    expected = sum(1 << int(place) for place in np.flatnonzero(data[first : first + BLOCK]))
    assert scan(data, first, far_off) == nonzero_bits(data, first) == expected


@given(st.lists(st.tuples(st.integers(-3, 2), st.integers(-4, 3)), max_size=5))
def test_a_kernel_does_compiled_what_it_does_as_python(moves):
    compiled, interpreted = Tray.table(2), Tray.table(2)
    for move in moves:
        assert shuffle_last(compiled, *move) == shuffle_last.py_func(interpreted, *move)
    assert compiled.tobytes() == interpreted.tobytes()


@pytest.mark.parametrize("move", [(3, 0), (-4, 0), (0, 4)])
def test_the_tests_catch_an_index_out_of_bounds(move):
    with pytest.raises(IndexError):
        shuffle_last(Tray.table(1), *move)


def program(gain=2, unused=0, where="a.py"):
    """An entry that calls a kernel, as if imported afresh from a file."""
    names = {"__name__": __name__, "kernel": kernel, "entry": entry, "GAIN": np.array([gain]), "UNUSED": unused}
    source = "@kernel\ndef scaled(x): return x * GAIN[0]\n@entry\ndef total(x): return scaled(x) + 1"
    exec(compile("\n" * len(where) + source, where, "exec"), names)
    return names["total"]


def test_a_kernel_is_compiled_again_only_when_something_that_it_uses_has_changed(tmp_path, monkeypatch):
    monkeypatch.setenv("ALIFE_CACHE", str(tmp_path))
    first, moved, changed = program(), program(unused=1, where="elsewhere/b.py"), program(gain=3)
    assert [first(10), moved(10), changed(10)] == [21, 21, 31]
    assert [bool(one.stats.cache_hits) for one in (first, moved, changed)] == [False, True, False]


def test_a_cache_that_is_damaged_or_cannot_be_written_only_costs_time(tmp_path, monkeypatch):
    monkeypatch.setenv("ALIFE_CACHE", str(tmp_path))
    program()(1)
    [file] = cache.cache_folder().iterdir()
    file.write_bytes(file.read_bytes()[:-2000] + bytes(2000))
    assert program()(10) == 21
    monkeypatch.setenv("ALIFE_CACHE", str(file))
    with cache.claim(program()._cache.path((numba.int64,)), 0) as mine:
        assert mine and program()(10) == 21


def test_the_cache_keeps_the_files_that_were_used_last(tmp_path, monkeypatch):
    monkeypatch.setenv("ALIFE_CACHE", str(tmp_path))
    monkeypatch.setattr(cache, "KEPT_FILES", 2)
    for gain in (1, 2):
        program(gain)(0)
        os.utime(program(gain)._cache.path((numba.int64,)), (gain, gain))
    program(1)(0), program(3)(0)
    assert [program(gain)._cache.path((numba.int64,)).exists() for gain in (1, 2, 3)] == [True, False, True]


def test_only_one_process_at_a_time_claims_a_kernel(tmp_path):
    with cache.claim(tmp_path / "a.bin", 0) as first, cache.claim(tmp_path / "a.bin", 0) as second:
        assert first and not second


def test_brains_keep_their_contents_as_their_table_grows_and_unused_room_takes_no_memory():
    before = psutil.Process().memory_info().rss
    brains = Brain.table(0)
    for rows in (1, 3, 30, 300, 1000):
        brains = pages.lengthened(brains, rows)
        brains["deeds"][-1] = rows
    pages.wipe(brains, 2)
    share_used = (psutil.Process().memory_info().rss - before) / brains.nbytes  # Windows counts pages that are read too
    assert share_used < 0.1
    assert brains["deeds"][brains["deeds"] > 0].tolist() == [1, 30, 300, 1000]


def test_wiping_a_brain_leaves_its_neighbours_whole():
    brains = pages.lengthened(Brain.table(0), 3)
    rows = brains.view(np.uint8).reshape(3, -1)
    rows[:] = 7
    pages.wipe(brains, 1)
    assert [np.unique(row).tolist() for row in rows] == [[7], [0], [7]]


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
