"""The two bars at the top: the menu and the clock, and the way to the colony and the inspector."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from imgui_bundle import imgui

from alife.core.vocabulary import KIND_CREATURE
from alife.probes.wording import degrees
from alife.ui import theme
from alife.ui.panels import almanac
from alife.ui.panels.widgets import MARGIN, button, icon_button, tooltip, write
from alife.ui.session import SPEEDS
from alife.ui.theme import Icon
from alife.world.environment.sky import MORNING

if TYPE_CHECKING:
    from alife.ui.game import Game

SIDE = 30
NARROW = 1040  # a narrower window has no room for a third count and the word Inspect
HOURS = ((0.22, "night"), (0.3, "dawn"), (0.5, "morning"), (0.7, "afternoon"), (0.8, "dusk"), (1.1, "night"))


def draw(game: Game) -> None:
    with game.layout.panel("clock", MARGIN, MARGIN, padding=7):
        _clock(game)
        almanac.draw_weather(game)
    with game.layout.panel("views", game.layout.width - MARGIN, MARGIN, (1, 0), padding=7):
        _views(game)
        if game.stage.outdoors.sniffing:
            almanac.draw_scents(game)


def _clock(game: Game) -> None:
    session = game.session
    if icon_button(Icon.MENU, "menu", "Menu (Esc)", side=SIDE):
        game.menu.toggle()
    imgui.same_line(spacing=10)
    if icon_button(Icon.PAUSE, "pause", "Pause (Space)", on=session.paused, side=SIDE):
        game.toggle_pause()
    imgui.same_line(spacing=3)
    if icon_button(Icon.STEP, "step", "Step one tick (.)", side=SIDE):
        session.step_once()
    for number, speed in enumerate(SPEEDS, 1):
        imgui.same_line(spacing=3)
        label, tip = (Icon.FAST, "As fast as it goes") if speed == math.inf else (f"{speed:g}x", f"{speed:g}x speed")
        if icon_button(
            label, f"speed {number}", f"{tip} ({number})", speed == session.speed and not session.paused, SIDE
        ):
            game.set_speed(speed)
    sky = session.sim.sky
    hour = next(name for until, name in HOURS if sky.time < until)
    imgui.same_line(spacing=9)
    imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + 6)
    write(Icon.MOON, theme.PLUM, wrap=-1) if hour == "night" else write(Icon.SUN, theme.HONEY, wrap=-1)
    tooltip(f"Day {int(MORNING + session.sim.tick / sky.day_ticks) + 1}, {hour}, {degrees(float(sky.temperature))}")


def _views(game: Game) -> None:
    census, state = game.session.sim.census, game.session.sim.state
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (10, 0))
    others = int((state.creatures["kind"][state.order] != KIND_CREATURE).sum())
    hunters = f"{Icon.HUNTER} {others}   " if others else ""
    counts = f"{Icon.PAW} {len(census.living) - others}   {hunters}{Icon.EGG} {len(census.eggs)}"
    if button(f"{counts}###colony", "The colony, its news and its memorial (C)", on=game.colony.open, size=(0, SIDE)):
        game.colony.toggle()
    imgui.same_line(spacing=4)
    if icon_button(Icon.EGG, "hatchery", "The hatchery: keep, cross and share eggs (H)", side=SIDE):
        game.menu.open_hatchery()
    imgui.same_line(spacing=4)
    inspecting = bool(game.inspector and game.inspector.visible)
    label = Icon.BRAIN if others and game.layout.width < NARROW else f"{Icon.BRAIN} Inspect"
    if button(f"{label}###inspect", "Look inside its mind (I)", on=inspecting, size=(0, SIDE)):
        game.toggle_inspector()
    game.layout.mark("inspect")
    imgui.pop_style_var()
    imgui.same_line(spacing=4)
    if icon_button(Icon.MUTE if game.settings.muted else Icon.SOUND, "mute", "Sound on or off (V)", side=SIDE):
        game.toggle_mute()
