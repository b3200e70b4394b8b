"""School: a newborn is taught from a table, by the hand or by taste."""

from statistics import fmean
from typing import Any

import numpy as np

from alife.brain.opinions.rules import sentences
from alife.core.rng import generator
from alife.core.vocabulary import OCCASION_SUBJECTS, RESERVED_SUBJECTS
from alife.files.text.school_tables import Table
from alife.genetics.breeding import Egg
from alife.lab.experiments.pupil import HUNGRY, Attributes, Pupil
from alife.lab.experiments.scales import AS_A_WORD, Scales
from alife.lab.progress import Progress

FEELING = 0.7  # the push on hunger or pain of a verdict of 1 or -1: about that of a poisoning in the meadow


def teach(
    egg: Egg, seed: int, lessons: Table, by_hand: bool, exam: Table | None, progress: Progress, ask: int | None = None
) -> dict[str, Any]:
    """With `ask`, the pupil picks so many of the rows, and gets no verdict on the rest."""
    pupil, scales, verdicts = Pupil(egg, seed), Scales(lessons, by_hand), lessons.verdicts or []
    things = [_thing(scales.read(row)) for row in lessons.things]
    result: dict[str, Any] = {"lessons": min(ask or len(things), len(things))}
    if ask:
        result["asked"] = _answer_questions(pupil, things, verdicts, result["lessons"], seed, progress)
    for done, (thing, verdict) in enumerate(zip(things, verdicts, strict=True) if not ask else (), 1):
        if by_hand:
            pupil.judge(thing, verdict)
        else:
            result.setdefault("ate", []).append(_taste(pupil, thing, verdict))
        if done % 100 == 0 or done == len(things):
            progress(done / len(things), "")

    pupil.brain.fasting = 0
    pupil.sleep_on_it()
    questions = [_thing(scales.read(row)) for row in (exam.things if exam else ())]
    result["answers"] = [pupil.would_eat(thing, {} if by_hand else HUNGRY) for thing in questions]
    result |= {"numbers": lessons.numeric(), "mixed": lessons.mixed()}
    if exam:
        result["untaught"] = exam.untaught(lessons)
    if exam and exam.verdicts:
        result["accuracy"] = fmean(
            answer == (truth > 0) for answer, truth in zip(result["answers"], exam.verdicts, strict=True)
        )
    if by_hand:
        pupil.appetite({})
        result["thinks"] = "; ".join(sentences(pupil.brain.opinions, pupil.sim.vocabulary).values()).replace(
            AS_A_WORD, ""
        )
    return result


def _taste(pupil: Pupil, thing: Attributes, verdict: float) -> bool:
    if eats := pupil.would_eat(thing):
        pupil.eat(thing, {"hunger" if verdict > 0 else "pain": -FEELING * verdict})
    else:
        pupil.refuse()
    return eats


def _answer_questions(
    pupil: Pupil, things: list[Attributes], verdicts: list[float], count: int, seed: int, progress: Progress
) -> list[int]:
    """The rows that it asked about. Of those that it doubts alike, it takes one at random."""
    order, asked = generator(seed, "ask").permutation(len(things)), list[int]()
    sights, unasked = pupil.look_over([things[row] for row in order]), np.ones(len(things), bool)
    for done in range(1, count + 1):
        unasked[place := np.where(unasked, pupil.doubts(sights), -np.inf).argmax()] = False
        asked.append(row := int(order[place]))
        pupil.judge(things[row], verdicts[row])
        progress(done / count, "")
    return asked


def _thing(row: dict[str, str]) -> Attributes:
    """All rows are of one kind, so a column that is called `kind`, or like a built-in input, is just an attribute."""
    taken = ("kind", *RESERVED_SUBJECTS, *OCCASION_SUBJECTS)
    return {f"{name} " if name in taken else name.replace("=", ":"): value for name, value in row.items()}
