"""The page for the size of the panels and the volume."""

from imgui_bundle import imgui

from alife.ui.commands import Commands, Do, PlaySound, SetScale, SetVolume
from alife.ui.menu.page import Page
from alife.ui.platform import theme
from alife.ui.platform.settings import SCALES
from alife.ui.view import PanelView
from alife.ui.widgets.controls import button, choice, write


def _settings(view: PanelView) -> Commands:
    settings = view.settings
    write("Size of everything", theme.MUTED)
    scale = float(choice("scale", {f"{scale:g}": f"{scale:.0%}" for scale in SCALES}, f"{settings.scale:g}"))
    if f"{scale:g}" != f"{settings.scale:g}":
        yield SetScale(scale)
    write(f"Volume: {settings.volume:.0%}", theme.MUTED)
    imgui.set_next_item_width(-80)
    clamped = imgui.SliderFlags_.always_clamp
    changed, percent = imgui.slider_int("##volume", round(100 * settings.volume), 0, 100, "", clamped)
    if changed:
        yield SetVolume(percent / 100)
    if imgui.is_item_deactivated_after_edit():
        yield PlaySound("chime")
        yield Do.SAVE_SETTINGS
    imgui.same_line()
    if button("Mute", on=settings.muted, size=(-1, 0)):
        yield Do.MUTE


SETTINGS_PAGE = Page("Settings", 420, _settings)
