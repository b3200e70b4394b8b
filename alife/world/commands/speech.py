"""The keeper's voice. A new word names what a creature has in mind, or is a cue for what follows. A known one asks."""

import unicodedata
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

from alife.brain.obedience import dismiss
from alife.brain.state import ASKED, BY_WORD, CUED, MAX_REQUEST, SELF, Brain
from alife.brain.words import FIRM, evidence, hear, learn_word, support
from alife.core.errors import AlifeError
from alife.core.limits import MAX_ATTRIBUTES, MAX_NAME, TICKS_PER_SECOND
from alife.core.names import DRIVE_COUNT
from alife.core.verbs import ASK, DEED_VERBS, IS_TRICK, NO_VERB, ON_SELF, REST, VERBS, with_object
from alife.core.vocabulary import AT_ONCE, FIRST_FEELING, FIRST_VERB, NEVER, NONE, role_of
from alife.genetics.values import Input, Model, Name, Subject, tidy
from alife.world.commands.credit import ITSELF, Deed, credit, last_episode, meaning_of
from alife.world.commands.meanings import gloss, guesses, meanings, revising, serial_of, word_sentence
from alife.world.commands.teaching import awake_near, follow_up, judge, sentence_about, write_sight
from alife.world.ecosystem import Ecosystem
from alife.world.environment.things import thing_attributes
from alife.world.life.interventions import regrow
from alife.world.perception.description import describe
from alife.world.social.imitation import NEED
from alife.world.state.census import Life
from alife.world.state.records import ACTING, HAND

MAX_SENTENCE = 8  # words
MAX_PHRASE = 3  # words that can be learnt as one, such as "play dead"
VOICE = 8.0  # how far it carries
LINGER = 2 * TICKS_PER_SECOND  # for which a finished action is still what it has in mind
AFTERTHOUGHT = 6 * TICKS_PER_SECOND  # a trick's name, said sooner after a lesson on it, is that lesson's cue
SPOKEN = 0.8  # the strength of a verdict in words, from a word that it is sure of
VERDICTS = {"verdict=good": 1, "verdict=bad": -1}


class Heard(NamedTuple):
    creature: int
    sentence: str
    word: str = ""  # the one word that it was
    deed: Deed | None = None  # what that praised or blamed
    strength: float = 0
    undoable: bool = False


class Say(Model):
    """Speak to the creature that the text names first; or else to one creature; or else to all near a point.

    With `thing`, the hand points at it; with `held`, it holds one up. The word is then for that.
    """

    text: Annotated[str, Field(max_length=1000)]
    creature: int | None = None
    at: tuple[float, float] | None = None
    thing: int | None = None
    held: Annotated[dict[Subject, Name], Field(max_length=MAX_ATTRIBUTES)] | None = None

    def apply(self, world: Ecosystem) -> list[Heard]:
        words = split_words(self.text)
        called = _called(world, words, self.creature)
        words = words[len(split_words(called.name)) :] if called else words
        if not (words or called):
            raise AlifeError("there are no words in that")
        if len(words) > MAX_SENTENCE or max(map(len, words), default=0) > MAX_NAME:
            raise AlifeError(f"a creature follows at most {MAX_SENTENCE} words, of up to {MAX_NAME} letters each")
        if called or self.creature is not None:
            listeners = [called or world.life(self.creature or 0)]
        else:
            listeners = awake_near(world, *self.at, VOICE) if self.at else list(world.census.living.values())
        shown = self.held if self.thing is None else thing_attributes(world.storage, self.thing)
        pointed = world.vocabulary.encode(shown) if shown else None
        world.sky.namings += 1
        serial = serial_of(world)
        heard = [_hear(world, life, words, called is None, pointed, serial) for life in listeners]
        if any(one.deed for one in heard):
            world.sky.namings, world.sky.gestures = world.sky.namings - 1, world.sky.gestures + 1
        return heard


class Mean(Model):
    """Show a creature which meaning was meant by a word."""

    creature: int
    word: Name
    meaning: Input

    def apply(self, world: Ecosystem) -> Heard:
        life, vocabulary = world.life(self.creature), world.vocabulary
        if self.meaning not in vocabulary:
            raise AlifeError(f"nothing here is {self.meaning!r}")
        world.sky.namings += 1
        with revising(world, life, vocabulary.number(f"word={self.word}"), serial_of(world)) as word:
            if word is not None:
                meant = vocabulary.number(self.meaning)
                support(word, meant, float(word.strengths.max()) - evidence(word, meant) + FIRM)
        brain = world.rows(life)[2]
        brain.request.until, brain.cue.weighed = 0, True
        return Heard(life.id, word_sentence(world, life, self.word), self.word, undoable=True)


def split_words(text: str) -> list[str]:
    """Words in any script, without case or the punctuation between them."""
    kept = (" " if unicodedata.category(c)[0] in "PZ" or c < " " else c for c in tidy(text) if c not in "'\u2019")
    return "".join(kept).encode(errors="ignore").decode().split()


