import subprocess
import sys
from pathlib import Path

import pytest
from paths import FIXTURES

import alife


def test_eggs_are_made_crossed_exported_and_hatched(as_json):
    made = as_json("egg", "new", "forager", "-o", "a.egg", "--name", "Zoë")
    assert made["genome_digest"] == as_json("show", "forager")["genome_digest"]
    crosses = [as_json("egg", "cross", "a.egg", "forager", "-o", "b.egg", "--seed", seed) for seed in (1, 1, 2)]
    assert crosses[0] == crosses[1] != crosses[2]
    assert (crosses[0]["mother"], crosses[0]["generation"]) == ("Zoë", 1)

    world = alife.World.create("meadow")
    child = world.hatch("b.egg")
    world.step(10)
    world.save("home.save")
    exported = as_json("egg", "export", "home.save", "--creature", child.id, "-o", "c.egg")
    assert exported["genome_digest"] == crosses[2]["genome_digest"]
    assert as_json("explain", "home.save", "--creature", child.id) == child.explain()


def test_the_benchmark_reports_its_rates(as_json):
    result = as_json("bench", "--creatures", 20)
    assert result["awake"] >= 0.8
    assert result["creature_ticks_per_second"] / 5 > result["thinks_per_second"] > 0
    assert result["lives_per_second"] > 0


def test_an_assay_reports_its_effect_within_its_interval(as_json):
    (result,) = as_json("assay", "Acquisition", "--seeds", 5, "--workers", 1)["assays"]
    assert result["passed"]
    assert result["control"] < result["interval"][0] <= result["effect"] <= result["interval"][1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("show nothing.egg", "nothing.egg: no such file"),
        ("show medow", "did you mean 'meadow'"),
        ("show junk.bin", "junk.bin: not an alife file"),
        ("show .", "."),
        ("run forager --out new", "unknown world 'forager'"),
        ("run meadow --out .", "not empty"),
        ("run meadow --out new --ticks 1 --generations 1", "not both"),
        ("run meadow --out new --seed -1", "--seed"),
        ("run meadow --out new --genome junk.bin", "junk.bin"),
        ("run meadow", "--out"),
        ("egg new forager -o missing/a.egg", "missing"),
        (f"egg new {FIXTURES}/format-2.save -o a.egg", "it is an alife save"),
        (f"egg export {FIXTURES}/format-2.save --creature 999 -o a.egg", "999"),
        (f"explain {FIXTURES}/format-2.egg", "not an alife save"),
        ("assay bloking", "did you mean 'blocking'"),
        ("dance", "dance"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(alife_command, arguments, message):
    Path("junk.bin").write_bytes(bytes(range(256)))
    status, output, errors = alife_command(*arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors
    assert [path.name for path in Path().iterdir()] == ["junk.bin"]


def test_an_egg_is_never_written_over_a_save(alife_command):
    Path("home.save").write_bytes(content := (FIXTURES / "format-2.save").read_bytes())
    assert alife_command("egg", "export", "home.save", "--creature", 1, "-o", "home.save")[0] == 2
    assert Path("home.save").read_bytes() == content


def test_a_headless_run_never_imports_pyglet(tmp_path):
    script = (
        "import atexit, sys; from alife.cli import main; "
        "atexit.register(lambda: print({'pyglet', 'imgui_bundle'} & set(sys.modules))); main()"
    )
    arguments = [sys.executable, "-c", script, "run", "meadow", "--out", tmp_path, "--ticks", "5"]
    assert subprocess.run(arguments, capture_output=True, text=True, check=True).stdout.endswith("set()\n")
