"""One island of a run: its world, and what is noted of it. All its state is in its save, so any worker can go on."""

import base64
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from alife.body.state import FAT
from alife.core.chance import generator
from alife.core.limits import MINUTE
from alife.core.names import CAUSES, DRIVES, SEXES
from alife.files.eggs import decode_egg, encode_egg
from alife.files.saves import decode_save, encode_save
from alife.genetics.traits import Matrix, Variant
from alife.genetics.values import Model
from alife.lab.runs.design import Design, Goal
from alife.world.census import Life, News
from alife.world.keeping import Introduce, TakeEgg
from alife.world.simulation import Simulation
from alife.world.snapshot import take_snapshot
from alife.world.state import NOBODY
from alife.world.storyteller.telling import SetDifficulty

STRIDE = 10  # ticks between looks for new eggs; even the shortest lifespan's take longer to hatch

Row = dict[str, Any]


class Migrant(Model):
    """An egg on its way to another island."""

    egg: str  # its file, in base 64
    sex: int
    parents: str  # as the pedigree lists them
    laid: int
    bound_for: int


class Sample(NamedTuple):
    """The genes of one kind on one island."""

    tick: int
    kind: str
    values: Matrix  # [creature, trait]
    variants: Counter[Variant]


@dataclass
class Leg:
    """What happened on an island over some ticks, and how it then stood."""

    island: int
    tick: int = 0
    living: int = 0
    generation: float = 0
    births: int = 0
    deaths: Counter[str] = field(default_factory=Counter)
    extinct: bool = False
    stats: list[Row] = field(default_factory=list)
    pedigree: list[Row] = field(default_factory=list)
    mutations: list[Row] = field(default_factory=list)
    samples: list[Sample] = field(default_factory=list)
    departures: list[Migrant] = field(default_factory=list)
    arrivals: dict[int, str] = field(default_factory=dict)  # each one's parents, by its id
    lost: list[int] = field(default_factory=list)  # the ids of eggs that a full world turned away


class Orders(NamedTuple):
    until: int
    goal: Goal
    arrivals: list[Migrant]


