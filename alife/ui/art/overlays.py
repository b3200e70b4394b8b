"""What floats over the world: effects and the hand."""

from collections.abc import Callable, Iterator

import numpy as np

from alife.ui.art.camera import Camera
from alife.ui.art.gl.canvas import Canvas, Figures, place
from alife.ui.art.scene import Effect, Hand
from alife.ui.art.things import symbols
from alife.ui.art.things.looks import draw_look, frozen
from alife.ui.art.things.objects import shell_chip

HAND_ZOOM = 76

# A burst's sign, how many there are, and how far they spread and rise.
BURSTS: dict[str, tuple[Callable[..., None], int, float, float]] = {
    "hearts": (symbols.heart, 5, 0.55, 0.9),
    "stars": (symbols.star, 6, 0.85, 0.1),
    "sparkles": (symbols.sparkle, 9, 0.8, 0.4),
    "spirit": (symbols.spirit, 1, 0.0, 2.4),
    "shells": (shell_chip, 7, 0.7, -0.3),
}
# How the hand is turned, and the point on it that sits under the mouse.
GRIPS = {"point": (0.3, -11, 39), "stroke": (1.25, 0, 14), "slap": (0.6, 0, 12), "grab": (2.7, 0, 14)}


def effect_figures(canvas: Canvas, effect: Effect, camera: Camera) -> Figures:
    sign, count, spread, rise = BURSTS[effect.kind]
    age = min(max(effect.age, 0), 1)
    index = np.arange(count)
    angle, flight = index * 2.4 + effect.x, spread * (1 - (1 - age) ** 3) * (1 - 0.4 * index / count)
    (x, y), zoom = camera.to_screen(effect.x, effect.y), camera.zoom_at(effect.y)
    across = flight * np.cos(angle) + 0.06 * rise * np.sin(age * 8 + index)
    up = effect.height + 0.7 * flight * np.sin(angle) + rise * age
    ending = min(3 * (1 - age), 1)  # a burst shrinks away, but a lone spirit fades
    size = min(0.3 + age * 6, ending if count > 1 else 1) * (1.15 - 0.5 * index / count)
    return place(
        canvas.sprite(sign), x + across * zoom, y + up * zoom, zoom * size,
        angle=0.3 * spread * np.sin(angle + age * 5), opacity=min(ending * count, 1), glow=1,
    )  # fmt: skip


def hand_figures(canvas: Canvas, hand: Hand, seconds: float) -> Iterator[Figures]:
    angle, grip_x, grip_y = GRIPS[hand.pose]
    angle += 0.12 * np.sin(seconds * 9) * (hand.pose == "stroke")
    grip = complex(grip_x, grip_y) * np.exp(1j * angle) * HAND_ZOOM / 100
    if hand.holding:
        thing = canvas.sprite(draw_look, *frozen(hand.holding), 0)
        fit = min(1.2, 0.7 / thing.height)
        yield place(thing, hand.x, hand.y + (0.1 - thing.height * fit) * HAND_ZOOM, HAND_ZOOM * fit, np.inf, glow=1)
    sprite = canvas.sprite(symbols.hand, hand.pose)
    yield place(sprite, hand.x - grip.real, hand.y - grip.imag, HAND_ZOOM, np.inf, angle=angle, glow=1)
