"""Draw contact sheets of the renderer's work into a folder, or time it.

PYGLET_HEADLESS=1 uv run python tools/art_sheet.py sheets FOLDER
PYGLET_HEADLESS=1 uv run python tools/art_sheet.py bench
"""

import time
from pathlib import Path
from typing import Any

import numpy as np
import pyglet
import typer

from alife.ui.art import (
    SHAPES,
    Appearance,
    Camera,
    Creatures,
    Effect,
    Eggs,
    Ground,
    Hand,
    Look,
    Moods,
    Renderer,
    Scene,
    Things,
)
from alife.ui.art.poses import ACTS

VERBS = tuple(ACTS)
LOOKS = (
    *(Look(shape) for shape in SHAPES if shape != "creature"),
    *(Look("bush", {"colour": colour}) for colour in ("blue", "yellow")),
    *(
        Look("mushroom", {"colour": colour, "spots": spots, "size": size})
        for colour in ("red", "brown", "purple")
        for spots, size in (("yes", "big"), ("no", "small"))
    ),
    *(
        Look("critter", {"tribe": tribe, "sex": sex, "age": age})
        for tribe in ("ours", "theirs")
        for sex in ("female", "male")
        for age in ("young", "adult", "old")
    ),
    Look("hut", {"tribe": "theirs"}),
    *(Look("ball", {"colour": colour}) for colour in ("blue", "yellow")),
    Look("flower", {"colour": "yellow"}),
    Look("apple", {"colour": "green", "taste": "sour"}),
    *(Look(shape) for shape in ("gourd", "honey", "crystal")),
)

app = typer.Typer(help=__doc__)


def breeds(count: int, seed: int = 1) -> dict[str, Any]:
    random = np.random.default_rng(seed)
    return {gene: random.random(count) for gene in Appearance._fields} | {"female": random.random(count) < 0.5}


def meadow(creatures: int = 60, things: int = 700, width: float = 192, depth: float = 36) -> Scene:
    """A made-up world with a little of everything."""
    random = np.random.default_rng(4)

    def scattered(count: int) -> dict[str, Any]:
        return {"x": random.uniform(0, width, count), "y": random.uniform(0, depth, count)}

    performing = random.random(creatures) < 0.5
    crowd = Creatures.of(
        creatures, **scattered(creatures), **breeds(creatures), facing=random.choice((-1.0, 1.0), creatures),
        verb=random.integers(len(VERBS), size=creatures), performing=performing, speed=1.5 * ~performing,
        intent=random.integers(len(LOOKS), size=creatures), joy=random.random(creatures),
        maturity=np.minimum(random.random(creatures) * 3, 1),
    )  # fmt: skip
    clutter = Things.of(things, **scattered(things), look=random.integers(len(LOOKS), size=things))
    ground = Ground(width, depth, ((44, 6, 3.5, 2.4), (47, 8, 3, 2), (120, 20, 9, 5)), seed=3)
    return Scene(ground, crowd, Eggs.of(6, **scattered(6)), clutter, LOOKS, VERBS, time_of_day=0.42)


def grid(count: int, columns: int, across: float, down: float) -> dict[str, Any]:
    row, column = np.divmod(np.arange(count), columns)
    return {"x": 50 + (column - (columns - 1) / 2) * across, "y": 20 + row * down}


def pose_sheet() -> Scene:
    """Every verb, then every mood, then the states of life."""
    states = (*Moods._fields, "asleep", "petted", "slapped", "held", "pregnant", "elderliness")
    count = len(VERBS) + len(states) + 1
    index = np.arange(count)
    columns = {name: index == len(VERBS) + place for place, name in enumerate(states)}
    amounts = {name: 1.0 * on for name, on in columns.items() if name not in ("asleep", "held", "pregnant")}
    crowd = Creatures.of(
        count, **grid(count, 8, 1.75, 4.6), **columns | amounts, verb=np.where(index < len(VERBS), index, -1),
        performing=index < len(VERBS), progress=0.5, maturity=1.0 * (index < count - 1), intent=np.where(index, -1, 2),
        fur=0.22, markings=0.1, ear_droop=0.2,
    )  # fmt: skip
    return Scene(Ground(100, 100), crowd, looks=LOOKS, verbs=VERBS, seconds=0.3)


