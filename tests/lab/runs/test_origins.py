"""Runs that are founded from saves, and the event log of a run."""

import shutil
from pathlib import Path

import pandas as pd
import pytest
from paths import FIXTURES

import alife
from alife.lab.runs.planning import Planner
from alife.lab.runs.recorder import parents_in

PEN = FIXTURES / "pen.toml"
ALONE = ("--workers", 1)


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    """At an odd tick, with eggs laid and unlaid."""
    world = alife.World.create(PEN, seed=3, lifespan=12, **{"place.2.count": 120})
    world.step(603)
    while not (world._sim.census.eggs and world._sim.census.unborn):
        world.step(10)
        assert world.tick < 6000
    world.save(path := tmp_path_factory.mktemp("origin") / "pen.save")
    return path


def test_with_nothing_changed_it_has_the_originals_future_however_it_is_stopped(save, as_json):
    world = alife.World.load(save)
    start, digest = world.tick, world.digest()
    shutil.copy(save, "gone.save")
    result = as_json("run", "gone.save", "--ticks", 700, "--events", "all", "--out", "run", *ALONE)
    Path("gone.save").unlink()
    world.step(700)
    assert (result["tick"], result["digest"]) == (start + 700, world.digest())
    assert result["origin"].items() >= {"path": "gone.save", "tick": start, "digest": digest}.items()
    world.step(800)
    assert as_json("resume", "run", "--ticks", 1500, *ALONE)["digest"] == world.digest()
    assert (alife.Run.open("run").table("stats")["tick"] - start).tolist() == [0, 600, 1200, 1500]


def test_a_checkpoint_of_islands_goes_on_with_its_eggs_at_sea(as_json):
    options = ("--islands", 2, "--migration", 0.5, "--migrate-every", 1000, "--checkpoint-every", 1500, *ALONE)
    whole = as_json("run", PEN, "--seed", 5, "--ticks", 3000, "--out", "first", *options)
    assert as_json("run", "first/checkpoints/1500", "--ticks", 1500, "--out", "b", *ALONE)["digest"] == whole["digest"]
    assert as_json("run", "first", "--ticks", 0, "--out", "c", *ALONE)["digest"] == whole["digest"]


def test_replicates_part_ways_and_each_has_a_whole_pedigree_and_a_report(save, as_json):
    runs = as_json("run", save, "--replicates", 2, "--generations", 2, "--out", "batch", *ALONE)["runs"]
    assert runs[0]["digest"] != runs[1]["digest"]
    assert all(2 <= run["generation"] - run["origin"]["generation"] < 2.3 for run in runs)
    for run in alife.Run.open("batch").runs:
        pedigree = run.table("pedigree").set_index("id")
        parents = pd.Series([parent for couple in pedigree["ancestor_list"] for parent in parents_in(couple)])
        assert parents.isin(pedigree.index).all()
        assert parents.value_counts().reindex(pedigree.index, fill_value=0).tolist() == pedigree["children"].tolist()
    assert as_json("report", "batch/run-001")["adapted"] in ("yes", "no", "unclear")


def test_changes_reach_the_living(save, tmp_path):
    def after(**changes):
        return alife.Run.create(save, tmp_path / str(len(list(tmp_path.iterdir()))), ticks=400, set=changes).world()

    usual, cold = after().table(), after(noon_temperature=-5, night_temperature=-5).table()
    assert cold["cold"].mean() > usual["cold"].mean() + 0.2
    assert len(after(lifespan=1).creatures) < len(usual)
    assert after(**{"kinds.berry.portions": 1}).table("things")["portions"].max() == 1
    assert after(**{"kinds.berry.portions": 9, "kinds.berry.regrow": 1}).table("things")["portions"].median() == 9
    unlearning = after(learning=False)._sim.state
    assert not unlearning.brains["learns"][unlearning.order].any()
    told = after(**{"scenario.states.age": {"rules": [], "do": {"remove": "berry"}}})
    assert not told.things("berry")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--set", "width=30"], "keeps its land"),
        (["--sweep", "colony.1.count=24,30"], "keeps its creatures"),
        (["--set", "kinds.berry.blocks=1"], "kinds.berry.blocks cannot change"),
        (["--set", "kinds.fig={verbs=[]}"], "none can be added"),
        (["--set", "kinds.berry.effects.1.gives.tannin=0.1"], "the same chemicals"),
        (["--set", "lifespan=0"], "lifespan"),
        (["--genome", "naive"], "brings its own creatures"),
        (["--events", "act,deth"], "did you mean 'death'"),
    ],
)
def test_what_a_save_cannot_take_is_refused_before_anything_is_written(save, alife_command, options, words):
    status, _, errors = alife_command("run", save, "--out", "run", *options)
    assert (status, errors.count("\n")) == (2, 1) and words in errors
    assert not Path("run").exists()


def test_the_log_adds_up_to_the_tables_and_is_the_same_on_workers_and_after_a_lost_checkpoint(as_json):
    options = (PEN, "--islands", 2, "--migration", 0.3, "--migrate-every", 500, "--ticks", 2500)
    digest = as_json("run", *options, "--out", "unlogged", *ALONE)["digest"]
    assert as_json("run", *options, "--events", "all", "--out", "a", *ALONE)["digest"] == digest
    as_json("run", *options, "--events", "all", "--checkpoint-every", 1000, "--workers", 2, "--out", "b")
    shutil.rmtree("b/checkpoints/2500")
    assert alife.Run.open("b").table("events")["tick"].max() < 2000
    as_json("resume", "b", *ALONE)
    run = alife.Run.open("a")
    events, pedigree, last = run.table("events"), run.table("pedigree"), run.table("stats").query("tick == 2500").sum()
    pd.testing.assert_frame_equal(events, alife.Run.open("b").table("events"))
    births, deaths = (events[events["event"] == name] for name in ("birth", "death"))
    meals = events.query("event == 'act' and verb == 'eat'")["creature"].value_counts()
    assert (len(births), len(deaths), meals.sum()) == (last["births"], last.filter(like="deaths").sum(), last["meals"])
    assert dict(deaths[["creature", "result"]].values) == dict(pedigree[["id", "cause"]].dropna().values)
    assert meals.to_dict() == dict(pedigree.query("meals > 0")[["id", "meals"]].values)
    with pytest.raises(alife.AlifeError, match="logged no events"):
        alife.Run.open("unlogged").table("events")


def test_a_released_save_and_a_released_run_can_found_runs(as_json):
    for number, source in enumerate(("format-2.save", "format-1-run")):
        result = as_json("run", FIXTURES / source, "--ticks", 100, "--out", number, *ALONE)
        assert result["tick"] == result["origin"]["tick"] + 100


@pytest.mark.parametrize("option", [{"migration": 0.1}, {"migrate_every": 500}])
def test_migration_with_one_island_is_pointed_out(option):
    assert "--islands" in "".join(Planner("lab", **option).warnings)
    assert not Planner("lab", islands=2, **option).warnings