class Island:
    def __init__(self, design: Design, number: int, save: bytes | None, threads: int = 1) -> None:
        """From its save, or with none, newly settled."""
        self._design, self._number, self._panels, self._leg = design, number, design.panels(), Leg(number)
        self.sim = decode_save(save) if save else Simulation.create(design.world, design.seed_of(number), design.breeds)
        if not save:
            if design.storyteller:
                self.sim.do(SetDifficulty(difficulty=design.storyteller))
            self._take_notes()
        self.sim.use_threads(threads)
        self.sim.census.listeners.append(self._hear)

    def save(self) -> bytes:
        return encode_save(take_snapshot(self.sim))

    def advance(self, orders: Orders) -> Leg:
        """A lone island stops early if it dies out or reaches its goal."""
        sim, design = self.sim, self._design
        for migrant in orders.arrivals:
            creature = sim.do(Introduce(egg=decode_egg(base64.b64decode(migrant.egg)), sex=SEXES[migrant.sex]))
            self._leg.arrivals[self._id(creature)] = migrant.parents
        while sim.tick < orders.until:
            sim.step(min(STRIDE - sim.tick % STRIDE, orders.until - sim.tick))
            if design.islands > 1 and sim.tick % STRIDE == 0:
                self._send_eggs()
            self._take_notes()
            if design.islands == 1 and sim.tick % design.glance == 0:
                if sim.census.extinct or orders.goal.share_done(sim.tick, sim.census.generation()) >= 1:
                    break
        return self._end_leg()

    def close(self) -> Leg:
        """The rows that end a run's tables: the living, and a last reading if one was not just due."""
        self._leg.pedigree += [self._pedigree_row(life) for _, life in sorted(self.sim.census.living.items())]
        self._take_notes(closing=True)
        return self._end_leg()

    def _end_leg(self) -> Leg:
        leg, self._leg, census = self._leg, Leg(self._number), self.sim.census
        leg.tick, leg.living, leg.generation = self.sim.tick, len(census.living), census.generation()
        leg.births, leg.deaths, leg.extinct = census.births, census.deaths.copy(), census.extinct
        return leg

    def _id(self, creature: int) -> int:
        return self._design.run_id(self._number, creature)

    def _parents(self, life: Life) -> str:
        parents = [str(self._id(parent)) for parent in (life.mother, life.father) if parent != NOBODY]
        return f"[{','.join(parents) or 'NONE'}]"

    def _hear(self, news: News, life: Life) -> None:
        if news.what in ("died", "left"):
            self._leg.pedigree.append(self._pedigree_row(life))
        elif news.what == "lost":
            self._leg.lost.append(self._id(life.id))
        elif news.what == "hatched" and life.egg.mutations:
            who = {"tick": news.tick, "id": self._id(life.id)}
            self._leg.mutations += [who | vars(mutation) for mutation in life.egg.mutations]

    def _send_eggs(self) -> None:
        sim, islands = self.sim, self._design.islands
        for life in list(sim.census.eggs.values()):
            if life.mother != NOBODY and life.laid is not None and life.laid >= sim.tick - STRIDE:
                rng = generator(sim.seed, "emigrate", life.id)
                if rng.random() < self._design.migration:
                    sim.do(TakeEgg(creature=life.id))
                    egg, there = base64.b64encode(encode_egg(life.named_egg())), self._number + rng.integers(1, islands)
                    self._leg.departures.append(
                        Migrant(
                            egg=egg.decode(),
                            sex=life.sex,
                            parents=self._parents(life),
                            laid=life.laid,
                            bound_for=int(there % islands),
                        )
                    )

    def _take_notes(self, closing: bool = False) -> None:
        sim = self.sim
        if (sim.tick % MINUTE == 0) != closing:
            self._leg.stats.append(self._stats_row())
        if (sim.tick % self._design.sample_every == 0) != closing:
            leaving = sim.state.creatures["leaves_at"]  # raiders are no part of the gene pool
            residents = [life.egg.genome for _, life in sorted(sim.census.living.items()) if not leaving[life.slot]]
            for kind, panel in self._panels.items():
                if genomes := [genome for genome in residents if genome.kind == kind]:
                    values = panel.with_neurons(panel.read(genomes))
                    self._leg.samples.append(Sample(sim.tick, kind, values, panel.variants(genomes)))

    def _stats_row(self) -> Row:
        census, state = self.sim.census, self.sim.state
        levels = {"fat": state.bodies["level"][state.order, FAT]}
        levels |= {drive: state.bodies["loci"][state.order, index] for index, drive in enumerate(DRIVES)}
        ages, kinds = state.bodies["age"][state.order], Counter(life.egg.genome.kind for life in census.living.values())
        return {
            "tick": self.sim.tick,
            "island": self._number + 1,
            "population": len(census.living),
            **{f"alive_{kind}": kinds[kind] for kind in self._panels},
            "eggs": len(census.eggs),
            "generation": round(census.generation(), 3),
            "oldest": f"{ages.max():.3f}" if len(ages) else "",
            "births": census.births,
            "turned_away": census.turned_away,
            **{f"deaths_{cause.replace(' ', '_')}": census.deaths[cause] for cause in CAUSES},
            **{f"mean_{name}": f"{level.mean():.4f}" if len(level) else "" for name, level in levels.items()},
        }

    def _pedigree_row(self, life: Life) -> Row:
        return {
            "id": self._id(life.id),
            "ancestor_list": self._parents(life),
            "origin_time": life.born,
            "destruction_time": life.died,
            "island": self._number + 1,
            "kind": life.egg.genome.kind,
            "name": life.name,
            "sex": SEXES[life.sex],
            "breed": life.egg.genome.breed,
            "generation": life.egg.generation,
            "adult_time": life.matured,
            "cause": life.cause,
            "children": life.children,
            "mutations": len(life.egg.mutations),
        }


def advance_saved(design: Design, number: int, save: bytes | None, threads: int, orders: Orders) -> tuple[Leg, bytes]:
    """A worker's task. Done twice, as when a worker is lost, it gives the same result."""
    island = Island(design, number, save, threads)
    return island.advance(orders), island.save()
