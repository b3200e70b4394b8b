"""Obedience: how the keeper enters a choice, by the bond, the pull of approval, and requests."""

from alife.brain.opinions.lookup import is_taught, leaf_for, shows
from alife.brain.state import ASKED, CUED, INVITED, SELF, UNBIDDEN, Brain, Percept, Request, Sight
from alife.brain.workspace import Workspace
from alife.core.jit.kernels import kernel
from alife.core.limits import TICKS_PER_SECOND
from alife.core.records import Table
from alife.core.rng import noise
from alife.core.verbs import CARRY, COME, FETCH, IS_TRICK, MOTION, NO_VERB, ROAM, TRICK_VERBS, VERB_COUNT
from alife.core.vocabulary import FIRST_AFTER, FIRST_VERB, KIND_HAND, NONE

OFFER = 0.8  # an offer's pull, beside a spoken request's 1
POINTED_OUT = 0.4  # what a request adds for the very thing that the hand has thrown or held out
SATIATION = 0.5  # how much nearer its fill one approved deed brings it
SHARED_SATIATION = 0.12  # and its fill of every other
DREAD = 0.6  # the pain that it expects of the hand, at a bond of -1
UNWATCHED = 0.1  # its playfulness with no hand in sight, as a share
WHIM_DRAW = 1 << 40  # apart from the numbers that options use
FOLLOW_THROUGH = 10 * TICKS_PER_SECOND  # for how long a deed is "the deed before"
LONGEST_ROUTINE = 90 * TICKS_PER_SECOND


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
def approval(brain: Brain, work: Workspace, inputs: Table, verb: int, sight: Sight, told: float) -> float:
    """Its opinion, as a motive. Disapproval counts in full. Unless it is asked or cued, approval gives way to need and
    to having had its fill, so that a praised habit never crowds out eating and drinking."""
    if not is_taught(brain.opinions, verb):
        return 0.0
    leaf, cued = leaf_for(brain.opinions, inputs, verb, sight, brain.percept.context)
    opinion = brain.opinions.nodes[leaf].value
    if opinion > 0 and told <= 0 and work.coached and not IS_TRICK[verb]:
        return 0.0
    if opinion <= 0 or told > 0 or cued:
        return opinion
    if told < 0 or (IS_TRICK[verb] and brain.percept.context.cue != NONE):  # it offers no trick that is not wanted
        return 0.0
    return opinion * work.keenness * (1 - brain.sated[verb])


@kernel
def is_coached(request: Request, tick: int) -> bool:
    """Whether it is being led into a trick, so that no habit should get in the way."""
    verb = request.offered_verb
    return tick < request.offered_until and verb != NO_VERB and (IS_TRICK[verb] or verb == CARRY)


@kernel
def is_verb(meaning: int) -> bool:
    return FIRST_VERB <= meaning < FIRST_VERB + VERB_COUNT


@kernel
def _fits(request: Request, verb: int, sight: Sight, tick: int) -> bool:
    fitting = 0
    for place in range(request.count if tick < request.until else 0):
        fitting += request.meanings[place] == FIRST_VERB + verb or shows(sight, request.meanings[place])
    return 0 < fitting == request.count


@kernel
def asked(request: Request, verb: int, sight: Sight, tick: int) -> float:
    """How strongly an action is being asked for: about 1 by a request, or -1 by a request not to."""
    offered = tick < request.offered_until and sight.target == request.offered
    if _fits(request, verb, sight, tick):
        return -1.0 if request.forbids else 1 + POINTED_OUT * offered
    return OFFER if offered and verb == request.offered_verb else 0.0


