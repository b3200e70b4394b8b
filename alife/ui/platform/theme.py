"""The look that every panel shares: warm paper, brown ink and leaf green, in round shapes."""

from enum import StrEnum

from imgui_bundle import imgui

Colour = tuple[float, float, float, float]


def rgb(code: int, alpha: float = 1.0) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255, alpha


def faded(colour: Colour, alpha: float) -> Colour:
    return colour[0], colour[1], colour[2], colour[3] * alpha


def packed(colour: Colour, alpha: float = 1.0) -> int:
    """A colour as draw lists take it."""
    return imgui.color_convert_float4_to_u32(faded(colour, alpha))


PAPER = rgb(0xFFF8E8)
SAND = rgb(0xF2E3C2)
STRAW = rgb(0xE8D09C)
BARK = rgb(0xB98F5E)
INK = rgb(0x4A3226)
MUTED = rgb(0x86705C)
WHITE = rgb(0xFFFFFF)
CLEAR = rgb(0, 0.0)
LEAF = rgb(0x4A9448)  # good, chosen
SPROUT = rgb(0xC4E3A2)
BERRY = rgb(0xD1504B)  # bad, wrong
HONEY = rgb(0xEFA92F)  # look here
SKY = rgb(0x4A94CF)
PLUM = rgb(0x8F6BC4)
ROSE = rgb(0xE56E9C)

SMALL, TEXT, HEADING, TITLE = 13.0, 16.0, 20.0, 30.0  # sizes of type, in points


class Icon(StrEnum):
    """Font Awesome 6 signs, which draw inside any text."""

    MENU = "\uf0c9"
    CLOSE = "\uf00d"
    CHECK = "\uf00c"
    PLAY = "\uf04b"
    PAUSE = "\uf04c"
    STEP = "\uf051"
    FAST = "\uf04e"
    UNDO = "\uf2ea"
    SEARCH = "\uf002"
    HEART = "\uf004"
    STAR = "\uf005"
    BRAIN = "\uf5dc"
    EGG = "\uf7fb"
    PAW = "\uf1b0"
    FEMALE = "\uf221"
    MALE = "\uf222"
    SUN = "\uf185"
    MOON = "\uf186"
    CLOUD = "\uf0c2"
    RAIN = "\uf73d"
    SNOW = "\uf2dc"
    HUNTER = "\uf6d3"
    HOUSE = "\uf015"
    FIRE = "\uf06d"
    WARNING = "\uf071"
    IDEA = "\uf0eb"
    HAND = "\uf256"
    GRAB = "\uf255"
    OFFER = "\uf4bd"
    EYE = "\uf06e"
    PEN = "\uf304"
    FOLLOW = "\uf05b"
    MEDICINE = "\uf0fa"
    BAN = "\uf05e"
    EXPORT = "\uf56e"
    IMPORT = "\uf56f"
    SAVE = "\uf0c7"
    FOLDER = "\uf07b"
    SETTINGS = "\uf013"
    SOUND = "\uf028"
    MUTE = "\uf6a9"
    SEEDLING = "\uf4d8"
    DOVE = "\uf4ba"
    BIN = "\uf2ed"
    HELP = "\uf059"
    LEAVE = "\uf2f5"
    UP = "\uf062"
    BACK = "\uf060"
    NEXT = "\uf061"
    DICE = "\uf523"
    PICTURE = "\uf03e"
    GENES = "\uf471"
    SPEECH = "\uf4ad"
    REDO = "\uf2f9"
    SLIDERS = "\uf1de"
    WORLD = "\uf57d"
    MAP = "\uf279"
    WATER = "\uf773"
    BRIDGE = "\ue4c8"
    RADIATION = "\uf7b9"
    GERM = "\ue074"
    BOOK = "\uf518"
    CAMERA = "\uf030"
    FAMILY = "\uf0e8"
    RIBBON = "\uf559"
    PORTAL = "\uf6d9"
    FILM = "\uf008"


def apply_style() -> None:
    """Dress the current imgui context."""
    imgui.style_colors_light()
    style = imgui.get_style()
    style.font_size_base = TEXT
    style.window_padding, style.frame_padding = imgui.ImVec2(12, 10), imgui.ImVec2(9, 5)
    style.item_spacing, style.cell_padding = imgui.ImVec2(7, 6), imgui.ImVec2(6, 3)
    style.window_rounding = style.popup_rounding = 14
    style.child_rounding = style.frame_rounding = style.grab_rounding = style.tab_rounding = 9
    style.window_border_size = style.popup_border_size = 2
    style.scrollbar_size, style.window_min_size = 11, imgui.ImVec2(8, 8)
    colours = {
        INK: "text input_text_cursor",
        MUTED: "text_disabled",
        PAPER: "window_bg popup_bg",
        CLEAR: "child_bg scrollbar_bg resize_grip table_row_bg",
        BARK: "border scrollbar_grab_hovered scrollbar_grab_active",
        SAND: "frame_bg button tab tab_dimmed title_bg title_bg_collapsed menu_bar_bg table_header_bg",
        STRAW: "frame_bg_hovered frame_bg_active button_hovered header_hovered tab_hovered title_bg_active separator "
        "scrollbar_grab table_border_light table_border_strong",
        SPROUT: "button_active header header_active tab_selected tab_dimmed_selected text_selected_bg",
        LEAF: "check_mark slider_grab slider_grab_active plot_histogram plot_lines tab_selected_overline text_link",
        faded(SAND, 0.4): "table_row_bg_alt",
        faded(INK, 0.35): "modal_window_dim_bg",
    }
    for colour, uses in colours.items():
        for use in uses.split():
            style.set_color_(getattr(imgui.Col_, use), colour)
