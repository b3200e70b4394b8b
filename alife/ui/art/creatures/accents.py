"""What goes with a creature: its thought, its feelings, its meal, its load, its wake and its selection ring."""

from collections.abc import Callable, Iterator

import numpy as np

from alife.ui.art.camera import Camera
from alife.ui.art.colours import WHITE
from alife.ui.art.creatures.animator import MOST_THOUGHTS, Performance
from alife.ui.art.creatures.motion import Emote
from alife.ui.art.creatures.poses import ROW
from alife.ui.art.creatures.verbs import VERB_ART, verb_icon
from alife.ui.art.gl.canvas import Canvas, Figures, Sprite, gather, place
from alife.ui.art.scene import NOTHING, Flags, Floats, Ints, Scene, stature, stoop
from alife.ui.art.sketch import Sketch, Value
from alife.ui.art.things import symbols
from alife.ui.art.things.looks import draw_look, draw_morsel, fits_in_paws, frozen

FARTHEST_ZOOM = 30  # from farther away, only the selected creature's thoughts and feelings show

EMOTES = {
    "asleep": Emote(symbols.snore, 0.7, 0.9),
    "petted": Emote(symbols.heart, 0.6, 1.25),
    "anger": Emote(symbols.temper, 0.68, 0.9),
    "chill": Emote(symbols.snowflake, -0.7, 0.8),
    "infection": Emote(symbols.germ, -0.7, 0.85),
} | {verb: art.emote for verb, art in VERB_ART.items() if art.emote}
CRIES = {"calling": symbols.alarm, "sneezing": symbols.spray}  # signs that leave the mouth


def _ripple(sketch: Sketch, side: int) -> None:
    """The near (1) or the far (-1) half of a ring on the water."""
    for turn, width in ((-1.15, 10), (-0.62, 13), (0, 15), (0.62, 13), (1.15, 10)):
        slope = side * np.arctan(0.3 * np.tan(turn))
        sketch.arc(
            60 * np.sin(turn),
            -side * 17 * np.cos(turn),
            width * np.cos(turn / 2),
            0.6,
            WHITE,
            slope,
            bend=side,
            radius=1.7,
            grain=9,
        )


