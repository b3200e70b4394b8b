"""A run's tables agree with each other, and with its summary."""

import json
from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest
from paths import FIXTURES
from runs import ISLANDS, PEN, rows

import alife
from alife.files.binary.saves import decode_save, encode_save
from alife.world.commands.events import Raid
from alife.world.persistence.snapshot import take_snapshot

WITH_PROWLERS = PEN.read_text().replace("} } }]", '} } }, { genome = "prowler", count = 2, ages = [0.1, 0.1] }]')


def parents(row):
    return json.loads(row["ancestor_list"].replace("NONE", ""))


@pytest.mark.parametrize("options", [(), ISLANDS, (*ISLANDS, "--set", "capacity=25")], ids=["one", "islands", "full"])
def test_the_tables_agree(as_json, options):
    as_json("run", PEN, "--out", "out", "--ticks", 1450, "--seed", 1, "--workers", 1, "--set", "lifespan=4", *options)
    summary = as_json("resume", "out", "--ticks", 3650, "--workers", 1)
    pedigree = {int(row["id"]): row for row in rows("out/pedigree.csv")}
    children = Counter(parent for row in pedigree.values() for parent in parents(row))
    assert +Counter({number: int(row["children"]) for number, row in pedigree.items()}) == children
    mutations = Counter(int(row["id"]) for row in rows("out/mutations.csv"))
    assert +Counter({number: int(row["mutations"]) for number, row in pedigree.items()}) == mutations
    assert Counter(row["cause"] for row in pedigree.values() if row["cause"]) == summary["deaths"]
    assert sum(bool(parents(row)) for row in pedigree.values()) == summary["births"] > 0

    def depth(number):
        return fmean([depth(parent) + 1 for parent in parents(pedigree[number])] or [0])

    living = [number for number, row in pedigree.items() if not row["destruction_time"]]
    assert summary["generation"] == pytest.approx(fmean(map(depth, living)))
    for table, column in (("stats", "population"), ("species", "count")):
        assert sum(int(row[column]) for row in rows(f"out/{table}.csv") if row["tick"] == "3650") == len(living)


def test_a_kinds_figures_leave_out_other_kinds(as_json):
    Path("pen.toml").write_text(WITH_PROWLERS)
    summary = as_json("run", "pen.toml", "--out", "out", "--ticks", 900, "--seed", 1)
    sim = decode_save(Path("out/world.save").read_bytes())
    prey = [life for life in sim.census.living.values() if life.egg.genome.kind == "creature"]
    assert summary["kinds"]["prowler"]
    assert summary["generation"] == pytest.approx(fmean(life.depth for life in prey)) != 0
    hunger = fmean(sim.rows(life)[1].loci[0] for life in prey)
    assert float(rows("out/stats.csv")[-1]["mean_hunger"]) == pytest.approx(hunger, abs=1e-4)


def test_a_goal_in_generations_ends_when_its_kind_is_gone(as_json):
    Path("pen.toml").write_text(WITH_PROWLERS.replace("24, ages = [0.05, 0.9]", "1, ages = [1.1, 1.1]"))
    assert list(as_json("run", "pen.toml", "--out", "out", "--generations", 5)["kinds"]) == ["prowler"]


def test_raiders_are_no_part_of_a_colony_even_of_their_own_kind():
    sim = alife.World.create(PEN, seed=1)._sim
    sim.step(900)
    before = sim.census.generation()
    sim.do(Raid(kind="creature"))
    assert decode_save(encode_save(take_snapshot(sim))).census.generation() == pytest.approx(before) != 0


def test_a_released_save_keeps_the_count_that_it_had():
    census = decode_save((FIXTURES / "format-2.save").read_bytes()).census
    assert census.generation() == fmean(life.egg.generation for life in census.living.values()) > 0
