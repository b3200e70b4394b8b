import math
import time

import probe
import pytest
from paths import FIXTURES
from seat import PIP

import alife
from alife.assays.pets import trained_for
from alife.ui.commands import Do, OpenPortal
from alife.ui.pets import link
from alife.ui.pets.vignettes import SIZE, STAGINGS, picture_of
from alife.world.commands.husbandry import Inject
from alife.world.commands.keeping.keepsakes import Pin
from alife.world.state.album import Moment

PEN = FIXTURES / "pen.toml"


@pytest.fixture
def seat(empty_seat):
    empty_seat.launch(str(PEN))
    empty_seat.session.paused = True
    empty_seat.game.play.select(PIP, look=True)
    empty_seat.frames()
    return empty_seat


def until(seat, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        seat.frames(1)


def test_a_photo_and_a_note_go_in_the_journal_and_on_its_page(seat, tmp_path):
    for widget in ("photo", "journal", "note"):
        seat.click(widget)
    seat.type("so small\n")
    for widget in ("save story", "journal family"):
        seat.click(widget)
    story = seat.sim.album.stories[PIP]
    assert [moment.what for moment in story.moments] == ["hatching", "photo", "note"]
    (page,) = (tmp_path / "exports").glob("*.html")
    assert "so small" in page.read_text(encoding="utf-8")


def test_every_moment_has_a_picture_even_with_a_strangers_bad_photo(seat):
    story = seat.sim.album.of(seat.sim.life(PIP))
    odd = story.likeness.model_copy(update={"looks": {"wings": 1.0}, "organs": {}, "morphs": ("plaid", "starry")})
    for what in (*STAGINGS, "photo", "unheard of"):
        moment = Moment(what=what, text="", age=5, grown=99, hour=1, other=odd, photo=b"\xff\xd8\xff junk")
        assert picture_of(story, moment, seat.renderer).size == SIZE


def test_a_favourite_in_danger_slows_the_world_and_one_click_cures_it(seat):
    seat.click("favourite")
    seat.game.obey([Do.DESELECT])
    seat.sim.do(Inject(creature=PIP, chemical="toxin", amount=1))
    seat.session.set_speed(10)
    until(seat, lambda: f"help {PIP}" in probe.drawn)
    assert seat.session.speed == 1 and f"pinned {PIP}" in probe.drawn
    seat.click(f"help {PIP}")
    assert alife.World(seat.sim).creature(PIP).chemicals["toxin"] == 0 and seat.session.selected == PIP


def test_a_show_gives_one_ribbon_however_often_it_is_replayed_and_the_world_waits(seat, subject, tmp_path):
    trained_for("foraging", subject, 1)[1].save(tmp_path / "pip.pet")
    pet = alife.World(seat.sim).adopt(tmp_path / "pip.pet")
    seat.session.selected, seat.session.paused = pet.id, False
    seat.game.obey([Do.SHOWS])
    seat.frames()
    tick = seat.sim.tick
    seat.click("show foraging")
    for widget in ("begin show", "replay"):
        seat.click(widget)
        seat.click("pace inf")
        until(seat, lambda: "replay" in probe.drawn)
        seat.frames()
    assert pet.story.count("Won gold in the foraging race.") == 1 and seat.sim.tick == tick


def test_a_pet_goes_to_another_world_of_ones_own_which_asks_before_letting_it_in(seat, tmp_path, monkeypatch):
    monkeypatch.setattr(link, "SECONDS", 0)
    name, gate = seat.sim.life(PIP).name, tmp_path / "gate"
    seat.game.obey([OpenPortal(gate), Do.PORTAL])
    seat.frames()
    seat.click("send anyone")
    assert PIP not in seat.sim.census.living
    seat.quit()
    assert len([*gate.glob("*.parcel")]) == 1 and str(gate).encode() not in (tmp_path / "last.save").read_bytes()
    seat.launch("good-pup")
    seat.game.obey([OpenPortal(gate), Do.PORTAL])
    until(seat, lambda: any(widget.startswith("admit ") for widget in probe.drawn))
    assert len(seat.sim.census.living) == 1
    seat.frames()
    seat.click(next(widget for widget in probe.drawn if widget.startswith("admit ")))
    until(seat, lambda: not [*gate.glob("*.parcel")])
    assert alife.World.load(tmp_path / "last.save").creatures[-1].name == name
    seat.quit()
    seat.launch()
    assert seat.game.care.link.folder.path == gate


def test_a_click_does_not_overtake_a_note_that_was_typed_faster_than_the_frames(seat):
    for widget in ("journal", "note"):
        seat.click(widget)
    for letter in (note := "a fox is in the maize"):
        for event in (("on_key_press", ord(letter), 0), ("on_text", letter), ("on_key_release", ord(letter), 0)):
            seat.send(*event)
    seat.click("add note", frames=60)
    assert seat.sim.album.stories[PIP].moments[-1].text == note and not seat.game.atlas.open


def test_top_speed_stops_when_a_favourite_grows_up(seat):
    pet = alife.World(seat.sim).hatch()
    seat.sim.do(Pin(creature=pet.id))
    seat.game.play.select(pet.id)
    seat.sim.state.bodies["age"][pet._life.slot] = 0.3
    seat.sim.do(Inject(creature=pet.id, chemical="fat", amount=0.7))
    seat.session.set_speed(math.inf)
    until(seat, lambda: seat.session.speed == 1)
    assert pet.story[-1] == "Grew up."
