"""Everything that one frame shows, as plain arrays.

Places are in world units: x runs from 0 to the ground's width, and y from 0 at the far edge to its depth.
Other numbers run from 0 to 1 unless they say otherwise.
"""

from collections import namedtuple
from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from alife.core.names import MORPHS
from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.genetics import genes

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
Table = TypeVar("Table", bound=tuple[Any, ...])

NOTHING = -1  # in place of an index into the looks or the verbs
LIMELIGHT = 0.9  # units nearer than it stands that the selected creature is drawn, so that no huddle hides it


class Ground(NamedTuple):
    width: float
    depth: float
    ponds: Sequence[Sequence[float]] | Floats = ()  # ellipses (x, y, rx, ry), which may overlap
    seed: int = 0  # arranges the grass, wild flowers and hills
    lightness: float | None = None  # 0 sooty heath, 1 pale chalk; None is grass, as 0.5 is
    # Soft ellipses (x, y, rx, ry, lightness or NaN, degrees warmer, growth multiplier). A later one is on top.
    patches: Sequence[Sequence[float]] | Floats = ()
    islands: Sequence[Sequence[float]] | Floats = ()  # ellipses (x, y, rx, ry) of dry land in the ponds


class Look(NamedTuple):
    """How a kind of thing is drawn, such as `Look("mushroom", {"colour": "red", "spots": "yes"})`."""

    shape: str
    attributes: Mapping[str, str] = {}
    scale: float = 1.0  # on the ground
    height: float = 0.0  # the neck that it takes to reach it
    hardness: float = 0.0  # the jaw that it takes to open it


# For each look that is drawn, the trait of the appearance gene behind it. Its `fur` is a place in the palette, and so
# is called `hue` here, to leave that name to the organ. Its `shade` shows only as the start of the organ `coat`.
LOOK_TRAITS = {
    "hue" if trait == "fur" else trait: trait
    for trait in genes.Appearance.model_fields
    if trait not in (*genes.Traits.model_fields, "type", "shade")
}
# The values that a drawing may read, and what each is in a creature that has no gene for it.
VISIBLE_GENES = {name: genes.Appearance.model_fields[trait].default for name, trait in LOOK_TRAITS.items()} | {
    organ.name: organ.rest for organ in ORGAN_TABLE
}
VISIBLE_GENES |= dict.fromkeys(MORPHS, 0.0)
if TYPE_CHECKING:
    Appearance = Any
else:
    Appearance = namedtuple("Appearance", VISIBLE_GENES)  # an array for each

FANGED = 0.4  # with longer fangs, it looks like a predator
NECK_LENGTH = 125  # of the longest, in hundredths of a unit


def shown(looks: Mapping[str, float], organs: Mapping[str, float], morphs: Collection[str] = ()) -> dict[str, float]:
    """The values of an `Appearance`, in its order, from those of an appearance gene, the organs and any rare coats."""
    own = {name: looks[trait] for name, trait in LOOK_TRAITS.items() if trait in looks}
    own |= {name: organs[name] for name in ORGANS if name in organs}
    return VISIBLE_GENES | own | {name: 1.0 for name in MORPHS if name in morphs}


class Moods(NamedTuple):
    joy: Floats
    sadness: Floats
    anger: Floats
    fear: Floats
    sickness: Floats
    sleepiness: Floats
    chill: Floats
    infection: Floats


class Creatures(NamedTuple):
    """One row a creature."""

    id: Ints  # never shared; poses blend from frame to frame by id
    x: Floats
    y: Floats
    facing: Floats  # -1 left, +1 right
    speed: Floats  # units a second, where about 1.5 is a walk
    size: Floats  # when grown: about 0.6 to 1.5
    maturity: Floats  # 0 newborn, 1 adult; the young are drawn smaller
    elderliness: Floats
    female: Flags
    pregnant: Flags
    asleep: Flags
    verb: Ints  # into `Scene.verbs`, or NOTHING
    performing: Flags  # false while on its way
    progress: Floats  # through the act
    gaze_x: Floats  # the place it looks at; NaN to look ahead
    gaze_y: Floats
    petted: Floats
    slapped: Floats
    calling: Floats  # an alarm
    held: Flags
    selected: Flags
    intent: Ints  # what it means to act on, or is eating: into `Scene.looks`, or NOTHING
    load: Ints  # what it carries: likewise
    moods: Moods
    appearance: Appearance
    swimming: Flags = np.array(False)  # these three may be one value for all
    reaching: Floats = np.array(0.0)  # the height of the food that it is eating, as in `Look.height`
    bearing: Floats = np.array(0.0)  # from -1, cowed, to 1, proud

    @classmethod
    def of(cls, count: int, **columns: ArrayLike) -> Self:
        """Calm, average adults, but for the columns, moods and genes given by name."""
        moods = Moods(*(_column(count, columns.pop(name, 0.0)) for name in Moods._fields))
        looks = Appearance(*(_column(count, columns.pop(name, float(value))) for name, value in VISIBLE_GENES.items()))
        usual: dict[str, Any] = {
            **dict.fromkeys(("x", "y", "speed", "elderliness", "progress", "petted", "slapped", "calling"), 0.0),
            **dict.fromkeys(("facing", "size", "maturity"), 1.0),
            **dict.fromkeys(("female", "pregnant", "asleep", "performing", "held", "selected"), False),
            **dict.fromkeys(("gaze_x", "gaze_y"), np.nan),
            **dict.fromkeys(("verb", "intent", "load"), NOTHING),
            "swimming": False,
            "reaching": 0.0,
            "bearing": 0.0,
            "id": np.arange(count),
        }
        return cls(**_columns(count, usual | columns), moods=moods, appearance=looks)


