"""A creature's parts, from its genes. It faces right, and each part is measured from the bone it hangs on."""

from enum import IntEnum, auto
from itertools import product
from typing import NamedTuple

import numpy as np

from alife.ui.art.colours import CREAM, FURS, GOLD, INK, IRISES, PINK, ROSE, WHITE, darker, lighter, mix, outline, ramp
from alife.ui.art.scene import FANGED, Appearance, Flags, Floats, stoop
from alife.ui.art.sketch import Parts, Sketch

NEAR_EYE, FAR_EYE, NOSE = -7, 28, 14  # across the face
FACE_GRAIN = 3.5
SNOUT, LONG_BACK, LONG_LEGS = 40, 34, 18  # how much the longest snout and the lowest crouch add
GREYS = ("#e9ebf2", "#a3a9bd", "#72779a", "#4c4d6b")


class Bone(IntEnum):
    GROUND = 0
    BODY = auto()
    BELLY = auto()
    TAIL = auto()
    FAR_LEG = auto()
    NEAR_LEG = auto()
    FAR_ARM = auto()
    NEAR_ARM = auto()
    FAR_EAR = auto()
    NEAR_EAR = auto()
    HEAD = auto()
    EYES = auto()
    LASHES = auto()
    SHUT_EYES = auto()
    BROWS = auto()
    LIPS = auto()
    FROWN = auto()
    MOUTH = auto()
    BLUSH = auto()
    TEAR = auto()
    PALLOR = auto()


class Pattern(NamedTuple):
    """How strongly each creature wears each of the markings; only one is above zero."""

    stripes: Floats
    points: Floats
    blaze: Floats
    spots: Floats
    patch: Floats
    hood: Floats


