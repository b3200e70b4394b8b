"""The phrases that several panels share."""

from alife.core.limits import TICK
from alife.core.names import FEMALE, STAGES
from alife.core.verbs import VERB_TABLE, VERBS, with_object
from alife.probes.wording import duration, fate
from alife.ui.platform.theme import Icon
from alife.world.commands.credit import Deed
from alife.world.perception.description import describe
from alife.world.simulation import Simulation
from alife.world.state.census import Life


def deed_in_words(deed: Deed) -> str:
    """Such as "wanting to eat a red berry" or "eating a red berry", to follow "for"."""
    if deed.when in ("about to", "asking"):
        wish = "asking whether" if deed.when == "asking" else "wanting"
        return f"{wish} to {with_object(deed.verb, describe(deed.thing))}"
    return VERB_TABLE[VERBS.index(deed.verb)].doing(describe(deed.thing))


def summary(sim: Simulation, life: Life) -> str:
    """Its sex, stage and age; or when it will hatch, or how it died."""
    if life.born is None:
        return f"Hatches in {duration(round(max((life.due or 0) - sim.tick, 0) * TICK))}"
    age = duration(round(((life.died or sim.tick) - life.born) * TICK))
    if life.died is not None:
        return f"{fate(life).removeprefix('was ').capitalize()}, aged {age}"
    stage = STAGES[sim.state.bodies["stage"][life.slot]].capitalize()
    return f"{Icon.FEMALE if life.sex == FEMALE else Icon.MALE} {stage} · {age}"


def other_kind(life: Life) -> str:
    """Its kind, such as "prowler", unless it is an ordinary creature."""
    kind = life.egg.genome.kind
    return "" if kind == "creature" else kind
