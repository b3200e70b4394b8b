"""The renderer, judged by the pixels that it draws off screen."""

import itertools
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from alife.ui.art import (
    SHAPES,
    Appearance,
    Camera,
    Creatures,
    Effect,
    Eggs,
    Ground,
    Hand,
    Look,
    Moods,
    Picked,
    Scene,
    Scent,
    Things,
    Weather,
    pick,
)
from alife.ui.art.creatures.verbs import VERB_ART
from alife.ui.scene.quality import LEVELS, Quality

VERBS = tuple(VERB_ART)
FIELD = Scene(Ground(40, 40), verbs=VERBS, looks=(Look("bush"), Look("mushroom"), Look("fence"), Look("hut")))
HERE = {"x": 20.0, "y": 20.0}
_fresh_ids = itertools.count(1)


def close_up(**changes):
    return Camera(**{"width": 200, "height": 240, "x": 20, "y": 18, "zoom": 80} | changes)


def pixels(renderer, camera=None, **changes):
    return np.asarray(renderer.picture(FIELD._replace(**changes), camera or close_up()), int)


def changed(first, second):
    return np.abs(np.asarray(first, int) - np.asarray(second, int)).max(axis=-1) > 24


def stranger(**columns):
    """A creature with no remembered pose. Ids 7,000 apart keep the same time."""
    return Creatures.of(1, **{"id": 7000 * next(_fresh_ids)} | HERE | columns)


def all_differ(pictures, by):
    return [
        (one, other)
        for one, other in itertools.combinations(pictures, 2)
        if changed(pictures[one], pictures[other]).sum() < by
    ] == []


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.floats(0, 1280), st.floats(0, 720), st.floats(1, 3))
def test_zooming_in_keeps_the_place_under_the_mouse(x, y, factor):
    camera = Camera(x=96, y=18)
    place = camera.to_world(x, y)
    camera.zoom_about(x, y, factor, Ground(192, 36))
    assert camera.zoom == pytest.approx(80 * factor)
    assert camera.to_screen(*place) == pytest.approx((x, y), abs=1e-6)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.floats(-1e6, 1e6), st.floats(-1e6, 1e6), st.floats(1e-3, 1e4), st.floats(4, 900), st.floats(4, 900))
def test_a_clamped_camera_always_shows_some_of_the_world(x, y, zoom, width, depth):
    camera = Camera(x=x, y=y, zoom=zoom)
    camera.clamp(Ground(width, depth))
    (left, far), (right, near) = camera.to_world(0, 720), camera.to_world(1280, 0)
    assert left < width and right > 0 and far < depth and near > 0


def test_scenes_and_picking_need_no_display():
    check = "import sys; from alife.ui.art import Scene, pick; assert 'pyglet' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_a_retina_window_shows_the_same_view_with_twice_the_pixels(renderer):
    scene = FIELD._replace(creatures=stranger(), hand=Hand(40, 200))
    plain, sharp = (renderer.picture(scene, close_up(scale=scale)) for scale in (1, 2))
    assert sharp.size == (400, 480)
    assert changed(plain, sharp.reduce(2)).mean() < 0.02


def test_every_verb_mood_and_state_has_its_own_pose(renderer):
    crowds = {verb: stranger(verb=index, performing=True, progress=0.5) for index, verb in enumerate(VERBS)}
    crowds |= {
        name: stranger(**{name: 1.0}) for name in (*Moods._fields, "petted", "slapped", "calling", "elderliness")
    }
    crowds |= {name: stranger(**{name: True}) for name in ("asleep", "held", "pregnant", "female", "selected")}
    crowds |= {"calm": stranger(), "baby": stranger(maturity=0.0), "walking": stranger(speed=1.5)}
    crowds["laden"] = stranger(load=1)
    assert all_differ({name: pixels(renderer, creatures=crowd) for name, crowd in crowds.items()}, by=60)


def test_an_unknown_verb_gets_the_neutral_pose(renderer):
    juggler = pixels(renderer, creatures=stranger(verb=0, performing=True), verbs=("juggle",))
    assert not changed(juggler, pixels(renderer, creatures=stranger())).any()


@pytest.mark.parametrize("gene", Appearance._fields)
def test_every_gene_shows(renderer, gene):
    low, high = (renderer.portrait(stranger(**{"marking_strength": 0.5, gene: value}), 0) for value in (0.0, 1.0))
    assert changed(low, high).sum() > 40


