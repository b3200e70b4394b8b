"""Supplies the stock genes for systems that a genome predates.

A gene that the stock breed had in a genome's own day, and that the genome lacks, was cut and stays cut.
"""

from alife.core.limits import MAX_GENES
from alife.genetics.genome import Genome

# For each older genome format, the ids of the stock breed's genes in its day.
STOCK_IDS: dict[int, str] = {}


def with_later_genes(genome: Genome, version: int, stock: Genome) -> Genome:
    """A genome of an older format, followed by as many of the stock genes added since then as there is room for."""
    settled = {*STOCK_IDS[version].split(), *(gene.id for gene in genome.genes)}
    later = [gene for gene in stock.genes if gene.id not in settled]
    return genome.with_genes([*genome.genes, *later][:MAX_GENES])
