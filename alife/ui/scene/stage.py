"""Turns the simulation's arrays into a scene for the renderer, and adds what happens only on screen."""

from typing import Literal, NamedTuple

import numpy as np

from alife.core.limits import TICK, TICKS_PER_SECOND
from alife.core.names import ALARM, FEMALE
from alife.core.records import Ints, Table
from alife.core.verbs import ASK, IS_TRICK, NO_VERB, SECONDS, SWALLOWS, VERBS
from alife.probes.mind.plans import plan
from alife.ui.art import Camera, Creatures, Effect, Eggs, Look, Scene, Things
from alife.ui.art.creatures.build import height_of
from alife.ui.art.scene import NOTHING, Floats
from alife.ui.art.things.looks import helping, shape_of
from alife.ui.scene.appearance import Appearances, ageing, visible_genes
from alife.ui.scene.ground import ground_of
from alife.ui.scene.outdoors import Outdoors
from alife.ui.scene.separation import Separation
from alife.ui.scene.thoughts import Thoughts
from alife.ui.session import Session
from alife.world.commands.credit import ITSELF
from alife.world.environment.things import thing_attributes
from alife.world.simulation import Simulation
from alife.world.spec.land import Land
from alife.world.state.census import Life
from alife.world.state.records import ACTING, FIRST_THING, HAND, NOBODY, REMOVED, handle_of

Flourish = Literal["hearts", "stars", "sparkles", "spirit", "shells"]

COMPANION, PROWLER = range(2)  # the first looks
EFFECT_SECONDS = {"spirit": 3.5, "shells": 0.9}
MOST_EFFECTS = 30
REACTION_SECONDS = 1.4
CALL_TICKS = 12
EGG_HEIGHT = 0.65


class Spot(NamedTuple):
    """Where someone stands, and how tall."""

    x: float
    y: float
    height: float


class Carried(NamedTuple):
    creature: int  # or egg
    x: float
    y: float


def look_of(sim: Simulation, attributes: dict[str, str]) -> Look:
    kind = "creature" if attributes == ITSELF else attributes.get("kind", "thing")
    if spec := sim.spec.kinds.get(kind):
        look = Look(spec.look or kind, attributes, height=spec.height, hardness=spec.hardness or 0.0)
        return look._replace(scale=spec.radius / holds) if (holds := shape_of(look).holds) else look
    if (source := kind.removesuffix(" scent")) != kind:
        return Look("scent", {"of": look_of(sim, {"kind": source}).shape})
    return Look(kind)


