"""How long each of a brain's growing tables should be."""

from alife.brain.state import (
    MAX_LINKS,
    MAX_NODES,
    MAX_RESULTS,
    MAX_TRIALS,
    Brain,
    Concepts,
    Foresight,
    Lexicon,
    Opinions,
)
from alife.core.annexes import Annex
from alife.core.jit.kernels import kernel
from alife.core.limits import MAX_CONCEPTS, MAX_INSTINCTS, MAX_LESSONS, MAX_WORDS
from alife.core.verbs import VERB_COUNT

# The room that a brain has in hand as a tick begins, and so the most that it can gain in one.
SPARE_NEURONS, SPARE_WORDS = 16, 2
FIRST_NEURONS = 2 * MAX_INSTINCTS  # the room that it hatches with
NODES_A_LESSON = 10  # the most that one can add to the trees


@kernel
def _rounded_up(rows: int, step: int, most: int) -> int:
    return min((rows + step - 1) // step * step, most)


@kernel
def neuron_room(concepts: Concepts) -> int:
    return max(_rounded_up(int(concepts.wired) + SPARE_NEURONS, 32, MAX_CONCEPTS), FIRST_NEURONS)


@kernel
def lesson_room(opinions: Opinions) -> int:
    return _rounded_up(int(opinions.lesson_count) + 1, 2, MAX_LESSONS)


def node_room(opinions: Opinions) -> int:
    return max(min(VERB_COUNT + NODES_A_LESSON * lesson_room(opinions), MAX_NODES), int(opinions.node_count))


@kernel
def word_room(lexicon: Lexicon) -> int:
    return min(int(lexicon.count) + SPARE_WORDS, MAX_WORDS)


@kernel
def link_room(foresight: Foresight) -> int:
    return _rounded_up(int(foresight.link_count) + MAX_RESULTS, 4, MAX_LINKS) if _has_begun(foresight) else 0


@kernel
def trial_room(foresight: Foresight) -> int:
    return _rounded_up(int(foresight.trial_count) + 2, 8, MAX_TRIALS) if _has_begun(foresight) else 0


@kernel
def _has_begun(foresight: Foresight) -> bool:
    return foresight.wanted or foresight.link_count > 0 or foresight.trial_count > 0


@kernel
def is_cramped(brain: Brain) -> bool:
    """Whether a table should be lengthened before the next tick."""
    return (
        len(brain.concepts.neurons) < neuron_room(brain.concepts)
        or len(brain.opinions.lessons) < lesson_room(brain.opinions)
        or len(brain.lexicon.words) < word_room(brain.lexicon)
        or len(brain.foresight.trials) < trial_room(brain.foresight)
    )


NEURONS = Annex("concepts", "neurons", "wired", MAX_CONCEPTS, neuron_room)
LESSONS = Annex("opinions", "lessons", "lesson_count", MAX_LESSONS, lesson_room)
NODES = Annex("opinions", "nodes", "node_count", MAX_NODES, node_room)
WORDS = Annex("lexicon", "words", "count", MAX_WORDS, word_room)
LINKS = Annex("foresight", "links", "link_count", MAX_LINKS, link_room)
TRIALS = Annex("foresight", "trials", "trial_count", MAX_TRIALS, trial_room)
ANNEXES = NEURONS, LESSONS, NODES, WORDS, LINKS, TRIALS
