"""One show under way: copies of its entrants in a world of their own, where a steward gives the cues and the points."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from alife.body.growth import chemical_names
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import SEXES
from alife.core.rng import checked_seed, generator
from alife.core.verbs import VERBS
from alife.files.text.toml import read_world
from alife.genetics.breeding import Egg
from alife.probes.diary import Observer, Seen
from alife.world.commands.husbandry import AllowBreeding, Inject, Introduce, Medicate, Point
from alife.world.commands.meanings import meanings
from alife.world.commands.speech import Say
from alife.world.persistence.travel import Adopt, Traveller
from alife.world.simulation import Simulation
from alife.world.spec.world import WorldSpec
from alife.world.state.census import Life

MOST_ENTRANTS = 6
GROWN = 0.3  # the age at which an egg competes, in lifespans
RIBBONS = ("gold", "silver", "bronze")
CARES = "melatonin", "fatigue", "hunger", "nausea", "desire", "loneliness", "crowding"
GROOMED = {"fat": 0.7, "water": 0.9} | dict.fromkeys(CARES, 0.0)
SIDES = {"tribe=ours": "tribe=theirs", "tribe=theirs": "tribe=ours"}

Script = Iterator[int]  # each number is the ticks to let pass


class Show(NamedTuple):
    world: str
    steward: Callable[["Ring"], Script]
    training: str
    in_heats: bool = False
    teams: bool = False

    @property
    def spec(self) -> WorldSpec:
        return _spec(self.world)

    def ground(self, seed: int) -> Simulation:
        return Simulation.create(self.spec, seed, [])


@cache
def _spec(name: str) -> WorldSpec:
    return read_world(Path(__file__).with_name(f"{name}.toml"))


class Entrant(NamedTuple):
    """A whole creature; or with only an egg, an adult that has been taught nothing."""

    name: str
    egg: Egg
    traveller: Traveller | None = None
    sex: str | None = None
    age: float = GROWN

    def untrained_twin(self) -> "Entrant":
        sex, age = (self.traveller.sex, self.traveller.arrays["bodies.age"].item()) if self.traveller else self[3:]
        return Entrant(f"{self.name[:32]}'s twin", self.egg, None, sex, min(max(age, 1e-9), 1.2))


@dataclass(eq=False)
class Competitor:
    entrant: Entrant
    team: int
    points: int = 0
    remarks: list[str] = field(default_factory=list)
    lives: list[Life] = field(default_factory=list)  # its copy in the ring, and then any minions


class Placing(NamedTuple):
    entrant: int  # by the order of entry
    name: str
    points: int
    rank: int
    ribbon: str
    remarks: str


class Ring:
    """The same entrants and seed give the same show."""

    def __init__(self, show: Show, entrants: Sequence[Entrant], seed: int) -> None:
        if not 2 <= len(entrants) <= MOST_ENTRANTS:
            raise AlifeError(f"a show takes 2 to {MOST_ENTRANTS} entrants")
        if hunter := next((one for one in entrants if one.egg.genome.kind != "creature"), None):
            raise AlifeError(f"{hunter.name} is a {hunter.egg.genome.kind}, and shows are for creatures")
        self.show, self.seed, self.rng = show, checked_seed(seed), generator(seed, "show")
        self.sim = show.ground(seed)
        self.competitors = [Competitor(one, number % 2 * show.teams) for number, one in enumerate(entrants)]
        self.caption, self.focus, self.finished = "", 0, False  # what the steward announces, and whom to watch
        self._observers: dict[int, Observer] = {}
        self._script, self._wait = show.steward(self), 0
        self.after_tick()

    def run(self) -> list[Placing]:
        while not self.finished:
            self.sim.step()
            self.after_tick()
        return self.placings()

    def after_tick(self) -> None:
        if self.sim.tick % (3 * TICKS_PER_SECOND) == 0:
            for life in self.sim.census.living.values():
                self.sim.do(Medicate(creature=life.id))
        self._wait -= 1
        if self._wait <= 0 and not self.finished:
            self._wait = next(self._script, 0)
            self.finished = not self._wait

    def placings(self) -> list[Placing]:
        """The best first. Equals share a rank, and a ribbon is only for beating someone."""
        scores = [self.score(one) for one in self.competitors]
        placings = []
        for number, (one, score) in enumerate(zip(self.competitors, scores, strict=True)):
            rank = 1 + len({other for other in scores if other > score})
            ribbon = RIBBONS[rank - 1] if rank <= len(RIBBONS) and score > max(min(scores), 0) else ""
            placings.append(Placing(number, one.entrant.name, score, rank, ribbon, ", ".join(one.remarks)))
        return sorted(placings, key=lambda placing: placing.rank)

    def score(self, competitor: Competitor) -> int:
        allies = [one for one in self.competitors if one.team == competitor.team] if self.show.teams else [competitor]
        return sum(one.points for one in allies)

    def enter(self, competitor: Competitor, at: Point) -> Life:
        """To one of the second team, its own side is still "ours"."""
        entrant, tribe = competitor.entrant, ("ours", "theirs")[competitor.team]
        egg = entrant.egg.model_copy(update={"name": entrant.name})
        if traveller := entrant.traveller:
            inputs = [SIDES.get(name, name) if competitor.team else name for name in traveller.names["inputs"]]
            traveller = replace(traveller, egg=egg, names=traveller.names | {"inputs": inputs})
            creature = self.sim.do(Adopt(traveller=traveller, at=at, tribe=tribe))
        else:
            sex = entrant.sex or SEXES[0]
            creature = self.sim.do(Introduce(egg=egg, at=at, age=entrant.age, sex=sex, tribe=tribe))
        self.sim.do(AllowBreeding(creature=creature, allowed=False))
        competitor.lives.append(life := self.sim.life(creature))
        self._observers[creature] = Observer(self.sim, creature)
        self.groom(life)
        return life

    def groom(self, life: Life, **levels: float) -> None:
        """So that all compete fed, watered and awake."""
        names = chemical_names(life.egg.genome, self.sim.chemicals)
        for chemical, level in (GROOMED | levels).items():
            if chemical in names and self.holds(life):
                now = float(self.sim.rows(life)[1].level[names.index(chemical)])
                self.sim.do(Inject(creature=life.id, chemical=chemical, amount=min(max(level - now, -1), 1)))

    def holds(self, life: Life) -> bool:
        return life.id in self.sim.census.living

    def deeds(self, life: Life) -> list[Seen]:
        """Since it was last asked."""
        return list(self._observers[life.id].news())

    def word_for(self, life: Life, verb: str) -> str:
        """The cue that it was last praised for following, or else its word for the verb, if it has either."""
        if not self.holds(life):
            return ""
        brain, vocabulary = self.sim.rows(life)[2], self.sim.vocabulary
        lessons = brain.opinions.lessons[: brain.opinions.lesson_count]
        praised = lessons["cued"] & (lessons["strength"] > 0) & (lessons["verb"] == VERBS.index(verb))
        cues = lessons["context"]["cue"][praised]
        named = [word for word, meaning in meanings(brain.lexicon, vocabulary).items() if meaning == f"verb={verb}"]
        cued = [vocabulary.value(cue) for cue in cues[::-1].tolist() if vocabulary.names[cue][:5] == "word="]
        return next(iter([*(word for word in cued if word in named), *cued, *named]), "")

    def say(self, life: Life, words: str) -> None:
        with suppress(AlifeError):  # a name may have no words in it
            self.sim.do(Say(text=words, creature=life.id))
