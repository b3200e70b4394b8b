"""The features of the face."""

from itertools import product

import numpy as np

from alife.ui.art.colours import GOLD, INK, IRISES, WHITE, darker, mix, ramp
from alife.ui.art.creatures.build import JAW_DROP, NOSE, Bone
from alife.ui.art.creatures.pelt import Pelt, has
from alife.ui.art.scene import FANGED, fangs_of

NEAR_EYE, FAR_EYE = -7, 28  # across the face
SNOUT = 40  # how much the longest snout adds
FACE_GRAIN = 3.5


def cheeks(pelt: Pelt) -> None:
    snout, jowls = pelt.genes.snout, pelt.build.jowls
    pelt.on(Bone.HEAD).oval(
        NOSE + 7 * snout + 2 * jowls, -21 - 15 * jowls, 19 + 15 * snout + 22 * jowls, 13 - 2 * snout + 11 * jowls,
        pelt.pale, 0.08 * snout, taper=0.25, shading=0.3,
    )  # fmt: skip
    pelt.on(Bone.PALLOR).haze(8, 2, 42, 28, "#86c95a", opacity=0.85)
    for x, width in ((-22 - 14 * jowls, 13), (38 + 18 * jowls, 8)):
        pelt.on(Bone.BLUSH).haze(
            x, -18 - 5 * jowls, width + 4 * jowls, 8.5 + 3 * jowls, "#ff6480", opacity=1 - 0.8 * snout, grain=FACE_GRAIN
        )


def eyes(pelt: Pelt) -> None:
    genes, snout = pelt.genes, pelt.genes.snout
    size = (0.8 + 0.38 * genes.eye_size) * np.interp(genes.eyes, (0, 0.5, 0.65, 1), (0.55, 1, 1.05, 1.32))
    iris, apart = ramp(IRISES, genes.eye_colour), 14 * np.maximum(size - 1.25, 0)
    brow = mix(mix(pelt.line, pelt.ink, pelt.soot), WHITE, np.minimum(2 * pelt.old, 1) * (1 - pelt.snow))
    glare = np.maximum(genes.crouch, 0.6 * genes.gut)
    for x, width, side in ((NEAR_EYE - apart, 12.2, 1), (FAR_EYE - 3 * snout, 10, -1)):
        sketch = pelt.on(Bone.LASHES)
        for y, angle in ((8, 0.95), (3.5, 1.35)):
            corner = x - side * width * size * (0.95 - y / 40)
            sketch.leaf(corner, y * size - 2, 1.5, 3.8, INK, side * angle, rooted=True, opacity=pelt.female * 1.0)
        pelt.on(Bone.EYES).eye(
            x, -3, width * size, (14.5 - 2 * glare) * size, iris, side=side, taper=-0.42 * glare, bend=0.38 * glare,
            glow=snout,
        )  # fmt: skip
        pelt.on(Bone.SHUT_EYES).arc(x, 8 * snout - 5, width * 0.8, 4, pelt.ink, radius=2)
        pelt.on(Bone.BROWS).arc(
            x, 5 + 13.5 * size - 2 * glare, width * (0.45 + 0.3 * glare) + 2 * pelt.old, 1.5, brow,
            bend=0.5 * glare - 0.8, taper=-0.4 * glare, radius=1.3 + 2 * pelt.old + glare, side=side, grain=2.5,
        )  # fmt: skip
    pelt.on(Bone.TEAR).oval(-15, -20, 3.8, 5.8, "#dff5ff", base="#58b2f5", taper=1.1)


