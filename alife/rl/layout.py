"""A creature's percept as a row of numbers, and a number as an order. A policy knows no more than the brain does."""

from typing import Any

import numpy as np
from gymnasium import spaces

from alife.body.physics import health
from alife.body.state import Body
from alife.brain.state import MAX_CANDIDATES, Brain
from alife.core.names import DRIVES
from alife.core.verbs import VERB_COUNT
from alife.core.vocabulary import BUILT_IN, Vocabulary, role_of
from alife.files.world_setup import Plan
from alife.world.commands.steering import Order
from alife.world.state.kinds import kinds_of

CARRY_ON = 0
ACTIONS = 1 + MAX_CANDIDATES * VERB_COUNT
HALF_NEAR = 10.0  # the distance at which nearness is a half


def action_for(place: int, verb: int) -> int:
    return 1 + int(place) * VERB_COUNT + int(verb)


def mask(body: Body, brain: Brain) -> np.ndarray:
    """Which actions can be taken. A sleeper can only carry on."""
    allowed, count = np.zeros(ACTIONS, np.int8), 0 if body.asleep else brain.percept.count
    accepts = brain.percept.candidates["accepts"][:count, None] >> np.arange(VERB_COUNT) & 1
    allowed[CARRY_ON], allowed[1 : 1 + accepts.size] = 1, accepts.ravel()
    return allowed


def order_for(action: int, brain: Brain) -> Order:
    place, verb = divmod(action - 1, VERB_COUNT)
    return Order(verb, int(brain.percept.candidates[place].sight.target))


class Layout:
    """It follows from the world's description alone, so that every seed has the same one."""

    def __init__(self, plan: Plan, species: str) -> None:
        facts = [name for name in BUILT_IN if name.partition("=")[0] not in ("always", "never", "verb", "feels")]
        for name, kind in kinds_of(plan.spec).items():
            facts += [f"kind={name}", *(f"{key}={one}" for key, values in kind.attributes.items() for one in values)]
        facts += [f"kind={kind}" for kind in (species, *(egg.genome.kind for stock in plan.breeds for egg in stock))]
        facts += [f"tribe={tribe}" for tribe in ("ours", *(colony.tribe for colony in plan.spec.colony))]
        situations = [name for name in facts if role_of(name) == "situation"]
        self.features = ("health", "asleep", *DRIVES, *situations)
        self.thing_features = ("nearness", *dict.fromkeys(name for name in facts if name not in situations))
        self._own, self._things = ({name: at for at, name in enumerate(row)} for row in self.rows)

    @property
    def rows(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.features, self.thing_features

    def space(self) -> spaces.Dict:
        size = len(self.features) + MAX_CANDIDATES * len(self.thing_features)
        parts = {"observation": spaces.Box(0, 1, (size,), np.float32), "action_mask": spaces.MultiBinary(ACTIONS)}
        return spaces.Dict(parts)

    def observe(self, body: Body, brain: Brain, vocabulary: Vocabulary) -> dict[str, Any]:
        percept, own = brain.percept, np.zeros(len(self.features), np.float32)
        things = np.zeros((MAX_CANDIDATES, len(self.thing_features)), np.float32)
        own[: 2 + len(DRIVES)] = health(body), body.asleep, *body.loci[: len(DRIVES)]
        own[_columns(percept.context.inputs[: percept.context.count], vocabulary, self._own)] = 1
        for row, candidate in zip(things, percept.candidates[: 0 if body.asleep else percept.count], strict=False):
            sight = candidate.sight
            row[_columns(sight.attributes[: sight.count], vocabulary, self._things)] = 1
            row[0] = HALF_NEAR / (HALF_NEAR + candidate.distance)
        return {"observation": np.concatenate([own, things.ravel()]).clip(0, 1), "action_mask": mask(body, brain)}

    def nothing(self) -> dict[str, Any]:
        """What the dead observe."""
        blank = {name: np.zeros(part.shape or (), part.dtype) for name, part in self.space().items()}
        blank["action_mask"][CARRY_ON] = 1
        return blank


def _columns(inputs: np.ndarray, vocabulary: Vocabulary, known: dict[str, int]) -> list[int]:
    return [known[name] for number in inputs if (name := vocabulary.names[number]) in known]
