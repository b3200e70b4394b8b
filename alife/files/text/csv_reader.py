"""CSV as spreadsheets save it and people type it: records, numbers and yes/no words."""

import csv
import io
import math
import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from alife.core.errors import AlifeError
from alife.genetics.values import tidy

SEPARATORS = ",;\t|"
TRUTH = dict.fromkeys(("yes", "y", "true"), True) | dict.fromkeys(("no", "n", "false"), False)

_DITTO = re.compile(r"-?([\"\u201c\u201d\u201e\u3003]|['\u2019\u2032]{2})-?|ditto")
_ERROR = re.compile(r"#(div/0!|n/a|name\?|null!|num!|ref!|value!|##+)")
_NUMBERS = {  # by decimal mark
    mark: re.compile(
        rf"[+-]?((\d+|[1-9]\d{{0,2}}(({gap}\d{{3}})+|({gap}\d\d)+{gap}\d{{3}}))(\{mark}\d*)?|\{mark}\d+)(e[+-]?\d+)?",
        re.ASCII,
    )
    for mark, gap in ((".", "[, '\u2019]"), (",", "[. '\u2019]"))
}


class Row(NamedTuple):
    number: int  # as a spreadsheet counts them
    cells: list[str]  # each in the one form that is compared


def rows(text: str, separator: str) -> Iterator[Row]:
    """Those that are not empty. A stray quote would join cells or rows into one cell, so that is refused."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for number, cells in enumerate(reader, 1):
            if any(_is_run_on(cell, separator) for cell in cells):
                raise _open_quote(line)
            if "".join(cells).strip():
                yield Row(number, [" ".join(tidy(cell).split()) for cell in cells])
            line = reader.line_num + 1
    except csv.Error as error:
        raise _open_quote(line) if reader.line_num > line else AlifeError(f"not a CSV table: {error}") from error


def _is_run_on(cell: str, separator: str) -> bool:
    return cell.strip(" ") == separator or (separator in cell and ("\n" in cell or "\r" in cell))


def _open_quote(line: int) -> AlifeError:
    return AlifeError(
        f"line {line}: a quote (\") opens here and swallows what follows: close it, or write a ditto mark's value out"
    )


def why_no_value(cell: str) -> str:
    """What a cell holds in place of a value, or nothing if it is one."""
    return "a ditto mark" if _DITTO.fullmatch(cell) else "a spreadsheet's error" * bool(_ERROR.fullmatch(cell))


def yes_no_synonyms(values: list[str]) -> dict[str, str]:
    """In a column that holds only yeses and noes, its first spelling of each, under every other spelling."""
    first = {TRUTH[word]: word for word in reversed(values)} if TRUTH.keys() >= set(values) else {}
    return {word: first[truth] for word, truth in TRUTH.items() if truth in first}


def readings(cell: str) -> dict[str, str]:
    """What a cell is as a number, in one spelling, by each decimal mark with which it is one."""
    plain, found = cell.replace("\u2212", "-"), {}
    for mark, pattern in _NUMBERS.items():
        if pattern.fullmatch(plain):
            digits = re.sub(rf"[^\de+\-{mark}]", "", plain).replace(mark, ".")
            if digits.isdecimal():
                found[mark] = digits.lstrip("0") or "0"  # a long code keeps every digit
            elif math.isfinite(float(digits)):
                found[mark] = f"{float(digits) + 0:.15g}"
    return found


def decimal_marks(cells: Iterable[str]) -> set[str]:
    """Those that some cells prove to be in use, as `2,5` and `1.000.000` do for the comma."""
    return {mark for found in map(readings, set(cells)) if len(found) == 1 for mark in found}


def spelling(cell: str, marks: set[str]) -> str:
    """One spelling for a number, however it was written, given the decimal marks in use. A word is unchanged."""
    found = readings(cell)
    if len(set(found.values())) < 2:
        return next(iter(found.values()), cell)
    if len(marks) != 1:
        low, high = sorted(found.values(), key=lambda number: abs(float(number)))
        raise AlifeError(f"{cell!r} could be {high} or {low}: write it with no thousands mark, or with more decimals")
    return found[min(marks)]
