"""Notices what goes on in the world, and gives it a flourish, a sound or a speech bubble."""

import random
from typing import NamedTuple

from alife.core.names import ALARM, CALLS
from alife.ui.art.scene import stature
from alife.ui.platform.sound import Sounds
from alife.ui.scene.stage import Flourish, Stage
from alife.ui.scene.viewport import Viewport
from alife.ui.session import Session
from alife.world.state.census import Life, News
from alife.world.state.records import BABBLE

FLOURISHES: dict[str, Flourish] = {"hatched": "shells", "died": "spirit", "grew": "sparkles", "laid": "hearts"}
SPEECH_SECONDS, SONG_SECONDS = 2.2, 9.0
FRESH_TICKS = 5  # what was said longer ago has been missed
MOST_SPEAKERS = 4
NEAREST_ZOOM = 35  # from farther away, nothing is heard


class Utterance(NamedTuple):
    text: str
    babble: bool
    at: float


class Feedback:
    def __init__(self, session: Session, stage: Stage, view: Viewport, sounds: Sounds) -> None:
        self._session, self._stage, self._view, self._sounds = session, stage, view, sounds
        self.speech: dict[int, Utterance] = {}  # by the speaker's id
        self.watching = True  # the world is on the screen
        self._heard_until, self._sang = session.sim.tick, 0.0
        self._touches = session.sim.story.strokes + session.sim.story.slaps
        session.sim.census.listeners.append(self._on_news)

    def update(self) -> None:
        self._show_scripted_touches()
        self._sing()
        sim, stage, camera = self._session.sim, self._stage, self._view.camera
        self.speech = {who: said for who, said in self.speech.items() if stage.seconds - said.at < SPEECH_SECONDS}
        since, self._heard_until = self._heard_until, sim.tick
        if since == sim.tick or camera.zoom < NEAREST_ZOOM:
            return
        creatures = stage.scene.creatures
        rows = camera.sees(creatures.x, creatures.y, 0, 0)
        slots, fresh = sim.state.order[rows], max(since, sim.tick - FRESH_TICKS, 1)
        callers = sim.state.creatures["called_at"][slots] >= fresh
        calls = sim.state.creatures["call"][slots][callers].tolist()
        for call in set(calls):
            self._sounds.play(CALLS[call])
        for row, call in zip(rows[callers], calls, strict=True):
            if call != ALARM and self._has_room(row):  # which has a sign of its own
                self.speech[int(creatures.id[row])] = Utterance(f"{CALLS[call]}!", True, stage.seconds)
        for row in rows[sim.state.creatures["said_at"][slots] >= fresh]:
            speaker = sim.state.creatures[sim.state.order[row]]
            if speaker.id not in self.speech and (creatures.selected[row] or self._has_room(row)):
                babbling = speaker.said == BABBLE
                word = babble(int(speaker.id), sim.tick) if babbling else sim.vocabulary.value(speaker.said)
                self.speech[int(speaker.id)] = Utterance(word, bool(babbling), stage.seconds)
                self._sounds.speak(word, float(stature(creatures)[row]))

    def _sing(self) -> None:
        """Birds by day for a kind keeper, and crows for a cruel one; the oftener, the more so."""
        sim, now = self._session.sim, self._stage.seconds
        if abs(grace := sim.album.grace) > 0.3 and now - self._sang > SONG_SECONDS / abs(grace):
            self._sang = now + random.uniform(0, SONG_SECONDS)
            if grace < 0 or not sim.sky.darkness:
                self._sounds.play("birdsong" if grace > 0 else "caw")

    def _show_scripted_touches(self) -> None:
        sim, stage, story = self._session.sim, self._stage, self._session.sim.story
        fresh, self._touches = story.strokes + story.slaps - self._touches, story.strokes + story.slaps
        for creature, strength in story.touches[-fresh:] if fresh else ():
            if life := sim.census.living.get(creature):
                stage.react(creature, strength)
                stage.flourish("hearts" if strength > 0 else "stars", stage.spot(life))

    def _has_room(self, row: int) -> bool:
        """Whether one more speech bubble would be readable."""
        creatures, others = self._stage.scene.creatures, map(self._stage.row, self.speech)
        crowded = any(other is not None and abs(creatures.x[other] - creatures.x[row]) < 2 for other in others)
        return len(self.speech) < MOST_SPEAKERS and not crowded

    def _on_news(self, news: News, life: Life) -> None:
        if not self.watching:
            return
        spot = self._stage.spot(life)
        (x, y), camera = self._view.point_of(spot.x, spot.y), self._view.camera
        if news.what in FLOURISHES and 0 < x < camera.width and 0 < y < camera.height:
            self._stage.flourish(FLOURISHES[news.what], spot)
            if news.what in ("hatched", "died"):
                self._sounds.play(news.what)


def babble(speaker: int, tick: int) -> str:
    """Each creature has a few sounds of its own."""
    consonants, chance = random.Random(speaker).sample("bdgmnpw", 2), random.Random(speaker + tick)
    return "".join(chance.choice(consonants) + chance.choice("aiou") for _ in range(2))
