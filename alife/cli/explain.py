"""`alife explain`: why a creature is doing what it does."""

from pathlib import Path
from typing import Annotated

import typer

from alife.cli.common import Json, report
from alife.core.errors import AlifeError


def explain(
    save: Annotated[Path, typer.Argument(metavar="SAVE")],
    creature: Annotated[int | None, typer.Option(metavar="ID", help="By default, the lowest id alive.")] = None,
    as_json: Json = False,
) -> None:
    """Show the options that a creature in a save last weighed, and the terms of each one's score."""
    from alife.files.binary.saves import read_save
    from alife.probes.mind import explanation

    sim = read_save(save)
    if creature is None and not sim.census.living:
        raise AlifeError(f"{save}: no creature in this world is alive")
    result = explanation.explain(sim, sim.life(min(sim.census.living) if creature is None else creature))
    lines = [result["sentence"]]
    for option in result["options"]:
        terms = sorted(option["terms"].items(), key=lambda term: -abs(term[1]))
        lines.append(f"{option['score']:+.3f}  {option['verb']}: {option['thing']}")
        lines.append("        " + "  ".join(f"{name} {term:+.3f}" for name, term in terms if abs(term) >= 0.0005))
    report(result, as_json, "\n".join(lines))
