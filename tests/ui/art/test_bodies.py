"""Organs, and the ground and the food that they suit, judged by the pixels that are drawn."""

import itertools

import numpy as np
import pytest

from alife.core.organs import ORGAN_TABLE, ORGANS
from alife.genetics import genes
from alife.ui.art import Appearance, Camera, Creatures, Ground, Look, Picked, Scene, Things, pick
from alife.ui.art.creatures.build import build_of, height_of
from alife.ui.art.creatures.coat import Coat
from alife.ui.art.creatures.poses import MOTIONS, blend
from alife.ui.art.creatures.skeleton import articulate
from alife.ui.art.land.soil import soil_of
from alife.ui.art.scene import FANGED, VISIBLE_GENES, browse_level, fangs_of, shown

FIELD = Scene(Ground(40, 40), verbs=("eat",))
CAMERA = Camera(320, 320, x=20, y=16.75, zoom=80)  # the feet of what stands at (20, 20) are 30 points up
FAR = Camera(200, 100, x=20, y=20, zoom=10)
EATING = {"verb": 0, "performing": True}
_fresh_ids = itertools.count(1)


def stranger(**columns):
    """A creature with no remembered pose. Ids 7,000 apart keep the same time."""
    return Creatures.of(1, id=7000 * next(_fresh_ids), x=20.0, y=20.0, **columns)


def pixels(renderer, camera=CAMERA, **changes):
    return np.asarray(renderer.picture(FIELD._replace(**changes), camera), int)


def changed(first, second, by=24):
    return np.abs(first - second).max(axis=-1) > by


def drawn(renderer, **changes):
    return changed(pixels(renderer, ground=changes.get("ground", FIELD.ground)), pixels(renderer, **changes))


def heights(mask):
    """In units above the ground, of each pixel."""
    return (290 - np.nonzero(mask)[0]) / 80


def thing(look, **columns):
    return {"looks": (look,), "things": Things.of(1, x=20.0, y=20.0, **columns)}


def corners():
    """Every body whose organs are all at one end or the other."""
    ends = np.array(list(itertools.product((0.0, 1.0), repeat=len(ORGANS))))
    return Creatures.of(len(ends), **dict(zip(ORGANS, ends.T, strict=True)), reaching=ends[::-1, 0])


def test_the_palette_is_shown_as_hue_and_the_organ_as_fur():
    values = shown(vars(genes.Appearance(id="looks", fur=0.8)), {organ.name: organ.rest for organ in ORGAN_TABLE})
    assert tuple(values) == Appearance._fields
    assert values == VISIBLE_GENES | {"hue": 0.8}


def test_a_heavy_jaw_has_fangs_only_in_a_meat_eater():
    bodies = Creatures.of(3, jaw=(0.7, 0.7, 0), gut=(0, 1, 1)).appearance
    assert (fangs_of(bodies) > FANGED).tolist() == [False, True, False]


@pytest.mark.parametrize("organ", ORGANS)
def test_each_quarter_of_an_organ_changes_the_picture(renderer, organ):
    steps = [pixels(renderer, creatures=stranger(**{organ: step})) for step in np.linspace(0, 1, 5)]
    least = 900 if organ in ("coat", "jaw", "neck") else 15
    assert min(changed(*pair, by=12).sum() for pair in itertools.pairwise(steps)) > least


def test_extreme_bodies_have_finite_parts_and_joints_in_every_motion():
    crowd = corners()
    zero, build = np.zeros(len(crowd.id)), build_of(crowd.appearance)
    parts = Coat(crowd.appearance, crowd.female, zero).parts()
    assert np.isfinite(parts.view(np.float32)).all()
    for motion in np.eye(len(MOTIONS)):
        pose = blend(motion[:, None] + zero, zero + 0.3, zero + 0.3, zero + 0.5)
        assert np.isfinite(articulate(crowd, build, pose, zero, zero).joints).all()


def test_a_neighbours_organs_do_not_change_a_plain_creature(renderer):
    alone = pixels(renderer, creatures=stranger(legs=0.37))
    organs = {name: (0.37 if name == "legs" else VISIBLE_GENES[name], 1) for name in ORGANS}
    pair = Creatures.of(2, id=(7000 * next(_fresh_ids), -5), x=(20, 23.2), y=20.0, **organs)
    assert not changed(alone, pixels(renderer, creatures=pair))[:, :220].any()


def test_a_creature_whose_organs_grow_is_drawn_as_if_born_with_them(renderer):
    plain, grown = stranger(), dict.fromkeys(ORGANS, 0.9)
    pixels(renderer, creatures=plain)
    later = pixels(renderer, creatures=plain._replace(appearance=stranger(**grown).appearance), seconds=5)
    born = stranger(**grown)
    assert changed(later, pixels(renderer, creatures=born, seconds=5)).sum() < 50


@pytest.mark.parametrize("body", [{"neck": 1.0}, {"legs": 1.0}, {"legs": 0.0}, {"neck": 1.0, "asleep": True}])
def test_picking_follows_the_body(renderer, body):
    scene = FIELD._replace(creatures=stranger(**body))
    seen = drawn(renderer, creatures=scene.creatures)[::8, ::8]
    across, down = range(0, 320, 8), range(0, 320, 8)
    picked = np.array([[pick(scene, CAMERA, x, 320 - y) == Picked("creature", 0) for x in across] for y in down])
    assert (seen & picked).sum() > 0.45 * (seen | picked).sum()


