"""The organs. Each runs from 0 to 1, and has a use, a cost and a drawing. A new one is one more line in the table."""

from typing import Any, NamedTuple

import numpy as np


class Organ(NamedTuple):
    name: str
    least: str  # how a body with little of it is described
    most: str  # and one with much
    use: str
    cost: str  # besides its upkeep
    upkeep: float  # added to the cost of running a body, which is about 1, by all of it
    rest: float = 0  # its value in a body with no gene for it
    power: int = 1  # the upkeep grows as the organ to this power
    start: str = ""  # a trait of the `body` or `appearance` genes that sets where its loci start from
    ends: tuple[float, float] = (0, 1)  # that trait, at an organ of 0 and of 1

    def starting(self, trait: Any) -> Any:
        return (trait - self.ends[0]) / (self.ends[1] - self.ends[0])


ORGAN_TABLE = (
    Organ("legs", "short-legged", "long-legged", "Speed", "Past half, slow to graze and drink", 0.8,
          rest=1 / 2.7, power=2, start="speed", ends=(0.3, 3)),
    Organ("neck", "short-necked", "long-necked", "Reaches food of that `height`", "Slow to graze and drink", 0.3),
    Organ("jaw", "small-jawed", "heavy-jawed", "Opens food of that `hardness`; bites", "Slow at softer food", 0.1,
          start="bite"),
    Organ("gut", "plant-eating", "meat-eating", "Plants at 0, and meat at 1", "Half-way, it gets 41% of each", 0),
    Organ("coat", "dark", "pale", "Hides it on ground of that `lightness`", "Plain to see on other ground", 0,
          rest=0.5, start="shade", ends=(13 / 6, -7 / 6)),
    Organ("fur", "bare", "shaggy", "Keeps out up to 20 degrees of cold", "Keeps in the heat", 0.1, start="insulation"),
    Organ("fins", "finless", "finned", "Swims from 0.25, and faster with more", "Slow on land", 0.05),
    Organ("armour", "soft", "armoured", "Stops up to three quarters of a bite or a blow", "Its weight slows it", 0.15),
    Organ("eyes", "short-sighted", "sharp-eyed", "Sees from 2 to 20 units", "", 1.8 / 11,
          rest=0.5, start="sight", ends=(2, 20)),
    Organ("ears", "hard of hearing", "sharp-eared", "Hears a call from up to 24 units", "", 0.04, rest=0.5),
    Organ("nose", "snub-nosed", "keen-nosed", "Follows fainter scents", "", 0.04, start="nose"),
    Organ("ornament", "plain", "showy", "Wins mates who like it", "Hunters see it", 0.1),
)  # fmt: skip

ORGANS = tuple(organ.name for organ in ORGAN_TABLE)
ORGAN_COUNT = len(ORGANS)
LEGS, NECK, JAW, GUT, COAT, FUR, FINS, ARMOUR, EYES, EARS, NOSE, ORNAMENT = range(ORGANS.index("ornament") + 1)

UPKEEP = np.array([organ.upkeep for organ in ORGAN_TABLE], np.float64)
POWER = np.array([organ.power for organ in ORGAN_TABLE])
