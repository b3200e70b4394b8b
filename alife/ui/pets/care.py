"""All that looks after one world's creatures as individuals while it is in the window."""

import math

from alife.core.limits import TICKS_PER_SECOND
from alife.pets.biographer import Biographer
from alife.pets.vigil import Vigil
from alife.ui.pets.link import Link
from alife.ui.platform.sound import Sounds
from alife.ui.session import Session

MILESTONES = ("growing", "child")


class Care:
    def __init__(self, session: Session, sounds: Sounds) -> None:
        self._session, self._sounds = session, sounds
        self.biographer, self.vigil = Biographer(session.sim), Vigil(session.sim)
        self.link: Link | None = None  # the portal, while it is open
        self._met: tuple[int, bool] | None = None
        self._lengths: dict[int, int] = {}  # of the favourites' stories

    def update(self, hurried: bool) -> None:
        self.biographer.hurried = hurried
        if (life := self._session.life) and self._met != (life.id, life.born is None):
            self._met = life.id, life.born is None
            self.biographer.follow(life)
        if self._session.paused:
            self._keep_watch()
        if self.link:
            self.link.update()

    def after_tick(self) -> None:
        if self._session.sim.tick % (TICKS_PER_SECOND // 2) == 0:
            self._keep_watch()
            self._mark_milestones()

    def _keep_watch(self) -> None:
        """A new danger brings the world back to its own pace, so that there is time to act."""
        before, living = self.vigil.dangers, self._session.sim.census.living
        if self.vigil.look():
            self._sounds.play("warning")
            self._session.speed = 1.0
        for creature in (
            (before.keys() - self.vigil.dangers.keys()) & {*self._session.sim.album.favourites} & living.keys()
        ):
            self.biographer.note_rescue(living[creature], before[creature].trouble)

    def _mark_milestones(self) -> None:
        """So does a great day in a favourite's life, which top speed would pass in a blink."""
        session, album = self._session, self._session.sim.album
        for creature in album.favourites:
            story = album.stories[creature]
            news = story.moments[self._lengths.get(creature, len(story.moments)) :]
            self._lengths[creature] = len(story.moments)
            for moment in (one for one in news if one.what in MILESTONES and not self.biographer.hurried):
                session.tell(f"{story.likeness.name}: {moment.text}")
                session.speed = 1.0 if math.isinf(session.speed) else session.speed
