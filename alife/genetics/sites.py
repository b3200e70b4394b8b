"""What the annotations of a gene type say about each of its fields, and the places in a gene that can mutate."""

from collections.abc import Iterator
from functools import cache
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from annotated_types import MaxLen

from alife.genetics.genes import Gene
from alife.genetics.values import Span, Wire

HEADER = frozenset(Gene.model_fields)


class Column(NamedTuple):
    """One field of a gene type."""

    name: str
    span: Span | None  # if it holds numbers
    wire: Wire | None  # if it holds names that can mutate
    choices: tuple[str, ...]  # if its names are from a fixed list
    room: int  # for items, in a list or a table; otherwise 0
    whole: bool
    default: float  # 0 if it has none


class Site(NamedTuple):
    """One place in a gene that can mutate: a field, or one item or key within it."""

    field: str
    rule: Span | Wire
    item: int | str | None = None

    @property
    def label(self) -> str:
        return f"{self.field}.{self.item}" if self.item and not isinstance(self.rule, Wire) else self.field


@cache
def columns_of(gene_type: type[Gene]) -> dict[str, Column]:
    hints, columns = get_type_hints(gene_type, include_extras=True), {}
    for name, field in gene_type.model_fields.items():
        if name not in HEADER:
            notes = {type(note): note for note in _notes(hints[name])}
            choices = next(
                (note.func.names for note in notes.values() if hasattr(getattr(note, "func", 0), "names")), ()
            )
            lengths = [note.max_length for note in field.metadata if isinstance(note, MaxLen)]
            room = min(lengths) if get_origin(field.annotation) in (tuple, dict) else 0
            whole, default = field.annotation is int, field.default if isinstance(field.default, int | float) else 0
            columns[name] = Column(name, notes.get(Span), notes.get(Wire), tuple(choices), room, whole, default)
    return columns


def _notes(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) is Annotated:
        yield from annotation.__metadata__
    for part in get_args(annotation):
        yield from _notes(part)


def sites_of(gene: Gene, rule_type: type) -> list[Site]:
    """Where a gene can mutate in one way. Values that its file leaves out stay at their defaults."""
    sites = []
    for field, span, wire, *_ in columns_of(type(gene)).values():
        if (rule := span if rule_type is Span else wire) and field in gene.model_fields_set:
            value = getattr(gene, field)
            items = range(len(value)) if isinstance(value, tuple) else value if isinstance(value, dict) else [None]
            sites += [Site(field, rule, item) for item in items]
    return sites


def is_whole(gene: Gene, site: Site) -> bool:
    return columns_of(type(gene))[site.field].whole


def number_at(gene: Gene, site: Site) -> float:
    value = getattr(gene, site.field)
    return value if site.item is None else value[site.item]


def names_in(gene: Gene, pool: str) -> list[str]:
    """Those of one sort, such as the chemicals and senses, in order."""
    names: list[str] = []
    for column in columns_of(type(gene)).values():
        if column.wire and column.wire.pool == pool:
            names += getattr(gene, column.name) if column.room else [getattr(gene, column.name)]
    return names
