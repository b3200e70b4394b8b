"""Float search, and the storyteller that paces danger with it."""

import json
from itertools import accumulate

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.assays import ASSAYS
from alife.assays.protocol import judge, run_trials
from alife.core.errors import AlifeError
from alife.files.binary.saves import read_save, write_save
from alife.files.world_setup import create_world
from alife.world.commands.events import SetWeather
from alife.world.persistence.snapshot import digest, load_story
from alife.world.spec.storyteller import Storyteller
from alife.world.state.story import Hindsight, Story
from alife.world.storyteller.director import SetDifficulty, bring_about, risk_of
from alife.world.storyteller.forecast import (
    FEATURES,
    LEARNT,
    TURN_TICKS,
    Forecaster,
    Outlook,
    fitted_weights,
    learn,
    outlook_now,
    weights_by_now,
)
from alife.world.storyteller.search import float_search
from alife.world.storyteller.wellbeing import Vitals, take_vitals

STEPS = {"up": 0.1, "level": 0.0, "down": -0.1}
GLADE = """
kinds_from = "wilds"
land = { width = 30, depth = 12 }
settings = { noon_temperature = 18, night_temperature = 16 }
colony = [{ count = 5, ages = [0.3, 0.3] }, { genome = "prowler" }]
place = [{ kind = "berry", count = 10 }, { kind = "water", count = 3 }]
"""


def search(start, band, seed, after=lambda level, move: level + STEPS[move]):
    return float_search(start, list(STEPS), after, lambda level: level, band, np.random.default_rng(seed))


@given(st.floats(0.36, 0.64), st.integers(0, 1000))
def test_every_step_of_a_line_is_in_the_band(start, seed):
    levels = list(accumulate((STEPS[move] for move in search(start, (0.35, 0.65), seed)), initial=start))
    assert len(levels) == 4 and all(0.35 <= level <= 0.65 for level in levels)


def test_it_picks_at_random_among_the_lines_that_stay_afloat():
    assert {search(0.5, (0.45, 0.65), seed)[0] for seed in range(20)} == {"up", "level"}


def test_it_backs_out_of_a_move_that_is_in_the_band_but_leads_only_out_of_it():
    def cliff(level, move):
        return level + STEPS[move] if level > 0.45 else 0.0

    assert all("down" not in search(0.5, (0.35, 0.55), seed, cliff)[:2] for seed in range(20))


def test_with_no_line_in_the_band_it_widens_no_further_than_it_must():
    assert all(search(0.1, (0.6, 0.7), seed)[0] == "up" for seed in range(10))


@given(st.floats(0, 0.49), st.floats(0.5, 1), st.floats(0.01, 0.5))
def test_difficulty_shifts_the_band_and_keeps_its_width(low, high, step):
    bands = np.array([Storyteller(band=(low, high), step=step).band_at(name) for name in ("hard", "normal", "easy")])
    assert np.allclose(np.diff(bands), high - low) and (np.diff(bands, axis=0) >= 0).all()
    assert bands.min() >= 0 and bands.max() <= 1 + 1e-9


def test_the_forecast_learns_a_colony_that_differs_from_the_fitted_one_and_invents_no_causes():
    rng, hindsight, truth = np.random.default_rng(0), Hindsight(), fitted_weights().copy()
    truth[FEATURES.index("raiders"), LEARNT.index("fear")] += 0.5
    steps = rng.random((80, len(FEATURES)))  # 20 minutes
    for features in steps:
        hindsight.features = features.tolist()
        learn(hindsight, Vitals(0, 0, *features @ truth))
    weights = weights_by_now(hindsight)
    before, after = (np.abs(steps @ (guess - truth)).mean() for guess in (fitted_weights(), weights))
    assert after < before / 2 and not weights[fitted_weights() == 0].any()


def risk(wellbeing, error):
    return risk_of(Outlook(0, Vitals(wellbeing, *[0] * 9), (), (0, 0), (1, 0), 0, error**2), (0.4, 0.6))


def test_a_sure_estimate_near_the_edge_is_less_of_a_risk_than_a_doubtful_one_in_the_middle():
    assert 0 <= risk(0.5, 0.02) < risk(0.56, 0.02) < risk(0.5, 0.1)


