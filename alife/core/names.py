"""The fixed names that genes may refer to. Arrays are indexed in these orders; files use the names."""

from alife.core.verbs import VERBS

DRIVES = (
    "hunger", "thirst", "pain", "nausea", "tiredness", "sleepiness", "cold", "heat",
    "loneliness", "crowding", "fear", "boredom", "anger", "sex_drive",
)  # fmt: skip
DRIVE_COUNT = len(DRIVES)
HUNGER, PAIN = DRIVES.index("hunger"), DRIVES.index("pain")

SEXES = ("female", "male")
FEMALE, MALE = range(2)

STAGES = ("baby", "child", "youth", "adult", "elder")
BABY, CHILD, YOUTH, ADULT, ELDER = range(5)

MOODS = ("calm", "needy", "angry", "afraid", "ill", "asleep")
CALM, NEEDY, ANGRY, AFRAID, ILL, ASLEEP = range(len(MOODS))

CAUSES = ("old age", "starvation", "thirst", "poison", "injury", "exposure", "illness", "predation")
OLD_AGE, STARVATION, THIRST, POISON, INJURY, EXPOSURE, ILLNESS, PREDATION = range(len(CAUSES))

SEASONS = ("spring", "summer", "autumn", "winter")
NO_SEASON = -1
WEATHERS = ("clear", "cloudy", "rain", "snow")
CLEAR, CLOUDY, RAIN, SNOW = range(len(WEATHERS))

# The looks that a mate is judged by.
CHARMS = ("fur", "markings", "ear_length", "tail_length")

# Rare coats and markings, each of which shows only in one that has it from both parents.
MORPHS = ("silver", "mint", "calico", "starry")

# What the body registers of itself and its surroundings, 0..1. Genes read these like chemicals.
SENSES = (
    "always", "darkness", "chill", "warmth", "exertion", "asleep", "company", "threat", "pregnant", "injury",
    "laden", "begging", "pack",
)  # fmt: skip

# Chemicals that obey physics: genes cannot make them from nothing, and cannot touch germs or toxin at all.
SUBSTANCES = ("germs", "toxin", "water", "meat", "starch", "glucose", "fat")

# What a receptor can act on.
FUNCTIONS = ("maturity", "fertility", "labour", "sleep", "weakness", "immunity", "boldness")
LOCI = DRIVES + FUNCTIONS

# What a stimulus gene can respond to: doing each verb, having it done to oneself, and these.
HAPPENINGS = (
    "nourished", "hurt", "thwarted", "dozed", "laid", "stroked", "slapped",
    "gorged", "smelt_food", "smelt_meat", "alarmed", "won", "lost",
)  # fmt: skip
STIMULI = VERBS + tuple(f"receive_{verb}" for verb in VERBS) + HAPPENINGS

# What a reflex can be set off by, and what it can do. Only genes give a call its meaning.
TRIGGERS = (*VERBS, "see", "terror")
IN_TERROR = TRIGGERS.index("terror")
CALLS = ("alarm", "hoot", "trill")
ALARM = 0
REFLEXES = (*CALLS, "drop")

INPUT_ROLES = ("attribute", "drive", "situation", "word")


def is_plural(noun: str) -> bool:
    return noun.endswith(("leaves", "seeds", "nuts", "reeds", "berries", "roots"))


def a(noun: str) -> str:
    """With its article."""
    if is_plural(noun):
        return f"some {noun}"
    return noun if noun == "water" else f"{'an' if noun[:1] in 'aeiou' else 'a'} {noun}"
