"""Scan sampling: once a second, a note of what each creature is up to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from alife.brain.opinions.phrases import noun_for
from alife.brain.state import UNBIDDEN
from alife.core.maths import halved
from alife.core.names import a
from alife.core.verbs import COURT, EAT, KINDNESS, NO_VERB, PLAY, VERBS
from alife.core.vocabulary import NONE
from alife.pets.character import ASKED, AWAKE, HABITS
from alife.world.environment.things import thing_attributes
from alife.world.simulation import Simulation
from alife.world.state.album import MOST_LIKES, Biography
from alife.world.state.census import Life
from alife.world.state.records import ACTING, FIRST_THING

MEMORY = 1200.0  # seconds awake, after which what it did counts for half
NEAR = 5.0  # units from a landmark
HABIT_OF = {VERBS.index(verb): habit.name for habit in HABITS for verb in habit.verbs}
APPETITE = (2.1, 1.35, 1, 1, 1)  # by stage: the time that a forager spends after food, as times an adult's
THIRDS = ("west", "middle", "east")

Tally = defaultdict[str, float]


class Notes:
    """Seconds, since they were last added to a story."""

    def __init__(self) -> None:
        self.habits: Tally = defaultdict(float)
        self.likes: defaultdict[str, Tally] = defaultdict(lambda: defaultdict(float))

    def added_to(self, story: Biography) -> Biography:
        kept = halved(self.habits[AWAKE] / MEMORY)
        likes = {sort: _faded(story.likes.get(sort, {}), kept, self.likes[sort]) for sort in self.likes}
        return story.but(habits=_faded(story.habits, kept, self.habits), likes=story.likes | likes)


def _faded(old: Mapping[str, float], kept: float, new: Mapping[str, float]) -> dict[str, float]:
    total = {name: old.get(name, 0) * kept + new.get(name, 0) for name in (*old, *new)}
    return total if len(total) <= MOST_LIKES else dict(Counter(total).most_common(MOST_LIKES))


def scan(sim: Simulation, lives: Sequence[Life], notes: Mapping[int, Notes]) -> None:
    """What it does at the keeper's bidding says nothing of it, but that it was willing."""
    state, slots, tick = sim.state, np.array([life.slot for life in lives], int), sim.tick
    intents, requests = state.brains["intent"], state.brains["request"]
    invited = requests["offered_verb"][slots]
    asked = (tick < requests["offered_until"][slots]) & (invited != NO_VERB) & (invited != COURT)
    asked |= (tick < requests["until"][slots]) & ~requests["forbids"][slots]
    columns = (
        state.bodies["asleep"][slots], intents["verb"][slots], intents["sight"]["target"][slots],
        intents["bidding"][slots] != UNBIDDEN, asked, state.creatures["phase"][slots] == ACTING,
        state.creatures["whom"][slots], state.bodies["stage"][slots],
    )  # fmt: skip
    rows = zip(lives, *(column.tolist() for column in columns), strict=True)
    for life, asleep, verb, target, bidden, is_asked, acting, whom, stage in rows:
        if asleep:
            continue
        own = notes[life.id]
        if is_asked:
            own.habits[ASKED] += 1
            own.habits["stubborn"] += not bidden
        if bidden:
            continue
        own.habits[AWAKE] += 1
        if habit := HABIT_OF.get(verb):
            own.habits[habit] += 1 / APPETITE[stage] if verb == EAT else 1
        if acting and target >= FIRST_THING and verb in (EAT, PLAY) and state.things["kind"][target] >= 0:
            own.likes["food" if verb == EAT else "toy"][_plural(thing_attributes(sim.storage, target))] += 1
        elif acting and KINDNESS[verb] > 0 and (other := sim.census.living.get(whom)):
            own.likes["friend"][other.name] += 1


def _plural(thing: Mapping[str, str]) -> str:
    return f"{thing.get('colour', '')} {noun_for(thing['kind'])[0]}".strip()


def scan_places(sim: Simulation, lives: Sequence[Life], notes: Mapping[int, Notes]) -> None:
    """Credit all the time that has been noted to where each now stands."""
    things, kinds, creatures = sim.state.things, sim.state.kinds, sim.state.creatures
    notable = (kinds["landmark"] != NONE) & (kinds["accepts"] >> VERBS.index("carry") & 1 == 0)
    landmarks = np.flatnonzero(notable[things["kind"]] & (things["portions"] > 0))
    places, names = things["x"][landmarks] + 1j * things["y"][landmarks], list(sim.spec.kinds)
    for life in lives:
        x = float(creatures["x"][life.slot])
        gaps = abs(places - complex(x, creatures["y"][life.slot]))
        if len(gaps) and gaps.min() < NEAR:
            landmark, own = names[things["kind"][landmarks[gaps.argmin()]]], notes[life.id]
            third = THIRDS[min(int(3 * x / sim.spec.land.width), 2)]
            own.likes["place"][f"by {a(landmark.replace('-', ' '))} in the {third}"] += own.habits[AWAKE]
