"""What a run does to its folder: it keeps what the user has changed there, and a refusal changes nothing."""

import json
import os
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Condition, Timer

import pytest
from paths import FIXTURES
from runs import PEN, records, rows

import alife
from alife.lab.runs.tables import HEADERS, TABLES
from alife.lab.workers import share_out

RELEASED = FIXTURES / "format-1-run"
FLOODED = "[land]\nwidth = 10\ndepth = 10\nponds = [{ x = 5, y = 5, rx = 20, ry = 20 }]\n[[colony]]\ncount = 4"
SMALL = (PEN, "--set", "colony.1.count=4", "--workers", 1)


def disk():
    return {path: path.read_bytes() if path.is_file() else None for path in Path().rglob("*")}


def copies():
    return {path.name: path.read_bytes() for path in Path().rglob("*replaced*")}


@pytest.fixture
def refused(alife_command):
    def run(*arguments):
        before = disk()
        status, _, errors = alife_command(*arguments)
        assert (status, errors.count("\n")) == (2, 1), errors
        assert disk() == before
        return errors

    return run


@contextmanager
def held_open(monkeypatch, *names):
    """As a spreadsheet holds files on Windows: they can be read, but not written or replaced."""
    opening, replacing = Path.open, Path.replace

    def guard(path):
        if Path(path).name in names:
            raise PermissionError(13, "Permission denied")
        return path

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda p, mode="r", **k: opening(guard(p) if mode[0] != "r" else p, mode, **k))
        patch.setattr(Path, "replace", lambda path, target: replacing(path, guard(target)))
        yield


def test_what_the_user_has_changed_in_a_runs_folder_is_kept_and_nothing_else_is_copied(as_json):
    def renew(ticks):
        as_json("resume", "out", "--ticks", ticks), as_json("report", "out"), as_json("export", "out")

    as_json("run", *SMALL, "--out", "out", "--ticks", 50)
    renew(100)
    assert copies() == {}
    as_json("egg", "new", "out/best.egg", "-o", "out/best.egg", "--name", "Ace", "--note", "Mine", "--force")
    for name in ("world.save", "control.save"):
        world = alife.World.load(f"out/{name}")
        world.hatch(name="Pip")
        world.save(f"out/{name}")
    texts = ("pedigree.csv", "mutations.csv", "report.html", "maternal.nwk")
    for name in texts:
        Path("out", name).write_bytes(Path("out", name).read_bytes() + b"a remark\r\n")
    mine = {name: Path("out", name).read_bytes() for name in ("best.egg", "world.save", "control.save", *texts)}
    renew(200)
    assert copies() == {name.replace(".", " (replaced)."): content for name, content in mine.items()}


def test_a_checkpoint_that_the_user_has_saved_over_or_added_to_is_kept(as_json):
    as_json("run", *SMALL, "--out", "out", "--ticks", 20, "--checkpoint-every", 10, "--keep", 2)
    Path("out/checkpoints/10/notes.txt").write_bytes(b"mine")
    world = alife.World.load(path := Path("out/checkpoints/20/world.save"))
    world.hatch(name="Pip")
    world.save(path)
    played = path.read_bytes()
    as_json("resume", "out", "--ticks", 60)
    assert {b"mine", played} <= set(disk().values())
    assert sorted(path.name for path in Path("out/checkpoints").iterdir()) == ["0", "10", "20", "50", "60"]


def test_a_folder_with_no_record_of_its_files_still_tells_its_own_from_the_users(as_json):
    as_json("run", *SMALL, "--out", "out", "--ticks", 50)
    Path("out/.alife-written").unlink()
    as_json("resume", "out", "--ticks", 700)
    assert copies() == {}
    Path("out/.alife-written").unlink()
    as_json("egg", "new", "out/best.egg", "-o", "out/best.egg", "--note", "Mine", "--force")
    as_json("resume", "out")
    assert list(copies()) == ["best (replaced).egg"]


