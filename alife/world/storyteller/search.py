"""Float search: not the best line of play, but any, picked at random, whose value stays afloat inside a band."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from typing import TypeVar

from numpy.random import Generator

Node = TypeVar("Node")

DEPTH = 3
WIDENING = 0.005


def float_search(
    root: Node,
    moves: Sequence[str],
    after: Callable[[Node, str], Node],
    value: Callable[[Node], float],
    band: tuple[float, float],
    rng: Generator,
) -> tuple[str, ...]:
    """`DEPTH` moves, after each of which the value is in the band.

    At a dead end it backtracks, and if every line is one it widens the band. Values run from 0 to 1, so that ends.
    """

    @cache
    def node(line: tuple[str, ...]) -> Node:
        return after(node(line[:-1]), line[-1]) if line else root

    def extend(line: tuple[str, ...], low: float, high: float) -> tuple[str, ...] | None:
        if len(line) == DEPTH:
            return line
        afloat = [(*line, move) for move in moves if low <= value(node((*line, move))) <= high]
        return next(filter(None, (extend(afloat[pick], low, high) for pick in rng.permutation(len(afloat)))), None)

    return next(filter(None, (extend((), band[0] - WIDENING * n, band[1] + WIDENING * n) for n in count())))
