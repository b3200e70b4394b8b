"""Shows for trained pets. A new one is a world file here, a steward in `stewards.py`, and a line in `SHOWS`."""

from alife.pets.shows import stewards
from alife.pets.shows.ring import Show

SHOWS = {
    "obstacles": Show(
        "obstacles", stewards.obstacles, "Teach come, jump, spin and sit, each on a word.", in_heats=True
    ),
    "tricks": Show("tricks", stewards.tricks, "Teach as many tricks as you can, each on a word."),
    "foraging": Show("foraging", stewards.foraging, "Praise it for plain mushrooms, and slap it for spotted ones."),
    "tussle": Show(
        "tussle", stewards.tussle, "Praise it for hitting their huts, and slap it for hitting ours.", teams=True
    ),
}
