"""What a world file says."""

from collections.abc import Sequence
from typing import Any, Self

from pydantic import model_validator

from alife.world.spec.habitat import Habitat, Settings
from alife.world.spec.orders import Scatter
from alife.world.spec.script import Keeper, Scenario
from alife.world.spec.storyteller import Storyteller


class WorldSpec(Habitat):
    scenario: Scenario | None = None
    keeper: Keeper | None = None
    storyteller: Storyteller | None = None

    @model_validator(mode="after")
    def _scripts_agree(self) -> Self:
        if self.scenario:
            self.scenario.check(self)
            if self.keeper is None:
                self.scenario.check_needs_no_keeper()
        if self.keeper:
            self.keeper.check(self)
        return self

    def check_creatures(self, colonies: Sequence[str]) -> None:
        """Check the scripts again, given the kind of each colony."""
        for script in filter(None, (self.scenario, self.keeper)):
            script.check(self.with_creatures(colonies))
        if self.scenario:
            self.scenario.check_raids(colonies)

    def places(self, kind: str) -> bool:
        """Whether any thing of a kind comes about without the hand."""
        orders = self.scenario.orders() if self.scenario else ()
        scripted = [order.place["kind"] for order in orders if isinstance(order, Scatter)]
        return bool(self.kind(kind).remains_of) or kind in self.arising(*scripted)

    def with_settings(self, **changes: Any) -> "WorldSpec":
        return self.model_copy(update={"settings": Settings(**self.settings.model_dump(exclude_unset=True) | changes)})
