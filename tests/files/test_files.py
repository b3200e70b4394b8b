from itertools import chain, cycle, islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paths import FIXTURES

from alife import AlifeError
from alife.core.limits import MAX_GENES
from alife.files.binary.eggs import encode_egg, read_egg, write_egg
from alife.files.binary.saves import decode_save, encode_save
from alife.files.summaries import summarise
from alife.files.text.toml import locate, read_genome, read_world
from alife.files.world_setup import create_world
from alife.genetics.breeding import breed
from alife.genetics.variation.mutation import vary
from alife.world.commands.events import Raid
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.snapshot import digest, take_snapshot


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("files")


@given(st.integers(0, 2**32), st.text(max_size=40))
def test_an_egg_survives_the_round_trip(forager, folder, seed, name):
    egg = breed(forager, forager, np.random.default_rng(seed), 30).model_copy(update={"name": name})
    write_egg(folder / "one.egg", egg)
    assert read_egg(folder / "one.egg") == egg
    assert read_egg(folder / "one.egg").genome.digest() == egg.genome.digest()


@settings(max_examples=4)
@given(st.integers(0, 2**63 - 1), st.integers(0, 150))
def test_a_save_survives_the_round_trip_and_has_the_same_future(forager, seed, ticks):
    sim = create_world(FIXTURES / "format-1-world.toml", seed)
    sim.do(Introduce(egg=breed(forager, forager, np.random.default_rng(seed), 50), age=0.5))
    sim.do(Raid(count=2))
    sim.step(ticks)
    content = encode_save(take_snapshot(sim))
    loaded = decode_save(content)
    assert encode_save(take_snapshot(loaded)) == content
    for world in (sim, loaded):
        world.step(50)
    assert digest(loaded) == digest(sim)


@pytest.mark.parametrize("generations", [3, pytest.param(500, marks=pytest.mark.slow)])
def test_an_egg_is_under_20_kb_even_with_as_many_genes_as_there_can_be(forager, generations):
    rng, genes = np.random.default_rng(0), cycle(forager.genome.genes)
    copies = (gene.model_copy(update={"id": f"{gene.id}~{rng.integers(16**10):010x}"}) for gene in genes)
    largest = forager.genome.with_genes(islice(chain(forager.genome.genes, copies), MAX_GENES))
    pair = [forager.model_copy(update={"genome": vary(largest, rng)}) for _ in range(2)]
    for _ in range(generations):
        pair = [breed(*pair, rng) for _ in range(2)]
    assert len(pair[0].genome.genes) > 0.95 * MAX_GENES
    assert len(encode_egg(pair[0])) < 20_000


@pytest.mark.parametrize("name", ["format-2.egg", "format-2.save"])
@given(st.data())
def test_a_damaged_file_is_refused_in_a_line_or_is_whole(folder, name, data):
    content = bytearray((FIXTURES / name).read_bytes())
    place = data.draw(st.integers(0, 60) | st.integers(0, len(content) - 1))
    content[place:] = data.draw(st.sampled_from([b"", bytes([content[place] ^ 4]) + content[place + 1 :]]))
    (folder / name).write_bytes(content)
    try:
        summary = summarise(folder / name)
    except AlifeError as error:
        assert "\n" not in str(error)
        assert name in str(error)
    else:
        assert summary == summarise(FIXTURES / name)


