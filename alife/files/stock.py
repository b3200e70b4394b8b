"""Supplies the stock genes for systems that a genome predates.

A gene that the stock breed had in a genome's own day, and that the genome lacks, was cut and stays cut.
"""

from alife.core.limits import MAX_GENES
from alife.genetics.editing import with_organ
from alife.genetics.genes import OrganLocus, Reaction
from alife.genetics.genome import Genome

# For each older genome format, the ids of the stock breed's genes in its day.
STOCK_IDS = {
    2: """
    coat markings ears tail eyes figure size legs sight nose pelt digest store draw-on-stores appetite hunger-fades
    a-meal feel-hunger mind-hunger feel-thirst mind-thirst a-cool-drink searching hope-fades hope-of-food
    hope-of-water hope-of-a-mate on-the-scent ouch pain-fades feel-pain mind-pain limp sicken nausea-fades
    feel-nausea mind-nausea queasy-legs immune-response antibody-fades immunity feel-ill tire fatigue-fades
    feel-tired mind-tiredness a-sit-down burden a-find a-weight-off long-day nightfall sleep-it-off nodding-off
    feel-sleepy fall-asleep mind-sleepiness shiver cold-fades feel-cold mind-cold swelter heat-fades feel-hot
    mind-heat snug pine loneliness-fades feel-lonely mind-loneliness a-greeting a-cuddle being-cuddled jostled
    crowding-fades feel-crowded mind-crowding fret worry-fades feel-worried providing being-fed dread fear-fades
    feel-afraid mind-fear getting-away an-alarm elbow-room being-hit vexed lashing-out anger-fades feel-angry
    mind-anger self-regard confidence-fades a-win a-defeat bold tedium boredom-fades feel-bored mind-boredom a-game
    joining-in a-close-look a-stroll joy-fades a-stroke a-slap youth-fades mature ovaries testes already-expecting
    past-it ardour-fades fertile desire desire-fades feel-desire mind-desire courting being-courted gestate
    progesterone-fades labour laying taste-in-coats taste-in-figures choosiness feelings surroundings hearing seeing
    things seeing-things things-expected occasions seeing-occasions feeling-occasions placing-occasions
    hearing-occasions occasions-expected expectation attention decision expecting attending heeding curiosity
    steadiness laziness conscience seeing-conscience obeying obedience memory noticing sociability berries-feed
    mushrooms-feed water-quenches rest-refreshes lie-down-to-sleep roam run-from-danger run-from-prowlers
    leave-a-bad-place feed-the-young shy-of-the-hand court-males court-females
    """,
}
STOCK_IDS[3] = STOCK_IDS[2].replace(" laziness ", " laziness foresight remembering ")
FIRST_WITH_ORGANS = 4
LATER_KINDS = ("nut-tree", "nut", "kernel", "box", "apple")  # that a world of format 1 could not mean to borrow


def with_later_genes(genome: Genome, version: int, stock: Genome) -> Genome:
    """A genome of an older format, followed by as many of the stock genes added since then as there is room for."""
    settled = {*STOCK_IDS[version].split(), *(gene.id for gene in genome.genes)}
    later = [gene for gene in stock.genes if gene.id not in settled]
    genome = genome.with_genes([*genome.genes, *later][:MAX_GENES])
    return with_matching_gut(genome) if version < FIRST_WITH_ORGANS else genome


def with_matching_gut(genome: Genome) -> Genome:
    """Before there were organs, its reactions alone said what a creature could live on."""
    own = [gene for gene in genome.genes if gene.id not in ("digest-meat", "a-kill")]
    if "meat" in (foods := _foods(genome)):
        genome = genome.with_genes(own)
    if not any(isinstance(gene, OrganLocus) for gene in own) and len(own) >= MAX_GENES:
        return genome
    return with_organ(genome, "gut", ("meat" in foods) / max(len(foods), 1))


def has_new_diet(genome: Genome, base: Genome) -> bool:
    """Whether it digests other food than its base does, with the same gut."""
    guts = ([gene for gene in one.genes if getattr(gene, "organ", "") == "gut"] for one in (genome, base))
    return _foods(genome) != _foods(base) and next(guts) == next(guts)


def _foods(genome: Genome) -> set[str]:
    reactions = (gene for gene in genome.genes if isinstance(gene, Reaction) and gene.id != "digest-meat")
    return {food for gene in reactions for food in gene.takes} & {"starch", "meat"}
