"""Words that float in the world: names, speech, and what the hand is over."""

from imgui_bundle import imgui

from alife.core.verbs import ASK, with_object
from alife.ui.input.drags import Reach
from alife.ui.platform import theme
from alife.ui.platform.theme import Colour, Icon, packed
from alife.ui.view import PanelView
from alife.ui.widgets.controls import plain
from alife.ui.widgets.wording import deed_in_words, summary
from alife.world.commands.credit import intention
from alife.world.environment.things import thing_attributes
from alife.world.perception.description import describe
from alife.world.state.census import Life
from alife.world.state.records import REMOVED

MOST_QUESTIONS = 3


def draw(view: PanelView) -> None:
    census, pointer = view.session.sim.census, view.pointer
    for speaker, said in view.speech.items():
        if (life := census.living.get(speaker)) and view.stage.spot(life).y > view.viewport.camera.crest:
            x, y, height = view.stage.spot(life)
            x, y = view.viewport.point_of(x - 0.42 * height, y, 0.8 * height)
            tail = (x - 22, y - 14), (x - 9, y - 22), (x + 4, y - 2)
            imgui.get_background_draw_list().add_triangle_filled(*tail, packed(theme.WHITE))
            _tag(view, (x - 14, y - 32), said.text, theme.MUTED if said.babble else theme.SKY, theme.WHITE, 16, pivot=1)
    _questions(view)
    held = pointer.drag if isinstance(pointer.drag, Reach) and not pointer.drag.panning else None
    under = held.life if held else None if pointer.drag and not view.hand.holding else pointer.life
    selected = view.session.life
    if selected and selected is not under and selected.died is None:
        _under(view, selected, selected.name)
    if under:
        _under(view, under, under.name, *_advice(view, under, held))
    elif pointer.point and pointer.thing is not None and not (pointer.drag or view.hand.holding):
        if view.session.sim.state.things[pointer.thing].kind != REMOVED:
            name = describe(thing_attributes(view.session.sim.storage, pointer.thing))
            _tag(view, (pointer.point[0], pointer.point[1] - 36), name, theme.INK, theme.PAPER, 15)


def _questions(view: PanelView) -> None:
    """What each creature that holds a thing up is asking."""
    sim, creatures = view.session.sim, view.stage.scene.creatures
    for creature in creatures.id[(creatures.verb == ASK) & creatures.performing][:MOST_QUESTIONS].tolist():
        if (life := sim.census.living.get(creature)) and (deed := intention(sim, life)):
            x, y, height = view.stage.spot(life)
            x, y = view.viewport.point_of(x, y, height)
            asked = with_object(deed.verb, "this").capitalize()
            _tag(view, (x, y - 56), f"{asked}?", theme.WHITE, theme.PLUM, 18)
            _tag(view, (x, y - 29), "Stroke for yes, slap for no", theme.MUTED, theme.PAPER, theme.SMALL)


def _advice(view: PanelView, life: Life, held: Reach | None) -> tuple[str, ...]:
    """What the hand would do to whoever it is over."""
    hand, selected = view.hand, view.session.selected == life.id
    if hand.carrying:
        return ("Click to put it down",)
    if life.born is None:
        return ("Click to hatch it" if selected else summary(view.session.sim, life),)
    if hand.aiming:
        return ()
    if hand.pairing:
        return (f"{Icon.HEART} Pair with this one",)
    if hand.holding and hand.item:
        return (f"{Icon.OFFER} Offer {describe(hand.item.attributes)}",)
    deed = held.deed if held else hand.credit(life)
    if held and held.strength:
        done = "Stroked" if held.strength > 0 else "Slapped"
        return (f"{done} for {deed_in_words(deed)}",) if deed else ()
    credit = f"Stroke or slap it for {deed_in_words(deed)}" if deed else "It has done nothing to judge"
    return credit, "Hold and rub to stroke · " + ("flick to slap" if selected else "click to select")


def _under(view: PanelView, life: Life, name: str, *lines: str) -> None:
    spot = view.stage.spot(life)
    x, y = view.viewport.point_of(spot.x, spot.y)
    y += 4 + 0.14 * spot.height * view.viewport.camera.zoom
    if 0 < x < view.layout.width and (lines or spot.y > view.viewport.camera.crest):
        y = _tag(view, (x, y), name, theme.WHITE, theme.faded(theme.INK, 0.8), 15)
        for line, size, colour in zip(lines, (16, theme.SMALL), (theme.INK, theme.MUTED), strict=False):
            y = _tag(view, (x, y + 2), line, colour, theme.PAPER, size)


def _tag(
    view: PanelView, point: tuple[float, float], text: str, ink: Colour, paper: Colour, size: float, pivot: float = 0.5
) -> float:
    """A pill of text that hangs from a point. Returns where it ends."""
    paint, text = imgui.get_background_draw_list(), plain(text)
    imgui.push_font(view.gui.bold, size)
    width, height = imgui.calc_text_size(text)
    left, top = round(point[0] - width * pivot), round(point[1])
    paint.add_rect_filled((left - 9, top), (left + width + 9, top + height + 7), packed(paper), 12)
    paint.add_text((left, top + 3), packed(ink), text)
    imgui.pop_font()
    return top + height + 7