class Coat:
    """Sketches many creatures at once."""

    def __init__(self, genes: Appearance, female: Flags, elderliness: Floats) -> None:
        self.genes, self.female, self.old = genes, female, elderliness
        self.sketch = Sketch(len(female))
        fur = ramp(FURS, genes.fur)
        fur = darker(lighter(fur, np.maximum(0.5 - genes.shade, 0) * 0.8), np.maximum(genes.shade - 0.5, 0) * 0.6)
        fur = mix(fur, ramp(GREYS, genes.shade), genes.grey)
        self.fur = mix(fur, "#dad6dc", 0.55 * elderliness)
        self.pale = mix(CREAM, "#e6e7f0", genes.grey)
        self.stoop, self.nose = stoop(genes), NOSE + SNOUT * genes.snout
        self.shade, self.line = darker(self.fur, 0.22), outline(self.fur)
        self.mark = mix(darker(self.fur, 0.75), self.line, 0.25)
        kinds = len(Pattern._fields)
        worn = np.minimum(genes.markings * kinds, kinds - 1).astype(int) == np.arange(kinds)[:, None]
        self.pattern = Pattern(*(worn * np.clip(genes.marking_strength * 1.5 - 0.1, 0, 1)))
        self.paws = mix(self.pale, self.mark, np.minimum(2 * self.pattern.points, 1))

    def parts(self) -> Parts:
        """[creature, part]"""
        self.sketch.shadow(52 + 30 * self.stoop)
        self._tail()
        self._arm(Bone.FAR_ARM, self.shade, darker(self.paws, 0.15))
        with self.sketch.silhouette(self.line):
            self._leg(Bone.FAR_LEG, darker(self.fur, 0.35), darker(self.paws, 0.2))
        self._body()
        self._arm(Bone.NEAR_ARM, self.fur, self.paws)
        self._mane()
        self._ear(Bone.FAR_EAR, self.shade)
        self._ear(Bone.NEAR_EAR, self.fur)
        self._head()
        self._markings()
        self._cheeks()
        self._eyes()
        self._mouth()
        self._signs_of_age_and_sex()
        return self.sketch.parts()

    def _on(self, bone: Bone) -> Sketch:
        self.sketch.bone = bone
        return self.sketch

    def _tail(self) -> None:
        length, fluff = 17 + 25 * self.genes.tail_length, self.genes.tail_fluff
        width = np.minimum(5 + 17 * fluff, length * 0.85)
        tip = mix(self.paws, self.mark, self.pattern.stripes)
        self._on(Bone.TAIL).leaf(
            0, 0, width, length, tip, rooted=True, base=self.fur, line=self.line, shading=1,
            taper=-0.5, bend=0.65 - 0.2 * fluff, split=0.4, softness=0, ripple=0.45 * fluff,
        )  # fmt: skip

    def _arm(self, bone: Bone, fur: Floats, paw: Floats) -> None:
        stoop = self.stoop
        self._on(bone).oval(
            0, 2 + 8 * stoop, 6.2 + self.genes.build + 2.5 * stoop, 13 + 16 * stoop, paw, np.pi, rooted=True, base=fur,
            line=self.line, line_width=1.7, taper=0.7 * stoop - 0.3, split=0.3 + 0.3 * stoop, softness=0.1, shading=0.7,
            grain=5 + 7 * stoop,
        )  # fmt: skip
        self.sketch.oval(3, -16 - 23 * stoop, 11 * stoop, 6.5 * stoop, paw, taper=0.3, shading=1, line=self.line)

    def _leg(self, bone: Bone, fur: Floats, paw: Floats) -> None:
        sketch = self._on(bone)
        longer = LONG_LEGS * self.stoop
        sketch.oval(
            0,
            -6 - longer / 3,
            8.5 + 2 * self.genes.build + longer / 4,
            14 + longer * 0.7,
            fur,
            taper=-0.4 - longer / 30,
        )
        sketch.oval(3.5, -17 - longer, 11.5, 6.5, paw, taper=0.3, shading=1, grain=6)

    def _body(self) -> None:
        stoop, mane = self.stoop, self.genes.mane
        girth, longer = 20 + 10 * self.genes.build - 3 * stoop, LONG_BACK / 2 * stoop
        with self.sketch.silhouette(self.line):
            for y, length in ((8, 9), (18, 12), (28, 14)):  # hackles
                self._on(Bone.BODY).leaf(
                    8 - girth,
                    y + longer,
                    6,
                    3 + length * mane,
                    self.shade,
                    2.2,
                    rooted=True,
                    taper=0.6,
                    opacity=_has(mane),
                )
            self.sketch.oval(
                0, 17 + longer, girth, 26 + longer, self.fur, base=self.shade, taper=0.5 - 0.8 * stoop, shading=1
            )
            self._on(Bone.BELLY).oval(0, 0, girth * 0.66, 16, self.fur, base=self.shade, grain=5)
            self._leg(Bone.NEAR_LEG, mix(self.fur, self.shade, 0.8), self.paws)
        self._on(Bone.BELLY).oval(
            1 + 3 * stoop, 1, girth * (0.56 - 0.2 * stoop), 14.5 + longer / 2, self.pale, taper=0.3, shading=0.6
        )
        for side in (-1, 1):  # a heart on an expectant belly
            self.sketch.oval(3, -3, 2.7, 4.6, ROSE, side * 0.55, rooted=True, taper=-0.9, ripe_at=1)
        self._on(Bone.NEAR_LEG).oval(
            3.5, -17 - LONG_LEGS * stoop, 11.5, 6.5, self.paws, taper=0.3, shading=1, line=self.line, grain=4
        )
        sketch = self._on(Bone.BODY)
        for x, y in ((0.72, 19), (0.8, 10)):
            sketch.leaf(-girth * x, y, 2.6, 6.5, self.mark, 1.4, opacity=self.pattern.stripes)
            sketch.oval(-girth * x + 1, y - 1, 3.6, 3.2, self.mark, opacity=self.pattern.spots)

    def _mane(self) -> None:
        """A ruff behind the head: dark down the nape, and pale under the chin."""
        sketch, mane = self._on(Bone.HEAD), self.genes.mane
        with sketch.silhouette(self.line):
            for angle, length in ((0.95, 15), (1.35, 20), (1.75, 22), (2.15, 21), (3.5, 12), (2.55, 17), (3, 16)):
                tip, base = (self.pale, self.pale) if angle > 2.9 else (mix(self.shade, self.mark, 0.6), self.fur)
                sketch.leaf(
                    -24 * np.sin(angle), 18 * np.cos(angle), 12, 8 + length * mane, tip, angle,
                    rooted=True, base=base, bend=-0.25, taper=0.6, opacity=_has(mane),
                )  # fmt: skip

    def _ear(self, bone: Bone, fur: Floats) -> None:
        length, width = 15 + 24 * self.genes.ear_length, 10 + 12 * self.genes.ear_width
        width, taper = np.minimum(width, length), 0.5 - 0.7 * self.genes.ear_droop
        tip = mix(darker(fur, 0.3), self.mark, self.pattern.points + self.pattern.hood + self.pattern.stripes / 2)
        sketch, lining = self._on(bone), mix(PINK, self.line, 0.6 * self.genes.grey)
        sketch.leaf(0, length * 0.7, width, length, tip, base=fur, line=self.line, taper=taper, split=0.3, softness=0.5)
        sketch.leaf(
            0, length * 0.64, width * 0.58, length * 0.72, lining, base=self.pale, taper=taper, split=-0.3, grain=6
        )

    def _head(self) -> None:
        sketch, tuft, fluff = self._on(Bone.HEAD), self.genes.tuft, self.genes.tail_fluff
        width = 44 + 5 * self.genes.build - 3 * self.genes.snout
        hair = mix(self.fur, self.mark, self.pattern.hood)
        with sketch.silhouette(self.line):
            for x, angle, length in ((-7, 0.75, 11), (11, -0.55, 10), (1, 0.12, 16)):
                sketch.leaf(
                    x, 29, 3 + 5 * tuft, 3 + length * tuft, hair, angle, rooted=True, bend=-0.4, grain=length * 0.4
                )
            for side, y, angle in ((-1, -7, 1.7), (-1, -15, 2.1), (1, -7, -1.7), (1, -15, -2.1)):
                sketch.leaf(side * (width - 12) - 1.5, y, 5.5, 5 + 8 * fluff, self.fur, angle, rooted=True, grain=5)
            snout = self.genes.snout
            sketch.box(
                self.nose - 25, 3 * snout - 19, 14, 27, self.fur, -1.6, taper=0.45, radius=11, opacity=_has(snout)
            )
            sketch.oval(0, 0, width, 38, hair, base=self.fur, taper=0.28, shading=1, split=0.3, softness=0, ripple=0.4)
        sketch.haze(4, 22, 28, 13, WHITE, opacity=0.2, grain=3)

    def _markings(self) -> None:
        sketch, pattern = self.sketch, self.pattern
        for x, y, length, angle in ((10, 26, 10, 0.03), (0, 29, 7.5, 0.25), (20, 27, 6.5, -0.25)):
            sketch.leaf(x, y, 3.2, length, self.mark, angle, taper=-0.6, opacity=pattern.stripes)
        for y, angle in ((2, 1.45), (-6, 1.65)):
            sketch.leaf(-36, y, 2.8, 8, self.mark, angle, taper=-0.6, opacity=pattern.stripes)
        for x, y, radius in ((-27, 16, 6), (-14, 27, 4.2), (-35, 2, 3.6), (21, 26, 4.4)):
            sketch.oval(x, y, radius, radius * 0.85, self.mark, 0.6, opacity=pattern.spots)
        sketch.haze(NOSE - 2, -9, 38, 27, self.mark, opacity=pattern.points * 0.6)
        sketch.oval(NEAR_EYE - 4, 1, 19, 22, self.mark, 0.4, opacity=pattern.patch * 0.85)
        blaze = np.minimum(2 * pattern.blaze, 1)
        sketch.leaf(NOSE - 2, 5, 8, 30, self.pale, 0.04, taper=0.7, opacity=blaze)
        sketch.oval(8, -20, 33, 16.5, self.pale, 0.08, taper=-0.3, shading=0.4, opacity=blaze)

    def _cheeks(self) -> None:
        snout = self.genes.snout
        self.sketch.oval(
            NOSE + 7 * snout, -21, 19 + 15 * snout, 13 - 2 * snout, self.pale, 0.08 * snout, taper=0.25, shading=0.3
        )
        self._on(Bone.PALLOR).haze(8, 2, 42, 28, "#86c95a", opacity=0.85)
        for x, width in ((-22, 13), (38, 8)):
            self._on(Bone.BLUSH).haze(x, -18, width, 8.5, "#ff6480", opacity=1 - 0.8 * snout, grain=FACE_GRAIN)

    def _eyes(self) -> None:
        size, iris = 0.8 + 0.38 * self.genes.eye_size, ramp(IRISES, self.genes.eye_colour)
        brow = mix(self.line, WHITE, np.minimum(2 * self.old, 1))
        glare, snout = self.genes.crouch, self.genes.snout
        for x, width, side in ((NEAR_EYE, 12.2, 1), (FAR_EYE - 3 * snout, 10, -1)):
            sketch = self._on(Bone.LASHES)
            for y, angle in ((8, 0.95), (3.5, 1.35)):
                corner = x - side * width * size * (0.95 - y / 40)
                sketch.leaf(corner, y * size - 2, 1.5, 3.8, INK, side * angle, rooted=True, opacity=self.female * 1.0)
            self._on(Bone.EYES).eye(
                x, -3, width * size, (14.5 - 2 * glare) * size, iris, side=side, taper=-0.42 * glare, bend=0.38 * glare,
                glow=snout,
            )  # fmt: skip
            self._on(Bone.SHUT_EYES).arc(x, 8 * snout - 5, width * 0.8, 4, INK, radius=2)
            self._on(Bone.BROWS).arc(
                x, 5 + 13.5 * size - 2 * glare, width * (0.45 + 0.3 * glare) + 2 * self.old, 1.5, brow,
                bend=0.5 * glare - 0.8, taper=-0.4 * glare, radius=1.3 + 2 * self.old + glare, side=side, grain=2.5,
            )  # fmt: skip
        self._on(Bone.TEAR).oval(-15, -20, 3.8, 5.8, "#dff5ff", base="#58b2f5", taper=1.1)

    def _mouth(self) -> None:
        sketch, snout, fangs, nose = self._on(Bone.MOUTH), self.genes.snout, self.genes.fangs, self.nose
        sketch.oval(
            0,
            -3,
            6.5 + 8 * snout,
            7.5 + snout,
            "#74243a",
            base="#ff8792",
            split=-0.2,
            softness=0,
            line=INK,
            line_width=1.1,
        )
        near, far = 4.4 + 19 * snout, 4.4 * (1 - snout) + 0.1
        middle = nose - 6 * snout
        for x, length in ((middle - near * 1.2, 1), (middle + 4.4 - 12 * snout, 0.8)):
            self._on(Bone.HEAD).box(
                x, -22, 2.3, 1.8 + 3.2 * fangs * length, WHITE, np.pi, rooted=True, taper=1.8, radius=0.5,
                line=INK, line_width=0.9, opacity=_has(fangs), grain=4,
            )  # fmt: skip
        lips = ((middle - near, near), (middle + far, far))
        for x, width in lips:
            self._on(Bone.LIPS).oval(x, -19.5, width + 0.8, 4.2, self.pale, grain=FACE_GRAIN)
        for x, width in lips:
            self.sketch.arc(x, -22 + 0.6 * snout, width, 1.8 + 0.6 * snout, INK, bend=1, radius=1.15, grain=2.5)
        self._on(Bone.FROWN).arc(
            NOSE + 13 * snout, 2 * snout - 25, 5.5 + 15 * snout, 2 - snout, INK, bend=-1, radius=1.25
        )
        sketch, tip = self._on(Bone.HEAD), mix("#94495a", "#2b2233", snout)
        sketch.oval(
            nose + 0.3, 5 * snout - 16, 4.2 + 4 * snout, 3 + 3.5 * snout, tip, base=darker(tip, 0.5), taper=-0.8
        )
        sketch.oval(nose + 1.2, 7.5 * snout - 15, 1.5 + 1.5 * snout, 0.7 + 0.6 * snout, WHITE, opacity=0.8)

    def _signs_of_age_and_sex(self) -> None:
        """Elders grow long white whiskers, and females wear a daisy, or feathers if they are fanged."""
        sketch, whiskered = self.sketch, (self.old > 0.3) * 1.0
        with sketch.silhouette("#8d8494", 1.1):
            for side, (angle, length) in product((-1, 1), ((1.75, 13), (2.2, 11), (2.7, 7))):
                sketch.leaf(
                    NOSE + side * 11, -21, 3, length * (0.5 + 0.6 * self.old), WHITE, -side * angle,
                    rooted=True, bend=side * 0.35, opacity=whiskered,
                )  # fmt: skip
        fanged = self.genes.fangs > FANGED
        daisy, feathers = 1.0 * (self.female & ~fanged), 1.0 * (self.female & fanged)
        with sketch.silhouette("#c9708c", 1):
            for angle in np.arange(5) * np.pi * 0.4:
                sketch.oval(-25, 27, 3.5, 4.8, WHITE, angle, rooted=True, taper=-0.6, opacity=daisy)
        for angle, length in ((2.5, 10), (1.9, 12)):
            sketch.blade(-25, 27, 4, length, "#e8484a", angle, rooted=True, base=GOLD, line_width=1.1, opacity=feathers)
        sketch.oval(-25, 27, 3, 3, GOLD, opacity=self.female * 1.0)


def _has(gene: Floats) -> Floats:
    """An opacity that leaves a part out unless its gene is noticeable."""
    return 1.0 * (gene > 0.1)
