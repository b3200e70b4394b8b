"""Draws members of some saved worlds side by side, in a shuffled order, and prints which came from where.

PYGLET_HEADLESS=1 uv run python tools/body_picture.py docs/images/bodies.png SAVE...
"""

from pathlib import Path

import numpy as np
import pyglet
import typer
from PIL import Image, ImageDraw

from alife.lab.experiments.contest import read_entry
from alife.ui.art import Camera, Ground, Renderer, Scene
from alife.ui.hatchery.portraits import adult_of, posed

COLUMNS, ROWS, WIDTH, HEIGHT = 8, 3, 190, 250


def main(picture: Path, saves: list[str], seed: int = 0) -> None:
    rng, window = np.random.default_rng(seed), pyglet.window.Window(64, 64, visible=False)
    renderer, sheet = Renderer(), Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    colonies = {save: read_entry(save).eggs for save in saves}
    for place, save in enumerate(rng.permutation(np.resize(saves, COLUMNS * ROWS)).tolist()):
        adult = adult_of(colonies[save][rng.integers(len(colonies[save]))], female=place % 2 == 0)
        scene = Scene(Ground(100, 100), posed(adult, joy=0.4, x=50, y=50, id=place), seconds=1)
        tile = renderer.picture(scene, Camera(WIDTH, HEIGHT, 50, 47.6, zoom=66, scale=2)).convert("RGB").reduce(2)
        ImageDraw.Draw(tile).text((8, 6), str(place + 1), "black", font_size=16)
        sheet.paste(tile, (place % COLUMNS * WIDTH, place // COLUMNS * HEIGHT))
        print(place + 1, save)
    sheet.save(picture)
    window.close()


if __name__ == "__main__":
    typer.run(main)
