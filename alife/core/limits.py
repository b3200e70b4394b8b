"""The sizes that the arrays are built with, and the length of a tick."""

TICK = 0.1  # seconds of world time
TICKS_PER_SECOND = 10
GLANCE_TICKS = 5  # between a creature's glances, and so the longest that it takes to notice a thing
STEP_TICKS = 10  # in one step of a body
STEP = STEP_TICKS * TICK  # seconds
MINUTE = 60 * TICKS_PER_SECOND
STOCK_LIFESPAN = 40  # minutes until old age, which genes are timed for

# One creature.
MAX_GENES = 600
USUAL_GENES = 240  # each one more costs energy, and makes all more likely to be cut
MAX_CHEMICALS = 64
MAX_REACTIONS = 32
MAX_EMITTERS = 48
MAX_RECEPTORS = 48
MAX_RESPONSES = 96  # chemical releases, over all stimulus genes
MAX_CONCEPTS = 768
MAX_CONCEPT_LOBES = 8
MAX_INSTINCTS = 48
MAX_REFLEXES = 16  # counting each chemical that a `secrete` gene releases
MAX_MONITORS = 6  # chemicals that are inputs
MAX_MODULATIONS = 12
MAX_LESSONS = 320
MAX_ATTRIBUTES = 48  # taken in from one thing, counting its kind
MAX_IN_SIGHT = 10
MAX_NOTICED = 8
MAX_WORDS = 48
MAX_ACQUAINTANCES = 16
MAX_FORESIGHT = 4  # steps
MAX_REMEMBERED = 12

# One world.
MAX_CREATURES = 100_000
MAX_THINGS = 1_500_000
MAX_SIDE = 4_096
MAX_KINDS = 64  # counting the hand and the marks
MAX_SCENTS = 4
MAX_PACKS = 8
MAX_PATCHES = 250
MAX_THING_ATTRIBUTES = 12  # counting its kind
MAX_WORLD_CHEMICALS = 12
MAX_INPUTS = 4_096  # distinct attribute values and words
MAX_CONDITIONS = 4  # of an effect
MAX_NAME, MAX_NOTE = 40, 2000  # characters
MAX_SEED = 2**63 - 1

# One run.
MAX_ISLANDS = 256
