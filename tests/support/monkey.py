"""A player who clicks, types and drops at random, in both windows."""

import contextlib
import random
import subprocess
import sys
from pathlib import Path

from paths import FIXTURES

KEYS = (
    *"sxzodtgmpbnfchwiv1234",
    *("Tab", "Tab", "Escape", "Escape", "Return", "Home", "space", "period", "plus", "minus", "BackSpace", "Delete"),
    *("Left", "Right", "Up", "Down", "Prior", "Next", "ctrl+z", "ctrl+a", "ctrl+c", "ctrl+v", "F1"),
)
TEXTS = (
    "eat berry",
    "Pip",
    "../x",
    "=1+1",
    "%s %n {0}",
    "##",
    "Zoë 猫",
    "-1",
    "1e99",
    "nan",
    "0.5",
    "a" * 90,
    " ",
    "~",
)

# Run in the game. The file dialogs can reach the whole disk, so all but its home is made read-only; and it cannot quit.
HARNESS = """
import __main__, gc, os, psutil, sys
from imgui_bundle import imgui
from alife.core.jit.cache import cache_folder
for name in ("begin_tab_item", "checkbox", "slider_float", "small_button", "begin_combo", "radio_button", "input_text"):
    setattr(imgui, name, __main__.note_widget(getattr(imgui, name)))
game.filing.leave = lambda: None
own = (os.environ["ALIFE_HOME"], str(cache_folder()), os.devnull)
def guard(event, arguments):
    writing = event == "open" and not isinstance(arguments[0], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if writing or event in ("os.mkdir", "os.remove", "os.rename", "os.rmdir"):
        if not os.path.abspath(arguments[0]).startswith(own):
            raise PermissionError(13, "Permission denied")
sys.addaudithook(guard)
"""
LOOK = """
creatures = game.stage.scene.creatures
guis = [game.gui, *([game.inspector.gui] if game.inspector and game.inspector.visible else [])]
{
    "windows": [(one.window._window, *one.size, one.pixels_per_point) for one in guis],
    "widgets": list(widgets.values()),
    "creatures": [game.viewport.point_of(float(x), float(y), 0.7) for x, y in zip(creatures.x, creatures.y)],
    "page": game.menu.page and game.menu.page.title,
    "typing": any(one.io.want_text_input for one in guis),
}
"""


class Monkey:
    def __init__(self, player, seed):
        self.player, self.chance, self.events = player, random.Random(seed), 0
        self.pages, self.drops = set(), 0
        (player.home / "junk.egg").write_bytes(self.chance.randbytes(300))
        (player.home / "cut.save").write_bytes((FIXTURES / "format-2.save").read_bytes()[:9000])
        self.files = [
            *sorted(FIXTURES.iterdir()),
            player.home / "junk.egg",
            player.home / "cut.save",
            player.home / "no",
        ]
        player.ask(HARNESS)

    def play(self):
        """One burst of input, in one of the windows."""
        chance, player = self.chance, self.player
        seen = player.ask(LOOK)
        self.pages.add(seen["page"])
        window, *size, scale = chance.choice(seen["windows"])
        if chance.random() < 0.3:
            player.ask("game.session.set_speed(math.inf)")
        if len(seen["windows"]) == 1 and chance.random() < 0.2:
            player.ask("game.obey([Do.INSPECTOR])")
        if chance.random() < 0.02:
            self._drop(window)
            return

        def move():
            anywhere = [[chance.uniform(0, side) for side in size]]
            places = chance.choice([anywhere, seen["widgets"], seen["widgets"], seen["creatures"]])
            inside = [place for place in places if all(0 <= at < side for at, side in zip(place, size, strict=True))]
            return ["mousemove", "--window", window, *(int(at * scale) for at in chance.choice(inside or anywhere))]

        def drag():
            button = chance.choice([1, 1, 3])
            steps = [word for _ in range(4) for word in ("mousemove_relative", "--", *self._nudge(), "sleep", 0.02)]
            return [*move(), "mousedown", button, *steps, *(move() * chance.randrange(2)), "mouseup", button]

        gestures = {
            lambda: [*move(), "click", 1]: 10,
            lambda: [*move(), "click", "--repeat", 2, "--delay", 20, chance.choice([1, 2, 3, 4, 5])]: 2,
            drag: 3,
            lambda: ["key", chance.choice(KEYS)]: 6,
            lambda: ["windowsize", window, chance.randrange(200, 1300), chance.randrange(150, 800)]: 0.1,
        }
        burst = chance.choices(list(gestures), list(gestures.values()), k=8)
        words = [word for gesture in burst for word in gesture()]
        if seen["typing"]:
            player.desktop.xdotool("type", "--delay", 1, "--", chance.choice(TEXTS) + chance.choice(["\n", ""]))
        player.desktop.xdotool("windowactivate", window, *words)
        self.events += len(burst)
        player.settle()

    def _nudge(self):
        return self.chance.randrange(-60, 60), self.chance.randrange(-15, 15)

    def _drop(self, window):
        file = self.chance.choice([*self.files, *self.player.home.glob("*/*.*")])
        command = [sys.executable, Path(__file__).with_name("drag_file.py"), str(window), file]
        with contextlib.suppress(subprocess.TimeoutExpired):  # the window may have just been hidden
            subprocess.run(command, env=self.player.desktop.env, timeout=10, check=True)
        self.drops += 1

    def megabytes_in_a_new_meadow(self):
        """Memory depends on the world in play, so it is always read in the same one."""
        self.player.ask("game.filing.open('meadow')")
        self.player.wait("sim.spec.name == 'Meadow' and sim.tick < 5000")
        self.player.settle()
        return self.player.ask("gc.collect()\npsutil.Process().memory_info().rss >> 20")
