"""Where pyglet 2.1 on macOS differs from the other desktops."""

from collections.abc import Callable
from typing import Any

import pyglet
from pyglet.window import key

from alife.ui.platform.base import DECORATIONS, DesktopWindow

COMMAND = {key.LCOMMAND, key.RCOMMAND}
MODIFIERS = COMMAND | {key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LOPTION, key.ROPTION}
TERMINATE_CANCEL, TERMINATE_NOW = 0, 1  # NSApplicationTerminateReply


class MacWindow(DesktopWindow):
    _held: frozenset[int] = frozenset()

    def dispatch_event(self, *event: Any) -> None:
        """pyglet turns the wheel upside down, and Cocoa reports no key that is let go while Command is down."""
        match event:
            case "on_mouse_scroll", x, y, across, down:
                event = "on_mouse_scroll", x, y, across, -down
            case "on_key_press", symbol, _ if symbol not in MODIFIERS:
                self._held |= {symbol}
            case "on_key_release", symbol, _:
                self._held -= {symbol}
        super().dispatch_event(*event)
        if event[0] == "on_key_press" and event[2] & key.MOD_COMMAND:
            for symbol in self._held:
                self.dispatch_event("on_key_release", symbol, event[2])

    def fit_on_screen(self, width: float, height: float) -> None:
        """Cocoa measures in points, and keeps a window on the screen by itself."""
        self.set_size(min(int(width), self.screen.width), min(int(height), self.screen.height - DECORATIONS))

    def watch_for_shutdown(self, may_end: Callable[[], bool], end: Callable[[], None]) -> None:
        """Cmd-Q, the Dock's Quit and logging out all ask the application's delegate, and never return to Python."""
        from pyglet.app.cocoa import _AppDelegate_Implementation

        @_AppDelegate_Implementation._AppDelegate.method("Q@")
        def applicationShouldTerminate_(delegate: object, sender: object) -> int:
            if not may_end():
                return TERMINATE_CANCEL
            end()
            return TERMINATE_NOW

        cocoa: Any = pyglet.app.platform_event_loop
        cocoa.NSApp.setDelegate_(cocoa.appdelegate)  # Cocoa may note a delegate's methods as it is set
