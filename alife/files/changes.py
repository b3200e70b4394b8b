"""Changes to a world that are given beside its file, as `lifespan=20` or `kinds.berry.regrow=100`."""

import re
import tomllib
from collections.abc import Mapping
from typing import Any

from alife.core.errors import AlifeError, unknown
from alife.files.disk import naming
from alife.genetics.values import tidy
from alife.world.spec import Land, WorldSpec


def parse_change(text: str) -> tuple[str, Any]:
    key, value = _halves(text)
    if isinstance(parsed := _parsed(value), str) and re.fullmatch(r"[\d.]+(, ?[\d.]+)+", value):
        raise AlifeError(f"{text}: a number has no comma. For a run with each value, use --sweep")
    return key, parsed


def parse_choices(text: str) -> tuple[str, list[Any]]:
    """A key with several values, which commas separate."""
    key, values = _halves(text)
    choices = _parsed(f"[{values}]")
    return key, choices if isinstance(choices, list) else [_parsed(value.strip()) for value in values.split(",")]


def _halves(text: str) -> tuple[str, str]:
    key, _, value = (part.strip() for part in text.partition("="))
    if not (key and value):
        raise AlifeError(f"{text!r} should be written as KEY=VALUE, such as lifespan=20")
    if tidy(key) == "seed":
        raise AlifeError("the seed is no key of a world: use --seed, or --replicates for several")
    return f"land.{tidy(key)}" if tidy(key) in Land.model_fields else tidy(key), value


def _parsed(value: str) -> Any:
    """A value as TOML spells it, except that a name needs no quotes."""
    try:
        return tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return value


def changed(spec: WorldSpec, changes: Mapping[str, Any]) -> WorldSpec:
    """A key with no dot is one of the settings. An item of a list is named by its place, counting from 1."""
    if not any("." in key for key in changes):
        with naming("settings"):
            return spec.with_settings(**changes)
    data = spec.model_dump(mode="json") | {"settings": spec.settings.model_dump(exclude_unset=True)}
    for key, value in changes.items():
        with naming(key):
            _put(data, key.split(".") if "." in key else ["settings", key], value)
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
        raise unknown("key", step, table)
    if steps[1:]:
        _put(table[step], steps[1:], value)
    else:
        table[step] = value
