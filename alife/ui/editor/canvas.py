"""The land as a map to draw on: ellipses of water and ground, and things."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from imgui_bundle import imgui
from PIL import Image

from alife.files.text.world_draft import Steps
from alife.ui.atlas import painting
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.platform import theme
from alife.ui.platform.theme import packed
from alife.ui.scene.stage import look_of
from alife.ui.view import PanelView
from alife.ui.widgets.controls import write
from alife.world.environment.things import thing_attributes
from alife.world.spec.world import WorldSpec
from alife.world.state.records import FIRST_THING, REMOVED

Point = tuple[float, float]

LISTS = {"water": "ponds", "island": "islands", "ground": "patches"}
HINTS = {
    "move": "Drag a pond, a patch, a boxed area or a single thing to move it. Right-click to remove it.",
    "water": "Drag out a pond.",
    "island": "Drag out an island, within a pond.",
    "ground": "Drag out a patch of other ground.",
    "place": "Click to put down one, or drag a box to scatter many.",
}
MOST_ICONS, CLOSEST = 700, 12
CLICK, RAISED = 1.0, 0.3  # units: the least length of a drag, and how far a thing's picture is above its place
SPARSE = 14  # the area for each thing that is scattered


class Handle(NamedTuple):
    steps: Steps
    box: tuple[float, float, float, float]  # left, far, right, near
    round: bool


class Canvas:
    def __init__(self) -> None:
        self._start: Point | None = None
        self._zoom, self._shift = 1.0, 0j
        self._icons: tuple[object, list[tuple[Point, dict[str, str]]]] = None, []

    def draw(self, view: PanelView, board: DrawingBoard) -> None:
        spec, (width, height) = board.draft.plan.spec, imgui.get_content_region_avail()
        (left, top), size = imgui.get_cursor_screen_pos(), painting.fitted(spec.land, width, height - 24)
        imgui.invisible_button("land", (width, height - 24))
        self._frame(spec, complex(left, top), complex(width, height - 24), complex(*size))
        paint, end = imgui.get_window_draw_list(), self._point(spec.land.width, spec.land.depth)
        fineness = min(view.gui.pixels_per_point * self._zoom, 2) // 1 or 1
        pixels = painting.fitted(spec.land, *(side * fineness for side in size))
        picture = view.pictures.alone((spec.land, pixels), lambda: Image.fromarray(painting.ground(spec.land, pixels)))
        paint.push_clip_rect((left, top), (left + width, top + height - 24), True)
        paint.add_image_rounded(picture, self._corner, end, (0, 0), (1, 1), packed(theme.WHITE), 10)
        self._things(view, board)
        self._work(board, spec)
        paint.pop_clip_rect()
        imgui.set_cursor_screen_pos((left, top + height - 18))
        write(f"{HINTS[board.tool]} The wheel zooms.", theme.MUTED, 14, wrap=-1)

    def _frame(self, spec: WorldSpec, corner: complex, room: complex, whole: complex) -> None:
        """The wheel zooms about the pointer. `whole` is the size of the land when all of it shows."""
        if imgui.is_item_hovered() and (turn := imgui.get_io().mouse_wheel) and not self._start:
            pointer, was = complex(*imgui.get_mouse_pos()) - corner - room / 2, self._zoom
            self._zoom = min(max(was * 1.25**turn, 1), CLOSEST)
            self._shift = pointer + (self._shift - pointer) * self._zoom / was
        spare = (whole * self._zoom - room) / 2
        across, down = max(spare.real, 0), max(spare.imag, 0)
        self._shift = complex(min(max(self._shift.real, -across), across), min(max(self._shift.imag, -down), down))
        origin = corner - spare + self._shift
        self._corner, self._scale = (origin.real, origin.imag), whole.real * self._zoom / spec.land.width

    def _point(self, x: float, y: float) -> Point:
        return self._corner[0] + self._scale * x, self._corner[1] + self._scale * y

    def _things(self, view: PanelView, board: DrawingBoard) -> None:
        """Those that are scattered are shown where one seed puts them."""
        sample, paint = board.sample, imgui.get_window_draw_list()
        if self._icons[0] is not sample:
            things = sample.state.things
            rows = np.flatnonzero(things["kind"][FIRST_THING:] != REMOVED) + FIRST_THING
            rows = rows[:: len(rows) // MOST_ICONS + 1]
            rows = rows[things["y"][rows].argsort()].tolist()
            self._icons = (
                sample,
                [(things[["x", "y"]][at].tolist(), thing_attributes(sample.storage, at)) for at in rows],
            )
        half, pictures = min(max(1.2 * self._scale, 6), 22), {}
        for (x, y), attributes in self._icons[1]:
            if (key := tuple(attributes.items())[:2]) not in pictures:
                pictures[key] = view.pictures.thing(look_of(sample, attributes))
            across, down = self._point(x, y)
            paint.add_image(pictures[key], (across - half, down - 1.4 * half), (across + half, down + 0.6 * half))

    def _work(self, board: DrawingBoard, spec: WorldSpec) -> None:
        mouse, land, handles = imgui.get_mouse_pos(), spec.land, list(_handles(spec))
        x, y = ((at - edge) / self._scale for at, edge in zip((mouse.x, mouse.y), self._corner, strict=True))
        here = round(min(max(x, 0), land.width), 1), round(min(max(y, 0), land.depth), 1)
        under = _under(handles, here) if imgui.is_item_hovered() and board.tool == "move" else None
        if imgui.is_item_activated() and -1 < x < land.width + 1 and -1 < y < land.depth + 1:
            self._start, board.chosen = here, under.steps if under else None
        chosen = next((one for one in handles if one.steps == board.chosen), None)
        start = self._start or here
        shift = here[0] - start[0], here[1] - start[1]
        box = min(start[0], here[0]), min(start[1], here[1]), max(start[0], here[0]), max(start[1], here[1])
        for one in handles if board.tool == "move" else ():
            if one is chosen:
                self._outline(_moved(one.box, shift), one.round, theme.HONEY, 3)
            elif one is under or not one.round:
                self._outline(one.box, one.round, theme.WHITE, 2 if one is under else 1)
        if self._start and board.tool != "move":
            self._outline(box, board.tool != "place", theme.HONEY, 3)
        if under and imgui.is_mouse_clicked(1):
            board.chosen = None
            board.set((under.steps, None))
        elif self._start and not imgui.is_item_active():
            self._start = None
            if board.tool != "move":
                _add(board, spec, box)
            elif chosen and max(map(abs, shift)) > 0.3:
                _move(board, spec, chosen, shift)

    def _outline(self, box: tuple[float, ...], round: bool, colour: theme.Colour, thickness: float) -> None:
        (left, top), (right, bottom), paint = self._point(*box[:2]), self._point(*box[2:]), imgui.get_window_draw_list()
        if round:
            middle, radii = ((left + right) / 2, (top + bottom) / 2), ((right - left) / 2, (bottom - top) / 2)
            paint.add_ellipse(middle, radii, packed(colour), thickness=thickness)
        else:
            paint.add_rect((left, top), (right, bottom), packed(colour, 0.8), rounding=4, thickness=thickness)


def _handles(spec: WorldSpec) -> Iterator[Handle]:
    for name in LISTS.values():
        for place, one in enumerate(getattr(spec.land, name)):
            yield Handle(("land", name, place), (one.x - one.rx, one.y - one.ry, one.x + one.rx, one.y + one.ry), True)
    for place, placement in enumerate(spec.place):
        if placement.area:
            yield Handle(("place", place), placement.area, False)
        elif at := placement.at:
            yield Handle(("place", place), (at[0] - 1, at[1] - RAISED - 1, at[0] + 1, at[1] - RAISED + 1), False)


def _under(handles: list[Handle], at: Point) -> Handle | None:
    """The smallest."""
    holding = [one for one in handles if one.box[0] <= at[0] <= one.box[2] and one.box[1] <= at[1] <= one.box[3]]
    return min(holding, key=lambda one: (one.box[2] - one.box[0]) * (one.box[3] - one.box[1]), default=None)


def _moved(box: tuple[float, ...], shift: Point) -> tuple[float, ...]:
    return tuple(round(at + shift[place % 2], 1) for place, at in enumerate(box))


def _add(board: DrawingBoard, spec: WorldSpec, box: tuple[float, float, float, float]) -> None:
    left, far, right, near = box
    x, y, is_click = round((left + right) / 2, 1), round((far + near) / 2, 1), min(right - left, near - far) < CLICK
    if board.tool == "place":
        many = {"count": max(round((right - left) * (near - far) / SPARSE), 2), "area": box}
        steps: Steps = ("place", len(spec.place))
        value = {"kind": board.kind} | ({"at": (x, y)} if is_click else many)
    else:
        rx, ry = (3.0, 2.5) if is_click else (min(round(side / 2, 1), 200) for side in (right - left, near - far))
        steps = "land", LISTS[board.tool], len(getattr(spec.land, LISTS[board.tool]))
        value = {"x": x, "y": y, "rx": rx, "ry": ry} | ({"lightness": 0.9} if board.tool == "ground" else {})
    if board.set((steps, value)):
        board.chosen = steps


def _move(board: DrawingBoard, spec: WorldSpec, handle: Handle, shift: Point) -> None:
    """No further than the edge of the land."""
    left, far, right, near = handle.box
    is_area = not handle.round and spec.place[int(handle.steps[-1])].area is not None
    anchor = handle.box if is_area else ((left + right) / 2, (far + near) / 2 + RAISED * (not handle.round))
    across, down = (
        min(max(step, -anchor[axis]), side - anchor[axis - 2])
        for axis, (step, side) in enumerate(zip(shift, (spec.land.width, spec.land.depth), strict=True))
    )
    moved = _moved(anchor, (across, down))
    if handle.round:
        board.set(((*handle.steps, "x"), moved[0]), ((*handle.steps, "y"), moved[1]))
    else:
        board.set(((*handle.steps, "area" if is_area else "at"), moved))
