"""Against a real Dask scheduler and workers, on loopback. They run in a folder of their own."""

import ctypes
import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack

import pytest
from runs import ISLANDS, PEN, records, start, wait_for

UNDER_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
pytestmark = pytest.mark.skipif(UNDER_WINE, reason="Dask's own clock never finishes starting there")


@pytest.fixture
def cluster(tmp_path_factory):
    """The scheduler's address, and its two workers."""
    folder = tmp_path_factory.mktemp("cluster")
    with ExitStack() as stack:

        def dask(*arguments):
            options = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
            process = start(*arguments, *options, module="dask", cwd=folder, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return process

        scheduler = dask("scheduler", "--port", 0, "--scheduler-file", "address.json")
        workers = [dask("worker", "--scheduler-file", "address.json", "--no-nanny", "--nthreads", 1) for _ in range(2)]
        wait_for(folder / "address.json", scheduler)
        time.sleep(0.1)
        yield json.loads((folder / "address.json").read_text())["address"], workers


@pytest.mark.slow
def test_a_cluster_that_loses_a_worker_ends_as_one_process_does(cluster, as_json):
    address, workers = cluster
    run = ("run", PEN, "--ticks", 1500, *ISLANDS, "--checkpoint-every", 300, "--keep", 9, "--out")
    with start(*run, "cluster", "--scheduler", address, "--json") as process:
        alone = as_json(*run, "alone", "--workers", 1)
        wait_for("cluster/checkpoints/600", process)
        time.sleep(0.1)
        workers[0].kill()
        assert process.poll() is None
        output, errors = process.communicate()
    assert (process.returncode, json.loads(output)) == (0, alone), errors
    assert records("cluster") == records("alone")


@pytest.mark.parametrize("listening", [False, True], ids=["closed", "silent"])
def test_an_unreachable_scheduler_is_named_and_nothing_is_written(alife_command, monkeypatch, tmp_path, listening):
    monkeypatch.setattr("alife.lab.workers.CONNECTING", 0.3)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        if listening:
            unused.listen()
        address = "tcp://{}:{}".format(*unused.getsockname())
        status, _, errors = alife_command("run", PEN, "--out", "out", "--scheduler", address)
    assert (status, errors.count("\n"), address in errors, list(tmp_path.iterdir())) == (2, 1, True, [])