@kernel
def tricks_in_mind(brain: Brain, watched: bool, tick: int) -> int:
    """A bit each: any that it is doing, has been taught or is being asked for, and now and then one on a whim."""
    request, tricks = brain.request, 0 if brain.intent.verb == NO_VERB else 1 << brain.intent.verb
    luck = noise(brain.dice.key + brain.deeds, WHIM_DRAW) / max(
        brain.wiring.playfulness * (1 if watched else UNWATCHED), 1e-9
    )
    if luck < 1:
        whim = TRICK_VERBS[int(luck * len(TRICK_VERBS))]
        tricks |= (watched or (whim != COME and whim != FETCH)) << whim
    for index in range(len(TRICK_VERBS) if brain.opinions.node_count else 0):
        tricks |= is_taught(brain.opinions, TRICK_VERBS[index]) << TRICK_VERBS[index]
    for place in range(request.count if tick < request.until else 0):
        if is_verb(request.meanings[place]):
            tricks |= 1 << request.meanings[place] - FIRST_VERB
    if tick < request.offered_until and request.offered_verb != NO_VERB:
        tricks |= 1 << request.offered_verb
    return tricks


@kernel
def recall_cue(brain: Brain, tick: int) -> None:
    """Put the keeper's last word and its own last deed into the percept, while they last."""
    cue, context = brain.cue, brain.percept.context
    context.cue = cue.word if tick < cue.until else NONE
    context.after = cue.after if tick < max(cue.until, cue.after_until) else NONE


@kernel
def commit(brain: Brain, inputs: Table, tick: int) -> None:
    """Note the keeper's part in what it has chosen, and keep that word in mind for as long as the deed takes."""
    intent, request, cue = brain.intent, brain.request, brain.cue
    intent.bidding, intent.approved, cued = UNBIDDEN, False, False
    if is_taught(brain.opinions, intent.verb):
        leaf, cued = leaf_for(brain.opinions, inputs, intent.verb, intent.sight, brain.percept.context)
        intent.approved = brain.opinions.nodes[leaf].value > 0
    if _fits(request, intent.verb, intent.sight, tick) and not request.forbids:
        intent.bidding, request.until = ASKED, max(request.until, tick + FOLLOW_THROUGH * IS_TRICK[intent.verb])
    if tick < request.offered_until and intent.sight.target == request.offered and intent.verb == request.offered_verb:
        intent.bidding = INVITED
        request.offered_until = max(request.offered_until, tick + FOLLOW_THROUGH * IS_TRICK[intent.verb])
    if cued and intent.approved:
        intent.bidding = CUED
    if intent.bidding >= INVITED and tick < cue.until:
        _prolong(brain, tick)


@kernel
def _prolong(brain: Brain, tick: int) -> None:
    brain.cue.until = max(brain.cue.until, min(tick + FOLLOW_THROUGH, brain.cue.heard + LONGEST_ROUTINE))


@kernel
def oblige(brain: Brain, tick: int) -> None:
    """Having done a deed, be done with any request for it. Under a cue, only what was called for is a step."""
    deed, request, cue = brain.intent, brain.request, brain.cue
    if _fits(request, deed.verb, deed.sight, tick) and not request.forbids:
        request.until = 0
    if deed.bidding != UNBIDDEN and deed.sight.target == request.offered:
        request.offered_until *= deed.sight.target == SELF and deed.verb != request.offered_verb
    if tick >= cue.until and MOTION[deed.verb] != ROAM:
        cue.after, cue.after_until = FIRST_AFTER + deed.verb, tick + FOLLOW_THROUGH
    elif tick < cue.until and deed.bidding >= INVITED:
        cue.after = FIRST_AFTER + deed.verb
        _prolong(brain, tick)
    for verb in range(VERB_COUNT if deed.approved and deed.bidding != CUED else 0):
        brain.sated[verb] += (SATIATION if verb == deed.verb else SHARED_SATIATION) * (1 - brain.sated[verb])


@kernel
def dismiss(brain: Brain) -> None:
    """Be done with whatever the keeper last said, and with any trick that was shown."""
    brain.request.until = brain.cue.until = 0
    if brain.request.offered_verb != NO_VERB and IS_TRICK[brain.request.offered_verb]:
        brain.request.offered_until = 0
