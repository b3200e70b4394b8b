import errno
import json
import os
import random
import signal
import time
from pathlib import Path

import pytest
from runs import ISLANDS, PEN, records, rows, start, wait_for

import alife


def test_a_run_leaves_files_that_agree_with_its_summary(as_json):
    summary = as_json("run", "meadow", "--out", "out", "--seed", 1, "--ticks", 1250)
    assert summary.keys() >= {"tick", "population", "births", "deaths", "generation", "kinds", "extinct", "digest"}
    assert alife.World.load("out/world.save").digest() == summary["digest"]
    assert [row["tick"] for row in rows("out/stats.csv")] == ["0", "600", "1200", "1250"]
    assert len(rows("out/pedigree.csv")) == summary["population"] + sum(summary["deaths"].values())
    assert alife.World.load("out/checkpoints/0/world.save").hatch("out/best.egg").alive
    again = as_json("run", "MEADOW", "--out", "again", "--seed", 1, "--ticks", 1250, "--threads", 2)
    naive = as_json("run", "meadow", "--out", "naive", "--seed", 1, "--ticks", 1250, "--no-learning")
    assert again["digest"] == summary["digest"] != naive["digest"]


def test_extinction_is_a_result_with_its_causes(as_json):
    Path("desert.toml").write_text("[land]\nwidth = 10\ndepth = 10\n[[colony]]\ncount = 2\nages = [0.1, 0.2]")
    summary = as_json("run", "desert.toml", "--out", "out", "--generations", 5)
    assert summary["extinct"]
    assert summary["deaths"] == summary["last_deaths"]
    assert sum(summary["deaths"].values()) == 2 and summary["deaths"].keys() <= {"thirst", "starvation"}
    assert "It died out" in Path(as_json("report", "out")["report"]).read_text(encoding="utf-8")


def test_islands_end_alike_on_one_worker_or_two_and_in_one_go_or_three(as_json):
    whole = as_json("run", PEN, "--out", "whole", "--ticks", 1500, *ISLANDS, "--workers", 1)
    as_json("run", PEN, "--out", "parts", "--ticks", 450, *ISLANDS, "--workers", 1, "--checkpoint-every", 170)
    as_json("resume", "parts", "--ticks", 900, "--workers", 1)
    assert json.loads(Path("parts/run.json").read_text())["goal"]["ticks"] == 900
    assert as_json("resume", "parts", "--ticks", 1500, "--workers", 2) == whole
    assert records("parts") == records("whole")

    pedigree = {int(row["id"]): row for row in rows("whole/pedigree.csv")}
    mothers = {child: json.loads(row["ancestor_list"].replace("NONE", ""))[:1] for child, row in pedigree.items()}
    assert any(
        pedigree[mother]["island"] != pedigree[child]["island"] for child in mothers for mother in mothers[child]
    )


def test_a_run_needs_none_of_the_files_that_it_was_made_from(as_json):
    Path("gone.toml").write_bytes(PEN.read_bytes())
    as_json("egg", "new", "naive", "-o", "gone.egg")
    whole = as_json("run", "gone.toml", "--genome", "gone.egg", "--set", "mutation=7", "--out", "a", "--ticks", 200)
    Path("gone.toml").unlink(), Path("gone.egg").unlink(), Path("b").mkdir()
    Path("b/run.json").write_bytes(Path("a/run.json").read_bytes())
    assert as_json("resume", "b") == whole
    assert json.loads(Path("a/run.json").read_text())["world"]["settings"]["mutation"] == 7


def test_each_run_of_a_sweep_has_its_own_seed_and_can_be_repeated_alone(as_json):
    sweep = ("--sweep", "kinds.berry.regrow=40,90", "--replicates", 2)
    runs = as_json("run", PEN, "--out", "all", "--ticks", 100, *sweep, "--workers", 1)["runs"]
    assert [run["changes"]["kinds.berry.regrow"] for run in runs] == [40, 40, 90, 90]
    assert len({run["seed"] for run in runs}) == len(rows("all/runs.csv")) == 4
    last = ("--set", "kinds.berry.regrow=90", "--seed", runs[3]["seed"])
    assert as_json("run", PEN, "--out", "one", "--ticks", 100, *last)["digest"] == runs[3]["digest"]


