import os
from pathlib import Path

import pytest

from alife.files.creatures_games.descent import descend


@pytest.fixture
def imported(forager):
    return lambda content, which=1: descend(content, forager.genome, which)


@pytest.fixture(scope="session")
def real_files():
    """They derive from a commercial game, so they are not in the repository, and there may be none."""
    folder = os.environ.get("ALIFE_CREATURES_FILES")
    paths = sorted(Path(folder).iterdir()) if folder else []
    return [path for path in paths if path.suffix.lower() in (".gen", ".creature", ".exp")]


@pytest.fixture
def samples(real_files):
    if not real_files:
        pytest.skip("set ALIFE_CREATURES_FILES to a folder of real .gen, .creature and .exp files")
    return real_files
