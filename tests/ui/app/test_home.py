"""Saving in the window: the last world, its earlier saves, a second running copy and a full disk."""

import errno
import threading

import pytest
from paths import YARD

from alife.core.errors import AlifeError
from alife.files.binary import saves
from alife.files.binary.saves import read_save
from alife.files.storage.vault import KEPT, earlier_saves
from alife.ui.app.autosave import Autosave
from alife.ui.app.home import Home
from alife.ui.session import Session
from alife.ui.worlds import open_world
from alife.world.commands.husbandry import Hatch, Rename
from alife.world.persistence.snapshot import digest


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts a copy of the game, and returns its home and its world."""
    monkeypatch.setenv("ALIFE_HOME", str(tmp_path))
    homes = []

    def started(source=None, seed=None):
        homes.append(home := Home())
        return home, home.open(source, seed)

    yield started
    for home in homes:
        home.close()


@pytest.fixture
def played(start):
    """The home of a world that was saved at each of ticks 1 to 6, and closed."""
    home, sim = start(str(YARD), 1)
    sim.do(Hatch(creature=1))
    for _ in range(6):
        sim.step()
        home.keep(sim).result()
    home.close()
    return home


def fill_the_disk(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", refuse)


def contents(folder):
    return [path.read_bytes() for path in folder.rglob("*.save")]


def finish(autosave):
    autosave.update()
    autosave._writing.exception()
    autosave.update()


def test_the_last_world_comes_back_with_its_last_few_saves(played, start):
    home, sim = start()
    assert (sim.tick, home.resumed, home.news) == (6, True, [])
    home.keep(sim).result()
    assert [read_save(path).tick for path in earlier_saves(home.last)] == [6, 5, 4][:KEPT]
    assert not home.saves.exists()


def test_another_world_moves_the_last_one_to_the_saves_with_its_earlier_ones(played, start):
    home, sim = start(str(YARD), 2)
    home.keep(sim).result()
    (kept,) = home.saves.glob("*.save")
    assert [read_save(path).tick for path in (kept, *earlier_saves(kept))] == [6, 5, 4, 3]
    assert (read_save(home.last).seed, earlier_saves(home.last)) == (2, [])


@pytest.mark.parametrize("length", [0, 3, 200, -50])
def test_a_damaged_last_world_gives_way_to_its_newest_good_save_and_is_never_overwritten(played, start, length):
    played.last.write_bytes(damaged := played.last.read_bytes()[:length])
    earlier_saves(played.last)[0].write_bytes(b"also damaged")
    home, sim = start()
    assert sim.tick == 4
    assert "newest good save" in home.news[0]
    for _ in range(KEPT + 2):
        home.keep(sim).result()
    assert damaged in contents(home.last.parent) or not damaged


def test_with_no_good_save_a_new_world_begins_and_every_old_file_is_kept(played, start, monkeypatch):
    monkeypatch.setattr("alife.ui.app.home.open_world", lambda *_: open_world(str(YARD), 9))
    for path in (played.last, *earlier_saves(played.last)):
        path.write_bytes(path.read_bytes()[:-9])
    before = contents(played.last.parent)
    home, sim = start()
    assert (sim.seed, home.resumed) == (9, False)
    assert "damaged" in home.news[0]
    for _ in range(KEPT + 2):
        home.keep(sim).result()
    assert sorted(contents(home.saves)) == sorted(before)


def test_further_running_copies_save_apart_and_say_where(played, start):
    (first, world), (second, copy), (third, other) = start(), start(), start(str(YARD), 3)
    assert digest(copy) == digest(world)
    world.step(5)
    for home, sim in ((first, world), (second, copy), (third, other), (second, copy)):
        home.keep(sim).result()
    assert digest(read_save(first.last)) == digest(world)
    named = [first.saves / f"{home.news[0].split('“')[1].rstrip('”.')}.save" for home in (second, third)]
    assert [digest(read_save(path)) for path in named] == [digest(copy), digest(other)]
    assert second.put_away(copy) == named[0]
    assert digest(read_save(first.last)) == digest(world)


def test_the_world_goes_on_while_an_autosave_is_written_and_the_save_is_of_the_moment_it_began(start, monkeypatch):
    home, sim = start(str(YARD), 1)
    sim.do(Hatch(creature=1))
    session, go_on, encode = Session(sim), threading.Event(), saves.encode_save
    monkeypatch.setattr(saves, "encode_save", lambda snapshot: go_on.wait(30) and encode(snapshot))
    autosave, before = Autosave(session, home), digest(sim)
    autosave.hurry()
    for _ in range(5):
        autosave.update()
        sim.step()
        sim.do(Rename(creature=1, name=f"Pip {sim.tick}"))
    assert not home.last.exists()
    go_on.set()
    home.close()
    assert digest(read_save(home.last)) == before


def test_a_world_that_stands_still_does_not_push_out_its_earlier_saves(played, start):
    home, sim = start()
    autosave = Autosave(Session(sim), home)
    autosave.hurry()
    finish(autosave)
    for _ in range(KEPT):
        autosave.due = 0
        autosave.update()
    home.close()
    assert [read_save(path).tick for path in earlier_saves(home.last)] == [6, 5, 4]


def test_a_full_disk_is_a_notice_and_saving_goes_on_once_there_is_room(played, start, monkeypatch):
    home, sim = start()
    session = Session(sim)
    autosave = Autosave(session, home)
    sim.step()
    with monkeypatch.context() as patches:
        fill_the_disk(patches)
        autosave.due = 0
        finish(autosave)
        with pytest.raises(AlifeError, match="no space"):
            home.put_away(sim)
    assert "no space left" in session.messages[-1].text
    assert read_save(home.last).tick == 6
    autosave.due = 0
    finish(autosave)
    assert (read_save(home.last).tick, session.messages[-1].problem) == (7, False)


def test_a_home_that_cannot_be_written_still_plays_and_says_so(start, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ALIFE_HOME", str(tmp_path / "file" / "home"))
    home, sim = start(str(YARD), 1)
    assert "cannot be saved" in home.news[0]
    autosave = Autosave(session := Session(sim), home)
    autosave.hurry()
    autosave.update()
    assert session.messages[-1].problem
