"""Places the things and eggs that are in view."""

import numpy as np

from alife.ui.art.camera import FORESHORTENING, Camera
from alife.ui.art.gl.canvas import Canvas, Figures, Sprite, gather, place
from alife.ui.art.land.terrain import breeze
from alife.ui.art.scene import Flags, Floats, Ints, Look, Scene, rows
from alife.ui.art.things import objects, plants
from alife.ui.art.things.looks import (
    SEEDLING,
    STEPS,
    TALLEST,
    WIDEST,
    Shape,
    draw_look,
    drawing_step,
    frozen,
    shape_of,
    size_of,
)

SHELL_COLOURS = 32
SEE_THROUGH = 0.68  # how much a tree fades while it hides someone
SCREENING_ZOOM = 25  # from farther away, nothing fades
MANNER = np.dtype(
    [*((name, type(usual)) for name, usual in list(Shape._field_defaults.items())[:-1]), ("scale", float)]
)


class Props:
    """Remembers how each look is drawn, for as long as the scenes keep the same list of looks."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._looks: list[Look] = []
        self._manners = np.zeros(0, MANNER)
        self.clearings: Floats = np.zeros((3, 0))  # [(x, y, radius), shelter], of those last placed
        self._sprites = np.zeros((0, len(Sprite._fields)))  # [look * STEPS + step], NaN until it is first drawn

    def figures(self, scene: Scene, camera: Camera) -> list[Figures]:
        self._study(list(scene.looks))
        largest = self._manners["scale"].max(initial=1)
        things = rows(scene.things, camera.sees(scene.things.x, scene.things.y, WIDEST * largest, TALLEST * largest))
        if not len(things.x):
            self.clearings = self.clearings[:, :0]
            return []
        manner = self._manners[things.look]
        holds = manner["holds"] * manner["scale"]
        self.clearings = np.array([things.x, things.y, holds])[:, holds > 0]
        step = drawing_step(things.x, things.y, things.heading, manner["lies"], manner["variants"])
        sprites = self._drawings(things.look * STEPS + step)
        size = size_of(manner["sprouts"], things.fullness, things.grown) * manner["scale"]
        stride = things.moving * np.sin(scene.seconds * (12 - 20 * manner["hop"]) + things.look)
        tilt = manner["sway"] * breeze(scene.seconds, things.x) + 0.09 * stride
        stride += manner["flickers"] * np.sin(scene.seconds * 9 + 2 * np.sin(scene.seconds * 3.7 + things.x))
        opacity, depth = np.sign(size), things.y - holds - 0.1 * manner["underlies"]
        if camera.zoom > SCREENING_ZOOM and len(big := np.flatnonzero(manner["screens"] & (size > 0))):
            reach, height = (
                sprites.reach[big] * size[big],
                sprites.height[big] * size[big] - holds[big] * FORESHORTENING,
            )
            opacity[big] = 1 - SEE_THROUGH * _hiding(scene, things.x[big], depth[big], reach, height, holds[big] > 0)
        (x, y), zoom = camera.to_screen(things.x, things.y), camera.zoom_at(things.y)
        figures = place(
            sprites, x, y + np.abs(stride) * manner["hop"] * zoom, zoom * size, depth,
            mirror=np.where(manner["faces"] * np.cos(things.heading) < 0, -1, 1),
            angle=tilt, stride=stride, fullness=things.fullness, opacity=opacity, glow=0.3,
        )  # fmt: skip
        if not len(young := np.flatnonzero(things.grown < SEEDLING)):
            return [figures]
        sprout, size = self._canvas.sprite(plants.seedling), 0.6 + 0.8 * things.grown[young] / SEEDLING
        return [
            figures,
            place(sprout, x[young], y[young], zoom[young] * size, depth[young], angle=4 * tilt[young], glow=0.3),
        ]

    def _study(self, looks: list[Look]) -> None:
        if looks != self._looks:
            self._looks = looks
            self._manners = np.array([(*shape_of(look)[1:-1], look.scale) for look in looks], MANNER)
            self._sprites = np.full((len(looks) * STEPS, len(Sprite._fields)), np.nan)

    def _drawings(self, drawings: Ints) -> Sprite:
        for new in set(drawings[np.isnan(self._sprites[drawings, 0])].tolist()):
            self._sprites[new] = self._canvas.sprite(draw_look, *frozen(self._looks[new // STEPS]), new % STEPS)
        return gather(self._sprites, drawings)


def _hiding(scene: Scene, x: Floats, y: Floats, reach: Floats, height: Floats, shelter: Flags) -> Floats:
    """How far each figure covers some creature or egg, from 0 to 1. A shelter stays solid for a mere passer-by."""
    hidden_x = np.append(scene.creatures.x, scene.eggs.x)[:, None]
    hidden_y = np.append(scene.creatures.y, scene.eggs.y)[:, None]
    behind = (y - hidden_y) * FORESHORTENING
    depth = np.minimum(np.minimum(4 * behind, height - 0.4 - behind), reach - np.abs(x - hidden_x))
    minded = np.append(scene.creatures.selected, np.ones(len(scene.eggs.x), bool))[:, None] | ~shelter
    return np.clip(2.5 * depth * minded, 0, 1).max(axis=0, initial=0)


def egg_figures(canvas: Canvas, scene: Scene, camera: Camera) -> list[Figures]:
    eggs = rows(scene.eggs, camera.sees(scene.eggs.x, scene.eggs.y, 0.5, 0.7))
    if not len(eggs.x):
        return []
    own_time = scene.seconds + eggs.x * 3.1
    urge = np.clip(eggs.progress * 3.3 - 2.3, 0, 1) * np.maximum(np.sin(own_time * 2.2) + 0.4, 0)
    (x, y), zoom = camera.to_screen(eggs.x, eggs.y), camera.zoom_at(eggs.y)
    wobble = 0.17 * urge * np.sin(own_time * 15)
    return [
        place(canvas.sprite(objects.nest), x, y, zoom, eggs.y),
        place(shells(canvas, eggs.fur), x, y, zoom, eggs.y, angle=wobble, fullness=eggs.progress, glow=0.3),
    ]


def shells(canvas: Canvas, fur: Floats) -> Sprite:
    colours, which = np.unique(np.round(fur * SHELL_COLOURS) / SHELL_COLOURS, return_inverse=True)
    return gather([canvas.sprite(objects.egg, colour) for colour in colours.tolist()], which)
