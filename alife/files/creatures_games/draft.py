"""The descendant in the making: a stock genome, the changes that a Creatures genome makes to it, and who made them."""

import math
from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from alife.core.names import SENSES, SUBSTANCES
from alife.files.creatures_games.dna import Dna, Strand
from alife.files.creatures_games.games import GAMES, SPECIES
from alife.genetics.genes import Gene, Receptor
from alife.genetics.genome import Genome, gene_data
from alife.genetics.values import Span

G = TypeVar("G", bound=Gene)

GROWN = 4  # the games' adult stage
VITAL = ("hunger", "thirst", "sleepiness", "cold", "heat")  # a creature that misjudges these dies


class Fate(NamedTuple):
    how: str  # mapped, approximated or dropped
    note: str  # what it became, or why not


def mapped(note: str) -> Fate:
    return Fate("mapped", note)


def approximated(note: str) -> Fate:
    return Fate("approximated", note)


class Leeway(NamedTuple):
    """How far a stock value may move. The games' numbers only work as a whole set, so none is taken as it stands."""

    limit: float  # the factor, up or down, that is approached as the ratio grows
    spread: float = 8  # the ratio to the stock value that goes three quarters of the way there

    def factor(self, ratio: float) -> float:
        """An effect of the opposite sign weakens the stock one a little further, and never reverses it."""
        return self.limit ** (math.tanh(math.log(ratio, self.spread)) if ratio > 0 else math.tanh(ratio) / 4 - 1)


class _Vote(NamedTuple):
    value: float
    sources: tuple[Strand, ...]
    fate: Fate


class Draft:
    """Genes of the game vote on values of the stock genome. A gene is credited only for a value that it helps set."""

    def __init__(self, dna: Dna, variant: int, stock: Genome) -> None:
        self.game, self.stock = GAMES[dna.version], stock
        self.fates: dict[int, Fate] = {}  # by place
        self._working: dict[str, list[Strand]] = defaultdict(list)
        self._votes: dict[tuple[str, str, str], list[_Vote]] = defaultdict(list)  # by gene id, field and key
        self._added: list[Gene] = []
        for strand in dna.strands:
            if strand.fault or strand.variant not in (0, variant):
                self.drop(strand, strand.fault or "works only in another variant")
            elif strand.stage > GROWN and strand.type not in ("instinct", "receptor"):
                self.drop(strand, "switches on only in old age")
            else:
                self._working[strand.type].append(strand)
        self.genus = next(iter(self.strands("genus")), None)
        self.species = SPECIES[self.genus.body[0] % len(SPECIES) if self.genus else 0]

    def strands(self, strand_type: str) -> list[Strand]:
        return self._working[strand_type]

    def genes(self, gene_type: type[G]) -> list[G]:
        return [gene for gene in self.stock.genes if type(gene) is gene_type]

    def signals(self) -> dict[str, str]:
        """For each drive or function, the chemical that the stock breed feels it by."""
        signals: dict[str, str] = {}
        for gene in self.genes(Receptor):
            if gene.gain > 0 and gene.reads not in SENSES + SUBSTANCES:
                signals.setdefault(gene.locus, gene.reads)
        return signals

    def lean(
        self, gene: Gene, field: str, ratio: float, leeway: Leeway, fate: Fate, *sources: Strand, key: str = ""
    ) -> None:
        """Vote for a stock value to move toward `ratio` times itself. `key` picks one value of a table."""
        self.vote(gene, field, _value(gene, field, key) * leeway.factor(ratio), fate, *sources, key=key)

    def vote(self, gene: Gene, field: str, value: float, fate: Fate, *sources: Strand, key: str = "") -> None:
        self._votes[gene.id, field, key].append(_Vote(value, sources, fate))

    def add(self, gene: Gene) -> None:
        self._added.append(gene)

    def count_added(self, gene_type: type[Gene]) -> int:
        return sum(type(gene) is gene_type for gene in self._added)

    def credit(self, fate: Fate, sources: Iterable[Strand]) -> None:
        """A gene with several effects is known by the first of its most direct."""
        rank = ("dropped", "approximated", "mapped").index
        for strand in sources:
            self.fates[strand.place] = max(self.fates.get(strand.place, fate), fate, key=lambda one: rank(one.how))

    def drop(self, strand: Strand, why: str) -> None:
        self.credit(Fate("dropped", why), [strand])

    def finish(self, breed: str) -> Genome:
        """Each value becomes the mean of its votes."""
        stock = {gene.id: gene for gene in self.stock.genes}
        genes: dict[str, dict[str, Any]] = {gene.id: gene_data(gene) for gene in (*self.stock.genes, *self._added)}
        for (gene_id, field, key), votes in self._votes.items():
            value = _fitted(stock[gene_id], field, fmean(vote.value for vote in votes))
            changes = value != _value(stock[gene_id], field, key)
            for vote in votes:
                self.credit(vote.fate if changes else Fate("dropped", "changes nothing here"), vote.sources)
            if changes:
                genes[gene_id][field] = genes[gene_id][field] | {key: value} if key else value
        return Genome.model_validate(self.stock.to_data() | {"breed": breed, "genes": list(genes.values())})


def rounded(value: float) -> float:
    return float(f"{value:.4g}")


def _value(gene: Gene, field: str, key: str) -> float:
    return getattr(gene, field)[key] if key else getattr(gene, field)


def _fitted(gene: Gene, field: str, value: float) -> float:
    """Within the field's range, and no longer than people care to read."""
    rules = type(gene).model_fields[field].metadata
    span = next((rule for rule in rules if isinstance(rule, Span)), Span(-1, 1))
    value = min(max(value, span.low), span.high)
    return round(value) if type(gene).model_fields[field].annotation is int else rounded(value)
