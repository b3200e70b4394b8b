"""Grass, hedges, lily pads and insects: scenery that no creature notices, so it has no outlines."""

from collections.abc import Callable, Iterator

import numpy as np

from alife.ui.art.camera import Camera
from alife.ui.art.colours import PINK, WHITE
from alife.ui.art.gl.canvas import Canvas, Figures, Sprite, gather, place
from alife.ui.art.land import flora, omens
from alife.ui.art.land.scatter import LILIES, Plots, Scatter, border, scatter
from alife.ui.art.land.soil import lightness_of, soil_of
from alife.ui.art.land.terrain import breeze, waters_of
from alife.ui.art.scene import NOTHING, Floats, Ints, Scene, rows
from alife.ui.art.seasons import Season
from alife.ui.art.sketch import Sketch, Value

SHRUBS = (("#6dbb68", "#3f9460"), ("#82c76c", "#4a9f5e"), ("#5cb070", "#378a62"))
BLOOMS = ("#ff8fb4", "#ffd84d", "#b79cff", "#ff9f6b")
FADES_BELOW = 40  # zoom
PEBBLES = 11  # their place among the drawings of a flora


def _shrub(sketch: Sketch, top: str, base: str) -> None:
    for x, y, radius in ((-6, 42, 38), (-46, 18, 34), (42, 20, 36), (0, 8, 34)):
        sketch.oval(x, y, radius, radius * 0.88, top, base=base, split=0.1, softness=0.8, turns=0.3, frosts=1)
    for x, y in ((-18, 56), (8, 62), (48, 34), (-52, 30)):
        sketch.oval(x, y, 6, 3, "#b4e18c", 0.4, opacity=0.5, turns=0.1, frosts=1)


def _lily(sketch: Sketch) -> None:
    sketch.oval(0, -2, 27, 12, "#3c8fb8", opacity=0.5)
    sketch.oval(0, 0, 25, 11, "#86cf78", base="#57b06a")
    for angle in (1.1, -1.1, 0.5, -0.5, 0):
        sketch.leaf(4, 1, 3.6, 8, PINK, angle, rooted=True, base=WHITE)


def _ripple(sketch: Sketch) -> None:
    for x, y, width in ((0, 0, 17), (14, -7, 9)):
        sketch.arc(x, y, width, 1, WHITE, bend=1, radius=1.3, opacity=0.45)


def _firefly(sketch: Sketch) -> None:
    sketch.haze(0, 0, 15, 15, "#e4ff8a", opacity=0.55)
    sketch.oval(0, 0, 2.4, 2.4, "#fbffd0")


def _butterfly(sketch: Sketch) -> None:
    for side in (-1, 1):
        sketch.oval(0, 0, 4.4, 6, "#fff3a8", side * 0.95, rooted=True, base="#ffb95e", taper=-0.8)
        sketch.oval(0, 0, 3, 4, "#ffd27e", side * 2.2, rooted=True, taper=-0.8)
    sketch.oval(0, 0, 1.1, 4.5, "#6b4a48")


