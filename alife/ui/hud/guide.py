"""The first-run guide: from an egg to a pet that comes when it is called. Each step is done by doing it, or skipped."""

import math
from typing import Any, NamedTuple

from imgui_bundle import imgui

from alife.pets.biographer import BRIEFEST_LIFE
from alife.ui.commands import Commands, Do, MarkTried, Rename
from alife.ui.platform import theme
from alife.ui.platform.theme import packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, write
from alife.world.commands.meanings import meanings
from alife.world.state.census import Life

WIDTH = 440
BODY = 60  # the height of every step's words, so that the buttons below keep still


class Step(NamedTuple):
    deed: str  # as the keeper notes it
    title: str
    text: str


STEPS = (
    Step("hatch", "Hatch an egg", "Click one of the eggs in the nest, then click it again."),
    Step("name", "Give it a name", "Type a name and press Enter."),
    Step("offer", "Offer some food", "Take a {food} from the bar below, then click {name}."),
    Step(
        "stroke",
        "Stroke to say “good”",
        "As {name} eats, hold the mouse button on it and rub gently. A quick flick is a slap, and says “bad”.",
    ),
    Step(
        "say",
        "Choose a word to call it",
        "Press T, type a word such as “come”, and press Enter. {name} can only guess what it means, so far.",
    ),
    Step(
        "show come",
        "Show what the word means",
        "Click Come, below, and watch {name} come to your hand.",
    ),
    Step(
        "call", "Call it", "Move your hand a few steps from {name}, and say your word again (T). Stroke it for coming."
    ),
)


def current_step(view: PanelView) -> Step | None:
    return None if view.settings.guided else next((step for step in STEPS if step.deed not in view.hand.done), None)


class Guide:
    def __init__(self) -> None:
        self._shown: Step | None = None
        self._name, self._skipped = "", False

    def draw(self, view: PanelView) -> Commands:
        layout, step = view.layout, current_step(view)
        if view.session.sim.spec.settings.lifespan < BRIEFEST_LIFE:
            return
        if step is not self._shown:
            yield from self._begin(view, step)
        if step is None or view.session.sim.census.extinct:
            return
        pet = view.session.selected_creature
        middle, width = layout.aisle(WIDTH)
        with layout.panel("guide", middle, MARGIN, (0.5, 0), width=width, edge=theme.HONEY):
            write(step.title, size=theme.HEADING, font=view.gui.bold)
            self._dots(STEPS.index(step))
            below = imgui.get_cursor_pos_y() + BODY
            if pet or step.deed == "hatch":
                write(step.text.format(name=pet.name if pet else "a creature", food=view.food or "thing"))
            else:
                write("Click a creature first.")
            if step.deed == "name" and pet:
                entered, self._name = layout.text_field("first name", self._name, pet.name)
                if entered:
                    yield Rename(self._name or pet.name)
            imgui.set_cursor_pos_y(max(imgui.get_cursor_pos_y(), below))
            imgui.push_font(None, theme.SMALL)
            if button("Skip this step"):
                self._skipped |= step.deed in ("say", "show come")
                yield MarkTried((step.deed,))
            imgui.same_line()
            if button("Skip the guide"):
                yield MarkTried(tuple(step.deed for step in STEPS))
            imgui.pop_font()
        self._point(view, step, pet)
        if pet and step.deed in ("show come", "call") and self._has_lost_the_word(view, pet):
            yield MarkTried(("say", "show come"), done=False)

    def _has_lost_the_word(self, view: PanelView, pet: Life) -> bool:
        """It has no word for coming, and none is fresh in its mind."""
        sim = view.session.sim
        brain = sim.rows(pet)[2]
        if self._skipped or view.hand.open_word(pet):
            return False
        return "verb=come" not in meanings(brain.lexicon, sim.vocabulary).values()

    def _begin(self, view: PanelView, step: Step | None) -> Commands:
        self._shown = step
        if step is None:
            yield Do.FINISH_GUIDE
        elif step.deed == "hatch" and not view.session.sim.census.eggs:
            yield MarkTried(("hatch",))
        elif step.deed == "name" and view.session.selected_creature:
            yield Do.CLOSE_IN
            view.layout.focus("first name")
        elif step.deed == "say":
            yield Do.LET_GO
        elif step.deed == "show come" and not view.hand.training:
            yield Do.TRICKS

    def _dots(self, current: int) -> None:
        left, top = imgui.get_window_pos()
        for number in range(len(STEPS)):
            colour = theme.LEAF if number < current else theme.HONEY if number == current else theme.SAND
            imgui.get_window_draw_list().add_circle_filled(
                (left + imgui.get_window_width() - 4 - 14 * len(STEPS) + 14 * number, top + 21), 5, packed(colour)
            )

    def _point(self, view: PanelView, step: Step, pet: Life | None) -> None:
        """Bob an arrow at whatever is to be clicked next."""
        eggs = view.session.sim.census.eggs
        egg = eggs.get(view.session.selected or 0) or next(iter(eggs.values()), None)
        on_pet = step.deed == "stroke" or (step.deed == "offer" and view.hand.holding)
        life = egg if step.deed == "hatch" else pet if on_pet else None
        box = view.layout.marks.get(
            {"offer": "food", "say": "speech", "show come": "trick come", "call": "speech"}.get(step.deed, "")
        )
        if life:
            x, y, height = view.stage.spot(life)
            tip, way = complex(*view.viewport.point_of(x, y, height + 0.05)), 1j
            if life is pet:  # from the side, to keep clear of its thoughts
                tip, way = complex(*view.viewport.point_of(x + 0.55 * height, y, height / 2)), -1
        elif box:
            way = 1j if box.top > view.layout.height / 2 else -1j
            tip = complex((box.left + box.right) / 2, box.top if way == 1j else box.bottom)
        else:
            return
        tip -= way * (8 + 5 * math.sin(view.stage.seconds * 5))
        outline = (0, -17 + 15j, -17 + 6j, -36 + 6j, -36 - 6j, -17 - 6j, -17 - 15j)
        corners: list[Any] = [imgui.ImVec2((tip + way * corner).real, (tip + way * corner).imag) for corner in outline]
        paint = imgui.get_foreground_draw_list()
        paint.add_concave_poly_filled(corners, packed(theme.HONEY))
        paint.add_polyline(corners, packed(theme.INK), thickness=2, flags=imgui.ImDrawFlags_.closed)
