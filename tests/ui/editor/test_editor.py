import probe
import pytest
from paths import YARD

from alife.files.text.toml import read_world, shipped
from alife.ui.commands import Do
from alife.ui.editor import fields
from alife.ui.editor.drawing_board import DrawingBoard
from alife.ui.editor.machinery import READY_MADE
from alife.ui.editor.page import TABS


@pytest.fixture
def seat(empty_seat):
    empty_seat.launch(str(YARD))
    empty_seat.game.obey([Do.EDITOR])
    empty_seat.frames()
    return empty_seat


def another(seat):
    """The editor as it would be after the program was killed."""
    return DrawingBoard(seat.session, seat.game.menu.board.folder, seat.game.menu.board.eggs)


def test_a_world_with_a_food_of_ones_own_is_drawn_kept_tried_and_run_headless(seat, as_json):
    board = seat.game.menu.board
    assert "nothing to eat" in board.warnings[0]
    for widget in ("design new", "New kind"):
        seat.click(widget)
    seat.type("plum\n")
    seat.click("scatter")
    seat.click("tool water")
    x, y = probe.drawn["land"]
    seat.drag((x - 40, y - 30), (x + 40, y + 30))
    seat.click("tool move")
    seat.drag((x, y), (x + 110, y))
    spec = read_world(board.draft.path)
    assert not board.warnings and spec.place[-1].kind == "plum" and spec.land.ponds[-1].x == pytest.approx(46, abs=1)
    seat.click("undo")
    assert another(seat).draft.plan.spec.land.ponds[-1].x == pytest.approx(36, abs=0.3)
    assert as_json("run", str(board.draft.path), "--ticks", 600, "--out", "run")["population"] > 40
    seat.click("try")
    assert seat.sim.spec.name == "My world" and not seat.game.menu.page


def test_text_that_does_not_load_leaves_the_file_whole_and_is_not_lost(seat):
    board = seat.game.menu.board
    board.retype(typed := board.draft.text.replace("width = 72", "width = 7"))
    assert "width" in board.refusal and read_world(board.draft.path).land.width == 72
    assert not board.set((("land", "depth"), 50))
    later = another(seat)
    assert later.draft.text == board.draft.text and later.typed == typed


def test_it_never_changes_a_file_from_elsewhere_nor_undoes_another_programs_edit(seat, tmp_path):
    board, theirs = seat.game.menu.board, tmp_path / "theirs.toml"
    theirs.write_bytes(content := b"\xef\xbb\xbf" + shipped("world")["moths"].read_bytes())
    board.open(str(theirs))
    assert board.set((("land", "depth"), 50)) and theirs.read_bytes() == content
    board.draft.path.write_text(board.draft.text + "# mine\n")
    assert not board.set((("land", "depth"), 60)) and board.set((("land", "depth"), 60))
    assert "# mine" in board.draft.path.read_text()


@pytest.mark.parametrize("name", ["wilds", "the-vault", "continent"])
def test_looking_at_every_panel_changes_nothing(seat, name):
    board = seat.game.menu.board
    board.open(name)
    for tab in TABS:
        seat.click(f"tab {tab}")
    board.tab = "design"
    for kind in board.draft.plan.spec.kinds:
        board.kind = kind
        seat.frames(1)
    assert not board.is_kept and not board.draft.can_undo


def test_the_wheel_zooms_the_map_so_that_a_drag_draws_less(seat):
    x, y = probe.drawn["land"]
    seat.click("tool water")
    for turns in (0, 4):
        seat.move((x, y))
        seat.gui.io.add_mouse_wheel_event(0, turns)
        seat.frames()
        seat.drag((x - 40, y - 30), (x + 40, y + 30))
    wide, close = seat.game.menu.board.draft.plan.spec.land.ponds[-2:]
    assert close.x == pytest.approx(wide.x, abs=0.3) and close.rx == pytest.approx(wide.rx / 1.25**4, rel=0.1)


def test_a_machine_comes_ready_made_and_a_verb_takes_its_effects_with_it(seat, monkeypatch):
    board, one_of = seat.game.menu.board, fields.one_of
    for widget in ("design new", "New kind"):
        seat.click(widget)
    seat.type("plum\n")
    seat.click("verb eat")
    assert board.draft.plan.spec.kinds["plum"].effects == ()
    for machine in READY_MADE:
        monkeypatch.setattr(
            fields,
            "one_of",
            lambda label, *rest, m=machine, **more: m if label == "Or add" else one_of(label, *rest, **more),
        )
        seat.frames(1)
    kinds = board.draft.plan.spec.kinds
    assert not [message.text for message in seat.session.messages if message.problem]
    assert kinds["gate"].blocks and kinds["gate"].timers and kinds.keys() >= {"switch", "lever", "pellet"}
