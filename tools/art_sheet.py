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

from alife.core.organs import ORGANS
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
    Weather,
)
from alife.ui.art.creatures.tricks import TRICK_ART
from alife.ui.art.creatures.verbs import VERB_ART

WILD_GENES = ("grey", "snout", "fangs", "mane", "crouch")  # most breeds have none of these
VERBS = tuple(VERB_ART)
THOUGHTS = ("creature", "prowler", "danger", "meeting place", "scent")
LARGE = ("archway", "den", "lair", "pine", "fruit")
LOOKS = (
    *(Look(shape) for shape in SHAPES if shape not in (*THOUGHTS, *LARGE)),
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

PROWLER = {
    "grey": 0.9, "coat": 0.455, "snout": 0.9, "fangs": 0.8, "mane": 0.85, "crouch": 0.9, "eye_size": 0.3,
    "eye_colour": 0.2, "ear_length": 0.45, "ear_width": 0.3, "ear_droop": 0.0, "tail_length": 0.8, "tail_fluff": 0.65,
    "tuft": 0.3, "markings": 0.1, "legs": 0.48, "eyes": 0.61, "nose": 0.9, "fur": 0.5, "jaw": 0.7, "gut": 1,
}  # fmt: skip

FORAGER = {
    "hue": 0.36, "markings": 0.35, "marking_strength": 0.55, "ear_length": 0.55, "ear_droop": 0.2, "legs": 0.37,
    "nose": 0.4, "fur": 0.02,
}  # fmt: skip
ARCHETYPES = {
    "burrower": {"hue": 0.05, "legs": 0, "jaw": 0.7, "armour": 0.8, "eyes": 0.15, "ears": 0.2, "nose": 1},
    "browser": {"hue": 0.3, "legs": 0.75, "neck": 1, "ears": 0.6, "ornament": 0.2},
    "swimmer": {"hue": 0.88, "legs": 0.15, "fins": 1, "ears": 0.05, "eyes": 0.7},
    "runner": {"hue": 0.14, "legs": 1, "jaw": 0.6, "gut": 1, "crouch": 0.6, "snout": 0.4, "markings": 0.1},
}

SEA = ((60, 18, 7, 40), (66, 26, 12, 8), (80, 38, 12, 6))

app = typer.Typer(help=__doc__)


def breeds(count: int, seed: int = 1) -> dict[str, Any]:
    random = np.random.default_rng(seed)
    looks = {gene: random.random(count) for gene in Appearance._fields if gene not in (*WILD_GENES, *ORGANS)}
    return FORAGER | looks | {"coat": random.uniform(0.35, 0.65, count), "female": random.random(count) < 0.5}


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


def pose_sheet(**genes: float) -> Scene:
    """Every verb, then every mood, then the states of life, a walker, a carrier and a baby."""
    states = (*Moods._fields, "asleep", "petted", "slapped", "calling", "held", "pregnant", "elderliness")
    count = len(VERBS) + len(states) + 3
    index = np.arange(count)
    columns = {name: index == len(VERBS) + place for place, name in enumerate(states)}
    amounts = {name: 1.0 * on for name, on in columns.items() if name not in ("asleep", "held", "pregnant")}
    crowd = Creatures.of(
        count, **grid(count, 9, 2.1, 4.4), **columns | amounts, verb=np.where(index < len(VERBS), index, -1),
        performing=index < len(VERBS), progress=0.5, maturity=1.0 * (index < count - 1), intent=np.where(index, -1, 2),
        load=np.where(index == count - 2, 3, -1), speed=1.5 * (index == count - 3), **genes,
    )  # fmt: skip
    return Scene(Ground(100, 100), crowd, looks=LOOKS, verbs=VERBS, seconds=0.3)


def trick_sheet(**genes: float) -> Scene:
    """Each trick at two moments."""
    verbs = np.repeat([VERBS.index(verb) for verb in TRICK_ART], 2)
    count = len(verbs)
    acts = {"verb": verbs, "performing": True, "progress": np.resize([0.2, 0.52], count)}
    held = np.where(verbs == VERBS.index("ask"), 0, -1)
    creatures = Creatures.of(count, **grid(count, 6, 2.3, 5.4), **acts, intent=held, **genes)
    return Scene(Ground(100, 100), creatures, looks=[Look("mushroom", {"colour": "red", "spots": "yes"})], verbs=VERBS)


def prowler_sheet() -> Scene:
    """A breed that grows wilder step by step, and then prowlers of all sorts."""
    count, random = 24, np.random.default_rng(2)
    wildness = np.minimum(np.arange(count) / 6, 1)
    genes = {gene: np.clip(value + random.normal(0, 0.12, count), 0, 1) for gene, value in PROWLER.items()}
    genes |= {gene: genes[gene] * wildness for gene in WILD_GENES} | {"coat": random.uniform(0.35, 0.65, count)}
    crowd = Creatures.of(
        count, **grid(count, 6, 2.3, 3.4), **breeds(count) | genes | {"markings": random.random(count)},
        verb=np.arange(count) - count + len(VERBS), intent=np.where(np.arange(count) < 18, -1, 4),
    )  # fmt: skip
    return Scene(Ground(100, 100), crowd, looks=LOOKS, verbs=VERBS)


def organ_sheet() -> Scene:
    """Each organ in five steps from 0 to 1, three organs to a row."""
    organ, step = np.divmod(np.arange(5 * len(ORGANS)), 5)
    usual = Creatures.of(1, **FORAGER).appearance
    organs = {name: np.where(organ == index, step / 4, getattr(usual, name)) for index, name in enumerate(ORGANS)}
    places = grid(len(organ), 15, 1.55, 5.2)
    places["x"] += 0.5 * (organ % 3 - 1)
    return Scene(Ground(100, 100), Creatures.of(len(organ), **places, **FORAGER | organs))


def archetype_sheet() -> Scene:
    """A row for each archetype: at ease, then walking, feeding, asleep, doing tricks, held, newborn and swimming."""
    verbs = ("", "wander", "eat", "eat", "drink", "", "sit", "play_dead", "", "", "")
    row, column = np.divmod(np.arange(len(ARCHETYPES) * len(verbs)), len(verbs))
    bodies = [Creatures.of(1, **FORAGER | genes).appearance for genes in ARCHETYPES.values()]
    genes = dict(zip(Appearance._fields, np.array(bodies)[row, :, 0].T, strict=True))
    crowd = Creatures.of(
        len(row), **grid(len(row), len(verbs), 2.3, 6.6), **genes, speed=1.5 * (column == 1), performing=column > 1,
        verb=np.array([VERBS.index(verb) if verb else -1 for verb in verbs])[column], progress=0.5,
        reaching=(column == 3) * np.maximum(genes["neck"], 0.1), asleep=column == 5, held=column == 8,
        maturity=1.0 * (column != 9), swimming=column == 10, intent=np.where(np.isin(column, (1, 2, 3)), 0, -1),
        selected=column == 1,
    )  # fmt: skip
    return Scene(Ground(100, 100, ((62.5, 30, 2.6, 22),)), crowd, looks=[Look("apple")], verbs=VERBS, seconds=0.3)


def mixture_sheet() -> Scene:
    """Bodies such as evolution might come up with."""
    count, random = 40, np.random.default_rng(5)
    organs = {name: random.random(count) for name in ORGANS}
    for name in ("neck", "jaw", "gut", "fur", "fins", "armour", "ornament"):
        organs[name] *= random.random(count) < 0.45
    return Scene(Ground(100, 100), Creatures.of(count, **grid(count, 10, 2.5, 6.4), **breeds(count) | organs))


def wilds(weather: Weather, time_of_day: float = 0.45) -> Scene:
    """A den, a lair and what lies between them, beside a pond and the sea."""
    layout: list[tuple[Look, float, float]] = [
        (Look("den"), 45.5, 8), (Look("lair"), 56, 6), (Look("fire"), 48.5, 12), (Look("carcass"), 54.5, 10.5),
        (Look("pine"), 52, 3), (Look("pine"), 59.4, 2.2), (Look("tree"), 41, 4.2), (Look("tree"), 49.6, 4),
        (Look("fruit"), 41.4, 12), (Look("fruit", {"colour": "yellow"}), 51.6, 9), (Look("bush"), 43.6, 14),
        (Look("cactus"), 58.2, 11), (Look("cactus", {"spines": "yes"}), 59.6, 12), (Look("shell"), 57, 14),
        (Look("shell", {"colour": "blue"}), 58, 14.4), (Look("shell", {"colour": "yellow"}), 59, 14.8),
        (Look("herb"), 46, 14.5), (Look("stone"), 47.5, 15), (Look("bush"), 42, 16), (Look("fruit"), 44.6, 16.4),
    ]  # fmt: skip
    looks, x, y = zip(*layout, strict=True)
    grown = [1.0] * (len(looks) - 2) + [0.15, 0.4]
    things = Things.of(len(looks), x=x, y=y, look=np.arange(len(looks)), grown=grown)
    prowling = np.arange(7) > 4
    genes = breeds(7) | {gene: np.where(prowling, value, breeds(7).get(gene, 0)) for gene, value in PROWLER.items()}
    crowd = Creatures.of(
        7, x=(44.4, 45.7, 46.7, 47.4, 50, 55.6, 55.9), y=(8.2, 7, 8.6, 12, 12.4, 6, 10.4), **genes,
        asleep=np.arange(7) == 2, facing=(1, 1, -1, 1, -1, -1, -1), size=1 + 0.2 * prowling,
    )  # fmt: skip
    ground = Ground(100, 100, ((52.5, 15.5, 3.4, 2.6),), seed=3)
    return Scene(ground, crowd, things=things, looks=looks, time_of_day=time_of_day, weather=weather)


def forage_sheet() -> Scene:
    """Food at each height and hardness, beside a creature that can just get at it."""
    steps = np.linspace(0, 1, 5)
    looks = [Look("leaves", height=step) for step in steps] + [Look("seed", hardness=step) for step in steps]
    looks += [Look("fig"), Look("fig", height=0.6), Look("apple", height=0.3), Look("bush", height=0.8), Look("reed")]
    places = grid(len(looks), 5, 3.3, 5)
    things = Things.of(len(looks), x=places["x"] + 0.6, y=places["y"], look=np.arange(len(looks)))
    heights, swimming = [look.height for look in looks], np.arange(len(looks)) == len(looks) - 1
    crowd = Creatures.of(
        len(looks), x=places["x"] - 0.5, y=places["y"] + 0.1, **FORAGER, neck=heights, reaching=heights,
        jaw=[look.hardness for look in looks], verb=VERBS.index("eat"), performing=True, intent=np.arange(len(looks)),
        swimming=swimming, fins=1.0 * swimming,
    )  # fmt: skip
    return Scene(Ground(100, 100, ((57, 30.4, 2.1, 2.4),)), crowd, things=things, looks=looks, verbs=VERBS)


def ground_sheet(lightness: float | None) -> Scene:
    """Every coat on one ground, behind patches that are dark, pale, cold, hot, lush and barren, and an island."""
    sorts = ((0, 0, 1), (1, 0, 1), (np.nan, -12, 1), (np.nan, 12, 1), (np.nan, 0, 2), (np.nan, 0, 0))
    patches = [(39.5 + 4.2 * place, 9, 2, 3, *sort) for place, sort in enumerate(sorts)]
    ground = Ground(100, 100, ((50, 17, 8, 4),), 3, lightness, patches, islands=((48, 17, 3, 2),))
    coats = {"coat": np.linspace(0, 1, 9), "hue": np.arange(9) * 0.37 % 1}
    return Scene(ground, Creatures.of(9, x=41 + 2.25 * np.arange(9), y=4.5, **FORAGER | coats))


def thing_sheet() -> Scene:
    things = Things.of(len(LOOKS), **grid(len(LOOKS), 11, 1.25, 3), look=np.arange(len(LOOKS)))
    eggs = Eggs.of(3, x=(44, 45, 46), y=31.5, fur=(0.2, 0.6, 0.9), progress=(0, 0.9, 1))
    kinds = ("hearts", "stars", "sparkles", "spirit")
    effects = [Effect(kind, 48 + 2 * place, 32, 0.3, 0.2) for place, kind in enumerate(kinds)]
    return Scene(Ground(100, 100), eggs=eggs, things=things, looks=LOOKS, effects=effects, hand=Hand(1200, 90))


@app.command()
def sheets(folder: Path, only: str = "") -> None:
    """Write pictures of breeds, poses, things, and the meadow through the day, or `only` those named."""
    window = pyglet.window.Window(64, 64, visible=False)
    folder.mkdir(parents=True, exist_ok=True)
    close = Camera(x=50, y=23.4, zoom=90, scale=1.5)
    wide = Camera(x=50, y=25, zoom=66, scale=1.5)
    vista = Camera(x=50, y=5.5, zoom=62, scale=1.25, sky=0.25)
    busy, plain = meadow(330, 1100), FORAGER | {"hue": 0.22, "markings": 0.1, "marking_strength": 0}
    views = {
        "breeds": (Scene(Ground(100, 100), Creatures.of(24, **grid(24, 8, 1.75, 4.6), **breeds(24))), close),
        "poses": (pose_sheet(**plain), wide),
        "tricks": (trick_sheet(**plain), Camera(x=50, y=23.4, zoom=80, scale=1.2)),
        "prowlers": (prowler_sheet(), close),
        "prowler-poses": (pose_sheet(**PROWLER), wide),
        "organs": (organ_sheet(), Camera(x=50, y=26, zoom=51, scale=1.5)),
        "archetypes": (archetype_sheet(), Camera(x=50, y=28, zoom=49, scale=1.5)),
        "mixtures": (mixture_sheet(), Camera(x=50, y=27, zoom=49, scale=1.5)),
        "forage": (forage_sheet(), Camera(x=50, y=23.4, zoom=74, scale=1.5)),
        **{
            name: (ground_sheet(lightness), Camera(x=50, y=7.5, zoom=50))
            for name, lightness in (("heath", 0), ("moor", 0.25), ("grass", None), ("chalk", 1))
        },
        "things": (thing_sheet(), Camera(x=50, y=24.6, zoom=90, scale=1.5)),
        "day": (busy, Camera(x=42, y=2)),
        "dusk": (busy._replace(time_of_day=0.74), Camera(x=62, y=1)),
        "night": (busy._replace(time_of_day=0.95), Camera(x=42, y=2)),
        "spring": (wilds(Weather(0.12)), vista),
        "summer-rain": (wilds(Weather(0.37, cloud=1, rain=0.9)), vista),
        "autumn": (wilds(Weather(0.66, cloud=0.3)), vista),
        "first-snow": (wilds(Weather(0.8, cloud=0.9, snowfall=0.8, snow=0.45)), vista),
        "winter": (wilds(Weather(0.88, snow=1)), vista),
        "winter-night": (wilds(Weather(0.88, snow=1), 0.95), vista),
        "sea": (busy._replace(ground=Ground(192, 36, SEA), things=Things.of(0)), Camera(x=60, y=12, zoom=26)),
        "crowd": (meadow(1000, 2000, 100, 90), Camera(x=50, y=36, zoom=12.5)),
    }
    for name, (scene, camera) in views.items():
        if not only or name in only.split(","):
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
