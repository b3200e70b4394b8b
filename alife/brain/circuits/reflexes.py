"""Wires the genes that act with no choice, `secrete` and `reflex`, and the chemicals that genes name as inputs."""

from alife.brain.state import Brain, Reflex, Sight
from alife.core.jit.kernels import kernel
from alife.core.names import SENSES, SUBSTANCES
from alife.core.records import Floats, Ints, Table
from alife.core.verbs import SEE
from alife.core.vocabulary import ALWAYS
from alife.genetics.expression import NOWHERE, Womb, place_of
from alife.genetics.room import house

NOTICEABLE = 0.2  # a chemical fires as an input above this level
SECRETES = -1  # in place of what a reflex does
FIRST_SIGNAL = len(SENSES + SUBSTANCES)


@kernel
def wire_reflexes(brain: Brain, genes: Table, womb: Womb) -> None:
    for place in range(len(genes)):
        gene = genes[place]
        womb.needs[place], womb.families[place] = gene.acts.reflex, gene.family
        for item in range(gene.secrete.releases_count if gene.acts.secrete else 0):
            womb.needs[place] += gene.secrete.releases[item] >= FIRST_SIGNAL
    house(womb.needs, womb.families, womb.copies, len(genes), len(brain.reflexes))
    brain.reflex_count = brain.triggers = 0
    for place in range(len(genes)):
        if womb.needs[place] and genes[place].acts.reflex:
            reflex = genes[place].reflex
            _add(brain, reflex.on, reflex.when, reflex.when_count, reflex.does, 0, reflex.chance)
        elif womb.needs[place]:
            own = genes[place].secrete
            for item in range(own.releases_count):
                if own.releases[item] >= FIRST_SIGNAL:
                    on = SEE if own.verb < 0 else own.verb
                    _add(brain, on, own.when, own.when_count, SECRETES, own.releases[item], own.releases_amounts[item])


@kernel
def _add(brain: Brain, on: int, when: Ints, count: int, does: int, chemical: int, amount: float) -> None:
    row = brain.reflexes[brain.reflex_count]
    row.on, row.does, row.chemical, row.amount = on, does, chemical, amount
    for item in range(len(row.inputs)):
        row.inputs[item] = when[item] if item < count else ALWAYS
    brain.reflex_count, brain.triggers = brain.reflex_count + 1, brain.triggers | 1 << on


@kernel
def wire_monitors(brain: Brain, womb: Womb) -> None:
    wiring = brain.wiring
    wiring.monitor_count = 0
    for index in range(womb.tasted_count):
        chemical = place_of(womb.blood, womb.chemical_count, womb.tasted[index])
        if chemical != NOWHERE:
            monitor = wiring.monitors[wiring.monitor_count]
            monitor.chemical, monitor.fires = chemical, womb.tastes[index]
            wiring.monitor_count += 1


@kernel
def monitors_firing(brain: Brain, levels: Floats) -> int:
    """A bit each."""
    firing = 0
    for index in range(brain.wiring.monitor_count):
        firing |= (levels[brain.wiring.monitors[index].chemical] > NOTICEABLE) << index
    return firing


@kernel
def is_set_off(reflex: Reflex, brain: Brain, sight: Sight) -> bool:
    """Whether a thing and the occasion have all of its inputs between them."""
    context = brain.percept.context
    for wanted in reflex.inputs:
        absent = wanted != ALWAYS and place_of(sight.attributes, sight.count, wanted) == NOWHERE
        if absent and place_of(context.inputs, context.count, wanted) == NOWHERE:
            return False
    return True
