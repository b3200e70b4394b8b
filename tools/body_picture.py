"""Draws members of some saved worlds side by side, in a shuffled order, and prints which came from where.

uv run python tools/body_picture.py docs/images/bodies.png SAVE...
"""

from pathlib import Path

import numpy as np
import typer
from PIL import Image, ImageDraw

from alife.lab.experiments.contest import read_entry
from alife.ui.offscreen import TILE, paint_adult

COLUMNS, ROWS, WIDTH, HEIGHT = 8, 3, TILE[0] // 2, TILE[1] // 2


def main(picture: Path, saves: list[str], seed: int = 0) -> None:
    rng, sheet = np.random.default_rng(seed), Image.new("RGB", (COLUMNS * WIDTH, ROWS * HEIGHT))
    colonies = {save: read_entry(save).eggs for save in saves}
    for place, save in enumerate(rng.permutation(np.resize(saves, COLUMNS * ROWS)).tolist()):
        tile = paint_adult(colonies[save][rng.integers(len(colonies[save]))])
        ImageDraw.Draw(tile).text((8, 6), str(place + 1), "black", font_size=16)
        sheet.paste(tile, (place % COLUMNS * WIDTH, place // COLUMNS * HEIGHT))
        print(place + 1, save)
    sheet.save(picture)


if __name__ == "__main__":
    typer.run(main)
