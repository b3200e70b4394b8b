"""A chronicle's readings as a film of the map."""

import io

import numpy as np
from PIL import Image, ImageDraw

from alife.core.organs import ORGANS
from alife.lab.watching.chronicle import Reading
from alife.ui.atlas import inks, painting
from alife.world.spec.land import Land

LARGEST, CAPTION = (640, 400), 26  # pixels
MOST_FRAMES, FRAME, LAST_FRAME = 100, 120, 2000  # and milliseconds
PAPER, INK = (255, 248, 232), (74, 50, 38)


def film(land: Land, readings: list[Reading], organ: str | None) -> bytes:
    """A GIF, in which creatures are coloured by an organ, or else by species."""
    size, frames = painting.fitted(land, *LARGEST), []
    for place in np.unique(np.linspace(0, len(readings) - 1, MOST_FRAMES).astype(int)):
        pixels, reading = painting.ground(land, size).copy(), readings[place]
        for one in reading.kinds.values():
            sizes = one.organs[:, ORGANS.index(organ)].astype(float) if organ else None
            colours = inks.labelled(one.species) if sizes is None else inks.ramp(inks.scale_of(organ or ""), sizes)
            x, y = one.places.T * size[0] / land.width
            painting.dots(pixels, x, y, colours, painting.dot_radius(size, 300))
        frame = Image.new("RGB", (size[0], size[1] + CAPTION), PAPER)
        frame.paste(Image.fromarray(pixels))
        words = f"Generation {reading.generation:.0f}, coloured by {organ or 'species'}"
        ImageDraw.Draw(frame).text((8, size[1] + 4), words, INK, font_size=15)
        frames.append(frame.quantize(64, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE))
    file, durations = io.BytesIO(), [FRAME] * (len(frames) - 1) + [LAST_FRAME]
    frames[0].save(file, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0)
    return file.getvalue()