def test_a_failed_write_leaves_the_old_file_whole(forager, tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    write_egg(tmp_path / "one.egg", forager)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(AlifeError, match="no space"):
        write_egg(tmp_path / "one.egg", forager.model_copy(update={"name": "Other"}))
    assert read_egg(tmp_path / "one.egg") == forager
    assert [path.name for path in tmp_path.iterdir()] == ["one.egg"]


def test_a_bom_crlf_and_capitals_make_no_difference(tmp_path):
    for name, sort, reader in (("meadow", "world", read_world), ("forager", "genome", read_genome)):
        text = locate(name, sort).read_text().replace('"eat"', '" Eat"').replace('"drive"', '"Drive"')
        (tmp_path / "typed.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
        assert reader(tmp_path / "typed.toml") == reader(locate(name, sort))


def world_from(tmp_path, text):
    (tmp_path / "mine.toml").write_text(text)
    return read_world(tmp_path / "mine.toml")


@pytest.mark.parametrize(
    ("base", "change"),
    [
        ("meadow", "[kinds.Berry]\nregrow = 60"),
        ("meadow", '[Kinds." berry"]\nRegrow = 60'),
        ("meadow", '[kinds.berry.attributes]\nColour = ["red", "blue", "black"]'),
        ("wilds", "[scents.Berry]\nstrength = 3"),
        ("meadow", "[Settings]\nLifespan = 9"),
    ],
)
def test_a_key_in_capitals_changes_the_same_key_of_the_base(tmp_path, base, change):
    typed, clean = (f'format = 1\nbase = "{base}"\n{text}' for text in (change, change.lower().replace('" b', '"b')))
    assert world_from(tmp_path, typed) == world_from(tmp_path, clean) != read_world(locate(base, "world"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'base = "meadow"\n[kinds.Berry]\nregrow = 6\n[kinds.berry]\nportions = 2',
            "kinds: 'Berry' and 'berry' are one",
        ),
        ('base = "meadow"\n[kinds.bery]\nregrow = 60', "nothing places: did you mean 'berry'"),
        (
            'kinds_from = "meadow"\nland = { width = 9, depth = 9 }\n[kinds.berry]\nregrow = 60',
            "replaces the whole kind",
        ),
        ('base = "meadow"\n[scents.bery]', "scents: unknown kind 'bery': did you mean 'berry'"),
        ('base = "meadow"\n[kinds.stone]\nremains_of = ["creatures"]', "did you mean 'creature'"),
    ],
)
def test_a_change_to_a_borrowed_kind_that_would_miss_is_refused(tmp_path, text, message):
    with pytest.raises(AlifeError, match=message):
        world_from(tmp_path, f"format = 1\n{text}")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("meadow", 'kind = "carrot"', 'kind = "carot"', "unknown kind 'carot': did you mean 'carrot'"),
        ("meadow", "width = 192", "width = 99999", "land.width: input should be less than or equal to 4096"),
        ("meadow", "portions = 3", "protions = 3", "kinds.berry.protions: unknown key: did you mean 'portions'?"),
        ("meadow", "[land]", "[lnad]", "lnad: unknown key: did you mean 'land'? choose from format, base,"),
        ("meadow", "{ verb = ", "{ vreb = ", "effects[1].vreb: unknown key: did you mean 'verb'? choose from verb,"),
        ("meadow", "width = 192\n", "", "land.width: is missing"),
        ("forager", "speed = 1.3", "sped = 1.3", "legs].sped: unknown key: did you mean 'speed'? choose from type, id"),
        ("forager", 'type = "body"', 'type = "bdy"', "size]: unknown type 'bdy': did you mean 'body'? choose from"),
        ("forager", 'breed = "forager"', 'bsae = "forager"', "bsae: unknown key: did you mean 'base'"),
        ("meadow", 'when = { spots = "yes" }', 'when = { spot = "yes" }', "did you mean 'spots'"),
        ("meadow", "nest = [96, 6]", "nest = [96, 600]", "outside the land"),
        ("forager", 'locus = "thirst"', 'locus = "thurst"', "feel-thirst].locus: unknown locus 'thurst'"),
        ("forager", 'id = "legs"', 'id = "size"', "2 genes have the id 'size'"),
        ("forager", "speed = 1.3", "speed = nan", "legs].speed"),
        ("forager", "genes = [", "genes = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_in_a_typed_file_is_named(tmp_path, name, old, new, message):
    text = locate(name, "world", "genome").read_text()
    assert old in text
    (tmp_path / "mine.toml").write_text(text.replace(old, new, 1))
    with pytest.raises(AlifeError, match=r"mine\.toml") as error:
        summarise(tmp_path / "mine.toml")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [("meadow", "starch = 0.06", "strach = 0.06"), ("forager", 'emits = "hunger"', 'emits = "hungr"')],
)
def test_a_misspelt_chemical_gets_a_warning(tmp_path, name, old, new):
    assert summarise(name)["warnings"] == []
    (tmp_path / "mine.toml").write_text(locate(name, "world", "genome").read_text().replace(old, new, 1))
    (warning,) = summarise(tmp_path / "mine.toml")["warnings"]
    assert "did you mean" in warning
