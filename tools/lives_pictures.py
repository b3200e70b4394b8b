"""Draws the manual's pictures of a card, the journal, a show and the portal: `uv run python tools/lives_pictures.py`.

With no display, use `xvfb-run`. A scale of 3 shows them as on a 4K screen, if the display is that large.
"""

import os
import sys
import tempfile
import time
from pathlib import Path

import typer

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests" / "support"))

import probe  # noqa: E402
from imgui_bundle import imgui  # noqa: E402
from seat import Seat  # noqa: E402

import alife  # noqa: E402
from alife.assays.pets import WORDS  # noqa: E402
from alife.assays.tricks import teach_trick  # noqa: E402
from alife.ui.art import Renderer  # noqa: E402
from alife.ui.commands import Do, OpenPortal  # noqa: E402
from alife.ui.platform.gui import Gui  # noqa: E402
from alife.ui.platform.opening import SIZE, open_window  # noqa: E402


def main(out: Path = ROOT / "docs" / "images", scale: float = 1) -> None:
    imgui.button = probe.note_widget(imgui.button)
    gui = Gui(open_window(), scale)
    gui.resize(*SIZE)
    seat, home = Seat(gui, Renderer()), Path(os.environ["ALIFE_HOME"])
    world = alife.World.create("meadow", 3, day=10_000)
    world.keep_stories()
    world.step(36_000)
    living = [one for one in world.creatures if one.generation > 1 and one.children and one.stage == "adult"]
    pip = max(living, key=lambda one: (one.character != ["easy-going"], len(one.children)))
    for trick, word in WORDS.items():
        teach_trick(world, pip, trick, word)
    world.hand.hover(None)
    world.save(home / "ours.save")
    (friend := home / "friends" / "friend.pet").parent.mkdir()
    max(world.creatures, key=lambda one: one.habits["playful"]).save(friend)
    seat.launch(str(home / "ours.save"))
    game = seat.game
    game.settings.scale = scale

    def snap(name: str, frames: int = 5) -> None:
        for _ in range(frames):
            gui.window.flip()
            gui.window.dispatch_events()
            gui.io.add_mouse_pos_event(-1, -1)
            seat.session.messages.clear()
            seat.frames(1, 0.25)
        gui.screenshot().save(out / f"{name}.png", optimize=True)

    game.play.select(pip.id, look=True)
    game.obey([Do.FAVOURITE])
    snap("card", 12)
    game.obey([Do.PHOTO, Do.JOURNAL])
    snap("journal")
    seat.click("journal family")
    snap("family")
    game.obey([Do.CLOSE_PAGE, Do.SHOWS])
    game.filing.take(friend)
    seat.frames()
    seat.click("begin show")
    snap("show", 22)
    game.obey([Do.CLOSE_PAGE, OpenPortal(home / "friends")])
    game.obey([Do.PORTAL])
    for _ in range(20):
        time.sleep(0.1)
        seat.frames(1)
    snap("portal")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        typer.run(main)
