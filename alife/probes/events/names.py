"""What the log calls each event."""

from collections.abc import Iterable

from alife.core.errors import unknown
from alife.genetics.values import tidy
from alife.world.state.records import EVENTS

_RENAMED = {"did": "act", "hatched": "birth"}
EVENT_NAMES = (*(_RENAMED.get(name, name) for name in EVENTS), "death", "left", "missed")


def chosen_events(names: Iterable[str]) -> tuple[str, ...]:
    """`all` stands for every one."""
    wanted = dict.fromkeys(tidy(name).replace("_", " ") for name in names)
    for name in wanted:
        if name not in (*EVENT_NAMES, "all"):
            raise unknown("event", name, EVENT_NAMES)
    return tuple(name for name in EVENT_NAMES if name in wanted or "all" in wanted)
