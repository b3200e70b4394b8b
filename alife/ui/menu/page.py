"""What a page of the menu is."""

from collections.abc import Callable
from typing import NamedTuple

from alife.ui.commands import Commands
from alife.ui.view import PanelView


class Page(NamedTuple):
    title: str
    width: float
    draw: Callable[[PanelView], Commands]
    over: "Page | None" = None  # the page that closing this one goes back to