def _called(world: Ecosystem, words: list[str], preferred: int | None) -> Life | None:
    """The creature whose name the words begin with. Of namesakes, the one spoken to, or else the youngest."""
    matches = [
        life for life in world.census.living.values() if (own := split_words(life.name)) and words[: len(own)] == own
    ]
    return max(matches, key=lambda life: (len(life.name), life.id == preferred, life.id), default=None)


def _hear(
    world: Ecosystem, life: Life, words: list[str], naming: bool, pointed: list[int] | None, serial: int
) -> Heard:
    _, body, brain = world.rows(life)
    if body.asleep:
        return Heard(life.id, f"{life.name} is asleep.")
    known, own = meanings(brain.lexicon, world.vocabulary), split_words(life.name)
    words = [word for word in dict.fromkeys(words) if word in known or word not in own]
    brain.question.until *= any(known.get(word) in VERDICTS for word in words)
    if not (words and known.keys().isdisjoint(words) and _is_performing(world, life)):
        brain.prompt = BY_WORD
    if not words:
        _listen(world, brain, "")
        _ask_for(world, brain, ["verb=come"] * bool(brain.lexicon.room), forbids=False)
        return Heard(
            life.id, f"{life.name} looks up" + ", and comes." * any(world.state.things[HAND][["x", "y"]].item())
        )
    phrase = " ".join(words)
    if len(words) > 1 and phrase not in known:
        return _hear_sentence(world, life, known, words, serial)

    meaning = known.get(phrase, "")
    if meaning in VERDICTS and not pointed:
        return _hear_verdict(world, life, phrase, VERDICTS[meaning], serial)
    verb, inputs = (NO_VERB, pointed) if pointed else _in_mind(world, life)
    _listen(world, brain, phrase)
    if pointed or naming:
        _name(world, life, phrase, verb, inputs, bool(pointed), serial)
    now = meanings(brain.lexicon, world.vocabulary).get(phrase, "")
    changed = bool(life.earlier_words) and life.earlier_words[-1].serial == serial
    if now == meaning and meaning and not pointed:
        _ask_for(world, brain, [meaning] * (role_of(meaning) == "attribute"), forbids=False)
        sentence = f"{life.name} understands: {_in_words([meaning]) if brain.request.until else gloss(meaning)}."
    elif now or changed:
        _cue_the_last_lessons(world, life, int(brain.cue.word))
        sentence = word_sentence(world, life, phrase)
    else:
        sentence = f"{life.name} does not know that word yet. It listens for what follows “{phrase}”."
    return Heard(life.id, sentence, phrase, undoable=changed)


def _is_performing(world: Ecosystem, life: Life) -> bool:
    """A strange word does not break off a trick, since it may be praise for it."""
    creature, _, brain = world.rows(life)
    return bool(creature.phase == ACTING and IS_TRICK[brain.intent.verb])


def _listen(world: Ecosystem, brain: Brain, word: str) -> None:
    """Anything that the keeper says ends what was said before. One word is the cue from now on."""
    dismiss(brain)
    cue, lessons = brain.cue, brain.opinions.lessons[: brain.opinions.lesson_count]
    cue.word, cue.heard, cue.weighed, cue.after_until, cue.sought = NONE, world.tick, False, 0, NONE
    if word and brain.lexicon.room:
        cue.word, cue.after, cue.until = (
            world.vocabulary.number(f"word={word}"),
            AT_ONCE,
            world.tick + brain.lexicon.echo,
        )
        if len(about := lessons[lessons["cued"] & (lessons["strength"] > 0) & (lessons["context"]["cue"] == cue.word)]):
            cue.sought = about["sight"]["attributes"][-1, 0]


def _name(world: Ecosystem, life: Life, word: str, verb: int, inputs: list[int], pointed: bool, serial: int) -> None:
    _, body, brain = world.rows(life)
    need, sight = int(np.argmax(body.loci[:DRIVE_COUNT])), world.state.workspaces[0].episode.sight
    feeling = FIRST_FEELING + need if body.loci[need] >= NEED and not pointed else NEVER
    write_sight(sight, inputs, brain.wiring.attributes)
    with revising(world, life, sound := world.vocabulary.number(f"word={word}"), serial):
        learn_word(brain.lexicon, sound, verb, sight, feeling, pointed, world.tick)
    brain.cue.weighed = pointed
    if pointed:  # a name is no signal for what follows
        brain.cue.until = world.tick


def _cue_the_last_lessons(world: Ecosystem, life: Life, word: int) -> None:
    brain = world.rows(life)[2]
    lessons, verb = brain.opinions.lessons[: brain.opinions.lesson_count], meaning_of(brain, word) - FIRST_VERB
    recent = (lessons["tick"] >= world.tick - AFTERTHOUGHT) & (lessons["context"]["cue"] == NONE)
    if (these := recent & (lessons["verb"] == verb) & (lessons["strength"] > 0)).any() and IS_TRICK[verb]:
        lessons["context"]["cue"][these], lessons["context"]["after"][these], lessons["cued"][these] = (
            word,
            AT_ONCE,
            True,
        )
        regrow(world.state, life.slot)


