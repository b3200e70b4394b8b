"""Working things out: levers, tools, chains of deeds, and holding a thing in mind."""

from statistics import fmean

import numpy as np

from alife.api import Creature, Thing, World
from alife.assays.arena import SECOND, Arena, count, settled_meadow
from alife.assays.protocol import Assay, Figures, Subject, with_value, without_lobe
from alife.assays.social import NO_IMITATION
from alife.core.limits import MINUTE
from alife.files.text.toml import locate, read_world
from alife.probes.diary import Observer, Seen
from alife.world.spec.habitat import Kind, Placement

NO_FORESIGHT = with_value("no foresight", "temperament", foresight=0.0)
FURNITURE = Placement(kind="ball"), Placement(kind="drum"), Placement(kind="stone"), Placement(kind="water")
DEAD = {"lever": Kind(verbs=("push",))}
HABIT = 3  # meals from a machine, after which it counts as learnt
NEVER = 600  # seconds


def _workshop(subject: Subject, seed: int, *things: Placement, **kinds: Kind) -> Arena:
    known = read_world(locate("workshop", "world")).kinds
    return Arena(subject, seed, *FURNITURE, *things, kinds=known | kinds)


def _starve(arena: Arena, pip: Creature) -> None:
    arena.set_level(pip, fat=0.15, water=0.9, melatonin=0, hunger=0.6)


def _hungry(arena: Arena, pip: Creature, seconds: int, until: str = "") -> list[tuple[int, Seen]]:
    """Keep it hungry, and list its deeds with their seconds, perhaps only until it has eaten a kind of thing."""
    observer, deeds = Observer(arena.sim, pip.id), list[tuple[int, Seen]]()
    for second in range(seconds):
        if second % 20 == 0:
            _starve(arena, pip)
        arena.step(SECOND)
        deeds += [(second + 1, deed) for deed in observer.news()]
        if until and _times(deeds, "eat", until):
            break
    return deeds


def _times(deeds: list[tuple[int, Seen]], verb: str, kind: str) -> int:
    return count([deed for _, deed in deeds], verb, kind=kind)


def lever(subject: Subject, seed: int) -> Figures:
    def life(**kinds: Kind) -> tuple[int, int]:
        arena = _workshop(subject, seed, Placement(kind="lever"), **kinds)
        deeds = _hungry(arena, arena.enter(), 600)
        return _times(deeds, "push", "lever"), _times(deeds, "eat", "pellet")

    (pushes, meals), (idle, _) = life(), life(**DEAD)
    return {"effect": pushes, "control": idle, "learnt": meals >= 2 * HABIT}


def devaluation(subject: Subject, seed: int) -> Figures:
    """After Adams and Dickinson (1981). It is made ill away from the lever, and tastes no pellet on its return."""

    def life(poisoned: str) -> int:
        arena = _workshop(subject, seed, Placement(kind="lever"))
        pip = arena.enter()
        _hungry(arena, pip, 300)
        place = arena.things("lever")[0].position
        arena.do([{"remove": "lever"}, {"remove": "pellet"}])
        for _ in range(3):
            _starve(arena, pip)
            if arena.takes(pip, food := arena.hand.offer(pip, poisoned)):
                pip.inject("toxin", 0.45)
            elif food.present:
                arena.remove(food)
            arena.watch(pip, 2, nursed=True)
        arena.place("lever", place)
        observer, pushes = Observer(arena.sim, pip.id), 0
        for tick in range(2 * MINUTE):  # any pellet is whisked away before it can be tried
            if tick % (20 * SECOND) == 0:
                _starve(arena, pip)
            arena.step()
            for pellet in arena.things("pellet"):
                arena.remove(pellet)
            pushes += count(list(observer.news()), "push", kind="lever")
        return pushes

    return {"effect": life("carrot"), "control": life("pellet")}


