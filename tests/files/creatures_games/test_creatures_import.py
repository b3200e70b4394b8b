import json

import pytest
from creatures_files import DORMANT, FEAR, FEMALE, FIRST_DRIVE, Kit, archive_export, block, creature_export

import alife
from alife.core.errors import AlifeError
from alife.core.limits import MAX_CONCEPTS, MAX_INSTINCTS, MAX_RESPONSES
from alife.files.binary.eggs import load_egg, write_egg
from alife.files.creatures_games import import_creature, is_classic
from alife.files.creatures_games.descent import descend
from alife.files.text.toml import locate

every_version = pytest.mark.parametrize("kit", [Kit(1), Kit(2), Kit(3)], ids=["v1", "v2", "v3"])
C1, C2, C3 = Kit(1), Kit(2), Kit(3)
EAT, RUN, REST = 12, 5, 9


def gene(owner, **values):
    genome = owner.genome if hasattr(owner, "genome") else owner.egg.genome
    return next((g for g in genome.genes if all(getattr(g, key, None) == v for key, v in values.items())), None)


def digest(descendant):
    return descendant.egg.genome.digest()


@every_version
def test_every_gene_is_accounted_for_once(imported, kit):
    genes = kit.breed(0)
    report = imported(kit.file(*genes)).report()
    assert (report["version"], report["genes"]) == (kit.version, len(genes))
    assert min(report["mapped"], report["approximated"], report["dropped"]) > 0
    assert report["mapped"] + report["approximated"] + report["dropped"] == len(genes)
    assert sum(row["genes"] for row in report["details"]) == len(genes)


def check_honesty(imported, opening, genes):
    """Without the dropped genes the result is the same, and losing or changing any other gene changes it."""

    def result(some):
        return digest(imported(opening + b"".join(some) + b"gend"))

    whole = imported(opening + b"".join(genes) + b"gend")
    counted = [place for place, fate in enumerate(whole.fates) if fate.how != "dropped"]
    lobes = [strand.place for strand in whole.dna.strands if strand.type == "lobe"]  # whose places give their jobs
    assert result(genes[place] for place in sorted({*counted, *lobes})) == digest(whole)
    for place in counted:
        own, body = genes[place], len(genes[place]) - len(whole.dna.strands[place].body)
        changed = (own[:at] + bytes([own[at] ^ 0x41]) + own[at + 1 :] for at in range(body, len(own)))
        mutants = ([*genes[:place], mutant, *genes[place + 1 :]] for mutant in (b"", *changed))
        assert any(result(mutant) != digest(whole) for mutant in mutants), whole.dna.strands[place]


def test_a_gene_counts_as_carried_over_only_if_it_changes_the_result(imported):
    check_honesty(imported, b"dna3", C3.breed(0)[::4])


@pytest.mark.slow
@every_version
def test_the_counts_are_honest_for_whole_genomes(imported, kit):
    check_honesty(imported, kit.file().removesuffix(b"gend"), kit.breed(1))


@pytest.mark.slow
def test_the_counts_are_honest_for_real_files(imported, samples):
    for path in (path for path in samples if path.suffix.lower() == ".gen"):
        opening, *genes = path.read_bytes().partition(b"gend")[0].split(b"gene")
        check_honesty(imported, opening, [b"gene" + one for one in genes])


@every_version
def test_different_files_give_different_creatures_that_fit_in_a_body(imported, kit):
    genomes = [imported(kit.file(*kit.breed(seed))).egg.genome for seed in range(4)]
    assert len({genome.digest() for genome in genomes}) == 4
    for genome in genomes:
        assert sum(len(g.releases) for g in genome.genes if g.type == "stimulus") <= MAX_RESPONSES
        assert sum(g.type == "instinct" for g in genome.genes) <= MAX_INSTINCTS
        assert sum(g.size for g in genome.genes if g.type == "lobe" and g.role == "concept") <= MAX_CONCEPTS
        assert genome.warnings() == []


@every_version
def test_a_fearful_ancestor_has_a_fearful_descendant(imported, forager, kit):
    def ancestor(level):
        fading = bytes(130 * level if n == FIRST_DRIVE[kit.version] + FEAR[kit.version] else 60 for n in range(256))
        slap = kit.stimulus(3, (FEAR[kit.version], 0.02 + 0.9 * level))
        return imported(
            kit.file(kit.feeling(FEAR[kit.version], 60 + 195 * level), kit.gene("half_lives", fading), slap)
        )

    line = (ancestor(0), forager, ancestor(1))
    for values in (
        [gene(one, type="drive", drive="fear").weight for one in line],
        [gene(one, type="half_life", chemical="fear").seconds for one in line],
        [gene(one, on="slapped").releases["fear"] for one in line],
    ):
        assert values[0] < values[1] < values[2] < 3 * values[0]


@every_version
def test_a_long_childhood_and_a_love_of_praise_carry_over(imported, kit):
    quick = imported(kit.file(*kit.life_stages(250, 240, 230, 220, 20), kit.stimulus(1, ("reward", 0.05))))
    slow = imported(kit.file(*kit.life_stages(200, 150, 100, 60, 20), kit.stimulus(1, ("reward", 0.9))))
    assert gene(quick, chemical="youth").seconds < gene(slow, chemical="youth").seconds
    assert gene(quick, id="obedience").obedience < gene(slow, id="obedience").obedience


