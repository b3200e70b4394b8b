"""Type for the panels: Roboto and icons, backed by the system's fonts so that names in any script draw."""

import os
import shutil
import subprocess
from contextlib import suppress
from functools import cache
from importlib.resources import files
from pathlib import Path

from imgui_bundle import imgui

from alife.ui.platform.theme import TEXT

SHIPPED = Path(str(files("imgui_bundle"))) / "assets" / "fonts"
ICONS = "Font_Awesome_6_Free-Solid-900.otf"
MAC_FONTS = ("/System/Library/Fonts/Supplemental/Arial Unicode.ttf", "/System/Library/Fonts/Apple Symbols.ttf")
WINDOWS_FONTS = ("segoeui", "seguisym", "seguiemj", "msyh", "malgun", "Nirmala", "LeelawUI")
SAMPLES = "→😀猫あ한אعकก"  # a character from each script that fontconfig is asked for


def load_font(weight: str) -> imgui.ImFont:
    """Add Roboto in a weight to the current context. Glyphs are drawn only when first used."""
    atlas = imgui.get_io().fonts
    font = atlas.add_font_from_file_ttf(str(SHIPPED / "Roboto" / f"Roboto-{weight}.ttf"), TEXT)
    for path, size in ((SHIPPED / ICONS, 0.85 * TEXT), *((path, TEXT) for path in system_fonts())):
        merged = imgui.ImFontConfig()
        merged.merge_mode = True
        with suppress(RuntimeError):  # a font that imgui cannot read costs only its script
            atlas.add_font_from_file_ttf(str(path), size, merged)
    return font


@cache
def system_fonts() -> list[Path]:
    windows = Path(os.environ.get("WINDIR", "C:/Windows")) / "Fonts"
    known = [*map(Path, MAC_FONTS), *(windows / f"{name}.{kind}" for name in WINDOWS_FONTS for kind in ("ttf", "ttc"))]
    return [path for path in known if path.is_file()] or _ask_fontconfig()


def _ask_fontconfig() -> list[Path]:
    if not shutil.which("fc-match"):
        return []
    patterns = (f"sans-serif:charset={ord(sample):x}:color=false" for sample in SAMPLES)
    asked = [subprocess.Popen(["fc-match", "-f", "%{file}", p], stdout=subprocess.PIPE) for p in patterns]
    found = dict.fromkeys(Path(os.fsdecode(question.communicate()[0])) for question in asked)
    return [path for path in found if path.suffix.lower() in (".ttf", ".ttc", ".otf")]
