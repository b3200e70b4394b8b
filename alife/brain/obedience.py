"""Obedience: how the keeper enters a choice, by the bond, the pull of approval, and requests."""

from alife.brain.opinions.lookup import opinion_of, shows
from alife.brain.state import Brain, Percept, Request, Sight, Workspace
from alife.core.jit.kernels import kernel
from alife.core.verbs import VERB_COUNT
from alife.core.vocabulary import FIRST_VERB, KIND_HAND

OFFER = 0.8  # an offer's pull, beside a spoken request's 1
SATIATION = 0.5  # how much nearer its fill one approved deed brings it
DREAD = 0.6  # the pain that it expects of the hand, at a bond of -1


@kernel
def regard(brain: Brain) -> float:
    """How much the keeper's wishes count: 1 for a stranger, more with trust, and little in fear."""
    return 1 + brain.bond * (0.5 if brain.bond > 0 else 0.8)


@kernel
def dread_of_hand(brain: Brain, sight: Sight) -> float:
    return -DREAD * brain.bond if brain.bond < 0 and sight.count and sight.attributes[0] == KIND_HAND else 0.0


@kernel
def keenness(percept: Percept) -> float:
    """How much it cares to please: less as any need grows urgent."""
    need = 0.0
    for level in percept.drives:
        need = max(need, level)
    return 1 - need * need


@kernel
def approval(brain: Brain, work: Workspace, verb: int, sight: Sight, was_asked: bool) -> float:
    """Its opinion, as a motive. Disapproval counts in full. Unless it is asked, approval gives way to need and to
    having had its fill, so that a praised habit never crowds out eating and drinking."""
    opinion = opinion_of(brain.opinions, verb, sight)
    return opinion if opinion <= 0 or was_asked else opinion * work.keenness * (1 - brain.sated[verb])


@kernel
def is_verb(meaning: int) -> bool:
    return FIRST_VERB <= meaning < FIRST_VERB + VERB_COUNT


@kernel
def asked(request: Request, verb: int, sight: Sight, tick: int) -> float:
    """How strongly an action is being asked for, 0..1."""
    if tick < request.until:
        fitting = 0
        for place in range(request.count):
            fitting += request.meanings[place] == FIRST_VERB + verb or shows(sight, request.meanings[place])
        if fitting == request.count:
            return 1.0
    offered = tick < request.offered_until and sight.target == request.offered and verb == request.offered_verb
    return OFFER if offered else 0.0


@kernel
def oblige(brain: Brain, verb: int, sight: Sight, tick: int) -> None:
    """Having done a deed, be done with any request for it."""
    if asked(brain.request, verb, sight, tick):
        brain.request.until = brain.request.offered_until = 0
    if opinion_of(brain.opinions, verb, sight) > 0:
        brain.sated[verb] += SATIATION * (1 - brain.sated[verb])
