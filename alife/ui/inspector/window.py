"""The inspector's window."""

import pyglet
from imgui_bundle import imgui, implot
from PIL import Image
from pyglet import gl

from alife.ui.inspector import transport
from alife.ui.inspector.diagrams.plots import style_plots
from alife.ui.inspector.header import draw_header
from alife.ui.inspector.panel import Panel
from alife.ui.inspector.panels import PANELS
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import pressed
from alife.ui.platform.gui import TINY, Gui
from alife.ui.platform.theme import PAPER
from alife.ui.platform.window import Window
from alife.ui.session import Session

TITLE = "alife inspector"
SIZE = 1240, 820
SMALLEST = 1060, 620  # points that the panels need; a smaller window lowers the UI scale
INPUT_DELAY = 1 / 40  # seconds from input to the redraw that answers it
SETTLING_FRAMES = 3  # imgui lays some things out from the frame before
WHOLE_WINDOW = (
    imgui.WindowFlags_.no_decoration | imgui.WindowFlags_.no_background | imgui.WindowFlags_.no_scroll_with_mouse
)
WHOLE_WINDOW |= imgui.WindowFlags_.no_move | imgui.WindowFlags_.no_bring_to_front_on_focus


class Inspector:
    """It starts hidden, and records the recent past from then on. Call `redraw` about ten times a second."""

    def __init__(self, session: Session, scale: float = 1.0) -> None:
        self.window = Window(SIZE, TITLE, visible=False, vsync=False)
        self.visible = self._dismissed = False
        self.gui = Gui(self.window, scale)
        self.gui.resize(*SIZE)
        self._plots = implot.create_context()
        implot.set_current_context(self._plots)
        style_plots()
        self.view = View(session, self.gui)
        self.panels = [panel(self.view) for panel in PANELS]
        self.scale = scale  # as wanted; the window may be too small for it
        self._owed_frames = 0
        self._left_at: tuple[int, int] | None = None
        session.after_tick.append(self.view.after_tick)
        inputs = ("mouse_motion", "mouse_drag", "mouse_press", "mouse_release", "mouse_scroll", "key_press", "text")
        self.window.push_handlers(on_close=self._on_close, **{f"on_{name}": self._on_input for name in inputs})

    def show(self) -> None:
        self.window.set_visible(True)
        if self._left_at and not self.visible:  # a window manager places a window afresh each time it is shown
            self.window.set_location(*self._left_at)
        self.visible = True

    def hide(self) -> None:
        if self.visible:
            self._left_at = self.window.get_location()
        self.window.set_visible(False)
        self.visible = self._dismissed = False
        self.view.moment = None
        self.gui.io.clear_input_keys()  # their release will go to another window

    def redraw(self) -> None:
        self._paint()
        self.window.flip()
        if self._dismissed:
            self.hide()

    def screenshot(self) -> Image.Image:
        for _ in range(SETTLING_FRAMES):
            self._paint()
        return self.gui.screenshot()

    def close(self) -> None:
        pyglet.clock.unschedule(self._answer_input)
        self.view.session.after_tick.remove(self.view.after_tick)
        self.gui.activate()
        implot.destroy_context(self._plots)
        self.gui.close()
        self.window.close()
        self.visible = False

    def _on_close(self) -> bool:
        self.hide()
        return pyglet.event.EVENT_HANDLED

    def _on_input(self, *_: object) -> None:
        """Input is answered sooner than the next regular redraw, so that the window feels quick."""
        if not self._owed_frames:
            pyglet.clock.schedule_once(self._answer_input, INPUT_DELAY)
        self._owed_frames = SETTLING_FRAMES

    def _answer_input(self, _: float) -> None:
        self._owed_frames = self._owed_frames - 1 if self.visible else 0
        if self.visible:
            self.redraw()
        if self._owed_frames:
            pyglet.clock.schedule_once(self._answer_input, INPUT_DELAY)

    def _paint(self) -> None:
        self.gui.fit(self.scale, SMALLEST)
        with self.gui.frame():
            gl.glClearColor(*PAPER)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            if self.gui.scale > TINY:
                self.compose()

    def compose(self) -> None:
        """Lay out one frame. This is all of a redraw's Python."""
        implot.set_current_context(self._plots)
        self.view.refresh()
        imgui.set_next_window_pos((0, 0))
        imgui.set_next_window_size(self.gui.size)
        imgui.begin(TITLE, flags=WHOLE_WINDOW)
        draw_header(self.view)
        wanted, self.view.wanted = self.view.wanted, None
        imgui.push_style_var(imgui.StyleVar_.frame_padding, (16, 6))
        imgui.begin_tab_bar("panels")
        chosen = [panel for panel in self.panels if self._tab(panel, wanted)]
        imgui.end_tab_bar()
        imgui.pop_style_var()
        for panel in chosen:
            imgui.begin_child(panel.title, (0, -transport.HEIGHT))
            panel.draw()
            imgui.end_child()
        transport.draw_transport(self.view)
        self.view.export.draw()
        self._dismissed |= pressed(imgui.Key.i)
        imgui.end()

    def _tab(self, panel: Panel, wanted: tuple[str, object] | None) -> bool:
        turning = wanted is not None and wanted[0] == panel.title
        if wanted and turning and wanted[1] is not None:
            panel.turn_to(wanted[1])
        is_open = imgui.begin_tab_item(panel.title, None, imgui.TabItemFlags_.set_selected if turning else 0)[0]
        if is_open:
            imgui.end_tab_item()
        return is_open
