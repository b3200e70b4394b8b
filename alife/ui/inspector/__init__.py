"""The inspector: a second window that shows, and debugs, the selected creature. It draws what `probes` finds."""

from alife.ui.inspector.window import Inspector

__all__ = ["Inspector"]
