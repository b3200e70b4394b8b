"""Learning from the body: when an action ends, and again as its late effects arrive."""

from alife.brain.asking import have_asked
from alife.brain.concepts import EVERY_DRIVE, NOISE, train
from alife.brain.obedience import oblige
from alife.brain.state import BY_ENDING, BY_SURPRISE, EXPERIENCE, KEPT_EPISODES, Brain, Context, Episode, Sight
from alife.brain.workspace import Workspace
from alife.core.jit.intrinsics import lowest_bit
from alife.core.jit.kernels import kernel
from alife.core.limits import STEP_TICKS
from alife.core.names import DRIVE_COUNT, HUNGER, PAIN
from alife.core.records import Floats
from alife.core.verbs import ASK, EAT, FLEE, NO_VERB, SEE

NOTICEABLE = 0.08  # how far a late effect must pass what was expected before it trains again
EVERY_EPISODE = (1 << KEPT_EPISODES) - 1
SETTLING_TICKS = 2 * STEP_TICKS  # between looks for episodes whose late effects are overdue
HUNGRY, MISHAP = 0.5, 0.3  # a hunger, and a pain
MISHAP_KEPT = 0.97  # at each meal
PATIENCE = 4  # choices
MOST_GAMBLES, LONGEST_FAST = 20, 1000
FAINT = 1e-4  # a smaller push in one step is not felt


@kernel
def conclude(brain: Brain, work: Workspace, felt: Floats, tick: int) -> None:
    """Learn from the action that has just ended, and keep it in mind for what may yet come of it."""
    index = brain.episode_count % KEPT_EPISODES
    episode = brain.episodes[index]
    _settle(brain, work, index, episode.pending, tick)
    copy_episode(brain.intent, episode)
    brain.episode_count += 1
    episode.ended = tick
    for drive in range(DRIVE_COUNT):
        episode.felt[drive] = felt[drive]
    episode.pending = 0 if episode.hollow else brain.wiring.blames[episode.verb]
    brain.pending |= (episode.pending != 0) << index
    train(brain, work, episode, EVERY_DRIVE & ~episode.pending, NOISE, EXPERIENCE, tick)
    tested = episode.verb != FLEE or episode.dread < brain.wiring.terror
    if episode.dread > 0.01 and tested:  # what it dreaded did not hurt it
        associate(brain, work, episode.sight, 0.0, tick)
    oblige(brain, tick)
    _count_hunger(brain, episode)
    if episode.verb == ASK:
        have_asked(brain, tick)
    drop_intent(brain)


@kernel
def _count_hunger(brain: Brain, episode: Episode) -> None:
    if episode.verb != EAT:
        go_without(brain)
        return
    brain.mishaps = brain.mishaps * MISHAP_KEPT + (episode.felt[PAIN] > MISHAP)
    if episode.felt[HUNGER] < 0:
        brain.gambles = brain.fasting = 0
    elif desperation(brain) > 0:
        brain.gambles, brain.fasting = min(brain.gambles + 1, MOST_GAMBLES), 0


@kernel
def go_without(brain: Brain) -> None:
    """Count one more choice that was not to eat."""
    brain.fasting = min(brain.fasting + 1, LONGEST_FAST) if brain.percept.drives[HUNGER] >= HUNGRY else 0


@kernel
def desperation(brain: Brain) -> float:
    """0 until it has gone hungry for a while, and then more with each choice. Gambles that fail make it wait longer."""
    return max(brain.fasting - PATIENCE * (1 + brain.gambles / 2), 0.0) / PATIENCE


@kernel
def drop_intent(brain: Brain) -> None:
    """Be done with the current action, and think again at once."""
    brain.intent.verb = NO_VERB
    brain.attention = brain.resolve = 0
    brain.deeds += 1
    brain.prompt = BY_ENDING


