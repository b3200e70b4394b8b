"""Instincts. Creatures 3 expects an action on a thing to change a drive, as alife does. The earlier games reward an
action in a situation, which is read as relief of the drive that the situation names."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from alife.core.limits import MAX_INSTINCTS
from alife.core.names import DRIVES
from alife.files.creatures_games.dna import Strand
from alife.files.creatures_games.draft import VITAL, Draft, Fate, Leeway, approximated, mapped, rounded
from alife.genetics.genes import Instinct

LOOK, PUSH, PULL, STOP, COME, RUN, GET, DROP, SAY, REST, LEFT, RIGHT, EAT, HIT = range(14)
_STAGES = ("baby", "child", "youth", "youth", "adult", "elder", "elder")
_STRENGTH, _CONVICTION = 0.15, 0.3  # of a new instinct at its strongest: weaker than the stock's, and soon overruled

# What an instinct's lobe byte stands for. Version 3 gives a tissue id plus one.
_EARLY_LOBES = {1: "drive", 2: "noun", 3: "word", 4: "noun", 5: "sense", 7: "noun"}
_LATE_LOBES = {2: "word", 3: "noun", 4: "noun", 6: "drive", 10: "noun"}
_SENSES_OF_KIN = range(15, 20)  # it is a creature, my sibling, my parent, my child, of the other sex

_SAME_KINDS = {"self": "self", "hand": "hand", "fruit": "berry", "root": "carrot", "drink": "water", "toy": "ball"}
_SAME_KINDS |= {"critter": "critter", "kin": "creature"}
_ALIKE_KINDS = {"food": "carrot", "plant": "carrot", "seed": "berry", "instrument": "drum", "bug": "critter"}
_ALIKE_KINDS |= {"beast": "prowler", "grendel": "prowler", "norn": "critter", "ettin": "critter", "geat": "critter"}
_SAME_VERBS = {COME: "approach", RUN: "flee", REST: "rest", EAT: "eat", HIT: "hit"}
_ALIKE_VERBS = {LOOK: "examine", LEFT: "wander", RIGHT: "wander"}
_USE = {"berry": "eat", "carrot": "eat", "water": "drink", "ball": "play", "drum": "play", "critter": "play"}
_NEED = {"eat": "hunger", "drink": "thirst", "rest": "sleepiness", "play": "boredom", "examine": "boredom"}
_NEED |= {"wander": "boredom", "approach": "loneliness", "cuddle": "loneliness", "flee": "fear", "hit": "anger"}
_NEED |= {"court": "sex_drive"}
_OBJECT = {"hunger": "food", "thirst": "drink", "boredom": "toy", "loneliness": "kin", "crowding": "kin"}
_OBJECT |= {"sex_drive": "kin", "anger": "kin"}


class Urge(NamedTuple):
    verb: str
    kind: str
    drive: str
    sex: str | None
    stage: str


def conditions(draft: Draft, strand: Strand) -> dict[str, int]:
    """The neuron that an instinct names in each sort of lobe."""
    lobes = _LATE_LOBES if draft.game.version == 3 else _EARLY_LOBES
    slots = zip(strand.body[0:6:2], strand.body[1:6:2], strict=True)
    return {lobes.get(lobe, "other"): neuron for lobe, neuron in slots if lobe not in (0, 255)}


def outcome(draft: Draft, strand: Strand) -> tuple[str, float]:
    """The drive that it expects to change, if it names one, and how good that is, from -1 to 1."""
    game, (chemical, amount) = draft.game, strand.body[7:9]
    if game.version == 3:
        return game.drive(chemical) or "other", -game.amount(amount)
    drive, way = game.effect(chemical)
    if drive in ("reward", "need for pleasure"):
        felt = game.drive(conditions(draft, strand).get("drive", -1))
        return "" if felt == "need for pleasure" else felt, (way if drive == "reward" else -way) * game.amount(amount)
    return drive or "other", -way * game.amount(amount)


def inherit_instincts(draft: Draft) -> None:
    """One that the stock breed has too is made stronger or weaker. Any other is added, if it is safe."""
    stock = draft.genes(Instinct)
    extras: dict[Urge, list[tuple[float, Strand, Fate]]] = defaultdict(list)
    for strand in draft.strands("instinct"):
        drive, good = outcome(draft, strand)
        urge, exact = _urge(draft, strand, drive)
        if not (urge and good):
            draft.drop(strand, "its action, thing or drive does not exist here")
            continue
        fate = mapped("the same instinct") if exact else approximated("the nearest instinct")
        if alleles := [gene for gene in stock if _is_allele(gene, urge)]:
            for gene in alleles:
                draft.lean(gene, "change", good / 0.6, Leeway(1.2, 3), fate, strand)
        elif _safe(urge, good):
            extras[urge].append((-_STRENGTH * good, strand, fate))
        else:
            draft.drop(strand, "would mislead it about a vital need")
    _add(draft, extras, MAX_INSTINCTS - len(stock) - draft.count_added(Instinct))


def _urge(draft: Draft, strand: Strand, drive: str) -> tuple[Urge | None, bool]:
    """What an instinct comes to here, if anything, and whether that is just what it says."""
    given, action = conditions(draft, strand), strand.body[6]
    if "word" in given or "other" in given or ("sense" in given and given["sense"] not in _SENSES_OF_KIN):
        return None, False
    if action in (REST, LEFT, RIGHT):
        noun = "self"
    elif "noun" in given:
        noun = draft.game.nouns.get(given["noun"], "")
    else:
        noun = "kin" if "sense" in given else _OBJECT.get(drive, "")
    noun = "kin" if noun == draft.species else noun
    kind = _SAME_KINDS.get(noun) or _ALIKE_KINDS.get(noun, "")
    verb = _verb(action, kind, drive)
    drive = drive or _NEED.get(verb, "")
    drive = "thirst" if verb == "drink" and drive == "hunger" else drive
    if not (verb and kind and drive in DRIVES) or (kind == "self") != (verb in ("rest", "wander")):
        return None, False
    exact = action in _SAME_VERBS and noun in _SAME_KINDS and draft.game.version == 3
    return Urge(verb, kind, drive, strand.sex, _STAGES[strand.stage]), exact


def _verb(action: int, kind: str, drive: str) -> str:
    """To push or pull a thing is to use it, whatever its use is."""
    if kind == "creature" and action in (PUSH, PULL, STOP):
        friendly = "court" if drive == "sex_drive" else "play" if drive == "boredom" else "cuddle"
        return "hit" if action == STOP else friendly
    if action in (PUSH, PULL) or (action, kind) == (EAT, "water"):
        return _USE.get(kind, "")
    return _SAME_VERBS.get(action) or _ALIKE_VERBS.get(action, "")


def _is_allele(gene: Instinct, urge: Urge) -> bool:
    same = (gene.verb, gene.drive) == (urge.verb, urge.drive) and gene.change < 0
    plain = len(gene.when) == 1 or urge.verb in ("rest", "court")  # whose further conditions go without saying
    return same and plain and f"kind={urge.kind}" in gene.when and (not urge.sex or gene.sex in (None, urge.sex))


def _safe(urge: Urge, good: float) -> bool:
    """It must not expect food, water or sleep from the wrong act, nor harm from the right one."""
    needed = _USE.get(urge.kind) == urge.verb != "play" or urge.verb in ("rest", "wander", "court")
    if urge.drive in VITAL:
        return needed and good > 0 and _NEED[urge.verb] == urge.drive
    return good > 0 or not needed


def _add(draft: Draft, extras: dict[Urge, list[tuple[float, Strand, Fate]]], room: int) -> None:
    for urge, votes in extras.items():
        change = rounded(fmean(change for change, _, _ in votes))
        fits = bool(change) and room > 0
        if fits:
            room -= 1
            draft.add(_instinct(urge, change))
        for _, strand, fate in votes:
            draft.credit(fate if fits else Fate("dropped", "cancels out, or finds no room"), [strand])


def _instinct(urge: Urge, change: float) -> Instinct:
    words = ("old", urge.verb, urge.kind, urge.drive.replace("_", "-"), (urge.sex or "")[:1], urge.stage)
    header = {"id": "-".join(word for word in words if word and word != "baby"), "sex": urge.sex, "stage": urge.stage}
    belief = {"verb": urge.verb, "when": [f"kind={urge.kind}"], "drive": urge.drive, "change": change}
    given = {key: value for key, value in header.items() if value not in (None, "baby")}
    return Instinct.model_validate(given | belief | {"conviction": _CONVICTION})
