"""Puts a mistake that pydantic found into one line: where it is, what is wrong, and what is allowed there."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, get_args, get_origin

from pydantic import BaseModel, ValidationError

from alife.core.errors import nearest
from alife.core.organs import ORGANS
from alife.genetics.values import Model

LONGEST_KEY = 60  # characters that are quoted


def explain(error: ValidationError, data: Any = None, other_keys: Sequence[str] = ()) -> str:
    """`data` is what was being checked, and `other_keys` may stand at its top beside the model's own."""
    mistakes = error.errors()
    first = next((mistake for mistake in mistakes if mistake["type"] == "extra_forbidden"), mistakes[0])
    steps, context = first["loc"], first.get("ctx", {})
    problem = first["msg"].removeprefix("Value error, ")
    if first["type"] == "extra_forbidden":
        keys = _keys_at(error.title, steps[:-1])
        problem = _unknown("key", steps[-1], keys if steps[:-1] else [*other_keys, *keys])
        if steps[0] == "genes" and (organ := steps[-1]) in ORGANS:
            problem = f'{organ} is an organ: add to one of its loci, as in {{ id = "{organ}-1", adds = 0.5 }}'
    elif first["type"] == "union_tag_invalid":
        tags = [tag.strip("'") for tag in context["expected_tags"].split(", ")]
        problem = _unknown(f"type {_short(context['tag'])!r}", context["tag"], tags)
    elif first["type"] == "union_tag_not_found":
        problem = f"{context['discriminator']} is missing"
    elif first["type"] == "literal_error":
        problem += nearest(first["input"], context["expected"].split("'")[1::2])
    elif first["type"] in ("dict_type", "model_type", "model_attributes_type"):
        problem = "should be a table, such as {} or { key = value }"
    elif first["type"] in ("tuple_type", "list_type"):
        problem = "should be a list, in square brackets"
    elif first["type"] == "string_type":
        problem = "should be one name or text, in quotes"
    elif first["type"] in ("too_long", "too_short"):
        most = "max_length" in context
        problem = f"may hold at most {context['max_length']}" if most else f"needs at least {context['min_length']}"
    elif first["type"] == "missing":
        problem = "is missing"
    problem = problem[:1].lower() + problem[1:]
    return " ".join(f"{_place(steps, data)}: {problem}".removeprefix(": ").split())


def _unknown(what: str, name: object, known: Sequence[str]) -> str:
    return f"unknown {what}" + (f"{nearest(name, known) or ':'} choose from {', '.join(known)}" if known else "")


def _place(steps: Iterable[int | str], data: Any) -> str:
    where = []
    for step in steps:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else None
            label = data.get("id") or data.get("kind") if isinstance(data, dict) else None
            where.append(f"[{step + 1}]" if label is None else f"[{step + 1}: {_short(label)}]")
        elif not (isinstance(data, dict) and data.get("type") == step):  # pydantic adds a gene's type as a step
            data = data.get(step) if isinstance(data, dict) else None
            where.append(f".{_short(step)}")
    return "".join(where).lstrip(".")


def _short(text: object) -> str:
    return str(text) if len(str(text)) <= LONGEST_KEY else f"{str(text)[:LONGEST_KEY]}..."


def _keys_at(title: str, steps: Sequence[int | str]) -> list[str]:
    """The keys of the table that some steps lead to, from the model with a title."""
    roots = (model for model in _subclasses(Model) if model.__name__ == title)
    return next((list(model.model_fields) for root in roots for model in _models_at(root, steps)), [])


def _models_at(annotation: Any, steps: Sequence[int | str]) -> Iterator[type[BaseModel]]:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin in (dict, tuple, list):
        yield from _models_at(parts[origin is dict], steps[1:])
    elif origin:
        for part in parts[:1] if origin is Annotated else parts:
            yield from _models_at(part, steps)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        fields = annotation.model_fields
        if not steps:
            yield annotation
        elif "type" in fields and fields["type"].default == steps[0]:
            yield from _models_at(annotation, steps[1:])
        elif steps[0] in fields:
            yield from _models_at(fields[str(steps[0])].annotation, steps[1:])


def _subclasses(model: type[BaseModel]) -> Iterator[type[BaseModel]]:
    for subclass in model.__subclasses__():
        yield subclass
        yield from _subclasses(subclass)