def latent_learning(subject: Subject, seed: int) -> Figures:
    """After Blodgett (1929). Both twins know pellets as food. One spends ten minutes by the lever while full."""

    def wait(met: bool) -> int:
        arena = _workshop(subject, seed)
        pip, place = arena.enter(), tuple(np.random.default_rng(seed).uniform((2, 2), (14, 8)).tolist())
        for _ in range(2):
            _starve(arena, pip)
            arena.takes(pip, arena.hand.offer(pip, "pellet"))
        arena.set_level(pip, hunger=0)
        if met:
            arena.place("lever", place)
        arena.watch(pip, 10, nursed=True)
        arena.do([{"remove": "pellet"}, {"remove": "lever"}])
        _hungry(arena, pip, 120)
        arena.place("lever", place)
        deeds = _hungry(arena, pip, NEVER, until="pellet")
        return deeds[-1][0] if _times(deeds, "eat", "pellet") else NEVER

    return {"effect": wait(False), "control": wait(True)}


def _show_cracking(world: World, pupil: Creature) -> None:
    world.hand.show(pupil, "hit", "nut")
    world.step(10 * SECOND)


def chain(subject: Subject, seed: int) -> Figures:
    """The hand cracks three nuts. Then nuts and a stone lie far apart."""

    def kernels(shown: bool) -> int:
        arena = _workshop(subject, seed)
        pip, eaten = arena.enter(), 0
        for _ in range(3 * shown):
            _show_cracking(arena, pip)
        arena.do([{"remove": "kernel"}, {"remove": "stone"}])
        for _ in range(15):
            arena.do([{"remove": "nut"}, {"remove": "stone"}, {"place": "stone", "area": [1, 1, 4, 9]}])
            arena.do({"place": "nut", "count": 2, "area": [12, 1, 15, 9]})
            eaten += _times(_hungry(arena, pip, 60), "eat", "kernel")
        return eaten

    return {"effect": (meals := kernels(True)), "control": kernels(False), "learnt": meals >= HABIT}


def _can_crack(creature: Creature) -> bool:
    return any("gives a kernel" in belief for belief in creature.beliefs)


def heirloom(subject: Subject, seed: int) -> Figures:
    """In the meadow, a few founders are shown how to crack nuts. It is watched once all who saw the hand are dead."""

    def legacy(watching: bool) -> Figures:
        world = World(settled_meadow(subject, seed, watching=watching))
        for pupil in world.creatures[:6] * 3:
            world.hand.show(pupil, "hit", "nut")
        shown = [creature for creature in world.creatures if _can_crack(creature)]
        while any(creature.alive for creature in shown):
            world.step(MINUTE)
        world.step(10 * MINUTE)
        with world.record("act") as log:
            world.step(10 * MINUTE)
        deeds = log.events
        meals = int(((deeds["verb"] == "eat") & (deeds["kind"] == "kernel")).sum())
        return {"effect": fmean(map(_can_crack, world.creatures)), "kernels_in_10_minutes": meals}

    on, off = legacy(True), legacy(False)
    return on | {"control": off["effect"], "kernels_with_no_watching": off["kernels_in_10_minutes"]}


COLOURS = "red", "blue"


