"""What alife's windows have in common on every desktop."""

from collections.abc import Callable
from typing import NamedTuple

from pyglet.window import BaseWindow

DECORATIONS = 60  # the height left for a title bar and a panel, where the desktop does not say


class Area(NamedTuple):
    """A part of the desktop, from its top left."""

    x: int
    y: int
    width: int
    height: int


class DesktopWindow(BaseWindow):
    def draw(self, dt: float) -> None:
        """Whoever paints the window flips it. While one is dragged, pyglet would flip it again with nothing painted."""

    def fit_on_screen(self, width: float, height: float) -> None:
        """Take a size in points, or as near to it as fits, and move no further than it takes to be seen whole."""
        room, (x, y) = self.room(), self.get_location() or (0, 0)  # a headless window is nowhere
        width, height = min(int(width * self.scale), room.width), min(int(height * self.scale), room.height)
        self.set_size(width, height)
        within = min(x, room.x + room.width - width), min(y, room.y + room.height - height)
        if within != (x, y):
            self.set_location(*within)

    def room(self) -> Area:
        """Where the window's contents can be, on the screen that it is on."""
        x, y = self.get_location() or (0, 0)
        under = (s for s in self.display.get_screens() if 0 <= x - s.x < s.width and 0 <= y - s.y < s.height)
        screen = next(under, self.screen)
        return Area(screen.x, screen.y + DECORATIONS // 2, screen.width, screen.height - DECORATIONS)

    def watch_for_shutdown(self, may_end: Callable[[], bool], end: Callable[[], None]) -> None:
        """Call `end` before the desktop ends the process. One that can be refused asks `may_end` first."""
