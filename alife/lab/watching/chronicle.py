"""The story of a running world's evolution: its species, its traits over time, and its milestones."""

from collections import Counter, deque
from copy import copy, deepcopy
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from alife.core.limits import MINUTE
from alife.core.organs import ORGANS
from alife.genetics.breeding import Egg
from alife.genetics.traits import Matrix, Panel
from alife.lab.watching.milestones import EXTINCTION, SPECIES, SWEEP, Likeness, Milestone, birth_words, organ_words
from alife.lab.watching.taxonomy import FOSSILS, Taxon, Taxonomy
from alife.probes.heredity.genes import gene_words
from alife.world.simulation import Simulation
from alife.world.state.census import Life

SAMPLE = 400  # of each kind
MOST_READINGS, MOST_MILESTONES = 400, 200
LONGEST_WAIT = 10  # minutes between readings
SWEPT = 0.2  # a change in an organ's mean
BREEDING_SHARE = 0.3  # the effective size of a colony, as a share of its number
SURE = 1.96  # standard deviations


class Figures(NamedTuple):
    """One kind, at one reading."""

    means: Matrix  # [trait]
    drift: Matrix  # [trait]: the variance that chance alone would have given its mean by now (Lande 1976)
    places: NDArray[np.float32]  # [creature, x or y], of the sample
    organs: NDArray[np.float16]  # [creature, organ]
    species: NDArray[np.int32]  # [creature], the number of its taxon


class Reading(NamedTuple):
    tick: int
    generation: float
    kinds: dict[str, Figures]


@dataclass
class Marker:
    """Where an organ was when it was last remarked on."""

    value: float
    drift: float
    likeness: Likeness
    deaths: Counter[str]


