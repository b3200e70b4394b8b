"""The shipped challenges, played through the hand's commands by a player who acts once a second."""

import pytest

from alife.files.text.toml import read_world, shipped
from alife.files.world_setup import create_world
from alife.ui.worlds import CHALLENGES, LESSONS, is_challenge
from alife.world.commands.credit import credit
from alife.world.commands.husbandry import Move, Place
from alife.world.commands.meanings import meanings
from alife.world.commands.showing import Offer, Show, ShowTrick
from alife.world.commands.speech import Say
from alife.world.commands.teaching import Touch
from alife.world.scenario.queries import find_things

PUPIL = 1
LONGEST = 20 * 600


def play(world, seed, player):
    sim = create_world(world, seed)
    while not sim.story.outcome and sim.tick < LONGEST:
        sim.step(10)
        player(sim)
    return sim


def pupil(sim):
    return sim.rows(sim.life(PUPIL))


def first(sim, kind):
    return int(find_things(sim, {"kind": kind})[0])


def every(seconds, sim):
    return sim.tick % (10 * seconds) == 0


def teach_mushrooms(sim):
    if sim.story.state != "lessons":
        return
    if every(12, sim):
        creature, turn = pupil(sim)[0], sim.tick // 120
        sort = {"spots": ("no", "yes")[turn % 2], "colour": ("red", "brown")[turn // 2 % 2]}
        gift = sim.do(Place(kind="mushroom", at=(creature.x + 1.2, creature.y), attributes=sort, gift=True))
        sim.do(Offer(creature=PUPIL, thing=gift))
    if every(4, sim) and (deed := credit(sim, sim.life(PUPIL))) and deed.verb == "eat" and "spots" in deed.thing:
        sim.do(Touch(creature=PUPIL, strength=-0.8 if deed.thing["spots"] == "yes" else 0.8))


def teach_words(sim):
    known = meanings(pupil(sim)[2].lexicon, sim.vocabulary)
    unnamed = [kind for kind in ("ball", "drum", "flower") if known.get(kind) != f"kind={kind}"]
    if sim.story.state == "asking":
        if every(8, sim):
            sim.do(Say(text="hug flower", creature=PUPIL))
    elif unnamed and len(find_things(sim, {"kind": unnamed[0]})):
        if every(5, sim):
            sim.do(Say(text=unnamed[0], creature=PUPIL, thing=first(sim, unnamed[0])))
    elif sim.story.state == "errand":
        if (deed := credit(sim, sim.life(PUPIL))) and (deed.verb, deed.when) == ("cuddle", "doing"):
            sim.do(Say(text="hug", creature=PUPIL))
        elif every(10, sim):
            sim.do(Offer(creature=PUPIL, thing=first(sim, "flower")))


def start_a_band(sim):
    if every(10, sim):
        sim.do(Offer(creature=PUPIL, thing=first(sim, "drum"), verb="hit"))
    if sim.story.state == "the drummer" and every(4, sim):
        if (deed := credit(sim, sim.life(PUPIL))) and (deed.verb, deed.thing["kind"]) == ("hit", "drum"):
            sim.do(Touch(creature=PUPIL, strength=0.8))
    elif sim.story.state == "the band" and every(8, sim):
        sim.do(Move(creature=PUPIL + 1 + sim.tick // 80 % 4, to=(12, 7)))


def teach_tricks(sim):
    if every(20, sim):
        trick = "sit" if sim.story.state == "sit" else ("come", "fetch", "sit")[sim.tick // 200 % 3]
        known = meanings(pupil(sim)[2].lexicon, sim.vocabulary).get(trick) == f"verb={trick}"
        sim.do(Say(text=trick, creature=PUPIL))
        if not known:
            sim.do(ShowTrick(creature=PUPIL, trick=trick))


def rehearse(sim):
    if every(20, sim):
        sim.do(Say(text="dance", creature=PUPIL))
    if trick := {200: "spin", 230: "jump", 260: "wave"}.get(sim.tick):
        sim.do(ShowTrick(creature=PUPIL, trick=trick))


def keep_the_peace(sim):
    if sim.story.state == "lessons" and every(10, sim):
        sim.do(
            Offer(creature=PUPIL, thing=first(sim, "drum"))
            if sim.sky.darkness > 0.5
            else Show(thing=first(sim, "drum"))
        )
    elif sim.story.state == "lessons" and every(3, sim) and sim.sky.darkness > 0.5:
        if (deed := credit(sim, sim.life(PUPIL))) and (deed.verb, deed.thing["kind"]) == ("play", "drum"):
            sim.do(Touch(creature=PUPIL, strength=-0.8))


PLAYERS = {"toadstools": teach_mushrooms, "first-words": teach_words, "drummers": start_a_band}
PLAYERS |= {"good-pup": teach_tricks, "showtime": rehearse, "night-owl": keep_the_peace}


def test_every_challenge_is_listed_in_the_window():
    assert set(LESSONS) == set(PLAYERS)
    assert set(CHALLENGES) == {name for name, path in shipped("world").items() if is_challenge(read_world(path))}


@pytest.mark.parametrize("world", PLAYERS)
def test_no_challenge_is_won_by_one_gesture(world):
    def once(gesture):
        return lambda sim: sim.tick == 50 and sim.do(gesture(sim))

    gestures = [lambda sim: Touch(creature=PUPIL, strength=1), lambda sim: ShowTrick(creature=PUPIL, trick="sit")]
    if world in ("drummers", "night-owl"):
        gestures += [lambda sim, verb=verb: Show(thing=first(sim, "drum"), verb=verb) for verb in ("hit", "play")]
    if world == "toadstools":
        gestures += [lambda sim: Show(thing=int(find_things(sim, {"kind": "mushroom", "spots": "no"})[0]))]
    assert [play(world, 0, once(gesture)).story.outcome for gesture in gestures] == ["lost"] * len(gestures)


@pytest.mark.parametrize("world", PLAYERS)
def test_a_challenge_is_won_by_teaching_and_lost_by_doing_nothing(world):
    assert play(world, 0, PLAYERS[world]).story.outcome == "won"
    assert play(world, 0, lambda sim: None).story.outcome == "lost"


@pytest.mark.slow
@pytest.mark.parametrize("world", PLAYERS)
def test_a_challenge_can_be_won_on_nearly_every_seed_and_never_by_doing_nothing(world):
    assert sum(play(world, seed, PLAYERS[world]).story.outcome == "won" for seed in range(20)) >= 18
    assert all(play(world, seed, lambda sim: None).story.outcome == "lost" for seed in range(20))
