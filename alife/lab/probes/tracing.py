"""Follows one term of a score back to the concept neurons, tree leaf or gene behind it."""

from typing import NamedTuple

import numpy as np

from alife.brain.obedience import regard
from alife.core.names import DRIVES
from alife.genetics.genes import Drive, Gene, Teachability, Temperament
from alife.lab.probes.choices import Choice
from alife.lab.probes.neurons import firing, gains
from alife.lab.probes.specimen import Specimen
from alife.lab.probes.trees import Fork, leaf_of, tree
from alife.lab.probes.wording import spaced

_TRAIT_OF_TERM = {"opinion": "obedience", "effort": "laziness", "project": "loyalty"}


class Share(NamedTuple):
    """A concept's part in a term: the change in the drive that it predicts or, for curiosity, its doubt."""

    neuron: int
    amount: float


class Trace(NamedTuple):
    text: str
    genes: list[Gene]  # those that set how much the term counts
    shares: tuple[Share, ...] = ()  # largest first
    path: tuple[Fork, ...] = ()


def trace(specimen: Specimen, choice: Choice, term: str) -> Trace:
    genes = _genes_behind(specimen, term)
    if term == "opinion":
        root = tree(specimen, choice.verb)
        path = tuple(root.path_to(leaf_of(specimen, choice.verb, choice.candidate.sight))) if root else ()
        return Trace(_opinion_words(specimen, path), genes, path=path)
    if term != "curiosity" and term not in DRIVES:
        return Trace(_plain_words(specimen, choice, term), genes)

    concepts = specimen.brain.concepts
    neurons = firing(specimen, choice.verb, choice.candidate.sight, choice.percept.context)
    gain = gains(specimen)[neurons]
    if term == "curiosity":
        amounts = gain**2 * concepts.doubt[neurons]
        text = f"{specimen.name} is drawn to what it is unsure of, and hopes that any harm is overrated. " + (
            "These concepts hold the doubt." if len(neurons) else "It has no concept of this yet."
        )
    else:
        drive = DRIVES.index(term)
        amounts = gain * concepts.fast[neurons, drive]
        change = float(amounts.sum())
        text = (
            f"{specimen.name}'s {spaced(term)} is {choice.percept.drives[drive]:.2f}, "
            f"and it expects this to {'raise' if change > 0 else 'lower'} it by {abs(change):.2f}."
        )
    order = np.argsort(-np.abs(amounts), kind="stable")
    return Trace(text, genes, tuple(Share(int(neurons[n]), float(amounts[n])) for n in order if amounts[n]))


def _opinion_words(specimen: Specimen, path: tuple[Fork, ...]) -> str:
    if not path or not path[-1].value:
        return f"{specimen.name} has been taught nothing about this."
    verdict = "approve" if path[-1].value > 0 else "disapprove"
    heed = specimen.brain.wiring.obedience * regard(specimen.brain)
    return (
        f"{specimen.name} thinks that you would {verdict} ({path[-1].value:+.2f}). "
        f"Its obedience and its bond with you make that count {heed:.2f} times"
        + (", less while it has an urgent need or has had its fill." if path[-1].value > 0 else ".")
    )


def _plain_words(specimen: Specimen, choice: Choice, term: str) -> str:
    name, distance = specimen.name, float(choice.candidate.distance)
    return {
        "told": f"{name} has been asked to do this, or has been offered the thing.",
        "project": f"{name}'s pack has given it this part in a project. The pull grows with the project's priority "
        "and its own loyalty, and anything that it wants more still wins.",
        "persistence": f"{name} has already turned its mind to this. The bonus keeps it from dithering, and fades.",
        "effort": "Walking and exertion count against an option."
        + (f" This is {distance:.1f} units away." if distance else ""),
        "whim": "A little seeded noise, which stays the same until the present action is over.",
    }.get(term, "")


def _genes_behind(specimen: Specimen, term: str) -> list[Gene]:
    genes, trait = specimen.genes, _TRAIT_OF_TERM.get(term, term)
    traits = [gene for gene in (*genes.of(Temperament), *genes.of(Teachability)) if trait in gene.model_fields_set]
    return [*(gene for gene in genes.of(Drive) if gene.drive == term), *traits]
