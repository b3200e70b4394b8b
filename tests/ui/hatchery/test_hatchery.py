"""The hatchery's shelf, nest and traits, and what dropped files turn out to be. None of it needs a window."""

import os

import numpy as np
import pytest
from paths import FIXTURES, YARD
from PIL import Image

from alife.core.errors import AlifeError
from alife.files.binary.eggs import encode_egg, load_egg, read_egg, write_egg
from alife.files.binary.pictures import embed
from alife.files.binary.saves import write_save
from alife.files.binary.sharing import write_shared
from alife.files.summaries import summarise
from alife.files.versions import newest
from alife.lab.breeder import cross, labelled
from alife.probes.heredity.promise import TRAITS, epithets, levels
from alife.ui.app.arrivals import WorldFile, arrival
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.workbench import Workbench
from alife.ui.session import Session
from alife.ui.worlds import open_world

PET = FIXTURES / "format-1.pet"
PICTURE = Image.new("RGB", (4, 4))


@pytest.fixture(scope="module")
def yard():
    return open_world(str(YARD), 1)


@pytest.fixture
def session(yard):
    return Session(yard)


@pytest.fixture
def bench(session, tmp_path):
    return Workbench(session, tmp_path)


def take_stock(bench):
    bench.shelf.look()
    bench.shelf.read(60)
    return [entry.title for entry in bench.shelf.entries]


def changed(egg, gene_id, **values):
    genes = (gene.model_copy(update=values) if gene.id == gene_id else gene for gene in egg.genome.genes)
    return egg.genome.with_genes(genes)


def test_two_eggs_have_a_child_that_is_named_annotated_and_kept(bench, forager, tmp_path):
    bench.cross(Entry(labelled(forager, "Ma")))
    assert bench.nest.clutch == []
    bench.cross(Entry(forager))
    assert len({child.egg.genome.digest() for child in bench.nest.clutch}) > 1
    bench.edit(name=" Pip ", note="Likes\r\nberries")
    assert list(tmp_path.iterdir()) == []
    bench.keep()
    kept = read_egg(tmp_path / "Pip.egg")
    assert (kept.name, kept.note, kept.mother, kept.father) == ("Pip", "Likes\nberries", "Ma", "Forager")
    assert kept == bench.nest.clutch[0].egg
    assert take_stock(bench) == ["Pip"]


def test_a_child_is_of_its_parents_breed_or_a_cross_or_mixed():
    def child(*parents):
        return cross(*parents, np.random.default_rng(1))

    dozer, romper, wisp = map(load_egg, ("dozer", "romper", "wisp"))
    hybrid = child(wisp, dozer)
    assert child(wisp, wisp).genome.breed == "wisp"
    assert child(hybrid, dozer).genome.breed == hybrid.genome.breed == "dozer \N{MULTIPLICATION SIGN} wisp"
    assert child(child(hybrid, romper), wisp).genome.breed == "mixed"


def test_eggs_of_different_kinds_do_not_cross(bench, session, forager):
    beast = forager.model_copy(update={"genome": forager.genome.model_copy(update={"kind": "prowler"})})
    bench.cross(mother := Entry(forager))
    bench.cross(Entry(beast))
    assert (bench.nest.parents, bench.nest.clutch) == ([mother], [])
    assert "only eggs of one kind cross" in session.messages[-1].text


def test_bad_files_spoil_nothing_and_files_that_come_and_go_are_noticed(bench, forager, tmp_path):
    for age, name in enumerate(("Old", "New")):
        write_egg(path := tmp_path / f"{name}.egg", labelled(forager, name))
        os.utime(path, (age, age))
    (tmp_path / "cut.egg").write_bytes(encode_egg(forager)[:99])
    (tmp_path / "empty.EGG").touch()
    (tmp_path / "folder.egg").mkdir()
    PICTURE.save(tmp_path / "stripped.png")
    assert take_stock(bench) == ["New", "Old"]
    assert sorted(path.name for path in bench.shelf.spoilt) == ["cut.egg", "empty.EGG", "stripped.png"]
    (tmp_path / "Old.egg").unlink()
    (tmp_path / "cut.egg").write_bytes(encode_egg(labelled(forager, "Mended")))
    assert take_stock(bench) == ["Mended", "New"]
    assert len(bench.shelf.spoilt) == 2


def test_a_long_shelf_is_read_a_little_at_a_time_and_holds_each_gene_once(bench, forager, tmp_path):
    for number in range(5):
        write_egg(tmp_path / f"{number}.egg", labelled(forager, f"Egg {number}"))
    bench.shelf.look()
    for count in (1, 2):
        bench.shelf.read(0)
        bench.shelf.look()
        assert len(bench.shelf.entries) == count
    assert len(take_stock(bench)) == 5
    genes = {id(gene) for entry in bench.shelf.entries for gene in entry.egg.genome.genes}
    assert len(genes) == len(forager.genome.genes)
    bench.search = "EGG 3"
    assert [entry.egg for entry in bench.listed()] == [labelled(forager, "Egg 3")]


