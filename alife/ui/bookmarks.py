"""Leaves a world's view in the settings, and takes it up again."""

from __future__ import annotations

from typing import TYPE_CHECKING

from alife.ui.panels.colony import TABS
from alife.ui.settings import Bookmark, Settings
from alife.world.simulation import Simulation

if TYPE_CHECKING:
    from alife.ui.game import Game

KEPT = 50


def leave_bookmark(game: Game) -> None:
    """A second window leaves none, since its copy of a world would be taken for the first one's."""
    session, view, outdoors = game.session, game.view, game.stage.outdoors
    bookmarks = Settings.load().bookmarks
    if game.filing.home.holds_last:
        bookmarks = bookmarks | game.settings.bookmarks
        bookmarks.pop(_name(session.sim), None)
        bookmarks[_name(session.sim)] = Bookmark(
            tick=session.sim.tick, selected=session.selected, paused=session.paused,
            following=view.following, minding=view.minding, x=view.camera.x, y=view.camera.y, zoom=view.camera.zoom,
            colony=game.colony.tab * game.colony.open, scent=outdoors.source * outdoors.sniffing,
        )  # fmt: skip
    game.settings.bookmarks = dict(list(bookmarks.items())[-KEPT:])


def open_at_bookmark(game: Game, resumed: bool) -> bool:
    """For the last world, or a save of the very moment when one was left. Returns whether there was a bookmark."""
    session, view, sim = game.session, game.view, game.session.sim
    mark = game.settings.bookmarks.get(_name(sim))
    if mark is None or not (resumed or 0 < mark.tick == sim.tick):
        return False
    view.roam()
    view.camera.x, view.camera.y, view.camera.zoom = mark.x, mark.y, mark.zoom
    session.paused = mark.paused
    if sim.census.find(mark.selected or 0):
        session.selected, view.following, view.minding = mark.selected, mark.following, mark.minding
    if mark.colony in TABS:
        game.colony.open, game.colony.tab = True, mark.colony
    if mark.scent in sim.spec.scents:
        game.stage.outdoors.sniffing, game.stage.outdoors.source = True, mark.scent
    return True


def _name(sim: Simulation) -> str:
    return f"{sim.spec.name} {sim.seed}"