def kill_and_resume(as_json, kills, options):
    """Each kill comes at a random moment after a checkpoint that the last process had not reached."""
    ticks, chance = 300 * kills + 1500, random.Random(0)
    run = (
        "run",
        PEN,
        "--set",
        "lifespan=8",
        "--ticks",
        ticks,
        "--checkpoint-every",
        100,
        "--keep",
        50,
        *options,
        "--out",
    )
    whole = as_json(*run, "whole")
    for kill in range(kills):
        reached = max((int(seal.parent.name) for seal in Path().glob("broken/*/*/checkpoint.json")), default=0)
        with start(*(("resume", "broken") if kill else (*run, "broken"))) as process:
            wait_for(f"broken/checkpoints/{reached + 100}", process)
            time.sleep(chance.uniform(0, 0.15))
            process.kill()
            process.communicate()
        assert process.returncode != 0
    assert as_json("resume", "broken") == whole
    assert records("broken") == records("whole")


@pytest.mark.slow
def test_a_killed_run_ends_as_an_unbroken_one_does(as_json):
    kill_and_resume(as_json, 2, ())


@pytest.mark.slow
@pytest.mark.parametrize("options", [(), ISLANDS], ids=["alone", "islands"])
def test_so_does_one_that_is_killed_25_times(as_json, options):
    kill_and_resume(as_json, 25, options)


@pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")
def test_ctrl_c_keeps_the_run_and_a_second_copy_is_kept_out(alife_command):
    with start("run", PEN, "--out", "out", "--ticks", 10**9, "--checkpoint-every", 300) as run:
        wait_for("out/checkpoints/300", run)
        assert "another copy" in alife_command("resume", "out")[2]
        run.send_signal(signal.SIGINT)
        errors = run.communicate()[1]
    assert (run.returncode, "Traceback" in errors, "alife resume" in errors) == (130, False, True)
    assert alife.World.load("out/world.save").tick >= 300


@pytest.mark.parametrize("writes", [1, 2, 4, 7, 8])
def test_a_full_disk_stops_a_run_with_its_last_checkpoint_whole(as_json, alife_command, monkeypatch, writes):
    run = ("run", PEN, "--checkpoint-every", 100, "--keep", 1, "--out")
    whole = as_json(*run, "whole", "--ticks", 300)
    as_json(*run, "full", "--ticks", 100)
    left = iter(range(writes))

    def fsync(file):
        if next(left, None) is None:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        status, _, errors = alife_command("resume", "full", "--ticks", 300)
    assert status == 2
    assert "no space left" in errors.splitlines()[-1]
    assert as_json("resume", "full", "--ticks", 300) == whole
    assert records("full") == records("whole")


def test_a_damaged_checkpoint_gives_way_to_the_one_before(as_json, alife_command):
    whole = as_json("run", PEN, "--out", "out", "--ticks", 200, "--checkpoint-every", 100)
    Path("out/checkpoints/200/world.save").write_bytes(b"")
    _, output, errors = alife_command("resume", "out", "--json")
    assert (json.loads(output), "Going back" in errors) == (whole, True)


def test_a_table_that_a_spreadsheet_saved_over_is_named_and_left_alone(as_json, alife_command):
    as_json("run", PEN, "--out", "out", "--ticks", 100)
    Path("out/stats.csv").write_text(edited := Path("out/stats.csv").read_text().replace(",", ";"))
    status, _, errors = alife_command("resume", "out", "--ticks", 200)
    assert (status, "stats.csv" in errors, Path("out/stats.csv").read_text()) == (2, True, edited)
    assert "alife resume" in alife_command("run", PEN, "--out", "out")[2]
