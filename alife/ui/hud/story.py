"""A world's scripts as the player sees them: its messages and goals, its ending, the keeper and the storyteller."""

import math

from imgui_bundle import imgui

from alife.core.limits import TICKS_PER_SECOND
from alife.ui.commands import Commands, Do, MarkWon, OpenWorld, PlaySound, Submit
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import MARGIN, button, choice, icon_button, meter, tooltip, write
from alife.ui.widgets.layout import RIGHT_WIDTH
from alife.ui.worlds import challenges, is_challenge, next_challenge
from alife.world.scenario.runner import current_stage
from alife.world.simulation import Simulation
from alife.world.spec.conditions import After
from alife.world.spec.orders import Lose
from alife.world.spec.script import Goal, Stage
from alife.world.spec.storyteller import DIFFICULTIES, Storyteller
from alife.world.storyteller.director import SetDifficulty

ENDING_WIDTH = 420
MESSAGE_TICKS = 90 * TICKS_PER_SECOND  # unless there are goals, which a message explains
HURRY = 30  # seconds
NOTE = 15.0  # points of type
DOWN = "\uf078"


class StoryPanel:
    def __init__(self, sim: Simulation) -> None:
        self._sim = sim
        story = self._sim.story
        self.is_challenge = is_challenge(self._sim.spec)
        self._open, self._ending_shows = True, False
        self._progress = story.entered, len(story.met), story.outcome

    def draw(self, view: PanelView) -> Commands:
        layout, spec = view.layout, self._sim.spec
        if not (spec.scenario or spec.keeper or spec.storyteller):
            return
        yield from self._notice_progress()
        top = layout.panels["views"].bottom + MARGIN
        room = max(layout.panels.get("item", layout.panels["minimap"]).top - top - MARGIN, 60)
        with layout.panel("story", layout.width - MARGIN, top, (1, 0), width=RIGHT_WIDTH, tallest=room):
            self._heading(view)
            if self._open and not view.listing_colony:
                yield from self._contents(view)
        if self._ending_shows:
            middle, width = layout.aisle(ENDING_WIDTH)
            edge = theme.LEAF if self._sim.story.outcome == "won" else theme.BERRY
            with layout.panel("ending", middle, 0.22 * layout.height, (0.5, 0), width=width, padding=18, edge=edge):
                yield from self._ending(view)

    def _heading(self, view: PanelView) -> None:
        write(self._sim.spec.name, size=theme.HEADING, font=view.gui.bold, wrap=RIGHT_WIDTH - 50)
        imgui.same_line(imgui.get_cursor_pos_x() + imgui.get_content_region_avail().x - 22)
        if icon_button(Icon.CLOSE if self._open else DOWN, "fold story", "Hide" if self._open else "Show", side=22):
            self._open = not self._open

    def _contents(self, view: PanelView) -> Commands:
        sim, story, stage = self._sim, self._sim.story, current_stage(self._sim)
        if sim.spec.storyteller:  # first, so that no message moves its buttons
            yield from self._storyteller(view, sim.spec.storyteller)
        if story.outcome:
            won = story.outcome == "won"
            write(f"{Icon.STAR}  Won" if won else f"{Icon.BAN}  Lost", theme.LEAF if won else theme.BERRY)
        elif story.messages:
            for tick, text in story.messages:
                if tick == story.messages[-1][0] and (self.is_challenge or sim.tick - tick < MESSAGE_TICKS):
                    write(text, size=NOTE)
        elif sim.spec.about and sim.tick < MESSAGE_TICKS:
            write(sim.spec.about, size=NOTE)
        if stage:
            for index, goal in enumerate(stage.goals):
                self._goal(view, goal, story.readings[index], index in story.met)
            if not story.outcome and (limit := time_limit(stage)):
                left = max(math.ceil(limit - (sim.tick - story.entered) / TICKS_PER_SECOND), 0)
                write(f"{left // 60}:{left % 60:02} left", theme.BERRY if left <= HURRY else theme.MUTED, NOTE)
        if keeper := sim.spec.keeper:
            who = "The keeper is away" if story.keeper_away else "The keeper"
            write(f"{who}:  {Icon.HEART} {story.strokes:,}   {Icon.HAND} {story.slaps:,}", theme.MUTED, NOTE)
            tooltip(f"Its strokes and slaps. It notices {keeper.reliability:.0%} of deeds, {keeper.delay:g} s late")

    def _storyteller(self, view: PanelView, teller: Storyteller) -> Commands:
        story = self._sim.story
        difficulty, wellbeing = story.difficulty or teller.difficulty, story.wellbeing or 0
        low, high = teller.band_at(difficulty) if difficulty != "off" else (0, 1)
        imgui.begin_group()
        write("Well-being" + (f" {wellbeing:.0%}" if story.wellbeing is not None else ""), size=NOTE, wrap=-1)
        (x, y), width = imgui.get_cursor_screen_pos(), imgui.get_content_region_avail().x
        meter(wellbeing, theme.BERRY if wellbeing < low else theme.SKY if wellbeing > high else theme.LEAF, width, 10)
        if difficulty != "off" and story.wellbeing is not None:
            corners = (x + low * width, y - 3), (x + high * width, y + 13)
            imgui.get_window_draw_list().add_rect(*corners, packed(theme.INK), 4, thickness=1.5)
        imgui.end_group()
        plan = ", then ".join(f"{event} ({estimate:.0%})" for event, estimate in story.plan)
        aim = f"The storyteller sends raids, cold snaps and gluts to hold it from {low:.0%} to {high:.0%}."
        tip = [
            "The colony's health, comfort and numbers.",
            *[aim] * (difficulty != "off"),
            *[f"Its plan: {plan}."] * bool(plan),
        ]
        if imgui.is_item_hovered():
            with view.layout.panel("plan", x - 18, y, (1, 0), width=RIGHT_WIDTH, solid=False):
                write(" ".join(tip), size=NOTE)
        write("Danger from the storyteller", theme.MUTED, theme.SMALL, wrap=-1)
        imgui.push_font(None, NOTE)
        chosen = choice("difficulty", {name: name.capitalize() for name in DIFFICULTIES}, difficulty)
        imgui.pop_font()
        if chosen != difficulty:
            yield Submit(SetDifficulty(difficulty=chosen))

    def _goal(self, view: PanelView, goal: Goal, reading: float, met: bool) -> None:
        (x, y), paint = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
        paint.add_circle_filled((x + 9, y + 9), 9, packed(theme.LEAF if met else theme.STRAW))
        if met:
            paint.add_text(view.gui.regular, 12, (x + 3.5, y + 3), packed(theme.WHITE), Icon.CHECK)
        else:
            paint.add_circle_filled((x + 9, y + 9), 6.5, packed(theme.WHITE))
        imgui.indent(25)
        write(goal.text, theme.LEAF if met else theme.INK, NOTE, view.gui.bold)
        if not met and (wanted := goal.when.bounds[0]) > 1:
            meter(reading / wanted, theme.LEAF, 120, 12)
            imgui.same_line()
            write(f"{reading:.0f} of {wanted:g}", theme.MUTED, theme.SMALL, wrap=-1)
        imgui.unindent(25)

    def _ending(self, view: PanelView) -> Commands:
        story = self._sim.story
        title, colour = (
            (f"{Icon.STAR}  Well done!", theme.LEAF) if story.outcome == "won" else ("Not this time", theme.BERRY)
        )
        write(title, colour, 26, view.gui.bold)
        write(story.verdict)
        if lost := story.outcome == "lost":
            if button("Try again###again", colour=theme.LEAF, size=(0, 34)):
                yield Do.START_OVER
            imgui.same_line()
        if not lost and (following := next_challenge({*view.settings.won, self._sim.spec.name}, self._sim.spec.name)):
            if button(f"Next: {challenges()[following].name}###next", colour=theme.LEAF, size=(0, 34)):
                yield OpenWorld(following)
            imgui.same_line()
        if button("Challenges###choose world", size=(0, 34)):
            self._ending_shows = False
            yield Do.CHALLENGES
        imgui.same_line()
        if button("Stay here###stay", size=(0, 34)):
            self._ending_shows = False

    def _notice_progress(self) -> Commands:
        story, (entered, met, outcome) = self._sim.story, self._progress
        self._progress = story.entered, len(story.met), story.outcome
        if story.outcome != outcome:
            self._ending_shows = True
            if story.outcome == "won":
                yield MarkWon(self._sim.spec.name)
        if self._progress != (entered, met, outcome) and self.is_challenge:
            self._open = True
            if story.outcome != "lost":
                yield PlaySound("chime")


def time_limit(stage: Stage) -> float | None:
    """The seconds after which a state is lost, whatever else holds."""
    losing = (rule.when for rule in stage.rules if any(isinstance(order, Lose) for order in rule.do))
    return min((when[0].after for when in losing if len(when) == 1 and isinstance(when[0], After)), default=None)
