"""Who lives, who has died and what has happened. Closed, it leaves a short feed of the latest news."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, TypeVar

from imgui_bundle import imgui

from alife.pets.character import character
from alife.ui.commands import Click, Commands, Read, Select
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, choice, plain, tooltip, visible_rows, write
from alife.ui.widgets.layout import RIGHT_WIDTH
from alife.ui.widgets.wording import other_kind, summary
from alife.world.state.census import Census, Life, News

Row = TypeVar("Row")

TABS = {"living": "Living", "news": "News", "memorial": "Memorial"}
SIGNS = {"hatched": (Icon.STAR, theme.HONEY), "laid": (Icon.EGG, theme.ROSE), "grew": (Icon.SEEDLING, theme.LEAF)}
SIGNS |= {"left": (Icon.LEAVE, theme.MUTED), "arrived": (Icon.PORTAL, theme.PLUM)}
FEED_LINES = 4
FEED_SECONDS = 25
LIFE_ROW, NEWS_ROW = 40, 20


class Colony:
    def __init__(self, census: Census) -> None:
        self.open, self.tab = False, "living"
        self._first_seen: dict[object, float] = {news[:3]: -FEED_SECONDS for news in census.news}
        self._listed: dict[str, list[Any]] = {}

    def toggle(self) -> None:
        self.open = not self.open

    def show(self, tab: str) -> None:
        self.open, self.tab = True, tab

    def draw(self, view: PanelView) -> Commands:
        layout, now = view.layout, view.stage.seconds
        right, top = layout.width - MARGIN, layout.panels.get("story", layout.panels["views"]).bottom + MARGIN
        latest = list(islice(reversed(view.session.sim.census.news), FEED_LINES))
        self._first_seen = {news[:3]: self._first_seen.get(news[:3], now) for news in latest}  # a name may change
        fresh = [news for news in latest if now - self._first_seen[news[:3]] < FEED_SECONDS]
        room = layout.panels.get("item", layout.panels["minimap"]).top - top - MARGIN
        if self.open:
            with layout.panel("colony", right, top, (1, 0), width=RIGHT_WIDTH):
                self.tab = choice("tab", TABS, self.tab)
                imgui.begin_child(self.tab, (0, min(max(room - 56, LIFE_ROW), 460)))
                yield from self._list(view)
                imgui.end_child()
        elif fresh := self._steady(view, "feed", "feed", fresh):
            with layout.panel("feed", right, top, (1, 0), width=RIGHT_WIDTH - 30, padding=9):
                for news in fresh[: max(int(room // 30), 1)]:
                    yield from self._news(view, news)

    def _list(self, view: PanelView) -> Commands:
        census = view.session.sim.census
        if self.tab == "news":
            for news in _in_view(
                self._steady(view, "colony", self.tab, list(reversed(census.news))),
                NEWS_ROW,
                "Nothing has happened yet.",
            ):
                yield from self._news(view, news)
        else:
            groups = (census.living, census.eggs) if self.tab == "living" else (census.dead,)
            lives = [life for group in groups for life in reversed(group.values())]
            dear = view.session.sim.album.favourites
            lives.sort(key=lambda life: life.id not in dear)
            for life in _in_view(self._steady(view, "colony", self.tab, lives), LIFE_ROW, "Nobody."):
                yield from self._life(view, life, life.id in dear)
            if self.tab == "memorial":
                yield from self._long_gone(view)

    def _long_gone(self, view: PanelView) -> Commands:
        """Those whom the memorial has forgotten, but whose stories the keeper treasures."""
        sim = view.session.sim
        for creature, story in sim.album.stories.items():
            if not sim.census.find(creature) and story.is_treasured:
                name = plain(story.likeness.name).replace("#", "")
                if imgui.selectable(f"{Icon.BOOK}  {name}###gone {creature}", False)[0]:
                    yield Read(creature)

    def _steady(self, view: PanelView, panel: str, name: str, rows: list[Row]) -> list[Row]:
        """A list's rows, which stay as they were while the pointer is on its panel."""
        if not (view.layout.is_pointed_at(panel) and self._listed.get(name)):
            self._listed = {name: rows}
        return self._listed[name]

    def _life(self, view: PanelView, life: Life, dear: bool) -> Commands:
        paint, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        if imgui.selectable(f"##life {life.id}", life.id == view.session.selected, size=(0, LIFE_ROW))[0]:
            yield Click(life)
        paint.add_image(view.pictures.thumbnail(view.session.sim, life), (x, y - 2), (x + 44, y + 42))
        paint.add_text(view.gui.bold, theme.TEXT, (x + 50, y + 3), packed(theme.INK), plain(life.name))
        paint.add_text(view.gui.regular, 14, (x + 50, y + 22), packed(theme.MUTED), summary(view.session.sim, life))
        if (story := view.session.sim.album.stories.get(life.id)) and not other_kind(life):
            words = "".join(character(story.habits)[:1])
            right = imgui.get_item_rect_max().x - 6 - imgui.calc_text_size(words).x * theme.SMALL / theme.TEXT
            paint.add_text(view.gui.regular, theme.SMALL, (right, y + 5), packed(theme.PLUM), words)
        if dear:
            paint.add_text((imgui.get_item_rect_max().x - 24, y + 20), packed(theme.HONEY), Icon.STAR)
        if kind := other_kind(life):
            imgui.push_font(view.gui.bold, theme.SMALL)
            right, label = imgui.get_item_rect_max().x - 6, f"{Icon.HUNTER} {plain(kind)}"
            left = right - imgui.calc_text_size(label).x - 14
            paint.add_rect_filled((left, y + 2), (right, y + 20), packed(theme.BERRY), 9)
            paint.add_text((left + 7, y + 4), packed(theme.WHITE), label)
            imgui.pop_font()

    def _news(self, view: PanelView, news: News) -> Commands:
        paint, (x, y) = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos()
        if imgui.selectable(f"##news {news.what} {news.creature} {news.tick}", False, size=(0, NEWS_ROW))[0]:
            yield Select(news.creature)
        tooltip(news.text)
        sign, colour = SIGNS.get(news.what, (Icon.DOVE, theme.PLUM))
        paint.add_text((x, y + 2), packed(colour), sign)
        paint.add_text(view.gui.regular, 15, (x + 22, y + 2), packed(theme.INK), plain(news.text))


def _in_view(rows: Sequence[Row], height: float, if_empty: str) -> Iterator[Row]:
    """Only the rows that are scrolled into view, so that a list of thousands costs no more than one of ten."""
    if not rows:
        write(if_empty, theme.MUTED)
    return (rows[row] for row in visible_rows(len(rows), height + imgui.get_style().item_spacing.y))
