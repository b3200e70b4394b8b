"""Holds typed-ahead keys back until the one before has had its effect, which may be to open a text box for them."""

from collections import deque
from typing import Any

from pyglet.event import EVENT_HANDLED, EventDispatcher
from pyglet.window import key

from alife.ui.platform.gui import CHORDS, Gui
from alife.ui.widgets.layout import Layout

Event = tuple[Any, ...]  # pyglet's name for it, and its arguments

KEYSTROKE = {"on_key_press", "on_text"}  # desktops differ in which comes first


class Keyboard:
    """Its handlers lie over imgui's, and let one keystroke through for each frame."""

    def __init__(self, gui: Gui, layout: Layout) -> None:
        self._gui, self._layout = gui, layout
        self.waiting: deque[Event] = deque()
        self._passed: set[str] = set()  # the parts of this frame's keystroke
        self._last: Event = ()
        self._replaying = False

    def on_key_press(self, symbol: int, modifiers: int) -> bool | None:
        return self._take("on_key_press", symbol, modifiers)

    def on_key_release(self, symbol: int, modifiers: int) -> bool | None:
        return self._take("on_key_release", symbol, modifiers)

    def on_text(self, text: str) -> bool | None:
        return self._take("on_text", text)

    def on_deactivate(self) -> None:
        """A key let in after this would never be let go."""
        self.waiting.clear()

    def flush(self) -> None:
        """What was typed into a box before a click goes in ahead of it."""
        self._replaying = True
        while self.waiting and self._in_a_box:
            EventDispatcher.dispatch_event(self._gui.window, *self.waiting.popleft())
        self._replaying = False

    def hold(self) -> None:
        """Have keys wait for what a click does."""
        self._passed, self._last = set(KEYSTROKE), ()

    def update(self) -> None:
        """After a frame, let the next keystroke in."""
        if self._layout.is_opening_field or len(self._gui.context.input_events_queue):
            return
        self._passed.clear()
        self._replaying = True
        while self.waiting and self._in_a_box and _is_plain_typing(self.waiting[0]):
            if (event := self.waiting.popleft())[0] != "on_key_press":  # a box takes any amount of text at once
                EventDispatcher.dispatch_event(self._gui.window, *event)
        while self.waiting and self._admit(self.waiting[0]):
            EventDispatcher.dispatch_event(self._gui.window, *self.waiting.popleft())
        self._replaying = False

    @property
    def _in_a_box(self) -> bool:
        return self._gui.io.want_text_input and bool(self._gui.context.active_id)  # the first is a frame behind

    def _take(self, *event: Any) -> bool | None:
        if self._replaying or (not self.waiting and self._admit(event)):
            return None
        self.waiting.append(event)
        return EVENT_HANDLED

    def _admit(self, event: Event) -> bool:
        """Count an event into this frame's keystroke, if it belongs there. The repeats of a held key do."""
        if event[0] in self._passed & KEYSTROKE and event != self._last:
            return False
        self._passed.add(event[0])
        self._last = event
        return True


def _is_plain_typing(event: Event) -> bool:
    if event[0] == "on_key_press":
        return bool(event[1] <= key.ASCIITILDE and not event[2] & CHORDS)
    return bool(event[0] == "on_key_release" or event[1].isprintable())
