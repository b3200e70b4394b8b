"""The pecking order."""

import numpy as np

from alife.assays.arena import SECOND, Arena
from alife.assays.protocol import Assay, Figures, Knockout, Subject
from alife.core.records import Ints
from alife.core.rng import generator
from alife.world.state.records import DIARY_LENGTH, WON, handle_of

GROUP, MINUTES, SHUFFLES = 8, 30, 200


def pecking_order(subject: Subject, seed: int) -> Figures:
    """Clones of one sex and age share a pen, so any order among them comes from what happens there."""
    arena = Arena(subject, seed)
    group = [arena.enter(f"Pip {number}") for number in range(GROUP)]
    ids, wins = [creature.id for creature in group], np.zeros((GROUP, GROUP), int)
    for _ in range(MINUTES * 3):
        since = arena.tick
        arena.sim.state.bodies["harm"] = 0
        for creature in group:
            arena.nurse(creature)
        arena.step(20 * SECOND)
        for winner, creature in enumerate(group):
            diary = arena.sim.state.diaries[arena.sim.life(creature.id).slot]
            events = diary.events[: min(int(diary.count), DIARY_LENGTH)]
            for loser in events["target"][(events["what"] == WON) & (events["tick"] >= since)].tolist():
                wins[winner, ids.index(handle_of(loser))] += 1
    rng, meetings = generator(seed, "shuffle"), np.triu(wins + wins.T)
    shuffled = [
        linearity(upper + (meetings - upper).T) for upper in rng.binomial(meetings, 0.5, (SHUFFLES, GROUP, GROUP))
    ]
    return {"effect": linearity(wins), "control": float(np.mean(shuffled)), "contests": int(wins.sum())}


def linearity(wins: Ints) -> float:
    """Landau's h: 1 if they can be ranked so that each beats all below it, and 0 if each beats half of the rest."""
    count = len(wins)
    beaten = (np.sign(wins - wins.T) / 2).sum(axis=1)
    return float(12 / (count**3 - count) * (beaten**2).sum())


PECKING_ORDER = Assay(
    "pecking-order",
    "linearity (Landau's h) of who beats whom",
    "the same encounters with their winners shuffled",
    pecking_order,
    Knockout(
        "no boldness, and no memory of others",
        lambda subject: subject.edited(lambda gene: gene.id == "bold").edited(
            lambda gene: gene.type == "teachability", acquaintances=0
        ),
    ),
    margin=0.1,
    slow=True,
)
