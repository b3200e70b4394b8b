"""Draw genomes side by side, each grown and as a baby. With none named, the breeds in docs/guide/breeds.md.

PYGLET_HEADLESS=1 uv run python tools/breed_picture.py docs/images/breeds.png [GENOME]...
"""

from pathlib import Path
from typing import Annotated

import numpy as np
import pyglet
import typer

from alife.core.names import ADULT, FEMALE
from alife.files.binary.eggs import load_egg
from alife.genetics.genes import Physique
from alife.genetics.genome import Expression
from alife.ui.art import Appearance, Camera, Creatures, Ground, Renderer, Scene
from alife.ui.scene.appearance import genes_shown

BREEDS = ["forager", "romper", "snuggler", "dozer", "wisp", "heeler"]


def main(picture: Path, genomes: Annotated[list[str] | None, typer.Argument()] = None) -> None:
    breeds = [Expression(load_egg(name).genome, FEMALE, ADULT) for name in genomes or BREEDS] * 2
    looks = {trait: [genes_shown(genes)[trait] for genes in breeds] for trait in Appearance._fields}
    baby, column = np.divmod(np.arange(len(breeds)), len(breeds) // 2)
    crowd = Creatures.of(
        len(breeds), x=49.55 + (column - column.mean()) * 2.3 + 1.1 * baby, y=20 + 0.7 * baby, facing=1.0 - 2 * baby,
        maturity=1.0 - baby, size=[genes.traits(Physique).size for genes in breeds], **looks,
    )  # fmt: skip
    window = pyglet.window.Window(64, 64, visible=False)
    whole = Renderer().picture(Scene(Ground(100, 100), crowd, seconds=1), Camera(x=50, y=18.4, zoom=88))
    whole.crop((0, whole.height // 2 - 130, whole.width, whole.height // 2 + 130)).convert("RGB").save(picture)
    window.close()


if __name__ == "__main__":
    typer.run(main)