def mouth(pelt: Pelt) -> None:
    genes, snout, jowls = pelt.genes, pelt.genes.snout, pelt.build.jowls
    fangs, drop = fangs_of(genes), JAW_DROP * jowls
    pelt.on(Bone.MOUTH).oval(
        0, -3 - 6 * jowls, 6.5 + 8 * snout + 14 * jowls, 7.5 + snout + 9 * jowls, "#74243a", base="#ff8792", split=-0.2,
        softness=0, line=INK, line_width=1.1,
    )  # fmt: skip
    near, far = 4.4 + 19 * snout + 8 * jowls, (4.4 + 8 * jowls) * (1 - snout) + 0.1
    middle, sketch = NOSE + (SNOUT - 6) * snout + 2 * jowls, pelt.on(Bone.HEAD)
    blunt = genes.jaw * (1 - genes.gut) * (1 - 0.3 * snout)
    for side in (-1, 1) if has(blunt).any() else ():
        width = 2.4 + 4.6 * blunt
        sketch.box(
            middle - 12 * snout + side * width, -22.5 - drop, width, 3.5 + 6.5 * blunt, WHITE, np.pi, rooted=True,
            radius=1.5 + 2 * blunt, line=INK, line_width=1.1, opacity=has(blunt), grain=3 + 6 * blunt,
        )  # fmt: skip
    for x, length in ((middle - near * 1.2, 1), (middle + 4.4 - 12 * snout + 10 * jowls, 0.8 + 0.2 * jowls)):
        sabre = fangs * jowls
        sketch.box(
            x, -22 - drop - 2 * jowls, 2.3 + 1.6 * sabre, 1.8 + (3.2 * fangs + 5 * sabre) * length, WHITE, np.pi,
            rooted=True, taper=1.8, radius=0.5, line=INK, line_width=0.9, opacity=has(fangs), grain=4 + 4 * sabre,
        )  # fmt: skip
    lips = ((middle - near, near), (middle + far, far))
    for x, width in lips:
        pelt.on(Bone.LIPS).oval(
            x, -19.5 - drop + 2 * jowls, width + 0.8, 4.2 + 4.5 * jowls, pelt.pale, grain=FACE_GRAIN
        )
    for x, width in lips:
        pelt.sketch.arc(
            x, -22 + 0.6 * snout - drop, width, 1.8 + 0.6 * snout + 2.6 * jowls, INK, bend=1, radius=1.15 + 0.5 * jowls,
            grain=2.5 + 3 * jowls,
        )  # fmt: skip
    pelt.on(Bone.FROWN).arc(
        NOSE + 13 * snout + 2 * jowls, 2 * snout - 25 - 0.8 * drop, 5.5 + 15 * snout + 14 * jowls, 2 - snout + jowls,
        INK, bend=-1, radius=1.25 + 0.5 * jowls,
    )  # fmt: skip


def nose(pelt: Pelt) -> None:
    """A keen one is large, and has whiskers."""
    sketch, snout, jowls = pelt.on(Bone.HEAD), pelt.genes.snout, pelt.build.jowls
    keen = np.interp(pelt.genes.nose, (0, 0.4, 1), (-0.45, 0, 1.3)) * (1 - 0.95 * snout)
    size, tip = 1 + keen + 0.7 * jowls, mix("#94495a", "#2b2233", snout)
    x, y = NOSE + SNOUT * snout + 2 * jowls, 5 * snout - 16 - 5 * jowls + np.maximum(keen, 0)
    for side, angle in product((-1, 1), (1.45, 1.8)) if (keen > 0.4).any() else ():
        sketch.leaf(
            x + side * (13 + 12 * jowls), y - 6, 0.8, 5 + 7 * np.abs(keen), mix(pelt.line, pelt.ink, pelt.soot),
            -side * angle, rooted=True, opacity=1.0 * (keen > 0.4),
        )  # fmt: skip
    sketch.oval(x + 0.3, y, (4.2 + 4 * snout) * size, (3 + 3.5 * snout) * size, tip, base=darker(tip, 0.5), taper=-0.8)
    sketch.oval(
        x + 1.2 * size, y + (1 + 2.5 * snout) * size, (1.5 + 1.5 * snout) * size, (0.7 + 0.6 * snout) * size, WHITE,
        opacity=0.8,
    )  # fmt: skip


def signs_of_age_and_sex(pelt: Pelt) -> None:
    """Elders grow long white whiskers, and females wear a daisy, or feathers if they are fanged."""
    sketch, whiskered, jowls = pelt.on(Bone.HEAD), (pelt.old > 0.3) * 1.0, pelt.build.jowls
    with sketch.silhouette("#8d8494", 1.1):
        for side, (angle, length) in product((-1, 1), ((1.75, 13), (2.2, 11), (2.7, 7))):
            sketch.leaf(
                NOSE + side * (11 + 18 * jowls), -21 - JAW_DROP * jowls, 3, length * (0.5 + 0.6 * pelt.old), WHITE,
                -side * angle, rooted=True, bend=side * 0.35, opacity=whiskered,
            )  # fmt: skip
    fanged = fangs_of(pelt.genes) > FANGED
    daisy, feathers = 1.0 * (pelt.female & ~fanged), 1.0 * (pelt.female & fanged)
    with sketch.silhouette("#c9708c", 1):
        for angle in np.arange(5) * np.pi * 0.4:
            sketch.oval(-25, 27, 3.5, 4.8, WHITE, angle, rooted=True, taper=-0.6, opacity=daisy)
    for angle, length in ((2.5, 10), (1.9, 12)):
        sketch.blade(-25, 27, 4, length, "#e8484a", angle, rooted=True, base=GOLD, line_width=1.1, opacity=feathers)
    sketch.oval(-25, 27, 3, 3, GOLD, opacity=pelt.female * 1.0)
