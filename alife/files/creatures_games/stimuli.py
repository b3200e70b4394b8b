"""Stimuli: what a pat, a slap, a meal or a game does to the drives."""

import math
from collections import defaultdict
from statistics import fmean

from alife.core.limits import MAX_RESPONSES
from alife.core.verbs import VERBS
from alife.files.creatures_games.dna import Strand
from alife.files.creatures_games.draft import VITAL, Draft, Fate, Leeway, approximated, mapped, rounded
from alife.genetics.genes import Stimulus

PAT, SLAP = 1, 3
_SAME = {
    0: "thwarted", PAT: "stroked", 2: "receive_cuddle", SLAP: "slapped", 4: "receive_hit", 16: "approach", 17: "flee",
    18: "carry", 19: "drop", 21: "rest", 22: "dozed", 23: "wander", 25: "receive_hit", 26: "eat", 29: "laid", 44: "hit",
    45: "court", 77: "nourished", 78: "nourished", 79: "nourished", 80: "nourished", 86: "play", 87: "hit", 97: "play",
}  # fmt: skip
_ALIKE = {
    7: "hurt", 12: "rest", 13: "play", 14: "play", 24: "receive_play", 39: "hurt", 40: "stroked", 42: "slapped",
    46: "receive_court", 47: "receive_cuddle", 85: "play",
}  # fmt: skip
_UNUSED = {1: {24, 25, 26, *range(36, 256)}, 2: set(range(46, 256)), 3: set()}  # numbers that an early game lacks
_JOY = "joy"
_MOODS = ("tiredness", "loneliness", "crowding", "fear", "boredom", "anger")  # which a new effect may move
_DAILY_BREAD = ("eat", "nourished", "rest", "dozed", "wander", "court")  # a new effect must not put it off these
_FAINTEST = 0.0005

Effect = tuple[str, str]  # what happens, and the chemical that it moves


def releases(draft: Draft, strand: Strand) -> dict[str, float]:
    """The change in each of the game's drives, and in `reward`."""
    game, changes = draft.game, defaultdict[str, float](float)
    for chemical, amount in zip(strand.body[5:13:2], strand.body[6:13:2], strict=True):
        drive, way = game.effect(game.stimulus_chemical(chemical))
        if drive == "need for pleasure":
            drive, way = "reward", -way
        changes[drive] += way * game.amount(amount)
    return {drive: change for drive, change in changes.items() if drive and change}


def inherit_stimuli(draft: Draft) -> None:
    """An effect that the stock breed has too is made stronger or weaker. One that it lacks is added, faintly."""
    signals = draft.signals() | {"reward": _JOY}
    stock = {(gene.on, chemical): gene for gene in draft.genes(Stimulus) for chemical in gene.releases}
    extras: dict[Effect, list[tuple[float, Strand, Fate]]] = defaultdict(list)
    for strand in draft.strands("stimulus"):
        number = strand.body[0]
        on = _SAME.get(number) or _ALIKE.get(number)
        if not on or number in _UNUSED[draft.game.version]:
            draft.drop(strand, "nothing like it happens here")
            continue
        draft.drop(strand, "moves nothing that can safely move here")
        fate = mapped("how that event feels") if number in _SAME else approximated("how the nearest event feels")
        for drive, change in releases(draft, strand).items():
            chemical = signals.get(drive, "")
            if gene := stock.get((on, chemical)):
                leeway = Leeway(1.1 if drive in (*VITAL, "pain") else 1.35)
                ratio = change / (gene.releases[chemical] or math.inf)
                draft.lean(gene, "releases", ratio, leeway, fate, strand, key=chemical)
            elif chemical and drive in (*_MOODS, "reward"):
                most = 0.3 if drive == "reward" else 0.004 if on in _DAILY_BREAD else 0.02 if on in VERBS else 0.1
                extras[on, chemical].append((most * math.tanh(change / max(most, 0.1)), strand, fate))
    _add(draft, extras)


def _add(draft: Draft, extras: dict[Effect, list[tuple[float, Strand, Fate]]]) -> None:
    """The strongest of the new effects, as many as a body has room for."""
    room = MAX_RESPONSES - sum(len(gene.releases) for gene in draft.genes(Stimulus))
    amounts = {effect: rounded(fmean(amount for amount, _, _ in votes)) for effect, votes in extras.items()}
    strongest = sorted(amounts, key=lambda effect: (-abs(amounts[effect]), effect))[: max(room, 0)]
    for on, chemical in sorted(strongest):
        if abs(amount := amounts[on, chemical]) >= _FAINTEST:
            gene_id = f"old-{on}-{chemical}".replace("_", "-")
            draft.add(Stimulus(id=gene_id, on=on, releases={chemical: amount}))
            for _, strand, fate in extras[on, chemical]:
                draft.credit(fate, [strand])
