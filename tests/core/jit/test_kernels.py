"""The means by which kernels are compiled and cached."""

import os

import numba
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.core.jit import cache
from alife.core.jit.intrinsics import lowest_bit, prefetch
from alife.core.jit.kernels import entry, kernel
from alife.core.records import Record, flag, nested, real, small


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
def peek(data, far_off):
    prefetch(data, far_off)
    return data[0]


@given(st.integers(-99, 10**12))
def test_a_prefetch_may_point_anywhere(far_off):
    assert peek(np.array([7]), far_off) == 7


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
