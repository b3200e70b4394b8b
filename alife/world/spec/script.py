"""What a world file's `[scenario]` and `[keeper]` say. They are data, with a limit on every list."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from alife.core.errors import AlifeError, unknown
from alife.genetics.values import Name, tidy
from alife.world.spec.conditions import AnyCondition, Condition, GoalsMet
from alife.world.spec.habitat import Habitat
from alife.world.spec.orders import MAX_WORK, AnyOrder, CallKeeper, Order, Raiders
from alife.world.spec.terms import Listed, Pattern, Term, Text, check_area, check_creature, check_deed
from alife.world.spec.values import Area, ThingVerb, under

MAX_STATES = 100
MAX_CONDITIONS = 32  # in one state, over its goals and rules

Orders = Annotated[tuple[AnyOrder, ...], Field(max_length=MAX_WORK), Listed]


class Goal(Term):
    """Once met, it stays met until the state is left."""

    text: Text
    when: AnyCondition


class Rule(Term):
    """It fires when all of its conditions hold: once in a visit to its state, or again `every` so many seconds."""

    when: Annotated[tuple[AnyCondition, ...], Field(max_length=MAX_CONDITIONS), Listed] = ()
    do: Orders = ()
    go: Name | None = None
    every: Annotated[float, Field(ge=1, le=1e8)] | None = None


class Stage(Term):
    """One state of a scenario."""

    do: Orders = ()  # on entering it
    goals: Annotated[tuple[Goal, ...], Field(max_length=6)] = ()
    rules: Annotated[tuple[Rule, ...], Field(max_length=MAX_CONDITIONS)] = ()

    @cached_property
    def conditions(self) -> list[Condition]:
        """Those of its goals, and then those of its rules."""
        return [goal.when for goal in self.goals] + [condition for rule in self.rules for condition in rule.when]


class Scenario(Term):
    start: Name
    states: Annotated[dict[Name, Stage], Field(min_length=1, max_length=MAX_STATES)]

    def check(self, world: Habitat) -> None:
        with under("scenario.start"):
            self.state(self.start)
        for name, stage in self.states.items():
            with under(where := f"scenario.states.{name}"):
                if len(stage.conditions) > MAX_CONDITIONS:
                    raise AlifeError(f"a state has at most {MAX_CONDITIONS} conditions")
                check_orders(world, stage.do)
            for number, goal in enumerate(stage.goals, 1):
                with under(f"{where}.goals[{number}]"):
                    if isinstance(goal.when, GoalsMet):
                        raise AlifeError("a goal cannot wait for the goals, being one of them")
                    goal.when.check(world)
            for number, rule in enumerate(stage.rules, 1):
                with under(f"{where}.rules[{number}]"):
                    self._check_rule(world, stage, rule)

    def state(self, name: str) -> Stage:
        if name not in self.states:
            raise unknown("state", name, self.states)
        return self.states[name]

    def orders(self) -> list[Order]:
        return [order for orders in self._order_lists().values() for order in orders]

    def _order_lists(self) -> dict[str, tuple[Order, ...]]:
        """By their place in the file."""
        lists = {}
        for name, stage in self.states.items():
            lists[where := f"scenario.states.{name}"] = stage.do
            lists |= {f"{where}.rules[{number}]": rule.do for number, rule in enumerate(stage.rules, 1)}
        return lists

    def check_needs_no_keeper(self) -> None:
        for where, orders in self._order_lists().items():
            if any(isinstance(order, CallKeeper) for order in orders):
                raise AlifeError(f"{where}: this world has no [keeper] to call or send away")

    def check_raids(self, colonies: Iterable[str]) -> None:
        """Given the kind of each colony, which only its genome tells."""
        for kind in {order.kind for order in self.orders() if isinstance(order, Raiders)}.difference(colonies):
            raise AlifeError(f"the scenario has a raid, which needs a [[colony]] of {kind}s; its count may be 0")

    def _check_rule(self, world: Habitat, stage: Stage, rule: Rule) -> None:
        if not (rule.do or rule.go):
            raise AlifeError("a rule needs a do, a go, or both")
        for condition in rule.when:
            if isinstance(condition, GoalsMet) and not stage.goals:
                raise AlifeError("this state has no goals to meet")
            condition.check(world)
        check_orders(world, rule.do)
        if rule.go:
            self.state(rule.go)


def check_orders(world: Habitat, orders: tuple[Order, ...]) -> None:
    for order in orders:
        order.check(world)
    if (work := sum(order.work(world) for order in orders)) > MAX_WORK:
        raise AlifeError(f"this do is as much work as placing {work} things, and the limit is {MAX_WORK}: split it up")


class Judgement(Term):
    """A stroke (a strength up to 1) or a slap (down to -1) for a sort of deed."""

    verb: ThingVerb
    thing: Pattern = Field(default_factory=dict)
    gives: Name | None = None  # a chemical that the deed would give: the keeper knows the hidden effects
    strength: Annotated[float, Field(ge=-1, le=1)]
    moment: Annotated[Literal["before", "after"], BeforeValidator(tidy)] = "after"


class Keeper(Term):
    rules: Annotated[tuple[Judgement, ...], Field(min_length=1, max_length=32)]  # the first that fits a deed applies
    reliability: Annotated[float, Field(ge=0, le=1)] = 1  # the share of deeds that it notices
    delay: Annotated[float, Field(ge=0, le=20)] = 1  # seconds
    who: Pattern = Field(default_factory=dict)
    area: Area | None = None

    def check(self, world: Habitat) -> None:
        with under("keeper"):
            check_creature(world, self.who)
            check_area(world, self.area)
        for number, rule in enumerate(self.rules, 1):
            with under(f"keeper.rules[{number}]"):
                check_deed(world, rule.verb, rule.thing, rule.gives)
