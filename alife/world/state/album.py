"""What a keeper keeps of a world. It is saved with it, but changes nothing in it and is no part of its digest."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from pydantic import Field

from alife.core.limits import MAX_NOTE, TICK
from alife.core.names import ADULT, FEMALE
from alife.genetics.breeding import Label
from alife.genetics.genes import Appearance
from alife.genetics.genome import Expression
from alife.genetics.sites import HEADER
from alife.genetics.values import Model
from alife.world.state.census import Census, Life
from alife.world.state.ledger import Address, Ledger

MOST_MOMENTS = 200  # in one story. Only the keeper's own go past `ROUTINE_MOMENTS`
ROUTINE_MOMENTS = 120
MOST_PHOTOS, PHOTO_BYTES = 24, 48_000
KEEPERS_OWN = ("note", "photo")  # sorts of moment
MOST_LIKES = 12  # of each sort
SPARE_STORIES = 100  # of those whom the census has forgotten, before they are cleared out

Share = Annotated[float, Field(ge=0, le=1)]
Shares = Annotated[dict[Label, Share], Field(max_length=64)]
Seconds = Annotated[float, Field(ge=0, le=1e12)]
Tally = Annotated[dict[Annotated[str, Field(max_length=200)], Seconds], Field(max_length=MOST_LIKES)]
Feeling = Annotated[float, Field(ge=-1, le=1)]


class Likeness(Model):
    """Enough to draw someone by, wherever it is."""

    name: Label
    female: bool
    looks: Shares
    organs: Shares
    morphs: Annotated[tuple[Label, ...], Field(max_length=16)] = ()

    @classmethod
    def of(cls, life: Life) -> Self:
        genes = Expression(life.egg.genome, life.sex, ADULT)
        looks = genes.traits(Appearance).model_dump(exclude=set(HEADER))
        return cls(
            name=life.name,
            female=life.sex == FEMALE,
            looks={name: round(value, 3) for name, value in looks.items()},
            organs={name: round(value, 3) for name, value in genes.organs().items()},
            morphs=genes.shown_morphs(),
        )


class Moment(Model):
    """One entry in a story. With no photo, its picture is drawn from the rest."""

    what: Label
    text: Annotated[str, Field(max_length=MAX_NOTE)]
    age: Seconds
    grown: Annotated[float, Field(ge=0, le=100)]  # its age in lifespans
    hour: Share
    subject: Annotated[str, Field(max_length=200)] = ""  # a trick, a word or a rank; a story has each only once
    other: Likeness | None = None
    photo: Annotated[bytes, Field(max_length=PHOTO_BYTES)] = b""  # a JPEG file


class Biography(Model):
    likeness: Likeness
    moments: Annotated[tuple[Moment, ...], Field(max_length=MOST_MOMENTS)] = ()
    habits: Tally = Field(default_factory=dict)  # the seconds that it has lately spent in each way
    likes: Annotated[dict[Label, Tally], Field(max_length=8)] = Field(default_factory=dict)  # food, toy, place, friend
    upbringing: Feeling = 0  # from cowed to cherished
    ancestors: Annotated[dict[Label, Likeness], Field(max_length=6)] = Field(default_factory=dict)  # "mf": her father
    takes_after: Annotated[str, Field(max_length=300)] = ""
    favourite: bool = False
    passport: Address = ""  # these two are given when it first goes through a portal
    home: Address = ""

    def but(self, **changes: Any) -> "Biography":
        return self.model_copy(update=changes)

    def count(self, what: str, subject: str | None = None) -> int:
        return sum(moment.what == what and subject in (None, moment.subject) for moment in self.moments)

    @property
    def is_treasured(self) -> bool:
        return self.favourite or any(moment.what in KEEPERS_OWN for moment in self.moments)


@dataclass
class Album:
    stories: dict[int, Biography] = field(default_factory=dict)  # by id
    grace: float = 0.0  # how the land stands with its keeper, from -1 to 1
    ledger: Ledger = field(default_factory=Ledger)
    chronicle: Callable[[], dict[str, Any]] = dict  # gives the atlas's history of the world; any thread may call it

    def copy(self) -> "Album":
        return replace(self, stories=dict(self.stories))

    @property
    def favourites(self) -> list[int]:
        return [creature for creature, story in self.stories.items() if story.favourite]

    def of(self, life: Life) -> Biography:
        """Under the name that it has now."""
        story = self.stories.get(life.id) or Biography(likeness=Likeness.of(life))
        if story.likeness.name != life.name:
            story = story.but(likeness=story.likeness.model_copy(update={"name": life.name}))
        self.stories[life.id] = story
        return story

    def revise(self, life: Life, **changes: Any) -> None:
        self.stories[life.id] = self.of(life).but(**changes)

    def clear_out(self, census: Census) -> None:
        """A story that nobody has treasured lasts as long as the memorial remembers its creature."""
        if len(self.stories) > len(census.living) + len(census.eggs) + len(census.dead) + SPARE_STORIES:
            self.stories = {id_: one for id_, one in self.stories.items() if one.is_treasured or census.find(id_)}


def age_of(life: Life, tick: int) -> float:
    """In seconds."""
    return 0.0 if life.born is None else max((tick if life.died is None else life.died) - life.born, 0) * TICK
