"""Turns an API call into a command."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from alife.core.errors import AlifeError
from alife.files.disk import explain
from alife.world.simulation import Command, Simulation


def issue(sim: Simulation, command: Callable[..., Command], **arguments: Any) -> Any:
    """Carry out a command, reporting a bad argument in one line."""
    try:
        return sim.do(command(**arguments))
    except ValidationError as error:
        raise AlifeError(explain(error)) from error
