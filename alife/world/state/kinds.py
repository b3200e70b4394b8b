"""A world's kinds of thing and of ground, as the tables that kernels read and the names that mutation draws."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import Any

from alife.body.organs import UNSET
from alife.body.state import ALWAYS as NO_CHEMICAL
from alife.body.state import FIXED_CHEMICALS, SMELT_FOOD, SMELT_MEAT
from alife.core.limits import MAX_CONDITIONS, TICKS_PER_SECOND
from alife.core.records import Table, fill
from alife.core.verbs import VERBS, verb_bits
from alife.core.vocabulary import ALWAYS, NEVER, NONE, Vocabulary
from alife.genetics.variation.repertoire import Repertoire, Sort
from alife.world.spec.habitat import Kind as KindSpec
from alife.world.spec.land import Land
from alife.world.spec.world import WorldSpec
from alife.world.state.records import NOBODY, Effect, Kind, Patch

PROMISES = {None: NOBODY, "food": SMELT_FOOD, "meat": SMELT_MEAT}
BUILT_IN_KINDS = {"hand": KindSpec(verbs=("cuddle",)), "danger": KindSpec(), "meeting place": KindSpec()}
SCENT = KindSpec().model_copy(update={"verbs": ("track",)})


def kinds_of(spec: WorldSpec) -> dict[str, KindSpec]:
    """A world's kinds of thing in the order of their table: its own, the keeper's hand, and then the marks."""
    return spec.kinds | BUILT_IN_KINDS | {f"{source} scent": SCENT for source in spec.scents}


def tabulate_kinds(spec: WorldSpec, vocabulary: Vocabulary) -> tuple[Table, Table]:
    """The kinds and their effects, as kernels read them."""
    chemicals = [*FIXED_CHEMICALS, *spec.chemicals()]
    kinds: list[dict[str, Any]] = []
    effects: list[dict[str, Any]] = []
    sources = {f"{source} scent": source for source in spec.scents}
    for name, kind in kinds_of(spec).items():
        source = sources.get(name)
        vocabulary.number(f"kind={name}")
        first = len(effects)
        signals = spec.signals(name) if name in spec.kinds else ()
        for number, effect in enumerate(kind.effects):
            needs = [n for other, wanted in effect.needs.items() for n in vocabulary.encode({"kind": other} | wanted)]
            when = [vocabulary.number(f"{subject}={value}") for subject, value in effect.when.items()]
            gives = [(chemicals.index(chemical), amount) for chemical, amount in effect.gives.items()]
            effects += [
                {
                    "verb": VERBS.index(effect.verb),
                    "when": (when + [ALWAYS] * MAX_CONDITIONS)[:MAX_CONDITIONS],
                    "follows": index > 0,
                    "holding": vocabulary.number(f"holding={effect.holding}") if effect.holding else NONE,
                    "needs": (needs + [NONE] * (1 + MAX_CONDITIONS))[: 1 + MAX_CONDITIONS],
                    "machine": number if effect.is_mechanical() and not index else NOBODY,
                    "chance": effect.chance,
                    "chemical": chemical,
                    "amount": amount,
                    "delay": round(effect.delay * TICKS_PER_SECOND),
                    "hurts": 0 if index else effect.hurts,
                    "intensity": 0 if index else effect.intensity,
                }
                for index, (chemical, amount) in enumerate(gives or [(NO_CHEMICAL, 0.0)])
            ]
        kinds.append(
            kind.model_dump(include={"portions", "height", "blocks", "roams", "rolls", "speed", "shelters", "warms"})
            | {
                "accepts": verb_bits(*kind.accepted()),
                "regrow": math.ceil(kind.regrow * TICKS_PER_SECOND),
                "afloat": any(placement.afloat and placement.kind == name for placement in spec.place),
                "hardness": UNSET if kind.hardness is None else kind.hardness,
                "hides": vocabulary.number(f"kind={kind.hides}") if kind.hides else NEVER,
                "source": vocabulary.number(f"kind={source}") if source else NEVER,
                "promise": PROMISES[spec.scents[source].promises] if source else NOBODY,
                "holding": vocabulary.number(f"holding={name}") if "carry" in kind.verbs else NONE,
                "landmark": vocabulary.number(f"near={name}") if name in spec.kinds and kind.is_landmark() else NONE,
                "opens": vocabulary.number("state=open") if kind.opens() else NONE,
                "signals": sum(2 << place for place, subject in enumerate(kind.attributes) if subject in signals),
                "first_effect": first,
                "last_effect": len(effects),
            }
        )
    kind_table, effect_table = Kind.table(len(kinds)), Effect.table(len(effects))
    fill(kind_table, kinds)
    fill(effect_table, effects)
    return kind_table, effect_table


def tabulate_patches(land: Land) -> Table:
    lightness, table = UNSET if land.lightness is None else land.lightness, Patch.table(1 + len(land.patches))
    table[0] = lightness, 0, 1
    for row, patch in enumerate(land.patches, 1):
        table[row] = lightness if patch.lightness is None else patch.lightness, patch.warmth, patch.growth
    return table


def repertoire_of(spec: WorldSpec, creatures: Iterable[str]) -> Repertoire:
    """Given the kinds of its colonies."""
    things = {name: kind for name, kind in spec.kinds.items() if spec.places(name)}
    things |= {f"{source} scent": SCENT for source in spec.scents}
    sorts = (Sort(name, kind.attributes, kind.verbs or kind.accepted()) for name, kind in things.items())
    return Repertoire(tuple(sorts), tuple(dict.fromkeys(creatures)), tuple(spec.chemicals()))
