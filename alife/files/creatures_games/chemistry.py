"""Chemistry: how strongly each drive is felt, how fast it builds and fades, digestion, immunity and growing up."""

import math
from statistics import geometric_mean

from alife.body.physics import MATURITY_FOR_STAGE
from alife.core.limits import STOCK_LIFESPAN
from alife.core.names import ADULT, CHILD, DRIVES, YOUTH
from alife.files.creatures_games.dna import Strand
from alife.files.creatures_games.draft import GROWN, VITAL, Draft, Leeway, approximated, mapped
from alife.files.creatures_games.games import CREATURE, DRIVE_TISSUE, SENSORIMOTOR, SOMATIC
from alife.genetics.genes import Drive, Emitter, HalfLife, Physique, Reaction

USUAL_GAIN = 0.85  # of a receptor, which stands for the stock value here
_STRONG = 0.75  # the level of a chemical at which its receptor is compared
_INBORN_IMMUNITY = 0.2  # at most
_SUBTRACTS, _DIGITAL = 1, 2
_STAGE_OF_LOCUS = (CHILD, YOUTH, YOUTH, ADULT)  # the next locus brings old age
_OLD = len(_STAGE_OF_LOCUS)


def inherit_chemistry(draft: Draft) -> None:
    signals = {drive: chemical for drive, chemical in draft.signals().items() if drive in DRIVES}
    _fading(draft, signals)
    _building(draft, signals)
    _feeling(draft)
    _digestion(draft)
    _immunity(draft)
    _growing_up(draft)


def _pace(drive: str) -> Leeway:
    return Leeway(1.15 if drive in VITAL else 1.4, 20)


def _fading(draft: Draft, signals: dict[str, str]) -> None:
    game, fading = draft.game, {gene.chemical: gene for gene in draft.genes(HalfLife)}
    for chemical, drive in enumerate(game.drives, game.first_drive):
        if gene := fading.get(signals.get(drive, "")):
            for strand in draft.strands("half-lives"):
                ratio = game.half_life(strand.body[chemical]) / gene.seconds
                draft.lean(gene, "seconds", ratio, _pace(drive), mapped("how fast each drive fades"), strand)
            for strand in draft.strands("starting level"):
                if strand.body[0] == chemical:
                    level = (gene.start + strand.body[1] / 255) / 2
                    draft.vote(gene, "start", level, mapped("a drive's level at hatching"), strand)


def _building(draft: Draft, signals: dict[str, str]) -> None:
    emitters = [gene for gene in draft.genes(Emitter) if gene.gain > 0]
    for strand in draft.strands("emitter"):
        organ, tissue, _, chemical, _, period, gain = strand.body[:7]
        drive, way = draft.game.effect(chemical)
        if (organ, tissue) == (CREATURE, SENSORIMOTOR) and way > 0 and drive in signals:
            rate = gain / 255 / max(period, 1) / draft.game.step
            for gene in emitters:
                if gene.emits == signals[drive]:
                    fate = approximated("how fast a drive builds")
                    draft.lean(gene, "gain", rate / gene.gain, _pace(drive), fate, strand)


def response(receptor: Strand) -> float:
    """What a receptor makes of a strong dose, as a share of the usual."""
    threshold, nominal, gain, flags = receptor.body[4:8]
    excess = max(_STRONG - threshold / 255, 0)
    signal = gain * (bool(excess) if flags & _DIGITAL else excess / _STRONG)
    return (nominal + (-signal if flags & _SUBTRACTS else signal)) / 255 / USUAL_GAIN


def _feeling(draft: Draft) -> None:
    weights = {gene.drive: gene for gene in draft.genes(Drive)}
    for strand in draft.strands("receptor"):
        organ, tissue, locus, chemical = strand.body[:4]
        drive = draft.game.drive(locus)
        felt = (organ, tissue) == (CREATURE, DRIVE_TISSUE) and drive == draft.game.drive_of(chemical)
        if felt and drive in weights and strand.stage <= GROWN:
            leeway = Leeway(1.15 if drive in (*VITAL, "pain") else 1.5, 1.8)
            draft.lean(weights[drive], "weight", response(strand), leeway, mapped("how much a drive matters"), strand)


def _digestion(draft: Draft) -> None:
    fuels, reactions = draft.game.fuels, draft.genes(Reaction)
    for strand in draft.strands("reaction"):
        takes, gives = ({fuels.get(chemical) for chemical in side} for side in (strand.body[1:4:2], strand.body[5:8:2]))
        for gene in reactions:
            if gene.gives and gene.takes.keys() <= takes - gives and gene.gives.keys() <= gives - takes:
                ratio = draft.game.half_life(strand.body[8]) / gene.seconds
                draft.lean(gene, "seconds", ratio, Leeway(1.08), approximated("the pace of digestion"), strand)


def _immunity(draft: Draft) -> None:
    """The games have eight antibodies, and alife has one."""
    game, antibody = draft.game, draft.signals().get("immunity")
    for gene in (gene for gene in draft.genes(HalfLife) if gene.chemical == antibody):
        for strand in draft.strands("half-lives"):
            ratio = geometric_mean(game.half_life(strand.body[one]) for one in game.antibodies) / gene.seconds
            draft.lean(gene, "seconds", ratio, Leeway(1.3, 20), approximated("how long immunity lasts"), strand)
        for strand in draft.strands("starting level"):
            if strand.body[0] in game.antibodies:
                level = gene.start + _INBORN_IMMUNITY * strand.body[1] / 255
                draft.vote(gene, "start", level, approximated("inborn immunity"), strand)


def _growing_up(draft: Draft) -> None:
    """In both, a chemical fades and each stage comes at a level of it. What carries over is youth's share of a life."""
    ageing = draft.game.ageing
    doses = [strand for strand in draft.strands("starting level") if strand.body[0] == ageing][-1:]
    full = doses[0].body[1] if doses else 255
    steps = {
        strand.body[2]: strand
        for strand in draft.strands("receptor")
        if (*strand.body[:2], strand.body[3]) == (CREATURE, SOMATIC, ageing) and 0 < strand.body[4] < full
    }
    young = [strand for locus, strand in steps.items() if locus < _OLD]
    old = [steps[locus] for locus in sorted(steps) if locus >= _OLD][:1]
    if old:
        _lasting(draft, full, old[0], doses)
    clock = draft.signals().get("maturity")
    for gene in draft.genes(HalfLife):
        if young and old and gene.chemical == clock:
            life = math.log2(full / old[0].body[4])
            theirs = geometric_mean(math.log2(full / strand.body[4]) / life for strand in young)
            halvings = (-math.log2(1 - MATURITY_FOR_STAGE[_STAGE_OF_LOCUS[strand.body[2]]]) for strand in young)
            ours = geometric_mean(halvings) * gene.seconds / (STOCK_LIFESPAN * 60)
            fate = mapped("how long it takes to grow up")
            draft.lean(gene, "seconds", theirs / ours, Leeway(1.2, 2.5), fate, *young, *old, *doses)


def _lasting(draft: Draft, full: int, ageing_step: Strand, doses: list[Strand]) -> None:
    """Its life span is the time until its old age, beside that of the game's norns."""
    for table in draft.strands("half-lives")[-1:]:
        minutes = draft.game.half_life(table.body[draft.game.ageing]) / 60 * math.log2(full / ageing_step.body[4])
        if (longevity := round(min(max(math.sqrt(minutes / draft.game.life), 0.6), 1.25), 2)) != 1:
            draft.add(Physique(id="old-life-span", longevity=longevity))
            draft.credit(mapped("how long it lives"), [table, ageing_step, *doses])
