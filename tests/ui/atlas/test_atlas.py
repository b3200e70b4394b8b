import probe
import pytest
from paths import FIXTURES
from PIL import Image
from pyglet.window import key

import alife
from alife.files.binary.saves import read_save
from alife.ui.atlas.painting import LAYERS
from alife.ui.atlas.panels.chart import COLOURINGS
from alife.ui.commands import Do
from alife.world.persistence.snapshot import digest

PEN = FIXTURES / "pen.toml"


@pytest.fixture
def seat(empty_seat):
    empty_seat.launch(str(PEN))
    empty_seat.session.paused = True
    empty_seat.game.obey([Do.ATLAS])
    empty_seat.frames()
    return empty_seat


def skip(seat):
    seat.click("skip 1")
    while seat.game.atlas.desk.voyage.hurrying:
        seat.game.hurry() or seat.frames(1)
    seat.frames()


def test_fast_forward_ends_where_a_headless_run_does_and_says_what_changed(seat, as_json):
    skip(seat)
    run = as_json("run", str(PEN), "--generations", 1, "--seed", 1, "--out", "run")
    assert seat.sim.tick == run["tick"]
    assert digest(seat.sim) == run["digest"] and seat.session.paused
    assert len(seat.game.atlas.desk.voyage.news[-1].likenesses) == 2


def test_escape_stops_a_fast_forward_and_then_leaves(seat):
    seat.click("skip 500")
    for is_open in (True, False):
        seat.send("on_key_press", key.ESCAPE, 0)
        seat.send("on_key_release", key.ESCAPE, 0)
        seat.frames()
        assert (seat.game.atlas.open, seat.game.atlas.desk.voyage.hurrying, seat.session.speed) == (is_open, False, 1)


def test_going_back_undoes_a_flood_and_keeps_the_flooded_world(seat, tmp_path):
    before = digest(seat.sim)
    for widget in ("tab powers", "Flood", "land"):
        seat.click(widget)
    flooded = digest(seat.sim)
    for widget in ("tab timeline", "entry 1"):
        seat.click(widget)
    (kept,) = (tmp_path / "saves").glob("*.save")
    assert digest(seat.sim) == before != flooded == digest(read_save(kept)) and seat.game.atlas.open


def test_a_lost_species_is_revived_and_visited_and_every_view_draws_with_nobody_alive(seat):
    desk = seat.game.atlas.desk
    seat.click("tab powers")
    desk.mark = -1.0
    seat.click("Cull above")
    seat.sim.step(11)
    desk.chronicle.read(seat.sim)
    assert not seat.sim.census.living
    views = [f"colouring {one}" for one in COLOURINGS] + [f"layer {one}" for one in LAYERS]
    for widget in (*views, "tab traits", "tab timeline", "tab powers", "tab species", "species 0", "revive 0"):
        seat.click(widget)
    seat.click("visit 0")
    assert len(seat.sim.census.living) == 12 and seat.session.selected_creature and not seat.game.atlas.open


def test_a_time_lapse_has_a_frame_for_each_reading(seat, tmp_path):
    skip(seat)
    while "look around" not in probe.drawn:
        seat.click("next news")
    for widget in ("look around", "tab timeline", "time-lapse"):
        seat.click(widget)
    with Image.open(tmp_path / "exports" / "Pen.gif") as film:
        assert film.n_frames == len(seat.game.atlas.desk.chronicle.readings) > 1


def test_a_designed_breed_has_its_sliders_values_and_is_tried_against_its_stock(seat, tmp_path, monkeypatch):
    monkeypatch.setattr("alife.ui.hatchery.design.HEATS", 1)
    seat.game.obey([Do.DESIGNER])
    seat.frames()
    design = seat.game.hatchery.bench.design
    x, y = probe.drawn["neck"]
    seat.drag((x - 60, y), (x + 70, y))
    design.move("playfulness", 0.25)
    assert design.upkeep > 1.1 * design.usual_upkeep
    seat.click("trial")
    design.go_on(60)
    assert design.results[1, 0] > 1.1 * design.results[0, 0]
    seat.frames()
    seat.click("keep design")
    genome = alife.Genome.load(*(tmp_path / "eggs").glob("*.egg"))
    assert genome["neck"] == pytest.approx(design.value("neck")) and genome["neck"] > 0.8
    assert (genome.breed, genome["curiosity.playfulness"]) == ("new forager", 0.25)


def test_the_tree_the_traits_and_the_timeline_outlast_a_quit(seat):
    for widget in ("tab powers", "Flood", "land"):
        seat.click(widget)
    skip(seat)
    before = seat.game.atlas.desk.chronicle
    seat.quit()
    seat.launch()
    after = seat.game.atlas.desk.chronicle
    assert [(one.name, one.began) for one in after.taxa] == [(one.name, one.began) for one in before.taxa]
    assert [one.title for one in after.milestones] == [one.title for one in before.milestones] != []
    assert after.readings[0].kinds["creature"].means == pytest.approx(before.readings[0].kinds["creature"].means)
    assert len(after.readings) > 2


def test_zooming_out_past_the_widest_view_opens_the_atlas(seat):
    seat.game.obey([Do.ATLAS])
    seat.frames()
    for _ in range(20):
        seat.mouse("scroll", (640, 400), 0, -1)
        seat.frames(1)
    assert seat.game.atlas.open
