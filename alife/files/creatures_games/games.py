"""What the numbers in a gene mean in each game, in alife's own words for drives."""

from typing import NamedTuple

_EARLY_DRIVES = (
    "pain", "need for pleasure", "hunger", "cold", "heat", "tiredness", "sleepiness",
    "loneliness", "crowding", "fear", "boredom", "anger", "sex_drive",
)  # fmt: skip
_LATE_DRIVES = ("pain", "hunger", "hunger", "hunger", *_EARLY_DRIVES[3:])
_EARLY_NOUNS = {0: "self", 1: "hand", 4: "plant", 6: "food", 7: "drink", 13: "toy"}
SPECIES = ("norn", "grendel", "ettin", "geat")
_SPECIES_NOUNS = dict(enumerate(SPECIES, 36))

# A receptor's or emitter's organ, and the tissues of the creature as a whole.
BRAIN, CREATURE = 0, 1
SOMATIC, SENSORIMOTOR, DRIVE_TISSUE = 0, 4, 5


class Game(NamedTuple):
    version: int
    title: str
    step: float  # seconds between updates of the chemistry
    drives: tuple[str, ...]  # by drive number
    first_drive: int  # the chemical of drive 0; the others follow it
    reward: int  # punishment is the next chemical
    ageing: int
    life: float  # minutes until a norn's old age. That of Creatures 2 is taken to be as in Creatures 3
    antibodies: range
    fuels: dict[int, str]  # as alife's substances: glycogen is the store, as fat is here
    nouns: dict[int, str]  # those that resemble something here

    def drive(self, number: int) -> str:
        return self.drives[number] if 0 <= number < len(self.drives) else ""

    def drive_of(self, chemical: int) -> str:
        return self.drive(chemical - self.first_drive)

    def effect(self, chemical: int) -> tuple[str, int]:
        """The drive that a chemical moves, or `reward`, and which way. Before version 3, each has a raiser and a
        reducer in two further runs of chemicals."""
        if chemical in (self.reward, self.reward + 1):
            return "reward", 1 if chemical == self.reward else -1
        if self.version == 3:
            return self.drive_of(chemical), 1
        run, number = divmod(chemical - self.first_drive, 16 if self.version == 1 else 17)
        return self.drive(number) if 0 <= run <= 2 else "", -1 if run == 2 else 1

    def amount(self, byte: int) -> float:
        """Of a stimulus or an instinct. Version 3 has a sign, with zero at 124."""
        return byte % 249 / 124 - 1 if self.version == 3 else byte / 255

    def stimulus_chemical(self, byte: int) -> int:
        """Version 3 numbers the chemicals in a stimulus from the first drive, and 255 is none."""
        if self.version < 3:
            return byte
        return 0 if byte == 255 else byte + 148 if byte < 108 else byte - 107

    def half_life(self, byte: int) -> float:
        """In seconds."""
        updates = 2.2 ** (32 * byte / 255) if self.version == 3 else max(25 * 2.0 ** (byte // 8 - 7), 1)
        return self.step * updates


GAMES = {
    1: Game(
        1, "Creatures 1", 0.45, _EARLY_DRIVES, 1, 49, 56, 335, range(240, 248),
        {57: "starch", 58: "glucose", 59: "fat"},
        _EARLY_NOUNS | _SPECIES_NOUNS,
    ),
    2: Game(
        2, "Creatures 2", 0.2, (*_EARLY_DRIVES, "injury", "suffocation", "thirst", "stress"), 1, 52, 76, 224,
        range(240, 248), {73: "starch", 70: "glucose", 72: "fat"},
        _EARLY_NOUNS | _SPECIES_NOUNS
        | {9: "instrument", 18: "bug", 19: "beast", 20: "critter", 21: "seed", 23: "root", 25: "fruit"},
    ),
    3: Game(
        3, "Creatures 3", 0.2, _LATE_DRIVES, 148, 204, 125, 224, range(102, 110),
        {5: "starch", 3: "glucose", 4: "fat"},
        _SPECIES_NOUNS | {0: "self", 1: "hand", 3: "seed", 4: "plant", 8: "fruit", 11: "food", 13: "bug"}
        | {15: "critter", 16: "beast", 21: "toy"},
    ),
}  # fmt: skip