def test_an_egg_is_edited_in_its_file_but_never_over_another_that_has_taken_its_place(bench, forager, tmp_path):
    bench.receive(Entry(labelled(forager, "Pip")))
    bench.edit(name="Pippa")
    bench.save_edits()
    assert [read_egg(path).name for path in tmp_path.iterdir()] == ["Pippa"]
    write_egg(tmp_path / "Pip.egg", labelled(forager, "Intruder", "from another window"))
    bench.edit(note="mine")
    bench.save_edits()
    assert sorted(take_stock(bench)) == ["Intruder", "Pippa"]


def test_editing_a_breed_or_a_picture_makes_a_copy_and_one_egg_is_shelved_once(bench, forager, tmp_path):
    write_shared(picture := tmp_path / "gift.png", encode_egg(labelled(forager, "Gift")), PICTURE.copy)
    take_stock(bench)
    for original in (bench.breeds[0], bench.shelf.entries[0]):
        before = original.egg
        for _ in range(2):
            bench.pick(original)
            bench.edit(name=f"My {original.title}")
            bench.keep()
        assert original.egg == before
    assert read_egg(picture).name == "Gift"
    assert len(take_stock(bench)) == 3


def test_a_whole_creature_stays_whole_on_the_shelf_when_it_is_renamed(bench, tmp_path):
    bench.receive(arrival(PET))
    bench.edit(name="Renamed")
    bench.save_edits()
    (path,) = tmp_path.glob("*.pet")
    assert summarise(path) == summarise(PET) | {"name": "Renamed", "format": newest("creature")}
    bench.receive(Entry(bench.picked.egg))
    assert len(take_stock(bench)) == 2


def test_a_removed_egg_can_still_be_found(bench, forager, tmp_path):
    bench.receive(Entry(labelled(forager, "Pip")))
    bench.discard()
    assert take_stock(bench) == []
    assert [read_egg(path).name for path in tmp_path.rglob("*.egg")] == ["Pip"]


def test_any_name_stays_a_name_and_makes_a_file_on_the_shelf(bench, forager, tmp_path):
    names = ["../x", "CON", "com1", "=1+1", "猫", "~root", "-rf", ".", "a/b\\c:*?", "x", "😀" * 40]
    for name in names:
        bench.receive(Entry(labelled(forager, name)))
    assert sorted(read_egg(path).name for path in tmp_path.iterdir()) == sorted(names)
    assert {"CON_", "com1_", "=1+1", "x", "x 2", "root", "rf"} < {path.stem for path in tmp_path.iterdir()}


@pytest.mark.parametrize(
    ("breed", "word"),
    [("dozer", "lazy"), ("heeler", "obedient"), ("romper", "playful"), ("snuggler", "sociable"), ("wisp", "timid")],
)
def test_each_shipped_breed_is_described_by_the_temperament_that_it_was_bred_for(breed, word):
    assert word in Entry(load_egg(breed)).epithets


def test_traits_follow_the_genes_and_the_stock_breed_is_halfway(forager):
    assert levels(forager.genome) == [0.5] * len(TRAITS)
    for gene, values, word in (
        ("legs", {"speed": 2.4}, "swift"),
        ("mind-fear", {"weight": 0.0}, "bold"),
        ("neck-1", {"adds": 0.6}, "long-necked"),
    ):
        genome = changed(forager, gene, **values)
        assert epithets(levels(genome), genome) == [word]
    assert all(0 <= level <= 1 for level in levels(forager.genome.with_genes([])))


def test_a_file_is_known_by_what_it_holds(forager, yard, tmp_path):
    (tmp_path / "egg.save").write_bytes(encode_egg(forager))
    (tmp_path / "picture.jpg").write_bytes(embed(PICTURE, encode_egg(forager)))
    write_save(tmp_path / "world.save", yard)
    save = (tmp_path / "world.save").rename(tmp_path / "world.egg")
    (tmp_path / "breed.TOML").write_text('base = "forager"\nbreed = "mine"')
    assert arrival(tmp_path / "egg.save").egg == arrival(tmp_path / "picture.jpg").egg == forager
    assert arrival(tmp_path / "breed.TOML").egg.genome.breed == "mine"
    assert (arrival(save), arrival(YARD)) == (WorldFile(save), WorldFile(YARD))


@pytest.mark.parametrize(
    ("name", "message"), [("a.png", "stripped"), ("a.jpg", "converted"), ("a.bmp", "not an egg"), ("", "not a file")]
)
def test_a_file_with_no_egg_in_it_gets_its_own_message(tmp_path, name, message):
    if name:
        PICTURE.save(tmp_path / name)
    with pytest.raises(AlifeError, match=message):
        arrival(tmp_path / name)
