"""Follows one term of a score back to the concept neurons, tree leaf or gene behind it."""

from typing import NamedTuple

import numpy as np

from alife.body.feelings import NOTICEABLE, feeling_eased, feelings
from alife.brain.obedience import regard
from alife.core.names import DRIVES
from alife.genetics.genes import Drive, Gene, Teachability, Temperament
from alife.probes.mind.choices import Choice
from alife.probes.mind.neurons import firing, gains
from alife.probes.mind.trees import Fork, leaf_of, tree
from alife.probes.specimen import Specimen
from alife.probes.wording import spaced

_TRAIT_OF_TERM = {"opinion": "obedience", "effort": "laziness", "project": "loyalty", "leads to": "foresight"}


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

    concepts = specimen.concepts
    neurons = firing(specimen, choice.verb, choice.candidate.sight, choice.percept.context)
    gain = gains(specimen)[neurons]
    if term == "curiosity":
        amounts = gain**2 * concepts["doubt"][neurons]
        text = f"{specimen.name} is drawn to what it is unsure of, and hopes that any harm is overrated. " + (
            "These concepts hold the doubt." if len(neurons) else "It has no concept of this yet."
        )
    else:
        drive = DRIVES.index(term)
        amounts = gain * concepts["fast"][neurons, drive]
        change = float(amounts.sum())
        text = (
            f"{specimen.name}'s {spaced(term)} {_level_words(specimen, choice, term)}, "
            f"and it expects this to {'raise' if change > 0 else 'lower'} it by {abs(change):.2f}."
        )
        if abs((heeded := float(specimen.brain.wiring.expectation_gain)) - 1) >= 0.005:
            text += f" Its tract to the decision lobe makes that count {heeded:.2f} times."
    order = np.argsort(-np.abs(amounts), kind="stable")
    return Trace(text, genes, tuple(Share(int(neurons[n]), float(amounts[n])) for n in order if amounts[n]))


def term_words(specimen: Specimen, choice: Choice, term: str) -> str:
    """A term's name. The relief of a drive is named for the feeling that is relieved."""
    if term in DRIVES and choice.terms.get(term, 0) > 0 and _feelings(specimen, choice, term):
        term = feeling_eased(specimen.body, specimen.chemicals, term, choice.verb)
    return spaced(term)


def _feelings(specimen: Specimen, choice: Choice, drive: str) -> dict[str, float]:
    """None if the level was clamped or imagined, and so did not come from its blood."""
    number, brain = DRIVES.index(drive), specimen.brain
    supposed = brain.clamped[number] or abs(choice.percept.drives[number] - brain.percept.drives[number]) > NOTICEABLE
    return {} if supposed else feelings(specimen.body, specimen.chemicals, drive)


def _level_words(specimen: Specimen, choice: Choice, drive: str) -> str:
    parts, level = _feelings(specimen, choice, drive), f"is {choice.percept.drives[DRIVES.index(drive)]:.2f}"
    if parts.keys() <= {drive}:
        return level
    return f"drive {level} (from {', '.join(f'{spaced(name)} {part:.2f}' for name, part in parts.items())})"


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
        "leads to": f"{name} expects this to bring about something that it wants. The term is the chance of that, "
        "times what it would now be worth, less a little for each step. The Plans tab has the chain.",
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
