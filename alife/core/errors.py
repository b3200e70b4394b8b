"""The one exception that bad input raises."""

from collections.abc import Iterable
from difflib import get_close_matches


class AlifeError(ValueError):
    """A file, name or value that cannot be used. The message is one line, fit to show to a user."""


def unknown(what: str, name: object, known: Iterable[str]) -> AlifeError:
    """The error for a name that is not among the known ones, with the nearest spelling."""
    names = list(known)
    nearest = get_close_matches(str(name).casefold(), names, n=1)
    hint = f"did you mean {nearest[0]!r}? " if nearest else ""
    return AlifeError(f"unknown {what} {name!r}: {hint}choose from {', '.join(names) or 'nothing'}")