def test_a_sleeper_lies_down_gradually(renderer):
    empty, awake = pixels(renderer), stranger()

    def height(creatures, seconds):
        difference = np.abs(pixels(renderer, creatures=creatures, seconds=seconds) - empty).max(axis=-1)
        return (difference[:, :135] > 90).any(axis=1).sum()

    asleep = awake._replace(asleep=np.array([True]))
    standing, *sinking = height(awake, 0), *(height(asleep, seconds) for seconds in (0.02, 0.3, 0.6))
    assert sinking[0] > 0.9 * standing
    assert sinking[-1] < 0.85 * standing


def test_a_creature_keeps_its_coat_while_others_come_and_go(renderer):
    pet = stranger(hue=0.9)
    before = pixels(renderer, creatures=pet)
    for batch in range(3):
        pixels(renderer, creatures=Creatures.of(300, id=-1 - 300 * batch - np.arange(300), size=0.1, **HERE))
    assert not changed(before, pixels(renderer, creatures=pet)).any()


def test_a_thought_shows_on_the_way_and_not_during_the_act(renderer):
    def bubble(**columns):
        plain, intent = (pixels(renderer, creatures=stranger(verb=0, intent=look, **columns)) for look in (-1, 1))
        return changed(plain, intent)[:45].sum()

    assert bubble(performing=False) > 1000
    assert bubble(performing=True) == 0


def test_an_eater_holds_its_food_but_not_a_fence(renderer):
    nothing, mushroom, fence = (
        pixels(renderer, creatures=stranger(verb=0, performing=True, intent=look)) for look in (-1, 1, 2)
    )
    assert changed(nothing, mushroom).sum() > 200
    assert not changed(nothing, fence).any()


@settings(max_examples=25, derandomize=True, deadline=None)
@given(
    st.floats(-50, 250), st.floats(-50, 90), st.floats(1, 400), st.floats(0, 1), st.floats(0, 1), st.integers(0, 2**63)
)
def test_every_view_at_any_hour_is_painted_all_over(renderer, x, y, zoom, hour, detail, seed):
    ground = Ground(192, 36, ((30, 1, 9, 4), (100, 20, 0, 0)), seed)
    camera, renderer.detail = Camera(160, 90, x, y, zoom), detail
    camera.clamp(ground)
    picture = pixels(renderer, camera, ground=ground, time_of_day=hour, seconds=hour * 1e6)
    renderer.detail = 1.0
    assert picture.sum(axis=-1).min() > 0


def test_every_shape_and_unknown_name_has_its_own_icon(renderer):
    icons = {shape: renderer.icon(Look(shape)) for shape in (*SHAPES, "gourd", "honey", "🍄", "")}
    assert all(np.asarray(icon)[0, 0, 3] == 0 < np.asarray(icon)[..., 3].mean() for icon in icons.values())
    assert all_differ(icons, by=200)


@pytest.mark.parametrize(
    ("shape", "attribute", "values"),
    [
        ("mushroom", "colour", ("red", "brown", "purple", "white", "green", "no such colour")),
        ("mushroom", "size", ("small", "big")),
        ("critter", "tribe", ("ours", "theirs", "wild", "river folk")),
        ("critter", "sex", ("female", "male")),
        ("critter", "age", ("young", "adult", "old")),
        ("hut", "tribe", ("ours", "theirs")),
        ("shell", "colour", ("red", "blue", "yellow")),
        ("cactus", "spines", ("yes", "no")),
        ("stone", "warm", ("yes", "no")),
    ],
)
def test_attributes_differ_in_outline_and_not_only_in_colour(renderer, shape, attribute, values):
    def dark_lines(value):
        looks, things = (Look(shape, {attribute: value}),), Things.of(1, x=20.0, y=19.0)
        return 255 * (
            pixels(renderer, close_up(zoom=130), looks=looks, things=things).max(axis=-1, keepdims=True) < 130
        )

    assert all_differ({value: dark_lines(value) for value in values}, by=25)


def test_an_eaten_mushroom_is_gone_but_a_picked_bush_stays(renderer):
    def area(look, fullness):
        return changed(
            pixels(renderer), pixels(renderer, things=Things.of(1, look=look, fullness=fullness, **HERE))
        ).sum()

    assert 0 == area(1, 0.0) < area(1, 0.5) < area(1, 1.0)
    assert area(0, 0.0) > 0.8 * area(0, 1.0)
    bare, laden = (pixels(renderer, things=Things.of(1, fullness=fullness, **HERE)) for fullness in (0.0, 1.0))
    assert changed(bare, laden).sum() > 300


