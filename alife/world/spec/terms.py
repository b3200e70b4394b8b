"""The parts that conditions, commands and the keeper's rules are written with, and how each is checked."""

from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from alife.core.errors import AlifeError, unknown
from alife.core.limits import MAX_THING_ATTRIBUTES
from alife.core.names import MOODS, SEXES, STAGES, SUBSTANCES
from alife.core.verbs import VERB_TABLE
from alife.genetics.values import Model, Name, Subject
from alife.world.spec.habitat import Habitat
from alife.world.spec.values import Area

LOOK_TICKS = 5  # scripts and the keeper look at the world twice a second

Seconds = Annotated[float, Field(ge=0, le=1e8)]
Text = Annotated[str, Field(min_length=1, max_length=400)]
Pattern = Annotated[  # the attributes that a thing must have; a bare name is its kind
    dict[Subject, Name],
    Field(max_length=MAX_THING_ATTRIBUTES),
    BeforeValidator(lambda value: {"kind": value} if isinstance(value, str) else value),
]
Listed = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])


class Term(Model):
    """A table in a script."""

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        for key in data if isinstance(data, dict) else ():
            if key not in cls.model_fields:
                raise unknown("key", key, cls.model_fields)
        return data

    def __setstate__(self, state: dict[Any, Any]) -> None:
        """On a worker, its class may not have been built yet, and older pydantics then cannot write it."""
        self.model_rebuild()
        super().__setstate__(state)

    def check(self, world: Habitat) -> None:
        """Refuse names that mean nothing in this world."""


def named_by_key(what: str, family: type[Term]) -> Callable[[Any], Term]:
    """A reader for tables such as `{ after = 30 }`, where one key says which subclass it is: the first that it adds."""

    def read(data: Any) -> Term:
        if isinstance(data, family):
            return data
        sorts = dict(_sorts(family))
        if not isinstance(data, dict) or not data:
            raise ValueError(f"a {what} is a table, with one of the keys {', '.join(sorts)}")
        keys = [key for key in data if key in sorts]
        if not keys:
            shared = {field for sort in sorts.values() for field in sort.model_fields}
            raise unknown(what, min(data, key=lambda key: key in shared), sorts)
        if len(keys) > 1:
            raise ValueError(f"{keys[0]!r} and {keys[1]!r} are two {what}s: give each a table of its own, in a list")
        return sorts[keys[0]].model_validate(data)

    return read


def _sorts(family: type[Term]) -> Iterator[tuple[str, type[Term]]]:
    for sort in family.__subclasses__():
        if sort.__subclasses__():
            yield from _sorts(sort)
        else:
            yield next(key for key in sort.model_fields if key not in family.model_fields), sort


def check_thing(world: Habitat, thing: Mapping[str, str]) -> None:
    if "kind" not in thing:
        raise AlifeError('say which kind of thing, as in { kind = "berry", colour = "red" }')
    world.kind(thing["kind"]).check(details(thing))


def check_creature(world: Habitat, who: Mapping[str, str], **others: tuple[str, ...]) -> None:
    tribes = tuple(dict.fromkeys(colony.tribe for colony in world.colony)) or ("ours",)
    known = {
        "kind": world.creature_kinds(who.get("kind")),
        "sex": SEXES,
        "age": STAGES,
        "tribe": tribes,
        "mood": MOODS,
    } | others
    for subject, value in who.items():
        if subject not in known:
            raise unknown("attribute", subject, known)
        if value not in known[subject]:
            raise unknown(subject, value, known[subject])


def check_deed(world: Habitat, verb: str, thing: Mapping[str, str], gives: str | None = None) -> None:
    """An empty `thing` is anything at all."""
    kind = thing.get("kind")
    if kind and kind not in (known := (*world.kinds, *world.creature_kinds(), "hand")):
        if kind in world.creature_kinds(kind):
            return  # a slip or a creature: it is checked again once the genomes are read
        raise unknown("kind", kind, known)
    if kind in world.creature_kinds():
        check_creature(world, thing, kin=("no", "yes", "child"))
        accepted = [*(known.name for known in VERB_TABLE if known.social), "feed", "hunt"]
    elif thing == {"kind": "hand"}:
        accepted = ["cuddle", *(known.name for known in VERB_TABLE if known.any_thing)]
    elif thing:
        check_thing(world, thing)
        accepted = world.kind(thing["kind"]).accepted()
    if thing and verb not in accepted:
        raise AlifeError(f"the kind {kind!r} does not accept {verb!r}: choose from {', '.join(accepted)}")
    if gives:
        check_chemical(world, gives)
        kinds = [sort for name, sort in world.kinds.items() if kind in (None, name)]
        if not any(e.verb == verb and e.gives.get(gives, 0) > 0 for sort in kinds for e in sort.effects):
            raise AlifeError(f"no {kind or 'thing'} has an effect for {verb!r} that gives {gives!r}")


def check_chemical(world: Habitat, chemical: str) -> None:
    if chemical not in (known := (*SUBSTANCES, *world.chemicals())):
        raise unknown("chemical", chemical, known)


def check_area(world: Habitat, area: Area | None) -> None:
    left, far, right, near = area or (0, 0, 0, 0)
    if right > world.land.width or near > world.land.depth:
        raise AlifeError(f"({right:g}, {near:g}) is outside the land, {world.land.width} by {world.land.depth}")
    if left > right or far > near:
        raise AlifeError("an area is [left, far, right, near], so its first two numbers are the smaller")


def shapes_land(world: Habitat, thing: Mapping[str, str]) -> bool:
    kind = world.kind(thing["kind"])
    return kind.blocks > 0 or kind.is_haven()


def details(thing: Mapping[str, str]) -> dict[str, str]:
    """A thing's attributes, apart from its kind."""
    return {subject: value for subject, value in thing.items() if subject != "kind"}
