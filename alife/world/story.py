"""How far a world's scenario has got."""

from pydantic import BaseModel


class Story(BaseModel):
    """Saved with the world."""