class Stage:
    """One world's scenes. `egg_ids` and `thing_indices` say who is in each row of the last."""

    def __init__(self, session: Session) -> None:
        self._session, self._sim = session, session.sim
        self._land: Land | None = None
        self.seconds = 0.0
        self.carried: Carried | None = None
        self.lifted: int | None = None  # a thing that is drawn in the hand instead
        self.stirring: set[int] = set()  # eggs that are about to be hatched
        self.outdoors, self.thoughts = Outdoors(self._sim), Thoughts(self._sim)
        self._appearances, self._separation = Appearances(self._sim), Separation()
        self._looks = [Look("creature"), Look("prowler")]
        self._keys, self._seedlings = self._sim.state.things["dice"]["key"].copy(), np.zeros(0, int)
        self._look_of_variety: dict[int, int] = {}
        self._varieties = self._thing_looks = np.zeros(0, int)
        self._shells: dict[int, float] = {}
        self._effects: list[tuple[float, Effect]] = []
        self._touches: dict[int, tuple[float, float]] = {}  # by id: when, and how hard
        self.compose(0)

    def compose(self, dt: float, camera: Camera | None = None) -> Scene:
        self.seconds += dt
        if self._land is not self._sim.spec.land:  # a flood or a bridge changes it
            self._land = self._sim.spec.land
            self.ground = ground_of(self._land, self._sim.seed % 9973)
        things, creatures = self._things(), self._creatures(dt)
        creatures = creatures._replace(intent=self.thoughts.vetted(creatures, camera))
        self.scene = Scene(
            self.ground, creatures, self._eggs(), things, self._looks, VERBS,
            float(self._sim.sky.time), self.seconds, effects=self._flourishes(),
            weather=self.outdoors.weather(dt), scent=self.outdoors.scent(), plans=self._plans(creatures),
        )  # fmt: skip
        return self.scene

    def row(self, creature: int | None) -> int | None:
        """A living creature's row in the scene."""
        ids = self.scene.creatures.id
        row = int(np.searchsorted(ids, creature or 0))
        return row if row < len(ids) and ids[row] == creature else None

    def spot(self, life: Life) -> Spot:
        if (row := self.row(life.id)) is None:
            return Spot(life.x, life.y, EGG_HEIGHT)
        creatures = self.scene.creatures
        height = float(height_of(creatures)[row])
        return Spot(float(creatures.x[row]), float(creatures.y[row]), height)

    def flourish(self, kind: Flourish, spot: Spot) -> None:
        height = spot.height * (1.15 if kind == "hearts" else 0.7)  # so that they do not hide the smile
        self._effects = [*self._effects[-MOST_EFFECTS:], (self.seconds, Effect(kind, spot.x, spot.y, 0, height))]

    def react(self, creature: int, strength: float) -> None:
        """Show a creature enjoying a stroke, or flinching from a slap."""
        self._touches[creature] = self.seconds, strength

    def _plans(self, creatures: Creatures) -> dict[int, list[int]]:
        """For those whose thoughts are shown."""
        state, plans = self._sim.state, dict[int, list[int]]()
        thinking = (
            state.brains["intent"]["planned"][state.order] & (creatures.intent != NOTHING) & ~creatures.performing
        )
        for row in np.flatnonzero(thinking).tolist():
            pictures = [stage.picture for stage in plan(state.brains[state.order[row]], self._sim.vocabulary)]
            looks = [look_of(self._sim, picture) for picture in pictures]
            self._looks += [look for look in looks if look not in self._looks]
            plans[int(creatures.id[row])] = [self._looks.index(look) for look in looks]
        return plans

    def _flourishes(self) -> list[Effect]:
        aged = [e._replace(age=(self.seconds - at) / EFFECT_SECONDS.get(e.kind, 1.3)) for at, e in self._effects]
        return [effect for effect in aged if effect.age < 1]

    def _glide(self, table: Table, rows: Ints | slice, axis: str) -> Floats:
        was = table[f"was_{axis}"][rows]
        return was + (table[axis][rows] - was) * self._session.between

    def _things(self) -> Things:
        state, sim = self._sim.state, self._sim
        things, kinds = state.things, state.things["kind"]
        shown = (kinds != REMOVED) & (things["inside"] == 0)
        loads = state.creatures["load"][state.order]
        shown[:FIRST_THING] = shown[self.lifted or 0] = shown[loads[loads != NOBODY]] = False
        rows = self.thing_indices = np.flatnonzero(shown)
        gifts = things["expires"] > 0
        self._learn_looks(np.where(kinds == REMOVED, NOTHING, 2 * things["variety"].astype(int) + gifts))
        kinds, ready = kinds[rows], things["regrown_at"][rows]
        growing = np.where(ready > 0, 1 - (ready - sim.tick) / np.maximum(state.kinds["regrow"][kinds], 1), 0)
        grown = np.ones(len(rows))
        if len(seedlings := self._find_seedlings()):
            young = np.isin(rows, seedlings)
            grown[young] = growing[young].clip(0, 0.99)
        growing *= np.where(state.kinds["roams"][kinds] > 0, 0, 0.45)  # what cannot be eaten yet must not look ripe
        whole = np.where(gifts[rows], 1, np.maximum(state.kinds["portions"][kinds], 1))
        fullness = (things["portions"][rows] + growing) / whole
        x, y = self._glide(things, rows, "x"), self._glide(things, rows, "y")
        moving = (things["moving"][rows] | (things["worked"][rows] > sim.tick)) & (not self._session.paused)
        return Things(x, y, things["heading"][rows], moving, fullness, self._thing_looks[rows], grown)

    def _find_seedlings(self) -> Ints:
        """The plants that have come up while the window was open, and have borne nothing yet."""
        things, kinds = self._sim.state.things, self._sim.state.kinds
        keys, young = things["dice"]["key"], self._seedlings
        if not np.array_equal(keys, self._keys):
            replaced = np.flatnonzero(keys[: len(self._keys)] != self._keys)
            young = np.concatenate([young, replaced, np.arange(len(self._keys), len(keys))])
            young, self._keys = young[kinds["roams"][things["kind"][young]] == 0], keys.copy()
        self._seedlings = young[(things["portions"][young] == 0) & (things["regrown_at"][young] > 0)]
        return self._seedlings

    def _learn_looks(self, varieties: Ints) -> None:
        """Find each thing's look. An odd variety marks a gift, which is drawn as one helping."""
        if np.array_equal(varieties, self._varieties):
            return
        distinct, first, which = np.unique(varieties, return_index=True, return_inverse=True)
        for variety, index in zip(distinct.tolist(), first.tolist(), strict=True):
            if variety != NOTHING and variety not in self._look_of_variety:
                self._look_of_variety[variety] = len(self._looks)
                look = look_of(self._sim, thing_attributes(self._sim.storage, index))
                self._looks.append(helping(look) if variety % 2 else look)
        looks = np.array([self._look_of_variety.get(variety, NOTHING) for variety in distinct.tolist()])
        self._varieties, self._thing_looks = varieties, looks[which]

    def _eggs(self) -> Eggs:
        eggs, tick = self._sim.census.eggs, self._sim.tick
        self._shells = {
            id: self._shells[id] if id in self._shells else visible_genes(life)["hue"] for id, life in eggs.items()
        }
        self.egg_ids = list(eggs)
        rows = []
        for id, life in eggs.items():
            place = self.carried[1:] if self.carried and self.carried.creature == id else (life.x, life.y)
            rows.append((*place, self._shells[id], 1 if id in self.stirring else incubation(life, tick)))
        return Eggs(*np.reshape(rows, (-1, 4)).T)

    def _creatures(self, dt: float) -> Creatures:
        state, session = self._sim.state, self._session
        slots, table, bodies, intents = state.order, state.creatures, state.bodies, state.brains["intent"]
        ids, verb, target = table["id"][slots], intents["verb"][slots], intents["sight"]["target"][slots]
        x, y = self._glide(table, slots, "x"), self._glide(table, slots, "y")
        x = x + self._separation.shifts(slots, x, y, dt)
        held = ids == (self.carried.creature if self.carried else NOTHING)
        if self.carried:
            x[held], y[held] = self.carried[1:]
        stride = np.hypot(table["x"][slots] - table["was_x"][slots], table["y"][slots] - table["was_y"][slots])

        on_thing, on_creature = (verb != NO_VERB) & (target >= 0), (verb != NO_VERB) & (handle_of(target) >= 0)
        thing, other = target * on_thing, handle_of(target) * on_creature
        gaze_x, gaze_y = (
            np.where(on_thing, state.things[axis][thing], np.where(on_creature, table[axis][other], np.nan))
            for axis in "xy"
        )
        if len(marked := np.flatnonzero((thing > HAND) & (thing < FIRST_THING))):
            gaze_x[marked], gaze_y[marked] = (table[f"mark_{axis}"][slots[marked], thing[marked]] for axis in "xy")
        performing = (table["phase"][slots] == ACTING) & (verb != NO_VERB)
        load, hand = table["load"][slots], state.things[HAND]
        to_keeper = (verb != NO_VERB) & (IS_TRICK[verb] & (~on_thing | (load == target)) | (verb == ASK) & performing)
        if hand.portions:
            gaze_x[to_keeper], gaze_y[to_keeper] = hand.x, hand.y - 1
        appearance, moods = self._appearances.of(slots)
        intent = np.where(on_thing, self._thing_looks[thing], NOTHING)
        intent[on_creature] = np.where(self._appearances.fanged(other[on_creature]), PROWLER, COMPANION)
        called_at = table["called_at"][slots] * (table["call"][slots] == ALARM)
        looking = (stride == 0) & (np.abs(gaze_x - x) > 0.3 * to_keeper)
        ahead = np.where(looking, gaze_x - x, np.cos(table["heading"][slots]))
        eating, seconds = performing & on_thing & SWALLOWS[verb], SECONDS[verb]
        left = (table["deadline"][slots] - self._sim.tick + 1 - session.between) / (seconds * TICKS_PER_SECOND)
        left = np.where(eating & (left > 1), left % 1, left)  # an awkward meal takes several bites
        reaching = state.kinds["height"][state.things["kind"][thing]] * (eating & (state.things["expires"][thing] == 0))
        touched = self._touched(ids)
        maturity, elderliness = ageing(bodies["age"][slots], bodies["longevity"][slots])
        return Creatures(
            id=ids, x=x, y=y, facing=np.where(ahead < 0, -1.0, 1.0), speed=stride / TICK * (not session.paused),
            size=bodies["stature"][slots], maturity=maturity, elderliness=elderliness,
            female=bodies["sex"][slots] == FEMALE, pregnant=bodies["pregnancy"][slots] > 0,
            asleep=bodies["asleep"][slots], verb=verb, performing=performing, progress=np.clip(1 - left, 0, 1),
            gaze_x=gaze_x, gaze_y=gaze_y, petted=np.maximum(touched, 0), slapped=np.maximum(-touched, 0),
            held=held, selected=ids == (session.selected or NOTHING), intent=intent, moods=moods, appearance=appearance,
            calling=1.0 * ((called_at > 0) & (self._sim.tick - called_at < CALL_TICKS)),
            load=np.where(load == NOBODY, NOTHING, self._thing_looks[load]),
            swimming=table["swimming"][slots] & ~held, reaching=reaching, bearing=self._bearings(ids),
        )  # fmt: skip

    def _bearings(self, ids: Ints) -> Floats:
        bearings, stories = np.zeros(len(ids)), self._sim.album.stories
        if len(ids) and (marked := {id_: story.upbringing for id_, story in stories.items() if story.upbringing}):
            rows = np.flatnonzero(np.isin(ids, list(marked)))
            bearings[rows] = [marked[id_] for id_ in ids[rows].tolist()]
        return bearings

    def _touched(self, ids: Ints) -> Floats:
        touched = np.zeros(len(ids))
        for creature, (at, strength) in list(self._touches.items()):
            left = 1 - (self.seconds - at) / REACTION_SECONDS
            if left > 0:
                touched[ids == creature] = np.sign(strength) * min(3 * left, 1)
            else:
                del self._touches[creature]
        return touched


def incubation(egg: Life, tick: int) -> float:
    """How near an egg is to hatching, from 0 to 1."""
    laid = egg.laid or 0
    return min((tick - laid) / max((egg.due or 0) - laid, 1), 1)
