"""Damages eggs, creatures and saves at random, and tries each as a user would."""

import copy
import random
import time

import msgpack
import numpy as np

import alife
from alife import AlifeError
from alife.files.binary.creatures import decode_creature
from alife.files.binary.eggs import decode_egg
from alife.files.binary.packets import CREATURE, EGG, head_of, pack, unpack
from alife.files.binary.saves import decode_save
from alife.world.commands.husbandry import Introduce
from alife.world.persistence.travel import Adopt, depart
from alife.world.simulation import Simulation

WILD_NUMBERS = [0, 1, -1, -2, -3, 2, 7, 17, 48, 49, 64, 127, -128, 321, 769, 4096, 20_000, 2**15 - 1, -(2**15)]
WILD_NUMBERS += [2**31 - 1, -(2**31), 2**47, 2**63 - 1, -(2**63)]
WILD_FLOATS = [float("nan"), float("inf"), -float("inf"), 3e38, -3e38, 1e12, -1e12, 1e5, -1e5, 1e-40, 0.0, -0.5, 99.0]
WILD_VALUES = [None, True, "", "x" * 5000, "a\nb", "../x", b"bytes", [], {}, [[]], {"a": None}, [0] * 5000, 2**64 - 1]
WILD_VALUES += [np.zeros(3), msgpack.ExtType(2, b"\x93\xa3<f4\x91\x01\xa0"), msgpack.ExtType(9, b"")]


class Original:
    def __init__(self, content):
        self.content, (self.kind, _) = content, head_of(content)
        with unpack(content, self.kind) as self.body:
            pass

    def damaged(self, rng):
        """What was done, and the bytes. Most have a valid checksum, since those are the ones that get furthest."""
        way = rng.random()
        if way < 0.05:
            return "cut short", self.content[: rng.randrange(len(self.content))]
        if way < 0.15:
            content = bytearray(self.content)
            for _ in range(rng.choice([1, 1, 8])):
                content[rng.randrange(rng.choice([64, len(content)]))] ^= 1 << rng.randrange(8)
            return "bits flipped", bytes(content)
        body, deeds = self.body, []
        for _ in range(rng.choice([1, 1, 1, 2, 4])):
            spoil = _spoil_column if self.kind is not EGG and way > 0.45 else _spoil_value
            body = spoil(body, rng, deeds)
        return " ".join(deeds), pack(self.kind, body)


def _spoil_value(value, rng, deeds):
    """A copy with one thing in it replaced, dropped or repeated."""
    if isinstance(value, dict | list) and value and (not deeds or deeds[-1] == ";" or rng.random() < 0.9):
        value = copy.copy(value)
        key = rng.choice([key for key in value if key != "legend"] if isinstance(value, dict) else range(len(value)))
        deeds.append(str(key))
        luck = rng.random()
        if luck < 0.04:
            del value[key]
            deeds += ["dropped", ";"]
        elif luck < 0.07 and isinstance(value, list):
            value.append(value[key])
            deeds += ["repeated", ";"]
        else:
            value[key] = _spoil_value(value[key], rng, deeds)
        return value
    if isinstance(value, np.ndarray):
        shapes = [value[:0], value[1:], value[..., :1], value[None], value.ravel(), np.concatenate([value, value])]
        with np.errstate(all="ignore"):
            wild = rng.choice([*shapes, value.astype(np.float32), value.astype(np.int64), value.astype(np.int8), None])
    else:
        alike = WILD_FLOATS if isinstance(value, float) else WILD_NUMBERS if isinstance(value, int) else []
        wild = rng.choice(alike if alike and rng.random() < 0.8 else WILD_VALUES + WILD_NUMBERS[:3])
    deeds += [f"= {wild.dtype}{wild.shape}" if isinstance(wild, np.ndarray) else f"= {wild!r:.30}", ";"]
    return wild


def _spoil_column(body, rng, deeds):
    """A copy with wild numbers in one column: everywhere, or in the first places, which are those in use."""
    name = rng.choice([name for name, array in body["arrays"].items() if array.size])
    array = body["arrays"][name].copy()
    near = rng.choice(array.ravel()[:50].tolist()) + rng.choice([-1, 0, 1])
    wild = near if rng.random() < 0.3 else rng.choice(WILD_FLOATS if array.dtype.kind == "f" else WILD_NUMBERS)
    place = ... if rng.random() < 0.5 else tuple(rng.randrange(min(size, 20)) for size in array.shape)
    with np.errstate(all="ignore"):
        (array.view(np.int8) if array.dtype == bool else array)[place] = np.array(wild).astype(
            np.int8 if array.dtype == bool else array.dtype
        )
    deeds += [f"{name}[{place}] = {wild}", ";"]
    return body | {"arrays": body["arrays"] | {name: array}}


def try_out(original, content, host, ticks):
    """Whether it loads, and the CPU seconds that the answer took. What loads must then live, in `host` if need be."""
    decode = {EGG: decode_egg, CREATURE: decode_creature}.get(original.kind, decode_save)
    started = time.process_time()
    try:
        loaded = decode(content)
    except AlifeError as error:
        assert len(str(error).splitlines()) == 1
        return False, time.process_time() - started
    seconds = time.process_time() - started
    sim = loaded
    if original.kind in (EGG, CREATURE):
        sim = Simulation.restore(host)
        sim.do(Introduce(egg=loaded, age=0.3) if original.kind is EGG else Adopt(traveller=loaded))
    world = alife.World(sim)
    for _ in range(2):
        for creature in world.creatures:
            assert creature.explain()["sentence"] and creature.doing
            assert None not in (creature.opinions, creature.words, creature.chemicals)
        world.step(ticks // 2)
    for creature in world.creatures[-1:]:
        world.hand.say("zib", to=creature)
        depart(sim, creature._life)
    return True, seconds


def trials(originals, host, seeds, ticks):
    """For each seed: the kind of file, whether it loaded, and the seconds."""
    for seed in seeds:
        rng = random.Random(seed)
        original = rng.choice(originals)
        deed, content = original.damaged(rng)
        try:
            yield original.kind.name, *try_out(original, content, host, ticks)
        except Exception as error:
            error.add_note(f"seed {seed}: {original.kind.name}: {deed}")
            raise