def test_rows_after_a_crashed_runs_last_checkpoint_are_kept_only_if_the_user_has_changed_them(as_json, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr("alife.lab.runs.runner.Run.finish", lambda _: 1 / 0)
        as_json("run", *SMALL, "--out", "out", "--ticks", 700)
    assert [row["tick"] for row in rows("out/stats.csv")] == ["0", "600"]
    Path("out/mutations.csv").write_bytes(b"my remarks")
    os.utime("out/mutations.csv", (0, Path("out/stats.csv").stat().st_mtime + 60))
    as_json("resume", "out")
    assert copies() == {"mutations (replaced).csv": b"my remarks"}


def test_a_refused_batch_is_left_as_it_was(as_json, refused):
    as_json("run", *SMALL, "--out", "all", "--ticks", 20, "--replicates", 2)
    as_json("resume", "all/run-002", "--ticks", 200)
    for lock in Path().rglob(".alife-lock"):
        lock.unlink()
    assert "already at tick 200" in refused("resume", "all", "--ticks", 100, "--workers", 1)
    assert "legs.sped" in refused("report", "all", "--trait", "legs.sped")
    for name, command in {"best.egg": "resume all --ticks 300 --workers 1", "maternal.nwk": "export all"}.items():
        shutil.copy("all/run-001/world.save", path := Path("all/run-002", name))
        assert "will not write over" in refused(*command.split())
        path.unlink()
    Path("all/run-002/stats.csv").write_text("tick;island")
    for command in ("resume all --ticks 300 --workers 1", "report all"):
        assert "stats.csv" in refused(*command.split())


@pytest.mark.parametrize("options", [(), ("--sweep", "land.width=60,10")], ids=["alone", "last of a batch"])
def test_a_run_that_is_refused_for_its_world_leaves_no_folder(refused, options):
    Path("flooded.toml").write_text(FLOODED)
    refused("run", "flooded.toml", "--out", "runs/first", "--ticks", 10, "--workers", 1, *options)


def test_a_batch_that_cannot_be_written_leaves_no_folder(refused, monkeypatch):
    room = iter(range(2))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fsync)
    assert "no space" in refused("run", *SMALL, "--out", "runs/all", "--replicates", 3)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--sweep mutation=1,2 --sweep Mutation=3", "names mutation twice"),
        ("--sweep width=40,50 --sweep land.width=60", "names land.width twice"),
        ("--sweep mutation=1,2,1.0", "--replicates"),
        ("--sweep lifespan=2,000", "a number has none"),
        ("--sweep learning=true,false --no-learning", "--no-learning"),
        ("--set settings.learning=yes --no-learning", "--no-learning"),
        ("--set mutation=1 --set settings.mutation=2", "two values"),
        ("--set colony.1.count=5 --set colony.01.count=6", "two values"),
        ("--set mutation=1 --sweep settings.mutation=2,3", "both --set and --sweep"),
        ("--set colony.1.count=5 --set colony.1={Count=6}", "another change"),
        ("--set storyteller.difficulty=easy --storyteller hard", "--storyteller"),
        ("--set colony.1.genome=wisp --genome naive", "--genome"),
        ("--seed 1 --seed=2", "--seed takes one value"),
    ],
)
def test_options_that_contradict_each_other_are_refused(refused, options, message):
    assert message in refused("run", PEN, "--out", "out", "--ticks", 0, *options.split())


@pytest.mark.parametrize(
    "command",
    ["contest wisp naive --set day=1 --set day=2", "egg new wisp -o a.egg --output b.egg", "assay --seed 1 --seed 2"],
)
def test_so_are_those_of_other_commands(refused, command):
    assert "value" in refused(*command.split())


def test_options_that_agree_all_take_effect(as_json):
    changes = ("day=2", "Day=2", "learning=no", "colony.1.eggs=3", "colony.1={count=2}")
    as_json("run", PEN, "--out", "out", "--ticks", 0, "--no-learning", *(f"--set={each}" for each in changes))
    settings, (colony,) = map(json.loads(Path("out/run.json").read_text())["world"].get, ("settings", "colony"))
    assert (settings["day"], settings["learning"], colony["eggs"], colony["count"]) == (2, False, 3, 2)


