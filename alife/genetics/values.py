"""The values that genes and world files hold. An annotation says both what is allowed and how it mutates."""

import math
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from annotated_types import Ge, GroupedMetadata, Le
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from alife.core.errors import unknown
from alife.core.limits import MAX_NAME


class Model(BaseModel):
    """Checked, immutable data."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


@dataclass(frozen=True)
class Span(GroupedMetadata):
    """A number's range. Mutation moves it by a share of itself if `relative`, or else by `step` of the range."""

    low: float
    high: float
    relative: bool = True
    step: float = 0.08  # a standard deviation

    def __iter__(self) -> Iterator[object]:
        yield from (Ge(self.low), Le(self.high))


@dataclass(frozen=True)
class Wire:
    """Marks a name that mutation may swap for another: one of `names`, or one of a `pool`."""

    names: tuple[str, ...] = ()
    pool: str = ""


def tidy(text: Any) -> Any:
    """A name as people type it, in the one form that is compared."""
    if isinstance(text, bool):
        return "yes" if text else "no"
    if isinstance(text, float) and math.isfinite(text):
        return f"{text + 0:.15g}"
    if isinstance(text, str | int):
        return unicodedata.normalize("NFKC", str(text)).strip().casefold()
    return text


def one_of(what: str, names: Collection[str]) -> Any:
    """A validator for a name from a fixed list."""

    def check(name: str) -> str:
        if name not in names:
            raise unknown(what, name, names)
        return name

    vars(check)["names"] = names
    return AfterValidator(check)


def _input(text: str) -> str:
    subject, _, value = text.partition("=")
    if not (subject.strip() and value.strip()):
        raise ValueError(f"{text!r} should be written as name=value, such as colour=red")
    return f"{subject.strip()}={value.strip()}"


def _no_equals(text: str) -> str:
    if "=" in text:
        raise ValueError(f"{text!r} may not contain '='")
    return text


Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), BeforeValidator(tidy)]
Subject = Annotated[Name, AfterValidator(_no_equals)]
Input = Annotated[str, Field(max_length=2 * MAX_NAME + 1), BeforeValidator(tidy), AfterValidator(_input)]
