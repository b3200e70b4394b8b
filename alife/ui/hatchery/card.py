"""The face of a picture egg: a portrait, and what a breeder would want to know."""

import zlib

from PIL import Image, ImageDraw

from alife.genetics.breeding import Egg
from alife.lab.breeder import title
from alife.probes.heredity.promise import TRAITS, epithets, levels, parentage, pedigree
from alife.ui.art import Camera, Eggs, Ground, Renderer, Scene
from alife.ui.art.colours import darker
from alife.ui.hatchery.lettering import Lettering
from alife.ui.hatchery.portraits import adult_of, fitting, posed, tint
from alife.ui.platform import theme

WIDTH, HEIGHT = 720, 1008  # pixels
FINENESS = 2  # it is drawn this many times as large and shrunk, since Pillow's shapes have hard edges
BORDER, INSET = 18, 34
PORTRAIT_BOTTOM = 544
LEFT, RIGHT = 54, WIDTH - 54  # of the text
FOOTER = "An alife picture egg. Drop this file on the window to hatch it."
WHOLE_FOOTER = "A whole alife creature, with all that it has learnt. Drop this file on the window."

Box = tuple[float, float, float, float]
Ink = tuple[int, ...]


class Sheet:
    """An image to draw on, in the finished card's pixels."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (FINENESS * WIDTH, FINENESS * HEIGHT))
        self._pen = ImageDraw.Draw(self.image)

    def box(self, box: Box, radius: float, fill: theme.Colour) -> None:
        self._pen.rounded_rectangle([FINENESS * edge for edge in box], FINENESS * radius, _ink(fill))

    def picture(self, picture: Image.Image, left: int, top: int, radius: float) -> None:
        mask = Image.new("L", picture.size)
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), FINENESS * radius, 255)
        self.image.paste(picture, (FINENESS * left, FINENESS * top), mask)

    def text(
        self, text: str, x: float, baseline: float, size: int, colour: theme.Colour = theme.INK, *,
        weight: str = "Regular", width: float = RIGHT - LEFT, lines: int = 1, centred: bool = False,
    ) -> None:  # fmt: skip
        lettering = Lettering(FINENESS * size, weight)
        for number, line in enumerate(lettering.lines(text, FINENESS * width, lines)):
            left = FINENESS * x - centred * lettering.width(line) / 2
            lettering.write(self._pen, left, FINENESS * (baseline + 1.3 * size * number), line, _ink(colour))


def paint_card(egg: Egg, renderer: Renderer, whole: bool = False) -> Image.Image:
    """A `whole` creature is shown without its shell."""
    sheet, shown = Sheet(), levels(egg.genome)
    frame, accent = (tint(adult_of(egg), darker, amount) for amount in (0.15, 0.8))
    sheet.box((0, 0, WIDTH, HEIGHT), 44, accent)
    sheet.box((4, 4, WIDTH - 4, HEIGHT - 4), 40, frame)
    sheet.box((BORDER, BORDER, WIDTH - BORDER, HEIGHT - BORDER), 28, theme.PAPER)
    sheet.picture(_portrait(egg, renderer, whole), INSET, INSET, 18)
    _name(sheet, title(egg), accent)
    sheet.text(pedigree(egg), WIDTH / 2, 622, 24, weight="Bold", centred=True)
    sheet.text(parentage(egg), WIDTH / 2, 652, 20, theme.MUTED, centred=True)
    _chips(sheet, epithets(shown, egg.genome), 672)
    top = 738 if egg.note.strip() else 760
    _meters(sheet, shown, top, 26 if egg.note.strip() else 40, accent)
    if egg.note.strip():
        sheet.box((LEFT - 8, 860, RIGHT + 8, 950), 14, theme.SAND)
        room = RIGHT - LEFT - 20
        rows = len(Lettering(FINENESS * 19, "RegularItalic").lines(egg.note, FINENESS * room, 3))
        sheet.text(
            egg.note, WIDTH / 2, 924 - 12.4 * rows, 19, weight="RegularItalic", width=room, lines=3, centred=True
        )
    sheet.text(WHOLE_FOOTER if whole else FOOTER, WIDTH / 2, 975, 15, theme.MUTED, centred=True)
    return sheet.image.reduce(FINENESS)


def _portrait(egg: Egg, renderer: Renderer, whole: bool) -> Image.Image:
    """It stands beside its egg, in a corner of a meadow that its genes choose."""
    place = zlib.crc32(egg.genome.digest().encode())
    x, y, creature = 20.0 + place % 40, 1.5, adult_of(egg)
    size = float(creature.size[0]) ** 0.4 * fitting(creature)  # so that the largest fits, and the smallest is not lost
    scene = Scene(
        Ground(80, 30, seed=place % 1000),
        posed(creature, joy=0.5, x=x - 0.12, y=y, size=size, id=0),
        Eggs.of(0 if whole else 1, x=x + 0.98, y=y + 0.12, fur=creature.appearance.hue),
        time_of_day=0.36,
    )
    camera = Camera(WIDTH - 2 * INSET, PORTRAIT_BOTTOM - INSET, x, y - 1.55, zoom=218, scale=FINENESS)
    detail, renderer.detail = renderer.detail, 1.0
    picture = renderer.picture(scene, camera)
    renderer.detail = detail
    return picture


def _name(sheet: Sheet, name: str, accent: theme.Colour) -> None:
    """On a plate across the foot of the portrait, in type as large as fits."""
    room = RIGHT - LEFT - 60
    natural = Lettering(48, "Bold").width(name)
    size = int(min(max(48 * room / max(natural, 1), 22), 48))
    half = min(max(natural * size / 48, 150), room) / 2 + 34
    plate = (WIDTH / 2 - half, PORTRAIT_BOTTOM - 30, WIDTH / 2 + half, PORTRAIT_BOTTOM + 44)
    sheet.box((plate[0] - 6, plate[1] - 6, plate[2] + 6, plate[3] + 6), 43, theme.PAPER)
    sheet.box(plate, 37, accent)
    baseline = PORTRAIT_BOTTOM + 7 + 0.35 * size
    sheet.text(name, WIDTH / 2, baseline, size, theme.WHITE, weight="Bold", width=room + 16, centred=True)


def _chips(sheet: Sheet, words: list[str], top: float) -> None:
    widths = [Lettering(19, "Bold").width(word) + 32 for word in words]
    x = (WIDTH - sum(widths) - 10 * (len(words) - 1)) / 2
    for word, width in zip(words, widths, strict=True):
        sheet.box((x, top, x + width, top + 34), 17, theme.SPROUT)
        sheet.text(word, x + width / 2, top + 23.5, 19, weight="Bold", centred=True)
        x += width + 10


def _meters(sheet: Sheet, shown: list[float], top: float, spacing: float, accent: theme.Colour) -> None:
    column, rows = (RIGHT - LEFT + 36) / 2, len(TRAITS) // 2
    for number, (trait, level) in enumerate(zip(TRAITS, shown, strict=True)):
        x, y = LEFT + number // rows * column, top + number % rows * spacing
        start, length = x + 104, column - 140
        sheet.text(trait.name, x, y, 19, theme.MUTED)
        sheet.box((start, y - 14, start + length, y), 7, theme.SAND)
        sheet.box((start, y - 14, start + max(level * length, 15), y), 7, accent)


def _ink(colour: theme.Colour) -> Ink:
    return tuple(round(255 * part) for part in colour)
