"""What a run knows that no one island does, and the turning of the islands' notes into rows."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from operator import itemgetter

import numpy as np
from pydantic import BaseModel

from alife.core.rng import generator
from alife.genetics.breeding import invent_name
from alife.genetics.traits import Panel
from alife.lab.analysis.species import Species, classify
from alife.lab.runs.design import Design, Migrant
from alife.lab.runs.islands import COMMON, Leg, Row, Sample

SOUND_ALIKE = 50  # tries at an unused name, before it gets a number

Rows = dict[str, list[Row]]  # by table


class Recorder(BaseModel):
    """Kept in each checkpoint."""

    at_sea: list[Migrant] = []
    immigrants: dict[int, str] = {}  # the parents of those that have no row yet
    waiting: list[Row] = []  # the pedigree's rows for the dead, until all their young have hatched
    corrections: dict[int, int] = {}  # by id: what to add to the eggs that it had in life, to count those that hatched
    species: dict[str, list[Species]] = {}  # the living ones, by kind
    names: list[str] = []  # of all species so far

    def enter(self, design: Design, panels: dict[str, Panel], legs: Sequence[Leg]) -> Rows:
        """The rows for one leg of each island. Their order does not depend on where the legs began and ended."""
        rows: Rows = defaultdict(list)
        rows["pedigree"] = self._enter_lives(legs)
        rows["stats"] = sorted((row for leg in legs for row in leg.stats), key=itemgetter("tick"))
        rows["mutations"] = sorted((row for leg in legs for row in leg.mutations), key=itemgetter("tick"))
        samples = sorted(((leg.island, one) for leg in legs for one in leg.samples), key=lambda pair: pair[1][:2])
        for (_, kind), together in groupby(samples, lambda pair: pair[1][:2]):
            self._enter_samples(design, panels[kind], dict(together), rows)
        return rows

    def launch(self, legs: Sequence[Leg]) -> None:
        self.at_sea += sorted((one for leg in legs for one in leg.departures), key=lambda one: one.laid)

    def land(self, island: int) -> list[Migrant]:
        return [migrant for migrant in self.at_sea if migrant.bound_for == island]

    def _enter_lives(self, legs: Sequence[Leg]) -> list[Row]:
        """The pedigree's rows that are complete. A row is never rewritten, so it waits until its children are known."""
        for leg in legs:
            self.immigrants |= leg.arrivals
        expecting = self._expecting(legs)
        for leg in legs:
            for row in leg.pedigree:
                self.waiting.append(row | {"ancestor_list": self.immigrants.pop(row["id"], row["ancestor_list"])})
            for parent, change in leg.recount.items():
                self._correct([parent] * bool(change), change)
            for egg, parents in leg.lost.items():
                self._correct(parents_in(self.immigrants.pop(egg, parents)), -1)
        self.waiting.sort(key=lambda row: (row["destruction_time"] is None, row["destruction_time"], row["id"]))
        if any(leg.closing for leg in legs):
            self._correct([parent for migrant in self.at_sea for parent in parents_in(migrant.parents)], -1)
            complete, self.waiting = self.waiting, []
        else:
            complete = []
            for tick, parents_to_be in sorted(expecting.items()):
                rows, self.waiting = self.waiting, []
                for row in rows:
                    waits = row["destruction_time"] >= tick or row["id"] in parents_to_be
                    (self.waiting if waits else complete).append(row)
        return [row | {"children": row["children"] + self.corrections.pop(row["id"], 0)} for row in complete]

    def _expecting(self, legs: Sequence[Leg]) -> dict[int, set[int]]:
        """By tick: those with young yet to hatch, on any island or at sea."""
        young: dict[int, list[str]] = defaultdict(list)
        for tick, nests in (nests for leg in legs for nests in leg.nests):
            young[tick] += [self.immigrants.get(egg, parents) for egg, parents in nests.items()]
        for tick, couples in young.items():
            couples.extend(migrant.parents for migrant in self.at_sea if migrant.laid <= tick)
        return {tick: {one for couple in couples for one in parents_in(couple)} for tick, couples in young.items()}

    def _correct(self, parents: Iterable[int], change: int) -> None:
        for parent in parents:
            self.corrections[parent] = self.corrections.get(parent, 0) + change

    def _enter_samples(self, design: Design, panel: Panel, samples: dict[int, Sample], rows: Rows) -> None:
        """One kind, on all islands at one tick."""
        known = self.species.setdefault(next(iter(samples.values())).kind, [])
        points = panel.in_steps(np.concatenate([sample.values for sample in samples.values()]))
        places = iter(classify(points, panel.names[:-1], known, lambda: self._new_name(design)).tolist())
        for island, (tick, kind, values, variants) in samples.items():
            where = {"tick": tick, "island": island + 1, "kind": kind}
            for place, count in sorted(Counter(next(places) for _ in values).items()):
                rows["species"].append(
                    where | {"species": known[place].name, "parent": known[place].parent, "count": count}
                )
            present = np.ma.masked_invalid(values)
            columns = present.count(axis=0), present.mean(axis=0), present.std(axis=0)
            rows["traits"] += [
                where | {"trait": name, "count": count, "mean": _rounded(mean), "sd": round(_rounded(spread), 9)}
                for name, count, mean, spread in zip(panel.names, *(each.tolist() for each in columns), strict=True)
                if count
            ]
            rows["variants"] += [
                where | {"gene": gene, "change": change, "share": round(count / len(values), 4)}
                for (gene, change), count in sorted(variants.items())
                if count >= COMMON * len(values)
            ]

    def _new_name(self, design: Design) -> str:
        rng = generator(design.seed, "species", len(self.names))
        tries = (invent_name(rng) + "id" for _ in range(SOUND_ALIKE))
        self.names.append(next((name for name in tries if name not in self.names), f"Species {len(self.names) + 1}"))
        return self.names[-1]


def parents_in(ancestor_list: str) -> tuple[int, ...]:
    return tuple(int(parent) for parent in ancestor_list.strip("[]").split(",") if parent != "NONE")


def _rounded(number: float) -> float:
    return float(f"{number:.6g}")
