import pytest

from alife.ui.art import Renderer
from alife.ui.platform.opening import open_window


@pytest.fixture(scope="module")
def renderer():
    window = open_window(visible=False)
    yield Renderer()
    window.close()
