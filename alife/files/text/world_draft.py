"""A world file under edit. It is always one that loads, and what an edit does not touch stays as it was typed."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import tomlkit

from alife.core.errors import AlifeError
from alife.files.storage.disk import naming
from alife.files.text.toml import TEXT_LIMIT, named, parse_toml, world_from
from alife.files.world_setup import Plan, plan_of
from alife.genetics.values import tidy

Steps = tuple[str | int, ...]  # keys, and places in lists from 0
MOST_UNDONE = 200


class WorldDraft:
    def __init__(self, text: str, path: Path, check: Callable[[Plan], object] = lambda plan: None) -> None:
        """The files that the text names are found from `path`. `check` may refuse a plan that the loader takes."""
        self.path, self._check = path, check
        self.text, self.plan = text, self._planned(text)
        self._past: list[str] = []
        self._future: list[str] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def retype(self, text: str) -> None:
        """Like every edit, it changes nothing if it is refused."""
        if text != self.text:
            self.plan = self._planned(text)
            self._past, self._future, self.text = [*self._past, self.text][-MOST_UNDONE:], [], text

    def set(self, *changes: tuple[Steps, Any]) -> None:
        """As one edit. None takes a key or an item away, and a place past the end of a list adds to it."""
        document = tomlkit.parse(self.text)
        resolved = self.plan.spec.model_dump(mode="json", exclude_unset=True, exclude_none=True)
        for steps, value in changes:
            _set(document, resolved, steps, value)
        self.retype(tomlkit.dumps(document))

    def moved_to(self, path: Path) -> None:
        """Keep the files that it names in reach. What has been done can no longer be undone if they were not."""
        if (text := _rebased(self.text, self.path.parent, path.parent)) != self.text:
            self.text, self._past, self._future = text, [], []
        else:
            self._past = [_rebased(one, self.path.parent, path.parent) for one in self._past]
        self.path = path

    def _travel(self, source: list[str], target: list[str]) -> None:
        if source:
            self.plan = self._planned(source[-1])
            target.append(self.text)
            self.text = source.pop()

    def _planned(self, text: str) -> Plan:
        if len(content := text.encode(errors="replace")) > TEXT_LIMIT:
            raise AlifeError(f"too large: the limit for a world file is {TEXT_LIMIT / 2**20:g} MB")
        try:
            plan = plan_of(world_from(parse_toml(content, self.path), self.path), self.path, own_paths=True)
            self._check(plan)
        except AlifeError as error:
            raise AlifeError(str(error).removeprefix(f"{self.path}: ")) from error
        return plan


def _key(table: Any, step: str | int) -> str | int:
    """As the file spells it."""
    return step if isinstance(step, int) else next((key for key in table if tidy(key) == step), step)


def _set(document: Any, resolved: Any, steps: Steps, value: Any) -> None:
    """A list or a kind that is borrowed is first written out in full, since the file's own replaces it."""
    table = document
    for depth, step in enumerate(steps[:-1]):
        key, is_kind = _key(table, step), depth == 1 and steps[0] == "kinds"
        resolved = resolved[step] if isinstance(step, int) else resolved.get(step, {})
        if isinstance(key, str) and key not in table:
            whole = is_kind or isinstance(steps[depth + 1], int)
            _put(table, key, (resolved or ({} if is_kind else [])) if whole else {}, depth, steps[0])
        table = table[key]
    key = _key(table, steps[-1])
    if value is None:
        if isinstance(key, int) or key in table:
            del table[key]
        if isinstance(table, tomlkit.items.AoT) and not table:  # it would vanish, and a borrowed list come back
            _set(document, {}, steps[:-1], [])
    elif isinstance(key, int) and key >= len(table):
        table.append(_item(value, inline=not isinstance(table, tomlkit.items.AoT)))
    else:
        _put(table, key, value, len(steps) - 1, steps[0])


def _put(table: Any, key: str | int, value: Any, depth: int, first: str | int) -> None:
    """Kinds and the tables at the top get headings, and the rest go on one line."""
    headed = depth == 0 or (depth == 1 and first == "kinds" and not isinstance(table, tomlkit.items.InlineTable))
    if isinstance(key, str) and key in table and isinstance(table[key], tomlkit.items.AoT):
        del table[key]
    table[key] = tomlkit.table(is_super_table=True) if key == "kinds" and not value else _item(value, not headed)


def _item(value: Any, inline: bool) -> Any:
    if isinstance(value, dict):
        table = tomlkit.inline_table() if inline else tomlkit.table()
        table.update({key: _item(part, inline=True) for key, part in value.items()})
        return table
    if isinstance(value, list | tuple):
        array = tomlkit.array()
        array.extend(_item(part, inline=True) for part in value)
        return array.multiline(not value or isinstance(value[0], dict))
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _rebased(text: str, old: Path, new: Path) -> str:
    document: Any = tomlkit.parse(text)
    places = [(document, "base", "world"), (document, "kinds_from", "world")]
    places += [(colony, "genome", "genome") for colony in document.get(_key(document, "colony"), ())]
    for table, name, sort in places if old != new else ():
        given = table.get(key := _key(table, name))
        spots: list[Any] = [(given, at) for at in range(len(given))] if isinstance(given, list) else [(table, key)]
        for holder, at in spots:
            if given and holder[at].casefold() not in named(sort) and not Path(holder[at]).is_absolute():
                holder[at] = relative(old / Path(holder[at]).expanduser(), new)
    return tomlkit.dumps(document)


def relative(path: Path, folder: Path) -> str:
    with naming(path):
        return Path(os.path.relpath(path, folder) if path.drive == folder.drive else path).as_posix()
