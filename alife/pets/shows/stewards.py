"""How each show is run and judged. A steward only speaks and moves the hand: each creature chooses what to do."""

import math
from collections import Counter
from collections.abc import Generator

from alife.core.limits import TICKS_PER_SECOND as SECOND
from alife.core.verbs import TRICKS
from alife.pets.shows.ring import Competitor, Ring, Script
from alife.probes.wording import count_of, spaced
from alife.world.commands.husbandry import Hover, Move, Point, SendAway
from alife.world.commands.showing import Throw
from alife.world.state.census import Life
from alife.world.state.records import handle_of

START = 2.0, 6.0
STATIONS = (((9.0, 8.0), "jump"), ((16.0, 3.5), "spin"), ((23.0, 8.0), "jump"), ((30.0, 5.5), "sit"))
ARRIVED, CALLING, PERFORMING = 2.2, 15, 8  # units from a flag; seconds allowed to reach it, and to do its trick
CLEAR = 10  # points for each, and one more for each second to spare
RACE, TUSSLE = 80, 80  # seconds
SQUAD = 3


def obstacles(ring: Ring) -> Script:
    """One at a time, each is called from flag to flag, past fences and food, and asked for a trick at each."""
    for competitor in ring.competitors:
        life, reached, done = ring.enter(competitor, START), 0, 0
        ring.focus, ring.caption = life.id, f"{life.name} is at the start."
        yield 2 * SECOND
        for place, trick in STATIONS:
            ring.groom(life)
            points = yield from _call(ring, life, place)
            competitor.points += points
            extra = yield from _perform(ring, life, trick)
            competitor.points += extra
            reached, done = reached + bool(points), done + bool(extra)
        competitor.remarks += [count_of(reached, "flag"), count_of(done, "trick")]
        ring.caption = f"{life.name} scores {competitor.points}."
        yield 2 * SECOND
        if competitor is not ring.competitors[-1] and ring.holds(life):
            ring.sim.do(SendAway(creature=life.id))


def _call(ring: Ring, life: Life, place: Point) -> Generator[int, None, int]:
    """With no word for coming, it is called by name. One that does not get there is carried."""
    word = ring.word_for(life, "come") or life.name
    ring.sim.do(Hover(at=place))
    ring.caption = f"“{word}!”"
    for second in range(CALLING):
        if not ring.holds(life):
            return 0
        if math.dist(ring.sim.state.creatures[["x", "y"]][life.slot].item(), place) < ARRIVED:
            return CLEAR + CALLING - second
        if second % 5 == 0:
            ring.say(life, word)
        yield SECOND
    if ring.holds(life):
        ring.sim.do(Move(creature=life.id, to=place))
    return 0


def _perform(ring: Ring, life: Life, trick: str) -> Generator[int, None, int]:
    ring.caption = f"“{_cue(ring, life, trick)}!”"
    for second in range(PERFORMING):
        yield SECOND
        if any(deed.verb == trick for deed in ring.deeds(life)):
            return CLEAR + PERFORMING - second
    return 0


def _cue(ring: Ring, life: Life, trick: str) -> str:
    """Ask for a trick in the creature's own word, or else by its name."""
    ring.deeds(life)
    ring.say(life, word := ring.word_for(life, trick) or spaced(trick))
    return word


def tricks(ring: Ring) -> Script:
    """Side by side, all are asked for every trick."""
    gap = 14 / len(ring.competitors)
    marks = {one: (3 + gap * (number + 0.5), 4.0) for number, one in enumerate(ring.competitors)}
    for competitor, mark in marks.items():
        ring.enter(competitor, mark)
    yield 2 * SECOND
    for trick in ring.rng.permutation(TRICKS).tolist():
        ring.caption, waiting = f"{spaced(trick).capitalize()}!", [one for one in marks if ring.holds(one.lives[0])]
        ring.sim.do(Hover(at=(10, 8)))
        for competitor in waiting:
            ring.groom(life := competitor.lives[0])
            ring.sim.do(Move(creature=life.id, to=marks[competitor]))
            if trick == "fetch":
                ring.sim.do(Throw(creature=life.id, to=(marks[competitor][0], 1.0)))
            _cue(ring, life, trick)
        for second in range(allowed := PERFORMING * (2 if trick in ("fetch", "stay") else 1)):
            yield SECOND
            for competitor in [one for one in waiting if any(deed.verb == trick for deed in ring.deeds(one.lives[0]))]:
                competitor.points += CLEAR + round(5 * (1 - second / allowed))
                competitor.remarks.append(spaced(trick))
                waiting.remove(competitor)
            if not waiting:
                break
        yield SECOND


def foraging(ring: Ring) -> Script:
    """All are hungry, and most of the food is mushrooms. A good meal scores 1, and a poisonous one costs 2."""
    meals = {one: Counter[bool]() for one in ring.competitors}
    for number, competitor in zip(ring.rng.permutation(len(meals)).tolist(), meals, strict=True):
        ring.enter(competitor, (11 + 1.3 * (number - len(meals) / 2), 6.0))
    for second in range(RACE):
        ring.caption = f"Find good food! {RACE - second} s left"
        for competitor in meals:
            ring.groom(competitor.lives[0], hunger=0.6)
        yield SECOND
        for competitor, eaten in meals.items():
            foods = (deed.thing for deed in ring.deeds(competitor.lives[0]) if deed.verb == "eat")
            eaten.update(food.get("spots") != "yes" for food in foods if food["kind"] in ("mushroom", "berry"))
            competitor.points = eaten[True] - 2 * eaten[False]
            competitor.remarks = [f"{eaten[True]} good", f"{eaten[False]} poisonous"]


def tussle(ring: Ring) -> Script:
    """Two sides, each made up to three with minions, who are copies. A knock on the other side's hut scores 3 and one
    on its own costs 3. Tagging a rival in play scores 1."""
    tallies = {one: Counter[str]() for one in ring.competitors}
    for team, x in enumerate((8.0, 14.0)):
        side = [one for one in ring.competitors if one.team == team]
        for place in range(SQUAD):
            ring.enter(side[place % len(side)], (x, 3.5 + 2.5 * place))
    for second in range(TUSSLE):
        ring.caption = f"Knock on their huts! {TUSSLE - second} s left"
        for life in [life for one in tallies for life in one.lives] * (second % 10 == 0):
            ring.groom(life)
            if word := ring.word_for(life, "hit"):
                ring.say(life, word)
        yield SECOND
        for competitor, tally in tallies.items():
            _judge_tussle(ring, competitor, tally)


def _judge_tussle(ring: Ring, competitor: Competitor, tally: Counter[str]) -> None:
    rivals = {handle_of(life.id) for one in ring.competitors if one.team != competitor.team for life in one.lives}
    for life in competitor.lives:
        for deed in ring.deeds(life):
            if (deed.verb, deed.thing["kind"]) == ("hit", "hut"):
                tally["own goal" if deed.thing["tribe"] == life.tribe else "knock"] += 1
            tally["tag"] += deed.verb == "play" and deed.target in rivals
    competitor.points = 3 * (tally["knock"] - tally["own goal"]) + tally["tag"]
    competitor.remarks = [count_of(tally[what], what) for what in ("knock", "tag", "own goal")]
