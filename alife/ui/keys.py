"""The keyboard. The same table drives the keys and the help page."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from imgui_bundle import imgui
from imgui_bundle.imgui import Key

from alife.ui.keeper import FIRM
from alife.ui.session import SPEEDS

if TYPE_CHECKING:
    from alife.ui.game import Game

PAN_SPEED = 900.0  # points a second
ZOOMS = {"+": 1.3, "=": 1.3, "-": 1 / 1.3}  # by what is typed, since keyboards differ in where these are
ARROWS = {Key.left_arrow: (1, 0), Key.right_arrow: (-1, 0), Key.up_arrow: (0, 1), Key.down_arrow: (0, -1)}


class Shortcut(NamedTuple):
    label: str
    keys: tuple[Key, ...]
    meaning: str
    action: Callable[[Game], object]


def _set_speed(game: Game) -> None:
    game.set_speed(next(speed for key, speed in zip(DIGITS, SPEEDS, strict=True) if imgui.is_key_pressed(key)))


def _toggle_scents(game: Game) -> None:
    outdoors = game.stage.outdoors
    if outdoors.source:
        outdoors.sniffing = not outdoors.sniffing
    else:
        game.session.tell("Nothing in this world has a scent.")


DIGITS = (Key._1, Key._2, Key._3, Key._4)
SHORTCUTS = (
    Shortcut("S", (Key.s,), "Stroke", lambda game: game.with_creature(lambda life: game.keeper.touch(life, FIRM))),
    Shortcut("X", (Key.x,), "Slap", lambda game: game.with_creature(lambda life: game.keeper.touch(life, -FIRM))),
    Shortcut("Z", (Key.z,), "Undo the last lesson", lambda game: game.keeper.undo()),
    Shortcut("O", (Key.o,), "Offer the chosen thing", lambda game: game.with_creature(game.keeper.offer)),
    Shortcut("D", (Key.d,), "Show what to do with it", lambda game: game.keeper.show(game.middle)),
    Shortcut("T", (Key.t,), "Talk", lambda game: game.layout.focus("speech")),
    Shortcut("G", (Key.g,), "Pick up or put down", lambda game: game.grab()),
    Shortcut("M", (Key.m,), "Give medicine", lambda game: game.with_creature(game.keeper.medicate)),
    Shortcut("P", (Key.p,), "Pair with a mate", lambda game: game.with_creature(game.keeper.start_pairing)),
    Shortcut("B", (Key.b,), "Forbid or allow breeding", lambda game: game.with_creature(game.keeper.toggle_breeding)),
    Shortcut("N", (Key.n,), "Name", lambda game: game.card.start_naming()),
    Shortcut("Tab", (Key.tab,), "Select the next creature", lambda game: game.select_next()),
    Shortcut("F", (Key.f,), "Follow", lambda game: game.toggle_following()),
    Shortcut("Home", (Key.home,), "Look at the nest", lambda game: game.view.go_home()),
    Shortcut("Space", (Key.space,), "Pause", lambda game: game.toggle_pause()),
    Shortcut(".", (Key.period,), "Step one tick", lambda game: game.session.step_once()),
    Shortcut("1 to 4", DIGITS, "Speed", _set_speed),
    Shortcut("C", (Key.c,), "Colony", lambda game: game.colony.toggle()),
    Shortcut("H", (Key.h,), "Hatchery", lambda game: game.menu.open_hatchery()),
    Shortcut("W", (Key.w,), "Show or hide scents", _toggle_scents),
    Shortcut("I", (Key.i,), "Inspector", lambda game: game.toggle_inspector()),
    Shortcut("V", (Key.v,), "Mute", lambda game: game.toggle_mute()),
)


def read_keys(game: Game, dt: float) -> None:
    io = imgui.get_io()
    if io.want_text_input and not game.menu.page:
        return
    if imgui.is_key_pressed(Key.escape, repeat=False) and (game.menu.page or not game.keeper.let_go()):
        game.menu.toggle()
    chord = io.key_ctrl or io.key_alt or io.key_super
    if game.menu.page or (chord and not imgui.is_key_pressed(Key.z)):
        return
    for shortcut in SHORTCUTS:
        for key in shortcut.keys:
            if imgui.is_key_pressed(key, repeat=False):
                shortcut.action(game)
    for typed in io.input_queue_characters:
        if chr(typed) in ZOOMS:
            game.view.zoom(ZOOMS[chr(typed)])
    for key, (dx, dy) in ARROWS.items():
        if imgui.is_key_down(key):
            game.view.pan(dx * PAN_SPEED * dt, dy * PAN_SPEED * dt / 2)
