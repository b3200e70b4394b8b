"""The rows that a wild world adds to the top bars: its season and weather, and its scents."""

from imgui_bundle import imgui

from alife.core.names import NO_SEASON, SEASONS, WEATHERS
from alife.probes.wording import degrees
from alife.ui.commands import Commands, ShowScent
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon, packed
from alife.ui.scene.outdoors import scent_colours
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, plain, tooltip, write

SEASON_COLOURS = (theme.ROSE, theme.LEAF, theme.HONEY, theme.SKY)
WEATHER_SIGNS = {"clear": "", "cloudy": Icon.CLOUD, "rain": Icon.RAIN, "snow": Icon.SNOW}
DIAL, DIAL_HEIGHT = 84, 18  # of the year
LEGEND = 250


def draw_weather(view: PanelView) -> None:
    """Nothing, under a mild sky with no seasons."""
    sim = view.session.sim
    sky, seasonal = sim.sky, sim.sky.season != NO_SEASON
    snap, glut = sim.tick < sky.snap_until, sim.tick < sky.glut_until
    if not (seasonal or sim.spec.climate.rain or sky.cloud or snap or glut):
        return
    imgui.indent(4)
    if seasonal:
        _year(float(sky.year))
        tooltip(
            f"A year lasts {sim.spec.climate.year:g} minutes. Plants now grow at {sky.growth:.0%} of their usual rate"
        )
        imgui.same_line()
        write(SEASONS[sky.season].capitalize(), size=15, font=view.gui.bold, wrap=-1)
        imgui.same_line()
    weather = WEATHERS[sky.weather]
    words = weather if seasonal else weather.capitalize()
    colour = theme.SKY if sky.temperature < 5 else theme.BERRY if sky.temperature > 28 else theme.MUTED
    write(f"{WEATHER_SIGNS.get(weather, '')} {words}, {degrees(float(sky.temperature))}".strip(), colour, 15, wrap=-1)
    if snap:
        write(f"{Icon.WARNING} Cold snap", theme.SKY, 15, wrap=-1)
    if glut:
        write(f"{Icon.SEEDLING} {'Glut' if sky.glut > 1 else 'Famine'}", theme.LEAF, 15, wrap=-1)
    imgui.unindent(4)


def _year(year: float) -> None:
    paint, (x, y), quarter = imgui.get_window_draw_list(), imgui.get_cursor_screen_pos(), DIAL / 4
    imgui.dummy((DIAL, DIAL_HEIGHT))
    middle = y + DIAL_HEIGHT / 2 - 1
    for number, colour in enumerate(SEASON_COLOURS):
        corners = (x + number * quarter, middle - 4), (x + (number + 1) * quarter - 1, middle + 4)
        paint.add_rect_filled(*corners, packed(colour, 1 if number == int(4 * year) else 0.4), 4)
    paint.add_circle_filled((x + year * DIAL, middle), 5.5, packed(theme.INK))
    paint.add_circle_filled((x + year * DIAL, middle), 4, packed(theme.WHITE))


def draw_scents(view: PanelView) -> Commands:
    """While one is shown, a button for each."""
    outdoors, used = view.stage.outdoors, 0.0
    imgui.push_font(None, 14)
    imgui.push_style_var(imgui.StyleVar_.frame_padding, (7, 4))
    for number, (source, colour) in enumerate(scent_colours(view.session.sim.spec).items()):
        width = imgui.calc_text_size(plain(source)).x + 17
        used = used + width if used + width < LEGEND else width
        if used > width:
            imgui.same_line(spacing=3)
        if button(f"{plain(source)}###scent {number}", colour=colour if source == outdoors.source else None):
            yield ShowScent(source)
    imgui.pop_style_var()
    imgui.pop_font()
