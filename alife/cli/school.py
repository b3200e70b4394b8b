"""`alife school`: teach a newborn from a table."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from alife.cli.common import GenomeName, Json, Seed, progress_bar, report, warn
from alife.core.errors import AlifeError


class Way(StrEnum):
    hand = "hand"
    taste = "taste"


def school(
    lessons: Annotated[Path, typer.Argument(metavar="LESSONS.csv", help="A `verdict` column, and any attributes.")],
    by: Annotated[Way, typer.Option(case_sensitive=False, help="Stroke and slap it, or let it choose and taste.")],
    exam: Annotated[Path | None, typer.Option(metavar="EXAM.csv", help="Things to ask it about afterwards.")] = None,
    ask: Annotated[
        int | None, typer.Option(min=1, max=256, metavar="N", help="By hand, let it pick N rows to learn from.")
    ] = None,
    genome: GenomeName = "forager",
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Teach a newborn what to eat from a table, one row at a time, and examine it."""
    from alife.files.text.school_tables import read_exam, read_lessons

    if ask and by is not Way.hand:
        raise AlifeError("--ask goes with --by hand: by taste, it chooses what to eat already")
    table = read_lessons(lessons)
    questions = read_exam(exam, table) if exam else None

    from alife.files.binary.eggs import load_egg
    from alife.lab.experiments.school import teach

    egg = load_egg(genome)
    with progress_bar("School") as progress:
        result = teach(egg, seed, table, by is Way.hand, questions, progress, ask)
    lines = [f"Lessons: {result['lessons']}."]
    for column, word in result["mixed"].items():
        warn(
            f"{column} holds numbers, but words too, such as {word!r}. So it is read as words: 2 is no nearer 3 than 9"
        )
    if ask:
        lines.append(f"It chose them from {len(table.things)} rows; --json lists which.")
    if "ate" in result:
        regretted = sum(ate and verdict < 0 for ate, verdict in zip(result["ate"], table.verdicts or (), strict=True))
        lines.append(f"It ate {sum(result['ate'])}, and {regretted} of those hurt.")
    if result.get("thinks"):
        lines.append(f"It now thinks: {result['thinks']}.")
    if questions:
        lines.append(
            f"In the exam it would eat {sum(result['answers'])} of {len(result['answers'])}; --json lists which."
        )
    for column, values in result.get("untaught", {}).items():
        more = f" and {len(values) - 5} more" * (len(values) > 5)
        lines.append(f"No lesson had the {column} {', '.join(values[:5])}{more}, so it went by the other columns.")
    if "accuracy" in result:
        lines.append(f"Accuracy: {result['accuracy']:.1%}.")
    report(result, as_json, "\n".join(lines))