class Chronicle:
    """Its size has a limit: as it grows, its readings are thinned."""

    def __init__(self, sim: Simulation) -> None:
        self.every = MINUTE * min(max(round(sim.spec.settings.lifespan / 2), 1), LONGEST_WAIT)
        self.taxonomies: dict[str, Taxonomy] = {}
        self.readings: list[Reading] = []
        self.milestones: deque[Milestone] = deque(maxlen=MOST_MILESTONES)
        self.taken = self.numbered = 0  # readings, and species
        self.stride = 1  # one reading in so many is kept
        self._markers: dict[tuple[str, str], Marker] = {}
        self._spread: dict[str, set[str]] = {}  # by kind, the new genes that most have had

    def copy(self) -> "Chronicle":
        """One that can go on differently. What never changes is shared."""
        twin = copy(self)
        shared: list[object] = [part for one in self.taxonomies.values() for part in (one.panel, one.stock)]
        shared += [egg for one in self.taxa for egg in one.fossils]
        twin.taxonomies = deepcopy(self.taxonomies, {id(one): one for one in shared})
        twin.readings, twin.milestones = list(self.readings), copy(self.milestones)
        twin._markers, twin._spread = dict(self._markers), deepcopy(self._spread)
        return twin

    @property
    def taxa(self) -> list[Taxon]:
        return [taxon for taxonomy in self.taxonomies.values() for taxon in taxonomy.in_tree_order()]

    def note(self, sim: Simulation, what: str, title: str, text: str = "", *likenesses: Likeness) -> Milestone:
        self.milestones.append(Milestone(sim.tick, sim.census.generation(), what, title, text, likenesses))
        return self.milestones[-1]

    def read(self, sim: Simulation) -> list[Milestone]:
        """Take a reading, and return the milestones that it has found."""
        census, found = sim.census, list[Milestone]()
        for life in census.living.values():
            if (kind := life.egg.genome.kind) not in self.taxonomies and not life.raider:
                stock = [one.egg for one in (*census.stock.values(), life) if one.egg.genome.kind == kind]
                self.taxonomies[kind] = Taxonomy(kind, stock, Panel(egg.genome for egg in stock), sim.seed)
        generation = max([census.generation(), *(last.generation for last in self.readings[-1:])])
        kinds = {kind: self._read_kind(sim, kind, generation, found) for kind in self.taxonomies}
        if self.readings and (self.taken - 1) % self.stride:
            self.readings.pop()
        self.readings.append(Reading(sim.tick, generation, {kind: one for kind, one in kinds.items() if one}))
        self.taken += 1
        if len(self.readings) > MOST_READINGS:
            self.readings, self.stride = self.readings[::2], 2 * self.stride
        return found

    def _read_kind(self, sim: Simulation, kind: str, generation: float, found: list[Milestone]) -> Figures | None:
        taxonomy, everyone = self.taxonomies[kind], sim.census.members(sim.census.living, kind)
        if not everyone and sim.census.members(sim.census.eggs, kind):
            return None
        lives, panel = everyone[:: len(everyone) // SAMPLE + 1], taxonomy.panel
        genomes = [life.egg.genome for life in lives]
        values = panel.with_sums(panel.read(genomes)) if lives else np.zeros((0, len(panel.names)))
        names, new, gone = taxonomy.sort(values, generation, self.numbered)
        self.numbered += len(new)
        organs = values[:, [panel.names.index(organ) for organ in ORGANS]]
        for name in filter(None, dict.fromkeys(names)):
            rows = np.flatnonzero(np.array(names) == name)
            _describe(sim, taxonomy.taxa[name], [lives[row] for row in rows], organs[rows], len(everyone) / len(lives))
        for taxon in (one for one in new if one.parent):
            parent = taxonomy.taxa[taxon.parent]
            pair = (Likeness(one.name, one.fossils[0]) for one in (parent, taxon))
            found.append(
                self.note(
                    sim, SPECIES, f"A new species: {taxon.name}", birth_words(taxon, parent, sim.spec.land.width), *pair
                )
            )
        for taxon in gone:
            fate = (
                "Either they died out, or they bred back into another species."
                if lives
                else f"They were the last {kind}s."
            )
            span = f"They lasted {generation - taxon.began:.0f} generations. {fate} You can revive them, under Species."
            last = Likeness(taxon.name, taxon.fossils[0])
            found.append(self.note(sim, EXTINCTION, f"The {taxon.name}s are gone", span, last))
        if not lives:
            return None
        present, drift = np.ma.masked_invalid(values), np.zeros(len(panel.names))
        if before := next((one for one in reversed(self.readings) if kind in one.kinds), None):
            gained = present.var(axis=0).filled(0) * (generation - before.generation)
            drift = before.kinds[kind].drift + gained / (BREEDING_SHARE * len(everyone))
        places = np.column_stack([sim.state.creatures[axis][[life.slot for life in lives]] for axis in "xy"])
        numbers = np.array([taxonomy.taxa[name].number if name else -1 for name in names], np.int32)
        figures = Figures(present.mean(axis=0).filled(np.nan), drift, places, organs.astype(np.float16), numbers)
        found += self._swept_organs(sim, kind, figures, lives) + self._swept_genes(sim, kind, lives)
        return figures

    def _swept_organs(self, sim: Simulation, kind: str, figures: Figures, lives: list[Life]) -> list[Milestone]:
        found, names = [], self.taxonomies[kind].panel.names
        for place, organ in enumerate(ORGANS):
            mean, drift = (float(row[names.index(organ)]) for row in (figures.means, figures.drift))
            was = self._markers.get((kind, organ))
            if was and abs(mean - was.value) < SWEPT:
                continue
            typical = lives[abs(figures.organs[:, place] - mean).argmin()].egg
            now = Likeness(f"Generation {sim.census.generation():.0f}", typical)
            self._markers[kind, organ] = Marker(mean, drift, now, sim.census.deaths.copy())
            if was:
                by_chance = abs(mean - was.value) < SURE * (drift - was.drift) ** 0.5
                title, text = organ_words(organ, was.value, mean, by_chance, sim.census.deaths - was.deaths)
                title = title.replace("They", f"The {kind}s") if len(self.taxonomies) > 1 else title
                found.append(self.note(sim, SWEEP, title, text, was.likeness, now))
        return found

    def _swept_genes(self, sim: Simulation, kind: str, lives: list[Life]) -> list[Milestone]:
        """Those that mutation has invented, and that most now have."""
        few = lives[:: len(lives) // 40 + 1]
        ids = Counter(form.id for life in few for form in life.egg.genome.genes.forms if form.id.startswith("new-"))
        common, known = [name for name, count in ids.items() if count > 0.7 * len(few)], self._spread.get(kind)
        self._spread[kind], found = {*common, *ids.keys() & (known or ())}, []
        for name in common if known is not None else ():
            if name not in (known or ()):
                egg, gene = next((one.egg, gene) for one in few for gene in one.egg.genome.genes if gene.id == name)
                text = f"Most of the {kind}s now have a gene that no founder had. It {gene_words(gene)}."
                found.append(self.note(sim, SWEEP, "A new gene has spread", text, Likeness("One that has it", egg)))
        return found


def _describe(sim: Simulation, taxon: Taxon, lives: list[Life], organs: Matrix, weight: float) -> None:
    slots, bodies = [life.slot for life in lives], sim.state.bodies
    meat, plants = (float(bodies[name][slots].sum()) for name in ("from_meat", "from_plants"))
    taxon.count, taxon.organs = round(len(lives) * weight), organs.mean(axis=0)
    x, y = (float(sim.state.creatures[axis][slots].mean()) for axis in "xy")
    taxon.place = x, y
    taxon.meat = meat / (meat + plants) if meat + plants else float(taxon.organs[ORGANS.index("gut")])
    typical: list[Egg] = [lives[row].egg for row in ((organs - taxon.organs) ** 2).sum(axis=1).argsort()[:FOSSILS]]
    taxon.fossils = (typical + taxon.fossils)[:FOSSILS]
