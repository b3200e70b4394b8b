"""Watches a world, and writes its creatures' stories in its album."""

from collections import defaultdict

import numpy as np

from alife.body.state import GERMS
from alife.brain.state import INVITED, WATCHING
from alife.core.limits import TICKS_PER_SECOND
from alife.core.names import ADULT, ELDER, FEMALE, ILL
from alife.core.verbs import IS_TRICK, VERBS
from alife.pets.family import ancestors, takes_after
from alife.pets.habits import Notes, scan, scan_places
from alife.probes.heredity.promise import parentage
from alife.probes.wording import fate, spaced
from alife.world.commands.keeping.keepsakes import chronicle
from alife.world.commands.meanings import FAIRLY_SURE, gloss, guesses, meanings
from alife.world.simulation import Simulation
from alife.world.state.album import MOST_MOMENTS, Moment
from alife.world.state.census import LEFT, Life, News

MOST_FOLLOWED, BRIEFEST_LIFE = 150, 15  # creatures and minutes. Past either, it follows only those it is asked to
MET_AT_ONCE = 3  # since meeting one takes some milliseconds
SUMMING_TICKS = 10 * TICKS_PER_SECOND
FRIENDSHIP = 0.75  # a liking
MOST = {"friend": 5, "illness": 6, "word": 6, "child": 30, "expecting": 3, "rescue": 4}  # moments of each sort


