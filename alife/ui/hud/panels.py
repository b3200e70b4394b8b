"""All the panels around one world, in the order in which they are laid out."""

from alife.ui.art import Ground
from alife.ui.commands import Commands
from alife.ui.hud import bars, labels, notices, tricks
from alife.ui.hud.card import Card
from alife.ui.hud.colony import Colony
from alife.ui.hud.guide import Guide
from alife.ui.hud.minimap import Minimap
from alife.ui.hud.palette import Palette
from alife.ui.hud.story import StoryPanel
from alife.ui.view import PanelView
from alife.world.simulation import Simulation


class Hud:
    def __init__(self, sim: Simulation, ground: Ground) -> None:
        self.card, self.colony, self.palette = Card(), Colony(sim.census), Palette(sim.spec.kinds)
        self.minimap, self.guide, self.story = Minimap(ground), Guide(), StoryPanel(sim)

    def draw(self, view: PanelView) -> Commands:
        labels.draw(view)
        yield from bars.draw(view)
        for panel in (self.minimap, self.palette, self.card, self.story, self.colony):
            yield from panel.draw(view)
        yield from tricks.draw(view)
        if not self.story.is_challenge:
            yield from self.guide.draw(view)
        yield from notices.draw(view)
