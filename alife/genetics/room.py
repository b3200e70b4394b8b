"""How genes share the fixed room of a body and a brain, so that a copy of one gene never displaces another gene."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import TypeVar

from alife.core import limits
from alife.core.lobes import LOBE_KINDS
from alife.core.names import SENSES, SUBSTANCES
from alife.genetics.genes import Emitter, Gene, Instinct, Lobe, Reaction, Receptor, Stimulus, family_of

G = TypeVar("G", bound=Gene)

FIXED = frozenset(SENSES + SUBSTANCES)  # which no emitter or stimulus can change
ROOM: dict[type[Gene], tuple[int, str]] = {
    Lobe: (limits.MAX_CONCEPT_LOBES, "concept lobes"),
    Instinct: (limits.MAX_INSTINCTS, "instincts"),
    Reaction: (limits.MAX_REACTIONS, "reactions"),
    Emitter: (limits.MAX_EMITTERS, "emitters"),
    Receptor: (limits.MAX_RECEPTORS, "receptors"),
    Stimulus: (limits.MAX_RESPONSES, "releases"),
}


def places_needed(gene: Gene, chemicals: Collection[str]) -> int:
    """In the table for its type. A gene that cannot act on a blood of these chemicals needs none."""
    if isinstance(gene, Lobe):
        return LOBE_KINDS[gene.role].pooled
    if isinstance(gene, Stimulus):
        return sum(name in chemicals and name not in FIXED for name in gene.releases)
    if isinstance(gene, Emitter) and gene.emits in FIXED:
        return 0
    return all(name in chemicals for name in gene.chemicals())


def housed(genes: Sequence[G], chemicals: Collection[str] = ()) -> list[G]:
    """Those genes of one type that get a place, in their order. Every gene comes before any gene's second copy."""
    needs = [(gene, need) for gene in genes if (need := places_needed(gene, chemicals))]
    room = ROOM[type(genes[0])][0] if genes else 0
    if sum(need for _, need in needs) <= room:
        return [gene for gene, _ in needs]
    copies, queue, kept = Counter[str](), [], []
    for place, (gene, need) in enumerate(needs):
        queue.append((copies[family_of(gene)], place, need))
        copies[family_of(gene)] += 1
    for _, place, need in sorted(queue):
        if need <= room:
            room -= need
            kept.append(place)
    return [needs[place][0] for place in sorted(kept)]


def unhoused(genes: Sequence[Gene], chemicals: Collection[str]) -> dict[str, str]:
    """By id, why a gene is wholly or partly without room."""
    found: dict[str, str] = {}
    for gene_type, (room, what) in ROOM.items():
        wanting = [gene for gene in genes if type(gene) is gene_type and places_needed(gene, chemicals)]
        kept = {gene.id for gene in housed(wanting, chemicals)}
        found |= {gene.id: f"there is room for only {room} {what}" for gene in wanting if gene.id not in kept}
    for gene in genes:
        for name in (name for name in gene.chemicals() if name not in chemicals):
            found[gene.id] = f"{name!r} is past the {limits.MAX_CHEMICALS} chemicals that there is room for"
    return found


def fair_shares(wants: Sequence[int], total: int) -> list[int]:
    """Max-min fairness: each gets what it wants, or else as much as any other gets."""
    shares = list(wants)
    for served, place in enumerate(sorted(range(len(wants)), key=wants.__getitem__)):
        shares[place] = min(wants[place], total // (len(wants) - served))
        total -= shares[place]
    return shares
