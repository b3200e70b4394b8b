"""Plays the real game by script, for the pictures in docs/images: `uv run python tools/window_pictures.py`.

The script moves the mouse and lets time pass; what the creatures do is up to them. With no display, use `xvfb-run`.
"""

from __future__ import annotations

import math
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from unittest.mock import patch

import numpy as np
from PIL import Image

from alife.core.verbs import EAT, HUNT
from alife.ui.app.options import Wish
from alife.ui.art.scene import fangs_of
from alife.ui.platform.opening import open_window

if TYPE_CHECKING:
    from alife.ui.app.game import Game
    from alife.world.state.census import Life

IMAGES = Path(__file__).parent.parent / "docs" / "images"
RATE = 10  # frames a second
FILM_SIZE = (800, 450)
LEFT = 1  # the mouse button

Point = tuple[float, float]


class Director:
    """Runs the game on a clock of its own, so that a slow machine makes the same pictures."""

    def __init__(self, game: Game) -> None:
        self.game, self.now, self.point = game, time.monotonic(), (760.0, 560.0)
        self.film: list[Image.Image] = []
        game.quality.update = lambda seconds: None

    def frame(self) -> Image.Image:
        self.now += 1 / RATE
        with patch("time.monotonic", lambda: self.now):
            self.game.frame(1 / RATE)
        picture = self.game.gui.screenshot()
        self.game.gui.window.flip()
        self.film.append(picture.resize(FILM_SIZE, Image.Resampling.LANCZOS))
        return picture

    def wait(self, seconds: float, until: Callable[[], object] = lambda: False) -> None:
        for _ in range(round(seconds * RATE)):
            if not until():
                self.frame()

    def send(self, event: str, *details: int) -> None:
        x, y = self.point
        for listener in (self.game.gui, self.game.pointer):
            getattr(listener, event)(x, self.game.gui.size[1] - y, *details)

    def move(self, goal: Callable[[], Point], seconds: float = 0.6) -> None:
        start, steps = np.array(self.point), round(seconds * RATE)
        for step in range(1, steps + 1):
            share = (1 - math.cos(math.pi * step / steps)) / 2
            self.point = tuple(start + (goal() - start) * share)
            self.send("on_mouse_motion")
            self.frame()

    def click(self) -> None:
        for event in ("on_mouse_press", "on_mouse_release"):
            self.send(event, LEFT, 0)
            self.frame()

    def rub(self, life: Life) -> None:
        """The button is left down."""
        self.send("on_mouse_press", LEFT, 0)
        for step in range(12):
            self.move(lambda step=step: self.on(life, 0.95, 22 * math.sin(1.3 * step)), 1 / RATE)

    def on(self, life: Life, height: float = 0.4, aside: float = 0) -> Point:
        spot = self.game.stage.spot(life)
        x, y = self.game.viewport.point_of(spot.x, spot.y, height * spot.height)
        return x + aside, y

    def still(self, name: str) -> None:
        self.frame().save(IMAGES / f"{name}.png", optimize=True)

    def save_film(self, name: str) -> None:
        """One palette for every frame, so that what stays still costs nothing."""
        samples = Image.fromarray(np.vstack([np.asarray(frame) for frame in self.film[::12]]))
        palette = samples.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in self.film)
        first.save(IMAGES / f"{name}.gif", save_all=True, append_images=rest, duration=1000 // RATE, loop=0)


def find_gathering(game: Game, ticks: int, asleep: bool = False) -> Life:
    """Go ahead to the largest and most varied group with room between its members, and return the one amid them."""
    from alife.world.persistence.snapshot import take_snapshot
    from alife.world.simulation import Simulation

    sim, best = game.session.sim, (-1.0, {}, 0)
    for _ in range(0, ticks, 10):
        sim.step(10)
        crowd = game.stage.compose(0).creatures
        across, down = crowd.x - crowd.x[:, None], crowd.y - crowd.y[:, None]
        fitting = (((abs(across) < 1.3) & (abs(down) < 2.6)).sum(axis=1) == 1) & (crowd.asleep == asleep)
        in_view = (across > -3) & (across < 5.5) & (down > -4) & (down < 2.5) & fitting
        colours = [len(set(np.round(10 * crowd.appearance.hue[group]))) for group in in_view]
        score = (in_view.sum(axis=1) + colours) * fitting * (asleep or crowd.performing & (crowd.verb == EAT))
        if score.max() > best[0] and (asleep or is_at_a_good_meal(game, int(crowd.id[score.argmax()]))):
            best = score.max(), take_snapshot(sim), crowd.id[score.argmax()]
    game.enter(Simulation.restore(best[1]))
    return game.session.sim.life(int(best[2]))


def is_at_a_good_meal(game: Game, creature: int) -> bool:
    deed = game.hand.credit(game.session.sim.life(creature))
    return bool(deed and deed.verb == "eat" and deed.thing["kind"] in ("berry", "carrot"))


def look_at(game: Game, life: Life, zoom: float) -> None:
    game.stage.compose(0)
    game.viewport.camera.zoom = zoom
    game.play.select(life.id, look=True)
    game.viewport.arrive()


def teach(director: Director, life: Life) -> None:
    """Offer a berry, and stroke it for eating."""
    game = director.game
    food = game.layout.marks["food"]
    director.move(lambda: ((food.left + food.right) / 2, (food.top + food.bottom) / 2))
    director.click()
    director.move(lambda: director.on(life))
    director.click()
    game.hand.let_go()
    director.move(lambda: director.on(life, 0.3, 150))
    director.wait(5, lambda: (deed := game.hand.credit(life)) and deed.when == "doing" and deed.verb == "eat")
    director.move(lambda: director.on(life, 0.85))
    director.rub(life)


def film_a_first_lesson(director: Director) -> None:
    game = director.game
    egg = next(iter(game.session.sim.census.eggs.values()))
    look_at(game, egg, 125)
    game.viewport.following = True
    director.wait(0.5)
    director.film.clear()
    director.move(lambda: director.on(egg))
    director.click()
    director.move(lambda: director.on(egg, 0, 130))
    director.wait(1.2)
    teach(director, egg)
    director.send("on_mouse_release", LEFT, 0)
    director.move(lambda: director.on(egg, 0, 170))
    director.wait(2)
    director.save_film("first-lesson")


def photograph_the_colony(director: Director) -> None:
    game = director.game
    game.session.sim.step(round(game.session.sim.sky.day_ticks) - game.session.sim.tick)
    life = find_gathering(game, 1500)
    look_at(game, life, 92)
    game.session.speed = 0.3  # before they scatter
    director.move(lambda: director.on(life, 0.85), 0.3)
    director.rub(life)
    game.session.speed = 1
    director.still("window")
    director.send("on_mouse_release", LEFT, 0)

    while game.session.sim.sky.darkness < 1:
        game.session.sim.step(10)
    look_at(game, find_gathering(game, 900, asleep=True), 84)
    game.session.selected, game.hud.colony.open = None, True
    director.move(lambda: (-1, -1), 1.5)
    director.still("night")


def photograph_the_wilds(director: Director) -> None:
    """The autumn moment with the most in view of a prowler on the hunt: creatures with room, shelters and trees."""
    from alife.ui.worlds import open_world
    from alife.world.persistence.snapshot import take_snapshot
    from alife.world.simulation import Simulation

    game, sim, best = director.game, open_world("wilds", 2), (-1.0, {}, 0.0, 0.0)
    while sim.sky.year < 0.54:
        sim.step(100)
    game.enter(sim)
    for _ in range(700):
        sim.step(4)
        scene = game.stage.compose(0)
        crowd, things = scene.creatures, scene.things
        shapes = np.array([look.shape for look in scene.looks])[things.look]
        clear = ((abs(crowd.x - crowd.x[:, None]) < 1.5) & (abs(crowd.y - crowd.y[:, None]) < 2.4)).sum(axis=1) == 1
        for row in np.flatnonzero((crowd.verb == HUNT) & clear & (sim.sky.darkness == 0)):
            x, y = float(crowd.x[row] + 2 * crowd.facing[row]), float(crowd.y[row] + 1.6)
            framed = (abs(crowd.x - x) < 7) & (abs(crowd.y - y) < 4.5)
            scenery = set(shapes[(abs(things.x - x) < 8) & (abs(things.y - y + 1) < 4.5)])
            score = np.where(clear, 1 + 2 * fangs_of(crowd.appearance) + crowd.calling, -0.3)[framed].sum()
            score += 2 * len(scenery & {"den", "lair", "tree", "pine", "fire"})
            if score > best[0]:
                best = score, take_snapshot(sim), x, y
    game.enter(Simulation.restore(best[1]))
    game.viewport.camera.zoom, game.hud.colony.open, game.session.speed = 60, False, 0.1
    game.viewport.go_to(*best[2:])
    game.viewport.arrive()
    director.move(lambda: (-1, -1), 0.3)
    director.still("wilds")


def main() -> None:
    window = open_window()
    from alife.ui.app.application import App

    game = App(window, Wish("meadow", seed=3)).begin()
    game.settings.guided = game.settings.muted = True
    IMAGES.mkdir(parents=True, exist_ok=True)
    director = Director(game)
    film_a_first_lesson(director)
    photograph_the_colony(director)
    photograph_the_wilds(director)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ALIFE_HOME"]:
        main()
