"""The one exception that bad input raises."""

from collections.abc import Iterable
from difflib import get_close_matches


class AlifeError(ValueError):
    """A `ValueError` with a one-line message: a bad file, name or argument, or a creature from another world."""


def nearest(name: object, known: Iterable[str]) -> str:
    """A hint at the nearest spelling, to end a message with; or nothing."""
    close = get_close_matches(str(name).casefold(), list(known), n=1)
    return f": did you mean {close[0]!r}?" if close else ""


def unknown(what: str, name: object, known: Iterable[str], listed: bool = True) -> AlifeError:
    """The error for a name that is not among the known ones, with the nearest spelling."""
    names = list(known)
    if not listed:
        return AlifeError(f"unknown {what} {name!r}{nearest(name, names)}")
    return AlifeError(
        f"unknown {what} {name!r}{nearest(name, names) or ':'} choose from {', '.join(names) or 'nothing'}"
    )
