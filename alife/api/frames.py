"""Tables as pandas frames."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from alife.core.errors import unknown

if TYPE_CHECKING:
    from pandas import DataFrame

OPTIONAL_IDS = ("mother", "father", "thing", "other")


def frame(table: Any, columns: Sequence[str] | None = None) -> "DataFrame":
    """From columns by name, or an Arrow table. An id that may be missing is still a whole number."""
    import pandas  # slow to import

    whole = pandas.DataFrame(table) if isinstance(table, dict) else table.to_pandas()
    return chosen(whole.astype({name: "Int64" for name in OPTIONAL_IDS if name in whole}), columns)


def chosen(whole: "DataFrame", columns: Sequence[str] | None) -> "DataFrame":
    for name in columns or ():
        if name not in whole:
            raise unknown("column", name, whole.columns, listed=len(whole.columns) < 50)
    return whole if columns is None else whole[list(columns)]