def _hear_verdict(world: Ecosystem, life: Life, word: str, sign: int, serial: int, deed: Deed | None = None) -> Heard:
    """A word that has foretold strokes or slaps stands in for one (a conditioned reinforcer)."""
    brain = world.rows(life)[2]
    strength = sign * SPOKEN * max(guesses(brain.lexicon, world.vocabulary, word)[0].chance, 0.5)
    asked_for, deed = deed is not None, deed or credit(world, life)
    if deed:
        judge(world, life, deed, strength, serial)
    if not asked_for:
        follow_up(world, life, strength, deed)
    cue, sound = brain.cue, world.vocabulary.number(f"word={word}")
    hear(brain.lexicon, sound, world.tick)
    cue.verdict, cue.verdict_at = sound, world.tick
    if deed is None:
        return Heard(life.id, f"{life.name} understands “{word}”, but has done nothing to learn from.", word)
    return Heard(life.id, sentence_about(world, life, deed), word, deed, strength, undoable=True)


def _hear_sentence(world: Ecosystem, life: Life, known: dict[str, str], words: list[str], serial: int) -> Heard:
    """It is a request only if it is wholly understood: any word might mean "not"."""
    brain, phrase = world.rows(life)[2], " ".join(words)
    if missed := [word for word in words if word not in known]:
        learnable = len(words) <= MAX_PHRASE and len(phrase) <= MAX_NAME
        _listen(world, brain, phrase * learnable)
        if len(missed) == len(words):
            return Heard(life.id, f"{life.name} does not know those words yet.")
        listed = ", ".join(f"“{word}”" for word in missed)
        return Heard(life.id, f"{life.name} does not know {listed}, so it takes no request from that.")
    verdicts = [word for word in words if known[word] in VERDICTS]
    signs = {VERDICTS[known[word]] for word in verdicts}
    wanted = list(dict.fromkeys(known[w] for w in words if w not in verdicts and role_of(known[w]) == "attribute"))
    if len(signs) == 1 and not wanted:
        return _hear_verdict(world, life, verdicts[0], min(signs), serial)
    tricks = [word for word in words if known[word] in {f"verb={VERBS[verb]}" for verb in np.flatnonzero(IS_TRICK)}]
    _listen(world, brain, tricks[0] if tricks and not signs else "")
    if len(signs) > 1 or len(wanted) > min(len({meaning.partition("=")[0] for meaning in wanted}), MAX_REQUEST):
        dismiss(brain)
        return Heard(life.id, f"{life.name} knows those words, but cannot make one request of them.")
    for word in words:
        hear(brain.lexicon, world.vocabulary.number(f"word={word}"), world.tick)
    _ask_for(world, brain, wanted, forbids=-1 in signs)
    thing = dict(meaning.split("=", 1) for meaning in wanted)
    verb = thing.pop("verb", "")
    if signs and verb in DEED_VERBS and ("kind" in thing) != bool(ON_SELF >> VERBS.index(verb) & 1):
        return _hear_verdict(world, life, verdicts[0], min(signs), serial, Deed(verb=verb, thing=thing or ITSELF))
    asked = "not " * (-1 in signs) + (_in_words(wanted) or gloss(known[words[0]]))
    return Heard(life.id, f"{life.name} understands: {asked}.")


def _ask_for(world: Ecosystem, brain: Brain, wanted: list[str], forbids: bool) -> None:
    request = brain.request
    request.meanings[: len(wanted)] = [world.vocabulary.number(meaning) for meaning in wanted]
    request.count, request.until, request.forbids = (
        len(wanted),
        (world.tick + brain.lexicon.echo) * bool(wanted),
        forbids,
    )


def _in_mind(world: Ecosystem, life: Life) -> tuple[int, list[int]]:
    """The action that it is doing or has just done, if any, and the thing that it attends to.

    What it does at the bidding of a word has been named already.
    """
    creature, _, brain = world.rows(life)
    request, last, episode, acting = brain.request, last_episode(brain), brain.intent, creature.phase == ACTING
    if world.tick < request.offered_until and request.offered_at > brain.cue.heard - (not brain.cue.word):
        if request.offered_verb != NO_VERB and IS_TRICK[request.offered_verb]:
            return int(request.offered_verb), []
        if not (acting and episode.sight.target == request.offered) and request.offered >= 0:
            return NO_VERB, world.vocabulary.encode(thing_attributes(world.storage, int(request.offered)))
    if not acting and last is not None and world.tick - last.ended <= LINGER:
        episode, acting = last, True
    if episode.verb == NO_VERB or episode.bidding in (ASKED, CUED):
        return NO_VERB, []
    if episode.sight.target == SELF:
        return (int(episode.verb) if acting and (episode.verb == REST or IS_TRICK[episode.verb]) else NO_VERB), []
    verb = int(episode.verb) if acting and episode.verb != ASK else NO_VERB
    return verb, episode.sight.attributes[: episode.sight.count].tolist()


def _in_words(wanted: list[str]) -> str:
    thing = dict(meaning.split("=", 1) for meaning in wanted)
    verb = thing.pop("verb", "")
    named = describe(thing) if thing else ""
    return with_object(verb, named) if verb and named else verb.replace("_", " ") or named