class Decor:
    """The scenery of one frame."""

    def __init__(self, canvas: Canvas, scene: Scene, camera: Camera, clearings: Floats) -> None:
        self._clearings = clearings
        self._sprite, self._scene, self._camera = canvas.sprite, scene, camera
        self._opacity = min((camera.zoom - FADES_BELOW) / 12 + 1, 1)

    def figures(self, season: Season, detail: float) -> Iterator[Figures]:
        yield from self._hedge()
        if self._opacity <= 0:
            return
        plots = scatter(self._scene.ground, self._camera, detail)
        green = season.leaves * (1 - season.autumn) * (1 - season.snow) * max(1 - 2 * season.blight, 0)
        flowering = plots.dry.kind < green * (1 if self._scene.weather.year is None else 0.6 + 0.4 * season.blossom)
        yield self._plants(plots.dry, np.where(flowering, plots.flower, NOTHING), season.snow)
        if self._scene.weather.grace:
            yield from self._omens(plots, green * (1 - season.darkness))
        if len(plots.afloat.x):
            yield self._floating(plots.afloat, 1 - season.ice)
        balmy = green * (1 - self._scene.weather.cloud)
        if balmy > 0.1 and season.darkness > 0.5:
            yield self._fireflies(plots.fireflies, (2 * season.darkness - 1) * balmy)
        elif balmy > 0.1 and len(plots.butterflies.x):
            yield self._butterflies(plots.butterflies, (1 - 2 * season.darkness) * min(2 * balmy, 1))

    def _omens(self, plots: Scatter, daytime: float) -> Iterator[Figures]:
        """Each comes up at a level of its own, so that the land changes by degrees."""
        weather, dry, seconds = self._scene.weather, plots.dry, self._scene.seconds
        growth = np.clip(6 * (abs(weather.grace) * (0.3 if weather.bliss else 0.22) - dry.kind * 53 % 1) / 0.3, 0, 1)
        dry, growth = rows(dry, growth > 0), growth[growth > 0]
        if weather.bliss:
            blooms = gather([self._sprite(omens.bloom, colour) for colour in BLOOMS], (dry.size * 97 % 4).astype(int))
            sway, opacity = 0.12 * breeze(seconds, dry.x), self._opacity * (1 - weather.snow)
            yield self._place(blooms, dry._replace(size=(dry.size + 2) * growth - 1.9), angle=sway, opacity=opacity)
            birds = rows(plots.fireflies, plots.fireflies.luck < 0.03 * (weather.bliss - 0.2))
            turn, beat = np.cos((seconds + birds.kind * 60) * 0.45), np.sin(seconds * 14 + birds.kind * 60)
            yield self._flying(omens.songbird, birds, 1.9, mirror=np.sign(turn), stride=beat, opacity=daytime)
        else:
            thorns, turned = dry._replace(size=(dry.size + 2) * growth - 1.9), np.where(dry.size < 0.5, -1, 1)
            yield self._place(self._sprite(omens.bramble), thorns, mirror=turned, opacity=self._opacity)

    def _hedge(self) -> Iterator[Figures]:
        """Shrubs just outside the world, to show where it ends."""
        ground = self._scene.ground
        plots = border(ground.width, ground.depth, tuple(waters_of(ground).flat))
        if len(seen := self._camera.sees(plots.x, plots.y, 1.2, 1.2)):
            own = flora.FLORAS[round(4 * lightness_of(ground))].shrub
            shrubs = [self._sprite(_shrub, *colours) for colours in ((own,) if own else SHRUBS)]
            yield self._place(gather(shrubs, (plots.kind[seen] * len(shrubs)).astype(int)), rows(plots, seen))

    def _plants(self, plots: Plots, flower: Ints, snow: float) -> Figures:
        lightness, warmth, growth = soil_of(self._scene.ground).at(plots.x, plots.y)
        dice = plots.kind * 37 % 1
        floras, sort = np.unique(flora.flora_for(lightness, warmth, dice), return_inverse=True)
        which = np.where(flower == NOTHING, plots.kind * (PEBBLES + 1), PEBBLES + 1 + flower % 3).astype(int)
        barren = plots.kind * 91 % 1 < -0.9 * growth
        table = [sprite for index in floras.tolist() or [0] for sprite in self._flora(flora.FLORAS[index])]
        plants = gather(table, sort * (PEBBLES + 4) + np.where(barren, PEBBLES, which))
        sway = 0.1 * breeze(self._scene.seconds, plots.x) * (plants.height > 0.12)
        x, y, radius = self._clearings[:, :, None]
        outside = (np.hypot(plots.x - x, plots.y - y) > radius + 0.3).all(axis=0)
        above_snow = np.clip((1.25 - 1.25 * snow - plots.size) * 5 + (plants.height > 0.2) * 3, 0, 1)
        plots = plots._replace(size=plots.size + 1.3 * np.maximum(growth, 0))
        return self._place(plants, plots, angle=sway, opacity=self._opacity * outside * above_snow)

    def _flora(self, sort: flora.Flora) -> list[Sprite]:
        """Its plain drawings, each as often as it is common, then its pebbles, and then its three flowers."""
        grasses = [self._sprite(flora.tuft, sort.root, *tuft) for tuft in zip(sort.tips, (9, 11, 14), strict=True)]
        blossoms = [self._sprite(flora.blossoms, sort, colour) for colour in sort.flowers]
        return [
            *grasses * 3,
            *[self._sprite(flora.clover, sort.clover)] * 2,
            self._sprite(flora.pebbles, *sort.pebble),
            *blossoms,
        ]

    def _floating(self, plots: Plots, thawed: float) -> Figures:
        flotsam = gather([self._sprite(_ripple), self._sprite(_lily)], (plots.kind < LILIES).astype(int))
        drifted = plots._replace(x=plots.x + 0.05 * breeze(self._scene.seconds, plots.x))
        afloat = np.clip(plots.y - self._camera.crest - 1.3, 0, 1)  # the water ends short of the crest
        return self._place(flotsam, drifted, opacity=self._opacity * afloat * thawed)

    def _fireflies(self, plots: Plots, opacity: float) -> Figures:
        pulse = 0.6 + 0.4 * np.sin(self._scene.seconds * 2 + plots.kind * 60)
        return self._flying(_firefly, plots, glow=1, opacity=opacity * self._opacity * pulse)

    def _butterflies(self, plots: Plots, opacity: float) -> Figures:
        flap = 0.7 + 0.3 * np.sin(self._scene.seconds * 16 + plots.kind * 60)
        return self._flying(_butterfly, plots, mirror=flap, opacity=opacity * self._opacity)

    def _flying(self, insect: Callable[[Sketch], None], plots: Plots, level: float = 0.7, **fields: Value) -> Figures:
        time = self._scene.seconds + plots.kind * 60
        height = level + 0.25 * np.sin(time * 0.8) + 0.04 * np.sin(time * 5)
        return self._place(
            self._sprite(insect), plots._replace(x=plots.x + 0.8 * np.sin(time * 0.45)), height, **fields
        )

    def _place(self, sprite: Sprite, plots: Plots, height: Value = 0.0, **fields: Value) -> Figures:
        (x, y), zoom = self._camera.to_screen(plots.x, plots.y), self._camera.zoom_at(plots.y)
        return place(sprite, x, y + height * zoom, zoom * (0.85 + 0.45 * plots.size), plots.y, **fields)
