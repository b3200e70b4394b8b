"""What a breeder does to eggs outside any world: naming them, annotating them and crossing them."""

import unicodedata
from collections.abc import Sequence

from numpy.random import Generator

from alife.core.errors import AlifeError
from alife.core.limits import MAX_NAME, MAX_NOTE
from alife.genetics.breeding import Egg, breed
from alife.world.commands.husbandry import checked_name

BY, MIXED = " \N{MULTIPLICATION SIGN} ", "mixed"


def title(egg: Egg) -> str:
    """Its name, or for one that will be given a name as it hatches, its breed."""
    return egg.name or egg.genome.breed.capitalize()[:MAX_NAME]


def labelled(egg: Egg, name: str | None = None, note: str | None = None) -> Egg:
    """The egg with another name or note. An empty one is taken away."""
    if name is not None:
        egg = egg.model_copy(update={"name": checked_name(name) if name.strip() else ""})
    if note is not None:
        note = "\n".join(note.strip().splitlines())
        if len(note) > MAX_NOTE or any(unicodedata.category(c) in ("Cc", "Cs") for c in note if not c.isspace()):
            raise AlifeError(f"a note has at most {MAX_NOTE} characters, and no control codes")
        egg = egg.model_copy(update={"note": note})
    return egg


def check_kinds(eggs: Sequence[Egg]) -> None:
    for other in eggs:
        if other.genome.kind != eggs[0].genome.kind:
            raise AlifeError(
                f"{title(eggs[0])} is of the kind “{eggs[0].genome.kind}” and {title(other)} is of the kind "
                f"“{other.genome.kind}”: only eggs of one kind cross"
            )


def cross(mother: Egg, father: Egg, rng: Generator, mutation_rate: float = 1.0) -> Egg:
    check_kinds([mother, father])
    child = breed(mother, father, rng, mutation_rate)
    genome = child.genome.model_copy(update={"breed": _crossbreed(mother.genome.breed, father.genome.breed)})
    return child.model_copy(update={"genome": genome, "mother": title(mother), "father": title(father)})


def _crossbreed(*breeds: str) -> str:
    """One breed, a cross of two, or else a mixture."""
    parts = sorted({part for breed in breeds for part in breed.split(BY)})
    name = BY.join(parts)
    return name if len(parts) <= 2 and len(name) <= MAX_NAME and (MIXED not in parts or name == MIXED) else MIXED
