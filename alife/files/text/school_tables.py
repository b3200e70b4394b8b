"""School tables. One row is one thing; `verdict` says what comes of eating it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from itertools import chain, islice, pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_ATTRIBUTES
from alife.core.vocabulary import amount_of
from alife.files.storage.disk import naming, read
from alife.files.text.csv_reader import (
    SEPARATORS,
    TRUTH,
    Row,
    decimal_marks,
    readings,
    rows,
    spelling,
    why_no_value,
    yes_no_synonyms,
)

TABLE_LIMIT = 8 * 2**20  # bytes
MAX_ROWS = 50_000
MAX_COLUMNS = MAX_ATTRIBUTES - 1  # besides the verdict
MAX_VALUES = 3_000  # different words, over all columns
HEADER_WITHIN = 20  # rows

_VERDICTS = {"good": 1.0, "bad": -1.0}

Column = dict[str, int]  # each value, and the first row that has it


class Table(NamedTuple):
    columns: list[str]
    things: list[dict[str, str]]  # an empty cell is left out
    verdicts: list[float] | None

    def values(self, column: str) -> list[str]:
        return list(dict.fromkeys(thing[column] for thing in self.things if column in thing))

    def numeric(self) -> list[str]:
        """The columns that hold only numbers."""
        return [name for name in self.columns if _sorts(self.values(name)) == {True}]

    def mixed(self) -> dict[str, str]:
        """The columns that hold both numbers and words, each with one of its words."""
        columns = {name: values for name in self.columns if len(_sorts(values := self.values(name))) > 1}
        return {name: next(cell for cell in values if not _is_number(cell)) for name, values in columns.items()}

    def untaught(self, lessons: "Table") -> dict[str, list[str]]:
        """By column, this exam's values that no lesson had. Any number will do for a column of numbers."""
        numeric = lessons.numeric()
        taught = {name: set(lessons.values(name)) for name in self.columns}
        new = {name: [value for value in self.values(name) if value not in taught[name]] for name in self.columns}
        new |= {name: [value for value in new[name] if not _is_number(value)] for name in new if name in numeric}
        return {name: values for name, values in new.items() if values}


def _is_number(cell: str) -> bool:
    """One with more digits than a float holds is a code."""
    return amount_of(cell) is not None and not (cell.isdecimal() and len(cell) > 15)


def _sorts(values: list[str]) -> set[bool]:
    return set(map(_is_number, values))


def read_lessons(path: Path) -> Table:
    return _read(path, None)


def read_exam(path: Path, lessons: Table) -> Table:
    """An exam needs no verdicts, may have only columns that the lessons had, and must spell values as they did."""
    return _read(path, lessons)


def _read(path: Path, lessons: Table | None) -> Table:
    content = read(path, TABLE_LIMIT)
    with naming(path):
        try:
            text = content.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            raise AlifeError("not UTF-8 text: save it as “CSV UTF-8”") from error
        expected = {"verdict", *(lessons.columns if lessons else ())}
        separator, header = _find_header(text, expected)
        names = [name for name in header.cells if name and name != "verdict"]
        _check_header(header.cells, names, expected if lessons else None)
        cells = _named_cells(header.cells, _body(text, separator, header), separator)
        verdicts = {number: row.pop("verdict", "") for number, row in cells.items()}
        spelt = _spellings(_columns(names, cells), separator, lessons)
        things = [{name: spelt[name][cell] for name, cell in row.items()} for row in cells.values()]
        if not lessons and set(verdicts.values()) == {"0", "1"}:
            raise AlifeError("the verdicts are 0 and 1, but 0 is neutral: write bad for 0 or, to keep it, good for 1")
        judged = not lessons or any(verdicts.values())
        return Table(names, things, [_verdict(*item) for item in verdicts.items()] if judged else None)


def _find_header(text: str, expected: set[str]) -> tuple[str, Row]:
    """The early row with the most expected names. A title may hold one too, but has no lessons straight below it."""
    ranked, faults = [], []
    for separator in SEPARATORS:
        early: list[Row] = []
        try:
            early.extend(islice(rows(text, separator), 2 * HEADER_WITHIN))
        except AlifeError as fault:  # with the right separator, reading the rest meets it again
            faults.append(fault)
        for place, row in enumerate(early[:HEADER_WITHIN]):
            if found := expected.intersection(row.cells):
                rank = len(found), _lessons_below(row, early[place + 1 :]), sum(map(bool, row.cells)), -row.number
                ranked.append(((found != {"verdict"}, *rank), separator, row))
    if not ranked:
        wanted = "a column called verdict" if len(expected) == 1 else "the same column names as the lessons"
        raise next(iter(faults), AlifeError(f"no header in the first {HEADER_WITHIN} rows: the table needs {wanted}"))
    return max(ranked, key=lambda start: start[0])[1:]


def _lessons_below(header: Row, below: list[Row]) -> int:
    return len(list(takewhile(lambda row: _is_lesson(header, row), (r for r in below if r.cells != header.cells))))


def _is_lesson(header: Row, row: Row) -> bool:
    return _strength(dict(zip(header.cells, row.cells, strict=False)).get("verdict", "")) is not None


