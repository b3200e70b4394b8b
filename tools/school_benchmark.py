"""Marks the stock breed on public tables, beside scikit-learn's decision tree.

    uv run --group compare tools/school_benchmark.py FOLDER

FOLDER holds mushroom.csv and monk{1,2,3}-{lessons,exam}.csv as school tables.
docs/evidence/learning.md names their sources.
"""

import sys
from pathlib import Path
from statistics import fmean, median

import numpy as np
from sklearn import datasets
from sklearn.feature_extraction import DictVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.tree import DecisionTreeClassifier

from alife.files.binary.eggs import load_egg
from alife.files.text.school_tables import Table, read_exam, read_lessons
from alife.lab.experiments.school import teach

SEEDS = range(20)
FORAGER = load_egg("forager")


def pick(table: Table, rows: np.ndarray) -> Table:
    return Table(table.columns, [table.things[row] for row in rows], [table.verdicts[row] for row in rows])


def compare(title: str, sittings: list[tuple[Table, Table]], as_numbers: bool = False) -> None:
    ours, theirs = [], []
    for seed, (lessons, exam) in enumerate(sittings):
        ours.append(teach(FORAGER, seed, lessons, True, exam, lambda *_: None)["accuracy"])
        tree = make_pipeline(DictVectorizer(sparse=False), DecisionTreeClassifier(random_state=seed))
        taught, asked = (
            [{key: float(one) if as_numbers else one for key, one in thing.items()} for thing in table.things]
            for table in (lessons, exam)
        )
        theirs.append(tree.fit(taught, np.sign(lessons.verdicts)).score(asked, np.sign(exam.verdicts)))
    print(f"{title:26} {fmean(ours):.1%}   scikit-learn {fmean(theirs):.1%}", flush=True)


def regret(mushrooms: Table, seed: int) -> int:
    """15 for each bad mushroom eaten and 5 for each good one refused, of 2,000. A bad one hurts half of the time."""
    rng = np.random.default_rng(seed)
    drawn = pick(mushrooms, rng.integers(len(mushrooms.things), size=2000))
    good = np.array(drawn.verdicts) > 0
    felt = np.where(good | (rng.random(len(good)) < 0.5), 1 / 7, -1)
    ate = np.array(teach(FORAGER, seed, drawn._replace(verdicts=felt.tolist()), False, None, lambda *_: None)["ate"])
    return int(15 * np.sum(ate & ~good) + 5 * np.sum(~ate & good))


def asking(mushrooms: Table, seed: int) -> float:
    """Its accuracy on the rest, after 50 lessons of its own choosing."""
    result = teach(FORAGER, seed, mushrooms, True, mushrooms, lambda *_: None, ask=50)
    return np.delete(np.equal(result["answers"], np.greater(mushrooms.verdicts, 0)), result["asked"]).mean()


def numbers() -> None:
    """Each class in turn is the one to eat. Seven rows in ten are lessons, and the rest the exam."""
    for load in (datasets.load_iris, datasets.load_wine, datasets.load_breast_cancer):
        data = load()
        things = [{name: f"{one:g}" for name, one in zip(data.feature_names, row, strict=True)} for row in data.data]
        for edible, name in enumerate(data.target_names[: 1 if len(data.target_names) == 2 else None]):
            table = Table(list(data.feature_names), things, np.where(data.target == edible, 1.0, -1.0).tolist())
            orders = [
                np.split(np.random.default_rng(seed).permutation(len(things)), [len(things) * 7 // 10])
                for seed in SEEDS
            ]
            compare(
                f"{load.__name__[5:]}, {name}", [(pick(table, a), pick(table, b)) for a, b in orders], as_numbers=True
            )


def main(folder: Path) -> None:
    mushrooms = read_lessons(folder / "mushroom.csv")
    for count in (50, 200):
        orders = [np.random.default_rng(seed).permutation(len(mushrooms.things)) for seed in SEEDS]
        compare(
            f"mushroom, {count} lessons", [(pick(mushrooms, o[:count]), pick(mushrooms, o[-2000:])) for o in orders]
        )
    for monk in (1, 2, 3):
        lessons = read_lessons(folder / f"monk{monk}-lessons.csv")
        compare(f"MONK {monk}", [(lessons, read_exam(folder / f"monk{monk}-exam.csv", lessons))] * len(SEEDS))
    regrets = [regret(mushrooms, seed) for seed in SEEDS]
    print(f"foraging regret            median {median(regrets):.0f}, worst seed {max(regrets)}")
    scores = [asking(mushrooms, seed) for seed in SEEDS]
    print(f"mushroom, 50 of its choice {fmean(scores):.1%}, worst seed {min(scores):.1%}")
    numbers()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
