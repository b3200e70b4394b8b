"""The body and the neck, and what grows on the back."""

import numpy as np

from alife.ui.art.colours import ROSE, darker, lighter, mix
from alife.ui.art.creatures import limbs
from alife.ui.art.creatures.build import LONG_BACK, NECK_BONES, Bone
from alife.ui.art.creatures.pelt import Pelt, has, onset
from alife.ui.art.scene import Floats

HORN = "#b8874e"
# The plates of a shell: how far out and along each lies and how wide it is, as shares of the shell, and its angle.
SCUTES = (
    (0.28, -0.6, 0.26, 0.2), (0.3, 0, 0.28, 0), (0.28, 0.6, 0.26, -0.2), (0.7, -0.27, 0.23, 0.4),
    (0.7, 0.27, 0.23, -0.4),
)  # fmt: skip


def horn(pelt: Pelt) -> Floats:
    """The colour of its armour."""
    return pelt.toned(mix(HORN, darker(pelt.fur, 0.6), 0.3), 0.7)


def _measures(pelt: Pelt) -> tuple[Floats, Floats, Floats]:
    """The body's half width, the height of its middle above the hips, and its half length."""
    build = pelt.build
    longer = LONG_BACK / 2 * build.stoop
    return 20 + 10 * pelt.genes.build - 3 * build.stoop + build.plump, 17 + longer, 26 + longer + 5 * build.stubby


def body(pelt: Pelt) -> None:
    stoop, mane, stubby = pelt.build.stoop, pelt.genes.mane, pelt.build.stubby
    (girth, middle, length), longer = _measures(pelt), LONG_BACK / 2 * stoop
    with pelt.sketch.silhouette(pelt.line):
        for y, hackle in ((8, 9), (18, 12), (28, 14)):
            pelt.on(Bone.BODY).leaf(
                8 - girth, y + longer, 6, 3 + hackle * mane, pelt.shade, 2.2, rooted=True, taper=0.6, opacity=has(mane)
            )
        _shag(pelt)
        _neck(pelt)
        taper = (0.5 - 0.8 * stoop) * (1 - 0.6 * stubby)
        pelt.on(Bone.BODY).oval(0, middle, girth, length, pelt.fur, base=pelt.shade, taper=taper, shading=1)
        pelt.on(Bone.BELLY).oval(0, 0, girth * 0.66, 16, pelt.fur, base=pelt.shade, grain=5)
        limbs.leg(pelt, Bone.NEAR_LEG, Bone.NEAR_SHIN, mix(pelt.fur, pelt.shade, 0.8), pelt.paws)
    _throat(pelt)
    pelt.on(Bone.BELLY).oval(
        1 + 3 * stoop + 3 * stubby, 1, girth * (0.56 - 0.2 * stoop), 14.5 + longer / 2 + 4 * stubby, pelt.pale,
        taper=0.3, shading=0.6,
    )  # fmt: skip
    for side in (-1, 1):  # a heart on an expectant belly
        pelt.sketch.oval(3, -3, 2.7, 4.6, ROSE, side * 0.55, rooted=True, taper=-0.9, ripe_at=1)
    limbs.foot(pelt, Bone.NEAR_SHIN, pelt.paws, grain=4, line=pelt.line)
    sketch = pelt.on(Bone.BODY)
    for x, y in ((0.72, 19), (0.8, 10)):
        sketch.leaf(-girth * x, y, 2.6, 6.5, pelt.mark, 1.4, opacity=pelt.pattern.stripes)
        sketch.oval(-girth * x + 1, y - 1, 3.6, 3.2, pelt.mark, opacity=pelt.pattern.spots)
    pelt.rare_markings(((-0.62 * girth, 11, 7), (-0.5 * girth, 23, 5.5)), ((-0.68 * girth, 12, 4.5),))


