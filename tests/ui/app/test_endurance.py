"""Random input in both windows. Run it with -s to see the memory. ENDURANCE_SEED picks another monkey."""

import os
import time

import pytest
from monkey import Monkey
from player import Player

MINUTES = 20


@pytest.mark.slow
def test_twenty_minutes_of_random_input_at_top_speed_raise_nothing(desktop, tmp_path):
    with Player(desktop, tmp_path, "play", "wilds", "--inspect") as player:
        monkey, start = Monkey(player, int(os.environ.get("ENDURANCE_SEED", 0))), time.monotonic()
        for minute in range(2, MINUTES + 1, 2):
            while time.monotonic() - start < 60 * minute:
                monkey.play()
            megabytes = monkey.megabytes_in_a_new_meadow()
            print(f"minute {minute}: {megabytes} MB, after {monkey.events} gestures and {monkey.drops} drops")
        assert {None, "alife", "Hatchery"} <= monkey.pages
