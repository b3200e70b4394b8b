import json
import os
import signal
import sys

os.environ["NUMBA_BOUNDSCHECK"] = "1"  # for every test and every process that one starts; numba reads it on import

import pyglet
import pytest
from hypothesis import settings

pyglet.options.headless = sys.platform == "linux"  # through EGL; other systems always have a display, and no EGL

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would its children

settings.register_profile("quick", max_examples=40, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


def pytest_xdist_auto_num_workers(config):
    """Share the whole suite out among processes. Files that are named run in this one, which starts sooner."""
    return 0 if config.args_source == pytest.Config.ArgsSource.ARGS else min(os.cpu_count() or 1, 4)


def pytest_sessionstart(session):
    """Compile once, before the processes start."""
    if session.config.option.numprocesses:
        from alife.world.warmup import warm_up

        list(warm_up())


@pytest.fixture(scope="session")
def forager():
    from alife.files.binary.eggs import load_egg

    return load_egg("forager")


@pytest.fixture(scope="session")
def subject(forager):
    from alife.assays.protocol import Subject

    return Subject(forager)


@pytest.fixture
def arena(subject):
    """A small, empty world in endless daylight."""
    from alife.assays.arena import Arena

    return Arena(subject, seed=0)


@pytest.fixture
def alife_command(monkeypatch, capsys, tmp_path):
    """Runs the command line in a temporary folder, and returns its exit status, output and errors."""
    from alife.cli import main

    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr("sys.argv", ["alife", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, *capsys.readouterr()

    return run


@pytest.fixture
def as_json(alife_command):
    """The same for a command that should succeed. Returns what it prints with `--json`."""

    def run(*arguments):
        status, output, errors = alife_command(*arguments, "--json")
        assert status == 0, errors
        return json.loads(output)

    return run