@kernel
def associate(brain: Brain, work: Workspace, sight: Sight, pain: float, tick: int) -> None:
    """Learn what follows seeing a thing: this much pain, from it and not from any act of its own."""
    episode = work.episode
    episode.verb, episode.novelty, episode.context.count = SEE, 0, 0
    copy_sight(sight, episode.sight)
    for drive in range(DRIVE_COUNT):
        episode.felt[drive] = pain if drive == PAIN else 0.0
    if train(brain, work, episode, 1 << PAIN, 4 * NOISE, EXPERIENCE, tick) > brain.wiring.startle:
        brain.prompt = BY_SURPRISE


@kernel
def _felt(brain: Brain, aftermath: Floats) -> int:
    """The drives on which it feels a late effect, a bit each."""
    felt = 0
    for drive in range(DRIVE_COUNT):
        felt |= ((brain.wiring.hindsight[drive] != 0) & (abs(aftermath[drive]) > FAINT)) << drive
    return felt


@kernel
def feel_aftermath(brain: Brain, work: Workspace, aftermath: Floats, tick: int) -> None:
    """Blame this step's late effects on recent actions, and close the books on those that are too long ago."""
    felt = _felt(brain, aftermath)
    while felt:
        drive, felt = lowest_bit(felt), felt & (felt - 1)
        _blame(brain, work, drive, aftermath[drive], tick)
    waiting = brain.pending & EVERY_EPISODE if tick % SETTLING_TICKS < STEP_TICKS else 0
    while waiting:
        index, waiting = lowest_bit(waiting), waiting & (waiting - 1)
        episode, overdue = brain.episodes[index], 0
        for drive in range(DRIVE_COUNT):
            overdue |= (tick - episode.ended >= brain.wiring.hindsight[drive]) << drive
        _settle(brain, work, index, episode.pending & overdue, tick)


@kernel
def _blame(brain: Brain, work: Workspace, drive: int, push: float, tick: int) -> None:
    """Share out a push: first to actions that were expected to cause it, and otherwise to the least familiar."""
    total, waiting, suspects = 0.0, brain.pending & EVERY_EPISODE, 0
    while waiting:
        index, waiting = lowest_bit(waiting), waiting & (waiting - 1)
        episode = brain.episodes[index]
        if episode.pending >> drive & 1:
            due = max((episode.expected[drive] - episode.felt[drive]) * (1 if push > 0 else -1), 0.0)
            work.blame[index] = (episode.novelty + 0.2 * due**2) ** 2 + 1e-18
            total, suspects = total + work.blame[index], suspects | 1 << index
    while suspects:
        index, suspects = lowest_bit(suspects), suspects & (suspects - 1)
        episode = brain.episodes[index]
        episode.felt[drive] += push * work.blame[index] / total
        beyond = abs(episode.felt[drive]) - abs(episode.expected[drive])
        if beyond > NOTICEABLE and brain.learns:
            if train(brain, work, episode, 1 << drive, NOISE, EXPERIENCE, tick) > brain.wiring.startle:
                brain.prompt = BY_SURPRISE


@kernel
def _settle(brain: Brain, work: Workspace, index: int, drives: int, tick: int) -> None:
    """Stop waiting for an episode's late effects on some drives, and learn from as much as came."""
    episode = brain.episodes[index]
    if drives:
        train(brain, work, episode, drives, NOISE, EXPERIENCE, tick)
        episode.pending &= ~drives
    if not episode.pending:
        brain.pending &= ~(1 << index)


@kernel
def copy_episode(original: Episode, copy: Episode) -> None:
    """Copy what was done to what, and when; not what came of it."""
    copy.verb, copy.dread, copy.began, copy.novelty = original.verb, original.dread, original.began, 0
    copy.bidding, copy.approved = original.bidding, original.approved
    copy.planned, copy.hollow = original.planned, original.hollow
    copy_sight(original.sight, copy.sight)
    copy_context(original.context, copy.context)


@kernel
def copy_sight(original: Sight, copy: Sight) -> None:
    copy.target, copy.count, copy.place = original.target, original.count, original.place
    for index in range(original.count):
        copy.attributes[index] = original.attributes[index]


@kernel
def copy_context(original: Context, copy: Context) -> None:
    copy.count, copy.cue, copy.after, copy.load = original.count, original.cue, original.after, original.load
    for index in range(original.count):
        copy.inputs[index] = original.inputs[index]
