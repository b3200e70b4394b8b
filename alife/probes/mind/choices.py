"""The options of a choice: those that a creature weighed, those that it passed over, and imaginary ones."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from alife.brain.choice import begin_percept, notice, weigh
from alife.brain.state import MAX_CANDIDATES, TERMS, Brain, Candidate, Percept
from alife.brain.workspace import Workspace
from alife.core.jit.bundles import Bundle
from alife.core.jit.kernels import entry
from alife.core.limits import MAX_THINGS
from alife.core.names import DRIVES
from alife.core.records import Table
from alife.core.verbs import verb_bits
from alife.core.vocabulary import role_of
from alife.probes.mind.kinds import NEITHER, kinds_in
from alife.probes.specimen import Specimen, clone, remembering
from alife.probes.wording import action_words, spaced
from alife.world.commands.teaching import write_sight
from alife.world.perception.description import describe

IMAGINARY = MAX_THINGS  # a target that no real thing has
ARMS_LENGTH = 2.0

_OBSTACLES = {
    "opinion": "it has been taught not to",
    "effort": "it is too much effort",
    "whim": "it does not feel like it",
} | {drive: f"it expects {spaced(drive)} from it" for drive in DRIVES}


class Choice(NamedTuple):
    """One option, with what it was computed from."""

    verb: int
    thing: str
    score: float
    terms: dict[str, float]
    candidate: Candidate
    percept: Percept

    @property
    def words(self) -> str:
        return action_words(self.verb, self.thing)

    @property
    def leading_term(self) -> str:
        """The term that says most about it. Persistence only echoes an earlier reason."""
        reasons = {name: abs(term) for name, term in self.terms.items() if name != "persistence"}
        return max(reasons, key=reasons.__getitem__, default="effort")


def weighed(specimen: Specimen) -> list[Choice]:
    """The last choice as the kernel recorded it, first the option that was taken."""
    brain = specimen.brain
    return _choices(brain.options[: brain.option_count], brain.percept, specimen.in_mind)


def reconsider(specimen: Specimen) -> list[Choice]:
    """Every option that it has in mind, weighed afresh, best first."""
    return _choices(*_weigh_all(clone(specimen.brains), specimen), specimen.in_mind)


def why_not(specimen: Specimen, verb: int) -> tuple[str, list[Choice]]:
    """What keeps it from a verb, and its options for that verb, best first."""
    name, everything = specimen.name, reconsider(specimen)
    options = [choice for choice in everything if choice.verb == verb]
    if specimen.body.asleep:
        ranking = f" Awake, its best option for this would be to {options[0].words}." if options else ""
        return f"{name} is asleep, and chooses nothing until it wakes.{ranking}", options
    if not options:
        return f"{name} has nothing in mind that it could {action_words(verb, '').strip()}.", []
    best, favourite = options[0], everything[0]
    if best is favourite:
        return f"To {best.words} is what {name} most wants.", options
    reason = _obstacle(best, favourite) or f"it would rather {favourite.words}"
    verdict = f"{name} does not {best.words}, because {reason}."
    # A fault often lies with the option that would be best if nothing counted against it but the walk.
    tempting = max(options, key=lambda choice: choice.terms.get("effort", 0) + _appeal(choice))
    if tempting.words != best.words and (obstacle := _obstacle(tempting, favourite)):
        verdict += f" Nor does it {tempting.words}, because {obstacle}."
        options = [best, tempting, *(choice for choice in options[1:] if choice is not tempting)]
    return verdict, options


def _obstacle(choice: Choice, favourite: Choice) -> str:
    """The term that makes up most of an option's shortfall, in words, if one does."""
    worst = min(choice.terms, key=choice.terms.__getitem__, default=None)
    return _OBSTACLES.get(worst, "") if worst and -choice.terms[worst] > (favourite.score - choice.score) / 2 else ""


def _appeal(choice: Choice) -> float:
    return sum(term for term in choice.terms.values() if term > 0)


def imagine(
    specimen: Specimen, thing: Mapping[str, str], drives: Mapping[str, float] = {}, distance: float = ARMS_LENGTH
) -> tuple[str, list[Choice]]:
    """What it would make of a thing put before it, perhaps while feeling otherwise; and its options for that thing."""
    brains, thing = clone(specimen.brains), {subject: value for subject, value in thing.items() if value != NEITHER}
    brain = brains[0]
    percept, place = brain.percept, min(len(specimen.in_mind), MAX_CANDIDATES - 1)
    if drives:
        _feel(specimen, brain, drives)
    candidate = percept.candidates[place]
    write_sight(candidate.sight, specimen.vocabulary.lookup(thing), brain.wiring.attributes, IMAGINARY)
    candidate.distance, candidate.accepts = distance, verb_bits(*kinds_in(specimen)[thing["kind"]].verbs)
    candidate.barred = candidate.barrier = candidate.tool = 0
    percept.count = place + 1
    brain.attention = brain.resolve = 0  # as between two actions

    options, percept = _weigh_all(brains, specimen)
    things = [*specimen.in_mind[:place], describe(thing)]
    [best], own = (_choices(some, percept, things) for some in (options[:1], options[options["candidate"] == place]))
    if options["candidate"][0] == place:
        return f"{specimen.name} would {best.words}.", own
    return f"{specimen.name} would leave it, and {best.words} ({best.score:+.3f}).", own


def _feel(specimen: Specimen, brain: Brain, drives: Mapping[str, float]) -> None:
    """Redo a percept's feelings, keeping its situation."""
    context = specimen.brain.percept.context
    others = [n for n in context.inputs[: context.count].tolist() if role_of(specimen.vocabulary.names[n]) != "drive"]
    for drive, level in drives.items():
        brain.clamped[DRIVES.index(drive)], brain.clamped_at[DRIVES.index(drive)] = 1, level
    begin_percept(brain, specimen.body.loci)
    for fact in others:
        notice(brain.percept, fact)


class Desk(Bundle):
    """A copied brain, and scratch space for it."""

    brains: Table
    workspaces: Table
    inputs: Table


@entry
def ponder(desk: Desk, tick: int) -> None:
    """Score the options in the brain's percept. All of them are left in the workspace."""
    weigh(desk.brains[0], desk.workspaces[0], desk.inputs, tick)


def _weigh_all(brains: Table, specimen: Specimen) -> tuple[Table, Percept]:
    """Every option, best first."""
    workspaces = Workspace.table(1)
    ponder(Desk(brains=brains, workspaces=workspaces, inputs=specimen.vocabulary.inputs), specimen.tick)
    percept = remembering(brains["percept"][0])
    count = sum(mask.bit_count() for mask in percept.candidates["accepts"][: percept.count].tolist())
    options = workspaces["options"][0, :count]
    options["score"] = options["terms"].sum(axis=1)  # ranking has struck out the scores of the best
    return options[np.argsort(-options["score"], kind="stable")], percept


def _choices(options: Table, percept: Percept, things: list[str]) -> list[Choice]:
    columns = (options[field].tolist() for field in ("verb", "candidate", "score", "terms"))
    return [
        Choice(verb, things[place], score, _named(terms), remembering(percept.candidates[place]), percept)
        for verb, place, score, terms in zip(*columns, strict=True)
    ]


def _named(terms: list[float]) -> dict[str, float]:
    return {name: term for name, term in zip(TERMS, terms, strict=True) if term}
