"""The shipped puzzles, played by a player who works the world and shows, but never feeds or steers the pupil."""

import pytest

from alife import World
from alife.ui.worlds import PUZZLES, challenges, next_challenge
from alife.world.commands.husbandry import MoveThing
from alife.world.commands.showing import Show


def bring(world, kind, to):
    for number, thing in enumerate(world.things(kind)):
        world._sim.do(MoveThing(thing=thing.id, to=(to[0] - 2 * number, to[1])))


def show(world, verb, kind, wait=4):
    if things := world.things(kind):
        world._sim.do(Show(thing=things[0].id, verb=verb, creature=1, private=True))
    world.step(10 * wait)


def snack_machine(world):
    bring(world, "lever", (13, 7))
    show(world, "push", "lever")


def nutcracker(world):
    bring(world, "stone", (14, 8))
    for _ in range(3):
        show(world, "hit", "nut")


def open_sesame(world):
    bring(world, "switch", (14, 6))
    world.hand.move(world.creature(1), (12, 8))
    show(world, "push", "switch")
    for _ in range(8):  # it would walk in through the gate that the hand has opened
        world.step(40)
        world.hand.move(world.creature(1), (12, 9))


def shell_game(world, hide=lambda box: box.position):
    show(world, "push", "box", wait=25)
    while not world._sim.story.outcome:
        if shut := [box for box in world.things("box") if box.attributes["state"] == "shut"]:
            world.place("pellet", hide(min(shut, key=lambda box: abs(box.position[0] - world.creature(1).position[0]))))
        world.step(300)


def green_light(world):
    bring(world, "switch", (13, 7))
    for _ in range(3):
        show(world, "push", "switch")
        show(world, "push", "lever", wait=25)
        show(world, "push", "lever")


def windfall(world):
    bring(world, "stone", (12, 8))
    for _ in range(3):
        world.place("nut", (11, 7))
        show(world, "hit", "nut")
    show(world, "push", "nut-tree")


def the_vault(world):
    bring(world, "chest", (8, 7))
    for _ in range(2):
        world.hand.move(world.creature(1), (12, 10))
        show(world, "push", "lock", wait=5)
        world.hand.move(world.creature(1), (12, 10))
        world.step(50)
        world.hand.move(world.creature(1), (12, 10))
        world.step(30)
    show(world, "push", "chest")


PLAYERS = {play.__name__.replace("_", "-"): play for play in (snack_machine, nutcracker, open_sesame, shell_game)}
PLAYERS |= {"green-light": green_light, "windfall": windfall, "pass-it-on": nutcracker, "the-vault": the_vault}


def outcome(name, seed, player):
    world = World.create(name, seed)
    world.step(50)
    player(world)
    while not world._sim.story.outcome:
        world.step(50)
    return world._sim.story.outcome


def test_every_puzzle_has_a_player():
    assert set(PUZZLES) == set(PLAYERS)


@pytest.mark.parametrize("name", PLAYERS)
def test_a_puzzle_is_won_by_working_the_world_and_lost_by_doing_nothing(name):
    assert outcome(name, 0, PLAYERS[name]) == "won"
    assert outcome(name, 0, lambda world: None) == "lost"


@pytest.mark.slow
@pytest.mark.parametrize("name", PLAYERS)
def test_a_puzzle_can_be_won_on_nearly_every_seed_and_never_by_doing_nothing(name):
    assert sum(outcome(name, seed, PLAYERS[name]) == "won" for seed in range(100, 120)) >= 17
    assert all(outcome(name, seed, lambda world: None) == "lost" for seed in range(100, 120))


def test_the_shell_game_gives_no_credit_for_an_empty_box():
    def feeds_in_the_open(world):
        shell_game(world, hide=lambda box: (box.position[0], box.position[1] + 3))

    assert outcome("shell-game", 0, feeds_in_the_open) == "lost"


def test_the_next_challenge_is_the_next_after_this_one_that_is_not_won():
    names = [spec.name for spec in challenges().values()]
    assert next_challenge([]) == "good-pup"
    assert next_challenge(["Snack machine"], after="Snack machine") == "nutcracker"
    assert next_challenge(["Nutcracker", "Snack machine"], after="Snack machine") == "open-sesame"
    assert next_challenge(names[-1:], after=names[-1]) == "good-pup"
    assert next_challenge(names, after=names[2]) is None