def _shag(pelt: Pelt) -> None:
    """Locks round the body, which hang towards the tail."""
    fur, (girth, middle, length) = pelt.genes.fur, _measures(pelt)
    if not has(fur).any():
        return
    for side in (-1, 1):
        for around, hang in ((2.5, 2.65), (2.0, 2.3), (1.5, 2.1), (1.0, 1.9)):
            pelt.on(Bone.BODY).leaf(
                -side * (girth - 9) * np.sin(around), middle + (length - 9) * np.cos(around) + 3, 6 + 5 * fur,
                8 + 13 * fur, mix(pelt.shade, pelt.pale, 0.5 * fur**2), side * hang, rooted=True, base=pelt.fur,
                bend=-0.3 * side, taper=0.4, opacity=has(fur),
            )  # fmt: skip


def _neck_radius(pelt: Pelt, joint: int) -> Floats:
    return 15 - 0.6 * joint + 2 * pelt.genes.build + 4 * pelt.genes.fur + 0.25 * pelt.build.plump


def _neck(pelt: Pelt) -> None:
    length, fur = pelt.build.neck / len(NECK_BONES), pelt.genes.fur
    showing = 1.0 * (pelt.genes.neck > 0.02)
    for joint, bone in enumerate(NECK_BONES if showing.any() else ()):
        radius, sketch = _neck_radius(pelt, joint), pelt.on(bone)
        for side in (-1, 1) if has(fur).any() else ():
            sketch.leaf(
                -side * (radius - 8), length, 7, 7 + 10 * fur, pelt.fur, side * 2.35, rooted=True, bend=-0.3 * side,
                opacity=has(fur) * has(pelt.genes.neck),
            )  # fmt: skip
        sketch.box(0, length / 2, radius, length / 2 + radius, pelt.fur, radius=radius, opacity=showing)


def _throat(pelt: Pelt) -> None:
    """A pale front to the neck, and dapples down its back."""
    length, showing = pelt.build.neck / len(NECK_BONES), has(pelt.genes.neck)
    dapple = np.clip(2.2 * pelt.genes.neck - 0.5, 0, 0.7)
    for joint, bone in enumerate(NECK_BONES if showing.any() else ()):
        radius, sketch = _neck_radius(pelt, joint), pelt.on(bone)
        sketch.box(radius - 6.5, length / 2, 5, length / 2 + 6, pelt.pale, radius=5, opacity=showing, grain=5)
        for x, along, size in ((0.48, 0.2, 5), (0.2, 0.7, 3.6)):
            sketch.oval(-x * radius, along * length, size, size * 1.15, pelt.mark, joint, opacity=dapple)


def back_fin(pelt: Pelt) -> None:
    fins, (girth, middle, _) = onset(pelt.genes.fins), _measures(pelt)
    if fins.any():
        pelt.on(Bone.BODY).leaf(
            12 - girth - 16 * onset(pelt.genes.armour), middle + 8 - 14 * pelt.build.stoop, 7 + 7 * fins,
            10 + 15 * fins, lighter(pelt.web, 0.3), 1.15 + 0.6 * pelt.build.stoop, rooted=True, base=pelt.web,
            line=pelt.line, taper=0.8, bend=-0.5, opacity=has(pelt.genes.fins),
        )  # fmt: skip


def shell(pelt: Pelt) -> None:
    """A dome of plates, with a rim."""
    armour, showing = onset(pelt.genes.armour), has(pelt.genes.armour)
    if not showing.any():
        return
    (girth, middle, length), sketch, colour = _measures(pelt), pelt.on(Bone.BODY), horn(pelt)
    rim = -girth * (0.8 - (0.45 + 0.3 * pelt.build.stoop) * armour)
    wide, deep = length * (0.6 + 0.4 * armour) + 6 * armour * (1 - pelt.build.stoop), girth + rim + 5 + 19 * armour
    middle = middle + 3 - 7 * pelt.build.stoop
    sketch.oval(rim, middle, wide, deep, darker(colour, 0.45), np.pi / 2, cut=0.5, line=pelt.line, opacity=showing)
    for out, along, size, turn in SCUTES:
        sketch.box(
            rim - out * deep, middle + along * wide, size * wide, 0.18 * deep, lighter(colour, 0.35), np.pi / 2 + turn,
            base=colour, radius=0.13 * np.minimum(wide, deep), taper=0.3, opacity=showing,
        )  # fmt: skip
    sketch.box(
        rim, middle, 3.4, wide + 2, lighter(colour, 0.5), radius=3.4, line=pelt.line, line_width=1.5, opacity=showing
    )
