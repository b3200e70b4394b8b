"""The two bars at the top: the menu and the clock, and the way to the colony and the inspector."""

import math

from imgui_bundle import imgui

from alife.core.vocabulary import KIND_CREATURE
from alife.probes.wording import degrees
from alife.ui.commands import Commands, Do, Select, SetSpeed
from alife.ui.hud import almanac
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.session import SPEEDS
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, icon_button, tooltip, write
from alife.ui.worlds import CHALLENGES, challenges
from alife.world.environment.sky import MORNING

SIDE, PINNED, MOST_PINNED = 30, 38, 6
NARROW = 1100  # a narrower window has no room for the count of challenges and the word Inspect
HOURS = ((0.22, "night"), (0.3, "dawn"), (0.5, "morning"), (0.7, "afternoon"), (0.8, "dusk"), (1.1, "night"))


def draw_clock(view: PanelView, weather: bool = True) -> Commands:
    with view.layout.panel("clock", MARGIN, MARGIN, padding=7):
        yield from _clock(view)
        if weather:
            almanac.draw_weather(view)


def draw(view: PanelView) -> Commands:
    yield from draw_clock(view)
    with view.layout.panel("views", view.layout.width - MARGIN, MARGIN, (1, 0), padding=7):
        yield from _views(view)
        yield from _favourites(view)
        if view.stage.outdoors.sniffing:
            yield from almanac.draw_scents(view)


def _clock(view: PanelView) -> Commands:
    session = view.session
    if icon_button(Icon.MENU, "menu", "Menu (Esc)", side=SIDE):
        yield Do.MENU
    imgui.same_line(spacing=3)
    if icon_button(Icon.WORLD, "gallery", "The gallery of worlds, experiments and challenges", side=SIDE):
        yield Do.NEW_WORLD
    imgui.same_line(spacing=10)
    if icon_button(Icon.PAUSE, "pause", "Pause (Space)", on=session.paused, side=SIDE):
        yield Do.PAUSE
    imgui.same_line(spacing=3)
    if icon_button(Icon.STEP, "step", "Step one tick (.)", side=SIDE):
        yield Do.STEP
    for number, speed in enumerate(SPEEDS, 1):
        imgui.same_line(spacing=3)
        label, tip = (Icon.FAST, "As fast as it goes") if speed == math.inf else (f"{speed:g}x", f"{speed:g}x speed")
        if icon_button(
            label, f"speed {number}", f"{tip} ({number})", speed == session.speed and not session.paused, SIDE
        ):
            yield SetSpeed(speed)
    sky = session.sim.sky
    hour = next(name for until, name in HOURS if sky.time < until)
    imgui.same_line(spacing=9)
    imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + 6)
    write(Icon.MOON, theme.PLUM, wrap=-1) if hour == "night" else write(Icon.SUN, theme.HONEY, wrap=-1)
    tooltip(f"Day {int(MORNING + session.sim.tick / sky.day_ticks) + 1}, {hour}, {degrees(float(sky.temperature))}")


def _views(view: PanelView) -> Commands:
    census, state = view.session.sim.census, view.session.sim.state
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (10, 0))
    others = int((state.creatures["kind"][state.order] != KIND_CREATURE).sum())
    hunters = f"{Icon.HUNTER} {others}   " if others else ""
    counts = f"{Icon.PAW} {len(census.living) - others}   {hunters}{Icon.EGG} {len(census.eggs)}"
    if button(
        f"{counts}###colony", "The colony, its news and its memorial (C)", on=view.listing_colony, size=(0, SIDE)
    ):
        yield Do.COLONY
    imgui.same_line(spacing=4)
    tip = "The atlas: see the whole land, skip generations and watch evolution (A)"
    if icon_button(Icon.MAP, "atlas", tip, side=SIDE):
        yield Do.ATLAS
    imgui.same_line(spacing=4)
    if icon_button(Icon.EGG, "hatchery", "The hatchery: keep, cross and share eggs (H)", side=SIDE):
        yield Do.HATCHERY
    imgui.same_line(spacing=4)
    won = sum(spec.name in view.settings.won for spec in challenges().values()) if view.settings.won else 0
    stars = Icon.STAR if view.layout.width < NARROW else f"{Icon.STAR} {won}/{len(CHALLENGES)}"
    if button(f"{stars}###challenges", "Challenges", size=(0, SIDE)):
        yield Do.CHALLENGES
    imgui.same_line(spacing=4)
    label = Icon.BRAIN if view.layout.width < NARROW + 250 * bool(others) else f"{Icon.BRAIN} Inspect"
    if button(f"{label}###inspect", "Look inside its mind (I)", on=view.inspecting, size=(0, SIDE)):
        yield Do.INSPECTOR
    view.layout.mark("inspect")
    imgui.pop_style_var()
    imgui.same_line(spacing=4)
    if icon_button(Icon.MUTE if view.settings.muted else Icon.SOUND, "mute", "Sound on or off (V)", side=SIDE):
        yield Do.MUTE


def _favourites(view: PanelView) -> Commands:
    sim = view.session.sim
    dear = [sim.census.living[creature] for creature in sim.album.favourites if creature in sim.census.living]
    for place, life in enumerate(dear[:MOST_PINNED]):
        if place:
            imgui.same_line(spacing=2)
        (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        if icon_button("", f"pinned {life.id}", life.name, life.id == view.session.selected, PINNED):
            yield Select(life.id)
        paint.add_image(view.pictures.thumbnail(sim, life), (x, y), (x + PINNED, y + PINNED))
