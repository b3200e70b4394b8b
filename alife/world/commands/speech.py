"""The keeper's voice. A word alone names what a creature has in mind; a sentence of known words is a request."""

import unicodedata
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from alife.brain.opinions.rules import plural
from alife.brain.state import BY_WORD, MAX_REQUEST, SELF, Brain, Lexicon
from alife.brain.words import find_word
from alife.core.errors import AlifeError
from alife.core.limits import MAX_NAME
from alife.core.names import DRIVE_COUNT
from alife.core.verbs import NO_VERB, REST, with_object
from alife.core.vocabulary import FIRST_FEELING, NEVER, Vocabulary, role_of
from alife.genetics.values import Model, tidy
from alife.world.commands.credit import last_episode
from alife.world.commands.teaching import awake_near, write_sight
from alife.world.ecosystem import Ecosystem
from alife.world.environment.things import thing_attributes
from alife.world.life.interventions import name
from alife.world.perception.description import describe
from alife.world.social.imitation import NEED
from alife.world.state.census import Life
from alife.world.state.records import ACTING

MAX_SENTENCE = 8  # words
VOICE = 8.0  # how far it carries
LINGER = 20  # ticks for which a finished action is still what it has in mind


class Heard(NamedTuple):
    creature: int
    sentence: str


class Say(Model):
    """Speak to the creature that the text names first; or else to one creature; or else to all near a point.

    With `thing`, the hand points at it, so that a new word is for the thing and not for what the creature is doing.
    """

    text: Annotated[str, Field(max_length=1000)]
    creature: int | None = None
    at: tuple[float, float] | None = None
    thing: int | None = None

    def apply(self, world: Ecosystem) -> list[Heard]:
        words = split_words(self.text)
        called = _called(world, words, self.creature)
        words = words[len(split_words(called.name)) :] if called else words
        if not words:
            raise AlifeError("there are no words in that" + (f" but {called.name}'s name" if called else ""))
        if len(words) > MAX_SENTENCE or max(map(len, words)) > MAX_NAME:
            raise AlifeError(f"a creature follows at most {MAX_SENTENCE} words, of up to {MAX_NAME} letters each")
        if called or self.creature is not None:
            listeners = [called or world.life(self.creature or 0)]
        else:
            listeners = awake_near(world, *self.at, VOICE) if self.at else list(world.census.living.values())
        pointed = None if self.thing is None else world.vocabulary.encode(thing_attributes(world.storage, self.thing))
        naming = len(words) == 1 and (called is None or pointed is not None)
        return [Heard(life.id, _hear(world, life, words, naming, pointed)) for life in listeners]


def split_words(text: str) -> list[str]:
    """Words in any script, without case or the punctuation between them."""
    kept = (" " if unicodedata.category(c)[0] in "PZ" or c < " " else c for c in tidy(text) if c not in "'\u2019")
    return "".join(kept).encode(errors="ignore").decode().split()


def meanings(lexicon: Lexicon, vocabulary: Vocabulary) -> dict[str, str]:
    """Each word that it is sure of, and the input that it stands for."""
    words = lexicon.words[: lexicon.count]
    return {vocabulary.names[w.sound][5:]: vocabulary.names[w.meaning] for w in words if w.meaning != NEVER}


def _called(world: Ecosystem, words: list[str], preferred: int | None) -> Life | None:
    """The creature whose name the words begin with. Of namesakes, the one spoken to, or else the youngest."""
    matches = [
        life for life in world.census.living.values() if (own := split_words(life.name)) and words[: len(own)] == own
    ]
    return max(matches, key=lambda life: (len(life.name), life.id == preferred, life.id), default=None)


def _hear(world: Ecosystem, life: Life, words: list[str], naming: bool, pointed: list[int] | None) -> str:
    _, body, brain = world.rows(life)
    if body.asleep:
        return f"{life.name} is asleep."
    lexicon, known = brain.lexicon, meanings(brain.lexicon, world.vocabulary)
    brain.prompt = BY_WORD
    if not naming:
        return f"{life.name} {_request(world, brain, known, words, split_words(life.name))}."

    verb, inputs = (NO_VERB, pointed) if pointed else _in_mind(world, life)
    need = int(np.argmax(body.loci[:DRIVE_COUNT]))
    feeling = FIRST_FEELING + need if body.loci[need] >= NEED and not pointed else NEVER
    if verb == NO_VERB and not inputs and feeling == NEVER:
        return f"{life.name} has nothing in mind for “{words[0]}” to name."
    write_sight(world.state.workspaces[0].episode.sight, inputs, brain.wiring.attributes)
    name(world.state, life.slot, world.vocabulary.number(f"word={words[0]}"), verb, feeling)
    world.population.fit(life)
    if meaning := meanings(lexicon, world.vocabulary).get(words[0]):
        return f"{life.name} thinks “{words[0]}” means {gloss(meaning)}."
    return f"{life.name} is not sure what “{words[0]}” means."


def _request(world: Ecosystem, brain: Brain, known: dict[str, str], words: list[str], name: list[str]) -> str:
    """A sentence ends any earlier request. It makes one only if it is wholly understood: any word might mean "not"."""
    lexicon, request = brain.lexicon, brain.request
    request.count = request.until = 0
    words = [word for word in dict.fromkeys(words) if word in known or word not in name] or words
    if missed := [word for word in words if word not in known]:
        if len(missed) == len(words):
            return f"does not know {'that word' if len(words) == 1 else 'those words'} yet"
        return f"does not know {', '.join(f'“{word}”' for word in missed)}, so it takes no request from that"
    wanted = list(dict.fromkeys(known[word] for word in words if role_of(known[word]) == "attribute"))
    if len(wanted) > min(len({meaning.partition("=")[0] for meaning in wanted}), MAX_REQUEST):
        return "knows those words, but cannot make one request of them"
    for word in words:
        lexicon.heard = lexicon.words[find_word(lexicon, world.vocabulary.number(f"word={word}"))].heard = world.tick
    request.meanings[: len(wanted)] = [world.vocabulary.number(meaning) for meaning in wanted]
    request.count, request.until = len(wanted), (world.tick + lexicon.echo) * bool(wanted)
    return f"understands: {_request_in_words(wanted) or gloss(known[words[0]])}"


def _in_mind(world: Ecosystem, life: Life) -> tuple[int, list[int]]:
    """The action that it is doing or has just done, if any, and the thing that it attends to."""
    creature, _, brain = world.rows(life)
    last, episode, acting = last_episode(brain), brain.intent, creature.phase == ACTING
    if not acting and last is not None and world.tick - last.ended <= LINGER:
        episode, acting = last, True
    if episode.verb == NO_VERB or episode.sight.target == SELF:
        return (REST if episode.verb == REST else NO_VERB), []
    return (int(episode.verb) if acting else NO_VERB), episode.sight.attributes[: episode.sight.count].tolist()


def gloss(meaning: str) -> str:
    """What a word stands for, such as "berries" or "to eat"."""
    subject, _, value = meaning.partition("=")
    glosses = {"kind": plural(value), "verb": f"to {value}", "feels": value.replace("_", " ")}
    return glosses.get(subject, f"with {subject}" if value == "yes" else f"the {subject} {value}")


def _request_in_words(wanted: list[str]) -> str:
    thing = dict(meaning.split("=", 1) for meaning in wanted)
    verb = thing.pop("verb", "")
    named = describe(thing) if thing else ""
    return with_object(verb, named) if verb and named else verb or named
