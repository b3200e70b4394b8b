"""A genome, to read, change and breed."""

from collections.abc import Mapping
from typing import Annotated, Any, NoReturn, Self

from pydantic import Field

from alife.api.checks import checked
from alife.api.display import html
from alife.api.files import file_at
from alife.core.errors import AlifeError
from alife.core.organs import ORGANS
from alife.core.rng import checked_seed, generator
from alife.files.binary.eggs import load_egg
from alife.files.binary.sharing import packet_of, write_shared
from alife.files.storage.disk import Source, naming
from alife.files.text.genome_writer import write_genome
from alife.genetics import genome as genetics
from alife.genetics.breeding import Egg, breed
from alife.genetics.editing import gene_called, value_at, with_organ, with_values
from alife.genetics.traits import SUMS, Panel
from alife.genetics.values import tidy
from alife.genetics.variation.mutation import mutate
from alife.probes.heredity.comparison import compare
from alife.probes.heredity.genes import gene_words

Rate = Annotated[float, Field(ge=0, le=100)]


class Genome:
    """A creature's genes. It never changes: each method returns another.

    `genome["legs.speed"]` is one value of one gene, named as in reports.
    """

    def __init__(self, egg: Egg) -> None:
        """Use `load`, or a creature's `genome`."""
        self._egg, self._genome = egg, egg.genome

    @classmethod
    @checked
    def load(cls, source: Source = "forager") -> Self:
        """From a shipped name, a genome file, an egg, a picture egg or a creature file."""
        return cls(load_egg(source))

    def __repr__(self) -> str:
        return f"<Genome {self.breed!r}, {len(self._genome.genes)} genes>"

    def _repr_html_(self) -> str:
        genes = [(gene.id, gene.type, gene_words(gene)) for gene in self._genome.genes]
        return html("genome", genome=self, egg=self._egg, genes=genes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Genome) and (self.kind, self.digest()) == (other.kind, other.digest())

    def __hash__(self) -> int:
        return hash(self.digest())

    @checked
    def __getitem__(self, name: str) -> Any:
        return self.traits[tidy(name)] if tidy(name) in SUMS else value_at(self._genome, name)

    def __contains__(self, name: str) -> bool:
        return name in self.genes or name in self.traits

    __iter__ = None  # or Python would try 0, 1, 2... as names

    @property
    def breed(self) -> str:
        """Such as `forager`."""
        return self._genome.breed

    @property
    def kind(self) -> str:
        """Such as `creature` or `prowler`. Only two of one kind can breed."""
        return self._genome.kind

    @property
    def genes(self) -> dict[str, dict[str, Any]]:
        """A copy of each gene's fields, by its id."""
        return {gene.id: genetics.gene_data(gene) for gene in self._genome.genes}

    @property
    def traits(self) -> dict[str, float]:
        """Each number that can mutate, by its name, with each organ, such as `neck`, and the sum of its `neurons`."""
        panel = Panel([self._genome])
        return dict(zip(panel.names, panel.with_sums(panel.read([self._genome]))[0].tolist(), strict=True))

    @property
    def mutations(self) -> list[dict[str, str]]:
        """Those that it was born with, or that `mutated` made: each with its `gene`, `how` and `detail`."""
        return [mutation.model_dump() for mutation in self._egg.mutations]

    def digest(self) -> str:
        """A hash that is the same for the same genes."""
        return self._genome.digest()

    @checked
    def replace(self, values: Mapping[str, Any] = {}, *, breed: str | None = None) -> Self:
        """With other values, as in `{"legs.speed": 1.4}` or `{"neck": 0.8}`, or under the name of another breed."""
        own = {name: value for name, value in values.items() if tidy(name) not in ORGANS}
        genome = self._made_of(with_values(self._genome, own) | ({} if breed is None else {"breed": breed}))._genome
        for name in (name for name in values if name not in own):  # last, since the others may move them
            genome = with_organ(genome, tidy(name), values[name])
        return type(self)(Egg(genome=genome))

    @checked
    def without(self, *genes: str) -> Self:
        """With the genes of these ids cut out."""
        cut = {gene_called(self._genome, name).id for name in genes}
        return type(self)(Egg(genome=self._genome.with_genes(g for g in self._genome.genes if g.id not in cut)))

    @checked
    def adding(self, *genes: Mapping[str, Any]) -> Self:
        """With more genes at its end, each written as in a genome file."""
        data = self._genome.to_data()
        return self._made_of(data | {"genes": [*data["genes"], *map(dict, genes)]})

    @checked
    def cross(self, father: object, seed: int = 0) -> Self:
        """A child of this mother and another genome, by crossover alone."""
        other = egg_of(father)
        if other.genome.kind != self.kind:
            raise AlifeError(f"only two of one kind can breed, and these are {self.kind} and {other.genome.kind}")
        return type(self)(breed(self._egg, other, generator(checked_seed(seed), "cross"), 0))

    @checked
    def mutated(self, seed: int = 0, rate: Rate = 1) -> Self:
        """With random errors. At a `rate` of 1 they are as many as at a birth."""
        genome, mutations = mutate(self._genome, generator(checked_seed(seed), "mutate"), rate)
        return type(self)(Egg(genome=genome, mutations=tuple(mutations)))

    @checked
    def diff(self, other: object) -> dict[str, Any]:
        """How another genome differs from this one, as `alife genome diff --json` gives it."""
        return compare(self._genome, egg_of(other).genome)

    @checked
    def save(self, path: Source, *, force: bool = False) -> None:
        """Write it as an egg if the name ends in `.egg`, and otherwise as a genome file."""

        def paint() -> NoReturn:
            raise AlifeError(f"{file}: name a .toml or .egg file. `alife egg new` makes a picture egg from one")

        if (file := file_at(path)).suffix.lower() in (".egg", ".png"):
            write_shared(file, packet_of(self._egg), paint, force)
        else:
            write_genome(file, self._egg, force)

    def _made_of(self, data: dict[str, Any]) -> Self:
        with naming("the genome", data):
            return type(self)(Egg(genome=genetics.Genome.model_validate(data)))


def egg_of(source: object) -> Egg:
    """Of a `Genome`, or of whatever `Genome.load` takes."""
    return (source if isinstance(source, Genome) else Genome.load(source))._egg  # type: ignore[arg-type]


def eggs_of(sources: object) -> list[Egg]:
    """Of one, or of a list."""
    return [egg_of(one) for one in (sources if isinstance(sources, list | tuple) else [sources])]
