"""A life story as one web page, with its pictures inside it."""

import base64
import io

from PIL.Image import Image

from alife.pets.character import favourites, in_words
from alife.probes.wording import duration
from alife.ui.art import Renderer
from alife.ui.pets.vignettes import picture_of
from alife.ui.scene.appearance import GROWN_AT, figure_of
from alife.world.state.album import Biography, Likeness

KIN = {"mm": "Grandmother", "mf": "Grandfather", "fm": "Grandmother", "ff": "Grandfather", "m": "Mother", "f": "Father"}


def age_words(seconds: float) -> str:
    return f"Aged {duration(round(seconds))}" if seconds >= 1 else "In the beginning"


def story_page(story: Biography, renderer: Renderer) -> bytes:
    import jinja2

    def portrait(likeness: Likeness) -> str:
        return _address(renderer.portrait(figure_of(likeness, GROWN_AT, joy=0.4), 0, 320))

    kin = [(role, story.ancestors.get(way)) for way, role in KIN.items()]
    children = [moment.other for moment in story.moments if moment.what == "child" and moment.other]
    kin += [("Daughter" if child.female else "Son", child) for child in children]
    loader = jinja2.PackageLoader(__package__ or "", ".")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    page = pages.get_template("story.html").render(
        story=story,
        portrait=portrait(story.likeness),
        character=in_words(story.habits),
        favourites=favourites(story.likes),
        kin=[(role, one.name, portrait(one)) for role, one in kin if one],
        moments=[(age_words(one.age), one.text, _address(picture_of(story, one, renderer))) for one in story.moments],
    )
    return page.encode(errors="replace")


def _address(picture: Image) -> str:
    picture.save(file := io.BytesIO(), "webp", quality=85)
    return "data:image/webp;base64," + base64.b64encode(file.getvalue()).decode()
