"""Words: a word comes to mean whichever input is most often in mind when it is heard.

A word is first taken for the most striking thing in mind that has no word yet. Hearing it on other
occasions wears away the guesses that do not recur.
"""

from alife.brain.choice import notice
from alife.brain.state import MAX_MEANINGS, Brain, Lexicon, Sight, Word
from alife.core.jit.kernels import kernel
from alife.core.verbs import NO_VERB
from alife.core.vocabulary import FIRST_VERB, NEVER

# How striking each thing in mind is.
ACTION, KIND, DETAIL, FEELING = 1.0, 0.9, 0.8, 0.7
TAKEN = 0.4  # what is left of that if another word means it already
SURE = 0.3  # the strength at which a guess becomes the meaning
SLOWEST = 0.2  # the least that one hearing moves a guess, so that a mistake can be put right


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
def learn_word(lexicon: Lexicon, sound: int, verb: int, sight: Sight, feeling: int, tick: int) -> None:
    """Hear a word with an action (or NO_VERB), a thing (or an empty sight) and a feeling (or NEVER) in mind."""
    if lexicon.room == 0 or (verb == NO_VERB and sight.count == 0 and feeling == NEVER):
        return
    place = _place_for(lexicon, sound)
    if place < 0:
        return
    word = lexicon.words[place]
    word.hearings += 1
    word.heard = lexicon.heard = tick
    word.meaning = NEVER
    rate = max(1 / word.hearings, SLOWEST)
    for guess in range(MAX_MEANINGS):
        word.strengths[guess] *= 1 - rate
    if verb != NO_VERB:
        _strengthen(lexicon, word, FIRST_VERB + verb, rate * ACTION)
    for index in range(sight.count):
        _strengthen(lexicon, word, sight.attributes[index], rate * (DETAIL if index else KIND))
    if feeling != NEVER:
        _strengthen(lexicon, word, feeling, rate * FEELING)
    strongest = SURE
    for guess in range(MAX_MEANINGS):
        if word.strengths[guess] > strongest:
            word.meaning, strongest = word.guesses[guess], word.strengths[guess]


@kernel
def _place_for(lexicon: Lexicon, sound: int) -> int:
    """A word's place. A new word gets a free one, or that of the word least heard; or -1, in a babel of new words."""
    place = find_word(lexicon, sound)
    if place < 0:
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
        word.sound, word.hearings = sound, 0
        for guess in range(MAX_MEANINGS):
            word.guesses[guess], word.strengths[guess] = NEVER, 0
    return place


@kernel
def _strengthen(lexicon: Lexicon, word: Word, meaning: int, amount: float) -> None:
    if word_for(lexicon, meaning) >= 0:
        amount *= TAKEN
    weakest = 0
    for guess in range(MAX_MEANINGS):
        if word.guesses[guess] == meaning:
            word.strengths[guess] += amount
            return
        if word.strengths[guess] < word.strengths[weakest]:
            weakest = guess
    if amount > word.strengths[weakest]:
        word.guesses[weakest], word.strengths[weakest] = meaning, amount


@kernel
def echo_words(brain: Brain, tick: int) -> None:
    """Fire the neuron of each word that it has just heard."""
    lexicon = brain.lexicon
    for index in range(lexicon.count if tick - lexicon.heard < lexicon.echo else 0):
        if tick - lexicon.words[index].heard < lexicon.echo:
            notice(brain.percept, lexicon.words[index].sound)
