"""Grass, wild flowers, lily pads and fireflies: scenery that no creature notices, so it has no outlines."""

from collections.abc import Iterator

import numpy as np

from alife.ui.art.camera import Camera
from alife.ui.art.canvas import Canvas, Figures, gather, place
from alife.ui.art.colours import GOLD, PINK, WHITE
from alife.ui.art.scene import Floats, Scene
from alife.ui.art.sketch import Sketch
from alife.ui.art.terrain import ponds_of

SPACING = 1.15  # units between tufts, on average
FADES_BELOW = 36  # zoom
DICE = np.random.default_rng(2).random((5, 61, 53))  # tiled over the ground, so a world of any size costs the same


def _tuft(sketch: Sketch, tip: str, height: float) -> None:
    for x, angle, share in ((-3, 0.55, 0.75), (3, -0.6, 0.7), (0, 0.05, 1)):
        sketch.leaf(x, 0, 2.5, height * share, tip, angle, rooted=True, base="#55a75a", bend=-angle / 2, opacity=0.85)


def _blossoms(sketch: Sketch, colour: str) -> None:
    _tuft(sketch, "#6fbd5e", 7)
    for x, y, size in ((-6, 15, 1), (9, 9, 0.75)):
        for angle in (0, np.pi / 3, -np.pi / 3):
            sketch.oval(x, y, 2.3 * size, 6 * size, colour, angle)
        sketch.oval(x, y, 2 * size, 2 * size, GOLD)


def _clover(sketch: Sketch) -> None:
    for x, y, radius in ((-14, 2, 6), (-5, -3, 5), (2, 4, 7), (14, -1, 5)):
        sketch.oval(x, y, radius, radius * 0.55, "#4fa45c", opacity=0.45)


def _pebbles(sketch: Sketch) -> None:
    for x, y, radius in ((-5, 2, 5), (6, 0, 3.2)):
        sketch.oval(x, y, radius, radius * 0.65, "#e2e2c8", base="#a4b494")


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


def _shore_distance(scene: Scene, x: Floats, y: Floats) -> Floats:
    """Roughly how far each place is from water; negative in it."""
    pond_x, pond_y, rx, ry = ponds_of(scene.ground).T[:, :, None]
    return ((np.hypot((x - pond_x) / rx, (y - pond_y) / ry) - 1) * np.minimum(rx, ry)).min(axis=0, initial=9)


def decor_figures(canvas: Canvas, scene: Scene, camera: Camera, darkness: float, detail: float) -> Iterator[Figures]:
    opacity = min((camera.zoom - FADES_BELOW) / 12 + 1, 1)
    if opacity <= 0:
        return
    (left, far), (right, near) = camera.to_world(0, camera.height), camera.to_world(camera.width, 0)
    column, row = np.mgrid[int(left / SPACING) - 2 : int(right / SPACING) + 2,
                           max(int(far / SPACING) - 1, 0) : max(int(near / SPACING) + 2, 0)].reshape(2, -1)  # fmt: skip
    _, columns, rows = DICE.shape
    seed = scene.ground.seed % 9973
    jitter_x, jitter_y, kind, size, luck = DICE[:, (column + seed) % columns, (row + seed * 7) % rows]
    x, y = (column + jitter_x) * SPACING, (row + jitter_y) * SPACING
    shore, kept = _shore_distance(scene, x, y), luck < 0.8 * detail
    window_x, window_y = camera.to_screen(x, y)
    zoom, breeze = camera.zoom * (0.8 + 0.5 * size), np.sin(scene.seconds * 1.3 + x * 0.6)

    grasses = [canvas.sprite(_tuft, *tuft) for tuft in (("#62b45c", 9), ("#b5e07c", 11), ("#7cc663", 14))]
    blossoms = [canvas.sprite(_blossoms, colour) for colour in (WHITE, "#ffd3e2", "#d9ccff")]
    sprites = [*grasses, *grasses, canvas.sprite(_clover), canvas.sprite(_clover), *grasses, canvas.sprite(_pebbles)]
    bed = np.sin(x * 0.43 + seed) + np.sin(y * 0.51 + x * 0.17)  # wild flowers grow in drifts
    flowering = size < 0.3 * bed - 0.02
    which = np.where(flowering, len(sprites) + (x // 9).astype(int) % 3, (kind * len(sprites)).astype(int))
    on = np.flatnonzero(kept & (shore > 0.55))
    plants = gather(sprites + blossoms, which[on])
    sway = 0.1 * breeze[on] * (plants.height > 0.12)
    yield place(plants, window_x[on], window_y[on], zoom[on], y[on], angle=sway, opacity=opacity)

    on = np.flatnonzero(kept & (shore < -0.7) & (kind < 0.6))
    if len(on):
        floating = gather([canvas.sprite(_ripple), canvas.sprite(_lily)], (kind[on] < 0.12).astype(int))
        yield place(
            floating, window_x[on] + 0.05 * breeze[on] * camera.zoom, window_y[on], zoom[on], -1, opacity=opacity
        )

    at_night = darkness > 0.5
    on = np.flatnonzero(luck < (0.08 if at_night else 0.012) * detail)
    time = scene.seconds + kind[on] * 60
    flight_x, flight_y = 0.8 * np.sin(time * 0.45), 0.7 + 0.25 * np.sin(time * 0.8) + 0.04 * np.sin(time * 5)
    yield place(
        canvas.sprite(_firefly if at_night else _butterfly),
        window_x[on] + flight_x * camera.zoom, window_y[on] + flight_y * camera.zoom, zoom[on], y[on],
        mirror=1 if at_night else 0.65 + 0.35 * np.sin(time * 16), glow=darkness,
        opacity=opacity * abs(2 * darkness - 1) * (0.6 + 0.4 * np.sin(time * 2) if at_night else 1),
    )  # fmt: skip
