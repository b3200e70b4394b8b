"""One island of a run: its world, and what is noted of it. All its state is in its save, so any worker can go on."""

import base64
from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple

from alife.body.state import FAT
from alife.core.errors import AlifeError
from alife.core.limits import MINUTE
from alife.core.names import ADULT, CAUSES, DRIVES, SEXES
from alife.core.rng import generator
from alife.files.binary.eggs import decode_egg, encode_egg
from alife.files.binary.saves import decode_save, encode_save
from alife.genetics.traits import Matrix, Variant
from alife.lab.runs.design import MANIFEST, Design, Migrant
from alife.pets.portal.passage import Send, has_room_to_send, new_address
from alife.world.commands.husbandry import Introduce, TakeEgg
from alife.world.persistence.snapshot import take_snapshot
from alife.world.simulation import Simulation
from alife.world.state.census import Life, News
from alife.world.state.ledger import Ledger
from alife.world.state.records import NOBODY
from alife.world.storyteller.director import SetDifficulty
from alife.world.transplant import transplanted

if TYPE_CHECKING:
    from alife.probes.events.recording import Recording

STRIDE = 10  # ticks between looks for new eggs; even the shortest lifespan's take longer to hatch
COMMON = 0.2  # a rarer variant gets no row

Row = dict[str, Any]


class Founding(NamedTuple):
    """In place of an island's own save, before it has one."""

    origin: bytes | None = None  # with none, it is settled as its world file says


class Sample(NamedTuple):
    """The genes of one kind on one island."""

    tick: int
    kind: str
    values: Matrix  # [creature, trait]
    variants: Counter[Variant]


class Nests(NamedTuple):
    """The young that are yet to hatch on an island."""

    tick: int
    young: dict[int, str]  # each one's parents as the pedigree lists them, by its id


@dataclass
class Leg:
    """What happened on an island over some ticks, and how it then stood."""

    island: int
    tick: int = 0
    living: int = 0
    members: int = 0  # the living of the first colony's kind, whose mean `generation` is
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
    nests: list[Nests] = field(default_factory=list)  # each minute
    recount: Counter[int] = field(default_factory=Counter)  # by parent: eggs to add to those that it had in life
    events: list[Any] = field(default_factory=list)  # Arrow tables
    lost: dict[int, str] = field(default_factory=dict)  # the parents of each egg that gets no row, by its id
    closing: bool = False


class Orders(NamedTuple):
    until: int
    arrivals: list[Migrant]


