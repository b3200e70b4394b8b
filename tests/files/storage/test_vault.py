import multiprocessing
import os
import random
import time
from contextlib import suppress

import pytest
from saver import save_for_ever

import alife
from alife import AlifeError
from alife.files.binary.packets import SAVE, pack, read_packet, unpack
from alife.files.binary.saves import read_save, save_later
from alife.files.storage.vault import KEPT, InUse, Vault, earlier_saves
from alife.world.persistence.snapshot import digest


def numbered(number):
    return pack(SAVE, {"number": number})


def number_in(path):
    with unpack(read_packet(path), SAVE) as body:
        return body["number"]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "home.save"


@pytest.fixture
def world(arena):
    return alife.World(arena.sim)


def test_the_last_few_saves_are_kept(path):
    with Vault(path) as vault:
        for number in range(12):
            vault.write(numbered(number))
        assert [number_in(save) for save in vault.saves()] == list(range(11, 10 - KEPT, -1))


@pytest.mark.parametrize("spoil", [lambda old: old[:-3], lambda old: bytes(len(old))], ids=["cut short", "zeroed"])
def test_a_damaged_save_gives_way_to_the_newest_good_one_and_is_kept_for_good(path, spoil):
    with Vault(path) as vault:
        for number in range(3):
            vault.write(numbered(number))
        path.write_bytes(damaged := spoil(path.read_bytes()))
        found = vault.newest_good(number_in)
        assert (found.value, found.path) == (1, earlier_saves(path)[0])
        assert found.trouble
        for number in range(10):
            vault.write(numbered(number))
    assert damaged in [file.read_bytes() for file in path.parent.rglob("*.save")]


def test_loading_a_damaged_save_names_the_newest_good_one(world, path):
    world.save(path)
    good = world.digest()
    world.step(5)
    world.save(path)
    path.write_bytes(damaged := path.read_bytes()[:-100])
    with pytest.raises(AlifeError, match="damaged") as error:
        alife.World.load(path)
    assert alife.World.load(str(error.value).rpartition("opens is ")[2]).digest() == good
    world.save(path)
    assert (path.parent / "home.save.earlier" / "unreadable-1.save").read_bytes() == damaged


def test_a_save_does_not_replace_a_file_of_another_kind(world, path):
    path.write_text("my thesis")
    with pytest.raises(AlifeError, match="will not write over"):
        world.save(path)
    assert path.read_text() == "my thesis"


def test_a_second_copy_is_kept_off_a_world_in_use(world, path, monkeypatch):
    monkeypatch.setattr("alife.files.binary.saves.PATIENCE", 0)
    with Vault(path), pytest.raises(InUse, match="another running copy"):
        world.save(path)
    world.save(path)


def test_a_loaded_world_does_not_undo_what_another_copy_has_saved(world, path):
    world.save(path)
    one, other = alife.World.load(path), alife.World.load(path)
    for _ in range(2):
        one.step(5)
        one.save(path)
    with pytest.raises(AlifeError, match="another copy has saved here"):
        other.save(path)
    assert alife.World.load(path).digest() == one.digest()


def test_a_save_made_later_holds_the_world_as_it_was_when_asked_for(arena, path):
    alife.World(arena.sim).hatch()
    sim, then = arena.sim, digest(arena.sim)
    with Vault(path) as vault:
        vault.write_later(lambda: time.sleep(0.1) or numbered(0))
        done = save_later(vault, sim)
        sim.step(20)
        next(iter(sim.census.living.values())).name = "Changed"
        done.result()
    assert digest(read_save(path)) == then


@pytest.mark.parametrize("writes_left", [0, 1])
def test_a_full_disk_loses_nothing(path, monkeypatch, writes_left):
    room = iter(range(writes_left))

    def sync(_):
        if next(room, None) is None:
            raise OSError(28, "No space left on device")

    with Vault(path) as vault:
        for number in range(6):
            vault.write(numbered(number))
        monkeypatch.setattr(os, "fsync", sync)
        for _ in range(5):
            with pytest.raises(AlifeError, match="no space"):
                vault.write(numbered(99))
        assert {number_in(save) for save in vault.saves()} == {5, 4, 3, 2}
    assert not list(path.parent.rglob("*draft"))


def test_a_write_that_the_system_cuts_short_loses_nothing(path):
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with Vault(path) as vault:
        vault.write(numbered(1))
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, usual[1]))
        try:
            with pytest.raises(AlifeError, match="too large"):
                vault.write(pack(SAVE, {"number": 2, "ballast": random.Random(0).randbytes(200_000)}))
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    assert number_in(path) == 1


@pytest.mark.parametrize("name", ["", ".", "missing/home.save", "x" * 300])
def test_a_path_that_cannot_be_a_save_is_refused_in_a_line(world, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for use in (world.save, alife.World.load):
        with pytest.raises(AlifeError):
            use(name)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("kills", [5, pytest.param(200, marks=pytest.mark.slow)])
def test_a_kill_during_saving_never_loses_the_last_good_save(path, kills):
    forks = "forkserver" in multiprocessing.get_all_start_methods()
    context, rng, last = multiprocessing.get_context("forkserver" if forks else "spawn"), random.Random(0), 0
    context.set_forkserver_preload(["alife.files.storage.vault", "filelock", "pytest"])
    for _ in range(kills):
        news, pipe = context.Pipe(duplex=False)
        saver = context.Process(target=save_for_ever, args=(path, last + 1, pipe))
        saver.start()
        pipe.close()
        finished = news.recv()
        time.sleep(rng.uniform(0, 0.03))
        saver.kill()
        saver.join()
        with suppress(EOFError):
            while True:
                finished = news.recv()
        last = number_in(path)
        assert last in (finished, finished + 1)
        assert all(number_in(earlier) <= last for earlier in earlier_saves(path))
    assert len(list(path.parent.rglob("*"))) <= KEPT + 7
