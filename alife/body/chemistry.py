"""The chemistry that genes define: half-lives, reactions, emitters, receptors and stimuli.

A creature learns from the *push* on its drives: what its own acts add or take, before any clipping.
Half-lives and emitters are ordinary drift, and are left out of it.
"""

import numpy as np

from alife.body.state import Body, Gauge
from alife.core.jit.intrinsics import unsigned
from alife.core.jit.kernels import ONE, ZERO, kernel
from alife.core.limits import STEP_TICKS
from alife.core.names import DRIVE_COUNT

TRACE = np.float32(1e-12)  # less counts as none, which keeps slow subnormal numbers out of the blood


@kernel
def run_chemistry(body: Body) -> None:
    """One step in the blood."""
    for chemical in range(body.chemical_count):
        level = body.level[chemical] * body.retention[chemical]
        body.level[chemical] = level if level > TRACE else ZERO
        body.late[chemical] = 0
    if body.morsel_count:
        _digest(body)
    _react(body)
    for index in range(body.emitter_count):
        emitter = body.emitters[index]
        _add(body, unsigned(emitter.feeds), _reading(body, emitter))
    read_receptors(body)


@kernel
def read_receptors(body: Body) -> None:
    """Set the drives and functions from the blood."""
    for place in range(len(body.loci)):
        body.loci[place] = 0
    for drive in range(DRIVE_COUNT):
        body.aftermath[drive] = 0
    for index in range(body.receptor_count):
        receptor = body.receptors[index]
        locus, late = unsigned(receptor.feeds), body.late[unsigned(receptor.reads)]
        body.loci[locus] += _reading(body, receptor)
        if late and locus < DRIVE_COUNT:
            body.aftermath[locus] += receptor.gain * receptor.side * late
    for place in range(len(body.loci)):
        body.loci[place] = min(max(body.loci[place], ZERO), ONE)


@kernel
def stimulate(body: Body, stimulus: int, intensity: float, own_doing: bool) -> None:
    """Release what the stimulus genes say. Only what is a creature's `own_doing` teaches it about its act."""
    for index in range(body.response_count):
        response = body.responses[index]
        if response.stimulus == stimulus:
            inject(body, response.chemical, response.amount * intensity, own_doing)


@kernel
def inject(body: Body, chemical: int, amount: float, own_doing: bool) -> None:
    _add(body, chemical, amount)
    if own_doing:
        for index in range(body.receptor_count):
            receptor = body.receptors[index]
            if receptor.reads == chemical and receptor.feeds < DRIVE_COUNT:
                body.push[receptor.feeds] += receptor.gain * receptor.side * amount


@kernel
def swallow(body: Body, chemical: int, amount: float, wait: int) -> None:
    """Take in a chemical that reaches the blood after `wait` ticks, or at once if the gut is full."""
    if wait > 0:
        for index in range(len(body.gut)):
            morsel = body.gut[index]
            if morsel.wait == 0:
                morsel.wait, morsel.chemical, morsel.amount = wait, chemical, amount
                body.morsel_count += 1
                return
    inject(body, chemical, amount, True)


@kernel
def _digest(body: Body) -> None:
    for index in range(len(body.gut)):
        morsel = body.gut[index]
        if morsel.wait > 0:
            morsel.wait = max(morsel.wait - STEP_TICKS, 0)
            if morsel.wait == 0:
                body.morsel_count -= 1
                _add_late(body, morsel.chemical, morsel.amount)


@kernel
def _react(body: Body) -> None:
    for index in range(body.reaction_count):
        reaction = body.reactions[index]
        first, second = body.level[unsigned(reaction.takes[0])], body.level[unsigned(reaction.takes[1])]
        flow = reaction.rate * min(first / reaction.needs[0], second / reaction.needs[1])
        reaction.flow = flow
        if flow > TRACE:
            for side in range(2):
                _add_late(body, unsigned(reaction.takes[side]), -flow * reaction.uses[side])
            for side in range(2):
                _add_late(body, unsigned(reaction.gives[side]), flow * reaction.yields[side])


@kernel
def _reading(body: Body, gauge: Gauge) -> float:
    return gauge.gain * max(gauge.side * (body.level[unsigned(gauge.reads)] - gauge.threshold), ZERO)


@kernel
def _add(body: Body, chemical: int, amount: float) -> None:
    body.level[chemical] = min(max(body.level[chemical] + amount, ZERO), ONE)


@kernel
def _add_late(body: Body, chemical: int, amount: float) -> None:
    """Add to the blood, as a late effect of something done earlier."""
    _add(body, chemical, amount)
    body.late[chemical] += amount
