"""What floats over the world: thoughts, feelings, effects and the hand."""

from collections.abc import Callable, Iterator

import numpy as np

from alife.ui.art import symbols
from alife.ui.art.camera import Camera
from alife.ui.art.canvas import Canvas, Figures, Sprite, gather, place
from alife.ui.art.looks import draw_look, frozen
from alife.ui.art.poses import ROW
from alife.ui.art.scene import NOTHING, Creatures, Effect, Hand, Ints, Scene
from alife.ui.art.skeleton import stature
from alife.ui.art.troupe import Performance

MOST_THOUGHTS = 24  # in a larger crowd, only the selected creature's thoughts and feelings show
HAND_ZOOM = 95

# The sign that drifts up from a creature in each motion, and the height it starts from.
EMOTES: dict[str, tuple[Callable[..., None], float]] = {
    "asleep": (symbols.snore, 0.85),
    "petted": (symbols.heart, 1.3),
    "court": (symbols.heart, 1.3),
    "play": (symbols.note, 1.4),
    "anger": (symbols.temper, 1.2),
    "flee": (symbols.drop, 1.1),
}
# A burst's sign, how many there are, and how far they spread and rise.
BURSTS: dict[str, tuple[Callable[..., None], int, float, float]] = {
    "hearts": (symbols.heart, 5, 0.55, 0.9),
    "stars": (symbols.star, 6, 0.85, 0.1),
    "sparkles": (symbols.sparkle, 9, 0.8, 0.4),
    "spirit": (symbols.spirit, 1, 0.0, 2.4),
}
# How the hand is turned, and the point on it that sits under the mouse.
GRIPS = {"point": (0.3, -11, 39), "stroke": (1.25, 0, 14), "slap": (0.6, 0, 12), "grab": (2.7, 0, 14)}


def selection_rings(canvas: Canvas, creatures: Creatures, camera: Camera) -> Figures:
    x, y = camera.to_screen(creatures.x[creatures.selected], creatures.y[creatures.selected])
    zoom = np.maximum(camera.zoom * stature(creatures)[creatures.selected], 25)
    return place(canvas.sprite(symbols.selection_ring), x, y, zoom, -np.inf, glow=1)


def feelings(canvas: Canvas, scene: Scene, shown: Performance, camera: Camera) -> Iterator[Figures]:
    """Thought bubbles, drifting signs and the food in their paws, for a scene cut down to the creatures shown."""
    creatures = scene.creatures
    noticed = creatures.selected | (len(creatures.id) <= MOST_THOUGHTS and camera.zoom > 30)
    x, y = camera.to_screen(creatures.x, creatures.y)
    zoom = stature(creatures) * camera.zoom
    for motion, (sign, height) in EMOTES.items():
        who = np.flatnonzero(noticed & (shown.weights[ROW[motion]] > 0.5)).repeat(2)
        if len(who):
            age = (scene.seconds * 0.5 + creatures.id[who] * 0.37 + np.arange(len(who)) % 2 / 2) % 1
            across = shown.facing[who] * (0.55 + 0.25 * age + 0.04 * np.sin(age * 9))
            yield place(
                canvas.sprite(sign), x[who] + across * zoom[who], y[who] + (height + 0.5 * age) * zoom[who],
                camera.zoom * (0.45 + 0.5 * age), opacity=np.minimum(2.5 * np.sin(age * np.pi), 1), glow=1,
            )  # fmt: skip

    intending = noticed & (creatures.intent != NOTHING)
    who = np.flatnonzero(intending & (shown.thinking > 0.05))
    if len(who):
        size = np.clip(camera.zoom, 70, 130) * shown.thinking[who]
        foot_x, foot_y = x[who] + 0.15 * zoom[who], y[who] + 1.6 * zoom[who]
        verbs = [canvas.sprite(symbols.verb_icon, verb) for verb in (*scene.verbs, "")]
        things, depth = _pictures(canvas, scene, creatures.intent[who]), creatures.y[who]
        fit = 0.42 / np.maximum(things.height, 2 * things.reach)
        yield place(canvas.sprite(symbols.bubble), foot_x, foot_y, size, depth, glow=0.8)
        yield place(gather(verbs, creatures.verb[who]), foot_x - 0.21 * size, foot_y + 0.44 * size, size, depth, glow=1)
        yield place(things, foot_x + 0.18 * size, foot_y + (0.44 - things.height * fit / 2) * size, size * fit, depth,
                    glow=1)  # fmt: skip


def _pictures(canvas: Canvas, scene: Scene, looks: Ints) -> Sprite:
    sprites = [canvas.sprite(draw_look, *frozen(scene.looks[look]), 0) for look in looks]
    return gather(sprites, np.arange(len(looks)))


def effect_figures(canvas: Canvas, effect: Effect, camera: Camera) -> Figures:
    sign, count, spread, rise = BURSTS[effect.kind]
    age = min(max(effect.age, 0), 1)
    index = np.arange(count)
    angle, flight = index * 2.4 + effect.x, spread * (1 - (1 - age) ** 3) * (1 - 0.4 * index / count)
    x, y = camera.to_screen(effect.x, effect.y)
    across = flight * np.cos(angle) + 0.06 * rise * np.sin(age * 8 + index)
    up = effect.height + 0.7 * flight * np.sin(angle) + rise * age
    size = min(0.3 + age * 6, 1) * (1.15 - 0.5 * index / count)
    return place(
        canvas.sprite(sign), x + across * camera.zoom, y + up * camera.zoom, camera.zoom * size,
        angle=0.3 * spread * np.sin(angle + age * 5), opacity=min(3 * (1 - age), 1), glow=1,
    )  # fmt: skip


def hand_figures(canvas: Canvas, hand: Hand, seconds: float) -> Figures:
    angle, grip_x, grip_y = GRIPS[hand.pose]
    angle += 0.12 * np.sin(seconds * 9) * (hand.pose == "stroke")
    grip = complex(grip_x, grip_y) * np.exp(1j * angle) * HAND_ZOOM / 100
    sprite = canvas.sprite(symbols.hand, hand.pose)
    return place(sprite, hand.x - grip.real, hand.y - grip.imag, HAND_ZOOM, np.inf, angle=angle, glow=1)
