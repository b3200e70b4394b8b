"""Builds files of the Creatures games from their layout. Every value here is made up."""

import random
import struct
import zlib

MALE, FEMALE, DORMANT = 8, 16, 32
TYPES = {
    "lobe": (0, 0), "tract": (0, 2), "receptor": (1, 0), "emitter": (1, 1), "reaction": (1, 2), "half_lives": (1, 3),
    "level": (1, 4), "stimulus": (2, 0), "genus": (2, 1), "appearance": (2, 2), "pose": (2, 3), "gait": (2, 4),
    "instinct": (2, 5), "pigment": (2, 6), "bleed": (2, 7), "organ": (3, 0),
}  # fmt: skip
FIRST_DRIVE, AGEING, REWARD = {1: 1, 2: 1, 3: 148}, {1: 56, 2: 76, 3: 125}, {1: 49, 2: 52, 3: 204}
FEAR = {1: 9, 2: 9, 3: 10}  # its number among the drives


class Kit:
    """Makes genes of one version."""

    def __init__(self, version):
        self.version = version

    def gene(self, name, *body, stage=0, flags=7, variant=0):
        header = bytes([*TYPES[name], 1, 0, stage, flags, 128, variant][: 5 + self.version])
        return b"gene" + header + b"".join(part if isinstance(part, bytes) else bytes([part]) for part in body)

    def genus(self, species=0, mother=b"mama", father=b"papa"):
        size = 32 if self.version == 3 else 4
        return self.gene("genus", species, mother.ljust(size, b"\0"), father.ljust(size, b"\0"))

    def appearance(self, region, slot, donor=0):
        return self.gene("appearance", *[region, slot, donor][: min(self.version + 1, 3)])

    def lobe(self, name=b"misc", width=10, height=4, leak=20):
        if self.version == 3:
            return self.gene("lobe", (name + bytes(6) + bytes([width, height])).ljust(121, b"\0"))
        return self.gene("lobe", bytes([0, 0, width, height, 0, 0, leak]).ljust({1: 112, 2: 196}[self.version], b"\0"))

    def stimulus(self, number, *changes, **header):
        """Each change is a drive's number, or "reward", and an amount from -1 to 1."""
        slots = [self._release(*change) for change in changes] + [(255, 124) if self.version == 3 else (0, 0)] * 4
        return self.gene("stimulus", number, 0, 0, 0, 0, *(byte for slot in slots[:4] for byte in slot), **header)

    def _release(self, drive, amount):
        if drive == "reward":
            chemical, amount = REWARD[self.version] + (amount < 0), abs(amount)
        elif self.version == 3:
            chemical = 148 + drive
        else:
            chemical = {1: (17, 33), 2: (18, 35)}[self.version][amount < 0] + drive
        return (
            (chemical - 148, round(124 + 124 * amount)) if self.version == 3 else (chemical, round(255 * abs(amount)))
        )

    def instinct(self, action, noun, drive, good=1.0, **header):
        if self.version == 3:
            return self.gene("instinct", 3, noun, 255, 0, 255, 0, action, drive, round(124 - 124 * good), **header)
        chemical = REWARD[self.version] + (good < 0)
        return self.gene("instinct", 2, noun, 1, drive, 0, 0, action, chemical, round(255 * abs(good)), **header)

    def feeling(self, drive, gain, **header):
        return self.gene("receptor", 1, 5, drive, FIRST_DRIVE[self.version] + drive, 0, 0, gain, 0, **header)

    def life_stages(self, *thresholds):
        ageing = AGEING[self.version]
        return [self.gene("receptor", 1, 0, n, ageing, at, 100, 255, 3, stage=n) for n, at in enumerate(thresholds)]

    def file(self, *genes):
        return (b"dna%d" % self.version if self.version > 1 else b"") + b"".join(genes) + b"gend"

    def breed(self, seed):
        """The genes of a whole creature, of every sort that carries over, with values as wild as bytes allow."""
        rng, first = random.Random(seed), FIRST_DRIVE[self.version]
        byte, drive = (lambda: rng.randrange(256)), (lambda: rng.randrange(13))
        starch, glucose = {1: (57, 58), 2: (73, 70), 3: (5, 3)}[self.version]
        nouns = (0, 1, 3, 4, 6, 7, 8, 11, 13, 15, 21, 26, 36, 36, 37)
        genes = [self.genus(seed % 3), self.gene("half_lives", rng.randbytes(256))]
        genes += [self.appearance(region, rng.randrange(26), seed % 3) for region in range(5)]
        genes += [self.gene("pigment", n % 3, byte()) for n in range(6)]
        genes += [self.lobe(b"comb" if n == 8 else b"misc", rng.randint(1, 40), 12, byte()) for n in range(9)]
        genes += [self.feeling(n, byte()) for n in range(13)]
        genes += [self.gene("level", first + drive(), byte()) for _ in range(3)]
        genes += [self.gene("emitter", 1, 4, 0, first + drive(), 0, byte(), byte(), 0) for _ in range(6)]
        genes += [self.gene("reaction", 1, starch, 1, 0, 2, glucose, 1, 0, byte())]
        genes += self.life_stages(*sorted(rng.sample(range(1, 255), 6), reverse=True))
        for number in (0, 1, 2, 3, 4, 5, 13, 16, 17, 21, 22, 23, 26, 44, 45, 78, 97):
            changes = [(drive(), rng.uniform(-1, 1)) for _ in range(3)]
            genes.append(self.stimulus(number, *changes, ("reward", rng.uniform(-1, 1))))
        for _ in range(40):
            header = {"stage": rng.choice([0, 0, 1, 4]), "flags": rng.choice([7, 7, MALE, FEMALE])}
            genes.append(self.instinct(rng.randrange(14), rng.choice(nouns), drive(), rng.uniform(-1, 1), **header))
        genes += [self.gene("pose", 1, b"X" * (16 if self.version == 3 else 15)), self.gene("gait", bytes(9))]
        if self.version > 1:
            genes += [self.gene("bleed", byte(), byte()), self.gene("organ", bytes(5))]
        return genes


