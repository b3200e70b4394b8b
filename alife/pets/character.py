"""A creature's character, read from its time budget and never from its genes."""

from collections.abc import Mapping
from typing import NamedTuple

from alife.core.verbs import TRICKS

AWAKE, ASKED = "awake", "asked"  # the times that a habit is a share of
PRIOR = {AWAKE: 90.0, ASKED: 12.0}  # seconds of usual behaviour that are counted in, so that one deed makes no name
KNOWN_AFTER = 45.0  # seconds awake
LEAST_LIKING = 8.0  # seconds
MOST_WORDS = 2
OPPOSITES = {"bold", "shy"}  # of which only the stronger is told
LIKES = ("food", "toy", "place", "friend")


class Habit(NamedTuple):
    name: str
    verbs: tuple[str, ...]  # going to do one counts too
    doing: str
    usual: float  # its share of the time, for a forager in the meadow
    marked: float  # and the share that earns it the name
    of: str = AWAKE


HABITS = (
    Habit("playful", ("play", *TRICKS), "playing", 0.19, 0.31),
    Habit("clingy", ("cuddle", "approach"), "cuddling", 0.14, 0.25),
    Habit("greedy", ("eat",), "after food, allowing for its age", 0.21, 0.29),
    Habit("bold", ("examine", "hit", "push", "hunt"), "nosing into things", 0.08, 0.17),
    Habit("shy", ("flee", "shelter"), "slipping away", 0.005, 0.06),
    Habit("lazy", ("rest",), "lying about", 0.09, 0.16),
    Habit("stubborn", (), "ignoring you", 0.3, 0.6, ASKED),
)


def shares(habits: Mapping[str, float]) -> dict[str, float]:
    return {
        habit.name: (habits.get(habit.name, 0) + habit.usual * PRIOR[habit.of])
        / (habits.get(habit.of, 0) + PRIOR[habit.of])
        for habit in HABITS
    }


def strengths(habits: Mapping[str, float]) -> dict[str, float]:
    """Of each habit: 0 is usual, and from 1 it is part of its character."""
    found = shares(habits)
    return {habit.name: (found[habit.name] - habit.usual) / (habit.marked - habit.usual) for habit in HABITS}


def character(habits: Mapping[str, float]) -> list[str]:
    """Its most marked habits; or nothing, until it has been watched for long enough."""
    if habits.get(AWAKE, 0) < KNOWN_AFTER:
        return []
    ranked = sorted(strengths(habits).items(), key=lambda pair: -pair[1])
    marked = [name for name, strength in ranked[:MOST_WORDS] if strength >= 1]
    return marked[: 1 if {*marked} == OPPOSITES else None] or ["easy-going"]


def in_words(habits: Mapping[str, float]) -> str:
    return " and ".join(character(habits)).capitalize() or "Too soon to know"


def evidence(habit: Habit, habits: Mapping[str, float]) -> str:
    if not (total := habits.get(habit.of, 0)):
        return "It has not been asked to do anything yet." if habit.of == ASKED else "It has not been watched yet."
    time = "its waking time" if habit.of == AWAKE else "the time that you ask something of it"
    share = min(habits.get(habit.name, 0) / total, 1)
    return f"It spends {share:.0%} of {time} {habit.doing}. Most spend {habit.usual:.0%}."


def favourites(likes: Mapping[str, Mapping[str, float]]) -> dict[str, str]:
    """Of each sort, the one that it has lately spent most time on."""
    best = {sort: max(likes[sort].items(), key=lambda pair: pair[1]) for sort in LIKES if likes.get(sort)}
    return {sort: name for sort, (name, seconds) in best.items() if seconds >= LEAST_LIKING}
