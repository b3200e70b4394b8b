"""The shape of the code: import-linter checks the order of its rooms, and these their size."""

from collections import Counter

import grimp
import numpy as np
from paths import ROOT
from scipy.sparse.csgraph import connected_components


def test_no_import_circle_has_more_than_three_files_counting_imports_for_types():
    graph = grimp.build_graph("alife", cache_dir=None)
    modules = sorted(graph.modules)
    imports = np.array([np.isin(modules, list(graph.find_modules_directly_imported_by(one))) for one in modules])
    circles = connected_components(imports, connection="strong")[1]
    assert [module for module, circle in zip(modules, circles, strict=True) if (circles == circle).sum() > 3] == []


def test_no_folder_has_more_than_fifteen_source_files():
    sizes = Counter(path.parent for path in (ROOT / "alife").rglob("*.py"))
    assert {folder: size for folder, size in sizes.items() if size > 15} == {}


def test_every_folder_of_tests_mirrors_one_of_the_source():
    folders = {path.parent.relative_to(ROOT / "tests") for path in (ROOT / "tests").rglob("test_*.py")}
    assert [folder for folder in folders if not (ROOT / "alife" / folder).is_dir()] == []