def _first_opened(arena: Arena, pip: Creature, boxes: list[Thing], seconds: int = 40) -> int | None:
    for _ in range(2 * seconds):
        arena.step(SECOND // 2)
        for number, box in enumerate(boxes):
            if box.attributes["state"] == "open":
                return number
    return None


def delayed_response(subject: Subject, seed: int) -> Figures:
    """After Hunter (1913). A lamp shows a colour and goes dark. Ten seconds later, the box of that colour has food."""

    def share_right(truthful: bool) -> float:
        arena, rng, right = _workshop(subject, seed), np.random.default_rng(seed), []
        pip = arena.enter()
        arena.place("lamp", (8, 3), colour="dark")
        for _ in range(60):
            full, told = rng.integers(2, size=2).tolist()
            _starve(arena, pip)
            arena.do({"set": "lamp", "to": {"colour": COLOURS[full if truthful else told]}})
            arena.step(3 * SECOND)
            arena.do({"set": "lamp", "to": {"colour": "dark"}})
            arena.step(10 * SECOND)
            arena.hand.move(pip, (8, 5))
            left = int(rng.integers(2))
            places = [(5 + 6 * (number ^ left), 5) for number in range(2)]
            boxes = [arena.place("box", at, colour=c, state="shut") for at, c in zip(places, COLOURS, strict=True)]
            arena.do({"place": "pellet", "area": [places[full][0] - 0.1, 4.9, places[full][0] + 0.1, 5.1]})
            right.append(_first_opened(arena, pip, boxes) == full)
            arena.step(20 * SECOND)
            arena.do([{"remove": "box"}, {"remove": "pellet"}])
        return fmean(right[-20:])

    return {"effect": share_right(True), "control": share_right(False)}


def hidden_food(subject: Subject, seed: int) -> Figures:
    """A pellet is put in one of two boxes that look alike. It is kept away for ten seconds, and set down between."""

    def share_right(seen: bool) -> float:
        arena, rng, right = _workshop(subject, seed), np.random.default_rng(seed), []
        pip = arena.enter()
        arena.hand.show(pip, "push", box := arena.place("box", pip.position, state="shut"))
        arena.remove(box)
        for _ in range(12):
            _starve(arena, pip)
            arena.hand.move(pip, (8, 5))
            boxes = [arena.place("box", (x, 5), colour="red", state="shut") for x in (4, 12)]
            x, y = boxes[full := int(rng.integers(2))].position
            if seen:
                arena.place("pellet", (x, y))
            else:
                arena.do({"place": "pellet", "area": [x - 0.1, y - 0.1, x + 0.1, y + 0.1]})
            for _ in range(10):
                arena.step(SECOND)
                arena.hand.move(pip, (8, 5))
            right.append(_first_opened(arena, pip, boxes) == full)
            arena.step(20 * SECOND)
            arena.do([{"remove": "box"}, {"remove": "pellet"}])
        return fmean(right[2:])

    return {"effect": share_right(True), "control": share_right(False)}


LEVER = Assay(
    "lever",
    "pushes in 10 hungry minutes, at a lever that gives pellets",
    "the lever is dead",
    lever,
    NO_FORESIGHT,
    margin=5,
    holds=lambda seeds: seeds["learnt"].mean() >= 0.8 and seeds["effect"].sum() >= 5 * seeds["control"].sum(),
)
DEVALUATION = Assay(
    "devaluation",
    "pushes in 2 minutes, on its return to the lever after carrots have made it ill",
    "the lever's own pellets made it ill",
    devaluation,
    NO_FORESIGHT,
    margin=1,
    holds=lambda seeds: seeds["effect"].sum() >= 3 * seeds["control"].sum(),
)
LATENT_LEARNING = Assay(
    "latent-learning",
    "seconds until a hungry creature feeds from a lever that it has never met",
    "it met the lever while it was full",
    latent_learning,
    NO_FORESIGHT,
    margin=1,
    holds=lambda seeds: np.median(seeds["effect"]) >= 2 * np.median(seeds["control"]),
)
CHAIN = Assay(
    "chain",
    "kernels eaten in 15 minutes after three showings, each needing a stone to be fetched and a nut cracked",
    "it was not shown",
    chain,
    NO_FORESIGHT,
    margin=1,
    holds=lambda seeds: seeds["learnt"].mean() >= 0.8,
)
HEIRLOOM = Assay(
    "heirloom",
    "share of the colony that knows how to crack nuts, after all who were shown have died",
    "watching off",
    heirloom,
    NO_IMITATION,
    margin=0.1,
    slow=True,
)
DELAYED_RESPONSE = Assay(
    "delayed-response",
    "share of trials 41 to 60 on which it first opens the box that a lamp, now dark for 10 s, told of",
    "the lamp's colour is random",
    delayed_response,
    without_lobe("memory"),
    margin=0.1,
    holds=lambda seeds: seeds["effect"].mean() >= 0.8,
)
HIDDEN_FOOD = Assay(
    "hidden-food",
    "share of trials on which it first opens the box that it saw food put in",
    "it did not see that",
    hidden_food,
    without_lobe("memory"),
    margin=0.1,
    holds=lambda seeds: seeds["effect"].mean() >= 0.8,
)
