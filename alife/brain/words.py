"""Words: a word means whichever input has the most evidence, over all the times that it was heard.

This is cross-situational learning. What the keeper points at is strong evidence, and so is a lesson that follows the
word. What merely happened to be in mind is weak, and cannot bring a new guess to a word that it is sure of.
"""

import numpy as np

from alife.brain.choice import notice
from alife.brain.state import MAX_MEANINGS, Brain, Lexicon, Sight, Word
from alife.core.jit.kernels import kernel
from alife.core.verbs import NO_VERB, VERB_TABLE
from alife.core.vocabulary import FIRST_VERB, NEVER

# The evidence of one hearing, for each thing in mind. Looking at a thing is less striking than the thing is.
ACTION = np.array([2.0 if verb.trick else 0.6 if verb.any_thing and not verb.runs else 1.0 for verb in VERB_TABLE])
KIND, DETAIL, FEELING = 0.9, 0.7, 0.7
IN_PASSING = 0.6  # what is left of the thing's part, during an action on it
POINTED_KIND, POINTED_DETAIL = 3.0, 1.6
TAKEN = 0.4  # what is left if another word means it already (mutual exclusivity)

GUESSED, SETTLED, FIRM, MOST = 0.3, 1.5, 2.4, 12.0  # evidence: for a meaning at all, and so on up to its limit
RIVAL = 0.6  # once a word is settled, a plain hearing counts only for guesses with this share of the best's evidence
AGAIN, AFRESH = 0.4, 0.25  # what is left of it then; and before then, for a guess that is new


@kernel
def find_word(lexicon: Lexicon, sound: int) -> int:
    for index in range(lexicon.count):
        if lexicon.words[index].sound == sound:
            return index
    return -1


@kernel
def word_for(lexicon: Lexicon, meaning: int) -> int:
    """The place of its most familiar word for an input, or -1."""
    best = -1
    for index in range(lexicon.count):
        word = lexicon.words[index]
        if word.meaning == meaning and (best < 0 or word.hearings > lexicon.words[best].hearings):
            best = index
    return best


@kernel
def learn_word(lexicon: Lexicon, sound: int, verb: int, sight: Sight, feeling: int, pointed: bool, tick: int) -> None:
    """Hear a word with an action (or NO_VERB), a thing (or an empty sight) and a feeling (or NEVER) in mind."""
    place = -1 if verb == NO_VERB and sight.count == 0 and feeling == NEVER else hear(lexicon, sound, tick)
    if place < 0:
        return
    word = lexicon.words[place]
    lead = 0.0 if pointed or word.meaning == NEVER else evidence(word, word.meaning)
    if verb != NO_VERB:
        _notice(lexicon, word, FIRST_VERB + verb, ACTION[verb], lead, GUESSED)
    for index in range(sight.count):
        if pointed:
            _notice(lexicon, word, sight.attributes[index], POINTED_DETAIL if index else POINTED_KIND, lead, FIRM)
        else:
            passing = verb != NO_VERB and (index > 0 or ACTION[verb] > KIND)
            amount = (DETAIL if index else KIND) * (IN_PASSING if passing else 1.0)
            _notice(lexicon, word, sight.attributes[index], amount, lead, GUESSED)
    if feeling != NEVER and verb == NO_VERB and sight.count == 0:
        _notice(lexicon, word, feeling, FEELING, lead, GUESSED)
    settle(word)


@kernel
def hear(lexicon: Lexicon, sound: int, tick: int) -> int:
    """Count a hearing of a word, and return its place; or -1 if there is no room for it."""
    place = place_for(lexicon, sound)
    if place >= 0:
        lexicon.words[place].hearings = min(lexicon.words[place].hearings + 1, 1 << 30)
        lexicon.words[place].heard = lexicon.heard = tick
    return place


@kernel
def _notice(lexicon: Lexicon, word: Word, meaning: int, amount: float, lead: float, claim: float) -> None:
    """Count something in mind toward a word whose best guess had `lead`."""
    had = evidence(word, meaning)
    if lead >= SETTLED:
        amount *= AGAIN * (had >= RIVAL * lead and (meaning != word.meaning or had < FIRM - amount))
    elif lead > 0 and had <= 0:
        amount *= AFRESH
    support(word, meaning, amount * (TAKEN if is_taken(lexicon, word, meaning, claim) else 1.0))


@kernel
def is_taken(lexicon: Lexicon, word: Word, meaning: int, claim: float) -> bool:
    """Whether another word has that meaning, with at least so much evidence."""
    for index in range(lexicon.count):
        other = lexicon.words[index]
        if other.sound != word.sound and other.meaning == meaning and evidence(other, meaning) >= claim:
            return True
    return False


@kernel
def evidence(word: Word, meaning: int) -> float:
    for guess in range(MAX_MEANINGS):
        if word.guesses[guess] == meaning:
            return float(word.strengths[guess])
    return 0.0


@kernel
def support(word: Word, meaning: int, amount: float) -> None:
    """Add to the evidence for a guess, or take from it. A new guess takes the place of a weaker one."""
    weakest = 0
    for guess in range(MAX_MEANINGS):
        if word.guesses[guess] == meaning:
            word.strengths[guess] = max(word.strengths[guess] + amount, 0.0)
            return
        if word.strengths[guess] < word.strengths[weakest]:
            weakest = guess
    if amount > word.strengths[weakest]:
        word.guesses[weakest], word.strengths[weakest] = meaning, amount


@kernel
def settle(word: Word) -> None:
    """Take the best guess as the meaning. On a tie, the meaning stays."""
    strongest = evidence(word, word.meaning)
    if strongest < GUESSED:
        word.meaning, strongest = NEVER, GUESSED
    for guess in range(MAX_MEANINGS):
        if word.strengths[guess] > strongest:
            word.meaning, strongest = word.guesses[guess], float(word.strengths[guess])
    for guess in range(MAX_MEANINGS if strongest > MOST else 0):
        word.strengths[guess] *= MOST / strongest


@kernel
def place_for(lexicon: Lexicon, sound: int) -> int:
    """A word's place. A new word gets a free one, or that of the word least heard; or -1, in a babel of new words."""
    place = find_word(lexicon, sound)
    if place < 0 and lexicon.room:
        place = lexicon.count
        if lexicon.count < lexicon.room:
            if place == len(lexicon.words):
                return -1
            lexicon.count += 1
        else:
            place = 0
            for index in range(lexicon.count):
                if lexicon.words[index].hearings < lexicon.words[place].hearings:
                    place = index
        word = lexicon.words[place]
        word.sound, word.hearings, word.meaning = sound, 0, NEVER
        for guess in range(MAX_MEANINGS):
            word.guesses[guess], word.strengths[guess] = NEVER, 0
    return place


@kernel
def echo_words(brain: Brain, tick: int) -> None:
    """Fire the neuron of each word that it has just heard."""
    lexicon = brain.lexicon
    for index in range(lexicon.count if tick - lexicon.heard < lexicon.echo else 0):
        if tick - lexicon.words[index].heard < lexicon.echo:
            notice(brain.percept, lexicon.words[index].sound)
