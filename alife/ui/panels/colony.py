"""Who lives, who has died and what has happened. Closed, it leaves a short feed of the latest news."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

from imgui_bundle import imgui

from alife.ui import theme
from alife.ui.panels.layout import RIGHT_WIDTH
from alife.ui.panels.widgets import MARGIN, choice, plain, tooltip, visible_rows, write
from alife.ui.panels.wording import other_kind, summary
from alife.ui.theme import Icon, packed
from alife.world.state.census import Life, News

if TYPE_CHECKING:
    from alife.ui.game import Game

Row = TypeVar("Row")

TABS = {"living": "Living", "news": "News", "memorial": "Memorial"}
SIGNS = {"hatched": (Icon.STAR, theme.HONEY), "laid": (Icon.EGG, theme.ROSE), "grew": (Icon.SEEDLING, theme.LEAF)}
SIGNS |= {"left": (Icon.LEAVE, theme.MUTED)}
FEED_LINES = 4
FEED_SECONDS = 25
LIFE_ROW, NEWS_ROW = 40, 20


class Colony:
    def __init__(self, game: Game) -> None:
        self._game = game
        self.open, self.tab = False, "living"
        self._first_seen: dict[object, float] = {news[:3]: -FEED_SECONDS for news in game.session.sim.census.news}
        self._listed: dict[str, list[Any]] = {}

    def toggle(self) -> None:
        self.open = not self.open

    def draw(self) -> None:
        layout, now = self._game.layout, self._game.stage.seconds
        right, top = layout.width - MARGIN, layout.panels.get("story", layout.panels["views"]).bottom + MARGIN
        latest = list(islice(reversed(self._game.session.sim.census.news), FEED_LINES))
        self._first_seen = {news[:3]: self._first_seen.get(news[:3], now) for news in latest}  # a name may change
        fresh = [news for news in latest if now - self._first_seen[news[:3]] < FEED_SECONDS]
        room = layout.panels.get("item", layout.panels["minimap"]).top - top - MARGIN
        if self.open:
            with layout.panel("colony", right, top, (1, 0), width=RIGHT_WIDTH):
                self.tab = choice("tab", TABS, self.tab)
                imgui.begin_child(self.tab, (0, min(max(room - 56, LIFE_ROW), 460)))
                self._list()
                imgui.end_child()
        elif fresh := self._steady("feed", "feed", fresh):
            with layout.panel("feed", right, top, (1, 0), width=RIGHT_WIDTH - 30, padding=9):
                for news in fresh[: max(int(room // 30), 1)]:
                    self._news(news)

    def _list(self) -> None:
        census = self._game.session.sim.census
        if self.tab == "news":
            for news in _in_view(
                self._steady("colony", self.tab, list(reversed(census.news))), NEWS_ROW, "Nothing has happened yet."
            ):
                self._news(news)
        else:
            groups = (census.living, census.eggs) if self.tab == "living" else (census.dead,)
            lives = [life for group in groups for life in reversed(group.values())]
            for life in _in_view(self._steady("colony", self.tab, lives), LIFE_ROW, "Nobody."):
                self._life(life)

    def _steady(self, panel: str, name: str, rows: list[Row]) -> list[Row]:
        """A list's rows, which stay as they were while the pointer is on its panel."""
        if not (self._game.layout.is_pointed_at(panel) and self._listed.get(name)):
            self._listed = {name: rows}
        return self._listed[name]

    def _life(self, life: Life) -> None:
        game, paint, (x, y) = self._game, imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        if imgui.selectable(f"##life {life.id}", life.id == game.session.selected, size=(0, LIFE_ROW))[0]:
            game.click(life, look=True)
        paint.add_image(game.pictures.likeness(game.session.sim, life), (x, y - 2), (x + 44, y + 42))
        paint.add_text(game.gui.bold, theme.TEXT, (x + 50, y + 3), packed(theme.INK), plain(life.name))
        paint.add_text(game.gui.regular, 14, (x + 50, y + 22), packed(theme.MUTED), summary(game.session.sim, life))
        if kind := other_kind(life):
            imgui.push_font(game.gui.bold, theme.SMALL)
            right, label = imgui.get_item_rect_max().x - 6, f"{Icon.HUNTER} {plain(kind)}"
            left = right - imgui.calc_text_size(label).x - 14
            paint.add_rect_filled((left, y + 2), (right, y + 20), packed(theme.BERRY), 9)
            paint.add_text((left + 7, y + 4), packed(theme.WHITE), label)
            imgui.pop_font()

    def _news(self, news: News) -> None:
        game, paint, (x, y) = self._game, imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        if imgui.selectable(f"##news {news.what} {news.creature} {news.tick}", False, size=(0, NEWS_ROW))[0]:
            game.select(news.creature, look=True)
        tooltip(news.text)
        sign, colour = SIGNS.get(news.what, (Icon.DOVE, theme.PLUM))
        paint.add_text((x, y + 2), packed(colour), sign)
        paint.add_text(game.gui.regular, 15, (x + 22, y + 2), packed(theme.INK), plain(news.text))


def _in_view(rows: Sequence[Row], height: float, if_empty: str) -> Iterator[Row]:
    """Only the rows that are scrolled into view, so that a list of thousands costs no more than one of ten."""
    if not rows:
        write(if_empty, theme.MUTED)
    return (rows[row] for row in visible_rows(len(rows), height + imgui.get_style().item_spacing.y))