class Eggs(NamedTuple):
    x: Floats
    y: Floats
    fur: Floats  # the gene, which colours the shell
    progress: Floats  # hatches at 1

    @classmethod
    def of(cls, count: int, **columns: ArrayLike) -> Self:
        """New eggs, but for the columns given."""
        return cls(**_columns(count, {"x": 0.0, "y": 0.0, "fur": 0.5, "progress": 0.0, **columns}))


class Things(NamedTuple):
    x: Floats
    y: Floats
    heading: Floats  # radians from +x towards +y: a fence runs along it, and a critter faces by it
    moving: Flags
    fullness: Floats  # 0 when eaten, growing back to 1
    look: Ints  # into `Scene.looks`
    grown: Floats  # 0 for a seedling

    @classmethod
    def of(cls, count: int, **columns: ArrayLike) -> Self:
        """Whole, still things, but for the columns given."""
        usual = {"x": 0.0, "y": 0.0, "heading": 0.0, "moving": False, "fullness": 1.0, "look": 0, "grown": 1.0}
        return cls(**_columns(count, {**usual, **columns}))


class Hand(NamedTuple):
    """The player's hand, at a window point."""

    x: float
    y: float
    pose: Literal["point", "stroke", "slap", "grab"] = "point"
    holding: Look | None = None  # a thing that it carries


class Effect(NamedTuple):
    """A short flourish over a place on the ground."""

    kind: Literal["hearts", "stars", "sparkles", "spirit", "shells"]
    x: float
    y: float
    age: float  # 0 as it starts, 1 when it has gone
    height: float = 1.0  # units above the ground


class Weather(NamedTuple):
    year: float | None = None  # 0 as spring starts; None in a world without seasons
    cloud: float = 0.0
    rain: float = 0.0
    snowfall: float = 0.0
    snow: float = 0.0  # lying on the ground
    grace: float = 0.0  # from -1, under a cruel keeper, to 1, under a kind one

    @property
    def bliss(self) -> float:
        return max(self.grace, 0.0)

    @property
    def blight(self) -> float:
        return max(-self.grace, 0.0)


class Scent(NamedTuple):
    """A smell, painted over the ground."""

    levels: Floats  # [row, column]; 1 is the faintest that shows
    cell: float  # the side of each square
    colour: tuple[float, ...]


def _column(count: int, value: ArrayLike) -> Any:
    return np.full(count, value)


def _columns(count: int, values: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _column(count, value) for name, value in values.items()}


class Scene(NamedTuple):
    ground: Ground
    creatures: Creatures = Creatures.of(0)
    eggs: Eggs = Eggs.of(0)
    things: Things = Things.of(0)
    looks: Sequence[Look] = ()
    verbs: Sequence[str] = ()
    time_of_day: float = 0.5  # 0 midnight, 0.25 dawn, 0.5 noon, 0.75 dusk
    seconds: float = 0.0  # animation and blending run by this, so keep it to real time at any speed
    hand: Hand | None = None
    effects: Sequence[Effect] = ()
    weather: Weather = Weather()
    scent: Scent | None = None
    plans: Mapping[int, Sequence[int]] = {}  # by id, the looks of what its deed should lead to, in order


def stature(creatures: Creatures) -> Floats:
    """How large each is drawn, where a typical adult is 1."""
    return creatures.size * (0.52 + 0.48 * creatures.maturity)


def stoop(genes: Appearance) -> Floats:
    """How far each is built to go on all fours, as it must to carry a long neck."""
    return np.clip(np.maximum(genes.crouch / 0.6, (genes.neck - 0.15) / 0.3), 0, 1)


def fangs_of(genes: Appearance) -> Floats:
    """How long its fangs are drawn: a meat-eater's jaw has them, whatever its looks."""
    return np.maximum(genes.fangs, genes.jaw * genes.gut)


def browse_level(height: float | Floats) -> float | Floats:
    """Units above the ground of food at a `Look.height`, where a typical adult with that much neck has its mouth."""
    return 0.8 + 0.95 * NECK_LENGTH / 100 * height


def rows(table: Table, which: Ints | Flags) -> Table:
    """The chosen rows of a named tuple of arrays. One value for all stays so."""
    return type(table)(
        *(rows(part, which) if isinstance(part, tuple) else part[which] if part.ndim else part for part in table)
    )
