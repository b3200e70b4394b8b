"""What a study's file says."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, Field, model_validator

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_SEED
from alife.files.storage.disk import Source, naming
from alife.files.text.toml import locate, read_toml
from alife.files.versions import upgrade_text
from alife.genetics.values import Model, Name, tidy
from alife.lab.runs.batches import MAX_RUNS
from alife.lab.runs.design import MANIFEST, Goal, read_manifest
from alife.lab.studies.query import Measure, Query
from alife.probes.events.names import chosen_events
from alife.world.spec.terms import Listed, Text

Place = Annotated[str, Field(min_length=1, max_length=1000)]  # a shipped name, or a path from the study's folder
Replicates = Annotated[int, Field(ge=1, le=MAX_RUNS)]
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


class Prediction(Model):
    says: Text
    effect: Name | None = None  # a condition: by default the first
    control: Annotated[tuple[Name, ...], Field(max_length=10), Listed] | None = None  # by default the next
    direction: Annotated[Literal["higher", "lower"], BeforeValidator(tidy)] = "higher"
    by: Annotated[float, Field(ge=0)] = 0
    past: float | None = None  # a mark that the effect must pass, and that no control may


class Main(Prediction):
    share: Annotated[float, Field(gt=0, le=1)] = 0.8  # of the seeds


class Further(Prediction):
    measure: Measure


class Claim(NamedTuple):
    """One part of a prediction, with nothing left to a default."""

    says: str
    measure: str | Query
    effect: str
    controls: tuple[str, ...]
    direction: str
    by: float
    past: float | None

    def holds(self, effect: float | None, controls: Sequence[float | None]) -> bool:
        """A control with nothing to measure has not passed the mark; but with no mark, it cannot be compared."""
        sign = 1 if self.direction == "higher" else -1

        def passes(value: float | None) -> bool:
            return self.past is not None and value is not None and sign * value > sign * self.past

        if effect is None or (None in controls if self.past is None else not passes(effect)):
            return False
        return all(one is None or (not passes(one) and sign * (effect - one) > self.by) for one in controls)

    def in_words(self) -> str:
        controls, margin = " or ".join(map(repr, self.controls)), f" by over {self.by:g}" * bool(self.by)
        if self.past is None:
            return f"{self.direction}{margin} in {self.effect!r} than in {controls}"
        rest = f" and not in {controls}" + f", and {self.direction} than there{margin}," * bool(margin)
        return f"{self.direction} than {self.past:g} in {self.effect!r}{rest * bool(controls)}"


class Study(Setup, Length):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    about: Annotated[str, Field(max_length=1000)] = ""
    seed: Annotated[int, Field(ge=0, le=MAX_SEED - MAX_RUNS)] = 0
    replicates: Replicates = 10
    conditions: Annotated[dict[Name, Setup], Field(min_length=2, max_length=100)]
    measure: Measure
    prediction: Main
    also: Annotated[tuple[Further, ...], Field(max_length=10), Listed] = ()  # these must hold too
    grid: Annotated[int, Field(ge=2, le=10)] | None = None  # the moments at which two kinds meet in the trial
    quick: Quick = Quick()
    is_quick: bool = False

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if not (self.ticks or self.generations):
            raise ValueError("say how long each run is, in ticks or generations")
        for claim in self.claims:
            for name in {claim.effect, *claim.controls} - self.conditions.keys():
                raise unknown("condition", name, self.conditions)
            if claim.effect in claim.controls:
                raise ValueError("the prediction's effect and control are one condition")
            if (
                isinstance(claim.measure, Query)
                and claim.measure.among
                and not claim.measure.over
                and (claim.past or 0) > 1
            ):
                raise ValueError(f"a share runs from 0 to 1, so `past` cannot be {claim.past:g}")
            if not claim.controls and (claim.past is None or claim == self.claims[0]):
                raise ValueError("only a further prediction with a mark to get `past` can do without a control")
        if self.grid and not (self.ticks and isinstance(self.measure, Query) and self.measure.trial):
            raise ValueError("a grid needs a length in ticks, and a measure with a trial")
        for name, condition in self.conditions.items():
            if not (condition.world or self.world):
                raise ValueError(f"the condition {name!r} has no world, and nor has the study")
        return self

    @property
    def claims(self) -> list[Claim]:
        claims = []
        for one, measure in ((self.prediction, self.measure), *((more, more.measure) for more in self.also)):
            effect = one.effect or next((name for name in self.conditions if name not in (one.control or ())), "")
            others = tuple(name for name in self.conditions if name != effect)
            controls = others[:1] if one.control is None else one.control
            claims.append(Claim(one.says, measure, effect, controls, one.direction, one.by, one.past))
        return claims

    @property
    def effect(self) -> str:
        return self.claims[0].effect

    @property
    def control(self) -> str:
        return self.claims[0].controls[0]

    @property
    def moments(self) -> range:
        """The ticks of its grid, from the start of a run. A run is cut short to end on the last."""
        step = max((self.ticks or 0) // ((self.grid or 2) - 1), 1)
        return range(0, step * (self.grid or 2), step)

    @property
    def goal(self) -> Goal:
        return Goal(ticks=self.moments[-1] if self.grid else self.ticks, generations=self.generations)

    @property
    def events(self) -> tuple[str, ...]:
        """Those that its runs must log."""
        queries = (one.measure for one in self.claims if isinstance(one.measure, Query) and not one.measure.trial)
        return chosen_events(name for query in queries if query.table == "events" for name in query.events)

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
