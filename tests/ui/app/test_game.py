"""The whole world window, off screen, with its input given as pyglet's events: it does what was meant."""

import math

import probe
import pytest
from paths import YARD
from seat import PIP

from alife import World
from alife.core.verbs import COURT, VERBS
from alife.ui.art.scene import NOTHING
from alife.ui.commands import Do
from alife.ui.hud import card
from alife.ui.hud.guide import STEPS, current_step
from alife.ui.menu.challenges import CHALLENGES_PAGE
from alife.ui.menu.help import HELP_PAGE
from alife.ui.menu.settings import SETTINGS_PAGE
from alife.world.commands.husbandry import Introduce, Move, Rename
from alife.world.commands.showing import Offer
from alife.world.state.records import FIRST_THING

BUSH = FIRST_THING


@pytest.fixture
def seat(empty_seat, forager):
    """A paused yard, with Pip selected."""
    seat = empty_seat
    seat.launch(str(YARD))
    seat.sim.do(Introduce(egg=forager.model_copy(update={"name": "Pip"}), at=(19, 6), age=0.4, sex="female"))
    seat.session.paused = True
    seat.game.play.select(PIP)
    seat.move((640, 100))
    seat.frames(4, dt=1)
    return seat


def places(*names):
    return {name: probe.drawn[name] for name in names}


def test_the_trays_buttons_keep_still_through_an_offer(seat):
    seat.click("berry")
    buttons = "offer", "show", "let go", "colour blue", "invite to flee"
    before = places(*buttons)
    seat.click("offer")
    assert places(*buttons) == before
    seat.move((640, 100))
    assert places(*buttons) == before


def test_the_cards_buttons_keep_still_whatever_is_written_above_them(seat, monkeypatch):
    before = places("stroke", "slap", "medicine")
    seat.sim.do(Rename(creature=PIP, name="Wilhelmina Bartholomew of the Far Meadow"))
    sentence = "Going to play with a big purple mushroom with spots, because its keeper invited it to do just that."
    monkeypatch.setattr(card, "explain", lambda *_: {"sentence": sentence})
    seat.frames(dt=1)
    assert places("stroke", "slap", "medicine") == before


def test_the_guides_buttons_keep_still_from_step_to_step(seat):
    seat.game.obey([Do.RESTART_GUIDE])
    seat.frames()
    point = probe.drawn["Skip this step"]
    for _ in STEPS:
        seat.click(point)
    assert current_step(seat.game.view) is None


@pytest.mark.parametrize("tab", ["living", "news", None])
def test_a_list_keeps_still_under_the_pointer_and_catches_up_afterwards(seat, forager, tab):
    def rows():
        return {name: place for name, place in probe.drawn.items() if name.startswith(("life", "news "))}

    seat.game.hud.colony.open, seat.game.hud.colony.tab = bool(tab), tab or "living"
    seat.sim.do(Introduce(egg=forager, age=0))
    seat.frames()
    seat.move(next(iter(rows().values())))
    before = rows()
    seat.sim.do(Introduce(egg=forager, age=0))
    seat.frames()
    assert rows() == before
    seat.move((640, 100))
    seat.frames()
    assert len(rows()) == len(before) + 1


def test_undo_waits_under_the_pointer(seat):
    seat.game.hand.choose(BUSH)
    seat.game.hand.show(seat.game.play.middle)
    seat.frames(dt=1)
    seat.move(point := probe.drawn["undo"])
    seat.game.stage.seconds += 60
    seat.frames()
    assert probe.drawn.get("undo") == point


def test_a_click_that_just_misses_the_pet_is_an_offer_and_one_well_clear_plants(seat):
    seat.click("berry")
    seat.click(seat.on_pip(aside=-1))
    assert (seat.sim.state.things["expires"][BUSH + 1 :] > 0).tolist() == [True]
    seat.click("berry")
    seat.click(seat.on_pip(aside=-2.5))
    assert (seat.sim.state.things["expires"][BUSH + 1 :] > 0).tolist() == [True, False]


def test_food_put_on_a_box_beside_the_pet_is_hidden_and_the_player_is_told(seat):
    seat.quit()
    seat.launch("shell-game")
    seat.session.paused = True
    box = World(seat.sim).things("box")[1]
    seat.sim.do(Move(creature=1, to=(box.position[0] - 1.2, box.position[1])))
    seat.frames(4, dt=1)
    seat.click("pellet")
    seat.click(seat.game.viewport.point_of(*box.position, 0.5))
    assert seat.sim.state.things[box.id].content
    assert "hidden in the box" in seat.session.messages[-1].text


def test_an_offer_is_for_whoever_was_there_as_the_button_went_down(seat):
    def walk_off():
        seat.sim.do(Move(creature=PIP, to=(23, 6)))
        seat.frames(1)

    seat.click("berry")
    seat.click(seat.on_pip(), meanwhile=walk_off)
    assert seat.sim.rows(seat.sim.life(PIP))[2].request.offered == BUSH + 1


def test_a_near_miss_still_selects_and_still_pairs(seat, forager):
    bo = seat.sim.do(Introduce(egg=forager, at=(23, 6), age=0.4, sex="male"))
    seat.game.play.select(bo)
    seat.frames()
    seat.click(seat.on_pip(aside=-1))
    assert seat.session.selected == PIP
    seat.game.play.select(bo)
    seat.type("p")
    seat.click(seat.on_pip(aside=-1))
    assert seat.sim.rows(seat.sim.life(bo))[2].request.offered_verb == COURT


