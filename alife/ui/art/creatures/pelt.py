"""The colours that a creature's parts are sketched in."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from alife.ui.art.colours import CREAM, FURS, INK, WHITE, darker, lighter, mix, outline, ramp, rgb
from alife.ui.art.creatures.build import Bone, build_of
from alife.ui.art.scene import Appearance, Flags, Floats
from alife.ui.art.sketch import Sketch, Value

GREYS = ("#e9ebf2", "#a3a9bd", "#72779a", "#4c4d6b")
RARE_FURS = {"calico": "#f6ead8", "starry": "#6f6cd0", "mint": "#93e6b4", "silver": "#c3cadf"}
DARK, PALE = 0.35, 0.65  # beyond these, a coat loses its colour to soot or to snow

Spots = Sequence[tuple[Value, Value, float]]  # x, y and radius


class Pattern(NamedTuple):
    """How strongly each creature wears each of the markings; only one is above zero."""

    stripes: Floats
    points: Floats
    blaze: Floats
    spots: Floats
    patch: Floats
    hood: Floats


class Pelt:
    """The genes, proportions and colours of many creatures, and the one sketch that they are all drawn in."""

    def __init__(self, genes: Appearance, female: Flags, elderliness: Floats) -> None:
        self.genes, self.build, self.female, self.old = genes, build_of(genes), female, elderliness
        self.sketch = Sketch(len(female))
        shade = np.clip((PALE - genes.coat) / (PALE - DARK), 0, 1)
        soot = self.soot = np.maximum(1 - genes.coat / DARK, 0) ** 0.65
        snow = self.snow = np.maximum((genes.coat - PALE) / (1 - PALE), 0) ** 0.8
        fur = ramp(FURS, genes.hue)
        for morph, colour in RARE_FURS.items():
            fur = mix(fur, colour, getattr(genes, morph))
        fur = darker(lighter(fur, np.maximum(0.5 - shade, 0) * 0.8), np.maximum(shade - 0.5, 0) * 0.6)
        fur = mix(fur, ramp(GREYS, shade), genes.grey)
        self.fur = mix(self.toned(fur), "#dad6dc", 0.55 * elderliness * (1 - 0.6 * soot) * (1 - snow))
        self.pale = mix(mix(mix(CREAM, "#e6e7f0", genes.grey), mix(self.fur, "#c4bac2", 0.6), soot), WHITE, snow)
        self.shade, self.line = darker(self.fur, 0.22), mix(outline(self.fur), "#120d18", soot)
        self.mark = mix(mix(darker(self.fur, 0.75), self.line, 0.25), self.fur, 0.6 * snow)
        self.ink = mix(INK, "#f2e6e0", 1.0 * (self.fur.mean(axis=-1) < 0.3))  # for lines that must show on the fur
        kinds = len(Pattern._fields)
        worn = np.minimum(genes.markings * kinds, kinds - 1).astype(int) == np.arange(kinds)[:, None]
        unmasked = (1 - genes.calico) * (1 - genes.starry)
        self.pattern = Pattern(*(worn * unmasked * np.clip(genes.marking_strength * 1.5 - 0.1, 0, 1)))
        self.paws = mix(self.pale, self.mark, np.minimum(2 * self.pattern.points, 1))
        self.web = self.toned(mix(fur, "#14a3b8", 0.85), 0.55)

    def toned(self, colour: Floats, share: float = 1.0) -> Floats:
        """As sooty or as snowy as the coat, with a hint of the colour left."""
        return mix(
            mix(colour, 0.14 + colour * (0.16, 0.15, 0.2), share * self.soot), 0.9 + 0.1 * colour, share * self.snow
        )

    def rare_markings(self, patches: Spots, stars: Spots) -> None:
        """On the present bone. The patches are ginger and slate in turn."""
        for place, (x, y, radius) in enumerate(patches if self.genes.calico.any() else ()):
            colour = self.toned(rgb(("#f08c3c", "#57506a")[place % 2]) + 0 * self.fur, 0.5)
            self.sketch.oval(x, y, radius, 0.8 * radius, colour, 0.7 + place, opacity=self.genes.calico)
        for x, y, radius in stars if self.genes.starry.any() else ():
            for angle in (0, np.pi / 2):
                self.sketch.leaf(x, y, 0.3 * radius, radius, "#ffe680", angle, glow=1, opacity=self.genes.starry)

    def on(self, bone: Bone) -> Sketch:
        self.sketch.bone = bone
        return self.sketch


def has(gene: Floats) -> Floats:
    """An opacity that leaves a part out unless its gene is noticeable."""
    return 1.0 * (gene > 0.1)


def onset(gene: Floats) -> Floats:
    """A size that grows fast from nothing where `has` begins, so that a little of an organ is already plain."""
    return np.clip((gene - 0.1) / 0.9, 0, 1) ** 0.6
