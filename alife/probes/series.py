"""The data of one plot, and the same as CSV."""

import csv
import io
from pathlib import Path
from typing import Any, NamedTuple

from numpy.typing import NDArray

from alife.files.storage.disk import write

FORMULA_SIGNS = tuple("=+-@")


class Series(NamedTuple):
    """Named columns against world time."""

    seconds: NDArray[Any]
    columns: dict[str, NDArray[Any]]

    def only(self, names: list[str]) -> "Series":
        return self._replace(columns={name: self.columns[name] for name in names if name in self.columns})


def write_csv(path: Path, series: Series) -> None:
    text = io.StringIO()
    table = csv.writer(text)
    # A name from a genome must not run as a formula in a spreadsheet.
    table.writerow(f"'{name}" if name.startswith(FORMULA_SIGNS) else name for name in ("seconds", *series.columns))
    for x, *values in zip(series.seconds, *series.columns.values(), strict=True):
        table.writerow([f"{x:.10g}", *(f"{value:.6g}" for value in values)])
    write(path, text.getvalue().encode())
