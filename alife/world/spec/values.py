"""Points, areas and verbs, as world files write them, and how a mistake is located."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

from pydantic import Field

from alife.core.errors import AlifeError
from alife.core.limits import MAX_SIDE
from alife.core.verbs import DEED_VERBS, THING_VERBS
from alife.genetics.values import Name, one_of

Coordinate = Annotated[float, Field(ge=0, le=MAX_SIDE)]
Point = tuple[Coordinate, Coordinate]
Area = tuple[Coordinate, Coordinate, Coordinate, Coordinate]  # left, far, right, near
ThingVerb = Annotated[Name, one_of("verb", THING_VERBS)]
DeedVerb = Annotated[Name, one_of("verb", DEED_VERBS)]


@contextmanager
def under(key: str) -> Iterator[None]:
    """Say where in the file a mistake is."""
    try:
        yield
    except AlifeError as error:
        raise AlifeError(f"{key}: {error}") from error
