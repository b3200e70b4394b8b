"""A genome in words: what each gene does, where it came from, and how it differs from another's."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from alife.body.growth import chemical_names
from alife.core.lobes import LOBE_KINDS, has_path
from alife.core.names import DRIVES, SENSES, a
from alife.genetics import genes as types
from alife.genetics.breeding import Egg
from alife.genetics.genes import Gene
from alife.genetics.genome import Genome, gene_data
from alife.genetics.room import FIXED
from alife.genetics.sites import HEADER
from alife.probes.wording import duration, input_words, spaced

_SENSED = {"always": "every moment", "asleep": "being asleep", "pregnant": "being pregnant"}


class GeneRow(NamedTuple):
    gene: Gene
    words: str
    parent: str  # mother, father, or nothing for a founder
    mutation: str  # how it changed on the way from that parent
    difference: str  # from the genome that it is compared with
    missing: bool = False  # only the other has it


def equation(gene: types.Reaction) -> str:
    def side(amounts: Mapping[str, float]) -> str:
        return " + ".join(name if amount == 1 else f"{amount:.3g} {name}" for name, amount in amounts.items())

    return f"{side(gene.takes)} to {side(gene.gives) or 'nothing'}"


def gene_words(gene: Gene) -> str:
    who = ((f"{gene.sex}s" if gene.sex else "") + ("" if gene.stage == "baby" else f" from {gene.stage}")).strip()
    words = _what_it_does(gene)
    return words[0].upper() + words[1:] + (f" ({who})" if who else "")


def _what_it_does(gene: Gene) -> str:
    match gene:
        case types.Reaction():
            return f"turns {equation(gene)}, half of it every {duration(gene.seconds)}"
        case types.HalfLife():
            start = f", from {gene.start:.2g} at hatching" if gene.start else ""
            return f"{gene.chemical} halves every {duration(gene.seconds)}{start}"
        case types.Emitter():
            return (
                f"{_reading(gene)} {'makes' if gene.gain > 0 else 'clears'} {gene.emits}, {abs(gene.gain):.3g} a second"
            )
        case types.Receptor():
            effect = "is felt as" if gene.locus in DRIVES else "brings on"
            return f"{_reading(gene)} {effect if gene.gain > 0 else 'dulls'} {spaced(gene.locus)}, gain {gene.gain:.3g}"
        case types.Stimulus():
            return f"on “{spaced(gene.on)}”: {_amounts(gene.releases)}"
        case types.Secrete():
            return f"{_occasion(gene.verb or 'see', gene.when)}, secretes {_amounts(gene.releases)}"
        case types.Reflex():
            deed = "drops its load" if gene.does == "drop" else f"gives {a(gene.does)}"
            return f"{_occasion(gene.on, gene.when)}, {deed}" + f" {gene.chance:.0%} of the time" * (gene.chance < 1)
        case types.OrganLocus():
            return f"adds {gene.adds:+.3g} to its {gene.organ}" if gene.adds else f"a locus of its {gene.organ}"
        case types.Morph():
            return (f"no copy of {gene.morph}", f"carries {gene.morph}, unseen", f"shows {gene.morph}")[gene.copies]
        case types.Drive():
            blame = f", and blames it on {' or '.join(gene.blames)} for {duration(gene.hindsight)}"
            return f"minds {spaced(gene.drive)} with weight {gene.weight:.3g}{blame if gene.blames else ''}"
        case types.Instinct():
            concept = " + ".join([gene.verb or "see", *(input_words(w) for w in gene.when if w != "kind=self")])
            return f"expects {spaced(gene.drive)} {gene.change:+.2g} from {concept}"
        case types.Lobe():
            idle = [key for key in values_of(gene) if key not in ("role", "size", *LOBE_KINDS[gene.role].keys)]
            unused = f"; this kind of lobe has no use for {' or '.join(map(spaced, idle))}" if idle else ""
            return f"{gene.role} lobe: {_listed(values_of(gene), 'role')}{unused}"
        case types.Tract():
            return (
                f"{'inhibits from' if gene.inhibits else 'joins'} {gene.source} to {gene.target}, gain {gene.gain:.3g}"
            )
    return f"{gene.type}: {_listed(values_of(gene))}"


def _amounts(releases: Mapping[str, float]) -> str:
    return ", ".join(f"{name} {amount:+.2g}" for name, amount in releases.items())


def _occasion(trigger: str, inputs: Sequence[str]) -> str:
    facts = " + ".join(map(input_words, inputs))
    if trigger == "see":
        return f"each second of {facts}" if facts else "each second"
    return ("in terror" if trigger == "terror" else f"on “{spaced(trigger)}”") + (f" with {facts}" if facts else "")


def _modulated(gene: Gene, roles: Mapping[str, str]) -> str:
    """What a tract with no path of its own does instead."""
    if not (isinstance(gene, types.Tract) and {gene.source, gene.target} <= roles.keys()):
        return ""
    if has_path(roles[gene.source], roles[gene.target]) and not gene.inhibits:
        return ""
    terms = dict.fromkeys("drives" if term in DRIVES else term for term in LOBE_KINDS[roles[gene.target]].terms)
    return f", which {'damps' if gene.inhibits else 'amplifies'} {' and '.join(terms)} in a choice"


def _reading(gene: types.Gauge) -> str:
    if gene.below:
        return f"{gene.reads} below {gene.threshold:.2g}"
    return (
        f"{gene.reads} above {gene.threshold:.2g}"
        if gene.threshold
        else _SENSED.get(gene.reads, f"the {gene.reads} level")
    )


def values_of(gene: Gene) -> dict[str, Any]:
    """The values that are written in a gene, with each chemical's amount under a name such as `takes.starch`."""
    values: dict[str, Any] = {}
    for name, value in gene_data(gene).items():
        if name not in HEADER:
            values |= (
                {f"{name}.{key}": each for key, each in value.items()} if isinstance(value, dict) else {name: value}
            )
    return values


