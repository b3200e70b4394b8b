"""Words that lead somewhere when clicked: to a gene, a creature or a moment in the past."""

from collections.abc import Sequence

from imgui_bundle import imgui

from alife.probes.mind.neurons import Memory
from alife.probes.specimen import Specimen
from alife.probes.wording import ago, clock
from alife.ui.inspector import palette
from alife.ui.inspector.view import View
from alife.ui.inspector.widgets import bullet, literal, note, shortened, type_of
from alife.ui.platform.theme import INK, MUTED, SMALL, WHITE, packed
from alife.ui.scene.thumbnails import ICON


def draw_memories(view: View, specimen: Specimen, shaping: Sequence[Memory], name: str = "") -> None:
    """An instinct links to its gene, and a time to its moment if that can still be replayed."""
    imgui.push_id(name)
    with type_of(SMALL + 1):
        for place, (source, text, tick, gene) in enumerate(shaping):
            bullet(palette.SOURCES.get(source, MUTED))
            if gene:
                gene_link(view, gene)
                imgui.same_line()
            elif tick is not None:
                moment_link(view, tick, f"{ago(tick, specimen.tick)}##{place}")
                imgui.same_line()
            note(text, INK if tick is not None or gene else MUTED)
    imgui.pop_id()


def moment_link(view: View, tick: int, words: str) -> None:
    replayable = view.replay.earliest <= tick < view.live.tick
    if not replayable:
        imgui.text_colored(MUTED, words.partition("##")[0])
    elif imgui.text_link(words):
        view.scrub(tick)
    imgui.set_item_tooltip(f"Replay {clock(tick)}" if replayable else f"At {clock(tick)}, too long ago to replay")


def gene_link(view: View, gene: str) -> None:
    if imgui.text_link(literal(gene)):
        view.go("Genes", gene)


def creature_link(view: View, creature: int, width: float, face: float = 26) -> None:
    """A face and a name that turn to it, and then a place `width` along the same line."""
    life, (x, y), left = view.sim.census.find(creature), imgui.get_cursor_screen_pos(), imgui.get_cursor_pos_x()
    if life:
        top = y + (imgui.get_text_line_height() - face) / 2
        shade = packed(WHITE, 1 if life.died is None else 0.4)
        imgui.get_window_draw_list().add_image(view.portrait(life, ICON), (x, top), (x + face, top + face), col=shade)
    imgui.set_cursor_pos_x(left + face + 3)
    if life is None:
        imgui.text_colored(MUTED, "long dead")
    elif imgui.text_link(f"{literal(shortened(life.name, width - face - 8))}##{creature}"):
        view.session.selected = creature
    imgui.same_line()
    imgui.set_cursor_pos_x(left + width)
