"""`alife egg`: names, notes, pictures, and what it does to a file that is already there."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from paths import FIXTURES, YARD
from PIL import Image

import alife
from alife.files.binary.eggs import read_egg

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")


def test_an_egg_that_is_replaced_is_kept_under_another_name(alife_command):
    def lay(name, *flags):
        status, _, errors = alife_command("egg", "new", "forager", "-o", "a.egg", "--name", name, *flags)
        assert status == 0
        return errors

    assert lay("First") == lay("First") == ""
    assert "a (replaced).egg" in lay("Second")
    assert "a (replaced) 2.egg" in lay("Third")
    assert lay("Fourth", "--force") == ""
    assert sorted(read_egg(path).name for path in Path().iterdir()) == ["First", "Fourth", "Second"]


def test_a_name_and_a_note_are_kept_as_text_and_pass_to_a_copy(alife_command):
    alife_command("egg", "cross", "forager", "forager", "-o", "a.egg", "--name", "=1+1", "--note", "../x\r\n猫")
    alife_command("egg", "new", "a.egg", "-o", "b.egg")
    assert (copy := read_egg(Path("b.egg"))) == read_egg(Path("a.egg"))
    assert (copy.name, copy.note, copy.mother) == ("=1+1", "../x\n猫", "Forager")


def test_a_whole_creature_is_exported_with_its_opinions_and_the_save_is_unchanged(alife_command):
    world = alife.World.create(YARD)
    pip = world.adopt(FIXTURES / "format-1.pet")
    world.save("home.save")
    before = Path("home.save").read_bytes()
    for output in (["a.pet"], ["b.egg", "--whole"]):
        arguments = ("home.save", "--creature", pip.id, "--name", "Twin", "--json", "-o", *output)
        shown = json.loads(alife_command("egg", "export", *arguments)[1])
        assert (shown["kind"], shown["name"]) == ("creature", "Twin")
        assert world.adopt(output[0]).opinions == pip.opinions != []
    assert "has not hatched" in alife_command("egg", "export", "home.save", "--creature", 1, "-o", "c.pet")[2]
    assert Path("home.save").read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["cross", "forager", "beast.toml", "-o", "a.egg"], "only eggs of one kind cross"),
        (["new", "forager", "-o", "a.egg", "--note", "x" * 2001], "at most 2000"),
        (["new", "forager", "-o", "a.egg", "--note", "\udcff"], "control codes"),
        (["new", "forager", "-o", "a.egg", "--name", "x" * 41], "1 to 40"),
        (["new", "forager", "-o", "beast.toml", "--force"], "will not write over"),
        (["new", "forager", "-o", "holiday.png", "--force"], "will not write over"),
        (["new", "forager", "-o", "a.pet"], "whole creature"),
        (["new", "holiday.png", "-o", "a.egg"], "stripped"),
    ],
)
def test_a_refusal_is_one_line_and_changes_no_file(alife_command, arguments, message):
    Path("beast.toml").write_text('base = "forager"\nkind = "prowler"')
    Image.new("RGB", (4, 4)).save("holiday.png")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    status, output, errors = alife_command("egg", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert message in errors
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@linux_only
def test_a_picture_egg_is_painted_with_no_display_and_holds_the_same_egg(alife_command, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    alife_command("egg", "new", "forager", "-o", "a.egg", "--name", "שלום 猫😀 مرحبا", "--note", "é\u0301" * 900)
    assert alife_command("egg", "new", "a.egg", "-o", "a.PNG")[0] == 0
    assert read_egg(tmp_path / "a.PNG") == read_egg(tmp_path / "a.egg")
    with Image.open(tmp_path / "a.PNG") as picture:
        assert len(picture.crop((40, 40, 680, 500)).getcolors(10**6)) > 1000


@pytest.mark.slow
@linux_only
def test_with_no_opengl_a_picture_egg_says_what_it_needs(tmp_path):
    command = [sys.executable, "-m", "alife", "egg", "new", "forager", "-o", tmp_path / "a.png"]
    env = os.environ | {"DISPLAY": "", "MESA_GL_VERSION_OVERRIDE": "2.1"}
    result = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (result.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "needs OpenGL 3.3" in result.stderr
