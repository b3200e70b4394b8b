"""Counter-based randomness: a draw depends only on its key and its count, never on thread order."""

import hashlib
import math
from typing import Any

import numpy as np
from numpy.random.bit_generator import ISeedSequence

from alife.core.errors import AlifeError
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_SEED
from alife.core.maths import cos, log
from alife.core.records import Record, large


class Dice(Record):
    """One private stream of random numbers."""

    key: int = large()
    count: int = large()


@kernel
def noise(key: int, count: int) -> float:
    """A number in [0, 1) fixed by its arguments (the SplitMix64 finaliser)."""
    bits = np.uint64(key) + np.uint64(count) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53


@kernel
def normal(key: int, count: int) -> float:
    """A standard normal deviate, by the Box-Muller transform. It uses the next count too."""
    return math.sqrt(-2 * log(1 - noise(key, count))) * cos(2 * math.pi * noise(key, count + 1))


@kernel
def roll(dice: Dice) -> float:
    """The stream's next number in [0, 1)."""
    dice.count += 1
    return noise(dice.key, dice.count)


@kernel
def roll_below(dice: Dice, limit: int) -> int:
    return int(roll(dice) * limit)


def generator(seed: int, purpose: str, number: int = 0) -> np.random.Generator:
    """The generator for one job done in Python, such as conceiving creature `number`. It needs no saving."""
    return np.random.Generator(np.random.PCG64(_Hashed(f"{seed} {purpose} {number}")))  # type: ignore[arg-type]


class _Hashed(ISeedSequence):
    """numpy's own way of seeding takes longer than the rest of a birth."""

    def __init__(self, text: str) -> None:
        self._hash = hashlib.shake_128(text.encode())

    def generate_state(self, n_words: int, dtype: Any = np.uint32) -> Any:
        return np.frombuffer(self._hash.digest(n_words * np.dtype(dtype).itemsize), dtype)


def new_key(rng: np.random.Generator) -> int:
    return rng.bit_generator.random_raw() >> 1


def checked_seed(seed: int) -> int:
    if not 0 <= seed <= MAX_SEED:
        raise AlifeError(f"a seed is a whole number from 0 to {MAX_SEED}")
    return seed
