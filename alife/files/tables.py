"""School tables, as spreadsheets save them. One row is one thing; `verdict` says what comes of eating it."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_ATTRIBUTES
from alife.files.disk import naming, read
from alife.genetics.values import tidy

TABLE_LIMIT = 8 * 2**20  # bytes
MAX_ROWS = 50_000
MAX_COLUMNS = MAX_ATTRIBUTES - 1  # besides the verdict
MAX_VALUES = 3_000  # different ones, over all columns
HEADER_WITHIN = 20  # rows
SEPARATORS = ",;\t|"

_VERDICTS = {"good": 1.0, "bad": -1.0}
_NUMBER = re.compile(r"[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.ASCII)


class Table(NamedTuple):
    columns: list[str]
    things: list[dict[str, str]]  # an empty cell is left out
    verdicts: list[float] | None


def read_lessons(path: Path) -> Table:
    return _read(path, {"verdict"}, exam=False)


def read_exam(path: Path, lessons: Table) -> Table:
    """An exam needs no verdicts, and may have only columns that the lessons had."""
    return _read(path, {"verdict", *lessons.columns}, exam=True)


def _read(path: Path, expected: Collection[str], exam: bool) -> Table:
    content = read(path, TABLE_LIMIT)
    with naming(path):
        try:
            header, rows = _rows(content.decode("utf-8-sig"), expected)
        except UnicodeDecodeError as error:
            raise AlifeError("not UTF-8 text: save it as “CSV UTF-8”") from error
        except csv.Error as error:
            raise AlifeError(f"not a CSV table: {error}") from error
        columns = [name for name in header if name and name != "verdict"]
        _check_header(header, columns, expected if exam else None)
        cells = [_cells(header, number, row) for number, row in rows]
        if len({item for row in cells for item in row.items() if item[0] != "verdict"}) > MAX_VALUES:
            raise AlifeError(f"more than {MAX_VALUES} different values: leave out any id column, and band numbers")
        judged = not exam or any("verdict" in row for row in cells)
        verdicts = [
            _verdict(number, row.pop("verdict", "")) for (number, _), row in zip(rows, cells, strict=True) if judged
        ]
        return Table(columns, cells, verdicts if judged else None)


def _rows(text: str, expected: Collection[str]) -> tuple[list[str], list[tuple[int, list[str]]]]:
    """The header, and the numbered rows below it. The header is the early row with the most expected names in it."""

    def parsed(separator: str) -> "csv.Reader":  # type: ignore[name-defined]
        return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)

    starts = [
        (len({_tidied(cell) for cell in row} & set(expected)), -number, separator)
        for separator in SEPARATORS
        for number, row in zip(range(1, HEADER_WITHIN + 1), parsed(separator), strict=False)
    ]
    found, before, separator = max(starts, key=lambda start: start[:2], default=(0, 0, ","))
    if not found:
        wanted = "a column called verdict" if len(expected) == 1 else "the same column names as the lessons"
        raise AlifeError(f"no header in the first {HEADER_WITHIN} rows: the table needs {wanted}")
    rows = []
    for number, row in enumerate(parsed(separator), 1):
        if number >= -before and "".join(row).strip():
            rows.append((number, row))
        if len(rows) > MAX_ROWS + 1:
            raise AlifeError(f"more than {MAX_ROWS:,} rows, which is the limit")
    if len(rows) == 1:
        raise AlifeError("there are no rows below the header")
    return [_tidied(cell) for cell in rows[0][1]], [(number, row) for number, row in rows[1:] if row != rows[0][1]]


def _check_header(header: list[str], columns: list[str], allowed: Collection[str] | None) -> None:
    if len(columns) > MAX_COLUMNS:
        raise AlifeError(f"{len(columns)} attribute columns, and a creature takes in at most {MAX_COLUMNS}")
    for name, times in Counter(filter(None, header)).items():
        if times > 1:
            raise AlifeError(f"{times} columns are called {name!r}")
        if allowed is not None and name not in allowed:
            raise unknown("column", name, sorted(allowed))


def _cells(header: list[str], number: int, row: list[str]) -> dict[str, str]:
    cells = [_tidied(cell) for cell in row]
    if len(cells) < len(header) and any(header[len(cells) :]) and "verdict" not in header[: len(cells)]:
        raise AlifeError(f"row {number} has {len(cells)} cells, and the header has {len(header)}")
    for place, cell in enumerate(cells):
        if cell and not (place < len(header) and header[place]):
            hint = "; if it is half of a decimal, quote the number or use a point" if place >= len(header) else ""
            raise AlifeError(f"row {number}: {cell!r} is in column {place + 1}, which has no name in the header{hint}")
    return {name: _value(cell) for name, cell in zip(header, cells, strict=False) if cell}


def _tidied(cell: str) -> str:
    return " ".join(tidy(cell).split())


def _value(cell: str) -> str:
    """One spelling for a number, however the spreadsheet wrote it."""
    plain = cell.replace("\u2212", "-")
    return f"{float(plain.replace(',', '.')):.15g}" if _NUMBER.fullmatch(plain) else cell


def _verdict(number: int, cell: str) -> float:
    if cell in _VERDICTS:
        return _VERDICTS[cell]
    if _NUMBER.fullmatch(cell) and abs(float(cell)) <= 1:
        return float(cell)
    raise AlifeError(
        f"row {number}: the verdict is {repr(cell) if cell else 'empty'}; use good, bad or a number from -1 to 1"
    )
