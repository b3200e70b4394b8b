"""The maternal tree: the pedigree with one parent each, which is what tools for phylogenies take."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from alife.lab.runs.history import Fate

ROOT = 0  # no creature's id


def daughters_and_sons(fates: Sequence[Fate]) -> dict[int, list[Fate]]:
    """By the mother's id, in order of birth. The founders are under `ROOT`."""
    known, young = {fate.id for fate in fates}, defaultdict(list)
    for fate in fates:
        young[fate.parents[0] if fate.parents and fate.parents[0] in known else ROOT].append(fate)
    return young


def maternal_rows(fates: Sequence[Fate]) -> Iterator[dict[str, Any]]:
    """In the ALife data standard. A mother comes before her young."""
    mothers = {child.id: mother for mother, young in daughters_and_sons(fates).items() for child in young}
    for fate in fates:
        yield {
            "id": fate.id,
            "ancestor_list": f"[{mothers[fate.id] or 'NONE'}]",
            "origin_time": fate.born,
            "destruction_time": math.inf if fate.died is None else fate.died,  # as phylotrackpy marks the living
            "name": fate.name,
        }


def newick(fates: Sequence[Fate]) -> str:
    """One tree, whose root is the birth of the oldest founder. A branch is the ticks from birth to birth."""
    young, parts = daughters_and_sons(fates), []
    stack: list[str | tuple[Fate, int]] = []

    def open_clade(mother: int, born: int, label: str) -> None:
        stack.append(label)
        if mother in young:
            stack.append(")")
            for child in reversed(young[mother]):
                stack.extend([(child, born), ","])
            stack[-1] = "("

    open_clade(ROOT, min((fate.born for fate in fates), default=0), ";\n")
    while stack:  # a long run's tree is too deep for recursion
        if isinstance(item := stack.pop(), str):
            parts.append(item)
        else:
            fate, since = item
            label = f"{fate.name} {fate.id}".replace("'", "''")
            open_clade(fate.id, fate.born, f"'{label}':{fate.born - since}")
    return "".join(parts)


def ancestry(fates: Sequence[Fate], tips: Sequence[Fate]) -> list[Fate]:
    """Some creatures, with their mothers, their mothers' mothers and so on."""
    wanted = {tip.id for tip in tips}
    for fate in reversed(fates):
        if fate.id in wanted:
            wanted.update(fate.parents[:1])
    return [fate for fate in fates if fate.id in wanted]