def _body(text: str, separator: str, header: Row) -> list[Row]:
    body = []
    for row in rows(text, separator):
        if row.number < header.number and len(row.cells) == len(header.cells) and _is_lesson(header, row):
            raise AlifeError(f"row {row.number} has a verdict, but is above the header, in row {header.number}")
        if row.number > header.number and row.cells != header.cells:
            body.append(row)
        if len(body) > MAX_ROWS:
            raise AlifeError(f"more than {MAX_ROWS:,} rows, which is the limit")
    if not body:
        raise AlifeError("there are no rows below the header")
    return body


def _check_header(header: list[str], columns: list[str], allowed: Collection[str] | None) -> None:
    if len(columns) > MAX_COLUMNS:
        raise AlifeError(f"{len(columns)} attribute columns, and a creature takes in at most {MAX_COLUMNS}")
    for name, times in Counter(filter(None, header)).items():
        if times > 1:
            raise AlifeError(f"{times} columns are called {name!r}")
        if allowed is not None and name not in allowed:
            raise unknown("column", name, sorted(allowed))


def _named_cells(header: list[str], body: list[Row], separator: str) -> dict[int, dict[str, str]]:
    """By row, the cells that are not empty."""
    widest = max(len(header), min(len(row.cells) for row in body))
    for number, cells in body:
        if len(cells) < len(header) and any(header[len(cells) :]) and "verdict" not in header[: len(cells)]:
            raise AlifeError(f"row {number} has {len(cells)} cells, and the header has {len(header)}")
        for place, cell in enumerate(cells):
            if cell and not (place < len(header) and header[place]):
                hint = "; if it is part of a number, quote the number or leave its comma out" * (place >= len(header))
                raise AlifeError(f"row {number}: {cell!r} is in column {place + 1}, which has no name{hint}")
        for joined in map(",".join, pairwise(cells)) if separator == "," and len(cells) > widest else ():
            if re.fullmatch(r"-?\d+,\d+", joined):
                raise AlifeError(f"row {number} has a cell too many; if {joined} is one number, quote it")
    return {number: {name: cell for name, cell in zip(header, cells, strict=False) if cell} for number, cells in body}


def _columns(names: list[str], cells: dict[int, dict[str, str]]) -> dict[str, Column]:
    columns: dict[str, Column] = {name: {} for name in names}
    for number, row in cells.items():
        for name, cell in row.items():
            columns[name].setdefault(cell, number)
    if sum(len(column) for column in columns.values() if not all(map(readings, column))) > MAX_VALUES:
        raise AlifeError(f"more than {MAX_VALUES} different words: leave out any id column, and any word among numbers")
    return columns


def _spellings(columns: dict[str, Column], separator: str, lessons: Table | None) -> dict[str, dict[str, str]]:
    """By column, the value that each cell stands for."""
    in_table = decimal_marks(chain(*columns.values()))
    spelt: dict[str, dict[str, str]] = {name: {} for name in columns}
    for name, column in columns.items():
        marks, taught = decimal_marks(column) or in_table, lessons.values(name) if lessons else list(column)
        synonyms = yes_no_synonyms(taught)
        for cell, number in column.items():
            with naming(f"row {number}"):
                if fault := why_no_value(cell):
                    raise AlifeError(f"{name} is {fault}: write its value out, or leave the cell empty")
                usual = {"."} if "." in cell and separator != ";" else set()
                spelt[name][cell] = synonyms.get(cell) or spelling(cell, marks or usual)
        if lessons and taught:
            for cell, meant in _respelt(spelt[name], taught):
                raise AlifeError(
                    f"row {column[cell]}: {name} is {cell!r}, where the lessons say {meant}: "
                    "spell it as they do or, if it is new, leave the cell empty"
                )
    return spelt


def _respelt(asked: dict[str, str], taught: list[str]) -> Iterator[tuple[str, str]]:
    """An exam's cells that seem to be taught values under other spellings, each with what it may have meant."""
    values, known = set(asked.values()), set(taught)
    words = [value for value in taught if not readings(value)]
    yes_or_no = TRUTH.keys() >= known and any(len(value) > 1 for value in known)
    all_other = len(values) > 1 and not values & known  # as when one table has codes for the other's words
    for cell, value in asked.items():
        if value in known or (not words and not yes_or_no and readings(value)):
            continue
        rivals = [word for word in words if _digits(word) == _digits(value)]
        cut = [word for word in rivals if word.startswith(value) or value.startswith(word)]
        near = [word for word in cut if word not in values or len(value) == 1]
        if near := near or get_close_matches(value, rivals, 1, 0.75):
            yield cell, repr(near[0])
        elif (yes_or_no and value not in TRUTH) or (all_other and bool(words) == bool(readings(value))):
            yield cell, " or ".join(map(repr, taught[:3]))


def _digits(text: str) -> list[str]:
    return re.findall(r"\d+", text)


def _strength(cell: str) -> float | None:
    numbers = (float(number) for number in readings(cell).values())
    return _VERDICTS.get(cell, next((number for number in numbers if abs(number) <= 1), None))


def _verdict(number: int, cell: str) -> float:
    if (strength := _strength(cell)) is None:
        raise AlifeError(
            f"row {number}: the verdict is {repr(cell) if cell else 'empty'}; use good, bad or a number from -1 to 1"
        )
    return strength
