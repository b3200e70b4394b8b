"""The table of what a creature expects each kind of thing to do to each drive."""

from collections.abc import Sequence

from imgui_bundle import imgui

from alife.core.names import DRIVES
from alife.probes.mind.kinds import Belief
from alife.probes.wording import spaced
from alife.ui.inspector.palette import ink
from alife.ui.inspector.widgets import type_of
from alife.ui.platform.theme import BERRY, INK, LEAF, MUTED, SMALL
from alife.ui.widgets.controls import visible_rows

NOTABLE = 0.015  # a smaller change is left blank
FLAGS = imgui.TableFlags_.borders_inner_h | imgui.TableFlags_.scroll_y | imgui.TableFlags_.scroll_x


def draw_beliefs(beliefs: Sequence[Belief]) -> None:
    """Green for relief, and red for a rise."""
    imgui.push_style_var(imgui.StyleVar_.cell_padding, (4, 3))
    with type_of(SMALL):
        if imgui.begin_table("beliefs", len(DRIVES) + 1, FLAGS):
            imgui.table_setup_column("thing", imgui.TableColumnFlags_.width_fixed, 112)
            for name in map(spaced, DRIVES):
                imgui.table_setup_column(
                    name, imgui.TableColumnFlags_.width_fixed, max(imgui.calc_text_size(name).x, 36)
                )
            imgui.table_setup_scroll_freeze(1, 1)
            imgui.table_headers_row()
            for row in visible_rows(len(beliefs)):
                _row(beliefs[row])
            imgui.end_table()
    imgui.pop_style_var()


def _row(belief: Belief) -> None:
    imgui.table_next_row()
    imgui.table_next_column()
    name = f"    {belief.detail}" if belief.detail else belief.kind if belief.known else f"{belief.kind} (untried)"
    imgui.text_colored(MUTED if belief.detail else INK, name)
    for drive, change in enumerate(belief.change.tolist()):
        if abs(change) > NOTABLE:
            imgui.table_set_column_index(drive + 1)
            colour = ink(BERRY if change > 0 else LEAF, round(0.12 + 0.8 * min(abs(change), 0.6), 1))
            imgui.table_set_bg_color(imgui.TableBgTarget_.cell_bg, colour)
            imgui.text(f"{change:+.2f}")
