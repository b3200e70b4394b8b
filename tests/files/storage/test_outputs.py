"""Every writer, pointed at every kind of file: nothing is lost, and a refusal changes nothing."""

import io
import json
import os
from pathlib import Path

import pytest
from creatures_files import Kit
from paths import FIXTURES, YARD
from PIL import Image

import alife
from alife.files.binary.pictures import embed
from alife.files.storage.disk import write

EGG, PET, SAVE = (FIXTURES / name for name in ("format-2.egg", "format-1.pet", "format-2.save"))


def picture(colour, form="PNG"):
    file = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(file, form)
    return file.getvalue()


FILES = {
    "old.egg": EGG.read_bytes(),
    "old.pet": PET.read_bytes(),
    "old.save": SAVE.read_bytes(),
    "egg.png": embed(Image.new("RGB", (4, 4)), EGG.read_bytes()),
    "pet.png": embed(Image.new("RGB", (4, 4)), PET.read_bytes()),
    "plain.png": picture("red"),
    "genome.toml": b'# Mine\nbase = "forager"\nbreed = "mine"',
    "world.toml": YARD.read_bytes(),
    "table.csv": b"colour,verdict\nred,good\n",
    "photo.jpg": picture("red", "JPEG"),
    "norn.gen": b"dna2gene\0\0\0\0gend",
    "cut.save": SAVE.read_bytes()[:10],
}

COMMANDS = {  # the file of the same kind as its output, and how it is called
    "egg new": ("old.egg", "egg new wisp -o"),
    "egg new, as a picture": ("egg.png", "egg new wisp -o"),
    "egg cross": ("old.egg", "egg cross wisp wisp -o"),
    "egg export": ("old.egg", "egg export ../home.save --creature 2 -o"),
    "egg export, whole": ("old.pet", "egg export ../home.save --creature 2 --whole -o"),
    "egg export, whole, as a picture": ("pet.png", "egg export ../home.save --creature 2 --whole -o"),
    "breed": ("old.egg", "breed wisp --select legs.speed --population 2 --generations 1 -o"),
    "genome export": ("genome.toml", "genome export wisp -o"),
    "genome import": ("genome.toml", "genome import ../norn.gen -o"),
    "genome import, as an egg": ("old.egg", "genome import ../norn.gen -o"),
    "play": ("plain.png", "play --screenshot"),
}
METHODS = {"World.save": "old.save", "Creature.export": "old.egg", "Creature.save": "old.pet"}


def disk():
    return {path: path.read_bytes() if path.is_file() else None for path in Path().rglob("*")}


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    world, home = alife.World.create(YARD), tmp_path_factory.mktemp("inputs") / "home.save"
    world.hatch(name="Pip")
    world.save(home)
    kit = Kit(1)
    return world, {"home.save": home.read_bytes(), "norn.gen": kit.file(*kit.breed(0)[:20])}


@pytest.fixture(params=[*COMMANDS, *METHODS])
def writer(request, alife_command, inputs, monkeypatch):
    """The name of a file of its own kind, and a function that says whether it wrote. Nothing is really drawn."""
    world, files = inputs
    for name, content in files.items():
        Path(name).write_bytes(content)
    Path("here").mkdir()
    monkeypatch.chdir("here")
    monkeypatch.setattr("alife.ui.app.launch.launch", lambda wish: write(wish.screenshot, picture("blue")))
    monkeypatch.setattr("alife.ui.offscreen.paint_unseen", lambda *_, **__: Image.new("RGB", (4, 4)))

    def command(path, force):
        status, _, errors = alife_command(*COMMANDS[request.param][1].split(), path, *["--force"] * force)
        assert status == 0 or (status, errors.count("\n")) == (2, 1), errors
        return status == 0

    def method(path, force):
        owner, name = request.param.split(".")
        try:
            getattr(world if owner == "World" else world.creature(2), name)(path, force=force)
        except alife.AlifeError:
            return False
        return True

    return (METHODS[request.param], method) if request.param in METHODS else (COMMANDS[request.param][0], command)


