"""Eggs as the creatures that they will be, for the renderer to draw."""

from collections.abc import Callable
from typing import Any

import numpy as np

from alife.core.names import ADULT, FEMALE, MALE
from alife.genetics.breeding import Egg
from alife.genetics.genes import Physique
from alife.genetics.genome import Expression
from alife.ui.art import Creatures
from alife.ui.art.colours import FURS, ramp
from alife.ui.art.creatures.build import headroom
from alife.ui.art.scene import Floats
from alife.ui.platform import theme
from alife.ui.scene.appearance import GROWN_AT, at_rest
from alife.world.state.census import Life

USUAL_HEIGHT = 1.9  # units, to the tips of its ears


def adult_of(egg: Egg, female: bool = False) -> Creatures:
    """It as a calm adult, in a table of one row."""
    sex = FEMALE if female else MALE
    size = Expression(egg.genome, sex, ADULT).traits(Physique).size
    return posed(at_rest(Life(0, egg, egg.name, sex, ""), GROWN_AT), size=size)


def fitting(creature: Creatures) -> float:
    """What to scale it by, for a long neck and long legs to stay in a picture that is framed for the stock breed."""
    return USUAL_HEIGHT / (USUAL_HEIGHT + max(float(headroom(creature.appearance)[0]), 0))


def tint(creature: Creatures, shade: Callable[[Floats, float], Floats], amount: float) -> theme.Colour:
    """The colour of its fur, made lighter or darker."""
    red, green, blue = shade(ramp(FURS, float(creature.appearance.hue[0])), amount).tolist()
    return red, green, blue, 1.0


def posed(creature: Creatures, joy: float = 0.0, **columns: float) -> Creatures:
    changed: dict[str, Any] = {name: np.array([value]) for name, value in columns.items()}
    return creature._replace(**changed, moods=creature.moods._replace(joy=np.array([joy])))


def together(tables: list[Any]) -> Any:
    """The rows of several named tuples of arrays, in one."""
    columns = zip(*tables, strict=True)
    return type(tables[0])(*(together([*c]) if isinstance(c[0], tuple) else np.concatenate(c) for c in columns))
