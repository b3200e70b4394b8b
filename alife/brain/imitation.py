"""Learning from another creature's deed: what came of it, and whether it is the done thing."""

from alife.brain.concepts import EVERY_DRIVE, train
from alife.brain.opinions.induction import grow_trees
from alife.brain.opinions.lessons import remember
from alife.brain.opinions.lookup import opinion_of
from alife.brain.state import WATCHING, Brain, Opinions
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.records import Table

HEARSAY = 0.02  # the variance of an outcome that it only saw
PERSUADED = 0.5  # an opinion this strong needs no more examples


@kernel
def learn_from_glimpse(brain: Brain, work: Workspace, inputs: Table, tick: int) -> None:
    glimpse, opinions = brain.glimpse, brain.opinions
    deed = glimpse.deed
    if glimpse.outcome:  # what a deed does later cannot be seen
        train(
            brain, work, deed, EVERY_DRIVE & ~brain.wiring.blames[deed.verb], HEARSAY / glimpse.weight, WATCHING, tick
        )
    if (
        glimpse.verdict
        and opinion_of(opinions, inputs, deed.verb, deed.sight, deed.context) / glimpse.verdict < PERSUADED
    ):
        if not _was_taught(opinions, deed.verb, deed.sight.attributes[0]):
            remember(opinions, work, deed, glimpse.verdict, glimpse.weight, WATCHING, tick)
            grow_trees(opinions, work, inputs, tick)
    glimpse.weight = 0


@kernel
def _was_taught(opinions: Opinions, verb: int, kind: int) -> bool:
    """Whether the hand itself has spoken on this, which outranks any example."""
    for index in range(opinions.lesson_count):
        lesson = opinions.lessons[index]
        if lesson.source != WATCHING and lesson.verb == verb and lesson.sight.attributes[0] == kind:
            return True
    return False