def block(kind, name, data, squeeze=True):
    stored = zlib.compress(data) if squeeze else data
    return struct.pack("<4s128sIII", kind, name, len(stored), len(data), squeeze) + stored


def tags(numbers, strings):
    def counted(raw):
        return struct.pack("<I", len(raw)) + raw

    ints = b"".join(counted(key) + struct.pack("<I", value) for key, value in numbers.items())
    texts = b"".join(counted(key) + counted(value) for key, value in strings.items())
    return struct.pack("<I", len(numbers)) + ints + struct.pack("<I", len(strings)) + texts


def creature_export(dna, name=b"Alba", unborn=None, kind=b"DSEX", squeeze=True, variant=1):
    """A .creature file. An unborn child's genome comes first, to show that order does not decide."""
    own = b"002-fern-aaaaa." + kind
    blocks = [block(b"GLST", own + b".glist.creature", b"history"), block(b"CREA", own + b".creature", b"archive")]
    blocks += [block(b"GENE", b"003-moss-bbbbb." + kind + b".genetics", unborn, squeeze)] if unborn else []
    blocks += [block(b"GENE", own + b".genetics", dna, squeeze), block(b"PHOT", own + b".photo", bytes(300), squeeze)]
    return b"PRAY" + b"".join(blocks) + block(kind, own, tags({b"Variant": variant}, {b"Creature Name": name}), squeeze)


def archive_export(dna, name=b"Alba", unborn=None):
    """An .exp file. The creature knows a word that looks like the start of a genome."""

    def record(moniker, genes):
        return struct.pack("<I4sIB", len(genes), moniker, 1, 0) + genes

    history = b"".join(bytes([len(text)]) + text for text in (b"5a595837", name, b"", b"", b"noon", b"a hill"))
    creature = b"\xff\xff\x01\x00\x08\x00Creature" + bytes(40) + b"\x04gene\x02\x01" + history + bytes(4)
    child = b"\x2a\x80" + record(b"8ABC", unborn) if unborn else b""
    return creature + b"\xff\xff\x01\x00\x07\x00CGenome" + record(b"7XYZ", dna) + child
