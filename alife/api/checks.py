"""Checks the arguments of public methods against their annotations, and reports a mistake in one line."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from pydantic import ConfigDict, ValidationError, validate_call

from alife.core.errors import AlifeError
from alife.files.validation import explain

Method = TypeVar("Method", bound=Callable[..., Any])


def checked(method: Method) -> Method:
    """It also refuses a creature or a thing from another world, whose id would stand for something else here."""
    validated = validate_call(config=ConfigDict(arbitrary_types_allowed=True))(method)
    names = list(inspect.signature(method).parameters)[1:]

    @wraps(method)
    def call(owner: Any, /, *arguments: Any, **keywords: Any) -> Any:
        for argument in (*arguments, *keywords.values()):
            if hasattr(argument, "_sim") and argument._sim is not getattr(owner, "_sim", None):
                raise AlifeError(f"{argument!r} belongs to another world")
        try:
            return validated(owner, *arguments, **keywords)
        except ValidationError as error:
            place, *_ = error.errors()[0]["loc"] or ("",)
            if isinstance(place, int) and place <= len(names):
                raise AlifeError(f"{names[place - 1]}: {error.errors()[0]['msg']}") from error
            raise AlifeError(explain(error)) from error

    return cast(Method, call)
