"""What the tests of runs share."""

import csv
import subprocess
import sys
import time
from pathlib import Path

from paths import FIXTURES

PEN = FIXTURES / "pen.toml"
ISLANDS = ("--islands", 3, "--migration", 0.3, "--migrate-every", 300)


def rows(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def records(folder):
    """All that should not depend on how a run was carried out."""
    files = [path for pattern in ("*.csv", "*.egg", "*.save") for path in Path(folder).glob(pattern)]
    return {path.name: path.read_bytes() for path in files}


def start(*arguments, module="alife", **options):
    command = [sys.executable, "-m", module, *map(str, arguments)]
    return subprocess.Popen(command, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | options)


def wait_for(path, process):
    while not Path(path).exists():
        assert process.poll() is None, process.communicate()
        time.sleep(0.01)
