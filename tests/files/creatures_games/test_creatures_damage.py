"""Damaged Creatures files either import as a valid genome or are refused in one line."""

import random
import struct
import time
import tracemalloc
import zlib
from collections import Counter
from functools import cache

import pytest
from creatures_files import Kit, archive_export, block, creature_export

from alife.core.errors import AlifeError
from alife.files.creatures_games import import_creature
from alife.files.creatures_games.containers import FILE_LIMIT, MAX_BLOCKS
from alife.files.creatures_games.dna import MAX_SOURCE_GENES
from alife.genetics.genome import Genome

KITS = (Kit(1), Kit(2), Kit(3))
WILD = (0, 1, 143, 2**16, 2**31 - 1, 2**31, 2**32 - 1)


@cache
def bomb(megabytes):
    """A GENE block that claims to be small."""
    squeezer = zlib.compressobj(1)
    data = b"".join(squeezer.compress(bytes(2**20)) for _ in range(megabytes)) + squeezer.flush()
    return struct.pack("<4s128sIII", b"GENE", b"bomb", len(data), 100, 1) + data


def damage(content, rng):
    data = bytearray(content)
    sizes = [at + 132 for name in (b"GENE", b"DSEX", b"GLST") if (at := data.find(name)) >= 0]
    sizes += [
        at + skip for name, skip in ((b"CGenome", 7), (b"Variant", -8), (b"Name", 4)) if (at := data.find(name)) > 8
    ]
    for _ in range(rng.choice([1, 1, 1, 2, 5])):
        at, how = rng.randrange(len(data) + 1), rng.randrange(6)
        if how == 0:
            del data[at:]
        elif how == 1 and data:
            for _ in range(rng.choice([1, 10, 300])):
                data[rng.randrange(len(data))] ^= 1 << rng.randrange(8)
        elif how == 2:
            at = rng.choice([at, *sizes])
            data[at : at + 4] = struct.pack("<I", rng.choice(WILD))
        elif how == 3:
            data[at : at + rng.randrange(60)] = rng.choice([b"", b"gene", b"gend", b"gext", rng.randbytes(40)])
        elif how == 4:
            data[at:at] = data[at : at + rng.randrange(400)] * rng.randrange(40)
        else:
            data[at : at + 300] = bytes([rng.choice([0, 124, 255])]) * len(data[at : at + 300])
    return bytes(data)


def damaged_file(seed, originals):
    """Half are damaged inside a sound wrapping, so that the damage gets past the checksum."""
    rng = random.Random(seed)
    if originals and rng.random() < 0.3:
        return damage(rng.choice(originals), rng)
    if rng.random() < 0.01:
        return damage(b"PRAY" + bomb(8), rng)
    kit = rng.choice(KITS)
    dna = kit.file(*kit.breed(seed))
    packs = [bytes, archive_export, lambda d: archive_export(d, rng.randbytes(30), unborn=dna), creature_export]
    pack = rng.choice([*packs, lambda d: creature_export(d, rng.randbytes(60), unborn=dna, squeeze=False)])
    return pack(damage(dna, rng)) if rng.random() < 0.5 else damage(pack(dna), rng)


def outcome(path, content):
    """What became of a file, and the processor time that it took."""
    path.write_bytes(content)
    start = time.process_time()
    try:
        descendant = import_creature(path)
    except AlifeError as error:
        assert str(error).startswith(str(path)) and str(error).isprintable()
        return "refused", time.process_time() - start
    seconds, report = time.process_time() - start, descendant.report()
    assert report["mapped"] + report["approximated"] + report["dropped"] == report["genes"]
    egg = descendant.egg
    assert Genome.model_validate(egg.genome.to_data()) == egg.genome and f"{egg.name}{egg.mother}".isprintable()
    return "imported", seconds


def test_damaged_files_import_or_are_refused(tmp_path):
    outcomes = Counter(outcome(tmp_path / "damaged", damaged_file(seed, []))[0] for seed in range(60))
    assert min(outcomes["imported"], outcomes["refused"]) >= 10


def test_a_block_is_not_unpacked_past_the_limit(imported):
    with pytest.raises(AlifeError, match="too large"):
        imported(b"PRAY" + bomb(8))


@pytest.mark.slow
def test_ten_thousand_damaged_files_import_or_are_refused(tmp_path, real_files):
    originals = [path.read_bytes() for path in real_files]
    results = [outcome(tmp_path / "damaged", damaged_file(seed, originals)) for seed in range(10_000)]
    outcomes = Counter(result for result, _ in results)
    print(dict(outcomes), f"slowest {max(seconds for _, seconds in results):.2f} s")
    assert min(outcomes["imported"], outcomes["refused"]) >= 1000


def worst_cases():
    kit, most = KITS[2], MAX_SOURCE_GENES
    yield b"PRAY" + bomb(1024)
    yield b"PRAY" + block(b"GENE", b"g", b"", False) * (20 * MAX_BLOCKS)
    yield b"PRAY" + block(b"GENE", b"g", kit.file(kit.genus())) + block(b"DSEX", b"g", b"\xff" * 4 + bytes(2**21 - 4))
    yield b"dna3" + b"gene" * (FILE_LIMIT // 4 - 1)
    yield b"dna3gene" + b"gen" * (FILE_LIMIT // 3 - 3)
    yield kit.file(kit.gene("pigment", bytes(FILE_LIMIT - 100)))
    yield b"\xff\xff\x01\x00\x08\x00Creature" + b"\xff" * (FILE_LIMIT - 14)
    yield bytes(FILE_LIMIT + 1)
    yield kit.file(*[kit.gene("half_lives", bytes(range(256)))] * most)
    yield kit.file(*[kit.stimulus(3, (0, 0.5), (10, 0.5), (12, 0.5), ("reward", -0.5))] * most)
    yield kit.file(*(kit.instinct(n % 14, n // 14 % 40, n // 560 % 14, stage=n % 5) for n in range(most)))


@pytest.mark.slow
def test_the_largest_files_of_each_sort_take_little_memory(tmp_path):
    for content in worst_cases():
        result, seconds = outcome(tmp_path / "large", content)
        tracemalloc.start()
        outcome(tmp_path / "large", content)
        peak = tracemalloc.get_traced_memory()[1] / 2**20
        tracemalloc.stop()
        print(f"{result}: {seconds:.2f} s, {peak:.0f} MB")
        assert peak < 200
