"""What a drive is made of. Genes may route several chemicals into one drive, as worry goes into loneliness."""

from collections import defaultdict
from collections.abc import Sequence

from alife.body.growth import FIRST_SIGNAL
from alife.body.state import Body
from alife.core.names import DRIVES

NOTICEABLE = 0.05  # a fainter feeling is no reason to act


def feelings(body: Body, chemicals: Sequence[str], drive: str) -> dict[str, float]:
    """What raises a drive now, by name. Its own chemical, the senses and the substances go by the drive's name."""
    receptors = body.receptors[: body.receptor_count]
    raising = receptors[(receptors["feeds"] == DRIVES.index(drive)) & (receptors["gain"] > 0)]
    own = chemicals.index(drive) if drive in chemicals else next(iter(raising["reads"]), None)
    parts: defaultdict[str, float] = defaultdict(float)
    for reads, threshold, side, gain in raising[["reads", "threshold", "side", "gain"]].tolist():
        name = chemicals[reads] if reads != own and reads >= FIRST_SIGNAL and side > 0 else drive
        parts[name] += gain * max(side * (float(body.level[reads]) - threshold), 0)
    return {name: part for name, part in parts.items() if part}


def feeling_eased(body: Body, chemicals: Sequence[str], drive: str, verb: int) -> str:
    """Which of a drive's feelings a verb is done for: one that the verb relieves, or else the strongest."""
    parts = feelings(body, chemicals, drive)
    if len(parts) < 2:
        return next(iter(parts), drive)
    responses = body.responses[: body.response_count]
    relieving = responses[(responses["stimulus"] == verb) & (responses["amount"] < 0)]
    relieved = {chemicals[chemical] for chemical in relieving["chemical"]}
    return max(parts, key=lambda name: (name in relieved and parts[name] > NOTICEABLE, parts[name]))
