"""Fills the templates beside this file."""

from pathlib import Path
from typing import Any

import jinja2

from alife.core.limits import MINUTE
from alife.files.storage.disk import write
from alife.lab.analysis.trends import REPLAYS

PAGE = "report.html"


def render(folder: Path, template: str, **context: Any) -> None:
    pages = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__ or "", "."), autoescape=True, undefined=jinja2.StrictUndefined
    )
    pages.filters["figure"] = lambda x: "none" if x is None else f"{x:,.0f}" if abs(x) >= 100 else f"{x:.3g}"
    pages.filters["exactly"] = lambda x: "none" if x is None else f"{x:.4g}" if abs(x) < 1000 else f"{x:,.0f}"
    pages.filters["minutes"] = lambda tick: f"{tick / MINUTE:,.0f}"
    write(folder / PAGE, pages.get_template(template).render(replays=REPLAYS, **context).encode())
