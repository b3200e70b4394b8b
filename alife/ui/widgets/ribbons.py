"""The ribbons that are won at shows."""

from imgui_bundle import imgui

from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.widgets.controls import tooltip, write
from alife.world.state.album import Biography

RIBBON_COLOURS = {"gold": "#f2b632", "silver": "#aab4c8", "bronze": "#c9834c"}


def ribbon_colour(subject: str) -> str:
    return RIBBON_COLOURS.get(subject.partition(" ")[0], RIBBON_COLOURS["gold"])


def write_ribbon(subject: str, size: float) -> None:
    write(Icon.RIBBON, theme.rgb(int(ribbon_colour(subject)[1:], 16)), size, wrap=-1)


def write_ribbons(story: Biography) -> None:
    """Its latest, in a row; or nothing."""
    for place, moment in enumerate([one for one in story.moments if one.what == "ribbon"][-10:]):
        if place:
            imgui.same_line(spacing=3)
        write_ribbon(moment.subject, 20)
        tooltip(moment.text)