def test_tables_that_a_spreadsheet_holds_stop_nothing_and_lose_no_rows(as_json, alife_command, monkeypatch):
    run = ("run", PEN, "--checkpoint-every", 300, "--workers", 1, "--replicates", 1, "--out")
    whole = as_json(*run, "whole", "--ticks", 1300)
    as_json(*run, "held", "--ticks", 100)
    with held_open(monkeypatch, "runs.csv", *(f"{table}.csv" for table in TABLES)):
        assert "stats.csv is open in another program" in alife_command("resume", "held", "--ticks", 700)[2]
        assert as_json("resume", "held", "--ticks", 1300) == whole
        as_json("export", "held"), as_json("export", "whole")
    Path("held/run-001/stats.csv").write_bytes(b"as the spreadsheet saved it")
    as_json("resume", "held")
    kept = {"stats (replaced).csv": b"as the spreadsheet saved it"}
    assert (records("held"), records("held/run-001")) == (records("whole"), records("whole/run-001") | kept)


def test_an_export_that_a_spreadsheet_holds_is_named(as_json, refused, monkeypatch):
    as_json("run", *SMALL, "--out", "out", "--ticks", 0), as_json("export", "out")
    with held_open(monkeypatch, "maternal.csv"):
        assert "maternal.csv: another program has this file open" in refused("export", "out")


def test_a_table_with_no_rows_has_the_header_that_it_has_with_rows(as_json):
    Path("bare.toml").write_text("[land]\nwidth = 10\ndepth = 10")
    as_json("run", "bare.toml", "--out", "bare", "--ticks", 0), as_json("export", "bare")
    as_json("run", PEN, "--out", "fixed", "--ticks", 1, "--set", "mutation=0")
    as_json("run", PEN, "--out", "full", "--ticks", 1500, "--genome", "forager", "--genome", "wisp")
    as_json("export", "full")
    for empty in ("fixed/mutations", "bare/maternal", *(f"bare/{table}" for table in HEADERS.keys() - {"stats"})):
        header = ",".join(rows(f"full/{Path(empty).name}.csv")[0])
        assert Path(f"{empty}.csv").read_text().splitlines() == [header]


def test_a_released_runs_empty_table_gets_its_header(as_json):
    shutil.copytree(RELEASED, "run")
    assert Path("run/mutations.csv").read_bytes() == b""
    as_json("resume", "run", "--workers", 1)
    assert Path("run/mutations.csv").read_text().startswith("tick,id,gene,how,detail\n")


def test_a_deleted_table_starts_again_however_often_the_run_is_resumed(as_json):
    as_json("run", *SMALL, "--out", "out", "--ticks", 50)
    Path("out/stats.csv").unlink()
    as_json("resume", "out"), as_json("resume", "out", "--ticks", 60)
    assert [row["tick"] for row in rows("out/stats.csv")] == ["60"]


def test_no_wait_for_a_worker_is_long_since_ctrl_c_cannot_end_one_on_windows(monkeypatch):
    timeouts, waiting, work = [], Condition.wait, Future()
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(pool, "submit", lambda *_: work)
        Timer(0.3, work.set_result, ["done"]).start()
        monkeypatch.setattr(Condition, "wait", lambda self, time=None: timeouts.append(time) or waiting(self, time))
        assert list(share_out(pool, str, [1])) == ["done"]
    assert timeouts
    assert all(timeout is not None and timeout <= 0.5 for timeout in timeouts)


@pytest.mark.parametrize(("old", "new"), [('"seed": 0', '"seed": 5'), ('"mutation": 3.0', '"mutation": 9.0')])
def test_a_run_whose_design_has_been_edited_is_refused_and_left_as_it_is(alife_command, old, new):
    alife_command("run", PEN, "--ticks", 20, "--out", "run")
    edited = Path("run/run.json").read_text().replace(old, new)
    Path("run/run.json").write_text(edited)
    for command in (("resume", "run", "--ticks", 40), ("report", "run")):
        status, _, errors = alife_command(*command)
        assert status == 2 and "has been edited" in errors
    assert Path("run/run.json").read_text() == edited


def test_a_batchs_table_follows_a_run_that_goes_on_alone(as_json):
    as_json("run", PEN, "--ticks", 20, "--sweep", "mutation=1,2", "--workers", 1, "--out", "batch")
    first, second = rows("batch/runs.csv")
    digest = as_json("resume", "batch/run-002", "--ticks", 40)["digest"]
    assert rows("batch/runs.csv") == [first, second | {"tick": "40", "digest": digest}]
    assert [path.name for path in Path("batch").glob("*.csv")] == ["runs.csv"]