def thing_sheet() -> Scene:
    things = Things.of(len(LOOKS), **grid(len(LOOKS), 11, 1.25, 3), look=np.arange(len(LOOKS)))
    eggs = Eggs.of(3, x=(44, 45, 46), y=31.5, fur=(0.2, 0.6, 0.9), progress=(0, 0.9, 1))
    kinds = ("hearts", "stars", "sparkles", "spirit")
    effects = [Effect(kind, 48 + 2 * place, 32, 0.3, 0.2) for place, kind in enumerate(kinds)]
    return Scene(Ground(100, 100), eggs=eggs, things=things, looks=LOOKS, effects=effects, hand=Hand(1200, 90))


@app.command()
def sheets(folder: Path) -> None:
    """Write pictures of breeds, poses, things, and the meadow through the day."""
    window = pyglet.window.Window(64, 64, visible=False)
    folder.mkdir(parents=True, exist_ok=True)
    close = Camera(x=50, y=23.4, zoom=90, scale=1.5)
    busy = meadow(330, 1100)
    views = {
        "breeds": (Scene(Ground(100, 100), Creatures.of(24, **grid(24, 8, 1.75, 4.6), **breeds(24))), close),
        "poses": (pose_sheet(), close),
        "things": (thing_sheet(), Camera(x=50, y=24.6, zoom=90, scale=1.5)),
        "day": (busy, Camera(x=42, y=2)),
        "dusk": (busy._replace(time_of_day=0.74), Camera(x=62, y=1)),
        "night": (busy._replace(time_of_day=0.95), Camera(x=42, y=2)),
        "crowd": (meadow(1000, 2000, 100, 90), Camera(x=50, y=36, zoom=12.5)),
    }
    for name, (scene, camera) in views.items():
        Renderer().picture(scene, camera).save(folder / f"{name}.png")
    window.close()


@app.command()
def bench(frames: int = 40, detail: float = 1.0) -> None:
    """Print the median cost of a frame at 1280x720, in milliseconds."""
    window = pyglet.window.Window(1280, 720, visible=False)
    views = {
        "meadow, by the horizon and a pond": (meadow(), Camera(x=42, y=3)),
        "meadow, in the middle": (meadow(), Camera(x=80, y=18)),
        "meadow, half zoomed out": (meadow(), Camera(x=60, y=18, zoom=30)),
        "meadow, all of it": (meadow(), Camera(x=96, y=-20, zoom=6.6)),
        "meadow, close up": (meadow(), Camera(x=44, y=5, zoom=240)),
        "1,000 creatures in view": (meadow(1000, 2000, 100, 90), Camera(x=50, y=40, zoom=12.5)),
    }
    draw_elements, in_driver = pyglet.gl.glDrawElements, [0.0]

    def timed_draw(*arguments: Any) -> None:
        """Software OpenGL runs its vertex shaders inside this call, which is not Python's time."""
        start = time.thread_time()
        draw_elements(*arguments)
        pyglet.gl.glFinish()
        in_driver[0] += time.thread_time() - start

    pyglet.gl.glDrawElements = timed_draw
    for name, (scene, camera) in views.items():
        renderer, costs = Renderer(detail), []
        for frame in range(frames):
            in_driver[0] = 0.0
            start = np.array([time.thread_time(), time.process_time(), time.perf_counter()])
            renderer.draw(scene._replace(seconds=frame / 30), camera)
            costs.append((time.thread_time() - in_driver[0], time.process_time(), time.perf_counter()) - start)
        python, processor, wall = 1000 * np.median(costs, axis=0)
        print(f"{name}: Python {python:.1f}, all threads {processor:.1f}, wall clock {wall:.1f}")
    window.close()


if __name__ == "__main__":
    app()
