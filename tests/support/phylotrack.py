"""Apart, because phylotrackpy's loader fills its caller's module with numpy's names, `min` and `any` among them."""

import pytest


def taxa_roots_and_living(path):
    systematics = pytest.importorskip("phylotrackpy.systematics", reason="phylotrackpy has no wheel for this Python")
    tracker = systematics.Systematics(lambda name: name, True, True, True, False)
    tracker.load_from_file(path, "id", False, False)
    return tracker.get_num_taxa(), tracker.get_num_roots(), tracker.get_num_active()
