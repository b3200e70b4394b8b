"""What a world file says of its ground and water."""

from typing import Annotated

from pydantic import Field

from alife.core.errors import unknown
from alife.core.limits import MAX_PATCHES, MAX_SIDE
from alife.genetics.values import Model, Name
from alife.world.spec.values import Coordinate

Lightness = Annotated[float, Field(ge=0, le=1)] | None  # with none, the ground hides no coat
Radius = Annotated[float, Field(ge=0.5, le=200)]


class Pond(Model):
    x: Coordinate
    y: Coordinate
    rx: Radius
    ry: Radius


class Patch(Model):
    """An ellipse of other ground. A later one lies over an earlier."""

    x: Coordinate
    y: Coordinate
    rx: Annotated[float, Field(ge=0.5, le=MAX_SIDE)]
    ry: Annotated[float, Field(ge=0.5, le=MAX_SIDE)]
    name: Name | None = None  # for placing things on it; several may share one
    lightness: Lightness = None  # by default, the land's
    warmth: Annotated[float, Field(ge=-60, le=60)] = 0  # degrees added
    growth: Annotated[float, Field(ge=0, le=10)] = 1  # times as fast as plants grow elsewhere


class Land(Model):
    width: Annotated[int, Field(ge=8, le=MAX_SIDE)]
    depth: Annotated[int, Field(ge=8, le=MAX_SIDE)]
    lightness: Lightness = None
    ponds: Annotated[tuple[Pond, ...], Field(max_length=5000)] = ()
    islands: Annotated[tuple[Pond, ...], Field(max_length=1000)] = ()  # dry land within ponds
    patches: Annotated[tuple[Patch, ...], Field(max_length=MAX_PATCHES)] = ()

    def patches_called(self, name: str) -> dict[int, Patch]:
        """By their numbers, which count from 1."""
        found = {number: patch for number, patch in enumerate(self.patches, 1) if patch.name == name}
        if not found:
            raise unknown("patch", name, dict.fromkeys(patch.name for patch in self.patches if patch.name))
        return found
