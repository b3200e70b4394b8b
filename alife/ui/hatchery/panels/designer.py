"""The breed designer: sliders at the left, and at the right its cost, its trial and what to do with it."""

from imgui_bundle import imgui

from alife.core.errors import AlifeError
from alife.core.organs import ORGAN_TABLE
from alife.genetics.values import tidy
from alife.probes.wording import plain_use
from alife.ui.commands import Commands, Do, PlaySound
from alife.ui.hatchery.commands import HatchEgg
from alife.ui.hatchery.design import ARENAS, DIALS, HEATS, Design
from alife.ui.hatchery.entry import Entry
from alife.ui.hatchery.workbench import Workbench
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.view import PanelView
from alife.ui.widgets.controls import (
    MARGIN,
    button,
    choice,
    icon_button,
    labelled_slider,
    meter,
    plain,
    write,
    write_within,
)

LEFT_WIDTH, RIGHT_WIDTH = 340, 300
TRIAL_SECONDS = 0.05  # of each frame
LONGEST_NAME = 24


def draw(view: PanelView, bench: Workbench, design: Design) -> Commands:
    layout = view.layout
    tallest = layout.height - 2 * MARGIN
    with layout.panel("sliders", MARGIN, MARGIN, width=LEFT_WIDTH, tallest=tallest):
        if icon_button(Icon.BACK, "leave designer", "Back to the hatchery", side=30):
            bench.design = None
        imgui.same_line(spacing=10)
        write("Breed designer", size=26, font=view.gui.bold)
        design.group = choice("group", {name: name.capitalize() for name in DIALS}, design.group)
        for organ in ORGAN_TABLE if design.group == "body" else ():
            cost = f" All of it adds {organ.upkeep:.2f} to its upkeep." * bool(organ.upkeep)
            _slider(design, organ.name, (0, 1), plain_use(organ) + cost)
        for name, (_, _, low, high) in DIALS[design.group].items():
            _slider(design, name, (low, high))
        write("Right-click a slider to put it back.", theme.MUTED, 14)
    with layout.panel("design", layout.width - MARGIN, MARGIN, (1, 0), width=RIGHT_WIDTH, tallest=tallest):
        imgui.push_font(view.gui.bold, 24)
        design.name = layout.text_field("breed name", plain(design.name), "Its breed")[1][:LONGEST_NAME]
        imgui.pop_font()
        _cost(view, design)
        _trial(view, design)
        yield from _actions(view, bench, design)


def _slider(design: Design, name: str, span: tuple[float, float], tip: str = "") -> None:
    places = 3 if span[1] < 0.1 else 2
    value = labelled_slider(name.capitalize(), name, design.value(name), span, places, tip)
    if imgui.is_item_edited():
        design.move(name, round(min(max(value, span[0]), span[1]), places))
    elif imgui.is_item_clicked(1):
        design.move(name, None)


def _cost(view: PanelView, design: Design) -> None:
    ratio, stock = design.upkeep / design.usual_upkeep, design.stock.genome.breed
    write("What it costs", size=17, font=view.gui.bold)
    meter(ratio / 2, theme.BERRY if ratio > 1.2 else theme.HONEY, height=10)
    more = (
        f"{abs(ratio - 1):.0%} {'more' if ratio > 1 else 'less'} food than"
        if abs(ratio - 1) > 0.005
        else "as much food as"
    )
    write(f"It needs {more} a {stock}.", size=15)
    grown = (one for one in ORGAN_TABLE if one.cost and design.value(one.name) > design.usual[one.name] + 0.1)
    write_within(" ".join(f"{one.name.capitalize()}: {one.cost.lower()}." for one in grown), 34, theme.MUTED, 14)


def _trial(view: PanelView, design: Design) -> None:
    imgui.separator()
    write(f"Try it against the {design.stock.genome.breed}", size=17, font=view.gui.bold)
    if (arena := choice("arena", ARENAS, design.arena)) != design.arena:
        design.arena, design.heats, design.trial = arena, [], None
    design.go_on(TRIAL_SECONDS)
    if design.trial:
        write(f"They live out their lives side by side, in world {len(design.heats) + 1} of {HEATS}…", theme.MUTED, 14)
    elif button(f"{Icon.PLAY} Run the trial###trial", size=(-1, 30)):
        try:
            design.begin_trial()
        except AlifeError as error:
            view.session.complain(error)
    if design.heats and not design.trial:
        wins = sum(ours.offspring > theirs.offspring for theirs, ours in design.heats)
        write(f"Yours had more young in {wins} of {HEATS} worlds.", font=view.gui.bold)
    for column, unit in enumerate(("minutes of life", "young each") if design.heats else ()):
        figures = design.results[:, column]
        for who, figure, colour in (
            ("Yours", figures[1], theme.LEAF),
            (design.stock.genome.breed.capitalize(), figures[0], theme.BARK),
        ):
            write(f"{who}: {figure:.1f} {unit}", size=14)
            meter(figure / (figures.max() or 1), colour)


def _actions(view: PanelView, bench: Workbench, design: Design) -> Commands:
    imgui.separator()
    design.name = design.name if imgui.is_any_item_active() else tidy(design.name)
    if button(f"{Icon.STAR} Keep it###keep design", "Add it to My eggs", colour=theme.HONEY, size=(-1, 36)):
        bench.receive(Entry(design.egg))
        yield PlaySound("chime")
    if button(f"{Icon.EGG}  Hatch one###hatch design", "In the world in play", colour=theme.LEAF, size=(-1, 36)):
        yield Do.CLOSE_PAGE
        yield HatchEgg(design.egg, None)