def test_far_from_the_band_nearer_is_still_less_of_a_risk():
    assert risk(0.2, 0.02) + 0.04 < risk(0.1, 0.02) < risk(1, 0.02) <= 1


@pytest.fixture
def glade(tmp_path):
    (path := tmp_path / "glade.toml").write_text(GLADE + "[storyteller]\nraid = 1\n")
    return path


def forecast(sim, event):
    return Forecaster(sim, fitted_weights()).turn(outlook_now(sim, take_vitals(sim)), event)[-1]


def test_the_forecast_is_less_sure_of_a_raid_than_of_a_cold_snap(glade):
    sim = create_world(glade, 1)
    sim.step(TURN_TICKS)
    calm, snap, raid = (forecast(sim, event) for event in ("nothing", "cold snap", "raid"))
    assert max(snap.vitals.wellbeing, raid.vitals.wellbeing) < calm.vitals.wellbeing
    assert calm.variance == snap.variance < raid.variance


def test_the_forecast_knows_how_much_rain_and_a_cold_snap_will_cool_the_air(glade):
    sim = create_world(glade, 1)
    sim.step(TURN_TICKS)
    sim.do(SetWeather(weather="rain", minutes=2))
    sim.step(10)
    expected = forecast(sim, "cold snap").cooling
    bring_about(sim, sim.spec.storyteller, "cold snap")
    sim.step(TURN_TICKS)
    assert 20 < expected == pytest.approx(outlook_now(sim, take_vitals(sim)).cooling, abs=0.2)


@pytest.mark.parametrize("sums", [{}, {"gram": [[0.0] * 15] * 15, "errors": [[0.0] * 8] * 15}])
def test_a_save_with_forecasts_of_the_former_shape_starts_them_afresh(glade, sums):
    sim = create_world(glade, 1)
    load_story(sim, Story(difficulty="hard", hindsight=Hindsight(features=[0.0] * 15, **sums)))
    assert sim.story.hindsight == Hindsight()
    sim.step(TURN_TICKS + 1)
    assert sim.story.plan


def test_it_harries_a_thriving_colony_and_goes_on_the_same_after_a_save(glade, tmp_path):
    sim = create_world(glade, 1)
    sim.do(SetDifficulty(difficulty="hard"))
    sim.step(601)
    assert sim.story.plan[0][0] in ("raid", "cold snap") and (len(sim.census.living) > 5 or sim.sky.snap)
    write_save(tmp_path / "a.save", sim)
    loaded = read_save(tmp_path / "a.save")
    for world in (sim, loaded):
        world.step(600)
    assert sim.story.hindsight.gram and digest(loaded) == digest(sim)
    with pytest.raises(AlifeError, match="damaged"):
        load_story(sim, Story(hindsight=Hindsight(gram=[[1.0], []])))


def test_a_headless_run_has_no_storyteller_unless_it_is_asked_for(glade, alife_command, tmp_path):
    for folder, flags, difficulty in (("quiet", (), None), ("told", ("--storyteller", "Hard"), "hard")):
        _, output, _ = alife_command("run", glade, "--out", folder, "--ticks", 601, "--json", *flags)
        assert json.loads(output)["storyteller"]["difficulty"] == difficulty
        assert bool(read_save(tmp_path / folder / "world.save").story.messages) == bool(difficulty)


@pytest.mark.parametrize(
    ("world", "difficulty", "complaint"),
    [("wilds", "hrad", "did you mean 'hard'"), ("meadow", "easy", "no storyteller")],
)
def test_a_storyteller_that_cannot_be_had_is_refused(alife_command, world, difficulty, complaint):
    status, _, errors = alife_command("run", world, "--out", "out", "--storyteller", difficulty)
    assert status == 2 and complaint in errors


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seeds"), [("storytelling", range(200, 240)), ("warnings", range(10))])
def test_the_storyteller_and_the_nurserys_keeper_beat_their_controls(name, seeds, subject):
    assert judge(ASSAYS[name], list(run_trials(ASSAYS[name], subject, seeds)))["passed"]