class Biographer:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        self.hurried = False  # it then follows only favourites
        self._followed: dict[int, Life] = {}
        self._notes: defaultdict[int, Notes] = defaultdict(Notes)
        self._ill: set[int] = set()
        self._word_counts: dict[int, int] = {}
        self._looked = -1
        sim.watchers.append(self._look)
        sim.census.listeners.append(self._hear)
        for creature, story in list(sim.album.stories.items()):
            if story.moments and creature in sim.census.living:
                self._followed[creature] = sim.census.living[creature]

    def follow(self, life: Life) -> None:
        """Begin a story, if it has none, and keep it from now on."""
        sim, story = self._sim, self._sim.album.of(life)
        if life.id in sim.census.living:
            self._followed[life.id] = life
        if life.born is None or story.count("hatching"):
            return
        text = f"Hatched in {sim.spec.name}." if life.laid is not None else f"Was first seen in {sim.spec.name}."
        family, looks = ancestors(sim, life), takes_after(sim, life)
        rare = f" A rare {' and '.join(story.likeness.morphs)} coat!" * bool(story.likeness.morphs)
        first = Moment(
            what="hatching", text=f"{text} {parentage(life.egg)}.{rare}", other=family.get("m"),
            age=0, grown=0 if life.laid is not None else self._age(life), hour=0.45,
        )  # fmt: skip
        sim.album.revise(life, moments=(first, *story.moments[: MOST_MOMENTS - 1]), ancestors=family, takes_after=looks)

    def note_rescue(self, life: Life, trouble: str) -> None:
        self._once(life, "rescue", f"{self._age(life):.1f}", f"Was {trouble.removeprefix('is ')}, but came through.")

    def _age(self, life: Life) -> float:
        return min(max((life.died or self._sim.tick) - (life.born or 0), 0) * float(self._sim.sky.ageing), 100)

    @property
    def _follows_all(self) -> bool:
        few = len(self._sim.census.living) <= MOST_FOLLOWED
        return few and not self.hurried and self._sim.spec.settings.lifespan >= BRIEFEST_LIFE

    def _look(self) -> None:
        sim, tick = self._sim, self._sim.tick
        if tick % TICKS_PER_SECOND or tick == self._looked:
            return
        self._looked = tick
        if self._follows_all and len(self._followed) < len(sim.census.living):
            strangers = [life for life in sim.census.living.values() if life.id not in self._followed]
            for life in strangers[-MET_AT_ONCE:]:
                self.follow(life)
        lives = [life for life in self._followed.values() if not self.hurried or sim.album.of(life).favourite]
        if lives:
            scan(sim, lives, self._notes)
            self._notice_tricks_and_illness(lives)
        if lives and tick % SUMMING_TICKS == 0:
            scan_places(sim, lives, self._notes)
            for life in lives:
                sim.album.stories[life.id] = self._notes.pop(life.id, Notes()).added_to(sim.album.of(life))
            self._notice_progress(lives)
            sim.album.clear_out(sim.census)

    def _once(self, life: Life, what: str, subject: str, text: str, other: Life | None = None) -> None:
        album = self._sim.album
        story = album.of(life)
        if not story.count(what, subject) and story.count(what) < MOST.get(what, len(story.moments) + 1):
            chronicle(self._sim, life, what, text, subject=subject, other=other and album.of(other).likeness)

    def _notice_tricks_and_illness(self, lives: list[Life]) -> None:
        sim, slots = self._sim, [life.slot for life in lives]
        intents = sim.state.brains["intent"]
        verbs, bidding = intents["verb"][slots], intents["bidding"][slots]
        learnt = intents["approved"][slots] & (bidding != INVITED)
        for row in np.flatnonzero((verbs >= 0) & IS_TRICK[verbs] & learnt).tolist():
            life, trick, opinions = lives[row], VERBS[verbs[row]], sim.rows(lives[row])[2].opinions
            lessons = opinions.lessons[: opinions.lesson_count]
            copied = (lessons["source"][lessons["verb"] == verbs[row]] == WATCHING).all()
            which = "A new trick" if sim.album.of(life).count("trick") else "First trick"
            self._once(life, "trick", trick, f"{which}: {spaced(trick)}{', learnt by watching' * bool(copied)}.")
        ill = {lives[row].id for row in np.flatnonzero(sim.state.creatures["mood"][slots] == ILL).tolist()}
        for life in (self._followed[creature] for creature in ill - self._ill):
            germs = sim.rows(life)[1].level[GERMS] > 0
            text = "Caught an illness." if germs else "Found out that not everything is good to eat."
            self._once(life, "illness", f"{self._age(life):.1f}" if germs else "poison", text)
        self._ill = ill

    def _notice_progress(self, lives: list[Life]) -> None:
        sim, slots = self._sim, [life.slot for life in lives]
        words, known = sim.state.brains["lexicon"]["count"][slots].tolist(), sim.state.creatures["acquaintances"]
        likings, friends = known["liking"][slots], known["id"][slots]
        dearest = np.where(likings.max(axis=1) > FRIENDSHIP, friends[range(len(slots)), likings.argmax(axis=1)], 0)
        for life, count, friend in zip(lives, words, dearest.tolist(), strict=True):
            if count > self._word_counts.get(life.id, 0):
                self._notice_words(life)
            if other := sim.census.living.get(friend):
                self._once(life, "friend", other.egg.identity, f"Made friends with {other.name}.", other)
            if (child := sim.census.unborn.get(life.id)) and (father := sim.census.find(child.father)):
                self._once(life, "expecting", child.egg.identity, f"Is expecting an egg, with {father.name}.", father)

    def _notice_words(self, life: Life) -> None:
        """Only those that it is fairly sure of."""
        lexicon, vocabulary = self._sim.rows(life)[2].lexicon, self._sim.vocabulary
        known = {
            word: meaning
            for word, meaning in meanings(lexicon, vocabulary).items()
            if guesses(lexicon, vocabulary, word)[0].chance > FAIRLY_SURE
        }
        self._word_counts[life.id] = len(known)
        for word, meaning in known.items():
            which = "A new word" if self._sim.album.of(life).count("word") else "First word"
            self._once(life, "word", word, f"{which}: “{word}”, meaning {gloss(meaning)}.")

    def _hear(self, news: News, life: Life) -> None:
        sim = self._sim
        if news.what == "hatched":
            parents = [self._followed[parent] for parent in (life.mother, life.father) if parent in self._followed]
            parents = [parent for parent in parents if not self.hurried or sim.album.of(parent).favourite]
            if life.id in sim.album.stories or (parents and self._follows_all):
                self.follow(life)
            for parent in parents:
                child = "daughter" if life.sex == FEMALE else "son"
                self._once(parent, "child", life.egg.identity, f"A {child}, {life.name}, hatched.", life)
        elif life.id in self._followed and news.what == "grew":
            if (stage := sim.rows(life)[1].stage) in (ADULT, ELDER):
                self._once(life, "growing", str(stage), "Grew up." if stage == ADULT else "Grew old.")
        elif news.what in ("died", "left") and life.id in self._followed:
            del self._followed[life.id]
            self._notes.pop(life.id, None)
            self._word_counts.pop(life.id, None)
            if life.cause != LEFT:
                chronicle(sim, life, "death", f"{fate(life).capitalize()}.")
