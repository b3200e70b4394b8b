"""From a Creatures file to an egg, with an account of every gene."""

from collections import Counter
from typing import Any, NamedTuple

from alife.core.limits import MAX_NAME
from alife.files.creatures_games.chemistry import inherit_chemistry
from alife.files.creatures_games.containers import find_genome
from alife.files.creatures_games.dna import Dna, parse, text
from alife.files.creatures_games.draft import Draft, Fate
from alife.files.creatures_games.games import GAMES
from alife.files.creatures_games.instincts import inherit_instincts
from alife.files.creatures_games.learning import inherit_learning
from alife.files.creatures_games.looks import inherit_looks
from alife.files.creatures_games.species import inherit_species
from alife.files.creatures_games.stimuli import inherit_stimuli
from alife.genetics.breeding import Egg
from alife.genetics.genome import Genome
from alife.genetics.values import tidy

STEPS = inherit_species, inherit_looks, inherit_chemistry, inherit_stimuli, inherit_learning, inherit_instincts
OUTCOMES = ("mapped", "approximated", "dropped")
_WHY_NOT = {
    "lobe": "the brain works differently here",
    "tract": "the brain works differently here",
    "neuro-emitter": "the brain works differently here",
    "organ": "the blood is not divided among organs here",
    "brain organ": "the blood is not divided among organs here",
    "pose": "creatures move differently here",
    "gait": "creatures move differently here",
    "expression": "creatures move differently here",
    "genus": "only the first counts",
}


class Descendant(NamedTuple):
    egg: Egg
    species: str
    dna: Dna
    fates: tuple[Fate, ...]  # one for each gene of the file
    genomes: int  # in the file

    def warnings(self) -> list[str]:
        several = [f"the file holds {self.genomes} genomes, such as unborn young, and only one was taken"]
        return several * (self.genomes > 1)

    def report(self) -> dict[str, Any]:
        """The counts, and a line of `details` for each type of gene that met each fate."""
        counts = Counter(fate.how for fate in self.fates)
        groups = Counter((fate, strand.type) for strand, fate in zip(self.dna.strands, self.fates, strict=True))
        details = [
            {"fate": how, "type": gene_type, "genes": count, "note": fate.note}
            for how in OUTCOMES
            for (fate, gene_type), count in groups.most_common()
            if fate.how == how
        ]
        about = {"version": self.dna.version, "species": self.species, "name": self.egg.name, "genomes": self.genomes}
        sums = {"genes": len(self.fates)} | {how: counts[how] for how in OUTCOMES}
        return about | sums | {"details": details, "warnings": self.warnings()}


def descend(content: bytes, stock: Genome, which: int = 1) -> Descendant:
    """The stock breed, with all the character of a Creatures file that it can take and live."""
    found = find_genome(content, which)
    dna = parse(found.dna)
    draft = Draft(dna, found.variant, stock)
    for inherit in STEPS:
        inherit(draft)
    genome = draft.finish(f"{tidy(found.name)[: MAX_NAME - 8]} {draft.species}")
    fates = tuple(
        draft.fates.get(strand.place) or Fate("dropped", _WHY_NOT.get(strand.type, "has no counterpart here"))
        for strand in dna.strands
    )
    size = 32 if dna.version == 3 else 4
    mother, father = (text(draft.genus.body[at : at + size], MAX_NAME) if draft.genus else "" for at in (1, 1 + size))
    who = f"{found.name}, " * bool(found.name) + f"{'an' if draft.species == 'ettin' else 'a'} {draft.species}"
    note = f"Descended from {who} of {GAMES[dna.version].title}."
    egg = Egg(genome=genome, name=found.name, mother=mother, father=father, note=note)
    return Descendant(egg, draft.species, dna, fates, found.genomes)
