"""What the window makes of the wild world, judged by its scenes."""

import numpy as np
import pytest

from alife.body.state import GERMS
from alife.core.verbs import TRACK
from alife.files.binary.eggs import load_egg
from alife.files.world_setup import create_world
from alife.ui.art import Look
from alife.ui.scene.stage import Stage
from alife.ui.session import Session
from alife.world.commands.events import ColdSnap, SetWeather
from alife.world.commands.husbandry import Introduce
from alife.world.commands.teaching import write_sight
from alife.world.state.records import FIRST_SCENT, FIRST_THING

GLADE = """
land = { width = 40, depth = 20 }
climate = { year = 40, start = "autumn" }
scents = { berry = { promises = "food", strength = 20 } }
place = [{ kind = "berry", at = [30, 10] }, { kind = "ball", at = [5, 5] }, { kind = "den", at = [20, 5] }]

[kinds]
berry = { look = "bush", verbs = ["eat"], portions = 1, regrow = 100, spreads = { every = 10, most = 3 } }
ball = { verbs = ["carry"] }
den = { verbs = ["shelter"], shelters = 0.5, radius = 4.4 }
"""


@pytest.fixture
def sim(tmp_path):
    (path := tmp_path / "glade.toml").write_text(GLADE)
    return create_world(str(path), 1)


@pytest.fixture
def stage(sim):
    return Stage(Session(sim))


def adult(sim, at=(10, 10)):
    return sim.rows(sim.life(sim.do(Introduce(egg=load_egg("forager"), at=at, age=0.4))))


def shapes(scene):
    return [scene.looks[look].shape for look in scene.things.look]


def test_marks_are_not_drawn_and_a_shelter_is_as_wide_as_it_works(stage):
    assert shapes(stage.scene) == ["den", "bush", "ball"]
    assert stage.thing_indices.min() == FIRST_THING
    assert stage.scene.looks[stage.scene.things.look[0]].scale == pytest.approx(2)


def test_one_that_follows_a_scent_thinks_of_its_source_and_faces_its_own_trail(sim, stage):
    creature, _, brain = adult(sim)
    brain.intent.verb = TRACK
    write_sight(brain.intent.sight, sim.vocabulary.encode({"kind": "berry scent"}), 1, FIRST_SCENT)
    creature.mark_x[FIRST_SCENT], creature.mark_y[FIRST_SCENT] = 18, 12
    scene = stage.compose(0)
    assert scene.looks[scene.creatures.intent[0]] == Look("scent", {"of": "bush"})
    assert (scene.creatures.gaze_x[0], scene.creatures.gaze_y[0], scene.creatures.facing[0]) == (18, 12, 1)


def test_a_load_is_in_the_arms_and_not_on_the_ground(sim, stage):
    adult(sim)[0].load = FIRST_THING + 2
    scene = stage.compose(0)
    assert scene.looks[scene.creatures.load[0]].shape == "ball"
    assert "ball" not in shapes(scene)


def test_germs_and_an_alarm_show(sim, stage):
    sim.step()
    (creature, body, _), _ = adult(sim), adult(sim, (20, 15))
    creature.called_at, body.level[GERMS] = sim.tick, 0.5
    crowd = stage.compose(0).creatures
    assert crowd.calling.tolist() == crowd.moods.infection.tolist() == [1, 0]


def test_two_on_one_spot_are_drawn_apart_and_one_alone_where_it_is(sim, stage):
    for at in ((10, 10), (10, 10), (20, 15)):
        adult(sim, at)
    first, second, alone = stage.compose(0).creatures.x
    assert (second - first, (first + second) / 2, alone) == pytest.approx((1, 10, 20), abs=0.1)


def test_a_new_plant_grows_from_a_seedling_but_a_picked_one_does_not(sim, stage):
    while len(sim.state.things) == FIRST_THING + 3:
        sim.step(100)
    parent = sim.state.things[FIRST_THING]
    parent.portions, parent.regrown_at = 0, sim.tick + 1000
    sizes = []
    for ticks in (0, 300, 900):
        sim.step(ticks)
        sizes.append(stage.compose(0).things.grown[[0, 3]].tolist())
    (old, _, _), (seedling, young, grown) = zip(*sizes, strict=True)
    assert seedling < 0.1 < young < grown == old == 1


def test_rain_turns_to_snow_in_the_cold(sim, stage):
    sim.do(SetWeather(weather="rain", minutes=5))
    sim.step(300)
    year, cloud, rain, snowfall, snow, _ = stage.compose(0).weather
    assert 0.5 < year < 0.75 and min(cloud, rain) > 0.9 and snowfall == snow == 0
    sim.do(ColdSnap(degrees=40))
    sim.step(400)
    weather = stage.compose(0).weather
    assert weather.rain == 0 and weather.snowfall > 0.9 and weather.snow > 0.2


def test_a_scent_shows_only_when_asked_for_and_is_strongest_at_its_source(sim, stage):
    sim.step(50)
    assert stage.compose(0).scent is None
    stage.outdoors.sniffing = True
    levels, cell, _ = stage.compose(0).scent
    assert np.unravel_index(levels.argmax(), levels.shape) == (10 // cell, 30 // cell)
