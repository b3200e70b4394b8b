"""The head, and what grows on it."""

import numpy as np

from alife.ui.art.colours import GOLD, PINK, WHITE, darker, lighter, mix, outline, ramp
from alife.ui.art.creatures.build import NOSE, Bone
from alife.ui.art.creatures.face import NEAR_EYE, SNOUT
from alife.ui.art.creatures.pelt import Pelt, has, onset
from alife.ui.art.creatures.trunk import horn
from alife.ui.art.scene import Floats

PLUMES = ("#19b8b0", "#3b7bf0", "#e8447c", "#8a4fe0", "#f2503c", "#ff8a2a")  # by hue, so as to stand out from it
# Each one's angle and share of the length, or its place and angle; and last, how much of the organ it takes.
FEATHERS = ((0.78, 0.85, 0.6), (-0.62, 0.85, 0.6), (0.43, 0.95, 0.3), (-0.27, 0.95, 0.3), (0.08, 1, 0.1))
PLATES = ((-30, 23, 0.8, 0.85), (31, 25, -0.7, 0.85), (-15, 32, 0.4, 0.6), (19, 33, -0.35, 0.6), (3, 35, 0, 0.35))


def mane(pelt: Pelt) -> None:
    """A ruff behind the head: dark down the nape, and pale under the chin."""
    sketch, size = pelt.on(Bone.HEAD), pelt.genes.mane
    if not has(size).any():
        return
    with sketch.silhouette(pelt.line):
        for angle, length in ((0.95, 15), (1.35, 20), (1.75, 22), (2.15, 21), (3.5, 12), (2.55, 17), (3, 16)):
            tip, base = (pelt.pale, pelt.pale) if angle > 2.9 else (mix(pelt.shade, pelt.mark, 0.6), pelt.fur)
            sketch.leaf(
                -24 * np.sin(angle), 18 * np.cos(angle), 12, 8 + length * size, tip, angle,
                rooted=True, base=base, bend=-0.25, taper=0.6, opacity=has(size),
            )  # fmt: skip


def plume(pelt: Pelt) -> None:
    """A fan of feathers that spreads as it grows, each with an eye."""
    sketch, size, colour = pelt.on(Bone.HEAD), pelt.genes.ornament, ramp(PLUMES, pelt.genes.hue)
    if not has(size).any():
        return
    for angle, share, least in FEATHERS:
        length, showing = (20 + 23 * size) * share, 1.0 * (size > least)
        sketch.oval(
            1, 22, 5 + 4.5 * size, length, colour, angle, rooted=True, base=lighter(colour, 0.6), taper=-1.1,
            line=outline(colour), line_width=1.6, opacity=showing,
        )  # fmt: skip
        x, y = 1 - 1.5 * length * np.sin(angle), 22 + 1.5 * length * np.cos(angle)
        sketch.oval(x, y, 2.5 + 3.5 * size, 3 + 5 * size, GOLD, angle, opacity=showing)
        sketch.oval(x, y, 1 + 2 * size, 1.3 + 2.7 * size, darker(colour, 0.7), angle, opacity=showing)


def ear(pelt: Pelt, bone: Bone, fur: Floats) -> None:
    genes, pattern = pelt.genes, pelt.pattern
    size = np.interp(genes.ears, (0, 0.5, 1), (0.5, 1, 1.55))
    length, width = size * (15 + 24 * genes.ear_length), size * (10 + 12 * genes.ear_width)
    width, taper = np.minimum(width, length), 0.5 - 0.7 * genes.ear_droop
    tip = mix(darker(fur, 0.3), pelt.mark, pattern.points + pattern.hood + pattern.stripes / 2)
    sketch = pelt.on(bone)
    lining = mix(mix(PINK, pelt.line, np.maximum(0.6 * genes.grey, 0.45 * pelt.soot)), WHITE, 0.3 * pelt.snow)
    if has(lynx := genes.gut * (1 - genes.snout) * (1 - genes.ear_droop)).any():  # a meat-eater's are tufted
        sketch.leaf(0, length * 1.5, 2 + 2 * lynx, 4 + 9 * lynx, pelt.line, rooted=True, taper=0.6, opacity=has(lynx))
    sketch.leaf(0, length * 0.7, width, length, tip, base=fur, line=pelt.line, taper=taper, split=0.3, softness=0.5)
    sketch.leaf(0, length * 0.64, width * 0.58, length * 0.72, lining, base=pelt.pale, taper=taper, split=-0.3, grain=6)


def gills(pelt: Pelt) -> None:
    """A frill of fins at each cheek."""
    sketch, fins = pelt.on(Bone.HEAD), onset(pelt.genes.fins)
    for side in (-1, 1) if fins.any() else ():
        for angle, length in ((2.05, 10), (1.2, 12), (1.62, 14)):
            sketch.leaf(
                side * (33 + 9 * pelt.build.jowls), -8, 4 + 3.5 * fins, 7 + length * fins * (1 - 0.15 * side),
                lighter(pelt.web, 0.35), -side * angle, rooted=True, base=pelt.web, taper=-0.5, line=pelt.line,
                line_width=1.5, opacity=has(pelt.genes.fins),
            )  # fmt: skip


