"""A world's land, as the renderer and the maps draw it."""

import numpy as np

from alife.ui.art import Ground
from alife.ui.art.colours import mix
from alife.ui.art.land.soil import GRASS, SOILS
from alife.ui.art.scene import Floats
from alife.world.spec.land import Land, Patch, Pond

Colour = tuple[float, float, float, float]

MOST_SHOWN = 60  # of each sort, on a map


def ground_of(land: Land, seed: int = 0) -> Ground:
    ponds, islands = (np.array([(one.x, one.y, one.rx, one.ry) for one in some]) for some in (land.ponds, land.islands))
    usual = GRASS if land.lightness is None else land.lightness
    patches = [
        (one.x, one.y, one.rx, one.ry, usual if one.lightness is None else one.lightness, one.warmth, one.growth)
        for one in land.patches
    ]
    return Ground(land.width, land.depth, ponds, seed, land.lightness, np.array(patches), islands)


def features(land: Land, grass: Floats, water: Colour) -> list[tuple[Pond | Patch, Colour]]:
    """The ellipses of a map, in the order in which to paint them."""
    patches = [one for one in land.patches[:MOST_SHOWN] if one.lightness is not None]
    return [
        *((patch, soil_colour(grass, patch.lightness)) for patch in patches),
        *((pond, water) for pond in land.ponds[:MOST_SHOWN]),
        *((island, soil_colour(grass, land.lightness)) for island in land.islands[:MOST_SHOWN]),
    ]


def soil_colour(grass: Floats, lightness: float | None) -> Colour:
    away = 0.0 if lightness is None else 2 * (lightness - GRASS)
    red, green, blue = mix(grass, SOILS["chalk" if away > 0 else "heath"], abs(away)).tolist()
    return red, green, blue, 1.0
