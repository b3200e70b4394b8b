"""A picture of the world at the moment that has been scrubbed back to."""

from imgui_bundle import imgui
from pyglet.image import ImageData, Texture

from alife.ui.art import Camera
from alife.ui.inspector.view import View
from alife.ui.scene.stage import Stage
from alife.ui.session import Session

WIDTH, HEIGHT, ZOOM = 420, 220, 44


def draw_flashback(view: View) -> None:
    """Above the timeline, and about the selected creature."""
    if view.life is None:
        return
    texture = view.memo("flashback", (view.sim.tick, view.life.id), lambda: _photograph(view))
    middle, top = imgui.get_item_rect_min().x + imgui.get_item_rect_size().x / 2, imgui.get_item_rect_min().y
    imgui.set_next_window_pos((middle, top - 8), imgui.Cond_.always, (0.5, 1))
    if imgui.begin_tooltip():
        imgui.image(imgui.ImTextureRef(texture.id), (WIDTH, HEIGHT))
        imgui.end_tooltip()


def _photograph(view: View) -> Texture:
    assert view.life
    past = Session(view.sim)
    past.selected = view.life.id
    stage = Stage(past)
    x, y, _ = stage.spot(view.life)
    camera = Camera(WIDTH, HEIGHT, x, y - 1.5, ZOOM, imgui.get_io().display_framebuffer_scale.x)
    picture = view.renderer.picture(stage.scene, camera)
    return ImageData(picture.width, picture.height, "RGB", picture.tobytes()).get_texture()
