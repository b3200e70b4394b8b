"""Draws the manual's pictures of the atlas, the editor and the designer: `uv run python tools/atlas_pictures.py`.

With no display, use `xvfb-run`. A scale of 3 shows them as on a 4K screen, if the display is that large.
"""

import os
import sys
import tempfile
from pathlib import Path

import typer

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests" / "support"))

from seat import Seat  # noqa: E402

from alife.ui.art import Renderer  # noqa: E402
from alife.ui.commands import Do  # noqa: E402
from alife.ui.editor.kinds import NEW_FOOD  # noqa: E402
from alife.ui.platform.gui import Gui  # noqa: E402
from alife.ui.platform.opening import SIZE, open_window  # noqa: E402


def main(out: Path = ROOT / "docs" / "images", scale: float = 1) -> None:
    gui = Gui(open_window(), scale)
    gui.resize(*SIZE)
    seat = Seat(gui, Renderer())
    seat.launch("moths")
    game = seat.game
    game.settings.scale = scale

    def snap(name: str) -> None:
        for _ in range(5):
            gui.window.flip()
            gui.window.dispatch_events()
            gui.io.add_mouse_pos_event(-1, -1)
            seat.frames(1, 0.25)
        gui.screenshot().save(out / f"{name}.png", optimize=True)

    game.obey([Do.ATLAS])
    desk = game.atlas.desk
    desk.tab = "traits"
    desk.choose("creature", "coat")
    desk.voyage.hurry(50)
    while desk.voyage.hurrying:
        seat.session.advance(0)
    snap("atlas")
    game.obey([Do.EDITOR])
    board = game.menu.board
    board.set((("kinds", "plum"), NEW_FOOD | {"attributes": {"colour": "purple"}}))
    board.set((("land", "patches", 0), {"x": 56, "y": 8, "rx": 20, "ry": 10, "lightness": 0.85}))
    board.set((("place", 1), {"kind": "plum", "count": 70}))
    board.tab, board.kind = "design", "plum"
    snap("editor")
    game.obey([Do.DESIGNER])
    design = game.hatchery.bench.design
    for name, value in {"neck": 0.9, "legs": 0.6, "colour": 0.6}.items():
        design.move(name, value)
    design.begin_trial()
    design.go_on(600)
    snap("designer")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        typer.run(main)