@pytest.mark.parametrize("text_first", [False, True])
@pytest.mark.parametrize("per_frame", [1, 2, 99])
def test_letters_that_follow_a_key_into_a_box_are_text(seat, per_frame, text_first):
    seat.type("nmax b\ntsix\n", per_frame, text_first)
    commands = [command.model_dump() for _, command in seat.sim.log if type(command).__name__ != "Hover"]
    assert [command.get("name") or command.get("text") for command in commands[1:]] == ["max b", "six"]
    assert seat.session.paused


def test_letters_that_follow_a_click_on_the_pen_are_text(seat):
    seat.click("rename", frames=0)
    seat.type("max\n")
    assert seat.sim.life(PIP).name == "max"


def test_keys_still_work_when_there_is_nobody_to_name(seat):
    seat.session.selected = None
    seat.type("nc")
    assert seat.game.hud.colony.open
    assert "Click a creature" in seat.session.messages[-1].text


def test_the_hand_takes_back_what_is_refused(seat):
    seat.game.hand.take({"kind": "berry", "colour": "red"})
    seat.sim.rows(seat.sim.life(PIP))[1].asleep = True
    seat.type("o")
    assert seat.session.messages[-1].text == "Pip is asleep."
    assert len(World(seat.sim).things("berry")) == 1


def test_a_bubble_shows_only_the_deed_that_a_stroke_would_be_for(seat):
    game, life, agreements = seat.game, seat.sim.life(PIP), []
    for tick in range(240):
        if tick % 60 == 0:
            seat.sim.do(Offer(creature=PIP, thing=BUSH, verb=("eat", "examine")[tick // 60 % 2]))
        seat.sim.step()
        crowd, deed = game.stage.compose(0).creatures, game.hand.credit(life)
        if crowd.intent[0] != NOTHING and not crowd.performing[0]:
            agreements.append(deed.when == "about to" and deed.verb == VERBS[crowd.verb[0]])
    assert len(agreements) > 10
    assert all(agreements)


@pytest.mark.parametrize("zoom", [40, 84, 170])
@pytest.mark.parametrize("place", [(0.5, 0.5), (39.5, 15.5), (0.5, 15.5), (14, 8)])
def test_no_panel_covers_the_selected_creature_or_its_bubble(seat, place, zoom):
    game = seat.game
    game.viewport.camera.zoom = zoom
    game.hand.choose(BUSH)
    game.hand.show(game.play.middle)
    seat.frames(1)
    seat.sim.do(Move(creature=PIP, to=place))
    seat.frames(8, dt=1)
    x, y, height = game.stage.spot(seat.sim.life(PIP))
    (across, feet), bubble = game.viewport.point_of(x, y), min(max(1.1 * zoom, 75), 150)
    reach = max(0.5 * bubble, 0.4 * height * zoom)
    corners = [
        (across + side, level) for side in (-reach, 0, reach) for level in (feet, feet - height * zoom - 0.7 * bubble)
    ]
    assert all(map(game.layout.is_open, corners))


def test_a_slight_wariness_is_not_called_dread():
    assert [card.bond_gauge(bond)[0] for bond in (0.5, 0, -0.01, -0.1, -0.5)] == [*["Trust"] * 3, "Wary", "Dread"]


@pytest.mark.parametrize("paused", [False, True])
def test_a_new_world_starts_at_its_own_pace_with_none_of_the_last_ones_messages(seat, paused):
    seat.session.speed, seat.session.paused = math.inf, paused
    seat.session.tell("Pip is asleep.")
    seat.game.filing.open(str(YARD))
    seat.frames(1)
    assert (seat.session.speed, seat.session.paused) == (1, False)
    assert [message.text.split()[0] for message in seat.session.messages] == ["Welcome"]


def outlook(game):
    camera, session = game.viewport.camera, game.session
    return (
        session.selected,
        game.viewport.following,
        session.paused,
        game.hud.colony.open,
        (camera.x, camera.y, camera.zoom),
    )


@pytest.mark.parametrize("following", [False, True])
def test_a_world_is_found_as_it_was_left(seat, following):
    seat.sim.step(3)
    seat.game.viewport.zoom(1.7)
    seat.game.viewport.pan(-300, 0)
    seat.type("cf" if following else "c")
    seat.frames(20, dt=1)
    *left, camera = outlook(seat.game)
    seat.quit()
    seat.launch()
    seat.frames()
    assert outlook(seat.game) == (*left, pytest.approx(camera, abs=0.05))

    seat.game.filing.open(str(YARD))
    seat.frames()
    assert outlook(seat.game)[:4] == (None, False, False, False)
    seat.game.filing.open(str(next(seat.game.filing.home.saves.glob("Yard*.save"))))
    seat.frames()
    assert outlook(seat.game) == (*left, pytest.approx(camera, abs=0.05))


@pytest.mark.parametrize("page", [CHALLENGES_PAGE, HELP_PAGE, SETTINGS_PAGE], ids=lambda page: page.title)
def test_a_page_of_the_menu_fits_in_the_window(seat, page):
    seat.game.menu.turn_to(page)
    seat.frames()
    box = seat.game.layout.panels[page.title]
    assert box.top > 0 and box.bottom < seat.gui.size[1]
