"""What a panel of the world window may look at. It changes none of it but the layout: it yields commands instead."""

from collections.abc import Mapping
from typing import NamedTuple

from alife.ui.art import Renderer
from alife.ui.input.hand import PlayerHand
from alife.ui.input.pointer import Pointer
from alife.ui.platform.gui import Gui
from alife.ui.platform.settings import Settings
from alife.ui.scene.feedback import Utterance
from alife.ui.scene.stage import Stage
from alife.ui.scene.thumbnails import Pictures
from alife.ui.scene.viewport import Viewport
from alife.ui.session import Session
from alife.ui.widgets.layout import Layout


class PanelView(NamedTuple):
    gui: Gui
    layout: Layout
    renderer: Renderer
    pictures: Pictures
    settings: Settings
    session: Session
    stage: Stage
    viewport: Viewport
    hand: PlayerHand
    pointer: Pointer
    speech: Mapping[int, Utterance]  # by the speaker's id
    food: str | None  # the first kind of thing that can be eaten
    inspecting: bool
    listing_colony: bool