class Island:
    def __init__(self, design: Design, number: int, save: bytes | Founding, threads: int = 1) -> None:
        self._design, self._number, self._panels, self._leg = design, number, design.panels(), Leg(number)
        self._first_id = design.origin.first_ids[number % len(design.origin.first_ids)] if design.origin else 0
        self._recording: Recording | None = None
        if isinstance(save, Founding):
            self._settle(save.origin)
        else:
            self.sim = decode_save(save)
            if (self.sim.seed, self.sim.spec.model_dump()) != (design.seed_of(number), design.world.model_dump()):
                raise AlifeError(
                    f"{MANIFEST} has been edited: its seed or world is not that of its checkpoints. Undo that"
                )
        self.sim.storage.use_threads(threads)
        self.sim.census.listeners.append(self._hear)

    def _settle(self, origin: bytes | None) -> None:
        design, seed = self._design, self._design.seed_of(self._number)
        if origin:
            self.sim = transplanted(decode_save(origin), design.world, seed)
            self._leg.recount.subtract({self._id(life.id): life.children for life in self.sim.census.living.values()})
        else:
            self.sim = Simulation.create(design.world, seed, design.breeds)
        self.sim.album.chronicle, self.sim.album.ledger = dict, Ledger(address=new_address() if design.portal else "")
        if design.storyteller:
            self.sim.do(SetDifficulty(difficulty=design.storyteller))
        self._take_notes()

    def last_events(self) -> list[Any]:
        """Those that no leg has had. To hand them on after every short leg would be slow."""
        if self._recording:
            self._recording.flush()
        events, self._leg.events = self._leg.events, []
        return events

    def _log(self, events: Any) -> None:
        from alife.probes.events.columns import on_island

        self._leg.events.append(on_island(events, self._number, self._id))

    def save(self) -> bytes:
        return encode_save(take_snapshot(self.sim))

    def advance(self, orders: Orders) -> Leg:
        """A lone island stops early if it dies out or reaches its goal."""
        sim, design = self.sim, self._design
        if design.events and not self._recording:
            from alife.probes.events.recording import Recording  # Arrow is slow to import

            self._recording = Recording(sim, design.events, self._log)
        for migrant in orders.arrivals:
            creature = sim.do(Introduce(egg=decode_egg(base64.b64decode(migrant.egg)), sex=SEXES[migrant.sex]))
            self._leg.arrivals[self._id(creature)] = migrant.parents
            life = sim.census.eggs[creature]
            life.depth = life.egg.generation if migrant.depth is None else migrant.depth
        while sim.tick < orders.until:
            minute = MINUTE - (sim.tick - design.start) % MINUTE
            sim.step(min(STRIDE - sim.tick % STRIDE, minute, orders.until - sim.tick))
            if (design.islands > 1 or design.portal) and sim.tick % STRIDE == 0:
                self._send_eggs()
            self._take_notes()
            if design.islands == 1 and sim.tick % design.glance == 0 and sim.tick < orders.until:
                if self._died_out() or design.share_done(sim.tick, sim.census.generation()) >= 1:
                    break
        self._leg.extinct = self._died_out()
        return self._end_leg()

    def close(self) -> Leg:
        """The rows that end a run's tables: the living, and a last reading if one was not just due."""
        self._leg.pedigree += [self._pedigree_row(life) for _, life in sorted(self.sim.census.living.items())]
        self._leg.lost |= {self._id(life.id): self._parents(life) for life in self.sim.census.eggs.values()}
        self._leg.closing = True
        self._take_notes(closing=True)
        return self._end_leg()

    def _died_out(self) -> bool:
        """A goal in generations is out of reach once the kind that it counts is gone."""
        census, kind = self.sim.census, self.sim.census.kind
        lives = chain(census.living.values(), census.eggs.values())
        if self._design.goal.ticks is not None:
            return census.extinct
        return not any(life.is_member(kind) for life in lives)

    def _end_leg(self) -> Leg:
        leg, self._leg, census = self._leg, Leg(self._number), self.sim.census
        leg.tick, leg.living, leg.generation = self.sim.tick, len(census.living), census.generation()
        leg.births, leg.deaths, leg.members = census.births, census.deaths.copy(), len(census.members(census.living))
        return leg

    def _id(self, creature: Any) -> Any:
        return self._design.run_id(self._number, creature)

    def _parents(self, life: Life) -> str:
        parents = [str(self._id(parent)) for parent in (life.mother, life.father) if parent != NOBODY]
        return f"[{','.join(parents)}]" if parents and life.id >= self._first_id else "[NONE]"

    def _hear(self, news: News, life: Life) -> None:
        if news.what in ("died", "left"):
            self._leg.pedigree.append(self._pedigree_row(life))
        elif news.what == "lost":
            self._leg.lost[self._id(life.id)] = self._parents(life)
        elif news.what == "laid":
            for parent in {life.mother, life.father} - {NOBODY}:  # the dead have rows already, and founders no parents
                self._leg.recount[self._id(parent)] += (life.id >= self._first_id) - (parent in self.sim.census.living)
        elif news.what == "hatched" and life.egg.mutations:
            who = {"tick": news.tick, "id": self._id(life.id)}
            self._leg.mutations += [who | vars(mutation) for mutation in life.egg.mutations]

    def _send_eggs(self) -> None:
        sim, islands = self.sim, self._design.islands
        for life in list(sim.census.eggs.values()):
            if life.mother != NOBODY and life.laid is not None and life.laid >= sim.tick - STRIDE:
                rng = generator(sim.seed, "emigrate", life.id)
                if rng.random() >= self._design.migration:
                    continue
                if self._design.portal:
                    if has_room_to_send(sim.album.ledger):
                        sim.do(Send(life.id))
                        self._leg.lost[self._id(life.id)] = self._parents(life)
                else:
                    sim.do(TakeEgg(creature=life.id))
                    egg, there = base64.b64encode(encode_egg(life.named_egg())), self._number + rng.integers(1, islands)
                    self._leg.departures.append(
                        Migrant(
                            egg=egg.decode(),
                            sex=life.sex,
                            parents=self._parents(life),
                            laid=life.laid,
                            bound_for=int(there % islands),
                            depth=life.depth,
                        )
                    )

    def _take_notes(self, closing: bool = False) -> None:
        sim, census, elapsed = self.sim, self.sim.census, self.sim.tick - self._design.start
        if (elapsed % MINUTE == 0) != closing:
            self._leg.stats.append(self._stats_row())
            young = (*census.unborn.values(), *census.eggs.values())
            self._leg.nests.append(Nests(sim.tick, {self._id(life.id): self._parents(life) for life in young}))
        if (elapsed % self._design.sample_every == 0) != closing:
            living = dict(sorted(census.living.items()))
            for kind, panel in self._panels.items():
                if genomes := [life.egg.genome for life in census.members(living, kind)]:
                    reading, variants = panel.survey(genomes, COMMON)
                    self._leg.samples.append(Sample(sim.tick, kind, panel.with_sums(reading), variants))

    def _stats_row(self) -> Row:
        """The counts are of everyone, and the other figures of the first colony's kind."""
        census, bodies = self.sim.census, self.sim.state.bodies
        slots = [life.slot for life in census.members(dict(sorted(census.living.items())))]
        levels = {"fat": bodies["level"][slots, FAT]}
        levels |= {drive: bodies["loci"][slots, index] for index, drive in enumerate(DRIVES)}
        grown = [slot for slot in slots if bodies["stage"][slot] >= ADULT]
        ages, kinds = bodies["age"][slots], Counter(life.egg.genome.kind for life in census.living.values())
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
            "meals": int(self.sim.sky.meals),
            "meat_eaters": int((bodies["from_meat"][grown] > bodies["from_plants"][grown]).sum()),
            "plant_eaters": int((bodies["from_plants"][grown] > bodies["from_meat"][grown]).sum()),
        }

    def _pedigree_row(self, life: Life) -> Row:
        """`children` is the eggs so far, which the recorder corrects."""
        panel = self._panels.get(life.egg.genome.kind)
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
            "mutations": 0 if life.laid is None else len(life.egg.mutations),  # as listed when it hatched
            "depth": round(life.depth, 4),
            "raider": int(life.raider),
            "inheritance": panel.inheritance(life.egg.genome, life.egg.paternal) if panel and life.depth else "",
            "meals": int(self.sim.state.creatures[life.slot].meals) if life.died is None else life.meals,
        }


def advance_saved(
    design: Design, number: int, save: bytes | Founding, threads: int, orders: Orders
) -> tuple[Leg, bytes]:
    """A worker's task. Done twice, as when a worker is lost, it gives the same result."""
    island = Island(design, number, save, threads)
    leg = island.advance(orders)
    leg.events += island.last_events()
    return leg, island.save()
