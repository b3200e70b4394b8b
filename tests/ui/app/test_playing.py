"""The parts of the game that need no window: its clock, its files, its scenes and its sounds."""

import math
import os
import subprocess
import sys

import numpy as np
import pytest
from paths import YARD
from PIL import Image

from alife.ui.platform.settings import Settings
from alife.ui.platform.sound import voice
from alife.ui.scene.stage import Stage
from alife.ui.session import Session
from alife.ui.worlds import open_world
from alife.world.commands.husbandry import Hatch, Rename
from alife.world.persistence.snapshot import digest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ALIFE_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def session():
    sim = open_world(str(YARD), 1)
    sim.do(Hatch(creature=1))
    sim.step()
    return Session(sim)


def alife(*arguments, env):
    return subprocess.run([sys.executable, "-m", "alife", *arguments], env=env, capture_output=True, text=True)


def test_the_clock_keeps_time_and_drops_a_backlog(session):
    for _ in range(60):
        session.advance(1 / 60)
    assert session.sim.tick == pytest.approx(11, abs=1)
    session.advance(10**6)
    tick = session.sim.tick
    session.advance(0)
    assert tick < 10**5
    assert session.sim.tick == tick


def test_a_hook_stops_the_run_at_once(session):
    session.speed = math.inf
    session.after_tick.append(lambda: setattr(session, "paused", session.sim.tick == 4))
    for _ in range(5):
        session.advance(1)
    assert session.sim.tick == 4


def test_a_refused_command_becomes_a_message_and_the_next_is_carried_out(session):
    session.submit(Rename(creature=1, name=""))
    session.submit(Rename(creature=1, name="Pip"))
    session.advance(0)
    assert [message.problem for message in session.messages] == [True]
    assert session.sim.life(1).name == "Pip"


def test_scenes_glide_between_ticks_and_change_nothing(session):
    stage, creatures = Stage(session), session.sim.state.creatures
    while creatures["x"][0] == creatures["was_x"][0]:
        session.sim.step()
    before, session.between = digest(session.sim), 0.5
    assert stage.compose(0).creatures.x[0] == pytest.approx((creatures["x"][0] + creatures["was_x"][0]) / 2)
    assert digest(session.sim) == before


def test_damaged_settings_give_the_usual_ones(folder):
    Settings(scale=2).save()
    assert Settings.load().scale == 2
    (folder / "settings.json").write_text('{"scale": 1e9}')
    assert Settings.load() == Settings()


def test_a_word_keeps_its_tune():
    assert np.array_equal(voice("bobo", 330), voice("bobo", 330))
    assert not np.array_equal(voice("bobo", 330), voice("mimi", 330))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_points_to_a_headless_run():
    result = alife(
        env={name: value for name, value in os.environ.items() if name not in ("DISPLAY", "PYGLET_HEADLESS")}
    )
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr
    assert "alife run" in result.stderr


def test_with_old_opengl_it_points_to_a_headless_run(desktop):
    result = alife(env=desktop.env | {"MESA_GL_VERSION_OVERRIDE": "2.1"})
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no OpenGL 3.3" in result.stderr


def test_a_screenshot_is_written_and_nothing_is_saved(desktop, folder):
    picture, env = folder / "picture.png", desktop.env | {"ALIFE_HOME": str(folder)}
    result = alife("play", "meadow", "--seed", "1", "--ticks", "20", "--screenshot", picture, env=env)
    assert (result.returncode, list(folder.iterdir())) == (0, [picture])
    assert "Traceback" not in result.stderr
    with Image.open(picture) as image:
        assert image.size == (1280, 720)
        assert len(image.getcolors(10**6)) > 1000
