"""The keyboard. The same table drives the keys and the help page."""

from typing import NamedTuple

from imgui_bundle import imgui
from imgui_bundle.imgui import Key

from alife.ui.commands import Command, Commands, Do, Pan, SetSpeed, Touch, Zoom
from alife.ui.input.hand import FIRM
from alife.ui.session import SPEEDS

PAN_SPEED = 900.0  # points a second
ZOOMS = {"+": 1.3, "=": 1.3, "-": 1 / 1.3}  # by what is typed, since keyboards differ in where these are
ARROWS = {Key.left_arrow: (1, 0), Key.right_arrow: (-1, 0), Key.up_arrow: (0, 1), Key.down_arrow: (0, -1)}


class Shortcut(NamedTuple):
    label: str
    meaning: str
    commands: dict[Key, Command]


DIGITS = (Key._1, Key._2, Key._3, Key._4)
SHORTCUTS = (
    Shortcut("S", "Stroke", {Key.s: Touch(FIRM)}),
    Shortcut("X", "Slap", {Key.x: Touch(-FIRM)}),
    Shortcut("Z", "Undo the last lesson", {Key.z: Do.UNDO}),
    Shortcut("O", "Offer the chosen thing", {Key.o: Do.OFFER}),
    Shortcut("D", "Show what to do with it", {Key.d: Do.SHOW}),
    Shortcut("T", "Talk", {Key.t: Do.TALK}),
    Shortcut("K", "Tricks", {Key.k: Do.TRICKS}),
    Shortcut("R", "Throw a toy", {Key.r: Do.THROW}),
    Shortcut("L", "Lure", {Key.l: Do.LURE}),
    Shortcut("G", "Pick up or put down", {Key.g: Do.GRAB}),
    Shortcut("M", "Give medicine", {Key.m: Do.MEDICATE}),
    Shortcut("P", "Pair with a mate", {Key.p: Do.PAIR}),
    Shortcut("B", "Forbid or allow breeding", {Key.b: Do.TOGGLE_BREEDING}),
    Shortcut("N", "Name", {Key.n: Do.NAME}),
    Shortcut("J", "Journal: story and family", {Key.j: Do.JOURNAL}),
    Shortcut("U", "Take a photo", {Key.u: Do.PHOTO}),
    Shortcut("Y", "Make it a favourite", {Key.y: Do.FAVOURITE}),
    Shortcut("Tab", "Select the next creature", {Key.tab: Do.SELECT_NEXT}),
    Shortcut("F", "Follow", {Key.f: Do.FOLLOW}),
    Shortcut("Home", "Look at the nest", {Key.home: Do.GO_HOME}),
    Shortcut("Space", "Pause", {Key.space: Do.PAUSE}),
    Shortcut(".", "Step one tick", {Key.period: Do.STEP}),
    Shortcut("1 to 4", "Speed", dict(zip(DIGITS, map(SetSpeed, SPEEDS), strict=True))),
    Shortcut("C", "Colony", {Key.c: Do.COLONY}),
    Shortcut("A", "Atlas and fast-forward", {Key.a: Do.ATLAS}),
    Shortcut("H", "Hatchery", {Key.h: Do.HATCHERY}),
    Shortcut("W", "Show or hide scents", {Key.w: Do.SCENTS}),
    Shortcut("I", "Inspector", {Key.i: Do.INSPECTOR}),
    Shortcut("V", "Mute", {Key.v: Do.MUTE}),
)


def read_keys(dt: float, in_menu: bool) -> Commands:
    io = imgui.get_io()
    if io.want_text_input and not in_menu:
        return
    if imgui.is_key_pressed(Key.escape, repeat=False):
        yield Do.ESCAPE
        return
    chord = io.key_ctrl or io.key_alt or io.key_super
    if in_menu or (chord and not imgui.is_key_pressed(Key.z)):
        return
    for shortcut in SHORTCUTS:
        yield from (command for key, command in shortcut.commands.items() if imgui.is_key_pressed(key, repeat=False))
    for typed in io.input_queue_characters:
        if chr(typed) in ZOOMS:
            yield Zoom(ZOOMS[chr(typed)])
    for key, (dx, dy) in ARROWS.items():
        if imgui.is_key_down(key):
            yield Pan(dx * PAN_SPEED * dt, dy * PAN_SPEED * dt / 2)