@every_version
def test_pigments_tint_the_coat_and_the_same_sprite_gives_the_same_shape(imported, kit):
    def coat(*levels):
        return gene(imported(kit.file(*(kit.gene("pigment", *one) for one in enumerate(levels)))), id="coat")

    def ears(slot, *others):
        return gene(imported(kit.file(kit.appearance(0, slot), *others)), id="ears")

    assert coat(230, 90, 90).fur < 0.2 < 0.8 < coat(90, 90, 230).fur
    assert coat(220, 220, 220).shade < 0.5 < coat(40, 40, 40).shade
    assert ears(3) == ears(3, kit.appearance(4, 1)) != ears(4)


def test_a_late_creatures_1_pigment_may_carry_a_bleed(imported):
    plain, swapped = (imported(C1.file(C1.gene("pigment", 0, 140, extra))) for extra in (b"", b"gext\x80\xff"))
    assert gene(plain, id="coat").fur < 0.4 < gene(swapped, id="coat").fur
    assert swapped.report()["genes"] == 1


@every_version
def test_a_grendel_is_a_fanged_thing_that_can_breed_with_the_rest(imported, forager, kit):
    norn, grendel, ettin = (imported(kit.file(kit.genus(species))) for species in range(3))
    assert [one.egg.genome.breed for one in (norn, grendel, ettin)] == ["norn", "grendel", "ettin"]
    assert gene(ettin, id="size").size < gene(norn, id="size").size < gene(grendel, id="size").size
    assert any(getattr(g, "fangs", 0) for g in grendel.egg.genome.genes)
    assert (grendel.egg.genome.kind, grendel.egg.mother, grendel.egg.father) == (forager.genome.kind, "mama", "papa")


@every_version
def test_an_instinct_keeps_its_sex_and_stage_and_knows_its_own_species(imported, kit):
    urge = kit.instinct(RUN, 37, FEAR[kit.version], stage=1, flags=FEMALE)
    norn, grendel = (imported(kit.file(kit.genus(species), urge)) for species in range(2))
    assert not gene(norn, verb="flee", when=("kind=creature",), sex="female")
    assert gene(grendel, verb="flee", when=("kind=creature",), drive="fear", sex="female", stage="child").change < 0


def test_an_instinct_that_would_starve_it_is_dropped(imported):
    hunger, pain, toy, food = 2, 0, 21, 11
    foolish = C3.instinct(EAT, toy, hunger), C3.instinct(REST, 0, hunger), C3.instinct(EAT, food, pain, good=-1)
    descendant = imported(C3.file(*foolish))
    assert [fate.how for fate in descendant.fates] == ["dropped"] * 3
    assert digest(descendant) == digest(imported(C3.file(C3.gene("gait", bytes(9)))))


def test_genes_that_the_game_would_not_express_are_dropped(imported):
    idle = [C3.feeling(10, 30, **header) for header in ({"flags": DORMANT}, {"stage": 40}, {"variant": 2})]
    dna = C3.file(*idle, C3.gene("pigment", 0), b"gene\x03\x09" + bytes(20))
    assert imported(dna).report()["dropped"] == 5
    assert imported(creature_export(dna, variant=2)).report()["mapped"] == 1


def test_markers_inside_a_gene_and_junk_after_the_end_change_nothing(imported):
    genes = C3.breed(1)[1:]
    odd = imported(C3.file(C3.genus(0, b"001-gene-x", b"001-gend-y\0stale"), *genes) + b"gene\x02\x06junkgend")
    assert digest(odd) == digest(imported(C3.file(C3.genus(), *genes)))
    assert (odd.egg.mother, odd.egg.father, odd.report()["genes"]) == ("001-gene-x", "001-gend-y", len(genes) + 1)


@pytest.mark.parametrize(
    ("kit", "pack"),
    [
        (C3, creature_export),
        (C3, lambda *args, **more: creature_export(*args, **more, kind=b"EXPC", squeeze=False)),
        (C1, archive_export),
        (C2, archive_export),
        (C2, lambda dna, name, unborn: archive_export(dna[4:], name, unborn[4:])),
    ],
)
def test_a_pregnant_export_gives_the_mother_by_name_or_her_child_on_request(imported, kit, pack):
    mother, child = kit.file(*kit.breed(1)) + bytes(100), kit.file(*kit.breed(2))
    export = pack(mother, name=b"Zo\xeb", unborn=child)
    first, second = imported(export), imported(export, which=2)
    assert (digest(first), first.egg.name, first.genomes) == (digest(imported(mother)), "Zoë", 2)
    assert (digest(second), second.egg.name) == (digest(imported(child)), "")
    with pytest.raises(AlifeError, match="the file holds 2"):
        imported(export, which=3)


