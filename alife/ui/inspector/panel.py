"""What a panel is."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from alife.probes.specimen import Specimen
from alife.probes.wording import fate
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import notice

NOBODY = "Nobody is selected", "Click a creature in the world, or choose one at the top right."


class Panel(ABC):
    title: ClassVar[str]

    def __init__(self, view: View) -> None:
        self.view = view

    @abstractmethod
    def draw(self) -> None: ...

    def turn_to(self, subject: Any) -> None:
        """Show what a link in another panel points at."""
        raise NotImplementedError(f"nothing links into {self.title}")


class MindPanel(Panel):
    """A panel about a body or a brain, which not everyone has."""

    def draw(self) -> None:
        life, specimen = self.view.life, self.view.specimen
        if specimen:
            self.draw_specimen(specimen)
        elif life is None:
            notice(*NOBODY)
        elif life.born is None:
            notice(f"{life.name} is still an egg", "It has no body or brain yet. See Genes and Family.")
        else:
            notice(f"{life.name} {fate(life)}", "Its body and brain are gone. See Genes and Family.")

    @abstractmethod
    def draw_specimen(self, specimen: Specimen) -> None: ...
