"""What the game has to tell: the lesson just learnt, passing messages, and the end of a colony."""

import math
import time

from imgui_bundle import imgui

from alife.probes.wording import fate
from alife.ui.commands import Commands, Do, Mean
from alife.ui.input.hand import Lesson
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.scene.stage import look_of
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, bring_to_front, button, choice, meter, plain, write
from alife.world.commands.meanings import gloss, guesses, meanings
from alife.world.commands.speech import VERDICTS
from alife.world.state.census import Life

WIDTH = 440
LESSON_SECONDS = 14
MESSAGE_SECONDS, PROBLEM_SECONDS = 6, 12
MOST_MESSAGES, MOST_GUESSES = 2, 6
LONGEST_MESSAGE = 400


def draw(view: PanelView) -> Commands:
    layout, lesson = view.layout, view.hand.lesson
    middle, width = layout.aisle(WIDTH)
    top = MARGIN + (layout.panels["guide"].bottom if "guide" in layout.panels else 0)
    if view.session.sim.census.extinct:
        with layout.panel("extinct", middle, 0.3 * layout.height, (0.5, 0), width=width, padding=18):
            yield from _extinction(view)
    if lesson and (view.stage.seconds - lesson.at < LESSON_SECONDS or layout.is_pointed_at("lesson")):
        colour = theme.BARK if not lesson.deed else theme.LEAF if lesson.strength > 0 else theme.BERRY
        drop = 24 * math.exp(-12 * (view.stage.seconds - lesson.at))  # so that a lesson like the last is noticed
        with layout.panel("lesson", middle, top + int(drop), (0.5, 0), width=width, edge=colour):
            yield from _lesson(view, lesson, colour, width)
    bottom = layout.floor - MARGIN
    if view.hand.aiming and not view.hand.training:
        bottom = _message(view, "aiming", f"Click the ground, to {view.hand.aiming} there. Esc cancels.", False, bottom)
    if view.hand.pairing:
        bottom = _message(view, "pairing", "Click a mate, in the world or the colony list. Esc cancels.", False, bottom)
    draw_messages(view, bottom)


def draw_messages(view: PanelView, level: float, hanging: bool = False) -> None:
    """They pile up from a level, or hang down from it."""
    now = time.monotonic()
    fresh = [m for m in view.session.messages if now - m.at < (PROBLEM_SECONDS if m.problem else MESSAGE_SECONDS)]
    for number, message in enumerate(fresh[: -MOST_MESSAGES - 1 : -1]):
        level = _message(view, f"message {number}", message.text, message.problem, level, hanging)


def _message(view: PanelView, name: str, text: str, problem: bool, level: float, hanging: bool = False) -> float:
    if len(text) > LONGEST_MESSAGE:  # the cause comes last
        text = f"{text[: LONGEST_MESSAGE // 2]}…{text[-LONGEST_MESSAGE // 2 :]}"
    edge = theme.HONEY if problem else theme.BARK
    middle, width = view.layout.aisle(WIDTH)
    with view.layout.panel(name, middle, level, (0.5, 0 if hanging else 1), padding=10, edge=edge, solid=False):
        bring_to_front()
        write(f"{Icon.WARNING}  {text}" if problem else text, wrap=width - 10)
    box = view.layout.marks[name]
    return box.bottom + 6 if hanging else box.top - 6


def _lesson(view: PanelView, lesson: Lesson, colour: theme.Colour, width: float) -> Commands:
    if lesson.deed:
        imgui.image(view.pictures.thing(look_of(view.session.sim, lesson.deed.thing)), (48, 48))
        imgui.same_line()
    imgui.begin_group()
    write(lesson.sentence, size=18, font=view.gui.bold, wrap=width - (96 if lesson.undoable else 12))
    if lesson.deed:
        write(Icon.HEART if lesson.strength > 0 else Icon.HAND, colour, theme.SMALL)
        imgui.same_line()
        imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + 3)
        meter(abs(lesson.strength), colour, 110)
    imgui.end_group()
    if lesson.undoable:
        imgui.same_line(width - 88)
        if button(f"{Icon.UNDO} Undo###undo", "Take the lesson back (Z)"):
            yield Do.UNDO
    if lesson.word and (life := view.session.sim.census.living.get(lesson.creature)):
        yield from _other_meanings(view, life, lesson.word)


def _other_meanings(view: PanelView, life: Life, word: str) -> Commands:
    """A button for each of its other guesses."""
    sim = view.session.sim
    guessed = [guess.meaning for guess in guesses(sim.rows(life)[2].lexicon, sim.vocabulary, word)]
    taken = meanings(sim.rows(life)[2].lexicon, sim.vocabulary).get(word)
    doing = [f"verb={deed.verb}"] if (deed := view.hand.credit(life)) else []
    others = [meaning for meaning in dict.fromkeys((*guessed[:MOST_GUESSES], *doing, *VERDICTS)) if meaning != taken]
    imgui.push_font(None, 14)
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (7, 3))
    imgui.align_text_to_frame_padding()
    write("No, I meant", theme.MUTED, wrap=-1)
    imgui.same_line()
    meant = choice("meant", {meaning: plain(gloss(meaning)).replace("#", "") for meaning in others}, "")
    imgui.pop_style_var()
    imgui.pop_font()
    if meant:
        yield Mean(life.id, word, meant)


def _extinction(view: PanelView) -> Commands:
    census = view.session.sim.census
    write("The colony has died out" if census.deaths else "Nobody lives here", size=24, font=view.gui.bold)
    if last := next(reversed(census.dead.values()), None):
        causes = ", ".join(f"{count} of {cause}" for cause, count in census.deaths.most_common())
        write(f"The last was {last.name}, who {fate(last)}. Deaths in all: {causes}.")
    if button(f"{Icon.EGG}  Bring new eggs###restock", colour=theme.LEAF, size=(0, 34)):
        yield Do.RESTOCK
    imgui.same_line()
    if button(f"{Icon.DOVE}  Memorial###memorial", size=(0, 34)):
        yield Do.MEMORIAL