def test_a_breed_comes_out_of_a_pack_of_eggs(imported):
    dna = C3.file(*C3.breed(4))
    pack = b"PRAY" + block(b"FILE", b"egg.c16", bytes(50)) + block(b"FILE", b"Norn.Fern.GEN", dna)
    assert digest(imported(pack)) == digest(imported(dna))


@pytest.mark.parametrize(
    ("given", "name"),
    [(b"<Un Named>", ""), (b"../x", "../x"), (b'=1+1 "\n\x1b[2J', '=1+1 " [2J'), (b"\xbd" * 200, "½" * 40)],
)
def test_any_name_stays_a_name(alife_command, tmp_path, given, name):
    (tmp_path / "pet").write_bytes(archive_export(C1.file(C1.genus()), given))
    status, out, _ = alife_command("genome", "import", "pet", "-o", "pet.toml", "--json")
    assert (status, json.loads(out)["name"]) == (0, name)
    assert load_egg("pet.toml").genome.digest() == json.loads(out)["genome_digest"]


def test_the_command_goes_by_content_and_can_write_an_egg(alife_command, tmp_path):
    (tmp_path / "ALBA.Gen").write_bytes(creature_export(C3.file(*C3.breed(0))))
    status, out, _ = alife_command("genome", "import", "ALBA.Gen", "-o", "alba.EGG")
    assert status == 0 and "Descended from Alba, a norn of Creatures 3" in out and "dropped" in out
    assert load_egg("alba.EGG") == import_creature(tmp_path / "ALBA.Gen").egg
    assert alife_command("genome", "import", "ALBA.Gen", "-o", "alba.EGG")[0] == 0
    (tmp_path / "other.gen").write_bytes(C1.file(C1.genus()))
    for output, status, kept in (("alba.EGG", 0, "alba (replaced).EGG"), ("other.gen", 2, "other.gen")):
        before = (tmp_path / output).read_bytes()
        assert alife_command("genome", "import", "other.gen", "-o", output)[0] == status
        assert (tmp_path / kept).read_bytes() == before


def test_alife_s_own_files_are_not_taken_for_creatures_files(tmp_path):
    (tmp_path / "a.gen").write_text("genes = []")
    (tmp_path / "b.toml").write_bytes(C1.file(C1.genus()))
    assert [is_classic(path) for path in (tmp_path / "a.gen", locate("forager", "genome"))] == [False, False]
    assert is_classic(tmp_path / "b.toml")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\x89PNG\r\n", "not a Creatures genome"),
        (b"dna4gene" + bytes(40), "version 4"),
        (b"dna3gend", "no genes"),
        (C3.file(C3.genus())[:-3], "cut short"),
        (creature_export(C3.file(C3.genus()))[:-9], "cut short"),
        (b"PRAY" + block(b"AGNT", b"a toy", bytes(9)), "no genome"),
        (creature_export(b"text"), "does not start with a gene"),
        (archive_export(C1.file(C1.genus()))[:70], "no genome"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_refused_in_one_line_that_names_the_cause(alife_command, tmp_path, content, message):
    (tmp_path / "bad.gen").write_bytes(content)
    status, out, errors = alife_command("genome", "import", "bad.gen", "-o", "bad.toml")
    assert (status, out, errors.count("\n")) == (2, "", 1)
    assert "bad.gen" in errors and message in errors and not (tmp_path / "bad.toml").exists()


def test_it_builds_on_whatever_the_stock_genome_holds(forager):
    renamed = [g.model_copy(update={"id": f"g{n}"}) for n, g in enumerate(forager.genome.genes) if g.type != "tract"]
    dna = C3.file(*C3.breed(0))
    assert descend(dna, forager.genome.with_genes(renamed)).fates == descend(dna, forager.genome).fates
    assert {g.id[:4] for g in descend(dna, forager.genome.with_genes([])).egg.genome.genes} == {"old-"}


def test_real_files_import_with_a_tenth_of_their_genes_or_more(samples):
    for path in samples:
        report = import_creature(path).report()
        assert report["mapped"] + report["approximated"] >= report["genes"] / 10


@every_version
def test_an_ancestor_that_aged_sooner_has_a_shorter_life(imported, kit):
    def longevity(old_at):
        table = kit.gene("half_lives", bytes([{1: 170, 2: 170, 3: 99}[kit.version]]) * 256)
        descendant = imported(kit.file(kit.genus(), table, *kit.life_stages(254, 253, 252, 251, old_at)))
        return getattr(gene(descendant, id="old-life-span"), "longevity", 1)

    assert longevity(250) < longevity(2)


def test_a_colony_of_grendels_lives_otherwise_than_one_of_norns(imported, tmp_path):
    shares = []
    for species in range(2):
        write_egg(egg := tmp_path / f"{species}.egg", imported(C3.file(C3.genus(species))).egg)
        world = alife.World.create("meadow", 1, genome=egg)
        with world.record("act") as log:
            world.step(9000)
        deeds = log.events
        shares.append([(deeds.verb == "hit").mean(), (deeds[deeds.verb == "eat"].kind == "critter").mean()])
    assert all(grendels > 1.5 * norns for norns, grendels in zip(*shares, strict=True))
