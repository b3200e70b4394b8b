"""The pictures in a story: the keeper's photos, and a little scene for each other moment."""

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from types import MappingProxyType
from typing import Any, NamedTuple

from PIL import Image, ImageDraw

from alife.core.verbs import TRICKS, VERBS
from alife.genetics.breeding import Egg
from alife.ui.art import Camera, Creatures, Effect, Ground, Look, Renderer, Scene, Things
from alife.ui.art.camera import FORESHORTENING
from alife.ui.hatchery.portraits import adult_of, fitting, posed, together
from alife.ui.scene.appearance import GROWN_AT, figure_of
from alife.ui.scene.stage import Flourish, Spot
from alife.ui.widgets.ribbons import ribbon_colour
from alife.world.state.album import PHOTO_BYTES, Biography, Moment

SIZE, BANNER = (480, 300), (1580, 300)
GROUND = Ground(400, 30, seed=11)
_IDS = count(2**41)  # beyond those of any world, and never the same, so that no pose blends with the last


class Staging(NamedTuple):
    verb: str = ""
    columns: Mapping[str, Any] = MappingProxyType({"joy": 0.7})
    flourish: Flourish | None = None


STAGINGS = {
    "hatching": Staging(flourish="sparkles"),
    "word": Staging("", {"joy": 1.0, "bearing": 1.0}, "sparkles"),
    "trick": Staging("wave", flourish="sparkles"),
    "friend": Staging("cuddle"),
    "illness": Staging("", {"sickness": 1.0}),
    "expecting": Staging("", {"joy": 0.8, "pregnant": True}, "hearts"),
    "child": Staging(flourish="hearts"),
    "rescue": Staging("wave", flourish="hearts"),
    "growing": Staging("", {"bearing": 1.0}),
    "journey": Staging("wave"),
    "ribbon": Staging("wave", flourish="sparkles"),
    "note": Staging("sit"),
    "death": Staging("", {"asleep": True}, "spirit"),
}


def picture_of(story: Biography, moment: Moment, renderer: Renderer) -> Image.Image:
    """A photo may be a stranger's, so one that is not of our own making gives way to a scene."""
    with suppress(OSError, ValueError, Image.DecompressionBombError):
        if moment.photo and (photo := Image.open(io.BytesIO(moment.photo), formats=["JPEG"])).size == SIZE:
            return photo.convert("RGB")
    staging, x = STAGINGS.get(moment.what, Staging()), 20 + moment.age % 360
    verb = moment.subject if moment.what == "trick" and moment.subject in TRICKS else staging.verb
    deed = {"verb": VERBS.index(verb), "performing": True, "progress": 0.15 if verb == "jump" else 0.5} if verb else {}
    aside = 0.62 * bool(moment.other)
    cast = [figure_of(story.likeness, moment.grown, id=next(_IDS), x=x - aside, y=1.6, **staging.columns, **deed)]
    if moment.other:
        age = 0.0 if moment.what == "child" else GROWN_AT
        cast.append(figure_of(moment.other, age, id=next(_IDS), x=x + aside, y=1.7, facing=-1.0, joy=0.7))
    effects = [Effect(staging.flourish, x, 1.6, 0.45, 1.2)] if staging.flourish else []
    hour = 0.76 if moment.what == "death" else moment.hour
    scene = Scene(GROUND, together(cast), verbs=VERBS, time_of_day=hour, seconds=1, effects=effects)
    zoom = 112 * min(map(fitting, cast)) * (1.3 if moment.grown < 0.1 and not moment.other else 1)
    picture = renderer.picture(scene, Camera(*SIZE, x, 1.6 - 110 / zoom / FORESHORTENING, zoom))
    if moment.what == "ribbon":
        _pin_rosette(picture, ribbon_colour(moment.subject))
    return picture


def doorstep(renderer: Renderer, callers: Sequence[Egg], leaver: Egg | None) -> Image.Image:
    """The portal, with those who wait to come in on its left, and one who might go on its right."""
    places = [(egg, -2.2 - 1.5 * place) for place, egg in enumerate(callers)] + [(leaver, 2.2)] * bool(leaver)
    cast = [posed(adult_of(egg), 0.7, id=next(_IDS), x=50 + x, y=1.7, facing=-x / abs(x)) for egg, x in places if egg]
    creatures, arch = together(cast) if cast else Creatures.of(0), Things.of(1, x=50.0, y=1.5)
    scene = Scene(GROUND, creatures, things=arch, looks=[Look("archway")], verbs=VERBS, seconds=1)
    return renderer.picture(scene, Camera(*BANNER, 50, 1.6 - 115 / 112 / FORESHORTENING, 112))


def _pin_rosette(picture: Image.Image, colour: str) -> None:
    large = Image.new("RGBA", (400, 600))
    pen = ImageDraw.Draw(large)
    for side in (-1, 1):
        tail = ((0, 240), (110, 200), (170, 540), (105, 490), (50, 560))
        pen.polygon([(200 + side * x, y) for x, y in tail], colour, "#4a3226", 8)
    for turn in (0, 22.5):
        pen.regular_polygon((200, 190, 180), 8, turn, colour, "#4a3226")
    pen.ellipse((85, 75, 315, 305), "#fff8e8", "#4a3226", 8)
    pen.regular_polygon((200, 190, 70), 5, 0, colour)
    rosette = large.reduce(4)
    picture.paste(rosette, (SIZE[0] - 120, 20), rosette)


def photograph(renderer: Renderer, scene: Scene, spot: Spot) -> bytes:
    """Of whoever stands at a spot, as a JPEG file that tells nothing but the picture."""
    zoom = min(150 / spot.height, 130)
    camera = Camera(*SIZE, spot.x, spot.y - 85 / zoom / FORESHORTENING, zoom, sky=0.22)
    creatures: Creatures = scene.creatures._replace(
        intent=0 * scene.creatures.intent - 1, selected=scene.creatures.selected & False
    )
    picture = renderer.picture(scene._replace(creatures=creatures, hand=None, scent=None), camera)
    return next(file for quality in (88, 70, 40, 10) if len(file := _as_jpeg(picture, quality)) <= PHOTO_BYTES)


def _as_jpeg(picture: Image.Image, quality: int) -> bytes:
    picture.save(file := io.BytesIO(), "JPEG", quality=quality)
    return file.getvalue()
