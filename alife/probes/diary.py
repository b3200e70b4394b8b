"""What has lately happened to a creature."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from alife.brain.opinions.phrases import noun_for
from alife.brain.state import SELF
from alife.core.names import CALLS, STAGES, a
from alife.core.records import Table
from alife.core.verbs import NO_VERB, VERB_TABLE, VERBS, Verb
from alife.world.environment.things import thing_attributes
from alife.world.perception.description import describe
from alife.world.simulation import Simulation
from alife.world.state.kinds import kinds_of
from alife.world.state.records import DIARY_LENGTH, DID, EVENTS, handle_of, is_creature

_PLAIN = {"slept": "fell asleep", "woke": "woke up", "laid": "laid an egg"}


class Entry(NamedTuple):
    tick: int
    what: str  # one of EVENTS
    verb: str
    other: int | None  # a creature's id
    value: float
    text: str


def entries(events: Table, sim: Simulation) -> list[Entry]:
    """Diary events in words. A deed that is repeated with nothing between is told once, unless it is to a thing."""
    found: list[Entry] = []
    census, rows = sim.census, events[["tick", "what", "verb", "kind", "target", "value"]].tolist()
    kinds = kinds_of(sim.spec).items()
    foods = {name for name, kind in kinds if any(effect.verb == "eat" and effect.gives for effect in kind.effects)}
    for _, run in groupby(rows, key=lambda row: row[1:3] if row[1] == DID and row[4] == SELF else object()):
        *repeats, (tick, what, verb, kind, target, value) = run
        other = handle_of(target) if is_creature(target) else None
        life = None if other is None else census.find(other)
        kind_name = sim.vocabulary.value(kind)
        thing = life.name if life else describe({"kind": kind_name})
        row = Verb("", "", "") if verb == NO_VERB else VERB_TABLE[verb]
        name, doing, did = row.name, row.doing(""), row.did("")
        if what == DID and name == "eat" and kind_name not in foods:
            name, doing, did = "bite", "biting", "bit"  # no meal
        if EVENTS[what] == "lesson":
            text = ("praised" if value > 0 else "slapped") + (
                f" for {row.phrase(doing.removesuffix(row.preposition).strip(), noun_for(kind_name)[0])}"
                if doing
                else ""
            )
        else:
            text = _words(EVENTS[what], doing, did, thing, value)
        found.append(
            Entry(tick, EVENTS[what], name, other, value, f"{text}, {len(repeats) + 1} times" if repeats else text)
        )
    return found


def _words(what: str, doing: str, did: str, thing: str, value: float) -> str:
    if what == "grew":
        return f"grew up: {STAGES[int(value)]}"
    if what == "called":
        return f"gave {a(CALLS[int(value) % len(CALLS)])}"
    deed, done = (words if thing == "itself" else f"{words} {thing}" for words in (doing, did))
    about = {"did": done, "gave up": f"gave up {deed}", "watched": f"saw another {deed}"}
    about |= {"won": f"won a quarrel with {thing}", "lost": f"lost a quarrel with {thing}"}
    about |= {"heard an alarm": f"heard {thing} call the alarm", "fell ill": f"caught germs from {thing}"}
    return (_PLAIN | about | {"underwent": f"{thing} {did} it"}).get(what, what)


class Seen(NamedTuple):
    verb: str
    target: int
    thing: dict[str, str]


class Observer:
    """Follows one creature's diary. It must be asked at least every two minutes, and before things are removed."""

    def __init__(self, sim: Simulation, creature: int) -> None:
        self._sim, self._life = sim, sim.census.find(creature)
        self._read = int(sim.state.diaries[self._life.slot].count) if self._life and not self._life.cause else 0

    def news(self) -> Iterator[Seen]:
        """What it has done since it was last asked."""
        if self._life is None or self._life.cause:
            return
        diary = self._sim.state.diaries[self._life.slot]
        unread, self._read = range(max(self._read, diary.count - DIARY_LENGTH), diary.count), int(diary.count)
        for index in unread:
            event = diary.events[index % DIARY_LENGTH]
            if event.what == DID:
                target, thing = int(event.target), self._sim.vocabulary.decode([event.kind])
                if target >= 0 and self._sim.state.things[target].kind >= 0:
                    thing = thing_attributes(self._sim.storage, target)
                yield Seen(VERBS[event.verb], target, thing)
