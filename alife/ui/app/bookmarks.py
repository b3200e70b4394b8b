"""Leaves a world's view in the settings, and takes it up again."""

from alife.ui.hud.colony import TABS, Colony
from alife.ui.input.play import Play
from alife.ui.platform.settings import Bookmark, Settings
from alife.world.simulation import Simulation

KEPT = 50


def leave_bookmark(settings: Settings, play: Play, colony: Colony, holds_last: bool) -> None:
    """A second window leaves none, since its copy of a world would be taken for the first one's."""
    session, view, outdoors = play.session, play.viewport, play.stage.outdoors
    bookmarks = Settings.load().bookmarks
    if holds_last:
        bookmarks = bookmarks | settings.bookmarks
        bookmarks.pop(_name(session.sim), None)
        bookmarks[_name(session.sim)] = Bookmark(
            tick=session.sim.tick, selected=session.selected, paused=session.paused,
            following=view.following, minding=view.minding, x=view.camera.x, y=view.camera.y, zoom=view.camera.zoom,
            colony=colony.tab * colony.open, scent=outdoors.source * outdoors.sniffing,
        )  # fmt: skip
    settings.bookmarks = dict(list(bookmarks.items())[-KEPT:])


def open_at_bookmark(settings: Settings, play: Play, colony: Colony, resumed: bool) -> bool:
    """For the last world, or a save of the very moment when one was left. Returns whether there was a bookmark."""
    session, view, sim = play.session, play.viewport, play.session.sim
    mark = settings.bookmarks.get(_name(sim))
    if mark is None or not (resumed or 0 < mark.tick == sim.tick):
        return False
    view.roam()
    view.camera.x, view.camera.y, view.camera.zoom = mark.x, mark.y, mark.zoom
    session.paused = mark.paused
    if sim.census.find(mark.selected or 0):
        session.selected, view.following, view.minding = mark.selected, mark.following, mark.minding
    if mark.colony in TABS:
        colony.show(mark.colony)
    if mark.scent in sim.spec.scents:
        play.stage.outdoors.sniffing, play.stage.outdoors.source = True, mark.scent
    return True


def _name(sim: Simulation) -> str:
    return f"{sim.spec.name} {sim.seed}"
