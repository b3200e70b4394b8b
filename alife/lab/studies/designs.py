"""A study's runs: each of its conditions on each of its seeds."""

import hashlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from alife.core.errors import AlifeError
from alife.files.storage.disk import naming
from alife.files.text.overrides import changes_in, steps_of
from alife.files.text.toml import locate
from alife.lab.runs.batches import check_size, members
from alife.lab.runs.design import MANIFEST, Design, check_unused, read_design
from alife.lab.runs.planning import Planner
from alife.lab.studies.checking import check_measure
from alife.lab.studies.study import Study, study_in


class Layout(NamedTuple):
    designs: list[Design]  # the control's first, since the others are compared with it
    saves: list[bytes]
    warnings: list[str]


def design_study(study: Study, beside: Path) -> Layout:
    check_size(len(study.conditions) * study.replicates)
    layout, seen = Layout([], [], []), dict[str, str]()
    kept: dict[str, Any] = {"checkpoint_every": study.moments.step, "keep": study.grid} if study.grid else {}
    for name in dict.fromkeys((study.control, *study.conditions)):
        own = study.conditions[name]
        with naming(f"{study.name}, in the condition {name!r}"):
            world = locate(own.world or study.world or "", "world", beside=beside)
            genomes = [locate(genome, "genome", beside=beside) for genome in own.genome or study.genome]
            planner = Planner(world, genomes, goal=study.goal, events=study.events, seed=study.seed, **kept)
            design = planner.design(dict(_overlaid(changes_in(study.set), changes_in(own.set))))
        if (twin := seen.setdefault(design.model_dump_json(exclude={"changes"}), name)) != name:
            raise AlifeError(f"{study.name}: the conditions {twin!r} and {name!r} make the same run")
        seeds = range(study.seed, study.seed + study.replicates)
        layout.designs.extend(design.model_copy(update={"seed": seed, "condition": name}) for seed in seeds)
        layout.saves.extend(planner.saves)
        layout.warnings.extend(planner.warnings)
    return layout


def _overlaid(shared: Mapping[str, Any], own: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    return iter({steps_of(key): (key, value) for key, value in (*shared.items(), *own.items())}.values())


def check_study(study: Study, layout: Layout) -> None:
    """Refuse a measure that the prediction's conditions will not have."""
    saves = {hashlib.sha256(save).hexdigest(): save for save in layout.saves}
    for design in layout.designs[:: study.replicates]:
        for number, claim in enumerate(study.claims):
            with naming(f"{study.name}: {f'also[{number}].' * bool(number)}measure"):
                if design.condition in (claim.effect, *claim.controls):
                    check_measure(claim.measure, design, saves[design.origin.saves[0]] if design.origin else None)
        if study.grid and (len(design.panels()) < 2 or design.origin):
            raise AlifeError(f"{study.name}: a grid needs a world file with two kinds of creature")


def is_begun(folder: Path, study: Study, layout: Layout) -> bool:
    """Whether a folder holds this very study. One that holds anything else is refused."""
    if not (folder / MANIFEST).is_file() or (begun := study_in(folder)) is None:
        check_unused(folder)
        return False

    def essence(design: Design) -> Any:
        return design.model_dump(mode="json", include={"world", "breeds", "seed", "goal"}), design.start

    pairs = zip(members(folder), layout.designs, strict=True)
    if begun != study or any(essence(read_design(run)) != essence(design) for run, design in pairs):
        other = "as a quick trial" if begun.is_quick and not study.is_quick else "with other seeds, settings or files"
        raise AlifeError(
            f"{folder} holds {begun.name} {other}. Name a new folder, or go on with that one by `alife resume {folder}`"
        )
    return True
