"""The hand as a matchmaker. It brings two together, and the rest is up to them."""

import math

from alife.body.physics import SHORTEST_PREGNANCY, attraction, fertility
from alife.body.state import LABOUR
from alife.core.errors import AlifeError
from alife.core.limits import TICKS_PER_SECOND
from alife.core.maths import hypot
from alife.core.names import ADULT, ELDER, FEMALE
from alife.core.verbs import COURT
from alife.genetics.values import Model
from alife.world.commands.husbandry import Move
from alife.world.commands.teaching import invite
from alife.world.ecosystem import Ecosystem
from alife.world.state.census import Life
from alife.world.state.records import handle_of

APART = 3.0  # units: how near the other the hand sets a suitor down
KEEN = 0.5  # a lower fertility or attraction is worth telling of
TELLING = 15 * TICKS_PER_SECOND  # of a pregnancy, before its pace is plain


class Pair(Model):
    """Set one adult down by another, and invite each to court. They may not care to, and a courtship may fail."""

    one: int
    other: int

    def apply(self, world: Ecosystem) -> None:
        couple = one, other = world.life(self.one), world.life(self.other)
        if one.sex == other.sex:
            raise AlifeError("an egg needs a female and a male")
        if one.egg.genome.kind != other.egg.genome.kind:
            raise AlifeError("only two of one kind can breed")
        for life in couple:
            creature, body, _ = world.rows(life)
            hindrances = {
                "is too young": body.stage < ADULT,
                "is already expecting": life.id in world.census.unborn,
                "is being kept from breeding": creature.celibate,
                "is asleep": body.asleep,
            }
            if hindrance := next((words for words, holds in hindrances.items() if holds), ""):
                raise AlifeError(f"{life.name} {hindrance}")
        (x, y), (to_x, to_y) = (world.state.creatures[["x", "y"]][life.slot].item() for life in couple)
        if hypot(to_x - x, to_y - y) > APART:
            Move(creature=one.id, to=(to_x + math.copysign(APART, x - to_x), to_y)).apply(world)
        invite(world, one, handle_of(other.slot), COURT)
        invite(world, other, handle_of(one.slot), COURT)


def obstacle(world: Ecosystem, one: Life, other: Life) -> str:
    """What most lowers the chance that a courtship ends in an egg, if anything much does."""
    chances = {"": KEEN}
    for life, mate in ((one, other), (other, one)):
        body = world.rows(life)[1]
        pronoun = "her" if life.sex == FEMALE else "him"
        why = "is getting old" if body.stage == ELDER else f"is not ready: a few meals will help {pronoun}"
        chances[f"{life.name} {why}"] = float(fertility(body))
        chances[f"{mate.name} is not much to {life.name}'s taste"] = attraction(body, world.rows(mate)[1])
    return min(chances, key=chances.__getitem__)


def ticks_until_due(world: Ecosystem, mother: Life) -> int | None:
    """From the rate at which her labour has been coming on. None if that does not tell, as at first."""
    body, ageing = world.rows(mother)[1], float(world.sky.ageing)
    so_far, progress = float(body.pregnancy) / ageing, float(body.loci[LABOUR])
    if so_far < TELLING or progress <= 0:
        return None
    return round(max(so_far * (1 - progress) / progress, SHORTEST_PREGNANCY / ageing - so_far, 0))
