"""The atlas as the window shows it: the map at the left, a panel at the right, and fast-forward below."""

from imgui_bundle import imgui

from alife.probes.wording import count_of
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.panels import helm, powers, species, timeline, traits
from alife.ui.atlas.panels.chart import Chart
from alife.ui.commands import Commands, Do
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, choice, shortened, write
from alife.ui.widgets.layout import Box

SIDE_WIDTH, NARROW_SIDE, ROOMY = 400, 360, 1200
TABS = {"species": species.draw, "traits": traits.draw, "powers": powers.draw, "timeline": timeline.draw}


class Atlas:
    """The world goes on while it is open."""

    def __init__(self, desk: Desk) -> None:
        self.desk, self.open, self._chart = desk, False, Chart()

    def close(self) -> None:
        self.open, self.desk.aiming = False, ""
        if self.desk.voyage.goal is not None or self.desk.voyage.news:
            self.desk.voyage.stop()

    def escape(self) -> None:
        """Undo the innermost thing."""
        if self.desk.aiming:
            self.desk.aiming = ""
        elif self.desk.voyage.hurrying or self.desk.voyage.news:
            self.desk.voyage.stop()
        else:
            self.close()

    def draw(self, view: PanelView, clock: Box) -> Commands:
        """Beside and below the clock, which the caller has drawn."""
        desk, layout = self.desk, view.layout
        desk.refresh()
        side = layout.width - MARGIN - (SIDE_WIDTH if layout.width >= ROOMY else NARROW_SIDE)
        right, floor = side - MARGIN, layout.height - MARGIN
        helm_top = floor - (46 if layout.width >= ROOMY else 78)
        layout.modal, layout.sides = True, (MARGIN, right)
        with layout.panel("title", clock.right + MARGIN, MARGIN, width=right - clock.right - MARGIN, padding=7):
            yield from _title(view, desk)
        with layout.card("chart", Box(MARGIN, clock.bottom + MARGIN, right, helm_top - MARGIN)):
            yield from self._chart.draw(view, desk)
        with layout.card("helm", Box(MARGIN, helm_top, right, floor)):
            helm.draw(desk)
        with layout.card("side", Box(side, MARGIN, layout.width - MARGIN, floor)):
            desk.tab = choice("tab", {name: name.capitalize() for name in TABS}, desk.tab)
            imgui.separator()
            yield from TABS[desk.tab](view, desk)
        if desk.voyage.news:
            helm.draw_news(view, desk, (right / 2, layout.height / 2))


def _title(view: PanelView, desk: Desk) -> Commands:
    census, room = desk.sim.census, imgui.get_content_region_avail().x
    if button(f"{Icon.BACK} Back###leave atlas", "To the ground (A)", size=(76, 30)):
        yield Do.ATLAS
    imgui.same_line(spacing=12)
    imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + 1)
    words = f"Generation {census.generation():,.1f}, {count_of(len(census.living), 'creature')}"
    words = f"{desk.sim.spec.name}: {words.lower()}" if room > 440 else words
    write(shortened(words, room - 90, 18, view.gui.bold), theme.INK, 18, view.gui.bold, wrap=-1)
