"""Hidden effects that move. The world file never changes: the story says how far each has shifted from it."""

from alife.world.ecosystem import Ecosystem
from alife.world.spec.habitat import Effect
from alife.world.state.kinds import tabulate_kinds


def effects_now(world: Ecosystem, name: str) -> tuple[Effect, ...]:
    """A kind's effects, as they are by now."""
    kind = world.spec.kinds[name]
    if not (shifts := world.story.shifts.get(name)):
        return kind.effects

    def moved(subject: str, value: str) -> str:
        values = list(dict.fromkeys(kind.attributes[subject]))
        return values[(values.index(value) + shifts.get(subject, 0)) % len(values)]

    return tuple(
        effect.model_copy(update={"when": {subject: moved(subject, value) for subject, value in effect.when.items()}})
        for effect in kind.effects
    )


def retabulate_effects(world: Ecosystem) -> None:
    kinds = {
        name: kind.model_copy(update={"effects": effects_now(world, name)}) for name, kind in world.spec.kinds.items()
    }
    world.state.effects[:] = tabulate_kinds(world.spec.model_copy(update={"kinds": kinds}), world.vocabulary)[1]
