"""Learning. The games' brains run rules of their own, which cannot carry over; their proportions can."""

import struct

from alife.core.limits import MAX_CONCEPTS
from alife.files.creatures_games.chemistry import response
from alife.files.creatures_games.draft import GROWN, Draft, Leeway, approximated
from alife.files.creatures_games.games import BRAIN
from alife.files.creatures_games.instincts import conditions, outcome
from alife.files.creatures_games.stimuli import PAT, SLAP, releases
from alife.genetics.genes import Lobe, Teachability, Tract

_EARLY_ROLES = {6: "decision", 7: "attention", 8: "concept"}  # before version 3, a lobe's place gives its job
_USUAL_LEAK = 32  # a higher byte leaks more slowly
_USUAL_DENDRITES = 4
_USUAL_PRAISE = 0.4


def inherit_learning(draft: Draft) -> None:
    lobes = {gene.role: gene for gene in reversed(draft.genes(Lobe))}  # the first of each role
    if concepts := lobes.get("concept"):
        _concepts(draft, concepts)
    if draft.game.version < 3:
        for place, strand in enumerate(draft.strands("lobe")):
            if (role := _EARLY_ROLES.get(place)) in ("decision", "attention") and role in lobes:
                ratio, fate = _USUAL_LEAK / max(strand.body[6], 1), approximated("how long it keeps to one thing")
                draft.lean(lobes[role], "leak", ratio, Leeway(1.4, 3), fate, strand)
    _obedience(draft)


def _concepts(draft: Draft, gene: Lobe) -> None:
    late = draft.game.version == 3
    spare = MAX_CONCEPTS - sum(lobe.size for lobe in draft.genes(Lobe) if lobe.role == "concept")
    for place, strand in enumerate(draft.strands("lobe")):
        if strand.body.startswith(b"comb") if late else _EARLY_ROLES.get(place) == "concept":
            width, height = strand.body[10:12] if late else strand.body[2:4]
            size = min(gene.size * Leeway(1.25, 2).factor(width * height / gene.size), gene.size + spare)
            draft.vote(gene, "size", size, approximated("room for concepts"), strand)
    for strand in draft.strands("tract"):
        source, outward, target, inward, migrates = struct.unpack_from(">2x4s4xH4s4xHB", strand.body)
        if late and migrates and (source, target) == (b"driv", b"comb"):
            ratio, fate = max(outward, inward) / _USUAL_DENDRITES, approximated("how readily it forms concepts")
            draft.lean(gene, "migration", ratio, Leeway(1.1, 3), fate, strand)
    for strand in draft.strands("receptor"):
        if strand.body[0] == BRAIN and strand.stage <= GROWN and draft.game.effect(strand.body[3])[0] == "reward":
            fate = approximated("how fast it learns")
            draft.lean(gene, "learning_rate", response(strand), Leeway(1.05, 1.8), fate, strand)


def _obedience(draft: Draft) -> None:
    """The reward in a pat and the punishment in a slap; and instincts to do what a word says."""
    keen = [gene for gene in draft.genes(Teachability) if "obedience" in gene.model_fields_set]
    for strand in draft.strands("stimulus"):
        if strand.body[0] in (PAT, SLAP) and (praise := releases(draft, strand).get("reward")):
            ratio = (praise if strand.body[0] == PAT else -praise) / _USUAL_PRAISE
            for gene in keen:
                draft.lean(gene, "obedience", ratio, Leeway(1.3, 3), approximated("obedience"), strand)

    roles = {gene.id: gene.role for gene in draft.genes(Lobe)}
    heeding = [t for t in draft.genes(Tract) if (roles.get(t.source), roles.get(t.target)) == ("word", "decision")]
    for strand in draft.strands("instinct"):
        if conditions(draft, strand).get("word") == strand.body[6] and strand.stage <= GROWN:
            ratio, fate = outcome(draft, strand)[1] / _USUAL_PRAISE, approximated("how well it heeds words")
            for tract in heeding:
                draft.lean(tract, "gain", ratio, Leeway(1.3, 3), fate, strand)
