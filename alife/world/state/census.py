"""Who lives, is expected, or has lately died: what the world knows of its creatures beyond the arrays."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, field, fields
from itertools import chain
from operator import attrgetter
from statistics import fmean
from typing import Annotated, NamedTuple

from pydantic import Field

from alife.brain.state import MAX_MEANINGS
from alife.genetics.breeding import Egg
from alife.world.state.records import NOBODY

REMEMBERED_DEAD = 500
KEPT_NEWS = 200
GROUPS = ("living", "eggs", "unborn", "dead", "stock")
LEFT = "left"  # in place of a cause of death, for a raider or a traveller that went away


class EarlierWord(NamedTuple):
    """How a word stood before one of the hand's gestures changed it, so that the gesture can be undone."""

    serial: int
    word: Annotated[str, Field(max_length=200)]
    evidence: Annotated[dict[str, Annotated[float, Field(ge=0, le=1e6)]], Field(max_length=MAX_MEANINGS)]  # best first


@dataclass
class Life:
    """One individual, from conception on. Times are ticks."""

    id: int
    egg: Egg
    name: str
    sex: int
    tribe: str
    mother: int = NOBODY
    father: int = NOBODY
    learns: bool = True
    x: float = 0.0  # where its egg lies, or where it died
    y: float = 0.0
    laid: int | None = None
    due: int | None = None  # when its egg hatches
    born: int | None = None  # before tick 0, for a founder
    matured: int | None = None
    died: int | None = None
    cause: str = ""
    children: int = 0  # eggs laid, as mother or father
    meals: int = 0  # once it has died; until then they are counted in its row
    depth: float = 0.0  # equivalent complete generations bred in this world: one more than its parents' mean
    raider: bool = False  # it came only to hunt, and is no part of any colony
    lesions: tuple[str, ...] = ()  # the genes that have been knocked out
    earlier_words: tuple[EarlierWord, ...] = ()  # the oldest first
    slot: int = NOBODY  # its row in the arrays, while it lives

    def copy(self) -> "Life":
        return Life(*_FIELDS(self))

    def is_member(self, kind: str) -> bool:
        return self.egg.genome.kind == kind and not self.raider

    def named_egg(self) -> Egg:
        """The egg that it came from, under the name that it has now."""
        return self.egg.model_copy(update={"name": self.name})


_FIELDS = attrgetter(*(part.name for part in fields(Life)))


class News(NamedTuple):
    tick: int
    what: str  # hatched, grew, laid, died, left, arrived or lost
    creature: int
    text: str


@dataclass
class Census:
    living: dict[int, Life] = field(default_factory=dict)  # by id
    eggs: dict[int, Life] = field(default_factory=dict)  # by id
    unborn: dict[int, Life] = field(default_factory=dict)  # by the mother's id
    dead: dict[int, Life] = field(default_factory=dict)  # by id, the most recent last
    stock: dict[int, Life] = field(
        default_factory=dict
    )  # by colony: its founding breed, with an id of 0, never hatched
    next_id: int = 1
    births: int = 0
    matured: int = 0  # of those births
    died_young: int = 0  # of those births
    turned_away: int = 0  # eggs that were due when the world was full
    deaths: Counter[str] = field(default_factory=Counter)
    news: deque[News] = field(default_factory=lambda: deque(maxlen=KEPT_NEWS))
    listeners: list[Callable[[News, Life], None]] = field(default_factory=list)  # not part of the world's state

    def copy(self) -> "Census":
        """One that shares only the eggs, which never change, and has no listeners."""
        twin = Census(**{part.name: copy(getattr(self, part.name)) for part in fields(self)})
        for group in GROUPS:
            setattr(twin, group, {key: life.copy() for key, life in getattr(self, group).items()})
        twin.news, twin.listeners = deque(self.news, KEPT_NEWS), []
        return twin

    def everyone(self) -> Iterator[Life]:
        for group in GROUPS:
            yield from getattr(self, group).values()

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def find(self, creature: int) -> Life | None:
        return self.living.get(creature) or self.eggs.get(creature) or self.dead.get(creature)

    def colony_of(self, kind: str) -> int | None:
        """The number of the first colony that was founded with a kind of creature."""
        return next((number for number, life in self.stock.items() if life.egg.genome.kind == kind), None)

    def announce(self, tick: int, what: str, life: Life, text: str) -> None:
        self.news.append(news := News(tick, what, life.id, text))
        for listener in self.listeners:
            listener(news, life)

    def bury(self, life: Life) -> None:
        self.dead[life.id] = self.living.pop(life.id)
        self.unborn.pop(life.id, None)
        if life.cause != LEFT:
            self.deaths[life.cause] += 1
        self.died_young += life.laid is not None and life.matured is None and life.cause != LEFT
        if len(self.dead) > REMEMBERED_DEAD:
            del self.dead[next(iter(self.dead))]

    @property
    def kind(self) -> str:
        """The kind that a colony's figures are about: that of the first colony."""
        lives = chain(self.stock.values(), self.living.values(), self.eggs.values(), self.dead.values())
        return next((life.egg.genome.kind for life in lives), "")

    @property
    def ordinary_kind(self) -> str:
        """What a script means by no kind: `creature`; or with no such colony, the first that are not prowlers."""
        kinds = [life.egg.genome.kind for life in self.stock.values()]
        return "creature" if "creature" in kinds else next((kind for kind in kinds if kind != "prowler"), "creature")

    def members(self, group: Mapping[int, Life], kind: str = "") -> list[Life]:
        """Those of a group that are of one kind, by default the first colony's, and are not raiders."""
        kind = kind or self.kind
        return [life for life in group.values() if life.is_member(kind)]

    def generation(self) -> float:
        """The mean depth of the first colony's kind: of the living, or else of the eggs, or else of the last to die."""
        lives = self.members(self.living) or self.members(self.eggs) or self.members(self.dead)[-1:]
        return fmean([life.depth for life in lives] or [0])

    @property
    def extinct(self) -> bool:
        return not (self.living or self.eggs)
