"""Text in any script on a Pillow image. Pillow sets a run in one font, so this finds a font for each character."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, groupby

from arabic_reshaper import ArabicReshaper
from bidi.algorithm import get_display
from PIL import ImageDraw, ImageFont

from alife.ui.platform.fonts import ICONS, SHIPPED, system_fonts

UNASSIGNED = "\U0010ffff"  # which every font draws as its sign for a missing character
JOINERS = "\u200c\u200d"
ELLIPSIS = "…"
ARABIC = ArabicReshaper({"delete_harakat": False})


class Lettering:
    def __init__(self, size: int, weight: str = "Regular") -> None:
        self._size, self._weight = size, weight

    def width(self, text: str) -> float:
        return sum(font.getlength(run) for font, run in self._runs(text))

    def write(self, pen: ImageDraw.ImageDraw, x: float, baseline: float, text: str, colour: tuple[int, ...]) -> None:
        for font, run in self._runs(text):
            pen.text((x, baseline), run, colour, font, anchor="ls")
            x += font.getlength(run)

    def lines(self, text: str, width: float, most: int = 1) -> list[str]:
        """The text broken at spaces, or anywhere in a word too long for a line. What does not fit ends in dots."""
        rest = " ".join(_printable(text).split())
        lines: list[str] = []
        while rest and len(lines) < most:
            line = self._longest(rest, width)
            if len(line) < len(rest) and len(lines) == most - 1:
                line = self._longest(line, width - self.width(ELLIPSIS)).rstrip() + ELLIPSIS
            elif len(line) < len(rest) and (words := re.match(r"(.*) ", rest[: len(line) + 1])):
                line = words[1]
            lines.append(line)
            rest = rest[len(line) :].lstrip()
        return lines

    def _longest(self, text: str, width: float) -> str:
        """As much of the start as fits, and at least a character."""
        return text[: max(bisect_right(range(1, len(text) + 1), width, key=lambda end: self.width(text[:end])), 1)]

    def _runs(self, text: str) -> Iterator[tuple[ImageFont.FreeTypeFont, str]]:
        """From left to right. Pillow orders right-to-left text only if FriBiDi is installed, and only within a font."""
        text, layout = _printable(text), None
        if any(unicodedata.bidirectional(character) in ("R", "AL") for character in text):
            text, layout = get_display(ARABIC.reshape(text)), ImageFont.Layout.BASIC
        fonts = _open_fonts(self._size, self._weight, layout)
        chosen = accumulate(text, lambda last, c: last if c == " " else _font_for(c, fonts), initial=fonts[0])
        for font, run in groupby(zip(list(chosen)[1:], text, strict=True), key=lambda pair: pair[0]):
            yield font, "".join(character for _, character in run)


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() or c in JOINERS else " " for c in text)


def _font_for(character: str, fonts: list[ImageFont.FreeTypeFont]) -> ImageFont.FreeTypeFont:
    return next((font for font in fonts if _outline(font, character) != _outline(font, UNASSIGNED)), fonts[0])


@lru_cache(maxsize=16)
def _open_fonts(size: int, weight: str, layout: ImageFont.Layout | None) -> list[ImageFont.FreeTypeFont]:
    fonts = []
    for path in (SHIPPED / "Roboto" / f"Roboto-{weight}.ttf", *system_fonts(), SHIPPED / ICONS):
        with suppress(OSError):  # a font that Pillow cannot read costs only its script
            fonts.append(ImageFont.truetype(path, size, layout_engine=layout))
    return fonts


@lru_cache(maxsize=2**14)
def _outline(font: ImageFont.FreeTypeFont, character: str) -> bytes:
    return bytes(font.getmask(character))
