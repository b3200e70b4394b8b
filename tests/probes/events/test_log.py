import pandas as pd
import pytest
from paths import FIXTURES, YARD

import alife
from alife.probes.events import recording
from alife.world.state.diary import note
from alife.world.state.records import DIARY_LENGTH, SLEPT

PEN = FIXTURES / "pen.toml"


def logged(ticks=3000, **options):
    world = alife.World.create(PEN, seed=2)
    with world.record(**options) as log:
        world.step(ticks)
    return world, log.events


@pytest.fixture(scope="module")
def whole():
    return logged()


def test_it_tells_who_ate_what_and_what_came_of_it(whole):
    world, events = whole
    assert events["tick"].is_monotonic_increasing
    meals = events.query("event == 'act' and verb == 'eat'")
    assert set(meals["target"]) == {"red berry", "blue berry", "purple berry"}
    assert (meals["result"].str.contains("toxin") == (meals["colour"] == "purple")).all()
    counts = world.table().set_index("id")["meals"]
    assert meals["creature"].value_counts().reindex(counts.index, fill_value=0).tolist() == counts.tolist()


def test_births_and_deaths_are_those_of_the_creatures(whole):
    world, events = whole
    births, deaths = (events[events["event"] == name] for name in ("birth", "death"))
    assert len(world.creatures) == 24 + len(births) - len(deaths) and len(deaths) > 10
    assert all(world.creature(row.creature).mother.id == row.other for row in births.itertuples())
    assert all(world.creature(row.creature).cause_of_death == row.result for row in deaths.itertuples())


def test_both_sides_of_a_social_deed_name_each_other(whole):
    cuddles = whole[1].query("verb == 'cuddle'")
    given = cuddles.query("event == 'act'")[["tick", "creature", "other"]].values.tolist()
    had = cuddles.query("event == 'underwent'")[["tick", "other", "creature"]].values.tolist()
    assert sorted(given) == sorted(had) != []


def test_chosen_events_a_small_buffer_and_a_file_all_give_the_same_rows(whole, tmp_path, monkeypatch):
    monkeypatch.setattr(recording, "BATCH", 200)
    pd.testing.assert_frame_equal(logged(to=tmp_path / "log.parquet")[1], whole[1])
    assert [path.name for path in tmp_path.iterdir()] == ["log.parquet"]
    some = whole[1].query("event in ['gave up', 'death']").reset_index(drop=True)
    pd.testing.assert_frame_equal(logged(events=["Gave_Up", "death"])[1], some)


def test_it_holds_only_what_happens_while_it_records():
    world = alife.World.create(PEN)
    world.step(300)
    with world.record() as log:
        assert log.events.empty and "verb" in log.events
        world.hand.pet(world.creatures[0])
        world.step(100)
    world.step(300)
    assert log.events["tick"].between(300, 399).all() and "lesson" in set(log.events["event"])
    assert not world._sim.watchers and not world._sim.census.listeners


def test_what_overflows_a_diary_in_one_tick_is_counted():
    world = alife.World.create(YARD)
    world.hatch()
    with world.record() as log:
        for _ in range(DIARY_LENGTH + 5):
            note(world._sim.state, 0, SLEPT, -1, 0, -1, 0)
    assert log.events.query("event == 'missed'")["value"].tolist() == [5]


def test_mistakes_are_refused_and_another_kind_of_file_is_kept(tmp_path):
    world = alife.World.create(YARD)
    with pytest.raises(alife.AlifeError, match="did you mean 'death'"):
        world.record("deth")
    (tmp_path / "notes.parquet").write_text("mine")
    for name in ("notes.parquet", "log.csv"):
        with pytest.raises(alife.AlifeError, match="event log"):
            world.record(to=tmp_path / name)
    assert (tmp_path / "notes.parquet").read_text() == "mine"
