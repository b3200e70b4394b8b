"""Names in any script, with the fonts and the text layout that each system has."""

from types import SimpleNamespace

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import ImageFont

from alife.ui.hatchery import lettering
from alife.ui.hatchery.lettering import Lettering
from alife.ui.platform.fonts import system_fonts

ALEF, BET, GIMEL, DALET = "אבגד"


@settings(max_examples=20)
@given(st.text(max_size=60))
@example(f"{ALEF}\u2066\u0378\u200d{BET}")
def test_any_text_is_broken_into_lines_that_fit(text):
    lettering = Lettering(20)
    lines = lettering.lines(text, 150, 3)
    assert len(lines) <= 3
    assert all(lettering.width(line) <= 152 or len(line) <= 2 for line in lines)


@pytest.mark.parametrize("fribidi", [False, ImageFont.core.HAVE_RAQM])
@pytest.mark.parametrize(
    ("text", "seen"),
    [
        (f"Child of {ALEF}{BET} and Pip", f"Child of {BET}{ALEF} and Pip"),
        (f"{ALEF}{BET} ({GIMEL}{DALET}) 12", f"12 ({DALET}{GIMEL}) {BET}{ALEF}"),
        ("نور", "\ufead\ufeee\ufee7"),  # joined, as Arabic is written
    ],
)
def test_right_to_left_text_is_drawn_from_the_right(monkeypatch, fribidi, text, seen):
    monkeypatch.setattr(ImageFont.core, "HAVE_RAQM", fribidi)
    lettering._open_fonts.cache_clear()
    drawn = []
    pen = SimpleNamespace(text=lambda at, run, colour, font, anchor: drawn.append((run, font.layout_engine)))
    Lettering(20).write(pen, 0, 0, text, (0, 0, 0))
    assert "".join(run for run, _ in drawn) == seen
    assert {engine for _, engine in drawn} == {ImageFont.Layout.BASIC}  # the other would turn it round again


@pytest.mark.parametrize("name", ["Nirmala.ttf", "Nirmala.ttc", "seguiemj.ttf"])
def test_a_windows_font_is_found_under_either_ending(monkeypatch, tmp_path, name):
    (tmp_path / "Fonts").mkdir()
    (tmp_path / "Fonts" / name).touch()
    monkeypatch.setenv("WINDIR", str(tmp_path))
    assert tmp_path / "Fonts" / name in system_fonts.__wrapped__()
