"""The world window under a real mouse and keyboard. Most tests share one window, and start from a paused yard."""

import subprocess
import sys

import pytest
from paths import SUPPORT, YARD
from player import Player

from alife.core.verbs import COURT
from alife.files.binary.eggs import load_egg, read_egg, write_egg
from alife.world.state.records import FIRST_THING

EGG, PIP, BO = 1, 2, 3
BUSH = FIRST_THING

SETTLE_THE_YARD = f"""
import alife
from alife.files.binary.eggs import load_egg
from alife.ui.worlds import open_world
from alife.world.commands.husbandry import Inject, Introduce, Move, Rename
from alife.world.commands.showing import Offer
sim = open_world({str(YARD)!r}, 1)
for name, x, sex in (("Pip", 19, "female"), ("Bo", 23, "male")):
    egg = load_egg("forager").model_copy(update={{"name": name}})
    sim.do(Introduce(egg=egg, at=(x, 6), age=0.4, sex=sex))
game.enter(sim)
game.settings.guided, game.menu.page, session.paused, session.speed = True, None, True, 1.0
session.messages.clear()
pip = alife.World(sim).creature({PIP})
lessons = lambda: sim.rows(sim.life({PIP}))[2].opinions.lessons[: sim.rows(sim.life({PIP}))[2].opinions.lesson_count]
liking = lambda: pip.opinion("eat", {{"kind": "berry", "colour": "red"}})
"""

TEMPT_PIP = f"""
sim.do(Offer(creature={PIP}, thing={BUSH}))
while not ((deed := hand.credit(sim.life({PIP}))) and deed.verb == "eat") and sim.tick < 100:
    sim.step()
deed.verb"""


@pytest.fixture(scope="module")
def shared(desktop, tmp_path_factory):
    with Player(desktop, tmp_path_factory.mktemp("home"), "play", YARD) as player:
        yield player


@pytest.fixture
def player(shared):
    shared.focus()
    shared.ask(SETTLE_THE_YARD)
    return shared


def tempt(player):
    """Have Pip about to eat a red berry, with no opinion on that."""
    assert player.ask(TEMPT_PIP) == "eat"
    assert player.ask("liking()") == 0


def slap(player):
    """A stalled machine can make a sweep look slow, which the game rightly takes for no slap; so try again."""
    before = player.ask("len(lessons())")

    def swept():
        player.ask(f"game.viewport.go_to(*game.stage.spot(sim.life({PIP}))[:2]), game.viewport.arrive()")
        player.flick(player.on(PIP))
        return player.ask("len(lessons())") > before

    player.desktop.wait_for(swept)


def stroke_then_slap(player):
    tempt(player)
    player.rub(player.on(PIP))
    assert player.wait("liking()") > 0
    assert player.ask("hand.lesson.sentence").startswith("Pip now thinks: eat berries")
    player.click("undo")
    assert player.ask("liking()") == 0
    slap(player)
    assert player.ask("liking()") < 0
    assert player.ask("hand.lesson.sentence").startswith("Pip now thinks: don't eat berries")


def ground(player, x, y, height=0.0):
    return player.ask(f"game.viewport.point_of({x}, {y}, {height})")


def choose_in_menu(player, entry):
    player.click("menu")
    player.click(entry)


def drop(player, *arguments):
    command = [sys.executable, SUPPORT / "drag_file.py", str(player.window), *arguments]
    subprocess.run(command, env=player.desktop.env, check=True, timeout=60)


def test_a_rub_and_a_sweep_each_reach_its_opinions(player):
    stroke_then_slap(player)


def test_moving_panning_and_clicking_teach_nothing(player):
    tempt(player)
    x, y = player.on(PIP)
    player.flick((x, y))  # a pan that happens to begin on it
    assert player.on(PIP)[0] > x + 100
    player.press("Home")
    player.ask("game.viewport.arrive()")
    player.click(player.on(PIP))
    assert player.ask("session.selected") == PIP
    player.flick((x - 200, y), button=None)
    player.flick((x - 200, y))
    assert player.ask("len(lessons()), hand.lesson") == [0, None]


