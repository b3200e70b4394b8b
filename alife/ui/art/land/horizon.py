"""All that lies beyond the far edge: sky, sun, moon, stars, clouds and hills."""

from collections.abc import Iterator

import numpy as np

from alife.ui.art.camera import Camera
from alife.ui.art.colours import WHITE, mix, ramp, rgb
from alife.ui.art.gl.canvas import Canvas, Figures, place
from alife.ui.art.gl.gpu import Quads
from alife.ui.art.land import omens
from alife.ui.art.land.daylight import Daylight
from alife.ui.art.land.soil import SOILS, lightness_of
from alife.ui.art.land.terrain import at_sea
from alife.ui.art.scene import Floats, Scene
from alife.ui.art.seasons import SNOW, SNOW_SHADE, Dial, Season, blighted, in_season
from alife.ui.art.sketch import Sketch

SKY_BANDS, RIDGE_STRIPS = 12, 96  # as in the shaders
SKY_HEIGHT = 4.0  # units from the skyline to the top of the clouds
# Far to near: colours by season, haziness, height and span in units, and how fast it slides as the camera pans.
RIDGES = (
    (("#97a0e6", "#8f9be0", "#9f92cc", "#93a3d6"), 0.4, 2.2, 2.0, 0.08),
    (("#7cc8a6", "#6fbba6", "#c29a6c", "#8aa5ab"), 0.35, 1.3, 1.5, 0.2),
    (("#8ed47e", "#86c878", "#c4b662", "#a5b596"), 0.15, 0.7, 2.1, 0.45),
)
SEA = ("#4f9be0", "#7cc3ea")  # far and near
STARS = np.random.default_rng(1).random((3, 90))


def _sun(sketch: Sketch) -> None:
    sketch.haze(0, 0, 130, 130, "#fff0b4", opacity=0.6)
    sketch.oval(0, 0, 42, 42, "#fffdf0", base="#fff0b0")


def _moon(sketch: Sketch) -> None:
    sketch.haze(0, 0, 100, 100, "#b9c8ff", opacity=0.3)
    sketch.oval(0, 0, 34, 34, "#fffbe6", shading=0.7)
    for x, y, radius in ((-10, 9, 7), (11, -4, 5), (-4, -15, 4)):
        sketch.oval(x, y, radius, radius, "#e6e0d6")


def _star(sketch: Sketch) -> None:
    sketch.oval(0, 0, 2, 2, "#fffbe0")


def _cloud(sketch: Sketch) -> None:
    for x, y, radius in ((-48, 14, 28), (-6, 28, 40), (42, 16, 30)):
        sketch.oval(x, y, radius, radius * 0.9, WHITE, base="#edf1fd", cut=0.15)
    sketch.box(0, 0, 92, 13, "#f3f6fe", base="#e2e8fa", radius=13)


def _raincloud(sketch: Sketch) -> None:
    for x, y, radius in ((-26, 26, 46), (34, 20, 40), (-78, 2, 32), (82, 0, 28), (-30, -4, 36), (26, -6, 36)):
        sketch.oval(x, y, radius * 1.15, radius * 0.8, mix("#c5cede", "#eef1f8", y / 30), base="#aeb9d0")


def _grove(sketch: Sketch) -> None:
    for x, size in ((-42, 0.7), (38, 0.8), (0, 1)):
        sketch.box(x, 16 * size, 3.5 * size, 22 * size, "#74998a")
        for y, angle, length in ((34, 0, 30), (32, 0.75, 18), (36, -0.75, 17), (50, 0.5, 16), (54, -0.5, 15)):
            sketch.leaf(x, y * size, 1.9 * size, length * size, "#74998a", angle, rooted=True, bend=angle / 2)
        for dx, y, radius in ((0, 76, 23), (-17, 52, 21), (17, 52, 21)):
            sketch.oval(
                x + dx * size,
                y * size,
                radius * size,
                radius * size,
                "#8ccb98",
                base="#69b28e",
                dial=Dial.LEAVES,
                ripe_at=0.3 + y / 200,
                turns=1.9 * (1.05 - size),
            )


