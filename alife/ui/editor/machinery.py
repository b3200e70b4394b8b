"""The editor's fields for machines: a kind's states and timers, and the states that an effect needs and sets."""

from imgui_bundle import imgui

from alife.files.text.toml import read_toml, shipped
from alife.files.text.world_draft import Steps
from alife.ui.editor import fields
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.platform.theme import Icon
from alife.ui.widgets.controls import button, plain, tooltip
from alife.world.spec.habitat import Effect, Kind

STATES = ("shut or open", "off or on", "laden or bare")
READY_MADE = {
    "A gate, and a switch that opens it": ("switch", "gate"),
    "A lever that gives food": ("pellet", "lever"),
}  # the workshop's


def offer_ready_made(board: DrawingBoard) -> None:
    if chosen := fields.one_of("Or add", "machine", None, list(READY_MADE)):
        kinds, names = read_toml(shipped("world")["workshop"])["kinds"], READY_MADE[chosen]
        new = [
            (("kinds", name), {"verbs": []} | kinds[name]) for name in names if name not in board.draft.plan.spec.kinds
        ]
        if not new or board.set(*new):
            board.kind, board.tool = names[-1], "place"


def draw_states(board: DrawingBoard, steps: Steps, kind: Kind) -> None:
    states = list(dict.fromkeys(kind.attributes.get("state", ())))
    if (chosen := fields.one_of("States", steps, " or ".join(states) or None, STATES, optional=True)) is not False:
        board.set(((*steps, "attributes", "state"), chosen and chosen.split(" or ")))
    tip = "The radius that nothing can walk through. One that can be open is a gate"
    fields.number(board, "Solid", (*steps, "blocks"), kind.blocks, (0, max(2, kind.blocks)), 1, tip)
    for place, timer in enumerate(kind.timers):
        was, becomes, at = *(" ".join(part.values()) for part in (timer.when, timer.sets)), (*steps, "timers", place)
        fields.number(
            board, f"{was} to {becomes}, s".capitalize(), (*at, "after"), timer.after, (1, max(600, timer.after))
        )
        if button(f"{Icon.BIN} Remove this timer###remove {at}"):
            board.set((at, None))
    if (
        len(states) == 2
        and not kind.timers
        and button(f"Make it {plain(states[0])} again after a while###add timer", size=(-1, 0))
    ):
        timer_data = {"when": {"state": states[1]}, "after": 30, "sets": {"state": states[0]}}
        board.set(((*steps, "timers", 0), timer_data))


def draw_switching(board: DrawingBoard, steps: Steps, effect: Effect, kind: Kind) -> None:
    if states := list(dict.fromkeys(kind.attributes.get("state", ()))):
        fields.option(board, "Only while", (*steps, "when", "state"), effect.when.get("state"), states, optional=True)
    settings = {
        f"{name} to {state}": {name: {"state": state}}
        for name, other in board.draft.plan.spec.kinds.items()
        for state in other.attributes.get("state", ())
    }
    now = ", ".join(f"{name} to {' '.join(to.values())}" for name, to in effect.sets.items()) or None
    if (chosen := fields.one_of("Sets a", steps, now, list(settings), optional=True)) is not False:
        board.set(((*steps, "sets"), settings.get(chosen)))
    if not imgui.is_popup_open("", imgui.PopupFlags_.any_popup):
        tooltip("Its own state, or that of the things of another kind nearby, such as a gate")
