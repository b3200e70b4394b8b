"""Words that float in the world: names, speech, and what the hand is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from imgui_bundle import imgui

from alife.ui import theme
from alife.ui.drags import Reach
from alife.ui.panels.widgets import plain
from alife.ui.panels.wording import deed_in_words, summary
from alife.ui.theme import Colour, Icon, packed
from alife.world.environment.things import thing_attributes
from alife.world.perception.description import describe
from alife.world.state.census import Life
from alife.world.state.records import REMOVED

if TYPE_CHECKING:
    from alife.ui.game import Game


def draw(game: Game) -> None:
    census, pointer = game.session.sim.census, game.pointer
    for speaker, said in game.happenings.speech.items():
        if (life := census.living.get(speaker)) and game.stage.spot(life).y > game.view.camera.crest:
            x, y, height = game.stage.spot(life)
            x, y = game.view.point_of(x - 0.42 * height, y, 0.8 * height)
            tail = (x - 22, y - 14), (x - 9, y - 22), (x + 4, y - 2)
            imgui.get_background_draw_list().add_triangle_filled(*tail, packed(theme.WHITE))
            _tag(game, (x - 14, y - 32), said.text, theme.MUTED if said.babble else theme.SKY, theme.WHITE, 16, pivot=1)
    held = pointer.drag if isinstance(pointer.drag, Reach) and not pointer.drag.panning else None
    under = held.life if held else None if pointer.drag and not game.keeper.holding else pointer.life
    selected = game.session.life
    if selected and selected is not under and selected.died is None:
        _under(game, selected, selected.name)
    if under:
        _under(game, under, under.name, *_advice(game, under, held))
    elif pointer.point and pointer.thing is not None and not (pointer.drag or game.keeper.holding):
        if game.session.sim.state.things[pointer.thing].kind != REMOVED:
            name = describe(thing_attributes(game.session.sim.storage, pointer.thing))
            _tag(game, (pointer.point[0], pointer.point[1] - 36), name, theme.INK, theme.PAPER, 15)


def _advice(game: Game, life: Life, held: Reach | None) -> tuple[str, ...]:
    """What the hand would do to whoever it is over."""
    keeper, selected = game.keeper, game.session.selected == life.id
    if keeper.carrying:
        return ("Click to put it down",)
    if life.born is None:
        return ("Click to hatch it" if selected else summary(game.session.sim, life),)
    if keeper.pairing:
        return (f"{Icon.HEART} Pair with this one",)
    if keeper.holding and keeper.item:
        return (f"{Icon.OFFER} Offer {describe(keeper.item.attributes)}",)
    deed = held.deed if held else keeper.credit(life)
    if held and held.strength:
        done = "Stroked" if held.strength > 0 else "Slapped"
        return (f"{done} for {deed_in_words(deed)}",) if deed else ()
    credit = f"Stroke or slap it for {deed_in_words(deed)}" if deed else "It has done nothing to judge"
    return credit, "Hold and rub to stroke · " + ("flick to slap" if selected else "click to select")


def _under(game: Game, life: Life, name: str, *lines: str) -> None:
    spot = game.stage.spot(life)
    x, y = game.view.point_of(spot.x, spot.y)
    y += 4 + 0.14 * spot.height * game.view.camera.zoom
    if 0 < x < game.layout.width and (lines or spot.y > game.view.camera.crest):
        y = _tag(game, (x, y), name, theme.WHITE, theme.faded(theme.INK, 0.8), 15)
        for line, size, colour in zip(lines, (16, theme.SMALL), (theme.INK, theme.MUTED), strict=False):
            y = _tag(game, (x, y + 2), line, colour, theme.PAPER, size)


def _tag(
    game: Game, point: tuple[float, float], text: str, ink: Colour, paper: Colour, size: float, pivot: float = 0.5
) -> float:
    """A pill of text that hangs from a point. Returns where it ends."""
    paint, text = imgui.get_background_draw_list(), plain(text)
    imgui.push_font(game.gui.bold, size)
    width, height = imgui.calc_text_size(text)
    left, top = round(point[0] - width * pivot), round(point[1])
    paint.add_rect_filled((left - 9, top), (left + width + 9, top + height + 7), packed(paper), 12)
    paint.add_text((left, top + 3), packed(ink), text)
    imgui.pop_font()
    return top + height + 7