class Horizon:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._sky, self._ridge = Quads("sky", "sky"), Quads("ridge", "ridge")

    def draw(self, scene: Scene, camera: Camera, day: Daylight, season: Season) -> None:
        skyline = camera.skyline
        if skyline >= camera.height - 0.5:
            return
        zoom = camera.height / 9 * (camera.zoom / 80) ** 0.25  # distant things barely grow as the camera closes in
        if camera.sky:
            zoom = min(zoom, (camera.height - skyline) / SKY_HEIGHT)
        share = skyline / camera.height
        self._sky.draw(SKY_BANDS, opaque=True, skyline=share, zenith=tuple(day.zenith), horizon=tuple(day.horizon))
        aloft = mix(day.light, WHITE, 0.1) * (1 - 0.45 * season.blight)
        self._canvas.draw(list(self._heavens(scene, camera, day, skyline, zoom)), camera, aloft)
        for index, (colours, haze, height, span, slide) in enumerate(RIDGES):
            nearest = index == len(RIDGES) - 1
            sea = nearest and at_sea(scene.ground)
            if nearest and not sea:
                x, number = _procession(camera, camera.x * 0.33, 3.1, zoom)
                size = min(zoom, 14 + camera.zoom) * (0.95 + 0.25 * np.sin(number * 5.3))
                groves = place(self._canvas.sprite(_grove), x, skyline + 0.4 * zoom - 0.2 * size, size)
                gaunt = np.clip(3 * season.blight - 0.6 - number * 0.618 % 1, 0, 1)
                dead = place(
                    self._canvas.sprite(omens.dead_tree), x + 1.3 * zoom, skyline + 0.3 * zoom, 1.3 * size * gaunt,
                    mirror=1 - 2 * (number % 2), opacity=np.sign(gaunt),
                )  # fmt: skip
                self._canvas.draw([groves, dead], camera, day.light, season=season)
            colour, light = (
                blighted(in_season(scene.weather, colours), season),
                day.light * (1 - 0.4 * day.darkness * haze / RIDGES[0][1]),
            )
            heath, moor, downs, chalk = SOILS.values()
            soil = ramp((heath, moor, colour, downs, chalk), lightness_of(scene.ground))
            colour = mix(colour, soil, (0, 0.45, 0.85)[index])
            top = (
                mix(colour, SNOW, max(season.snow, season.ice * (index == 0)) ** (1 + index) * (0.7, 0.9, 1)[index])
                * light
            )
            lit = mix(colour, SNOW_SHADE, season.snow**3 * (0, 0.5, 1)[index]) * light
            if sea:
                top, lit = (rgb(water) * light for water in SEA)
            self._ridge.draw(
                RIDGE_STRIPS,
                window=(camera.width, camera.height), pixels_per_point=camera.scale,
                skyline=skyline, height=height * zoom, span=span * zoom, rolling=float(not sea),
                shift=camera.x * slide / span + index * 2 + scene.ground.seed % 97,
                crest=tuple(mix(top, day.horizon, haze * 0.6)),
                foot=tuple(mix(lit, day.horizon, haze * (1.7 - day.darkness))),
            )  # fmt: skip

    def _heavens(self, scene: Scene, camera: Camera, day: Daylight, skyline: float, zoom: float) -> Iterator[Figures]:
        sprite, cloud = self._canvas.sprite, max(scene.weather.cloud, 0.9 * scene.weather.blight)
        if (arch := min(3 * scene.weather.bliss - 1.2, 1) * (1 - day.darkness) * (1 - cloud)) > 0:
            yield place(sprite(omens.rainbow), 0.3 * camera.width, skyline - 0.3 * zoom, 1.1 * zoom, -1, opacity=arch)
        if (flock := min(3 * scene.weather.blight - 0.9, 1)) > 0:
            x, number = _procession(camera, camera.x * 0.2 - scene.seconds * 0.7, 3.3, zoom)
            y, beat = skyline + zoom * (2.1 + 0.5 * np.sin(number * 2.2)), np.sin(scene.seconds * 7 + number)
            yield place(sprite(omens.crow), x, y + 0.05 * zoom * beat, zoom * flock, 2, mirror=0.85 + 0.15 * beat)
        if day.darkness:
            across, up, size = STARS
            twinkle = day.darkness * (1 - cloud) * (0.7 + 0.3 * np.sin(scene.seconds * 2 + size * 90))
            x, y = across * camera.width, skyline + (0.12 + 0.6 * up) * camera.height
            yield place(sprite(_star), x, y, 40 + 70 * size**2, opacity=twinkle, glow=1)
        for body, highest_at in ((_sun, 0.5), (_moon, 0.0)):
            hour = (scene.time_of_day - highest_at + 0.5) % 1 - 0.5
            if abs(hour) < 0.3:
                height = (2.0 + 0.9 * np.cos(hour * 2 * np.pi)) * min((0.3 - abs(hour)) / 0.04, 1)
                yield place(
                    sprite(body),
                    camera.width * (0.5 + 1.5 * hour),
                    skyline + height * zoom,
                    zoom,
                    glow=1,
                    opacity=1 - cloud**2,
                )
        x, number = _procession(camera, camera.x * 0.05 - scene.seconds * 0.04, 5, zoom)
        y, size = skyline + zoom * (2.9 + 0.7 * np.sin(number * 2.4)), zoom * (0.7 + 0.22 * np.sin(number * 4.1))
        yield place(sprite(_cloud), x, y, size, mirror=1 - 2 * (number % 2))
        if cloud > 0.3:
            x, number = _procession(camera, camera.x * 0.07 - scene.seconds * 0.09, 2.1, zoom)
            gathered = np.clip(4 * (cloud - 0.3) - 1.8 * (number * 0.618 % 1), 0, 1)
            y, size = skyline + zoom * (3.2 + 0.6 * np.sin(number * 2.9)), zoom * (1.35 + 0.3 * np.sin(number * 1.7))
            yield place(
                sprite(_raincloud), x, y, size * gathered, 1, mirror=1 - 2 * (number % 2), opacity=np.sign(gathered)
            )


def _procession(camera: Camera, travelled: float, spacing: float, zoom: float) -> tuple[Floats, Floats]:
    """Where an endless, unevenly spaced row crosses the window, and the number of each member."""
    reach = camera.width / 2 / zoom + spacing
    number = np.arange((travelled - reach) // spacing, (travelled + reach) // spacing + 1)
    return camera.width / 2 + ((number + 0.3 * np.sin(number * 7.7)) * spacing - travelled) * zoom, number
