"""Renews the digests that the tests hold each history to: `uv run python tools/renew_digests.py`.

Run it only when you have changed the model on purpose.
"""

import json
from pathlib import Path

import alife

STORED = Path(__file__).parent.parent / "tests" / "fixtures" / "digests.json"
SEED, WORLDS, TICKS = 1, ("meadow", "wilds", "lab"), (2000, 20_000)


def main() -> None:
    cases = []
    for name in WORLDS:
        world = alife.World.create(name, seed=SEED)
        for ticks in TICKS:
            world.step(ticks - world.tick)
            cases.append({"world": name, "seed": SEED, "ticks": ticks, "digest": world.digest()})
    STORED.write_text(json.dumps(cases, indent=2) + "\n", newline="\n")


if __name__ == "__main__":
    main()