@pytest.mark.parametrize("body", [{}, {"neck": 1.0}, {"legs": 1.0}, {"neck": 0.5, "legs": 0.8}])
def test_its_height_is_known_and_its_portrait_holds_all_of_it(renderer, body):
    assert heights(drawn(renderer, creatures=stranger(**body))).max() == pytest.approx(
        height_of(stranger(**body))[0], abs=0.25
    )
    alpha = np.asarray(renderer.portrait(stranger(**body, ornament=1.0, ears=1.0, fins=1.0), 0))[..., 3]
    assert max(alpha[0].max(), alpha[:, 0].max(), alpha[:, -1].max()) < 128


def test_a_browser_bends_to_low_food_and_stretches_to_high(renderer):
    low, middle, high = (
        heights(drawn(renderer, creatures=stranger(neck=1.0, reaching=height, **EATING))).max()
        for height in (0, 0.5, 1)
    )
    assert low + 0.5 < middle < high - 0.3
    assert browse_level(1) < high < browse_level(1) + 0.9


def test_a_swimmer_is_sunk_and_its_legs_do_not_show(renderer):
    pond = Ground(40, 40, ((20, 20, 9, 9),))
    wading, swimming = (
        heights(drawn(renderer, ground=pond, creatures=stranger(legs=1.0, swimming=on))) for on in (False, True)
    )
    assert swimming.max() < wading.max() - 0.7
    assert swimming.min() > -0.35


def test_creatures_made_without_swimming_or_reaching_do_neither(renderer):
    bare = Creatures(*stranger(**EATING)[:-2])
    assert not changed(pixels(renderer, creatures=bare), pixels(renderer, creatures=stranger(**EATING))).any()
    assert pick(FIELD._replace(creatures=bare), CAMERA, 160, 60) == Picked("creature", 0)
    assert renderer.portrait(bare, 0).getbbox()


def test_a_coat_blends_into_ground_as_light_as_itself(renderer):
    def contrast(coat, lightness):
        ground = Ground(40, 40, lightness=lightness)
        return np.abs(
            pixels(renderer, ground=ground, creatures=stranger(coat=coat)) - pixels(renderer, ground=ground)
        ).sum()

    assert 2 * contrast(0.0, 0) < contrast(1.0, 0)
    assert 2 * contrast(1.0, 1) < contrast(0.0, 1)


def test_patches_tint_the_ground_where_they_lie(renderer):
    def middle(*sorts):
        picture = pixels(renderer, FAR, ground=Ground(40, 40, patches=[(20, 20, 4, 4, *sort) for sort in sorts]))
        assert not changed(picture, pixels(renderer, FAR))[:, :35].any()
        return picture[47:53, 95:105].mean(axis=(0, 1))

    grass = middle()
    assert middle((np.nan, 0, 1)) == pytest.approx(grass, abs=8)
    assert middle((1, 0, 1), (0, 0, 1)).mean() < 100 < 200 < middle((0, 0, 1), (1, 0, 1)).mean()
    assert middle((np.nan, -12, 1))[2] > grass[2] + 50
    assert middle((np.nan, 12, 1))[0] > grass[0] + 40
    assert middle((np.nan, 0, 2))[0] < grass[0] < middle((np.nan, 0, 0))[0]


def test_patches_may_be_empty_or_lie_beyond_the_edge():
    patches = [(-50, 5, 3, 3, 0, 0, 1), (20, 900, 3, 3, 0, 0, 1), (5, 5, 0, 0, 0, 0, 1)]
    assert (soil_of(Ground(40, 40, patches=patches)).levels == (0.5, 0, 0, 0)).all()


def test_an_island_is_dry_land_in_a_pond(renderer):
    picture = pixels(renderer, FAR, ground=Ground(40, 40, ((20, 20, 8, 8),), islands=((20, 20, 3, 3),)))
    blue = picture[..., 2] > picture[..., 1] - 10
    assert blue[50, 45] and blue[50, 155] and not blue[50, 100]


@pytest.mark.parametrize("shape", ["leaves", "fig", "apple", "bush", "gourd"])
@pytest.mark.parametrize(("height", "scale"), [(0.3, 1), (1, 1), (1, 0.7)])
def test_food_is_drawn_at_its_height_on_something_that_stays(renderer, shape, height, scale):
    look = Look(shape, scale=scale, height=height)
    full, eaten = (pixels(renderer, **thing(look, fullness=fullness)) for fullness in (1.0, 0.0))
    assert heights(changed(full, eaten)).mean() == pytest.approx(browse_level(height), abs=0.2)
    assert changed(eaten, pixels(renderer))[255:270].any()
    assert pick(FIELD._replace(**thing(look)), CAMERA, 160, 30 + 80 * browse_level(height)) == Picked("thing", 0)


def test_harder_seeds_are_bigger(renderer):
    soft, middling, hard = (drawn(renderer, **thing(Look("seed", hardness=level))).sum() for level in (0, 0.5, 1))
    assert soft < middling < hard
