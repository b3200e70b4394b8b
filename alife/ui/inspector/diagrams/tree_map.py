"""Draws an opinion tree from left to right, one leaf to a row."""

from collections.abc import Sequence

from imgui_bundle import imgui

from alife.brain.opinions.rules import FAINT
from alife.probes.mind.trees import Fork
from alife.probes.wording import count_of
from alife.ui.inspector.diagrams.brain_map import Point, curve
from alife.ui.inspector.palette import ink
from alife.ui.inspector.widgets import chip, shortened
from alife.ui.platform.theme import BARK, BERRY, HONEY, INK, LEAF, MUTED, SAND, STRAW

ROW, NODE, STEP, VERDICT = 30, 118, 152, 190


def draw_tree(root: Fork, lit: Sequence[Fork], opened: Fork | None) -> Fork | None:
    """Returns the leaf that is clicked."""
    imgui.begin_child("branches", window_flags=imgui.WindowFlags_.horizontal_scrollbar)
    (left, top), draw = imgui.get_cursor_screen_pos(), imgui.get_window_draw_list()
    rows = {leaf.node: row for row, leaf in enumerate(root.leaves())}
    glowing, clicked = {fork.node for fork in lit}, []

    def place(fork: Fork, depth: int) -> Point:
        """Draw a fork and all below it, and return the middle of its left edge."""
        x, ends = left + depth * STEP, [place(branch, depth + 1) for branch in fork.branches]
        y = (ends[0][1] + ends[-1][1]) / 2 if ends else top + (rows[fork.node] + 0.5) * ROW
        for branch, end in zip(fork.branches, ends, strict=True):
            curve((x + NODE, y), end, *((ink(HONEY), 4.0) if branch.node in glowing else (ink(STRAW), 2.0)))
        if imgui.is_rect_visible((x, y - ROW), (x + NODE + VERDICT, y + ROW)):
            draw.add_rect_filled(
                (x, y - 13), (x + NODE, y + 13), ink(HONEY, 0.6) if fork.node in glowing else ink(SAND), 13
            )
            words = shortened(fork.label, NODE - 10)
            width, height = imgui.calc_text_size(words)
            draw.add_text((x + (NODE - width) / 2, y - height / 2), ink(INK), words)
            if words != fork.label and imgui.is_mouse_hovering_rect((x, y - 13), (x + NODE, y + 13)):
                imgui.set_tooltip(fork.label)
            if not ends:
                imgui.set_cursor_screen_pos((x + NODE + 8, y - height / 2 - 3))
                if _verdict(fork, opened is not None and fork.node == opened.node):
                    clicked.append(fork)
        return x, y

    place(root, 0)
    imgui.set_cursor_screen_pos((left, top))
    imgui.dummy((_depth(root) * STEP + NODE + VERDICT, len(rows) * ROW))
    imgui.end_child()
    return next(iter(clicked), None)


def height_of(root: Fork) -> float:
    return ROW * sum(1 for _ in root.leaves())


def _verdict(leaf: Fork, opened: bool) -> bool:
    words, colour = (
        ("do", LEAF) if leaf.value > FAINT else ("don't", BERRY) if leaf.value < -FAINT else ("no view", BARK)
    )
    pressed = chip(f"{words} {leaf.value + 0:+.2f}###leaf{leaf.node}", colour, opened)
    if len(leaf.lessons):
        imgui.same_line()
        imgui.text_colored(MUTED, count_of(len(leaf.lessons), "lesson"))
    return pressed


def _depth(fork: Fork) -> int:
    return max((1 + _depth(branch) for branch in fork.branches), default=0)
