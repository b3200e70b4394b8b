"""The whole world window, off screen, with its input given as pyglet's events."""

import probe
import pyglet
from pyglet.window import key, mouse

from alife.ui.app.game import Game
from alife.ui.app.home import Home
from alife.ui.platform.settings import Settings

PIP = 2
NAMED_KEYS = {" ": key.SPACE, "\n": key.ENTER}


class Seat:
    """A player at a game that fills no pixels. Points are the panels' own, from the top left."""

    def __init__(self, gui, renderer):
        self.gui, self.renderer, self.game = gui, renderer, None

    def launch(self, source=None):
        home, settings = Home(), Settings.load()
        settings.guided = settings.muted = True
        self.game = Game(self.gui, self.renderer, settings, home, home.open(source, source and 1))
        self.session = self.game.session

    def quit(self):
        self.game.close()
        self.gui.window.pop_handlers()

    @property
    def sim(self):
        return self.session.sim

    def frames(self, count=4, dt=1 / 60):
        for _ in range(count):
            probe.drawn.clear()
            self.game.frame(dt)

    def send(self, *event):
        pyglet.event.EventDispatcher.dispatch_event(self.gui.window, *event)

    def mouse(self, event, point, *details):
        self.send(f"on_mouse_{event}", point[0], self.gui.size[1] - point[1], *details)

    def move(self, point):
        self.mouse("motion", point, 0, 0)
        self.frames(2)

    def click(self, target, meanwhile=lambda: None, frames=4):
        point = probe.drawn[target] if isinstance(target, str) else target
        self.move(point)
        self.mouse("press", point, mouse.LEFT, 0)
        self.frames(1)
        meanwhile()
        self.mouse("release", point, mouse.LEFT, 0)
        self.frames(frames)

    def drag(self, start, end):
        self.move(start)
        self.mouse("press", start, mouse.LEFT, 0)
        self.frames(2)
        self.move(end)
        self.mouse("release", end, mouse.LEFT, 0)
        self.frames(4)

    def type(self, text, per_frame=99, text_first=False):
        """macOS sends a key's text before the key, and the others after."""
        for number, letter in enumerate(text, 1):
            symbol = NAMED_KEYS.get(letter, ord(letter))
            for event in [("on_key_press", symbol, 0), ("on_text", letter)][:: -1 if text_first else 1]:
                self.send(*event)
            self.send("on_key_release", symbol, 0)
            self.frames(number % per_frame == 0)
        self.frames(2 * len(text) + 6)

    def on_pip(self, aside=0.0):
        x, y, height = self.game.stage.spot(self.sim.life(PIP))
        return self.game.viewport.point_of(x + aside, y, height / 2)
