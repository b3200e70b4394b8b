"""A thing's attributes, in words."""

from collections.abc import Mapping

from alife.core.names import STAGES, a

UNSPOKEN = ("kind", "kin", "mood", "bond", "rank", "looks", "seems")  # left out of a thing's description


def describe(thing: Mapping[str, str]) -> str:
    """A thing in a few words: "a big red mushroom with spots"."""
    kind = thing.get("kind", "thing")
    if kind in ("self", "hand", "water"):
        return {"self": "itself", "hand": "the hand", "water": "water"}[kind]
    details = {subject: value for subject, value in thing.items() if subject not in UNSPOKEN}
    if "sex" in details and details.get("age") in STAGES:  # a creature: "a young female", or "an adult male prowler"
        age = {"child": "little", "youth": "young", "elder": "old"}.get(details["age"], details["age"])
        kind, details = f"{details['sex']} {kind}".removesuffix(" creature"), {"age": age}
    after = [f"that is {details.pop('state')}"] if details.get("state") in ("on", "off") else []
    before = [details.pop(subject) for subject in ("size", "age", "state", "colour", "sex") if subject in details]
    after += [f"with {subject}" for subject, value in details.items() if value == "yes"]
    if tribe := details.pop("tribe", ""):
        after.append(f"of {tribe}" if tribe in ("ours", "theirs") else f"of the {tribe} tribe")
    after += [f"({subject}: {value})" for subject, value in details.items() if value not in ("yes", "no")]
    return a(" ".join([*before, kind, *after]))
