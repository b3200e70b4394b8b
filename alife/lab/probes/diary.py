"""What has lately happened to a creature, and with whom."""

from collections import Counter, defaultdict
from itertools import groupby
from typing import NamedTuple

from alife.brain.rules import plural
from alife.brain.state import SELF
from alife.core.names import STAGES
from alife.core.records import Table
from alife.core.verbs import NO_VERB, VERB_TABLE
from alife.world.simulation import Simulation
from alife.world.state import DID, EVENTS, handle_of, is_creature
from alife.world.teaching import describe
from alife.world.things import kinds_of

WARMTH = {"play": 1, "cuddle": 1, "court": 1, "hit": -1, "flee": -1}  # how a verb between two counts toward friendship
_IRREGULAR = {"eating": "ate", "biting": "bit", "drinking": "drank", "hitting": "hit", "fleeing": "fled"}
_PLAIN = {"slept": "fell asleep", "woke": "woke up", "laid": "laid an egg"}


class Entry(NamedTuple):
    tick: int
    what: str  # one of EVENTS
    verb: str
    other: int | None  # a creature's id
    value: float
    text: str


class Acquaintance(NamedTuple):
    creature: int
    warmth: int
    dealings: str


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
        kind_name = sim.vocabulary.names[kind].removeprefix("kind=")
        thing = life.name if life else describe({"kind": kind_name})
        name, doing = ("", "") if verb == NO_VERB else VERB_TABLE[verb][:2]
        if what == DID and name == "eat" and kind_name not in foods:
            name, doing = "bite", "biting"  # no meal
        if EVENTS[what] == "lesson":
            text = ("praised" if value > 0 else "slapped") + (f" for {doing} {plural(kind_name)}" if doing else "")
        else:
            text = _words(EVENTS[what], doing, thing, value)
        found.append(
            Entry(tick, EVENTS[what], name, other, value, f"{text}, {len(repeats) + 1} times" if repeats else text)
        )
    return found


def _words(what: str, doing: str, thing: str, value: float) -> str:
    if what == "grew":
        return f"grew up: {STAGES[int(value)]}"
    deed = doing if thing == "itself" else f"{doing} {thing}"
    first, space, rest = deed.partition(" ")
    did = _IRREGULAR.get(first, first.removesuffix("ing") + "ed") + space + rest
    about = {"did": did, "gave up": f"gave up {deed}", "watched": f"saw another {deed}"}
    return (_PLAIN | about | {"underwent": f"{thing} {did.removesuffix(thing)}it"}).get(what, what)


def acquaintances(diary: list[Entry]) -> list[Acquaintance]:
    """Those it has lately had to do with, friendliest first. It does not itself remember individuals."""
    dealings: defaultdict[int, Counter[str]] = defaultdict(Counter)
    for entry in diary:
        if entry.other is not None and entry.what in ("did", "underwent") and entry.verb in WARMTH:
            dealings[entry.other][entry.verb] += 1
    found = [
        Acquaintance(
            other,
            sum(WARMTH[verb] * times for verb, times in verbs.items()),
            ", ".join(verb + (f" {times} times" if times > 1 else "") for verb, times in verbs.most_common()),
        )
        for other, verbs in dealings.items()
    ]
    return sorted(found, key=lambda acquaintance: -acquaintance.warmth)
