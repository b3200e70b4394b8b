"""Runs `alife` as a user would, while answering questions about it: Python on stdin, JSON on stdout.

Tests use this to see the game's state and to find its widgets. They act on it only through the mouse and keyboard.
"""

import ast
import functools
import json
import math
import queue
import threading
import traceback

import pyglet
from imgui_bundle import imgui

from alife.cli import main

questions = queue.Queue()
drawn = {}


def all_input_is_taken():
    """Nothing waits in the X server, or in the game or imgui, which let queued events in a frame at a time."""
    from pyglet.libs.x11 import xlib

    app = names["app"]
    xlib.XSync(app.window._x_display, False)
    typed_ahead = app.game and app.game.keyboard.waiting
    idle = not (xlib.XPending(app.window._x_display) or len(app.gui.context.input_events_queue) or typed_ahead)
    names["idle"] = names["idle"] + 1 if idle else 0
    if names["idle"] < 2:
        return False
    names["idle"] = 0
    return True


names = {"math": math, "all_input_is_taken": all_input_is_taken, "idle": 0}


def note_widget(widget):
    @functools.wraps(widget)
    def noted(label, *arguments, **keywords):
        result = widget(label, *arguments, **keywords)
        if imgui.is_item_visible() and not imgui.is_window_appearing():
            (left, top), (right, bottom) = imgui.get_item_rect_min(), imgui.get_item_rect_max()
            drawn[label.rpartition("##")[2]] = [(left + right) / 2, (top + bottom) / 2]
        return result

    return noted


def evaluate(code):
    """Run some statements, and return the value of the last if it has one."""
    module = ast.parse(code)
    last = module.body.pop().value if isinstance(module.body[-1], ast.Expr) else ast.Constant(None)
    exec(compile(module, "question", "exec"), names)
    return eval(ast.unparse(last), names)


def answer_after(draw):
    def drawn_and_answered(app, dt):
        drawn.clear()
        draw(app, dt)
        names.update(app=app, game=app.game, widgets=dict(drawn))
        if app.game:
            from alife.ui.commands import Do
            from alife.ui.hud.guide import current_step

            names.update(current_step=current_step, Do=Do)
            names.update(session=app.game.session, sim=app.game.session.sim, hand=app.game.hand)
        if not questions.empty():
            try:
                reply = {"value": evaluate(questions.get())}
            except Exception:
                reply = {"error": traceback.format_exc()}
            print(json.dumps(reply, default=lambda value: value.tolist()), flush=True)

    return drawn_and_answered


def listen():
    for line in open(0, closefd=False):  # noqa: SIM115 (sys.stdin's lock would be held at exit)
        questions.put(json.loads(line))


if __name__ == "__main__":
    pyglet.options.debug_gl = pyglet.options.shadow_window = False
    from alife.ui.app.application import App

    App._wait, App._frame = answer_after(App._wait), answer_after(App._frame)
    for name in ("button", "image_button", "invisible_button", "selectable", "input_text_with_hint", "slider_int"):
        setattr(imgui, name, note_widget(getattr(imgui, name)))
    threading.Thread(target=listen, daemon=True).start()
    main()
