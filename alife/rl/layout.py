"""A creature's percept as a row of numbers, and a number as an order. A policy knows no more than the brain does."""

from functools import lru_cache

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from alife.brain.state import MAX_CANDIDATES
from alife.core.names import DRIVES
from alife.core.records import Floats, Ints
from alife.core.verbs import VERB_COUNT
from alife.core.vocabulary import BUILT_IN, Vocabulary, role_of
from alife.files.world_setup import Plan
from alife.world.state.kinds import kinds_of
from alife.world.state.tables import State

CARRY_ON = 0
ACTIONS = 1 + MAX_CANDIDATES * VERB_COUNT
HALF_NEAR = 10.0  # the distance at which nearness is a half
UNOBSERVED = ("always", "never", "verb", "feels", "verdict", "after", "call", "calling")

Flags = NDArray[np.bool_]


def action_for(places: Ints, verbs: Ints) -> Ints:
    return 1 + places.astype(int) * VERB_COUNT + verbs


def _in_mind(state: State, slots: Ints, alive: Flags) -> Flags:
    """[creature, place], whether it holds a thing. A sleeper has none."""
    counts = state.brains["percept"]["count"][slots] * (alive & (state.bodies["asleep"][slots] == 0))
    return np.arange(MAX_CANDIDATES) < counts[:, None]


def masks(state: State, slots: Ints, alive: Flags) -> NDArray[np.int8]:
    """[creature, action], whether it can be taken."""
    accepts = state.brains["percept"]["candidates"]["accepts"][slots] * _in_mind(state, slots, alive)
    bits = np.unpackbits(accepts.astype("<u8")[..., None].view(np.uint8), axis=2, count=VERB_COUNT, bitorder="little")
    return np.column_stack([np.ones(len(slots), np.int8), bits.view(np.int8).reshape(len(slots), -1)])


class Layout:
    """It follows from the world's description alone, so that every seed has the same one."""

    def __init__(self, plan: Plan, species: str) -> None:
        facts = [name for name in BUILT_IN if name.partition("=")[0] not in UNOBSERVED]
        for name, kind in kinds_of(plan.spec).items():
            facts += [f"kind={name}", *(f"{key}={one}" for key, values in kind.attributes.items() for one in values)]
        facts += [f"kind={kind}" for kind in (species, *(egg.genome.kind for stock in plan.breeds for egg in stock))]
        facts += [f"tribe={tribe}" for tribe in ("ours", *(colony.tribe for colony in plan.spec.colony))]
        situations = [name for name in facts if role_of(name) == "situation"]
        self.features = ("health", "asleep", *DRIVES, *situations)
        self.thing_features = ("nearness", *dict.fromkeys(name for name in facts if name not in situations))

    @property
    def rows(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.features, self.thing_features

    def space(self) -> spaces.Dict:
        size = len(self.features) + MAX_CANDIDATES * len(self.thing_features)
        parts = {"observation": spaces.Box(0, 1, (size,), np.float32), "action_mask": spaces.MultiBinary(ACTIONS)}
        return spaces.Dict(parts)

    def observe(self, state: State, vocabulary: Vocabulary, slots: Ints, alive: Flags) -> Floats:
        """[creature, feature]"""
        own_columns, thing_columns = _columns(self.rows, tuple(vocabulary.names))
        width, percepts = len(self.thing_features), state.brains["percept"]
        seen, rows = (
            np.zeros((len(slots), len(self.features) + MAX_CANDIDATES * width), np.float32),
            np.flatnonzero(alive),
        )
        living, first = slots[rows], 2 + len(DRIVES)
        seen[rows, 0] = np.maximum(1 - state.bodies["harm"][living].sum(axis=1), 0)
        seen[rows, 1], seen[rows, 2:first] = state.bodies["asleep"][living], state.bodies["loci"][living, : len(DRIVES)]
        _light(
            seen,
            rows,
            0 * rows,
            own_columns[percepts["context"]["inputs"][living]],
            percepts["context"]["count"][living],
        )
        rows, places = _in_mind(state, slots, alive).nonzero()
        at, starts, sights = (slots[rows], places), len(self.features) + places * width, percepts["candidates"]["sight"]
        _light(seen, rows, starts, thing_columns[sights["attributes"][at]], sights["count"][at])
        seen[rows, starts] = HALF_NEAR / (HALF_NEAR + percepts["candidates"]["distance"][at])
        return seen


@lru_cache(1024)
def _columns(rows: tuple[tuple[str, ...], ...], inputs: tuple[str, ...]) -> tuple[Ints, ...]:
    """For each of a world's inputs, its place in each row of features; or -1."""
    places = ({name: at for at, name in enumerate(row)} for row in rows)
    return tuple(np.array([known.get(name, -1) for name in inputs]) for known in places)


def _light(seen: Floats, rows: Ints, starts: Ints, columns: Ints, counts: Ints) -> None:
    """Set to 1 the first so many `columns` of each list, counted from its start in its row."""
    lists, items = ((columns >= 0) & (np.arange(columns.shape[1]) < counts[:, None])).nonzero()
    seen[rows[lists], starts[lists] + columns[lists, items]] = 1
