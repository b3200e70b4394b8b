import io
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from paths import DOCS
from PIL import Image

from alife.core.errors import AlifeError
from alife.files.binary.eggs import read_egg
from alife.files.binary.pictures import PICTURE_LIMIT, embed, extract

PICTURE = Image.linear_gradient("L").resize((16, 16)).convert("RGB")


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.binary(max_size=5000))
def test_a_picture_gives_back_its_payload_and_still_shows_its_pixels(payload):
    png = embed(PICTURE, payload)
    assert extract(png) == payload
    assert Image.open(io.BytesIO(png)).tobytes() == PICTURE.tobytes()


def test_a_picture_saved_again_by_an_editor_says_that_it_was_stripped():
    again = io.BytesIO()
    Image.open(io.BytesIO(embed(PICTURE, b"egg"))).save(again, "PNG")
    with pytest.raises(AlifeError, match="stripped"):
        extract(again.getvalue())


def test_a_damaged_picture_gives_its_true_payload_or_is_refused():
    png, rng, refused = embed(PICTURE, b"egg" * 40), random.Random(1), 0
    for _ in range(600):
        damaged = bytearray(png[: rng.choice((len(png), rng.randrange(1, len(png))))])
        damaged[rng.randrange(len(damaged))] ^= 1 << rng.randrange(8)
        try:
            assert extract(bytes(damaged)) == b"egg" * 40
        except AlifeError:
            refused += 1
    assert 100 < refused < 600


def test_a_picture_past_the_limit_is_neither_read_nor_written():
    with pytest.raises(AlifeError, match="too large"):
        embed(PICTURE, bytes(PICTURE_LIMIT))
    with pytest.raises(AlifeError, match="too large"):
        extract(embed(PICTURE, b"egg") + bytes(PICTURE_LIMIT))


def test_the_picture_in_the_manual_is_a_real_egg():
    egg = read_egg(DOCS / "images" / "picture-egg.png")
    assert (egg.mother, egg.father) == ("Romper", "Snuggler")
