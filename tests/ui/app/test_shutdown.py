"""However the desktop ends the game, the world is saved as it stood."""

import ctypes
import signal
import sys

import pyglet.app
import pytest
from paths import YARD
from player import Player

from alife.files.binary.saves import read_save
from alife.ui.platform.loop import STOPS, Clock

PLAY_A_WHILE = "session.paused = True\nsim.step(7)\nsim.tick"


def saved_tick(home):
    return read_save(home / "last.save").tick


@pytest.mark.parametrize(("name", "status"), [("SIGHUP", 0), ("SIGTERM", 0), ("SIGINT", 130)])
def test_a_signal_saves_the_world(desktop, tmp_path, name, status):
    with Player(desktop, tmp_path, "play", YARD) as player:
        tick = player.ask(PLAY_A_WHILE)
        player.process.send_signal(getattr(signal, name))
        assert player.process.wait(120) == status
    assert saved_tick(tmp_path) == tick


def test_logging_out_of_x11_saves_the_world(own_desktop, tmp_path):
    with Player(own_desktop, tmp_path, "play", YARD) as player:
        tick = player.ask(PLAY_A_WHILE)
        own_desktop.server.terminate()
        player.process.wait(120)
    assert saved_tick(tmp_path) == tick


def test_a_quit_that_can_be_refused_is_refused_until_the_world_is_saved(desktop, tmp_path):
    with Player(desktop, tmp_path, "play", YARD) as player:
        tick = player.ask(PLAY_A_WHILE)
        player.ask("from alife.core.errors import AlifeError\ndef full(sim): raise AlifeError('the disk is full')")
        assert player.ask("game.filing.home.keep = full\napp._may_end()") is False
        assert player.ask("del game.filing.home.keep\napp._may_end()") is True
        assert saved_tick(tmp_path) == tick


@pytest.fixture
def clock(monkeypatch):
    """A clock whose loop calls it from C, as Cocoa's timer does."""
    stopped = []

    def run(interval):
        timer = ctypes.CFUNCTYPE(None)(pyglet.app.event_loop.idle)
        for _ in range(100):
            if stopped:
                return
            timer()
        pytest.fail("the window is frozen")

    monkeypatch.setattr(pyglet.app, "run", run)
    monkeypatch.setattr(pyglet.app, "exit", lambda: stopped.append(True))
    monkeypatch.setattr(pyglet.app.event_loop, "clock", pyglet.app.event_loop.clock)
    monkeypatch.setattr(pyglet.clock, "_default", pyglet.clock.get_default())
    handlers = {number: signal.getsignal(number) for number in STOPS}
    yield Clock()
    for number, handler in handlers.items():
        signal.signal(number, handler)


def test_a_fault_in_a_frame_ends_the_loop_and_is_raised(clock):
    clock.schedule(lambda dt: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        clock.run()


def test_a_signal_lets_the_frame_finish_and_starts_no_other(clock):
    frames = []
    clock.schedule(lambda dt: (signal.raise_signal(signal.SIGTERM), frames.append(dt)))
    clock.run()
    assert len(frames) == 1


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGHUP")
def test_under_nohup_a_hangup_is_still_ignored(clock):
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    clock.schedule(lambda dt: (signal.raise_signal(signal.SIGHUP), pyglet.app.exit()))
    clock.run()
    assert clock.signalled is None
