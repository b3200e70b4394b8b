"""Breeds a shelf of eggs, for the pictures in docs/guide/eggs.md: `uv run python tools/hatchery_pictures.py`.

With no display, use `xvfb-run`.
"""

from __future__ import annotations

import os
import tempfile
from typing import TYPE_CHECKING

import numpy as np
from window_pictures import IMAGES, Director

from alife.files.binary.eggs import load_egg, write_egg
from alife.files.text.toml import shipped
from alife.lab.breeder import cross
from alife.ui.app.options import Wish
from alife.ui.platform.opening import open_window

if TYPE_CHECKING:
    from alife.ui.app.game import Game

NOTE = "The pick of its clutch. Stroke it early and often."


def stock_the_shelf(game: Game, count: int) -> None:
    rng, folder = np.random.default_rng(4), game.filing.home.eggs
    eggs = [egg for egg in map(load_egg, shipped("genome")) if egg.genome.kind == "creature"]
    stock = len(eggs)
    folder.mkdir(exist_ok=True)
    for number in range(count):
        eggs.append(cross(eggs[number % stock], eggs[rng.integers(len(eggs))], rng))
        write_egg(folder / f"{number:04}.egg", eggs[-1])


def main() -> None:
    window = open_window()
    from alife.ui.app.application import App
    from alife.ui.hatchery.nest import Nest

    game = App(window, Wish("meadow", seed=3)).begin()
    game.settings.guided = game.settings.muted = True
    director, bench = Director(game), game.hatchery.bench
    stock_the_shelf(game, 24)
    game.menu.open_hatchery()
    bench.shelf.read(60)
    bench.nest = Nest(np.random.default_rng(5))
    for parent in bench.breeds:
        if parent.egg.genome.breed in ("romper", "snuggler"):
            bench.cross(parent)
    bench.pick(child := max(bench.nest.clutch, key=lambda child: len(child.epithets)))
    bench.edit(note=NOTE)
    director.wait(2.5)
    director.still("hatchery")
    game.filing.export(child, IMAGES / "picture-egg.png")
    director.frame()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        main()
