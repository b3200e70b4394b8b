"""The foot of the window: pause, step, and scrub back through the recent past."""

import time

from imgui_bundle import imgui

from alife.probes.debugging.breakpoints import on_decision, on_verb
from alife.probes.wording import ago, clock
from alife.ui.inspector.flashback import draw_flashback
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import pressed, shortened, to_the_right, toggle
from alife.ui.platform.theme import BERRY, HONEY, LEAF, MUTED, Icon, faded
from alife.ui.widgets.controls import coloured, plain

HEIGHT = 56
TIMELINE = 480  # where it starts
MESSAGE_SECONDS = 10


def draw_transport(view: View) -> None:
    session = view.session
    if toggle(f"{Icon.PLAY} Run" if session.paused else f"{Icon.PAUSE} Pause", session.paused, 84) or pressed(
        imgui.Key.space
    ):
        session.paused = not session.paused
    imgui.set_item_tooltip("Space")
    imgui.same_line()
    if imgui.button(f"{Icon.STEP} Tick") or pressed(imgui.Key.period):
        if view.moment is None:
            session.step_once()
        else:
            view.scrub(view.moment + 1)
    imgui.set_item_tooltip("Step one tick (.)")
    imgui.begin_disabled(not view.can_act)
    for name, breakpoint, tip in (
        ("Decision", on_decision, "weighs its options"),
        ("Action", on_verb, "starts something new"),
    ):
        imgui.same_line()
        if imgui.button(f"{Icon.STEP} {name}"):
            view.run_until(breakpoint())
        imgui.set_item_tooltip(f"Run until it next {tip}")
    imgui.end_disabled()
    imgui.same_line(0, 16)
    _timeline(view)
    _status(view)


def _timeline(view: View) -> None:
    now, past = view.live.tick, view.moment is not None
    shown = now if view.moment is None else view.moment
    imgui.align_text_to_frame_padding()
    imgui.text_colored(BERRY if past else MUTED, ago(shown, now) if past else "Drag back to replay")
    imgui.same_line(TIMELINE)
    imgui.set_next_item_width(-140)
    with coloured(frame_bg=faded(HONEY, 0.4 if past else 0.15), frame_bg_hovered=faded(HONEY, 0.3)):
        moved, tick = imgui.slider_int("##timeline", shown, view.replay.earliest, now, "", imgui.SliderFlags_.no_input)
    if moved:
        view.scrub(tick)
    if past and (imgui.is_item_active() or imgui.is_item_hovered()):
        draw_flashback(view)
    imgui.same_line()
    imgui.text(clock(shown))
    to_the_right(60)
    imgui.begin_disabled(not past)
    if imgui.button("Now", (-1, 0)):
        view.moment = None
    imgui.end_disabled()


def _status(view: View) -> None:
    messages = view.session.messages
    if messages and time.monotonic() - messages[-1].at < MESSAGE_SECONDS:
        text, colour = messages[-1].text, BERRY if messages[-1].problem else LEAF
    elif view.moment is not None:
        text, colour = "This is a replay. The world itself waits where you paused it.", MUTED
    else:
        text, colour = "", MUTED
    imgui.text_colored(colour, shortened(plain(text), imgui.get_content_region_avail().x))
