"""A private X server with a window manager, for tests that use a real mouse and keyboard."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest


class Desktop:
    """Start programs with `env`, and drive them with `xdotool`."""

    def __init__(self, server):
        self.server = server
        self.env = {name: value for name, value in os.environ.items() if name != "PYGLET_HEADLESS"}
        self.env["DISPLAY"] = f":{server.stdout.readline().strip()}"

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=60).stdout.strip()

    def wait_for(self, condition, timeout=40, what=""):
        """The first true value of `condition()`. Nothing waits for a fixed time, since the machine may be busy."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            assert time.monotonic() < deadline, f"gave up waiting for {what or condition.__code__}"
            time.sleep(0.02)
        return value

    def window(self, title, timeout=120):
        """The id of the visible window whose title matches a pattern, once it has the keyboard."""
        found = self.wait_for(lambda: self.xdotool("search", "--onlyvisible", "--name", title), timeout, title)
        window = found.split()[-1]
        self.wait_for(lambda: self.xdotool("windowactivate", window, "getactivewindow") == window)
        return window


@pytest.fixture(scope="session")
def desktop():
    with _new_desktop() as desktop:
        yield desktop


@pytest.fixture
def own_desktop():
    """One that a test may log out of."""
    with _new_desktop() as desktop:
        yield desktop


@contextmanager
def _new_desktop():
    if sys.platform != "linux":
        pytest.skip("real input is sent through X11")
    if missing := [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]:
        pytest.skip(f"real input needs {', '.join(missing)}")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            desktop = Desktop(server)
            with subprocess.Popen(["openbox"], env=desktop.env, stderr=subprocess.DEVNULL) as manager:
                try:
                    desktop.wait_for(lambda: desktop.xdotool("get_num_desktops"), what="openbox")
                    yield desktop
                finally:
                    manager.terminate()
        finally:
            server.terminate()


@pytest.fixture(scope="module")
def screen():
    from pyglet import gl

    from alife.ui.art import Renderer
    from alife.ui.platform.gui import Gui
    from alife.ui.platform.opening import open_window

    gui = Gui(open_window(visible=False))
    renderer = Renderer()
    gl.glEnable(gl.GL_RASTERIZER_DISCARD)
    yield gui, renderer
    gui.close()
    gui.window.close()


@pytest.fixture
def empty_seat(screen, tmp_path, monkeypatch):
    """With no game launched yet."""
    import probe
    from imgui_bundle import imgui
    from seat import Seat

    monkeypatch.setenv("ALIFE_HOME", str(tmp_path))
    for name in ("button", "image_button", "invisible_button", "selectable", "slider_float", "input_text_with_hint"):
        monkeypatch.setattr(imgui, name, probe.note_widget(getattr(imgui, name)))
    seat = Seat(*screen)
    seat.gui.activate()
    yield seat
    seat.quit()
