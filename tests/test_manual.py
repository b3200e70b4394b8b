"""The manual's examples run, its recipes work when applied, and its generated pages are fresh."""

import ast
import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from paths import DOCS, FIXTURES, ROOT, YARD

from alife.cli import app

PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
RUNNABLE = ["tutorials/share", "tutorials/evolve", "guide/eggs", "guide/breeds", "guide/evolution", "guide/rl"]
RUNNABLE += ["guide/teaching", "reference/genomes", "guide/python", "guide/studies", "guide/organs"]
BRIEFLY = {  # what takes the place of a command's own length, in the quick tests
    "run": ["--ticks", "100", "--workers", "1", "--set", "colony.1.count=12"],
    "contest": ["--seeds", "2", "--workers", "1", "--set", "colony.1.count=6", "--set", "lifespan=1"],
    "knockout": [
        "--seeds",
        "2",
        "--workers",
        "1",
        "--set",
        "colony.1.count=60",
        "--set",
        "lifespan=1",
        "--gene",
        "things",
    ],
    "breed": ["--population", "4", "--generations", "1", "--workers", "1"],
}


def blocks(text):
    return re.findall(r"```(\w*)\n(.*?)```", text, re.DOTALL)


def commands(script):
    lines = (re.sub(r"^\s*(uv run )?", "", line) for line in script.splitlines())
    return [shlex.split(line, comments=True)[1:] for line in lines if re.match(r"alife\b", line)]


def shortened(arguments):
    short = BRIEFLY.get(arguments[0], [])
    lengths = {"--ticks", "--generations", *short[::2]} - {"--set"} if short else set()
    kept = [word for last, word in zip(["", *arguments], arguments, strict=False) if not {last, word} & lengths]
    return kept + short


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_command_on_a_page_is_understood_and_every_path_exists(page):
    text = page.read_text("utf-8")
    scripts = [code for language, code in blocks(text) if language == "sh"]
    for arguments in filter(None, commands("\n".join(scripts))):
        command = typer.main.get_command(app)
        while hasattr(command, "commands"):
            command = command.commands[arguments.pop(0)]
        command.make_context("alife", arguments)
    paths = re.findall(r"(?<![\w/.])(?:alife|tests|tools|docs|worlds|genomes)/[\w/.-]*\w", text)
    assert [path for path in paths if not (ROOT / path).exists()] == []


@pytest.mark.parametrize("length", [shortened, pytest.param(list, marks=pytest.mark.slow)], ids=["short", "whole"])
@pytest.mark.parametrize("page", RUNNABLE)
def test_a_pages_examples_run_in_order(page, length, alife_command, tmp_path):
    """Those that open a window, need a cluster or are assays have tests of their own."""
    shutil.copy(FIXTURES / "format-2.save", "home.save")
    shutil.copy(ROOT / "genomes" / "wisp.toml", "mine.toml")
    for language, code in blocks((DOCS / f"{page}.md").read_text("utf-8")):
        if language == "python":
            if "phylotrackpy" in code:
                pytest.importorskip("phylotrackpy")
            exec(code, {})
        elif not language:
            Path("lessons.csv").write_text(code), Path("exam.csv").write_text(code)
        for arguments in commands(code) if language == "sh" else ():
            if not {"play", "assay", "--scheduler"} & set(arguments):
                status, _, errors = alife_command(*length(arguments))
                assert status == 0, (arguments, errors)


def test_the_generated_pages_are_fresh():
    for path, text in runpy.run_path(ROOT / "tools" / "make_reference.py")["pages"]().items():
        assert path.read_text("utf-8") == text, "run tools/make_reference.py"


def apply_step(copy, words, code):
    """Carry out one "in FILE, add ... to the end of NAME", or "before NAME"."""
    step = re.findall(r"[Ii]n\s+`(alife/\S+)`,\s+add[^`]*?(end\s+of|before)\s+`(\w+)`", words)
    [(file, where, name)] = step
    lines = (copy / file).read_text("utf-8").splitlines()
    [node] = [
        node
        for node in ast.walk(ast.parse("\n".join(lines)))
        if getattr(node, "name", None) == name or (isinstance(node, ast.Assign) and ast.unparse(node.targets) == name)
    ]
    if where == "before":
        place, indent = node.lineno - 1, 0
    else:
        place, indent = node.end_lineno - isinstance(node, ast.Assign), node.col_offset + 4
    lines[place:place] = [" " * indent + line for line in code.splitlines()]
    (copy / file).write_text("\n".join(lines), "utf-8")


CHECKS = """
from alife.ui.art.creatures.coat import Coat
from alife.ui.art.creatures.poses import ROW
from alife.ui.scene.appearance import at_rest

assert "sing" in ROW and pip.chemicals["cake"] == 0.5 and pip.drives["itch"] > 0
assert abs(pip._body.organs[-1] - 0.8) < 1e-6
horned = at_rest(pip._life, 0.5)
plain = horned.appearance._replace(horns=0 * horned.appearance.horns)
assert (Coat(horned.appearance, horned.female, horned.x).parts() != Coat(plain, horned.female, horned.x).parts()).any()
from alife.probes.mind.lobes import lobe_maps, tract_maps
from alife.probes.specimen import Specimen

specimen, whim = Specimen(world._sim, pip._life), float(pip._brain.wiring.whim)
assert lobe_maps(specimen)[-1].layer.activity == [whim] and tract_maps(specimen)[-1].state == "working"
assert abs(whim - world.hatch()._brain.wiring.whim - 0.01) < 1e-6
world.save("changed.save")
assert alife.World.load("changed.save").digest() == world.digest()
alife.World.load(OLD_SAVE).step(10)
"""


UNCOMPILED = "from alife.core.jit import kernels; kernels.entry = lambda function: function\n"


@pytest.mark.parametrize("compiled", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_recipes_for_a_verb_a_drive_an_organ_a_gene_type_and_a_lobe_work(tmp_path, compiled):
    """Compiling the changed code takes a minute, so the quick test runs it as plain Python, and briefly."""
    for folder in ("alife", "worlds", "genomes"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    opening, *recipes = (DOCS / "code" / "extending.md").read_text("utf-8").split("\n## ")[:6]
    (_, breed), (_, watch) = blocks(opening)
    genes = ""
    for words, language, code in re.findall(r"(.*?)```(\w+)\n(.*?)```", "".join(recipes), re.DOTALL):
        if language == "toml":
            genes += code
        else:
            apply_step(tmp_path, words, code)
    (tmp_path / "mine.toml").write_text(breed.replace("[\n]", f"[\n{genes}]"))
    if not compiled:
        watch = UNCOMPILED + watch.replace('"meadow"', repr(str(YARD))).replace("range(40)", "range(3)")
    program = f"OLD_SAVE = {str(FIXTURES / 'format-2.save')!r}\n{watch}{CHECKS}"
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    said = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=environment, text=True)
    assert re.search(r"(going to sing|singing) to \w+", said)
    assert "to ease its itch" in said or not compiled
