"""Writing in a world's album: moments, notes, photos and favourites."""

from typing import Annotated, Any

from pydantic import Field

from alife.core.errors import AlifeError
from alife.core.limits import MAX_NOTE, TICK
from alife.genetics.breeding import Label
from alife.genetics.values import Model
from alife.world.ecosystem import Ecosystem
from alife.world.state.album import (
    KEEPERS_OWN,
    MOST_MOMENTS,
    MOST_PHOTOS,
    PHOTO_BYTES,
    ROUTINE_MOMENTS,
    Biography,
    Moment,
    age_of,
)
from alife.world.state.census import Life


def chronicle(world: Ecosystem, life: Life, what: str, text: str, **details: Any) -> None:
    """Add to a story. A very long one takes no more but its end, and what the keeper adds."""
    story, age = world.album.of(life), age_of(life, world.tick)
    if len(story.moments) < (MOST_MOMENTS if what in (*KEEPERS_OWN, "ribbon", "death") else ROUTINE_MOMENTS):
        grown, hour = min(age / TICK * float(world.sky.ageing), 100), float(world.sky.time)
        moment = Moment(what=what, text=text, age=age, grown=grown, hour=hour, **details)
        world.album.revise(life, moments=(*story.moments, moment))


def _story(world: Ecosystem, creature: int) -> Biography:
    if life := world.census.find(creature):
        return world.album.of(life)
    if creature not in world.album.stories:
        raise AlifeError(f"no creature has the id {creature}")
    return world.album.stories[creature]


class Pin(Model):
    """Make a creature a favourite, or no longer one."""

    creature: int
    favourite: bool = True

    def apply(self, world: Ecosystem) -> None:
        world.album.stories[self.creature] = _story(world, self.creature).but(favourite=self.favourite)


class Annotate(Model):
    """Add a note to a creature's story, or a photo with its caption."""

    creature: int
    text: Annotated[str, Field(max_length=MAX_NOTE)] = ""
    photo: Annotated[bytes, Field(max_length=PHOTO_BYTES)] = b""

    def apply(self, world: Ecosystem) -> None:
        story, life = _story(world, self.creature), world.census.find(self.creature)
        if life is None:
            raise AlifeError(f"{story.likeness.name}'s story is closed")
        if not (self.text.strip() or self.photo):
            raise AlifeError("write something first")
        if len(story.moments) >= MOST_MOMENTS - 1 or (self.photo and story.count("photo") >= MOST_PHOTOS):
            raise AlifeError(f"a story holds {MOST_PHOTOS} photos, and {MOST_MOMENTS} entries in all: take one out")
        chronicle(world, life, "photo" if self.photo else "note", self.text.strip(), photo=self.photo)


class Erase(Model):
    """Take one of the keeper's own entries out of a story."""

    creature: int
    moment: Moment

    def apply(self, world: Ecosystem) -> None:
        story = _story(world, self.creature)
        moments = list(story.moments)
        if self.moment in moments and self.moment.what in KEEPERS_OWN:
            moments.remove(self.moment)
            world.album.stories[self.creature] = story.but(moments=tuple(moments))


class Award(Model):
    """Give a ribbon. A replay of the same show earns no second one."""

    creature: int
    ribbon: Label
    show: Label
    seed: int

    def apply(self, world: Ecosystem) -> None:
        life, subject = world.life(self.creature), f"{self.ribbon} {self.show} {self.seed}"
        if not world.album.of(life).count("ribbon", subject):
            chronicle(world, life, "ribbon", f"Won {self.ribbon} in the {self.show.lower()}.", subject=subject)