class Accents:
    """Takes a scene that has been cut down to the creatures shown."""

    def __init__(self, canvas: Canvas, scene: Scene, shown: Performance, camera: Camera) -> None:
        self._canvas, self._scene, self._shown, self._camera = canvas, scene, shown, camera
        creatures = self._creatures = scene.creatures
        self._noticed = creatures.selected | (len(creatures.id) <= MOST_THOUGHTS and camera.zoom > FARTHEST_ZOOM)
        self._noticed &= creatures.y > camera.crest - 0.5
        self._x, self._y = camera.to_screen(creatures.x, creatures.y)
        self._zoom = stature(creatures) * camera.zoom_at(creatures.y)

    def standing(self) -> Iterator[Figures]:
        """Those that take their place among the world's figures."""
        creatures = self._creatures
        if len(who := self._who(creatures.selected)):
            ring = self._canvas.sprite(symbols.selection_ring)
            yield place(ring, *self._beside(who, 0, 0), np.maximum(self._zoom[who], 25), self._camera.crest, glow=1)
        if len(who := np.flatnonzero(self._shown.weights[ROW["swimming"]] > 0.1)):
            yield from self._wakes(who.repeat(2))
        feeding = self._doing("eat") | self._doing("grazing") | self._doing("browsing")
        eating = self._who(feeding & (creatures.intent != NOTHING))
        if len(who := eating[[fits_in_paws(self._scene.looks[look]) for look in creatures.intent[eating]]]):
            food = self._pictures(draw_morsel, creatures.intent[who])
            left = (0.38 - 0.22 * creatures.progress[who]) / np.maximum(food.height, 2 * food.reach)
            ahead, up = self._at_mouth(who)
            below = food.height * left * (1 - 0.4 * self._shown.weights[ROW["browsing"], who])
            x, y = self._beside(who, ahead + 0.1, np.maximum(up - below, 0))
            yield place(food, x, y, self._zoom[who] * left, self._shown.figures.depth[who], glow=0.4)
        asking = self._who(self._doing("ask") & (creatures.intent != NOTHING))
        if len(who := asking[[fits_in_paws(self._scene.looks[look]) for look in creatures.intent[asking]]]):
            shown, (ahead, up) = self._pictures(draw_morsel, creatures.intent[who]), self._at_mouth(who)
            fit = 0.5 / np.maximum(shown.height, 2 * shown.reach)
            x, y = self._beside(who, ahead + 0.4, up - 0.17)
            yield place(shown, x, y, self._zoom[who] * fit, self._shown.figures.depth[who], glow=0.6)
        if len(who := np.flatnonzero(creatures.load != NOTHING)):
            yield self._loads(who)

    def _wakes(self, who: Ints) -> Iterator[Figures]:
        """Each swimmer is listed twice, for two rings that take turns to spread."""
        age = (self._scene.seconds * 0.6 + self._creatures.id[who] * 0.37 + np.arange(len(who)) % 2 / 2) % 1
        size = self._zoom[who] * (0.7 + 0.35 * stoop(self._creatures.appearance)[who] + 0.7 * age)
        opacity = self._shown.weights[ROW["swimming"]][who] * np.minimum(6 * age, 1) * (1 - age**2) * 0.9
        for side in (-1, 1):
            depth = self._shown.figures.depth[who] + side * 0.01
            yield place(self._canvas.sprite(_ripple, side), *self._beside(who, 0, 0), size, depth, opacity=opacity)

    def _loads(self, who: Ints) -> Figures:
        """Each is hugged under the chin, or held in the jaws of one that goes on all fours."""
        loads, (ahead, up) = self._pictures(draw_morsel, self._creatures.load[who]), self._at_mouth(who)
        fit = np.minimum(0.44 / np.maximum(loads.height, 2 * loads.reach), 1.2)
        below = 0.27 - 0.2 * stoop(self._creatures.appearance)[who]
        x, y = self._beside(who, ahead + 0.1, np.maximum(up - below - loads.height * fit / 2, 0))
        return place(
            loads, x, y, self._zoom[who] * fit, self._shown.figures.depth[who], self._shown.facing[who], glow=0.4
        )

    def floating(self) -> Iterator[Figures]:
        """Those that show over everything."""
        creatures = self._creatures
        weights = self._shown.weights.copy()
        for ailment in ("chill", "infection"):  # other moods may hide these from its face, but not their signs
            weights[ROW[ailment]] = getattr(creatures.moods, ailment) * ~creatures.asleep
        emote, emoting = np.nonzero(self._noticed & (weights[[ROW[motion] for motion in EMOTES]] > 0.5))
        if len(emoting):
            yield self._emotes(emoting.repeat(2), emote.repeat(2))
        impact = 1 - np.abs(creatures.progress - 0.58) / 0.14
        if len(who := self._who(self._doing("hit") & (impact > 0))):
            bang = self._canvas.sprite(verb_icon, "hit")
            yield place(bang, *self._beside(who, 0.9, 0.42), 1.5 * self._zoom[who] * np.sqrt(impact[who]), glow=1)
        for motion, sign in CRIES.items():
            strength = self._shown.weights[ROW[motion]]
            if len(who := np.flatnonzero(strength > 0.3)):
                x, y = self._beside(who, *self._at_mouth(who))
                yield place(
                    self._canvas.sprite(sign),
                    x,
                    y,
                    self._zoom[who] * strength[who],
                    mirror=self._shown.facing[who],
                    glow=1,
                )
        if len(who := self._who((creatures.intent != NOTHING) & (self._shown.thinking > 0.05))):
            yield from self._thoughts(who)

    def _emotes(self, who: Ints, emote: Ints) -> Figures:
        """Each creature is listed twice, for two signs that take turns."""
        signs = gather([self._canvas.sprite(sign) for sign, _, _ in EMOTES.values()], emote)
        ahead, up = np.array([start for _, *start in EMOTES.values()])[emote].T
        age = (self._scene.seconds * 0.5 + self._creatures.id[who] * 0.37 + np.arange(len(who)) % 2 / 2) % 1
        x, y = self._by_head(who, ahead * (1 + 0.3 * age) + 0.04 * np.sin(age * 9), up + 0.5 * age)
        size = (0.5 + 0.4 * age) * np.minimum(3 * np.sin(age * np.pi), 1)
        return place(signs, x, y, self._camera.zoom * size, glow=1)

    def _thoughts(self, who: Ints) -> Iterator[Figures]:
        sprite, depth = self._canvas.sprite, self._shown.figures.depth[who]
        size = np.clip(self._camera.zoom * 1.1, 75, 150) * self._shown.thinking[who]
        low = stoop(self._creatures.appearance)[who]
        x, y = self._by_head(who, 0.1 + 0.25 * low, 1.52 - 0.2 * low + 0.3 * self._creatures.appearance.ornament[who])
        verbs = gather([sprite(verb_icon, verb) for verb in (*self._scene.verbs, "")], self._creatures.verb[who])
        things = self._pictures(draw_look, self._creatures.intent[who])
        fit = 0.42 / np.maximum(things.height, 2 * things.reach)
        yield place(sprite(symbols.bubble), x, y, size, depth, glow=0.8)
        yield place(verbs, x - 0.21 * size, y + 0.44 * size, size, depth, glow=1)
        yield place(things, x + 0.18 * size, y + (0.44 - things.height * fit / 2) * size, size * fit, depth, glow=1)
        for row, creature in enumerate(self._creatures.id[who].tolist()):
            if len(looks := np.array(self._scene.plans.get(creature, ()))):
                results, scale = self._pictures(draw_look, looks), size[row]
                across, up = x[row] + (0.7 + 0.47 * np.arange(len(looks))) * scale, y[row] + 0.46 * scale
                fit = 0.28 / np.maximum(results.height, 2 * results.reach)
                yield place(sprite(symbols.afterthought), across, up, scale, depth[row], glow=0.8)
                yield place(results, across, up - results.height * fit * scale / 2, scale * fit, depth[row], glow=1)

    def _doing(self, motion: str) -> Flags:
        return self._shown.weights[ROW[motion]] > 0.5

    def _who(self, condition: Flags) -> Ints:
        return np.flatnonzero(self._noticed & condition)

    def _beside(self, who: Ints, ahead: Value, up: Value) -> tuple[Floats, Floats]:
        """A window point, measured from each creature's feet in units of its own size."""
        return self._x[who] + self._shown.facing[who] * ahead * self._zoom[who], self._y[who] + up * self._zoom[who]

    def _by_head(self, who: Ints, ahead: Value, up: Value) -> tuple[Floats, Floats]:
        """Likewise, but moved along with a head that is not where the usual body has it."""
        forwards, higher = self._shown.carriage
        return self._beside(who, ahead + forwards[who], np.maximum(up + higher[who], 0))

    def _at_mouth(self, who: Ints) -> tuple[Floats, Floats]:
        ahead, up = self._shown.muzzle
        return ahead[who], up[who]

    def _pictures(self, draw: Callable[..., None], looks: Ints) -> Sprite:
        sprites = [self._canvas.sprite(draw, *frozen(self._scene.looks[look])) for look in looks]
        return gather(sprites, np.arange(len(looks)))
