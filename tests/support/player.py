"""A player at a real window: acts through xdotool, and looks through probe.py."""

import json
import select
import subprocess
import sys
import tempfile
from pathlib import Path

PROBE = Path(__file__).with_name("probe.py")
PATIENCE = 400  # seconds for an answer: the kernels may have to be compiled


class Player:
    """Points are the panels' own, from the top left."""

    def __init__(self, desktop, home, *arguments):
        self.desktop, self.home = desktop, home
        self.complaints = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            [sys.executable, PROBE, *arguments],
            env=desktop.env | {"ALIFE_HOME": str(home)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self.complaints,
            text=True,
        )

    def __enter__(self):
        try:
            self.wait("game is not None", PATIENCE)
            self.window = self.ask("app.window._window")
            self.focus()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()
        with self.complaints:
            self.complaints.seek(0)
            assert "Traceback" not in (complaints := self.complaints.read()), complaints

    def ask(self, code):
        """The value of the last line of some Python, run in the game after its next frame."""
        print(json.dumps(code), file=self.process.stdin, flush=True)
        assert select.select([self.process.stdout], [], [], PATIENCE)[0], "the game has hung"
        reply = json.loads(self.process.stdout.readline() or '{"error": "the game has stopped"}')
        assert "error" not in reply, reply["error"]
        return reply["value"]

    def wait(self, code, timeout=30):
        return self.desktop.wait_for(lambda: self.ask(code), timeout, code)

    def wait_for_message(self, words):
        self.wait(f"any({words!r} in message.text for message in session.messages)")

    def focus(self):
        xdotool = self.desktop.xdotool
        self.desktop.wait_for(lambda: xdotool("windowactivate", self.window, "getactivewindow") == str(self.window))

    def path(self, *points):
        """The xdotool commands that move through some points."""
        scale = self.ask("app.gui.pixels_per_point")
        moves = (("mousemove", "--window", self.window, round(x * scale), round(y * scale)) for x, y in points)
        return [word for move in moves for word in move]

    def move(self, point):
        self.desktop.xdotool(*self.path(point))
        self.wait(f"game.pointer.point is not None and math.dist(game.pointer.point, {point}) < 2")

    def find(self, widget):
        """Where a widget is, once it has settled."""
        place = f"widgets.get({widget!r})"
        return self.desktop.wait_for(lambda: (at := self.ask(place)) == self.ask(place) and at, what=widget)

    def click(self, target, button=1):
        """Click a point, or a widget by its name."""
        self.move(self.find(target) if isinstance(target, str) else target)
        self.desktop.xdotool("click", button)
        self.settle()

    def drag(self, *points, button=1):
        """Slowly: the game sees each point before the pointer goes on to the next."""
        self.move(points[0])
        self.desktop.xdotool("mousedown", button)
        for point in points[1:]:
            self.move(point)
        self.desktop.xdotool("mouseup", button)
        self.settle()

    def rub(self, point):
        x, y = point
        self.drag(point, *[(x + 14, y), (x - 14, y)] * 2)

    def flick(self, point, button=1):
        """A fast sweep to the right, with a button held or with none."""
        x, y = point
        self.move(point)
        sweep = self.path(*((x + step, y) for step in (40, 120, 240, 400)))
        self.desktop.xdotool(*(["mousedown", button, *sweep, "mouseup", button] if button else sweep))
        self.wait(f"abs(game.pointer.point[0] - {x + 400}) < 2 and game.pointer.drag is None")

    def press(self, *keys):
        for key in keys:
            self.desktop.xdotool("key", key)
            self.settle()

    def type(self, text, then="Return"):
        """Type into the field that has the keyboard."""
        self.wait("app.gui.io.want_text_input")
        self.desktop.xdotool("type", "--delay", 1, text)
        self.press(then)

    def settle(self):
        """Wait until the game has taken in all the input sent so far."""
        self.wait("all_input_is_taken()")

    def on(self, creature):
        """The middle of a creature or an egg."""
        return self.ask(
            f"x, y, tall = game.stage.spot(sim.census.find({creature}))\ngame.viewport.point_of(x, y, tall / 2)"
        )