def value_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(value_words, value))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _listed(values: Mapping[str, Any], *omitted: str) -> str:
    return ", ".join(f"{spaced(name)} {value_words(value)}" for name, value in values.items() if name not in omitted)


def difference(gene: Gene, other: Gene | None) -> str:
    """The values in which another's allele differs, or that it has none."""
    if other is None:
        return "lacks this gene"
    if gene is other or gene == other:
        return ""
    own, theirs = values_of(gene), values_of(other)
    changed = {name: theirs.get(name, "none") for name in own | theirs if own.get(name) != theirs.get(name)}
    return _listed(changed) or gene_words(other)


def hindrances(genome: Genome, chemicals: Collection[str]) -> dict[str, str]:
    """By id, why a gene does less than it says, in a creature with this blood."""
    roles, found = {gene.id: gene.role for gene in genome.genes if isinstance(gene, types.Lobe)}, {}
    for gene in genome.genes:
        match gene:
            case types.Tract() if missing := sorted({gene.source, gene.target} - roles.keys()):
                found[gene.id] = f"there is no lobe {missing[0]}"
            case types.Emitter() if gene.emits in FIXED:
                found[gene.id] = f"no emitter can change {gene.emits}"
            case types.Stimulus() | types.Secrete() if fixed := sorted(FIXED & gene.releases.keys()):
                found[gene.id] = f"no {gene.type} gene can change {' or '.join(fixed)}"
            case types.HalfLife() if gene.chemical in (*SENSES, "germs", "toxin"):
                found[gene.id] = f"no gene can fade {gene.chemical}"
    return found | genome.without_room(chemicals)


def gene_rows(egg: Egg, other: Genome | None = None, world_chemicals: Sequence[str] = ()) -> list[GeneRow]:
    """An egg's genes in order, and then those that only `other` has."""
    hindered = hindrances(egg.genome, chemical_names(egg.genome, world_chemicals))
    mutations = defaultdict(list)
    for mutation in egg.mutations:
        mutations[mutation.gene].append(f"{mutation.how} {mutation.detail}".strip())
    copied = {m.gene: m.detail.removeprefix("with ") for m in egg.mutations if m.how == "duplicated"}
    invented = {mutation.gene for mutation in egg.mutations if mutation.how == "invented"}
    theirs: dict[str, Gene] = {gene.id: gene for gene in other.genes} if other else {}
    rows, roles = [], {gene.id: gene.role for gene in egg.genome.genes if isinstance(gene, types.Lobe)}
    for gene in egg.genome.genes:
        parent = "father" if copied.get(gene.id, gene.id) in egg.paternal else "mother" if egg.mother else ""
        parent *= gene.id not in invented
        differs = difference(gene, theirs.pop(gene.id, None)) if other else ""
        words = (
            gene_words(gene) + _modulated(gene, roles) + (f"; but {hindered[gene.id]}" if gene.id in hindered else "")
        )
        rows.append(GeneRow(gene, words, parent, "; ".join(mutations[gene.id]), differs))
    return rows + [
        GeneRow(gene, gene_words(gene), "", "; ".join(mutations[gene.id]), "has this gene", missing=True)
        for gene in theirs.values()
    ]
