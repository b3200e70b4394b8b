"""Orders from an outside policy. One takes the place of a creature's own choice; it still senses, feels and learns."""

from typing import NamedTuple

from alife.world.ecosystem import Ecosystem
from alife.world.state.records import NOBODY, handle_of, is_creature
from alife.world.state.tables import identity


class Order(NamedTuple):
    verb: int
    target: int


class Steer(NamedTuple):
    """Bind a creature until it is released. With no order, or one that cannot be carried out, it rests."""

    creature: int
    order: Order | None

    def apply(self, world: Ecosystem) -> None:
        creature, _, brain = world.rows(world.life(self.creature))
        duty, order = brain.duty, self.order
        duty.binding, duty.urge, creature.project = True, 0, NOBODY
        if order and (not is_creature(order.target) or handle_of(order.target) in world.state.order):
            duty.verb, duty.target, duty.urge, duty.whom = *order, 1, identity(world.state, order.target)


class Release(NamedTuple):
    """Give a creature its own will back. Returns its order, unless the target has gone."""

    creature: int

    def apply(self, world: Ecosystem) -> Order | None:
        duty = world.rows(world.life(self.creature))[2].duty
        there = duty.urge > 0 and duty.whom == identity(world.state, duty.target)
        order = Order(int(duty.verb), int(duty.target)) if there else None
        duty.binding, duty.urge = False, 0
        return order
