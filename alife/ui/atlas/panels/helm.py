"""Fast-forward: how far to go and what to stop for, and then what changed."""

from imgui_bundle import imgui

from alife.lab.watching.milestones import EXTINCTION, SPECIES, SWEEP
from alife.ui.atlas.desk import Desk
from alife.ui.atlas.painting import GRASS
from alife.ui.atlas.panels.likenesses import portrait
from alife.ui.platform import theme
from alife.ui.platform.theme import Icon
from alife.ui.scene.ground import soil_colour
from alife.ui.view import PanelView
from alife.ui.widgets.controls import bring_to_front, button, meter, write

LEAPS = (1, 10, 50, 500)
STOPS = {SPECIES: "a new species", SWEEP: "a big change", EXTINCTION: "an extinction"}
PORTRAIT, NEWS_WIDTH = 170, 460


def draw(desk: Desk) -> None:
    voyage = desk.voyage
    imgui.align_text_to_frame_padding()
    if voyage.hurrying and voyage.goal:
        if button(f"{Icon.PAUSE} Stop###stop", colour=theme.BERRY):
            voyage.stop()
            return
        imgui.same_line()
        write(f"On the way to generation {voyage.goal:,.0f}", wrap=-1)
        imgui.same_line(spacing=14)
        imgui.set_cursor_pos_y(imgui.get_cursor_pos_y() + 9)
        meter((desk.sim.census.generation() - voyage.began) / (voyage.goal - voyage.began), theme.LEAF)
        return
    write(f"{Icon.FAST} Skip generations", wrap=-1)
    for leap in LEAPS:
        imgui.same_line(spacing=5)
        if button(f"{leap}###skip {leap}", colour=theme.LEAF, size=(44, 0)):
            voyage.hurry(leap)
    imgui.same_line(spacing=18)
    if imgui.get_content_region_avail().x < 440:
        imgui.new_line()
        imgui.align_text_to_frame_padding()
    write("Stop at", theme.MUTED, wrap=-1)
    for what, words in STOPS.items():
        imgui.same_line()
        if imgui.checkbox(f"{words}###stop at {what}", what in voyage.stops)[0]:
            voyage.stops ^= {what}


def draw_news(view: PanelView, desk: Desk, middle: tuple[float, float]) -> None:
    voyage, news = desk.voyage, desk.voyage.news[0]
    with view.layout.panel("what changed", *middle, (0.5, 0.5), width=NEWS_WIDTH, padding=18, edge=theme.LEAF):
        bring_to_front()
        write(news.title, size=22, font=view.gui.bold)
        (left, top), count = imgui.get_cursor_screen_pos(), len(news.likenesses)
        soil = soil_colour(GRASS, desk.sim.spec.land.lightness)
        for place, likeness in enumerate(news.likenesses):
            x = left + (NEWS_WIDTH - 36) * (place + 0.5) / count - PORTRAIT / 2
            portrait(view, likeness.egg, (news[:4], place), (x, top), PORTRAIT, soil)
            imgui.set_cursor_screen_pos(
                (x + (PORTRAIT - imgui.calc_text_size(likeness.title).x) / 2, top + PORTRAIT + 4)
            )
            write(likeness.title, theme.MUTED, wrap=-1)
        write(news.text)
        if len(voyage.news) > 1:
            if button(f"Next {Icon.NEXT}###next news", colour=theme.LEAF, size=(-1, 36)):
                del voyage.news[0]
            return
        if voyage.goal is not None:
            if button(f"{Icon.FAST} Go on to generation {voyage.goal:,.0f}###go on", colour=theme.LEAF, size=(280, 36)):
                voyage.go_on()
            imgui.same_line()
        if button("Look around###look around", size=(-1, 36)):
            voyage.stop()
