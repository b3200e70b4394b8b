"""A genome's genes, as arrays. Gene objects are for files and people, and are made from these only when asked for."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, overload

import numpy as np

from alife.core.records import Doubles, Table
from alife.genetics.genes import Gene
from alife.genetics.loci import HEAD, LOCUS, dial_of, row_of
from alife.genetics.sites import Site, is_whole, names_in, number_at, sites_of
from alife.genetics.values import Span

_HEAD_OF = attrgetter("head")


class Form(bytes):
    """All of a gene but its written numbers, as a row of LOCUS. Relatives share most of theirs."""

    id: str
    head: bytes
    sample: Gene  # one gene that has this form
    sites: list[Site]
    whole: list[bool]
    numbers: list[float]  # the sample's

    def __new__(cls, sample: Gene) -> "Form":
        sites = sites_of(sample, Span)
        form = super().__new__(cls, row_of(sample, [dial_of(sample, site) for site in sites]))
        form.sample, form.sites, form.numbers = sample, sites, [number_at(sample, site) for site in sites]
        form.id, form.whole = sample.id, [is_whole(sample, site) for site in sites]
        form.head = form[: HEAD.itemsize]
        return form

    @cached_property
    def names(self) -> dict[str, list[str]]:
        """Those that it uses, by pool."""
        return {pool: names_in(self.sample, pool) for pool in ("chemicals", "inputs", "subjects")}

    def __reduce__(self) -> Any:
        return Form, (self.sample,)

    def gene(self, numbers: list[float]) -> Gene:
        if numbers == self.numbers:
            return self.sample
        changes: dict[str, Any] = {}
        for site, whole, number in zip(self.sites, self.whole, numbers, strict=True):
            if site.item is None:
                changes[site.field] = round(number) if whole else number
            else:
                changes.setdefault(site.field, {})[site.item] = number
        return self.sample.model_copy(update=changes)


class Strand(Sequence[Gene]):
    """Genes in order. It never changes."""

    def __init__(self, genes: Iterable[Gene] = ()) -> None:
        self._written: tuple[Gene, ...] | None = tuple(genes)

    @classmethod
    def of(cls, forms: Sequence[Form], numbers: Doubles) -> "Strand":
        strand = cls.__new__(cls)
        strand._written, strand.forms, strand.numbers = None, tuple(forms), numbers
        return strand

    @cached_property
    def forms(self) -> tuple[Form, ...]:
        return tuple(map(Form, self._written or ()))

    @cached_property
    def numbers(self) -> Doubles:
        """Those of each gene in turn."""
        return np.array([number for form in self.forms for number in form.numbers], np.float64)

    @cached_property
    def stages(self) -> bytes:
        """Those at which any gene switches on."""
        return bytes(set(self.heads()["stage"].tolist()))

    def table(self) -> Table:
        """A new array of the forms, for a kernel. It may write on it."""
        return np.frombuffer(bytearray().join(self.forms), LOCUS)

    def heads(self) -> Table:
        """The same without their values, which is all that crossover and mutation need, and a fifth of the size."""
        return np.frombuffer(bytearray().join(map(_HEAD_OF, self.forms)), HEAD)

    def samples(self) -> Sequence[Gene]:
        """Genes that are right in all but their numbers, which takes no unpacking."""
        return self._written or [form.sample for form in self.forms]

    def starts(self) -> list[int]:
        """Where each gene's numbers begin, and then where the last one's end."""
        return np.cumsum([0, *(len(form.sites) for form in self.forms)]).tolist()

    def fingerprint(self) -> str:
        """A quick hash, which unlike a genome's digest may differ between versions."""
        return hashlib.sha256(b"".join([*self.forms, self.numbers.tobytes()])).hexdigest()

    def _genes(self) -> tuple[Gene, ...]:
        return _unpacked(self.forms, self.numbers.tobytes()) if self._written is None else self._written

    @overload
    def __getitem__(self, at: int) -> Gene: ...
    @overload
    def __getitem__(self, at: slice) -> tuple[Gene, ...]: ...
    def __getitem__(self, at: Any) -> Any:
        return self._genes()[at]

    def __iter__(self) -> Iterator[Gene]:
        return iter(self._genes())

    def __len__(self) -> int:
        return len(self.forms if self._written is None else self._written)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Strand | tuple) and self._genes() == tuple(other))

    def __repr__(self) -> str:
        return f"Strand({self._genes()!r})"


@lru_cache(maxsize=32)
def _unpacked(forms: tuple[Form, ...], packed: bytes) -> tuple[Gene, ...]:
    numbers, start, genes = np.frombuffer(packed).tolist(), 0, []
    for form in forms:
        genes.append(form.gene(numbers[start : (start := start + len(form.sites))]))
    return tuple(genes)
