"""Places the things and eggs that are in view."""

import numpy as np

from alife.ui.art import objects
from alife.ui.art.camera import Camera
from alife.ui.art.canvas import Canvas, Figures, Sprite, gather, place
from alife.ui.art.looks import HEADINGS, TALLEST, WIDEST, draw_look, frozen, growth, heading_step, shape_of
from alife.ui.art.scene import Floats, Scene, rows
from alife.ui.art.terrain import breeze

SHELL_COLOURS = 32


def thing_figures(canvas: Canvas, scene: Scene, camera: Camera) -> list[Figures]:
    things = rows(scene.things, camera.sees(scene.things.x, scene.things.y, WIDEST, TALLEST))
    if not len(things.x):
        return []
    manners = [(shape.sprouts, shape.sway, shape.faces, shape.lies, shape.hop) for shape in map(shape_of, scene.looks)]
    sprouts, sway, faces, lies, hop = np.array(manners).T[:, things.look]
    drawings, which = np.unique(things.look * HEADINGS + heading_step(things.heading * lies), return_inverse=True)
    sprites = [
        canvas.sprite(draw_look, *frozen(scene.looks[drawing // HEADINGS]), drawing % HEADINGS)
        for drawing in drawings.tolist()
    ]
    size = np.where(sprouts, growth(things.fullness), 1)
    stride = things.moving * np.sin(scene.seconds * (12 - 20 * hop) + things.look)
    tilt = sway * breeze(scene.seconds, things.x) + 0.09 * stride
    x, y = camera.to_screen(things.x, things.y)
    figures = place(
        gather(sprites, which), x, y + np.abs(stride) * hop * camera.zoom, camera.zoom * size, things.y,
        mirror=np.where(faces * np.cos(things.heading) < 0, -1, 1),
        angle=tilt, stride=stride, fullness=things.fullness, opacity=np.sign(size), glow=0.3,
    )  # fmt: skip
    return [figures]


def egg_figures(canvas: Canvas, scene: Scene, camera: Camera) -> list[Figures]:
    eggs = rows(scene.eggs, camera.sees(scene.eggs.x, scene.eggs.y, 0.5, 0.7))
    if not len(eggs.x):
        return []
    own_time = scene.seconds + eggs.x * 3.1
    urge = np.clip(eggs.progress * 3.3 - 2.3, 0, 1) * np.maximum(np.sin(own_time * 2.2) + 0.4, 0)
    x, y = camera.to_screen(eggs.x, eggs.y)
    wobble = 0.17 * urge * np.sin(own_time * 15)
    return [
        place(canvas.sprite(objects.nest), x, y, camera.zoom, eggs.y),
        place(shells(canvas, eggs.fur), x, y, camera.zoom, eggs.y, angle=wobble, fullness=eggs.progress, glow=0.3),
    ]


def shells(canvas: Canvas, fur: Floats) -> Sprite:
    colours, which = np.unique(np.round(fur * SHELL_COLOURS) / SHELL_COLOURS, return_inverse=True)
    return gather([canvas.sprite(objects.egg, colour) for colour in colours.tolist()], which)