def test_a_creature_stands_still_under_the_hand(player):
    player.ask(f"sim.do(Move(creature={PIP}, to=(16.5, 6)))\nsim.step(6)")
    tempt(player)
    player.move(player.on(PIP))
    player.desktop.xdotool("mousedown", 1)
    position, tick = player.wait("game.pointer.drag and (pip.position, sim.tick)")
    player.press("space")
    player.wait(f"sim.tick > {tick + 8}")
    held_at = player.ask("pip.position")
    player.desktop.xdotool("mouseup", 1)
    assert held_at == position
    player.wait(f"list(pip.position) != {position}")


def test_keys_and_buttons_stroke_slap_and_undo(player):
    tempt(player)
    player.click(player.on(PIP))
    player.press("s")
    player.click("stroke")
    player.press("z", "x")
    assert [strength > 0 for strength in player.ask("lessons()['strength']")] == [True, False]
    player.ask("sim.step(5)\n" + TEMPT_PIP)
    player.click("slap")
    assert player.ask("len(lessons())") == 3


def test_letters_typed_with_no_pause_after_a_key_go_into_its_box(player):
    player.click(player.on(PIP))
    player.desktop.xdotool("key", "--delay", 1, *"nSix", "Return", *"tmix", "Return")
    player.wait_for_message("mix")
    assert player.ask("pip.name, hand.lesson, game.inspector") == ["Six", None, None]


def test_the_wheel_zooms_and_the_minimap_looks_elsewhere(player):
    zoom, x = player.ask("game.viewport.camera.zoom, game.viewport.camera.x")
    player.click((640, 560), button=4)
    assert player.ask("game.viewport.camera.zoom") > zoom
    player.press("minus", "minus", "plus", "minus")
    assert player.ask("game.viewport.camera.zoom") == pytest.approx(zoom * 1.15 / 1.3**2)
    player.press("plus", "plus")
    across, down = player.find("map")
    player.click((across + 60, down))
    player.wait(f"game.viewport.camera.x > {x + 8}")


def test_time_pauses_steps_and_hurries_but_slows_for_the_hand(player):
    player.press("period")
    player.click("step")
    assert player.ask("sim.tick, session.paused") == [2, True]
    player.click("speed 3")  # at the top speed, Pip may die of thirst before the pause
    player.wait("sim.tick > 200")
    player.press("space")
    tick = player.ask("sim.tick")
    player.ask(f"game.play.select({PIP}, look=True), game.viewport.arrive()")
    player.move(player.on(PIP))
    assert player.ask("sim.tick, session.slowed") == [tick, True]


def test_creatures_and_things_are_carried(player):
    player.drag(player.on(PIP), (500, 400), ground(player, 16, 8, 1.5), button=3)
    assert player.ask("pip.position") == pytest.approx([16, 8], abs=0.5)
    player.drag(ground(player, 20.5, 8, 0.3), (700, 500), ground(player, 24, 8))
    assert player.ask(f"sim.state.things['x'][{BUSH}]") == pytest.approx(24, abs=0.2)
    player.move(player.on(BO))
    player.press("g")
    player.click(ground(player, 21, 8, 1.5))
    assert player.ask(f"game.stage.spot(sim.life({BO}))[0], hand.carrying") == [pytest.approx(21, abs=0.2), None]


def test_things_from_the_palette_are_placed_offered_and_shown(player):
    player.click("gizmo")
    player.click("hum high")
    player.click(ground(player, 17, 8))
    assert player.ask("[thing.attributes['hum'] for thing in alife.World(sim).things('gizmo')]") == ["high"]
    player.drag(player.find("berry"), (600, 560), player.on(PIP))
    assert player.wait(f"sim.rows(sim.life({PIP}))[2].request.offered") == BUSH + 2
    player.ask("sim.step(70)")
    player.wait_for_message("eat a red berry.")
    player.click("show")
    assert player.wait("liking()") > 0


def test_the_card_heals_pairs_and_forbids_breeding(player):
    player.ask(f"sim.do(Inject(creature={PIP}, chemical='toxin', amount=0.5))")
    player.click(player.on(PIP))
    player.click("medicine")
    player.click("pair")
    player.click(player.on(BO))
    player.press("b")
    assert player.ask("pip.chemicals['toxin']") == 0
    assert player.ask(f"sim.rows(sim.life({BO}))[2].request.offered_verb, sim.rows(sim.life({PIP}))[0].celibate") == [
        COURT,
        True,
    ]


