"""A measure that a study takes from the rows of a table: one of a run's own, or the events of a trial."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from alife.core.errors import unknown
from alife.genetics.values import Model, Name, Subject, one_of, tidy
from alife.lab.runs.tables import TABLES
from alife.probes.events.names import chosen_events
from alife.world.spec.terms import Listed

if TYPE_CHECKING:
    from pandas import DataFrame

Cell = Annotated[str, BeforeValidator(str.strip)] | float


class Between(Model):
    at_least: float | None = None
    at_most: float | None = None

    @model_validator(mode="before")
    @classmethod
    def _keys_are_known(cls, data: Any) -> Any:
        for key in data.keys() - cls.model_fields.keys() if isinstance(data, dict) else ():
            raise unknown("key", key, cls.model_fields)
        return data

    def __str__(self) -> str:
        return " and ".join(f"{key.replace('_', ' ')} {bound:g}" for key, bound in self if bound is not None) or "any"


Wanted = Annotated[
    Annotated[tuple[Cell, ...], Listed, Tag("values")] | Annotated[Between, Tag("range")],
    Discriminator(lambda data: "range" if isinstance(data, dict | Between) else "values"),
]
Filter = Annotated[dict[Subject, Wanted], Field(max_length=20)]


class Trial(Model):
    """A common-garden experiment: a run's genomes are hatched afresh in new worlds, with nothing learnt."""

    ticks: Annotated[int, Field(ge=1, le=1_000_000)]
    repeats: Annotated[int, Field(ge=1, le=100)] = 3
    set: dict[str, Any] = Field(default_factory=dict)
    without: Annotated[tuple[Name, ...], Field(max_length=100), Listed] = ()  # genes
    founders: Annotated[tuple[Name, ...], Field(max_length=100), Listed] = ()  # the kinds to take as they began

    def __str__(self) -> str:
        parts = [f"the founding {kind}s" for kind in self.founders] + [f"no {gene}" for gene in self.without]
        return "a trial" + f" with {' and '.join(parts)}" * bool(parts)


class Query(Model):
    table: Annotated[Name, one_of("table", (*TABLES, "events"))]
    called: Annotated[str, Field(max_length=200)] = ""  # in the report
    where: Filter = Field(default_factory=dict)
    among: Filter = Field(default_factory=dict)  # the measure is then the share of these rows that fit `where`
    first: bool = False  # only each creature's first row counts
    column: Name | None = None
    take: Annotated[Literal["count", "mean", "median", "sum", "min", "max"], BeforeValidator(tidy)] | None = None
    last: Annotated[float, Field(gt=0, le=1)] = 1  # the share of the run
    trial: Trial | None = None
    over: Trial | None = None  # the measure is then as times its value in this one

    @model_validator(mode="before")
    @classmethod
    def _over_is_like_trial(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("trial"), dict) and isinstance(data.get("over"), dict):
            return data | {"over": data["trial"] | data["over"]}
        return data

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if not self.column and self.statistic != "count":
            raise ValueError(f"say of which column to take the {self.take}")
        if self.among and self.column:
            raise ValueError("`among` makes the measure a share of rows, so it takes no column")
        if (self.trial or self.first) and self.table != "events":
            raise ValueError("`trial` and `first` go only with the table of events")
        if self.over and not self.trial:
            raise ValueError("`over` needs a `trial` to compare")
        return self

    def __hash__(self) -> int:
        return hash(self.model_dump_json())

    def __str__(self) -> str:
        what = f"{self.statistic} of {self.column} in" if self.column else "share of" if self.among else "count of"
        among = f", among {'first ones' if self.first else 'those'}{_in_words(self.among)}" * bool(self.among)
        trials = f", in {self.trial}" * bool(self.trial) + f", as times that in {self.over}" * bool(self.over)
        return self.called or f"{what} {self.table}{_in_words(self.where)}{among}{trials}"

    @property
    def statistic(self) -> str:
        return self.take or ("mean" if self.column else "count")

    @property
    def events(self) -> tuple[str, ...]:
        """Those that must be logged."""
        wanted = (self.among or self.where).get("event", ["all"])
        return chosen_events(["all"] if isinstance(wanted, Between) else map(str, wanted))

    def answer(self, rows: "DataFrame", start: int, end: int) -> float:
        if self.last < 1:
            rows = rows[rows["tick" if "tick" in rows else "origin_time"] >= end - self.last * (end - start)]
        rows = _fitting(rows, self.among or self.where)
        rows = rows.drop_duplicates(["island", "creature"]) if self.first else rows
        if self.among:
            return len(_fitting(rows, self.where)) / (len(rows) or math.nan)
        if self.statistic == "count":
            return float(rows[self.column].count() if self.column else len(rows))
        return float(rows[self.column or ""].astype(float).agg(self.statistic))


def _in_words(wanted: Mapping[str, Any]) -> str:
    cells = {name: one if isinstance(one, Between) else " or ".join(map(str, one)) for name, one in wanted.items()}
    return " where " * bool(cells) + " and ".join(f"{name} is {one}" for name, one in cells.items())


def _fitting(rows: "DataFrame", wanted: Mapping[str, Any]) -> "DataFrame":
    for name, cells in wanted.items():
        if isinstance(cells, Between):
            low, high = (-math.inf if cells.at_least is None else cells.at_least), cells.at_most
            rows = rows[rows[name].between(low, math.inf if high is None else high).fillna(False)]
        elif rows[name].dtype.kind in "iuf":
            rows = rows[rows[name].isin(cells)]
        else:
            names = chosen_events(map(str, cells)) if name == "event" else [tidy(cell) for cell in cells]
            found = rows[name].str.casefold()
            parts = found.str.split(", ").explode() if name == "result" else found
            rows = rows[found.isin(names) | parts.isin(names).groupby(level=0).any()]
    return rows


def _measure(data: Any) -> Any:
    return tidy(data) if isinstance(data, str) else Query.model_validate(data)


Measure = Annotated[str | Query, BeforeValidator(_measure)]
