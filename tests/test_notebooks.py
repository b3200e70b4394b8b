"""The worked notebooks run from top to bottom. Each asserts its own finding."""

import nbformat
import pytest
from nbclient import NotebookClient
from paths import DOCS

NOTEBOOKS = sorted((DOCS / "notebooks").glob("*.ipynb"))


@pytest.mark.slow
@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_a_notebook_runs_and_draws_a_figure(path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    notebook = NotebookClient(nbformat.read(path, 4), timeout=3600).execute()
    assert any("image/png" in output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", ()))


def test_the_manual_links_every_notebook_and_none_is_stored_with_stale_results():
    guide = (DOCS / "guide" / "python.md").read_text("utf-8")
    assert len(NOTEBOOKS) == 3
    for path in NOTEBOOKS:
        assert f"notebooks/{path.name}" in guide
        assert not any(cell.get("outputs") for cell in nbformat.read(path, 4).cells)