def skull(pelt: Pelt) -> None:
    genes, sketch, jowls = pelt.genes, pelt.on(Bone.HEAD), pelt.build.jowls
    tuft, fluff, snout = genes.tuft, genes.tail_fluff * (1 - onset(genes.fins)), genes.snout
    width = 44 + 5 * genes.build - 3 * snout
    hair = mix(pelt.fur, pelt.mark, pelt.pattern.hood)
    with sketch.silhouette(pelt.line):
        for x, angle, length in ((-7, 0.75, 11), (11, -0.55, 10), (1, 0.12, 16)):
            sketch.leaf(x, 29, 3 + 5 * tuft, 3 + length * tuft, hair, angle, rooted=True, bend=-0.4, grain=length * 0.4)
        for side, y, angle in ((-1, -7, 1.7), (-1, -15, 2.1), (1, -7, -1.7), (1, -15, -2.1)):
            sketch.leaf(side * (width - 12) - 1.5, y, 5.5, 5 + 8 * fluff, pelt.fur, angle, rooted=True, grain=5)
        _locks(pelt, width, hair)
        nose = NOSE + SNOUT * snout
        sketch.box(
            nose - 25, 3 * snout - 19 - 5 * genes.jaw**2, 14 + 5 * genes.jaw**2, 27, pelt.fur, -1.6, taper=0.45,
            radius=11, opacity=has(snout),
        )  # fmt: skip
        if (heavy := 1.0 * (jowls > 0.03)).any():
            sketch.box(
                4 + 3 * jowls, -17 - 14 * jowls, width - 5 + 19 * jowls, 18 + 13 * jowls, pelt.fur, base=pelt.shade,
                radius=18 + 9 * jowls, split=-0.6, softness=0.3, opacity=heavy,
            )  # fmt: skip
        shading = np.maximum(1 - 5 * jowls, 0)
        sketch.oval(
            0, 0, width, 38, hair, base=pelt.fur, taper=0.28, shading=shading, split=0.3, softness=0, ripple=0.4
        )
    sketch.haze(4, 22, 28, 13, WHITE, opacity=0.2 - 0.1 * pelt.soot, grain=3)


def _locks(pelt: Pelt, width: Floats, hair: Floats) -> None:
    """Shaggy fur, all round the face. A mane takes the place of some of it."""
    fur = pelt.genes.fur * (1 - 0.6 * pelt.genes.mane)
    if not has(fur).any():
        return
    for side in (-1, 1):
        for around, hang in (
            (2.75, 2.9),
            (2.35, 2.5),
            (1.95, 2.2),
            (1.55, 1.95),
            (1.15, 1.6),
            (0.75, 1.15),
            (0.3, 0.6),
        ):
            colour = hair if around < 1.2 else pelt.fur
            pelt.sketch.leaf(
                -side * (width - 12) * np.sin(around), 27 * np.cos(around), 8 + 4 * fur,
                7 + fur * (17 if 1 < around < 2.5 else 12), mix(colour, pelt.pale, 0.55 * fur), side * hang,
                rooted=True, base=colour, split=0.4, softness=0.5, bend=-0.35 * side, taper=0.3, opacity=has(fur),
            )  # fmt: skip


def markings(pelt: Pelt) -> None:
    sketch, pattern = pelt.on(Bone.HEAD), pelt.pattern
    for x, y, length, angle in ((10, 26, 10, 0.03), (0, 29, 7.5, 0.25), (20, 27, 6.5, -0.25)):
        sketch.leaf(x, y, 3.2, length, pelt.mark, angle, taper=-0.6, opacity=pattern.stripes)
    for y, angle in ((2, 1.45), (-6, 1.65)):
        sketch.leaf(-36, y, 2.8, 8, pelt.mark, angle, taper=-0.6, opacity=pattern.stripes)
    for x, y, radius in ((-27, 16, 6), (-14, 27, 4.2), (-35, 2, 3.6), (21, 26, 4.4)):
        sketch.oval(x, y, radius, radius * 0.85, pelt.mark, 0.6, opacity=pattern.spots)
    sketch.haze(NOSE - 2, -9, 38, 27, pelt.mark, opacity=pattern.points * 0.6)
    sketch.oval(NEAR_EYE - 4, 1, 19, 22, pelt.mark, 0.4, opacity=pattern.patch * 0.85)
    pelt.rare_markings(((-20, 14, 19), (20, 23, 11)), ((9, 25, 8), (-14, 25, 5), (-29, 12, 6), (-34, -5, 4)))
    blaze = np.minimum(2 * pattern.blaze, 1)
    sketch.leaf(NOSE - 2, 5, 8, 30, pelt.pale, 0.04, taper=0.7, opacity=blaze)
    sketch.oval(8, -20, 33, 16.5, pelt.pale, 0.08, taper=-0.3, shading=0.4, opacity=blaze)


def helmet(pelt: Pelt) -> None:
    """Plates over the brow, which come one pair after another."""
    sketch, armour = pelt.on(Bone.HEAD), pelt.genes.armour
    if not (armour > 0.35).any():
        return
    colour, size = horn(pelt), 0.55 + 0.45 * armour
    for x, y, angle, least in PLATES:
        sketch.box(
            x, y, 11 * size, 10 * size, lighter(colour, 0.35), angle, base=colour, radius=6 * size, taper=-0.5,
            line=pelt.line, line_width=1.6, opacity=1.0 * (armour > least),
        )  # fmt: skip
