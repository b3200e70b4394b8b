"""How the API's objects show themselves in a notebook."""

import base64
import io
from collections.abc import Callable
from functools import cache
from typing import Any

from PIL.Image import Image

from alife.core.errors import AlifeError
from alife.genetics.breeding import Egg


def html(name: str, /, **context: Any) -> str:
    return str(getattr(_macros(), name)(**context))


def address_of(paint: Callable[[], Image]) -> str:
    """A picture as a `data:` address; or nothing, where there is no OpenGL to paint it."""
    try:
        picture, file = paint(), io.BytesIO()
    except AlifeError:
        return ""
    picture.save(file, "webp", quality=85)
    return "data:image/webp;base64," + base64.b64encode(file.getvalue()).decode()


def portrait_address(egg: Egg) -> str:
    from alife.ui.offscreen import paint_adult

    return address_of(lambda: paint_adult(egg))


@cache
def _macros() -> Any:
    import jinja2

    loader = jinja2.PackageLoader(__package__ or "", ".")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    return pages.get_template("display.html").module


class Explanation(dict[str, Any]):
    def _repr_html_(self) -> str:
        terms = [term for option in self["options"] for term in option["terms"].values()]
        return html("explanation", largest=max(map(abs, terms), default=1), choice=self)