@pytest.mark.slow
def test_any_text_leaves_the_world_running_with_a_message(player):
    player.click(ground(player, 20.5, 8, 0.3))
    for text, answer in (("猫😀 ##%s", "not know"), ("猫", "“猫”"), ("", "no words"), ("la " * 5000, "at most")):
        player.ask(f"app.window.set_clipboard_text({text!r})")
        player.press("t")
        player.wait("app.gui.io.want_text_input")
        player.press("ctrl+v", "Return")
        player.wait_for_message(answer)
    player.click(player.on(PIP))
    player.press("n")
    player.type("x" * 41)
    player.wait_for_message("a name has 1 to 40")
    assert player.ask("pip.name, session.paused, len(lessons())") == ["Pip", True, 0]


def test_an_egg_is_exported_and_imported_by_the_menu(player):
    player.click(player.on(PIP))
    choose_in_menu(player, "Export egg")
    player.click("choose")
    player.wait_for_message("Saved")
    assert read_egg(player.home / "exports" / "Pip.egg").name == "Pip"
    choose_in_menu(player, "Import egg")
    player.click("file Pip.egg")
    player.wait("[life.name for life in sim.census.eggs.values()][1:] == ['Pip']")


def test_the_hatchery_crosses_two_eggs_and_the_child_is_named_kept_and_hatched(player):
    player.click(player.on(PIP))
    player.press("h")
    for step in ("cross", "egg 0", "cross", "child 1", "egg name"):
        player.click(step)
    player.type("Junior")
    player.click("keep")
    assert read_egg(player.home / "eggs" / "Junior.egg").father == "Bo"
    player.click("hatch")
    player.wait("session.life.name == 'Junior' and session.life.born is not None")


def test_a_dropped_egg_is_laid_and_anything_else_gets_a_message(player, tmp_path):
    egg, cut, photo = tmp_path / "Zoë 猫.egg", tmp_path / "cut.egg", tmp_path / "photo.jpg"
    write_egg(egg, load_egg("forager").model_copy(update={"name": "Zoë 猫"}))
    cut.write_bytes(egg.read_bytes()[:200])
    photo.write_bytes(bytes(range(256)))
    drop(player, egg, "text/plain")
    for path, answer in ((cut, "damaged"), (photo, "not an egg"), (tmp_path, "not a file"), (egg, "has arrived")):
        drop(player, path)
        player.wait_for_message(answer)
    assert player.ask("session.life.name, len(sim.census.eggs)") == ["Zoë 猫", 2]


def test_worlds_are_saved_begun_and_opened_and_none_is_lost(player):
    before = player.ask("sim.step(3)\n[life.name for life in sim.census.living.values()], sim.tick")
    choose_in_menu(player, "Save")
    player.type("mine", then="End")
    player.click("choose")
    choose_in_menu(player, "New world")
    player.click("lifespan 40")
    player.click("Begin")
    player.wait("sim.spec.name == 'Meadow' and sim.spec.settings.lifespan == 40")
    choose_in_menu(player, "Open")
    player.click("file mine.save")
    player.wait("sim.spec.name == 'Yard'")
    assert player.ask("[life.name for life in sim.census.living.values()], sim.tick") == before
    saves = (player.home / "saves").glob("*.save")
    assert sorted(path.name.split()[0] for path in saves) == ["Meadow", "Yard", "mine.save"]


@pytest.mark.slow
def test_a_failed_save_leaves_its_dialog_open(player, tmp_path):
    (tmp_path / "file").touch()
    choose_in_menu(player, "Save")
    player.type(str(tmp_path / "file" / "mine"), then="End")
    player.click("choose")
    player.wait("any(message.problem for message in session.messages)")
    assert player.ask("game.menu.page.title") == "Save"
    player.press("Escape")


