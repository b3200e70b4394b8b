"""What a study's file says."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_SEED
from alife.files.storage.disk import Source, naming
from alife.files.text.toml import locate, read_toml
from alife.files.versions import upgrade_text
from alife.genetics.values import Model, Name, Subject, one_of, tidy
from alife.lab.runs.batches import MAX_RUNS
from alife.lab.runs.design import MANIFEST, Goal, read_manifest
from alife.lab.runs.tables import TABLES
from alife.world.spec.terms import Listed, Text

Place = Annotated[str, Field(min_length=1, max_length=1000)]  # a shipped name, or a path from the study's folder
Replicates = Annotated[int, Field(ge=1, le=MAX_RUNS)]
Cell = Annotated[str, BeforeValidator(str.strip)] | float
QUICK_SHARE, QUICK_REPLICATES = 0.1, 2


class Setup(Model):
    """What a condition leaves out is the study's."""

    world: Place | None = None
    genome: Annotated[tuple[Place, ...], Field(max_length=100), Listed] = ()
    set: dict[str, Any] = Field(default_factory=dict)


class Length(Model):
    ticks: Annotated[int, Field(ge=1, le=2 * 10**9)] | None = None
    generations: Annotated[float, Field(gt=0, le=1e6)] | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if self.ticks and self.generations:
            raise ValueError("give ticks or generations, not both")
        return self


class Quick(Length):
    replicates: Replicates = QUICK_REPLICATES


class Query(Model):
    """A measure from the rows of one of a run's tables."""

    table: Annotated[Name, one_of("table", (*TABLES, "events"))]
    where: Annotated[dict[Subject, Annotated[tuple[Cell, ...], Listed]], Field(max_length=20)] = Field(
        default_factory=dict
    )
    column: Name | None = None
    take: Annotated[Literal["count", "mean", "median", "sum", "min", "max"], BeforeValidator(tidy)] | None = None
    last: Annotated[float, Field(gt=0, le=1)] = 1  # the share of the run

    def __hash__(self) -> int:
        return hash(str(self))

    def __str__(self) -> str:
        where = " and ".join(f"{column} is {' or '.join(map(str, cells))}" for column, cells in self.where.items())
        what = f"{self.statistic} of {self.column} in" if self.column else "count of"
        return f"{what} {self.table}{where and f' where {where}'}"

    @model_validator(mode="after")
    def _has_a_column(self) -> Self:
        if not self.column and self.statistic != "count":
            raise ValueError(f"say of which column to take the {self.take}")
        return self

    @property
    def statistic(self) -> str:
        return self.take or ("mean" if self.column else "count")


def _measure(data: Any) -> Any:
    return tidy(data) if isinstance(data, str) else Query.model_validate(data)


class Prediction(Model):
    says: Text
    effect: Name | None = None  # a condition: by default the first
    control: Name | None = None  # by default the first of the others
    direction: Annotated[Literal["higher", "lower"], BeforeValidator(tidy)] = "higher"
    by: Annotated[float, Field(ge=0)] = 0
    share: Annotated[float, Field(gt=0, le=1)] = 0.8  # of the seeds


class Study(Setup, Length):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    about: Annotated[str, Field(max_length=1000)] = ""
    seed: Annotated[int, Field(ge=0, le=MAX_SEED - MAX_RUNS)] = 0
    replicates: Replicates = 10
    conditions: Annotated[dict[Name, Setup], Field(min_length=2, max_length=100)]
    measure: Annotated[str | Query, BeforeValidator(_measure)]
    prediction: Prediction
    quick: Quick = Quick()
    is_quick: bool = False

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if not (self.ticks or self.generations):
            raise ValueError("say how long each run is, in ticks or generations")
        for name in {self.effect, self.control} - self.conditions.keys():
            raise unknown("condition", name, self.conditions)
        if self.effect == self.control:
            raise ValueError("the prediction's effect and control are one condition")
        for name, condition in self.conditions.items():
            if not (condition.world or self.world):
                raise ValueError(f"the condition {name!r} has no world, and nor has the study")
        return self

    @property
    def effect(self) -> str:
        return self.prediction.effect or next(name for name in self.conditions if name != self.prediction.control)

    @property
    def control(self) -> str:
        return self.prediction.control or next(name for name in self.conditions if name != self.effect)

    @property
    def goal(self) -> Goal:
        return Goal(ticks=self.ticks, generations=self.generations)

    def as_run(self, seed: int | None, replicates: int | None, quick: bool) -> "Study":
        """With what the command line says."""
        data = self.model_dump()
        if quick and (self.quick.ticks or self.quick.generations):
            data |= self.quick.model_dump() | {"is_quick": True}
        elif quick:
            ticks, generations = self.ticks and max(round(self.ticks * QUICK_SHARE), 1), self.generations
            data |= {"ticks": ticks, "generations": generations and generations * QUICK_SHARE}
            data |= {"replicates": self.quick.replicates, "is_quick": True}
        given = {"seed": seed, "replicates": replicates}
        with naming(self.name):
            return Study.model_validate(data | {key: value for key, value in given.items() if value is not None})


def read_study(source: Source) -> tuple[Study, Path]:
    """From a shipped name or a file, with the folder that its paths start from."""
    path = locate(source, "study")
    data = read_toml(path)
    with naming(path, data, ("format",)):
        if not data.keys() & {"conditions", "measure", "prediction"}:
            raise AlifeError("this is not a study, which has conditions, a measure and a prediction")
        return Study.model_validate({"name": path.stem} | upgrade_text("study", data)[0]), path.parent


def study_in(folder: Path) -> Study | None:
    """The one that a batch was made for."""
    data = read_manifest(folder).get("study")
    with naming(folder / MANIFEST):
        return None if data is None else Study.model_validate(data)
