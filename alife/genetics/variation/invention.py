"""Mutations that write: a new gene of any type, another name in an old one, or a key that it left out.

All of it is read from the annotations of the gene types, so a new type needs nothing here.
"""

from collections.abc import Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.random import Generator
from pydantic import ValidationError

from alife.core.lobes import LOBE_KINDS
from alife.core.maths import power
from alife.core.names import SEXES, STAGES
from alife.core.verbs import VERBS
from alife.core.vocabulary import HEARD
from alife.genetics.genes import GENE_TYPES, Gene, Lobe, Tract, Traits
from alife.genetics.genome import gene_data
from alife.genetics.sites import Column, columns_of, sites_of
from alife.genetics.values import Span, Wire
from alife.genetics.variation.repertoire import MINTED, OCCASIONS, Names

T = TypeVar("T")

MINTING = 0.15  # the chance that a chemical is a new one
FITTING = 0.85  # and that a verb is one that the thing named beside it accepts
KIND, DETAIL, OCCASION = 0.8, 0.6, 0.25  # the chance that a new condition has each of these parts
WIDE, DECADES = 4, 4  # one with no default that can pass the first is drawn on a log scale, over at most the second
LEAP, REACH = 6, 5.0  # how far from its default a number is drawn at most: in usual steps, or as a factor
SWITCHES = ("stage", "sex")  # the keys of every gene that can be revised
SHARES = np.cumsum([sort.commonness for sort in GENE_TYPES]) / sum(sort.commonness for sort in GENE_TYPES)


def fresh_id(family: str, rng: Generator) -> str:
    return f"{family}~{rng.integers(16**10):010x}"


def spelt_out(gene: Gene) -> str:
    return "; ".join(f"{key} {_in_words(value)}" for key, value in gene_data(gene).items() if key not in ("id", "type"))


def drawn(column: Column, span: Span, rng: Generator) -> float:
    """A number that is written afresh."""
    luck = rng.random()
    if not span.relative:
        number = column.default + LEAP * span.step * (span.high - span.low) * (luck - rng.random())
    elif column.default:
        number = column.default * power(REACH, luck - rng.random())
    elif span.high > WIDE:
        least = max(span.low, span.high / 10**DECADES)
        number = least * power(span.high / least, luck) * ((-1, 1)[rng.integers(2)] if span.low < 0 else 1)
    else:
        number = span.low + (span.high - span.low) * luck
    number = min(max(float(f"{number:.3g}"), span.low), span.high)
    return round(number) if column.whole else number


class Scribe:
    def __init__(self, names: Names, rng: Generator) -> None:
        self._names, self._rng = names, rng

    def new_genes(self) -> list[Gene]:
        """One gene. A lobe comes with a tract, so that it works."""
        gene = self._new(GENE_TYPES[int(np.searchsorted(SHARES, self._rng.random()))])
        tract = self._new(Tract, source=gene.id) if isinstance(gene, Lobe) else None
        return [one for one in (gene, tract) if one]

    def rewired(self, gene: Gene) -> tuple[Gene, str] | None:
        """The gene with one name swapped for another, and the change in words; or None if nothing came of it."""
        if not (sites := sites_of(gene, Wire)):
            return None
        field, _, item = self._pick(sites)
        value, new = getattr(gene, field), self._name(columns_of(type(gene))[field])
        old = value if item is None else item if isinstance(value, dict) else value[item]
        changed: Any = new
        if isinstance(value, dict):
            changed = {new if key == item else key: amount for key, amount in value.items()}
        elif item is not None:
            changed = [new if at == item else name for at, name in enumerate(value)]
        return _with(gene, field, changed, f"{field}: {old} to {new}")

    def revised(self, gene: Gene) -> tuple[Gene, str] | None:
        """The same, with any one key written afresh, or an item added to a list or taken from it."""
        columns = columns_of(type(gene))
        field = self._pick([*columns, *SWITCHES])
        value: Any
        old = gene.model_dump(mode="json")[field]
        if field not in columns:
            value = self._pick(STAGES if field == "stage" else (None, *SEXES))
        elif not columns[field].room:
            value = not old if isinstance(old, bool) else self._value(columns[field])
        elif old and self._rng.random() < 0.5:
            lost = self._pick(list(old))
            value = (
                {k: v for k, v in old.items() if k != lost} if columns[field].span else [k for k in old if k != lost]
            )
        else:
            value = old | self._value(columns[field]) if columns[field].span else old + self._value(columns[field])
        return _with(gene, field, value, f"{field}: {_in_words(old)} to {_in_words(value)}")

    def _new(self, sort: type[Gene], **given: Any) -> Gene | None:
        columns, kind = columns_of(sort), sort.model_fields["type"].default
        if issubclass(sort, Traits):
            fields = [self._pick(list(columns))]
        else:
            fields = [name for name in columns if sort.model_fields[name].is_required() or self._rng.random() < 0.5]
        data = {name: self._value(columns[name]) for name in fields}
        if sort is Lobe:
            data = {name: data[name] for name in data if name in ("role", "size", *LOBE_KINDS[data["role"]].keys)}
        if "when" in columns:
            data["when"], verb = self._condition()
            data["verb" if "verb" in columns else "on"] = verb if self._rng.random() < FITTING else self._other(columns)
        return _checked(sort, {"id": fresh_id(f"new-{kind}", self._rng).replace("~", "-")} | data | given)

    def _condition(self) -> tuple[list[str], str]:
        """Inputs that can hold together, and a verb that can be done when they do."""
        sort, rng = self._pick(self._names.sorts), self._rng
        inputs = [f"kind={sort.kind}"] * (rng.random() < KIND)
        if sort.attributes and rng.random() < DETAIL:
            subject = self._pick(list(sort.attributes))
            inputs.append(f"{subject}={self._pick(sort.attributes[subject])}")
        if not inputs or rng.random() < OCCASION:
            inputs.append(self._pick(self._pick([OCCASIONS, HEARD, self._names.bloods()])))
        return inputs, self._pick(sort.verbs)

    def _other(self, columns: dict[str, Column]) -> str | None:
        return self._pick([None, self._pick(VERBS)]) if "verb" in columns else self._name(columns["on"])

    def _value(self, column: Column) -> Any:
        """For a list or a table, it has one item."""
        if column.room:
            return {self._name(column): drawn(column, column.span, self._rng)} if column.span else [self._name(column)]
        if column.span:
            return drawn(column, column.span, self._rng)
        return self._name(column) if column.wire or column.choices else bool(self._rng.integers(2))

    def _name(self, column: Column) -> str:
        pool = column.wire.pool if column.wire else ""
        if pool == "chemicals" and self._rng.random() < MINTING:
            return self._pick(MINTED)
        return self._pick(self._names.pool(pool) or [""] if pool else column.choices)

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[int(self._rng.integers(len(choices)))]


def _with(gene: Gene, field: str, value: Any, words: str) -> tuple[Gene, str] | None:
    changed = _checked(type(gene), gene_data(gene) | {field: value})
    return (changed, words) if changed and getattr(changed, field) != getattr(gene, field) else None


def _checked(sort: type[Gene], data: dict[str, Any]) -> Gene | None:
    """None for what no file could hold, such as a list that is too long."""
    try:
        return sort.model_validate({key: value for key, value in data.items() if value is not None})
    except ValidationError:
        return None


def _in_words(value: Any) -> str:
    if isinstance(value, dict):
        value = [f"{name} {amount:g}" for name, amount in value.items()]
    return (", ".join(value) or "none") if isinstance(value, list) else str(value).lower()
