"""What a file holds, in brief."""

from collections import Counter
from pathlib import Path
from typing import Any

from alife.brain.opinions.rules import sentences
from alife.core.names import STAGES
from alife.core.organs import ORGANS
from alife.files.binary.creatures import read_creature
from alife.files.binary.eggs import read_egg
from alife.files.binary.packets import CREATURE, EGG, HEAD, PARCEL, SAVE, head_of, kind_of, read_packet
from alife.files.binary.saves import read_save
from alife.files.binary.sharing import read_shared
from alife.files.storage.disk import Source
from alife.files.storage.vault import presumed_kind
from alife.files.text.toml import GENOME_FORMAT, WORLD_FORMAT, is_genome, locate, read_genome, read_toml
from alife.files.versions import upgrade_text
from alife.files.world_setup import plan_world
from alife.genetics.breeding import Egg
from alife.genetics.genome import Genome
from alife.genetics.traits import Panel
from alife.world.commands.meanings import meanings
from alife.world.persistence.snapshot import digest
from alife.world.persistence.travel import Traveller, lodge
from alife.world.simulation import Simulation

STORY_KEYS = {"state", "outcome", "verdict", "strokes", "slaps"}


def summarise(source: Source) -> dict[str, Any]:
    """`format` is the file's own version, which may be an older one."""
    path = locate(source, "world", "genome")
    summary = _contents(path)
    if kind_of(path):
        return summary | {"format": head_of(read_packet(path, HEAD))[1]}
    return summary | {"format": upgrade_text(summary["kind"], read_toml(path))[1]}


def _contents(path: Path) -> dict[str, Any]:
    if (kind := presumed_kind(path)) is EGG:
        return summarise_egg(read_egg(path))
    if kind is CREATURE:
        return _creature(read_creature(path))
    if kind is PARCEL:
        egg, traveller = read_shared(path)
        return (_creature(traveller) if traveller else summarise_egg(egg)) | {"kind": "parcel"}
    if kind is SAVE:
        sim = read_save(path)
        creatures = {str(creature): life.name for creature, life in sorted(sim.census.living.items())}
        about = {"kind": "save", "format": SAVE.format, "world": sim.spec.name, "seed": sim.seed}
        return about | summarise_world(sim) | {"creatures": creatures}
    if is_genome(read_toml(path)):
        genome = read_genome(path)
        return {"kind": "genome", "format": GENOME_FORMAT} | _genome(genome) | {"warnings": genome.warnings()}
    plan = plan_world(path)
    spec = plan.spec
    return {
        "kind": "world",
        "format": WORLD_FORMAT,
        "name": spec.name,
        "width": spec.land.width,
        "depth": spec.land.depth,
        "lightness": spec.land.lightness,
        **{part: len(getattr(spec.land, part)) for part in ("ponds", "islands", "patches")},
        "things": list(spec.kinds),
        "founders": sum(colony.count for colony in spec.colony),
        "eggs": sum(colony.eggs for colony in spec.colony),
        "settings": spec.settings.model_dump(),
        "warnings": plan.warnings(),
    }


def summarise_egg(egg: Egg) -> dict[str, Any]:
    about = egg.model_dump(include={"name", "mother", "father", "generation", "note"}) | {"id": egg.identity}
    return {"kind": "egg", "format": EGG.format} | about | {"mutations": len(egg.mutations)} | _genome(egg.genome)


def summarise_world(sim: Simulation) -> dict[str, Any]:
    census = sim.census
    return {
        "tick": sim.tick,
        "population": len(census.living),
        "eggs": len(census.eggs),
        "births": census.births,
        "reached_adulthood": census.matured,
        "died_young": census.died_young,
        "turned_away": census.turned_away,
        "deaths": dict(census.deaths.most_common()),
        "generation": census.generation(),
        "kinds": dict(Counter(life.egg.genome.kind for life in census.living.values())),
        "extinct": census.extinct,
        **({"scenario": sim.story.model_dump(include=STORY_KEYS)} if sim.spec.scenario or sim.spec.keeper else {}),
        **({"storyteller": sim.story.model_dump(include={"difficulty", "wellbeing"})} if sim.spec.storyteller else {}),
        "digest": digest(sim),
    }


def _creature(traveller: Traveller) -> dict[str, Any]:
    sim, life = lodge(traveller)
    _, body, brain = sim.rows(life)
    return summarise_egg(traveller.egg) | {
        "kind": "creature",
        "format": CREATURE.format,
        "sex": traveller.sex,
        "stage": STAGES[body.stage],
        "opinions": list(sentences(brain.opinions, sim.vocabulary).values()),
        "words": meanings(brain.lexicon, sim.vocabulary),
    }


def _genome(genome: Genome) -> dict[str, Any]:
    types = Counter(gene.type for gene in genome.genes)
    return {
        "breed": genome.breed,
        "genes": len(genome.genes),
        "organs": dict(zip(ORGANS, Panel([genome]).read([genome]).organs[0].round(3).tolist(), strict=True)),
        "gene_types": dict(types),
        "genome_digest": genome.digest(),
    }
