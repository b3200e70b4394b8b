"""How finely a pupil reads a table's numbers. A world has room for only so many different values."""

import numpy as np

from alife.core.vocabulary import amount_of
from alife.files.text.school_tables import MAX_VALUES, Table

BY_TASTE = 4  # bands: a concept neuron fires for one value, so it needs few that each come up often
CODES = 12  # no more different numbers than this are left as they are, since they may be mere names
AS_A_WORD = "\u200b"  # an unseen space, which keeps a number from being read as one


class Scales:
    def __init__(self, lessons: Table, by_hand: bool) -> None:
        numeric = lessons.numeric()
        words = sum(len(lessons.values(name)) for name in lessons.columns if name not in numeric)
        room = max((MAX_VALUES - words) // max(len(numeric), 1), CODES) if by_hand else BY_TASTE
        self._marks = {}
        for name in numeric:
            amounts = [float(thing[name]) for thing in lessons.things if name in thing]
            marks = np.unique(amounts)
            if len(marks) > max(room, CODES):
                marks = np.unique(np.quantile(amounts, (np.arange(room) + 0.5) / room, method="nearest"))
            self._marks[name] = marks

    def read(self, row: dict[str, str]) -> dict[str, str]:
        """With each number as the nearest mark on its column's scale."""
        return {name: self._value(name, cell) for name, cell in row.items()}

    def _value(self, column: str, cell: str) -> str:
        if (amount := amount_of(cell)) is None:
            return cell
        if column not in self._marks:
            return cell + AS_A_WORD
        marks = self._marks[column]
        return f"{marks[np.abs(marks - amount).argmin()]:.15g}"
