"""Widgets that each edit one key of the file. A drag is one edit, made as the button is let go."""

from collections.abc import Sequence
from typing import Any

from imgui_bundle import imgui

from alife.files.text.world_draft import Steps
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.platform import theme
from alife.ui.widgets.controls import labelled_slider, plain, row_label, write, writing_paper

NONE = "nothing"
_dragged: dict[Steps, float] = {}


def heading(words: str, bold: imgui.ImFont) -> None:
    imgui.dummy((0, 2))
    write(words, theme.INK, 17, bold)


def number(
    board: DrawingBoard,
    label: str,
    steps: Steps,
    value: float,
    span: tuple[float, float],
    places: int = 0,
    tip: str = "",
) -> None:
    """A wide span is logarithmic."""
    shown = labelled_slider(label, str(steps), _dragged.get(steps, value), span, places, tip)
    if imgui.is_item_active():
        _dragged[steps] = shown
    elif steps in _dragged:
        del _dragged[steps]
        if round(shown, places) != round(value, places):
            board.set((steps, round(shown, places)))


def one_of(label: str, name: object, value: str | None, options: Sequence[str], optional: bool = False) -> Any:
    """What has just been chosen, with None for nothing; or False."""
    row_label(label)
    chosen: Any = False
    if imgui.begin_combo(f"##{label} {name}", plain(value or NONE), imgui.ComboFlags_.height_large):
        for option in (*[None] * optional, *options):
            if imgui.selectable(plain(option or NONE), option == value)[0] and option != value:
                chosen = option
        imgui.end_combo()
    return chosen


def option(
    board: DrawingBoard, label: str, steps: Steps, value: str | None, options: Sequence[str], optional: bool = False
) -> None:
    if (chosen := one_of(label, steps, value, options, optional)) is not False:
        board.set((steps, chosen))


def text(label: str, value: str, hint: str = "") -> str | None:
    """What has just been typed, once the field is left."""
    row_label(label)
    with writing_paper():
        typed = imgui.input_text_with_hint(f"##{label}", hint, plain(value))[1]
    return typed.strip() if imgui.is_item_deactivated_after_edit() and typed.strip() != value else None
