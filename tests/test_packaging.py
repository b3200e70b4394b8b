"""`uv run` installs what uv.lock names, the tests' packages included, and must need no compiler to do it."""

import re
import tomllib

import pytest
from packaging.markers import Marker
from paths import ROOT

PACKAGES = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
WHEELS = {
    ("linux", "x86_64"): "manylinux.*x86_64",
    ("linux", "aarch64"): "manylinux.*aarch64",
    ("darwin", "arm64"): "macosx.*(arm64|universal2)",
    ("win32", "AMD64"): "win_amd64",
}


def installed(needs, environment, found):
    for need in needs:
        if "marker" not in need or Marker(need["marker"]).evaluate(environment):
            (package,) = (
                p for p in PACKAGES if p["name"] == need["name"] and need.get("version") in (None, p["version"])
            )
            if package["name"] not in found:
                found[package["name"]] = package
                installed(package.get("dependencies", []), environment, found)
    return found


@pytest.mark.parametrize("minor", [11, 12, 13, 14])
@pytest.mark.parametrize(("system", "machine"), WHEELS)
def test_everything_that_uv_run_installs_has_a_wheel(system, machine, minor):
    environment = {"sys_platform": system, "platform_machine": machine, "python_full_version": f"3.{minor}.0"}
    (alife,) = (package for package in PACKAGES if package["name"] == "alife-sandbox")
    found = installed(alife["dependencies"] + alife["dev-dependencies"]["dev"], environment, {})
    fits = re.compile(rf"-none-any|-(cp3{minor}|abi3|none)-{WHEELS[system, machine]}")
    assert "numba" in found
    assert not [name for name, p in found.items() if not any(fits.search(w["url"]) for w in p.get("wheels", []))]
