"""The figures in docs/evidence/lives.md. Name any of `characters`, `clips`, `family`, `coats` and `land`."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests" / "support"))

import keepers  # noqa: E402

import alife  # noqa: E402
from alife.pets.character import HABITS  # noqa: E402

SEEDS = range(300, 310)


def characters() -> None:
    named, halves = zip(*map(keepers.halves_of_life, SEEDS), strict=True)
    print("different characters among 12:", [len({tuple(one) for one in twelve}) for twelve in named])
    print("by their first word alone:", [len({one[0] for one in twelve if one}) for twelve in named])
    lives = np.concatenate(halves)
    own = np.array([np.corrcoef(*life)[0, 1] for life in lives])
    print(f"{len(own)} lives, r: median {np.median(own):.2f}, least {own.min():.2f}, {np.sum(own >= 0.6)} from 0.6")
    print({habit.name: round(float(np.corrcoef(lives[:, :, at].T)[0, 1]), 2) for at, habit in enumerate(HABITS)})


def clips() -> None:
    """For a blind test: a minute of each of six founders, a frame every 3 s, and apart from them their cards."""
    world, rng = alife.World.create("meadow", SEEDS[0], day=10_000), np.random.default_rng(0)
    world.keep_stories()
    world.step(4800)
    cast = list({one.character[0]: one for one in world.creatures[:14] if one.character}.values())
    cast = [cast[place] for place in rng.permutation(len(cast)) if cast[place].character[0] != "easy-going"][:6]
    print("cards:", {letter: one.character for letter, one in zip("ABCDEF", cast, strict=False)})
    sheets = [Image.new("RGB", (5 * 380, 4 * 280)) for _ in cast]
    for frame in range(20):
        world.step(30)
        for one, sheet in zip(cast, sheets, strict=True):
            picture = world.render((376, 276), at=one, span=5.5)
            sheet.paste(picture, (380 * (frame % 5), 280 * (frame // 5)))
    for letter, sheet in zip("ABCDEF", sheets, strict=False):
        sheet.save(f"clip-{letter}.png")


def family() -> None:
    rows = [row for seed in SEEDS for row in keepers.resemblances(seed)]
    parents, strangers = np.array([row[:2] for row in rows]).T
    both = np.mean(["mother" in row[2] and "father" in row[2] for row in rows])
    print(
        f"{len(rows)} children: {parents.mean():.2f} from their parents' mean, {strangers.mean():.2f} from strangers'"
    )
    print(f"nearer to their parents: {np.mean(parents < strangers):.0%}; with a plain feature from each: {both:.0%}")


def coats() -> None:
    print("generations to fix a coat:", [keepers.fix_a_coat(seed) for seed in SEEDS])


def land() -> None:
    sheet = Image.new("RGB", (3 * 640, 420))
    for place, manner in enumerate(("kind", "strict", "cruel")):
        world = alife.World.create("meadow", SEEDS[0], day=10_000)
        pet = keepers.keep(world, manner)[0]
        world.step(300)
        world.hand.move(pet, (97, 3.5))
        print(manner, f"grace {world.grace:.2f}, from {world._sim.sky.gestures} lessons")
        sheet.paste(world.render((640, 420), at=(97, 2), span=10), (640 * place, 0))
    sheet.save(ROOT / "docs" / "images" / "keepers.png", optimize=True)


if __name__ == "__main__":
    for part in (characters, clips, family, coats, land):
        if part.__name__ in sys.argv[1:]:
            part()
