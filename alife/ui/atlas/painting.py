"""Paints the map as an image, with no OpenGL: the land, one layer over it, and a dot for each creature."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from alife.lab.experiments.provision import FOODS
from alife.ui.art.land.terrain import TURF
from alife.ui.art.scene import Weather
from alife.ui.art.seasons import in_season
from alife.ui.atlas import inks
from alife.ui.atlas.inks import Inks
from alife.ui.scene.ground import soil_colour
from alife.world.simulation import Simulation
from alife.world.spec.land import Land, Patch, Pond
from alife.world.state.records import CELL, FIRST_THING, REMOVED

Pixels = NDArray[np.uint8]  # [row, column, red, green, blue or opacity]
Size = tuple[int, int]

LAYERS = {
    "ground": "The ground, the water, and a speck for each thing",
    "warmth": "From 0 degrees, in blue, to 40, in red",
    "food": "Greener where there is more to eat",
    "danger": "Redder where there are hunters, and things that hurt or poison",
}
SEA, SHORE, SPECK, RIM = (98, 180, 224), (236, 222, 170), inks.inks(0x3E8A38), inks.inks(0xFFFFFF)
MOST_SPECKS = 4000
GRASS = in_season(Weather(), TURF["grass"])


def fitted(land: Land, width: float, height: float) -> Size:
    scale = min(width / land.width, height / land.depth)
    return max(round(scale * land.width), 1), max(round(scale * land.depth), 1)


@lru_cache(maxsize=4)
def ground(land: Land, size: Size) -> Pixels:
    scale = 2 * size[0] / land.width

    def soil(lightness: float | None) -> tuple[int, ...]:
        return tuple(round(255 * part) for part in soil_colour(GRASS, lightness)[:3])

    def fill(one: Pond | Patch, colour: tuple[int, ...], margin: float = 0) -> None:
        rx, ry = max(one.rx + margin, 0), max(one.ry + margin, 0)
        draw.ellipse([scale * at for at in (one.x - rx, one.y - ry, one.x + rx, one.y + ry)], colour)

    image = Image.new("RGB", (2 * size[0], 2 * size[1]), soil(land.lightness))
    draw = ImageDraw.Draw(image)
    for patch in land.patches:
        fill(patch, soil(land.lightness if patch.lightness is None else patch.lightness))
    image = image.filter(ImageFilter.BoxBlur(scale))
    draw = ImageDraw.Draw(image)
    for shapes, outer, inner, margin in ((land.ponds, SHORE, SEA, 0.5), (land.islands, SHORE, soil(land.lightness), 0)):
        for one in shapes:
            fill(one, outer, margin)
        for one in shapes:
            fill(one, inner, margin - 0.5)
    return np.array(image.reduce(2).convert("RGBA"))


def backdrop(sim: Simulation, layer: str, size: Size) -> Pixels:
    pixels, state = ground(sim.spec.land, size).copy(), sim.state
    things = state.things[FIRST_THING:]
    things = things[["kind", "x", "y", "portions"]][(things["kind"] != REMOVED) & (things["portions"] > 0)]
    if layer == "ground":
        shown, scale = things[:: len(things) // MOST_SPECKS + 1], size[0] / sim.spec.land.width
        stamp(pixels, scale * shown["x"], scale * shown["y"], SPECK, min(max(0.22 * scale, 0.7), 3), 0.9)
        return pixels
    if layer == "warmth":
        degrees = np.array([0, *(patch.warmth for patch in sim.spec.land.patches)])[state.ground[::2, ::2]]
        field = inks.ramp(inks.WARMTH, (sim.sky.temperature + degrees) / 40)
    else:
        field = inks.ramp(inks.FOOD if layer == "food" else inks.DANGER, _density(sim, layer, things))
    wash = Image.fromarray(field.astype(np.uint8)).resize(size, Image.Resampling.BICUBIC)
    dry = Image.fromarray((pixels[..., :3] != SEA).any(axis=2).astype(np.uint8) * 235)
    return np.array(Image.composite(wash.convert("RGBA"), Image.fromarray(pixels), dry))


def _density(sim: Simulation, layer: str, things: np.ndarray) -> NDArray[np.floating]:
    """By cell, where 1 is about the most that any has."""
    worth = [
        sum(sum(effect.gives.get(name, 0) for name in FOODS) for effect in kind.effects)
        if layer == "food"
        else sum(effect.hurts + effect.gives.get("toxin", 0) for effect in kind.effects)
        for kind in sim.spec.kinds.values()
    ]
    kinds = things["kind"].clip(max=len(worth))
    x, y, weights = things["x"], things["y"], np.append(worth, 0)[kinds] * things["portions"].clip(max=5)
    if layer == "danger":
        slots = sim.state.order[sim.state.bodies["bite"][sim.state.order] > 0]
        x, y = (np.append(own, sim.state.creatures[axis][slots]) for own, axis in ((x, "x"), (y, "y")))
        weights = np.append(weights, 3 * sim.state.bodies["bite"][slots])
    land = sim.spec.land
    cells = max(land.depth // CELL, 1), max(land.width // CELL, 1)
    sums = np.histogram2d(y, x, cells, ((0, land.depth), (0, land.width)), weights=weights)[0]
    return sums / np.percentile(sums[sums > 0], 95) if (sums > 0).any() else sums


def dot_radius(size: Size, count: int) -> float:
    """In pixels, so that a crowd covers about a tenth of the map."""
    return min(max(math.sqrt(0.03 * size[0] * size[1] / max(count, 1)), 1.1), max(size[0], size[1]) / 170)


def dots(pixels: Pixels, x: NDArray[np.floating], y: NDArray[np.floating], colours: Inks, radius: float) -> None:
    if radius > 2.5:
        stamp(pixels, x, y, RIM, 1.25 * radius, 0.85)
    stamp(pixels, x, y, colours, radius)


def stamp(
    pixels: Pixels, x: NDArray[np.floating], y: NDArray[np.floating], colours: Inks, radius: float, opacity: float = 1
) -> None:
    """Discs with soft edges."""
    reach, (height, width) = math.ceil(radius), pixels.shape[:2]
    down, across = np.mgrid[-reach : reach + 1, -reach : reach + 1].reshape(2, -1)
    cover = (radius + 0.5 - np.hypot(across, down)).clip(0, 1).astype(np.float32) * opacity
    rows = (y.astype(int)[:, None] + down[cover > 0]).clip(0, height - 1)
    places = rows * width + (x.astype(int)[:, None] + across[cover > 0]).clip(0, width - 1)
    flat = pixels.view(np.uint32).reshape(-1)
    under = flat[places].view(np.uint8).reshape(*places.shape, 4)
    under[..., :3] = under[..., :3] + cover[cover > 0, None] * (colours[:, None] - under[..., :3])
    flat[places] = under.view(np.uint32)[..., 0]
