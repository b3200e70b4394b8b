"""Changes to a world that are given beside its file, as `lifespan=20` or `kinds.berry.regrow=100`."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from difflib import get_close_matches
from typing import Any

from alife.core.errors import AlifeError, unknown
from alife.files.storage.disk import naming
from alife.files.text.toml import overlaid
from alife.genetics.values import tidy
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec


def parse_changes(texts: Iterable[str]) -> dict[str, Any]:
    """Each key comes once, however it is spelt, unless it is given the same value again."""
    changes: dict[str, Any] = {}
    for key, value in map(parse_change, texts):
        same = next((other for other in changes if steps_of(other) == steps_of(key)), key)
        if changes.setdefault(same, value) != value:
            raise AlifeError(f"--set gives {key} two values. Give one; or for a run with each, use --sweep")
    return changes


def parse_sweeps(texts: Iterable[str], fixed: Mapping[str, Any]) -> dict[str, list[Any]]:
    sweeps: dict[str, list[Any]] = {}
    for key, values in map(parse_choices, texts):
        if steps_of(key) in map(steps_of, sweeps):
            raise AlifeError(f"--sweep names {key} twice. Give all its values in one, as in mutation=1,2,3")
        if steps_of(key) in map(steps_of, fixed):
            raise AlifeError(f"both --set and --sweep name {key}. Leave one out")
        sweeps[key] = values
    return sweeps


def changes_in(table: Mapping[str, Any], within: str = "") -> dict[str, Any]:
    """Those of a table such as `{ lifespan = 20, keeper = { delay = 2 } }`, each under its dotted key."""
    changes: dict[str, Any] = {}
    for key, value in table.items():
        name = f"{within}{key}"
        if isinstance(value, dict) and (not (within or "." in name) or name[-1].isdecimal() or _has_places(value)):
            changes |= changes_in(value, f"{name}.")
        else:
            changes[_spelt_out(name)] = value
    return changes


def _has_places(table: Any) -> bool:
    """Whether a table names an item of a list, so that it cannot be merged whole."""
    return isinstance(table, dict) and any(str(key).isdecimal() or _has_places(item) for key, item in table.items())


def steps_of(key: str) -> tuple[str, ...]:
    """The way to a key from the top of a world file, which is the same for each of its spellings."""
    steps = tuple(str(int(step)) if step.isdecimal() else step for step in map(str.strip, key.split(".")))
    return steps if steps[1:] else ("settings", key)


def gives(changes: Mapping[str, Any], key: str) -> bool:
    """Whether some change gives a value to a key, by its name or within a table or a list."""
    wanted = steps_of(key)
    for other, value in changes.items():
        if (steps := steps_of(other)) == wanted[: len(steps)] and _holds(value, wanted[len(steps) :]):
            return True
    return False


def _holds(value: Any, steps: Sequence[str]) -> bool:
    if not steps:
        return True
    items = enumerate(value, 1) if isinstance(value, list) else value.items() if isinstance(value, dict) else ()
    return any(tidy(step) == steps[0] and _holds(item, steps[1:]) for step, item in items)


def parse_change(text: str) -> tuple[str, Any]:
    key, value = _halves(text)
    if isinstance(parsed := _parsed(value), str) and re.fullmatch(r"[\d.]+(, ?[\d.]+)+", value):
        raise AlifeError(f"{text}: a number has no comma. For a run with each value, use --sweep")
    return key, parsed


def parse_choices(text: str) -> tuple[str, list[Any]]:
    """A key with several values, which commas separate."""
    key, values = _halves(text)
    if re.fullmatch(r"[\d., ]*\d,0\d[\d., ]*", values):
        raise AlifeError(f"{text}: commas separate the values, so a number has none")
    choices = _parsed(f"[{values}]")
    return key, choices if isinstance(choices, list) else [_parsed(value.strip()) for value in values.split(",")]


def _halves(text: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in text.partition("="))
    if not (key and value):
        raise AlifeError(f"{text!r} should be written as KEY=VALUE, such as lifespan=20")
    return _spelt_out(key), value


def _spelt_out(key: str) -> str:
    if tidy(key) == "seed":
        raise AlifeError("the seed is no key of a world: use --seed, or --replicates for several")
    return f"land.{tidy(key)}" if tidy(key) in Land.model_fields else tidy(key)


def _parsed(value: str) -> Any:
    """A value as TOML spells it, except that a name needs no quotes."""
    try:
        return tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return value


def changed(spec: WorldSpec, changes: Mapping[str, Any]) -> WorldSpec:
    """A key with no dot is one of the settings. An item of a list is named by its place, counting from 1.

    A table is merged into the one that is there, as a world file's is into its base.
    """
    if not any("." in key for key in changes):
        with naming("settings"):
            return spec.with_settings(**changes)
    data = spec.model_dump(mode="json") | {"settings": spec.settings.model_dump(exclude_unset=True)}
    for key in sorted(changes, key=lambda key: len(steps_of(key))):  # a table comes before the keys within it
        with naming(key):
            if gives({other: value for other, value in changes.items() if other != key}, key):
                raise AlifeError("another change gives this a value too. Leave one out")
            _put(data, list(steps_of(key)), deepcopy(changes[key]))
    with naming("with its changes, the world is not valid", data):
        return WorldSpec.model_validate(data)


def _put(table: Any, steps: list[str], value: Any) -> None:
    step: Any = steps[0]
    if isinstance(table, list):
        if not (step.isdecimal() and 1 <= int(step) <= len(table)):
            raise AlifeError(f"a place in a list of {len(table)} must come before {step!r}, as in colony.1.count")
        step = int(step) - 1
    elif not isinstance(table, dict):
        raise AlifeError(f"this world has no table there to hold {step!r}")
    elif steps[1:] and step not in table:
        if "land" in table and not get_close_matches(step, table, 1, 0.8):
            raise AlifeError(
                f"a world has no {step!r}. To change a gene, write a genome file, and give it as the genome"
            )
        raise unknown("key", step, table)
    if step == "varied" and steps[2:] and isinstance(table[step], dict):
        table[step].setdefault(steps[1], {})  # its keys are any genes
    if steps[1:]:
        _put(table[step], steps[1:], value)
    else:
        table[step] = overlaid(table.get(step), value) if isinstance(table, dict) else value
