"""Arms, legs and tails, and the claws, flippers and flukes that they may end in."""

import numpy as np

from alife.ui.art.colours import CREAM, darker, lighter, mix
from alife.ui.art.creatures.build import LONG_LEGS, Bone, Build
from alife.ui.art.creatures.pelt import Pelt, has, onset
from alife.ui.art.scene import Floats


def added_to_arm(build: Build) -> Floats:
    """A foreleg grows as much as a hind leg does, and an arm less."""
    return build.leg * (0.3 + 0.7 * build.stoop)


def tail(pelt: Pelt) -> None:
    genes, sketch, fins = pelt.genes, pelt.on(Bone.TAIL), onset(pelt.genes.fins)
    length, fluff = 17 + 25 * genes.tail_length, genes.tail_fluff
    width = np.minimum(5 + 17 * fluff, length * 0.85) + 6 * genes.fur**2
    width, bend = width + (12 - width) * fins, 0.65 - 0.2 * fluff
    tip = mix(mix(pelt.paws, pelt.mark, pelt.pattern.stripes), pelt.fur, fins)
    for side in (-1, 1) if fins.any() else ():
        sketch.leaf(
            0.72 * bend * length, 1.6 * length, 3 + 8 * fins, 6 + 15 * fins, lighter(pelt.web, 0.35),
            side * 0.85 - 0.45, rooted=True, base=pelt.web, line=pelt.line, bend=0.3 * side, opacity=has(genes.fins),
        )  # fmt: skip
    sketch.leaf(
        0, 0, width, length, tip, rooted=True, base=pelt.fur, line=pelt.line, shading=1,
        taper=1.1 * fins - 0.5, bend=bend, split=0.4, softness=0, ripple=0.45 * fluff,
    )  # fmt: skip
    pelt.rare_markings(((0, 0.65 * length, 7),), ((0, 0.7 * length, 6),))


def arm(pelt: Pelt, bone: Bone, fur: Floats, paw: Floats) -> None:
    build, genes, sketch = pelt.build, pelt.genes, pelt.on(bone)
    stoop, longer, fins = build.stoop, added_to_arm(build) / 1.85, onset(genes.fins)
    wrist = -16 - 23 * stoop - 1.85 * longer
    width = 6.2 + genes.build + 2.5 * stoop + 2 * build.stubby - build.stilted + 2 * genes.fur**2
    _claws(pelt, 8 * stoop, wrist - 3 + 2 * stoop, np.pi + 1.2 * stoop)
    sketch.oval(
        0, 2 + 8 * stoop, width, 13 + 16 * stoop + longer, paw, np.pi, rooted=True, base=fur, line=pelt.line,
        line_width=1.7, taper=0.7 * stoop - 0.3, split=0.3 + 0.3 * stoop, softness=0.1, shading=0.7,
        grain=5 + 7 * stoop,
    )  # fmt: skip
    sketch.oval(3, wrist, 11 * stoop, 6.5 * stoop, paw, taper=0.3, shading=1, line=pelt.line)
    if fins.any():
        sketch.leaf(
            -4 * stoop, (wrist + 6) * stoop + (wrist + 8) * (1 - stoop) * (1 - fins), 5 + 7 * fins, 8 + 15 * fins,
            pelt.web, np.pi - 0.35 + 1.6 * stoop, rooted=True, base=fur, line=pelt.line, line_width=1.7, taper=-0.5,
            bend=0.25, split=-0.3, softness=0.4, shading=0.5, opacity=has(genes.fins),
        )  # fmt: skip


def leg(pelt: Pelt, thigh: Bone, shin: Bone, fur: Floats, paw: Floats) -> None:
    """To go inside a silhouette."""
    build, knee = pelt.build, pelt.build.knee
    longer, slim = LONG_LEGS * build.stoop, np.minimum(3 * build.stilted, 1)
    width, length = 8.5 + 2 * pelt.genes.build + longer / 4, 14 + longer * 0.7 + np.minimum(build.leg, 0) / 2
    middle = -6 - longer / 3 - np.minimum(build.leg, 0) / 2
    if has(slim).any():
        radius, showing = 5.5 + pelt.genes.build + 2 * pelt.genes.fur, has(slim)
        pelt.on(shin).box(
            0, -knee / 2 + 1, radius, knee / 2 + radius - 1, fur, base=mix(fur, pelt.mark, 0.6 * build.stilted),
            radius=radius, taper=-0.2, opacity=showing,
        )  # fmt: skip
    pelt.on(thigh).oval(
        0, middle + (3 - knee / 2 - middle) * slim, width + 2 * build.stilted, length + (knee / 2 + 12 - length) * slim,
        fur, taper=-0.4 - longer / 30 * (1 - 0.5 * slim) - 0.3 * build.stilted,
    )  # fmt: skip
    foot(pelt, shin, paw, grain=6)


def foot(pelt: Pelt, shin: Bone, paw: Floats, grain: float, line: Floats | None = None) -> None:
    fins = onset(pelt.genes.fins)
    pelt.on(shin).oval(
        3.5 + 7 * fins, -pelt.build.knee, 11.5 + 8 * fins + 2 * pelt.build.stubby, 6.5, mix(paw, pelt.web, fins),
        taper=0.3, shading=1, line=line, grain=grain,
    )  # fmt: skip
    for y in (-2, 2) if line is not None and fins.any() else ():
        pelt.sketch.leaf(
            9 + 12 * fins, y - pelt.build.knee, 0.8, 6 * fins, darker(pelt.web, 0.7), y / 9 - np.pi / 2,
            opacity=has(pelt.genes.fins),
        )  # fmt: skip


def _claws(pelt: Pelt, x: Floats, y: Floats, angle: Floats) -> None:
    """A burrower's are for digging, and a meat-eater's are short."""
    size = np.maximum(1.5 * pelt.build.stubby - 0.5, 0.5 * pelt.genes.gut * (1 - pelt.genes.snout))
    size = size * (pelt.genes.fins < 0.25)
    for spread in (-0.5, 0.5, 0) if has(size).any() else ():
        pelt.sketch.leaf(
            x, y, 2.8, 4.5 + 4.5 * size, CREAM, angle + spread, rooted=True, line=pelt.line, line_width=1.1,
            opacity=has(size),
        )  # fmt: skip
