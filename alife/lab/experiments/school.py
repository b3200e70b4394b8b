"""School: a newborn is taught from a table, by the hand or by taste."""

from statistics import fmean
from typing import Any

from alife.brain.opinions.rules import sentences
from alife.core.vocabulary import RESERVED_SUBJECTS
from alife.files.text.school_tables import Table
from alife.genetics.breeding import Egg
from alife.lab.experiments.pupil import HUNGRY, Attributes, Pupil
from alife.lab.progress import Progress

FEELING = 0.7  # the push on hunger or pain of a verdict of 1 or -1: about that of a poisoning in the meadow


def teach(egg: Egg, seed: int, lessons: Table, by_hand: bool, exam: Table | None, progress: Progress) -> dict[str, Any]:
    pupil, ate = Pupil(egg, seed), []
    for done, (row, verdict) in enumerate(zip(lessons.things, lessons.verdicts or (), strict=True), 1):
        if by_hand:
            pupil.judge(_thing(row), verdict)
        else:
            ate.append(pupil.would_eat(_thing(row)))
            if ate[-1]:
                pupil.eat(_thing(row), {"hunger" if verdict > 0 else "pain": -FEELING * verdict})
        if done % 100 == 0 or done == len(lessons.things):
            progress(done / len(lessons.things), "")

    result: dict[str, Any] = {"lessons": len(lessons.things)} | ({} if by_hand else {"ate": ate})
    result["answers"] = [
        pupil.would_eat(_thing(row), {} if by_hand else HUNGRY) for row in (exam.things if exam else ())
    ]
    if exam:
        result["untaught"] = exam.untaught(lessons)
    if exam and exam.verdicts:
        result["accuracy"] = fmean(
            answer == (truth > 0) for answer, truth in zip(result["answers"], exam.verdicts, strict=True)
        )
    if by_hand:
        pupil.appetite({})
        result["thinks"] = "; ".join(sentences(pupil.brain.opinions, pupil.sim.vocabulary).values())
    return result


def _thing(row: dict[str, str]) -> Attributes:
    """All rows are of one kind, so a column that is called `kind`, or like a built-in input, is just an attribute."""
    return {
        f"{name} " if name in ("kind", *RESERVED_SUBJECTS) else name.replace("=", ":"): v for name, v in row.items()
    }
