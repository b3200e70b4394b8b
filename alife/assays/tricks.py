"""Training as a dog is trained: cues, occasions, tricks, routines, spoken verdicts and questions."""

from collections.abc import Callable
from itertools import product
from statistics import fmean

import numpy as np

from alife.api import Creature, World
from alife.assays.arena import SECOND, Arena, settled_meadow
from alife.assays.protocol import Assay, Figures, Subject, with_value, without_lobe
from alife.core.limits import MINUTE
from alife.files.binary.saves import decode_save, encode_save
from alife.probes.diary import Observer
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.snapshot import take_snapshot
from alife.world.spec.habitat import Kind, Placement

WORDS = {"sit": "siéntate", "come": "ven", "fetch": "busca", "spin": "gira", "jump": "salta", "wave": "hola"}
OTHER_WORDS = ("quiet", "zib", "later")
NEVER_LEARNT = 30  # lessons
APPROVAL = 0.2
CRITTERS = ("ours", "theirs"), ("female", "male"), ("young", "adult", "old")
PODS = {"colour": ("red", "blue", "green", "yellow"), "spots": ("yes", "no"), "size": ("small", "big")}


def deeds_in(world: World, pet: Creature, seconds: int, until: str = "") -> list[str]:
    """The verbs of what it finishes in some time, or up to one of them."""
    observer, verbs = Observer(world._sim, pet.id), list[str]()
    for _ in range(2 * seconds):
        world.step(SECOND // 2)
        if until in (verbs := verbs + [deed.verb for deed in observer.news()]):
            break
    return verbs


def cues(subject: Subject, seed: int) -> Figures:
    """After each word it is offered the drum. It is stroked for playing after "music", and slapped after any other."""

    def life(taught: bool) -> Figures:
        arena = Arena(subject, seed, *(Placement(kind=kind) for kind in ("drum", "ball", "berry", "water")))
        pip, drum, rng, lessons = arena.enter(), arena.things("drum")[0], np.random.default_rng(seed), 0

        def trial(word: str, offered: bool) -> bool:
            arena.nurse(pip)
            arena.step(int(rng.integers(5, 15)) * SECOND)
            arena.hand.say(word, pip)
            if offered:
                arena.hand.offer(pip, drum, "play")
            return arena.takes(pip, drum, "play", seconds=17)

        for word in [word for _ in range(NEVER_LEARNT // 2) for word in ("music", str(rng.choice(OTHER_WORDS)))]:
            opinions = [pip.opinion("play", drum, word=one) for one in ("music", *OTHER_WORDS)]
            if opinions[0] > APPROVAL and max(opinions[1:]) < -APPROVAL:
                break
            if trial(word, True) and taught:
                (arena.hand.pet if word == "music" else arena.hand.slap)(pip)
                lessons += 1
        on_cue, off_cue = np.mean([(trial("music", False), trial(word, False)) for word in OTHER_WORDS * 7], axis=0)
        return {"effect": on_cue - off_cue, "on_cue": on_cue, "on_other_words": off_cue, "lessons": lessons}

    return life(True) | {"control": life(False)["effect"]}


def occasions(subject: Subject, seed: int) -> Figures:
    """It is offered critters of all sorts at any hour, stroked for eating them by day, and slapped by night.

    If it refuses one by day, it is shown.
    """

    def life(taught: bool) -> Figures:
        arena = Arena(subject, seed, Placement(kind="berry", count=3), Placement(kind="ball"), day=2.5)
        pip, rng, lessons = arena.enter(), np.random.default_rng(seed), 0
        sorts = [{"kind": "critter", "tribe": a, "sex": b, "age": c} for a, b, c in product(*CRITTERS)]

        def trial() -> tuple[bool, bool]:
            """Whether it was night, and whether it ate. None is made at dawn or dusk."""
            for _ in range(int(rng.integers(2, 10))):
                arena.watch(pip, 1 / 6, nursed=True)
            while 0.15 < arena.sim.sky.time % 0.5 < 0.3 or pip.verb is None:
                arena.nurse(pip)
                arena.step(SECOND)
            return bool(arena.sim.sky.darkness > 0.5), arena.takes(pip, arena.hand.offer(pip, "critter"), seconds=8)

        for _ in range(3 * NEVER_LEARNT):
            day, night = ([pip.opinion("eat", sort, time=time) for sort in sorts] for time in ("day", "night"))
            if min(day) > APPROVAL and max(night) < -APPROVAL:
                break
            dark, ate = trial()
            if ate and taught:
                (arena.hand.slap if dark else arena.hand.pet)(pip)
            elif taught and not dark:
                arena.hand.show(pip, "eat", "critter")
            lessons += taught and (ate or not dark)
        dark, ate = np.transpose([trial() for _ in range(30)])
        by_day, by_night = ate[~dark].mean(), ate[dark].mean()
        return {"effect": by_day - by_night, "by_day": by_day, "by_night": by_night, "lessons": lessons}

    return life(True) | {"control": life(False)["effect"]}


def _pet_in_meadow(subject: Subject, seed: int) -> tuple[World, Creature]:
    """A youngster among a colony, which has to feed itself."""
    sim = settled_meadow(subject, seed, day=10_000)
    world = World(sim)
    pet = world.creature(sim.do(Introduce(egg=subject.egg, age=0.1, learns=subject.learns)))
    world.step(20 * SECOND)
    return world, pet


def _call(world: World, pet: Creature, word: str, throw: bool = False) -> None:
    """Say a word from a few steps away, once it is awake."""
    while pet.doing == "asleep":
        world.step(SECOND)
    x, y = pet.position
    world.hand.hover((x + (5 if world.tick % 20 < 10 else -5), y))
    if throw:
        world.hand.throw(pet)
    world.hand.say(word, pet)


def teach_trick(world: World, pet: Creature, trick: str, word: str) -> float:
    """Name, show and stroke it until the word alone has worked twice running. Returns the seconds that it took."""
    began, streak = world.tick, 0
    while streak < 2 and world.tick - began < 5 * MINUTE and pet.alive:
        _call(world, pet, word, throw=trick == "fetch")
        streak = streak + 1 if trick in deeds_in(world, pet, 25 if trick == "fetch" else 12, trick) else 0
        if not streak:
            world.hand.say(word, pet)
            world.hand.show(pet, trick)
        if streak or trick in deeds_in(world, pet, 25, trick):
            world.hand.pet(pet)
        world.step(3 * SECOND)
    return (world.tick - began) / SECOND


def tricks(subject: Subject, seed: int) -> Figures:
    """In the meadow, it is taught six tricks."""

    def life(taught: bool) -> Figures:
        world, pet = _pet_in_meadow(subject, seed)
        figures = {}
        for trick, word in WORDS.items() if taught else ():
            figures[f"seconds_for_{trick}"] = teach_trick(world, pet, trick, word)
        world.hand.hover(None)
        world.step(20 * MINUTE)
        world = World(decode_save(encode_save(take_snapshot(world._sim))))
        pet, right, wrong = world.creature(pet.id), [], []
        figures["hunger"] = pet.drives["hunger"] if pet.alive else 1
        for trick, word in [*WORDS.items(), *(("", word) for word in OTHER_WORDS)] * 3:
            if pet.alive:
                _call(world, pet, word, throw=trick == "fetch")
            done = deeds_in(world, pet, 25 if trick == "fetch" else 12, trick or "none")
            right += [trick in done] * bool(trick)
            wrong += [other in done for other in WORDS if other != trick]
            world.step(3 * SECOND)
        return figures | {"effect": fmean(right), "on_other_words": fmean(wrong)}

    return life(True) | {"control": life(False)["effect"]}


def routine(subject: Subject, seed: int) -> Figures:
    """Twice over, it hears one word and is shown three tricks in turn. Then it hears the word alone."""
    steps = [str(trick) for trick in np.random.default_rng(seed).permutation(["spin", "jump", "wave", "sit"])[:3]]

    def runs(taught: bool) -> float:
        world, pet = _pet_in_meadow(subject, seed)
        for _ in range(2 * taught):
            _call(world, pet, "dance")
            for trick in steps:
                world.hand.show(pet, trick)
                if trick in deeds_in(world, pet, 8, trick):
                    world.hand.pet(pet)
            world.step(20 * SECOND)
        whole = []
        for _ in range(10):
            _call(world, pet, "dance")
            whole.append(f" {' '.join(steps)} " in f" {' '.join(deeds_in(world, pet, 25))} ")
        return fmean(whole)

    return {"effect": runs(True), "control": runs(False)}


def verdicts(subject: Subject, seed: int) -> Figures:
    """Two words come just before three strokes and three slaps. Then the words alone teach which critters to eat."""

    def life(paired: bool) -> float:
        arena = Arena(subject, seed, Placement(kind="berry", count=3), Placement(kind="water"))
        pip = arena.enter()

        def judged(thing: str, verb: str, word: str, then: Callable[[Creature], str] | None, **sort: str) -> bool:
            arena.nurse(pip)
            arena.step(6 * SECOND)
            if (took := arena.takes(pip, arena.hand.offer(pip, thing, verb, **sort), verb)) and word:
                arena.hand.say(word, pip)
                arena.step(SECOND)
                if then:
                    then(pip)
            return took

        for good, verb, bad in (("ball", "play", "ball"), ("drum", "play", "drum"), ("carrot", "eat", "critter")):
            judged(good, verb, "bueno", arena.hand.pet if paired else None)
            judged(bad, "hit", "malo", arena.hand.slap if paired else None)
        for tribe in ("theirs", "ours") * 2:
            judged("critter", "eat", "bueno" if tribe == "theirs" else "malo", None, tribe=tribe)
        return fmean(
            judged("critter", "eat", "", None, tribe="theirs") - judged("critter", "eat", "", None, tribe="ours")
            for _ in range(8)
        )

    return {"effect": life(True), "control": life(False)}


def questions(subject: Subject, seed: int) -> Figures:
    """After one stroke and one slap, the hand waits by it for 15 minutes, and answers or ignores its questions."""
    rng = np.random.default_rng(seed)
    sorts = [dict(zip(PODS, values, strict=True)) for values in product(*PODS.values())]
    colours = rng.choice(PODS["colour"], 2, replace=False)
    good = [sort["colour"] in colours for sort in sorts]

    def life(answered: bool) -> Figures:
        pods = [Placement(kind="pod", attributes=sort) for sort in sorts]
        arena = Arena(subject, seed, *pods, kinds={"pod": Kind(attributes=PODS, verbs=("hit",))})
        pip, asked, waiting = arena.enter(), 0, False
        for verdict, gesture in ((True, arena.hand.pet), (False, arena.hand.slap)):
            arena.takes(pip, arena.hand.offer(pip, arena.things("pod")[good.index(verdict)]), "hit")
            gesture(pip)
            arena.step(5 * SECOND)
        for _ in range(15 * 60):
            arena.nurse(pip)
            arena.hand.hover(pip.position)
            arena.step(SECOND)
            asked, waiting = asked + (bool(pip.question) and not waiting), bool(pip.question)
            if answered and pip.question:
                (arena.hand.pet if pip.question[1].attributes["colour"] in colours else arena.hand.slap)(pip)
        right = [
            (pip.opinion("hit", {"kind": "pod"} | sort) > 0) == truth for sort, truth in zip(sorts, good, strict=True)
        ]
        return {"effect": fmean(right), "asked": asked}

    ignored = life(False)
    return life(True) | {"control": ignored["effect"], "asked_if_ignored": ignored["asked"]}


def _is_reliable(on: str, off: str, lessons: int) -> Callable[[dict[str, np.ndarray]], bool]:
    return lambda seeds: seeds[on].mean() >= 0.9 and seeds[off].mean() <= 0.1 and np.median(seeds["lessons"]) <= lessons


UNTAUGHT, NO_OPINIONS = "an untaught twin", without_lobe("opinion")
CUES = Assay(
    "cues",
    "share of its cues on which it drums, minus that of other words",
    UNTAUGHT,
    cues,
    NO_OPINIONS,
    margin=0.3,
    holds=_is_reliable("on_cue", "on_other_words", 8),
)
OCCASIONS = Assay(
    "occasions",
    "share of offers taken by day, minus that by night",
    UNTAUGHT,
    occasions,
    without_lobe("situation"),
    margin=0.3,
    holds=_is_reliable("by_day", "by_night", 12),
)
TRICKS = Assay(
    "tricks",
    "share of six tricks done on their words, after 20 minutes and a reload",
    UNTAUGHT,
    tricks,
    without_lobe("word"),
    margin=0.5,
    holds=lambda seeds: seeds["on_other_words"].mean() <= 0.1,
)
ROUTINE = Assay(
    "routine", "share of times that one word runs three tricks in order", UNTAUGHT, routine, NO_OPINIONS, 0.5
)
VERDICTS = Assay(
    "verdicts",
    "approved offers taken minus forbidden ones, when taught by two words alone",
    "the words never came before a stroke or a slap",
    verdicts,
    without_lobe("word"),
    margin=0.3,
)
QUESTIONS = Assay(
    "questions",
    "accuracy on a rule, once its own questions have been answered",
    "its questions were ignored",
    questions,
    with_value("no asking", "teachability", asking=0),
    holds=lambda seeds: seeds["asked_if_ignored"].max() <= 4,
)
