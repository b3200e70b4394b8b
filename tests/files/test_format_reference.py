import re

import pytest
import reader
from paths import DOCS, FIXTURES
from PIL import Image

import alife
from alife.files.binary.eggs import encode_egg, read_egg
from alife.files.binary.pictures import embed
from alife.files.text.toml import read_genome
from alife.files.versions import STEPS, newest

REFERENCE = (DOCS / "reference/formats.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    """A world and its Pip, with a folder that holds today's save, creature and egg of them."""
    folder, world = tmp_path_factory.mktemp("reference"), alife.World.load(FIXTURES / f"format-{newest('save')}.save")
    pip = next(creature for creature in world.creatures if creature.name == "Pip")
    world.save(folder / "save")
    pip.save(folder / "creature")
    pip.export(folder / "egg")
    return world, pip, {kind: reader.read((folder / kind).read_bytes()) for kind in ("save", "creature", "egg")}


def knows_as_much(row, creature):
    assert row.words() == creature.words
    assert row.opinion("hit", {"kind=drum"}) == creature.opinion("hit", "drum")
    assert row.named("bodies.stage") == creature.stage
    assert row.named("bodies.loci").items() >= creature.drives.items()
    assert row.named("bodies.level")["fat"] == creature.chemicals["fat"]


def test_another_reader_can_read_a_save(written):
    world, _, files = written
    _, _, save = files["save"]
    assert save["arrays"]["sky.tick"] == [world.tick]
    for (life, row), creature in zip(reader.living(save), world.creatures, strict=True):
        assert (life["name"], reader.identity(life["egg"])) == (creature.name, creature._life.egg.identity)
        assert (row.numbers("creatures.x"), row.numbers("creatures.y")) == creature.position
        knows_as_much(row, creature)


def test_another_reader_can_read_a_creature(written):
    _, pip, files = written
    row = reader.Row(files["creature"][2])
    assert row.words() and row.opinion("hit", {"kind=drum"}) > 0
    knows_as_much(row, pip)
    assert row.named("bodies.level").items() >= pip.chemicals.items()


def test_another_reader_can_read_a_picture_egg():
    pip = read_egg(FIXTURES / f"format-{newest('egg')}.egg")
    kind, _, egg = reader.read(embed(Image.new("RGB", (4, 4)), encode_egg(pip)))
    assert (kind, egg["name"]) == ("egg", "Pip")
    assert reader.genome_digest(egg["genome"]["genes"]) == pip.genome.digest()


def test_the_reference_names_every_key_and_version(written):
    bodies = [body for _, _, body in written[2].values()]
    census = written[2]["save"][2]["census"]
    assert {key for keys in (*bodies, census, census["living"][0][1]) for key in keys} <= set(
        re.findall(r"`(\w+)`", REFERENCE)
    )
    for kind in STEPS:
        assert re.search(rf"^\| \[{kind.title()}\].* \| {newest(kind)} \|", REFERENCE, re.MULTILINE), (
            f"update the {kind}'s version in formats.md"
        )


def layout(body):
    fixed = {title: names for title, names in body.get("names", {}).items() if title not in ("inputs", "kinds")}
    columns = {name: (array.dtype, array.shape[1:]) for name, array in body.get("arrays", {}).items()}
    return list(body), fixed, columns, list(body.get("census", ()))


def test_the_newest_fixtures_are_laid_out_as_the_code_writes(written, forager):
    """If not, run tools/make_fixtures.py; but if their version has been released, first add a step to it."""
    for (kind, version, body), ending in zip(written[2].values(), (".save", ".pet", ".egg"), strict=True):
        assert layout(body) == layout(reader.read((FIXTURES / f"format-{version}{ending}").read_bytes())[2]), kind
    frozen = read_genome(FIXTURES / f"format-{newest('genome')}-genome.toml")
    assert {gene.id for gene in frozen.genes} == {gene.id for gene in forager.genome.genes}