def test_no_writer_replaces_a_file_of_another_kind_even_under_its_own_suffix_and_by_force(writer):
    own, writes = writer
    path = Path("it").with_suffix(Path(own).suffix)
    for name in FILES.keys() - {own}:
        path.write_bytes(FILES[name])
        assert (writes(path, force=True), disk()) == (False, {path: FILES[name]}), name
    path.unlink()
    path.mkdir()
    assert (writes(path, force=True), writes("nowhere" / path, force=True), disk()) == (False, False, {path: None})


def test_no_writer_takes_the_suffix_of_another_kind(writer):
    own, writes = writer
    for suffix in {".SAVE", ".csv", ".jpg"} - {Path(own).suffix.upper()}:
        assert (writes(f"new{suffix}", force=True), disk()) == (False, {}), suffix


def test_every_writer_keeps_a_copy_of_a_file_of_its_own_kind_unless_forced(writer):
    own, writes = writer
    path = Path(own)
    for force in (False, True):
        path.write_bytes(FILES[own])
        assert writes(path, force)
        assert path.read_bytes() != FILES[own]
        assert [copy.read_bytes() for copy in Path().glob("*replaced*")] == [FILES[own]]


@pytest.mark.parametrize(
    "command",
    ["genome export forager -o new.egg", "genome export forager -o new.png", "egg new forager -o new.toml",
     "egg new forager -o new.pet", "play --screenshot new.egg", f"play {SAVE.name} --screenshot {SAVE.name}"],
)  # fmt: skip
def test_one_of_alifes_kinds_does_not_take_the_name_of_another(alife_command, command):
    Path(SAVE.name).write_bytes(SAVE.read_bytes())
    before = disk()
    status, _, errors = alife_command(*command.split())
    assert (status, command.split()[-1] in errors, disk()) == (2, True, before)


def test_an_input_that_is_also_the_output_is_kept(as_json):
    for name, command in (("old.egg", "egg cross old.egg wisp"), ("genome.toml", "genome export genome.toml")):
        Path(name).write_bytes(FILES[name])
        as_json(*command.split(), "-o", name)
        assert FILES[name] in disk().values()


def test_a_command_that_fails_after_the_check_leaves_no_copy(alife_command):
    Path("plain.png").write_bytes(FILES["plain.png"])
    assert alife_command("play", "medow", "--screenshot", "plain.png")[0] == 2
    assert disk() == {Path("plain.png"): FILES["plain.png"]}


@pytest.mark.skipif(os.name == "nt", reason="a link needs a privilege there")
def test_a_link_stays_and_is_judged_by_the_file_that_it_leads_to(alife_command):
    for name in ("old.egg", "old.save"):
        Path(name).write_bytes(FILES[name])
    for link, target in {"a.egg": "old.save", "b.egg": "b.egg", "c.egg": "new.save", "d.egg": "old.egg"}.items():
        Path(link).symlink_to(target)
    os.mkfifo("pipe.egg")
    before = disk()
    for name in ("a.egg", "b.egg", "c.egg", "pipe.egg"):
        assert (alife_command("egg", "new", "wisp", "-o", name, "--force")[0], disk()) == (2, before)
    assert json.loads(alife_command("egg", "new", "wisp", "-o", "d.egg", "--json")[1])["breed"] == "wisp"
    assert (Path("d.egg").is_symlink(), Path("old (replaced).egg").read_bytes()) == (True, FILES["old.egg"])


def test_a_world_saves_again_to_its_own_file_but_keeps_another_world_for_good(tmp_path):
    home = tmp_path / "home.save"
    first = alife.World.create(YARD, seed=1)
    first.save(home)
    for world in (alife.World.load(home), alife.World.create(YARD, seed=2)):
        for _ in range(5):
            world.step()
            world.save(home)
    first.step(5)
    assert [alife.World.load(copy).digest() for copy in tmp_path.glob("*replaced*")] == [first.digest()]


def test_a_creature_does_not_take_its_twins_file_for_its_own(tmp_path):
    world, file = alife.World.create(YARD), tmp_path / "pip.pet"
    world.hatch(name="Pip").save(file)
    adopted = world.adopt(file)
    world.step(5)
    adopted.save(file)
    grown = file.read_bytes()
    world.hatch(name="Pip").save(file)
    assert [copy.read_bytes() for copy in tmp_path.glob("*replaced*")] == [grown]