def test_the_nearer_figure_hides_the_farther_in_any_order(renderer):
    def middle(looks, y):
        return pixels(renderer, things=Things.of(len(looks), x=20.0, y=y, look=looks))[165:190, 85:115]

    assert not changed(middle([0], 20.0), middle([0, 1], [20.0, 19.9])).any()
    assert changed(middle([0], 20.0), middle([1, 0], [20.1, 20.0])).any()


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("creature", {"creatures": stranger()}),
        ("creature", {"creatures": stranger(maturity=0.0, facing=-1.0)}),
        ("creature", {"creatures": stranger(asleep=True)}),
        ("creature", {"creatures": stranger(crouch=1.0, snout=1.0, mane=1.0)}),
        ("egg", {"eggs": Eggs.of(1, **HERE)}),
        ("thing", {"things": Things.of(1, look=3, **HERE)}),
        ("thing", {"things": Things.of(1, look=2, heading=1.0, **HERE)}),
    ],
)
def test_picking_agrees_with_what_is_drawn(renderer, kind, changes):
    drawn = changed(pixels(renderer), pixels(renderer, **changes))[::8, ::8]
    scene, camera = FIELD._replace(**changes), close_up()
    picked = np.array(
        [[pick(scene, camera, x, 240 - y) == Picked(kind, 0) for x in range(0, 200, 8)] for y in range(0, 240, 8)]
    )
    assert (drawn & picked).sum() > 0.55 * (drawn | picked).sum()


def test_what_passes_the_horizon_stands_on_it_whole_and_shrinks_away(renderer):
    camera = close_up(height=480, sky=0.6)
    empty, shapes = pixels(renderer, camera), []
    for beyond in (0.0, 0.5, 1.0):
        hut = Things.of(1, x=20.0, y=camera.crest - beyond, look=3)
        down, across = np.nonzero(changed(empty, pixels(renderer, camera, things=hut)))
        assert down.max() >= 480 - camera.skyline - 1
        shapes.append((np.ptp(across), np.ptp(down)))
        point = 100, camera.skyline + 0.3 * np.ptp(down)
        assert pick(FIELD._replace(things=hut), camera, *point) == Picked("thing", 0)
    (near, _), (middle, middle_height), (far, far_height) = shapes
    assert near > middle > far > 0
    assert far_height / far == pytest.approx(middle_height / middle, rel=0.1)
    gone = Things.of(1, x=20.0, y=camera.crest - 3.1, look=3)
    assert not changed(empty, pixels(renderer, camera, things=gone)).any()
    assert pick(FIELD._replace(things=gone), camera, 100, camera.skyline) is None


def test_drawn_right_back_a_long_world_still_fills_half_the_window():
    camera = Camera(zoom=0.1, sky=0.15)
    camera.clamp(Ground(192, 36))
    assert camera.skyline - camera.to_screen(0.0, 36.0)[1] == pytest.approx(360)
    assert camera.skyline == pytest.approx(0.7 * 720)


def test_slow_graphics_draw_every_pixel_once_the_world_is_still(renderer, monkeypatch):
    quality, scales = Quality(renderer), []
    quality.level = len(LEVELS) - 1
    monkeypatch.setattr(renderer, "detail", renderer.detail)
    monkeypatch.setattr(renderer, "draw", lambda scene, camera: scales.append(camera.scale))
    for seconds, hour in enumerate((0.5, 0.51, 0.51, 0.52)):
        quality.draw(FIELD._replace(seconds=seconds, time_of_day=hour), close_up())
    assert scales == [0.5, 0.5, 1, 0.5]


def test_a_creature_behind_a_hut_can_still_be_picked():
    scene = FIELD._replace(creatures=stranger(), things=Things.of(1, x=20.0, y=20.5, look=3))
    assert pick(scene, close_up(), 100, 100) == Picked("creature", 0)


def test_night_is_darker_but_still_easy_to_see_in(renderer):
    noon, midnight = (pixels(renderer, creatures=stranger(), time_of_day=time).mean() for time in (0.5, 0.0))
    assert 0.5 * noon < midnight < 0.8 * noon


def test_ponds_are_blue_where_the_world_says_they_are(renderer):
    picture = pixels(
        renderer, close_up(zoom=10), ground=Ground(40, 40, ((16, 18, 3, 3), (19, 18, 2, 2), (27, 30, 2, 2)))
    )
    blue = picture[..., 2] > picture[..., 1] - 10
    assert blue[120, 60] and blue[120, 95] and blue[180, 170]
    assert not blue[120, 130] and not blue[90, 60]


