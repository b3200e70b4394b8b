"""Whether training wins shows."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from alife.api import Creature, World
from alife.assays.arena import SECOND, Arena
from alife.assays.protocol import Assay, Figures, Subject, without_lobe
from alife.assays.tricks import teach_trick
from alife.pets.shows import SHOWS
from alife.pets.shows.ring import Entrant, Ring
from alife.world.persistence.travel import depart
from alife.world.spec.habitat import Placement

WORDS = {"come": "ven", "jump": "salta", "spin": "gira", "sit": "siéntate", "wave": "hola", "fetch": "busca"}


def _teach_tricks(tricks: Iterable[str], arena: Arena, pet: Creature) -> None:
    for trick in tricks:
        arena.nurse(pet)
        teach_trick(arena, pet, trick, WORDS[trick])


def _teach_rule(verb: str, kind: str, subject: str, right: str, wrong: str, arena: Arena, pet: Creature) -> None:
    """Four times over, it is shown the right sort and stroked for it, and slapped if it goes for the wrong one."""
    for value in (right, wrong) * 4:
        arena.nurse(pet)
        thing = arena.place(kind, (float(np.clip(pet.position[0] + 3, 2, 14)), 5), **{subject: value})
        arena.hand.show(pet, verb, thing) if value == right else arena.hand.offer(pet, thing, verb)
        arena.step(SECOND)
        if pet.verb == verb and pet.target == thing:
            (arena.hand.pet if value == right else arena.hand.slap)(pet)
        arena.remove(thing)
        arena.step(20 * SECOND)


SCHOOLING: dict[str, Callable[[Arena, Creature], None]] = {
    "obstacles": partial(_teach_tricks, list(WORDS)[:4]),
    "tricks": partial(_teach_tricks, WORDS),
    "foraging": partial(_teach_rule, "eat", "mushroom", "spots", "no", "yes"),
    "tussle": partial(_teach_rule, "hit", "hut", "tribe", "theirs", "ours"),
}


def trained_for(show: str, subject: Subject, seed: int) -> tuple[World, Creature]:
    arena = Arena(subject, seed, Placement(kind="berry", count=3), Placement(kind="ball"))
    SCHOOLING[show](arena, pet := arena.enter())
    return arena, pet


def _show(show: str, subject: Subject, seed: int) -> Figures:
    """A pet is taught what the show's page says, and meets its untrained twin. They enter in either order."""
    world, pet = trained_for(show, subject, seed)
    trained = Entrant("Pip", subject.egg, depart(world._sim, world._sim.life(pet.id)))
    entrants = [trained, trained.untrained_twin()][:: -1 if seed % 2 else 1]
    points = {placing.name == "Pip": placing.points for placing in Ring(SHOWS[show], entrants, seed).run()}
    return {"effect": points[True], "control": points[False], "won": points[True] > points[False]}


SHOW_ASSAYS = tuple(
    Assay(
        f"show-{name}",
        f"points of a trained pet in the {show.spec.name.lower()}",
        "its untrained twin",
        partial(_show, name),
        without_lobe("word" if show.world in ("obstacles", "tricks") else "opinion"),
        margin=5,
        holds=lambda seeds: seeds["won"].mean() >= 0.8,
    )
    for name, show in SHOWS.items()
)
