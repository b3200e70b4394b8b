"""Points and areas, as world files write them."""

from typing import Annotated

from pydantic import Field

from alife.core.limits import MAX_SIDE

Coordinate = Annotated[float, Field(ge=0, le=MAX_SIDE)]
Point = tuple[Coordinate, Coordinate]
Area = tuple[Coordinate, Coordinate, Coordinate, Coordinate]  # left, far, right, near
