"""What the hand does to the meanings of words, and how that is undone and told."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from alife.brain.opinions.phrases import plural
from alife.brain.state import Lexicon, Word
from alife.brain.words import FIRM, GUESSED, TAKEN, evidence, find_word, is_taken, place_for, settle, support
from alife.core.maths import exp
from alife.core.verbs import IS_TRICK, VERBS
from alife.core.vocabulary import BLAME, FIRST_VERB, NEVER, NONE, PRAISE, Vocabulary
from alife.world.commands.credit import FULL_TICKS, Deed, meaning_of
from alife.world.ecosystem import Ecosystem
from alife.world.state.census import EarlierWord, Life

# The evidence of a lesson that follows a word: for a trick, for a verb and its thing, and for the gesture itself.
TRICK, VERB, THING, STROKE, SLAP = 2.5, 1.6, 1.4, 1.5, 2.0
SYNONYM = 0.6  # what is left of those last two, if it has a word for the gesture already
SHARPNESS = 1.5  # the log odds that a unit of evidence is worth
UNDOABLE = 12  # changes to one creature's words

FAIRLY_SURE = 0.6


class Guess(NamedTuple):
    meaning: str
    chance: float


def serial_of(world: Ecosystem) -> int:
    """The number of the hand's last gesture."""
    return int(world.sky.gestures + world.sky.namings)


@contextmanager
def revising(world: Ecosystem, life: Life, sound: int, serial: int) -> Iterator[Word | None]:
    """Give a word to be changed, unless there is no room for it. Any change is noted for `restore_word`."""
    lexicon, vocabulary = world.rows(life)[2].lexicon, world.vocabulary
    place = place_for(lexicon, sound)
    if place < 0:
        yield None
        return
    before = _evidence_by_name(lexicon.words[place], vocabulary)
    yield lexicon.words[place]
    settle(lexicon.words[place])
    if serial and before != _evidence_by_name(lexicon.words[place], vocabulary):
        life.earlier_words = (*life.earlier_words, EarlierWord(serial, vocabulary.value(sound), before))[-UNDOABLE:]
    world.population.fit(life)


def restore_word(world: Ecosystem, life: Life) -> str:
    """Take back the last change to a creature's words, and return the word."""
    *rest, (_, name, before) = life.earlier_words
    life.earlier_words = tuple(rest)
    with revising(world, life, world.vocabulary.number(f"word={name}"), 0) as word:
        if word is not None:
            word.meaning, word.guesses[:], word.strengths[:] = NEVER, NEVER, 0
            for meaning, amount in before.items():
                support(word, world.vocabulary.number(meaning), amount)
    return name


def _evidence_by_name(word: Word, vocabulary: Vocabulary) -> dict[str, float]:
    pairs = zip(word.guesses.tolist(), word.strengths.tolist(), strict=True)
    ranked = sorted(pairs, key=lambda pair: (pair[0] != word.meaning, -pair[1]))
    return {vocabulary.names[guess]: amount for guess, amount in ranked if amount > 0}


def learn_from_gesture(
    world: Ecosystem, life: Life, deed: Deed | None, strength: float, serial: int, felt: bool
) -> str:
    """Count a lesson toward the last word: it called for the deed, or it foretold a gesture that was `felt`.

    Returns the word, if it has come to mean something else.
    """
    brain, vocabulary = world.rows(life)[2], world.vocabulary
    cue, lexicon = brain.cue, brain.lexicon
    echoed = felt and cue.verdict != NONE and max(cue.heard, world.tick - FULL_TICKS) <= cue.verdict_at
    sound = int(cue.verdict if echoed else cue.word)
    name = vocabulary.value(sound) if vocabulary.names[sound].startswith("word=") else ""
    called = not echoed and deed is not None and deed.fact("word") == name and (deed.cued or not felt)
    unanswered = world.tick - cue.heard <= FULL_TICKS and brain.request.offered_at < max(cue.heard, 1)
    if not name or not (echoed or (not cue.weighed and (called or (felt and unanswered)))):
        return ""
    cue.verdict, cue.weighed = NONE, cue.weighed or not echoed
    with revising(world, life, sound, serial) as word:
        if word is None:
            return ""
        had = int(word.meaning)
        if deed and called and deed.cued and deed.fact("after") == "nothing":
            _count_deed(lexicon, word, VERBS.index(deed.verb), vocabulary.encode(deed.thing)[0], strength)
        elif not called and (had in (PRAISE, BLAME) or evidence(word, had) < FIRM):
            meaning, amount = (PRAISE, STROKE) if strength > 0 else (BLAME, SLAP)
            support(word, meaning, amount * (SYNONYM if is_taken(lexicon, word, meaning, FIRM) else 1))
    return name * (meaning_of(brain, sound) != had)


def _count_deed(lexicon: Lexicon, word: Word, verb: int, kind: int, strength: float) -> None:
    parts = {FIRST_VERB + verb: TRICK} if IS_TRICK[verb] else {FIRST_VERB + verb: VERB, kind: THING}
    for meaning, amount in parts.items():
        taken = not IS_TRICK[verb] and strength > 0 and is_taken(lexicon, word, meaning, GUESSED)
        support(word, meaning, math.copysign(amount, strength) * (TAKEN if taken else 1))


def meanings(lexicon: Lexicon, vocabulary: Vocabulary) -> dict[str, str]:
    """Each word that it has a meaning for, and the input that it stands for."""
    words = lexicon.words[: lexicon.count]
    return {vocabulary.names[w.sound][5:]: vocabulary.names[w.meaning] for w in words if w.meaning != NEVER}


def guesses(lexicon: Lexicon, vocabulary: Vocabulary, name: str) -> list[Guess]:
    """What a word may mean, the likeliest first. What the chances leave over is that it means none of them."""
    place = find_word(lexicon, vocabulary.number(f"word={name}")) if f"word={name}" in vocabulary else -1
    found = {} if place < 0 else _evidence_by_name(lexicon.words[place], vocabulary)
    odds = {meaning: exp(SHARPNESS * min(amount, 30)) - 1 for meaning, amount in found.items()}
    return [Guess(meaning, one / (sum(odds.values()) + 3)) for meaning, one in odds.items()]


def sureness(chance: float) -> str:
    return "sure" if chance > 0.9 else "fairly sure" if chance > FAIRLY_SURE else "guessing"


def gloss(meaning: str) -> str:
    """What a word stands for, such as "berries" or "to eat"."""
    subject, _, value = meaning.partition("=")
    spaced = value.replace("_", " ")
    glosses = {"kind": plural(value), "verb": f"to {spaced}", "feels": spaced}
    glosses["verdict"] = "well done" if value == "good" else "don't"
    with_it = {"yes": f"with {subject}", "no": f"without {subject}"}
    return glosses.get(subject) or with_it.get(value, f"the {subject} {value}")


def word_sentence(world: Ecosystem, life: Life, name: str) -> str:
    if meaning := meanings(world.rows(life)[2].lexicon, world.vocabulary).get(name):
        return f"{life.name} thinks “{name}” means {gloss(meaning)}."
    return f"{life.name} is not sure what “{name}” means."