@pytest.mark.slow
def test_the_menu_sets_the_volume_and_restarts_the_guide(player):
    choose_in_menu(player, "Back to the world")
    choose_in_menu(player, "Settings")
    x, y = player.find("volume")
    player.click((x + 100, y))
    assert player.ask("game.settings.volume") > 0.7
    player.press("Escape")
    choose_in_menu(player, "How to play")
    player.click("Take the guide again")
    player.click("Skip this step")
    assert player.ask("current_step(game.view).deed") == "name"
    player.click("Skip the guide")
    assert player.ask("current_step(game.view), game.settings.guided") == [None, True]


def test_the_camera_follows_the_selected_creature(player):
    player.press("Tab", "f")
    player.ask("sim.do(Move(creature=session.selected, to=(30, 8)))")
    player.wait("game.viewport.camera.x > 28")


def test_the_dead_are_remembered_and_an_empty_world_offers_eggs(player):
    player.click(player.on(PIP))
    player.ask("sim.state.bodies['harm'][sim.state.order, 3] = 2\nsim.census.eggs.clear()\nsim.step(10)")
    player.click(f"news died {BO} {player.ask(f'sim.census.dead[{BO}].died')}")
    assert player.ask("session.life.name, session.life.cause") == ["Bo", "poison"]
    player.click("memorial")
    player.click(f"life {PIP}")
    assert player.ask("session.selected") == PIP
    player.click("restock")
    assert player.ask("len(sim.census.eggs)") == 6


@pytest.mark.slow
def test_gestures_work_in_a_resized_window_and_at_double_scale(player):
    player.desktop.xdotool("windowsize", player.window, 960, 600)
    player.wait("app.gui.size == (960, 600)")
    stroke_then_slap(player)
    player.ask(SETTLE_THE_YARD)
    choose_in_menu(player, "Settings")
    player.click("Mute")
    player.click("scale 2")
    player.wait("app.gui.pixels_per_point == 2")
    player.press("Escape")
    stroke_then_slap(player)
    stored = (player.home / "settings.json").read_text()
    player.ask("game.settings.scale = game.gui.scale = 1.0\ngame.gui.resize(1280, 720)")
    player.wait("app.gui.size == (1280, 720)")
    assert '"scale": 2.0' in stored
    assert '"muted": true' in stored


@pytest.mark.slow
def test_a_new_player_is_guided_to_a_lesson_and_comes_back_to_the_same_world(desktop, tmp_path):
    with Player(desktop, tmp_path, "play", "--seed", "1") as player:
        assert player.ask("sim.spec.name, sim.spec.settings.lifespan") == ["Meadow", 180]
        player.press("space")
        player.ask(
            "for life in list(sim.census.living.values()): sim.population.release(life)"
        )  # so that none is in the way
        egg = player.ask("next(iter(sim.census.eggs))")
        player.click(player.on(egg))
        player.click("hatch")
        player.type("Pip")
        player.click("berry")
        player.click("offer")
        player.press("space")
        player.wait("session.paused = bool(hand.credit(session.life))\nsession.paused")
        player.ask("game.viewport.roam()")
        player.rub(player.on(egg))
        assert player.ask("hand.lesson.sentence").startswith("Pip now thinks")
        player.wait("current_step(game.view).deed == 'say'")
        player.press("t")
        player.type("here")
        player.click("come")
        player.wait("current_step(game.view).deed == 'call'")
        player.press("t")
        player.type("here")
        player.wait("current_step(game.view) is None")
        player.click("inspect")
        desktop.window("alife inspector")
        player.focus()
        player.press("i")
        player.wait("not game.inspector.visible")
        tick = player.ask("sim.tick")
        desktop.xdotool("key", "alt+F4")
        assert player.process.wait(60) == 0
    with Player(desktop, tmp_path) as player:
        name, lessons = player.ask(f"(pip := sim.life({egg})).name, sim.rows(pip)[2].opinions.lesson_count")
        assert (name, lessons, player.ask("current_step(game.view)")) == ("Pip", 2, None)
        assert player.ask(f"sim.tick >= {tick}, session.selected") == [True, egg]
        player.click("menu")
        player.move(player.find("Save and quit"))
        desktop.xdotool("click", 1)
        assert player.process.wait(60) == 0
