"""The files that the API is given, and which of them a world or a creature may take for its own."""

import os
from pathlib import Path
from weakref import WeakKeyDictionary

from alife.files.storage.disk import Source, Stamp, stamp
from alife.world.simulation import Simulation

_SEEN = WeakKeyDictionary[Simulation, dict[tuple[str, int | None], Stamp]]()


def file_at(path: Source) -> Path:
    return Path(path).expanduser()


def note_own(file: Path, seen: Stamp, sim: Simulation, creature: int | None = None) -> None:
    """Note how a file stood when a world, or one of its creatures, was read from it or written to it."""
    _SEEN.setdefault(sim, {})[os.path.realpath(file), creature] = seen


def last_seen(file: Path, sim: Simulation, creature: int | None = None) -> Stamp | None:
    return _SEEN.get(sim, {}).get((os.path.realpath(file), creature))


def is_own(file: Path, sim: Simulation, creature: int | None = None) -> bool:
    """A name or an identity would not tell: a twin has both, and has learnt other things."""
    return last_seen(file, sim, creature) == stamp(file)
