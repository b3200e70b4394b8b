"""An artificial-life creature sandbox. These names are the whole public API; see docs/reference/api.md."""

from typing import TYPE_CHECKING, Any

from alife.core.errors import AlifeError

if TYPE_CHECKING:
    from alife.api import Creature, Genome, Hand, Log, Run, Thing, World

__all__ = ["AlifeError", "Creature", "Genome", "Hand", "Log", "Run", "Thing", "World"]


def __getattr__(name: str) -> Any:
    """Import the simulation on first use, so that `alife --help` need not wait for numba."""
    if name == "__version__":
        from importlib.metadata import version

        return version("alife-sandbox")
    if name not in __all__:
        raise AttributeError(f"module 'alife' has no attribute {name!r}")
    from alife import api

    return getattr(api, name)
