"""A gene as kernels read it: one row, laid out from the annotations of the gene types.

A reaction's half-life is `gene.reaction.seconds`. A list is an array with a count beside it, as in `takes[0]` and
`takes_count`, and a table also has `takes_amounts[0]`. The count is -1 if the gene leaves the list out. A name from a
fixed list is its place there, or -1 for none. Any other is its `key`, until `expression.py` looks that up.
"""

import hashlib
from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import Any

import numpy as np

from alife.core.names import SEXES, STAGES
from alife.core.records import overlaid, packed
from alife.genetics.genes import GENE_TYPES, Gene, family_of
from alife.genetics.sites import Column, Site, columns_of

Locus = Any  # a row of LOCUS

TYPE_NAMES = tuple(sort.model_fields["type"].default for sort in GENE_TYPES)
WORD = 8  # bytes


def _fields(column: Column) -> Iterator[tuple[Any, ...]]:
    if column.room:
        yield from ((f"{column.name}_count", np.int64), (column.name, np.int64, (column.room,)))
        yield from [(f"{column.name}_amounts", np.float64, (column.room,))] if column.span else []
    else:
        yield column.name, np.float64 if column.span else np.int64


VALUES = [packed([part for column in columns_of(sort).values() for part in _fields(column)]) for sort in GENE_TYPES]
WORDS = max(values.itemsize for values in VALUES) // WORD

_HEAD = np.dtype(
    [
        *((name, np.int64) for name in ("id", "family")),  # keys
        ("written", np.int64),  # the fields that its file gives, a bit each
        *((name, np.int8) for name in ("sort", "stage", "sex")),  # its place in GENE_TYPES; a sex of -1 is either
        *((name, np.bool_) for name in ("mutate", "duplicate", "cut")),
        ("dial_count", np.uint8),
        ("dials", np.uint8, (WORDS,)),  # the word that each of its written numbers belongs in
        ("lifelong", np.bool_),  # once expressed: it is for this creature's sex
        ("acts", packed([(name, np.bool_) for name in TYPE_NAMES])),  # and it is of this type, and switched on by now
    ],
    align=True,
)
_PLACES: Any = _HEAD.fields
HEAD = overlaid(dict(_PLACES), _HEAD.itemsize)
LOCUS = overlaid(
    {name: _PLACES[name] for name in _PLACES}
    | {"acting": ((np.uint8, (len(GENE_TYPES),)), _PLACES["acts"][1])}
    | {"words": ((np.int64, (WORDS,)), _HEAD.itemsize), "reals": ((np.float64, (WORDS,)), _HEAD.itemsize)}
    | {name: (values, _HEAD.itemsize) for name, values in zip(TYPE_NAMES, VALUES, strict=True)}
)


@lru_cache(maxsize=4096)
def key(name: str) -> int:
    """A number that stands for a name in every process."""
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=WORD).digest()) >> 2 | 1 << 62


def word_of(sort: int, field: str) -> int:
    fields: Any = VALUES[sort].fields
    return int(fields[field][1]) // WORD


def dial_of(gene: Gene, site: Site) -> int:
    sort = GENE_TYPES.index(type(gene))
    if site.item is None:
        return word_of(sort, site.field)
    return word_of(sort, f"{site.field}_amounts") + list(getattr(gene, site.field)).index(site.item)


def by_word(fact: Callable[[Column], Any], dtype: Any, names: bool = False) -> Any:
    """[sort, word]: some fact about the field that a number is in or, with `names`, a name."""
    table = np.zeros((len(GENE_TYPES), WORDS), dtype)
    for sort, gene_type in enumerate(GENE_TYPES):
        for column in columns_of(gene_type).values():
            if column.wire if names else column.span:
                first = word_of(sort, f"{column.name}_amounts" if column.room and not names else column.name)
                table[sort, first : first + max(column.room, 1)] = fact(column)
    return table


LOW = by_word(attrgetter("span.low"), np.float64)
HIGH = by_word(attrgetter("span.high"), np.float64)
RELATIVE = by_word(attrgetter("span.relative"), np.bool_)
STEP = by_word(attrgetter("span.step"), np.float64)
WHOLE = by_word(attrgetter("whole"), np.bool_)


def row_of(gene: Gene, dials: list[int]) -> bytes:
    """With zeros in place of its written numbers."""
    content = bytearray(LOCUS.itemsize)
    row = np.frombuffer(content, LOCUS)[0]
    row["id"], row["family"], row["sort"] = key(gene.id), key(family_of(gene)), GENE_TYPES.index(type(gene))
    row["written"] = sum(
        1 << bit for bit, name in enumerate(type(gene).model_fields) if bit and name in gene.model_fields_set
    )
    row["stage"], row["sex"] = STAGES.index(gene.stage), -1 if gene.sex is None else SEXES.index(gene.sex)
    row["mutate"], row["duplicate"], row["cut"], row["dial_count"] = gene.mutate, gene.duplicate, gene.cut, len(dials)
    row["dials"][: len(dials)], values = dials, row[gene.type]
    for column in columns_of(type(gene)).values():
        value, written = getattr(gene, column.name), column.name in gene.model_fields_set
        if column.room:
            values[f"{column.name}_count"] = len(value) if written or value else -1
            values[column.name][: len(value)] = [_coded(column, name) for name in value]
        elif not (column.span and written):
            values[column.name] = _coded(column, value)
    return bytes(content)


def _coded(column: Column, value: Any) -> Any:
    if isinstance(value, str):
        return column.choices.index(value) if column.choices else key(value)
    return -1 if value is None else value