def test_each_hand_pose_and_effect_is_distinct_and_effects_end(renderer):
    kinds = ("hearts", "stars", "sparkles", "spirit", "shells")
    pictures = {pose: pixels(renderer, hand=Hand(100, 120, pose)) for pose in ("point", "stroke", "slap", "grab")}
    pictures |= {kind: pixels(renderer, effects=[Effect(kind, 20, 20, 0.3)]) for kind in kinds}
    pictures["carrying"] = pixels(renderer, hand=Hand(100, 120, "grab", Look("apple")))
    assert all_differ(pictures | {"none": pixels(renderer)}, by=200)
    assert not changed(pixels(renderer), pixels(renderer, effects=[Effect(kind, 20, 20, 1) for kind in kinds])).any()


def vista(renderer, year=None, time_of_day=0.5, **weather):
    camera, ground = close_up(y=2, zoom=30, sky=0.3), Ground(40, 40, ((22, 6, 2, 2),))
    tree = {"looks": (Look("tree"),), "things": Things.of(1, x=19.0, y=5.0)}
    return pixels(renderer, camera, ground=ground, weather=Weather(year, **weather), time_of_day=time_of_day, **tree)


def test_each_season_and_weather_looks_different(renderer):
    pictures = {year: vista(renderer, year) for year in (0.125, 0.375, 0.625, 0.875)}
    pictures |= {name: vista(renderer, 0.375, **{name: 1.0}) for name in Weather._fields[1:]}
    assert all_differ(pictures, by=300)


def test_the_year_turns_without_a_jump_even_at_its_end(renderer):
    for year in (0, 0.25, 0.5, 0.75):
        assert changed(vista(renderer, (year - 0.0005) % 1), vista(renderer, year + 0.0005)).mean() < 0.01


def test_a_world_without_seasons_is_at_midsummer(renderer):
    assert changed(vista(renderer), vista(renderer, 0.375)).mean() < 0.01


def test_deep_snow_hides_the_grass(renderer):
    ground = vista(renderer, 0.875, snow=1.0)[-20:]
    assert np.median(ground, axis=(0, 1)).min() > 215


@pytest.mark.parametrize("shelter", ["den", "lair"])
def test_a_creature_shows_in_full_anywhere_in_a_shelter(renderer, shelter):
    camera = close_up(zoom=40)
    home = {"looks": (Look(shelter),), "things": Things.of(1, **HERE)}
    for y in (17.9, 20.0, 22.0):
        outdoors = pixels(renderer, camera, creatures=stranger(y=y))
        body = np.abs(outdoors - pixels(renderer, camera)).max(axis=-1) > 90
        assert changed(outdoors, pixels(renderer, camera, creatures=stranger(y=y), **home))[body].mean() < 0.25


def test_a_fire_lights_the_ground_only_at_night(renderer):
    def glow(time_of_day):
        dark = pixels(renderer, time_of_day=time_of_day)
        lit = pixels(renderer, time_of_day=time_of_day, looks=(Look("fire"),), things=Things.of(1, **HERE))
        return (lit - dark)[:, :30, 0].max()

    assert glow(0.5) == 0
    assert glow(0.0) > 40


def test_a_plant_grows_from_a_seedling_that_can_be_picked(renderer):
    plants = [Things.of(1, grown=grown, **HERE) for grown in (0.1, 0.5, 1.0)]
    seedling, young, grown = (changed(pixels(renderer), pixels(renderer, things=plant)).sum() for plant in plants)
    assert 0 < seedling < young < grown
    assert pick(FIELD._replace(things=plants[0]), close_up(), 100, 50) == Picked("thing", 0)
    assert pick(FIELD._replace(things=plants[0]), close_up(), 130, 60) is None


def test_a_sea_runs_to_the_horizon_with_no_hedge_in_it(renderer):
    picture = pixels(renderer, close_up(zoom=8, y=15), ground=Ground(40, 30, ((20, 15, 6, 60),)))
    channel = picture[58:, 90:110]
    assert (channel[..., 2] > channel[..., 1]).all()


def test_a_scent_is_painted_round_its_square_and_nowhere_else(renderer):
    camera, levels = close_up(zoom=5, y=20), np.zeros((7, 7), np.float32)
    levels[1, 5] = 30
    down, across = np.nonzero(
        changed(pixels(renderer, camera), pixels(renderer, camera, scent=Scent(levels, 6, (0, 0, 1))))
    )
    assert camera.to_world(across.mean(), 240 - down.mean()) == pytest.approx((33, 9), abs=1)
