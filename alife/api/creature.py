"""A creature in a world."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NoReturn

from alife.api.checks import checked
from alife.api.display import Explanation, address_of, html
from alife.api.files import file_at, is_own, note_own
from alife.api.genome import Genome
from alife.api.thing import Thing
from alife.body.growth import chemical_names
from alife.body.physics import health
from alife.body.state import Body
from alife.brain.opinions.rules import sentences
from alife.brain.state import SELF, Brain
from alife.core.errors import AlifeError, unknown
from alife.core.limits import TICK
from alife.core.names import ADULT, DRIVES, SENSES, SEXES, STAGES
from alife.core.verbs import ASK, NO_VERB, ON_SELF, VERBS
from alife.files.binary.sharing import packet_of, write_shared
from alife.files.storage.disk import Source, naming, stamp
from alife.genetics.editing import gene_called
from alife.genetics.genes import Temperament
from alife.genetics.genome import Expression
from alife.genetics.values import tidy
from alife.pets.character import character, favourites, shares
from alife.probes.mind.explanation import activity, explain
from alife.probes.mind.opinions import checked_occasion, opinion_on
from alife.probes.mind.plans import beliefs_about_things, plan
from alife.probes.wording import fate
from alife.world.commands.credit import ITSELF
from alife.world.commands.debugging import Lesion
from alife.world.commands.husbandry import Inject
from alife.world.commands.meanings import guesses, meanings
from alife.world.commands.showing import toy_kind
from alife.world.persistence.travel import Traveller, depart
from alife.world.simulation import Simulation
from alife.world.state.census import Life
from alife.world.state.records import handle_of


class Creature:
    """One individual. Once it has died, what concerns its body or mind raises `AlifeError`."""

    def __init__(self, sim: Simulation, life: Life) -> None:
        self._sim, self._life = sim, life

    def __repr__(self) -> str:
        return f"<Creature {self.id} {self.name!r}>"

    def _repr_html_(self) -> str:
        from alife.ui.offscreen import paint_portrait

        facts = [self.sex, self.alive and self.stage, self.genome.breed, f"{self.age / 60:.1f} minutes old"]
        sentence = self.explain()["sentence"] if self.alive else f"It {fate(self._life)}."
        strongest = sorted(self.drives.items(), key=lambda pair: -pair[1])[:4] if self.alive else []
        picture = address_of(lambda: paint_portrait(self._sim, self._life, 280))
        return html("creature", creature=self, facts=facts, picture=picture, sentence=sentence, drives=strongest)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Creature) and other._life is self._life

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def id(self) -> int:
        """Its number in this world, from 1."""
        return self._life.id

    @property
    def name(self) -> str:
        """Given by its keeper, or made up as it hatched."""
        return self._life.name

    @property
    def sex(self) -> str:
        """`female` or `male`."""
        return SEXES[self._life.sex]

    @property
    def generation(self) -> int:
        """One more than the higher of its parents', or 0 for a founder."""
        return self._life.egg.generation

    @property
    def genome(self) -> Genome:
        """The genes that it hatched with."""
        return Genome(self._life.named_egg())

    @property
    def traits(self) -> dict[str, float]:
        """Those of its genome, and the organs and the steps of `foresight` that they come to in an adult of its sex."""
        grown = Expression(self._life.egg.genome, self._life.sex, ADULT, self._life.lesions)
        return self.genome.traits | grown.organs() | {"foresight": grown.traits(Temperament).foresight}

    @property
    def mother(self) -> "Creature | None":
        """None for a founder, and once she is not among the living or the last 500 dead."""
        return self._kin(self._life.mother)

    @property
    def father(self) -> "Creature | None":
        """Likewise."""
        return self._kin(self._life.father)

    @property
    def children(self) -> list["Creature"]:
        """Those among the living and the last 500 dead, by id."""
        lives = sorted((self._sim.census.living | self._sim.census.dead).items())
        return [Creature(self._sim, life) for _, life in lives if self.id in (life.mother, life.father)]

    @property
    def alive(self) -> bool:
        """False once it has died."""
        return self.id in self._sim.census.living

    @property
    def cause_of_death(self) -> str | None:
        """Such as `old age`, or None while it lives."""
        return self._life.cause or None

    @property
    def age(self) -> float:
        """Seconds of world time from hatching until now, or until its death."""
        end = self._sim.tick if self._life.died is None else self._life.died
        return 0.0 if self._life.born is None else (end - self._life.born) * TICK

    @property
    def stage(self) -> str:
        """`baby`, `child`, `youth`, `adult` or `elder`."""
        return STAGES[self._body.stage]

    @property
    def position(self) -> tuple[float, float]:
        """Where it stands, or where it died."""
        where = self._sim.state.creatures[self._life.slot] if self.alive else self._life
        return float(where.x), float(where.y)

    @property
    def health(self) -> float:
        """1 when whole; it dies at 0."""
        return float(health(self._body))

    @property
    def drives(self) -> dict[str, float]:
        """The level of each, from 0 to 1."""
        return dict(zip(DRIVES, self._body.loci.tolist(), strict=False))

    @property
    def chemicals(self) -> dict[str, float]:
        """The level of each in its blood, from 0 to 1."""
        levels = zip(
            chemical_names(self._life.egg.genome, self._sim.chemicals), self._body.level.tolist(), strict=False
        )
        return {name: level for name, level in levels if name not in SENSES}

    @property
    def doing(self) -> str:
        """Such as "going to eat a red berry"."""
        return activity(self._sim, self._sim.life(self.id))

    @property
    def verb(self) -> str | None:
        """What it is doing or going to do, such as `eat`. None while it sleeps or makes up its mind."""
        verb = self._brain.intent.verb
        return None if verb == NO_VERB or self._body.asleep else VERBS[verb]

    @property
    def target(self) -> "Thing | Creature | None":
        """What it is doing that to."""
        intent = self._brain.intent
        if intent.verb == NO_VERB or intent.sight.target == SELF:
            return None
        if intent.sight.target >= 0:
            return Thing(self._sim, int(intent.sight.target))
        return Creature(self._sim, self._sim.life_in(handle_of(intent.sight.target)))

    @property
    def bond(self) -> float:
        """With the keeper: from -1, it dreads the hand, to 1, it trusts it."""
        return float(self._brain.bond)

    @property
    def opinions(self) -> list[str]:
        """What it has been taught, such as "eat critters, unless their tribe is ours"."""
        return list(sentences(self._brain.opinions, self._sim.vocabulary).values())

    @property
    def words(self) -> dict[str, str]:
        """Each word that it knows, and what it stands for, such as `kind=berry` or `verb=eat`."""
        return meanings(self._brain.lexicon, self._sim.vocabulary)

    @checked
    def opinion(self, verb: str, thing: Thing | str | Mapping[str, Any] | None = None, **occasion: str) -> float:
        """What it thinks the keeper would make of an action, from -1 to 1. The thing may be a kind, or attributes, and
        a trick needs none. [Facts of the occasion](../guide/teaching.md#occasions) are keywords, as in `word="sit"`."""
        if (verb := tidy(verb).replace(" ", "_")) not in VERBS:
            raise unknown("verb", verb, VERBS)
        if thing is None and not ON_SELF >> VERBS.index(verb) & 1:
            if verb != "fetch":
                raise AlifeError(f"say what to {verb}: only a trick needs no thing")
            thing = toy_kind(self._sim)
        given = thing.attributes if isinstance(thing, Thing) else {"kind": thing} if isinstance(thing, str) else thing
        attributes = {tidy(name): tidy(value) for name, value in (given or ITSELF).items()}
        return opinion_on(self._sim, self._brain, verb, attributes, checked_occasion(self._sim, occasion))

    @property
    def beliefs(self) -> list[str]:
        """What it thinks that things do, such as "pushing a lever gives a pellet"."""
        return [belief.words for belief in beliefs_about_things(self._brain, self._sim.vocabulary)]

    @property
    def plan(self) -> list[tuple[str, str, float]]:
        """The chain that its present deed is for: each deed, what that should lead to, and the chance of it."""
        return [stage[:3] for stage in plan(self._brain, self._sim.vocabulary)]

    @property
    def load(self) -> Thing | None:
        """What it carries."""
        load = int(self._sim.rows(self._sim.life(self.id))[0].load)
        return Thing(self._sim, load) if load >= 0 else None

    @property
    def sureness(self) -> dict[str, float]:
        """For each of its `words`, the chance that it gives to that meaning."""
        return {word: guesses(self._brain.lexicon, self._sim.vocabulary, word)[0].chance for word in self.words}

    @property
    def question(self) -> tuple[str, Thing] | None:
        """The verb and the thing that it is asking you about, if it is. A stroke or a slap is the answer."""
        target, asking = self.target, self._brain.intent.verb == ASK
        return (VERBS[self._brain.question.verb], target) if asking and isinstance(target, Thing) else None

    @property
    def character(self) -> list[str]:
        """Such as `playful` and `shy`, from how it spends its time. It is empty until `keep_stories` has watched it."""
        return character(self._sim.album.of(self._life).habits)

    @property
    def habits(self) -> dict[str, float]:
        """The share of its time that it has lately given to each habit that makes a character."""
        return shares(self._sim.album.of(self._life).habits)

    @property
    def favourites(self) -> dict[str, str]:
        """Its `food`, `toy`, `place` and `friend`, as far as they are known."""
        return favourites(self._sim.album.of(self._life).likes)

    @property
    def story(self) -> list[str]:
        """The moments of its life, the earliest first."""
        return [moment.text for moment in self._sim.album.of(self._life).moments]

    @property
    def coats(self) -> dict[str, int]:
        """Its copies of each rare coat that it carries. With two, the coat shows."""
        return Expression(self._life.egg.genome, self._life.sex, ADULT).morphs()

    @property
    def expecting(self) -> bool:
        """Whether it has an egg on the way."""
        return self.id in self._sim.census.unborn

    def explain(self) -> dict[str, Any]:
        """Its last choice: a `sentence`, and `options`, best first, each with `terms` that sum to its `score`."""
        return Explanation(explain(self._sim, self._sim.life(self.id)))

    @checked
    def inject(self, chemical: str, amount: float) -> None:
        """Add up to 1 to a chemical in its blood, or take as much away."""
        with naming("the injection"):
            self._sim.do(Inject(creature=self.id, chemical=chemical, amount=amount))

    @checked
    def knock_out(self, gene: str) -> None:
        """Switch off one of its genes, by id. What it has learnt stays, and its children inherit the gene whole."""
        self._sim.do(Lesion(creature=self.id, gene=gene_called(self._life.egg.genome, gene).id))

    @checked
    def restore(self, gene: str) -> None:
        """Switch a gene that was knocked out on again."""
        self._sim.do(Lesion(creature=self.id, gene=gene_called(self._life.egg.genome, gene).id, cut=False))

    @property
    def knocked_out(self) -> list[str]:
        """The ids of the genes that are switched off."""
        return list(self._life.lesions)

    @checked
    def export(self, path: Source, *, force: bool = False) -> None:
        """Write its egg to a file: its genes and parentage, but no memories. It works after its death too."""
        self._share(file_at(path), None, force)

    @checked
    def save(self, path: Source, *, force: bool = False) -> None:
        """Write all of it to a file that `World.adopt` reads: its egg, its body and what it has learnt. It stays."""
        self._share(file_at(path), depart(self._sim, self._sim.life(self.id)), force)

    def _kin(self, creature: int) -> "Creature | None":
        life = self._sim.census.find(creature)
        return Creature(self._sim, life) if life else None

    def _share(self, file: Path, traveller: Traveller | None, force: bool) -> None:
        def paint() -> NoReturn:
            raise AlifeError(f"{file}: name an .egg or .pet file. `alife egg new` makes a picture egg from one")

        packet = packet_of(self._life.named_egg(), traveller)
        write_shared(file, packet, paint, force or is_own(file, self._sim, self.id))
        note_own(file, stamp(file), self._sim, self.id)

    @property
    def _body(self) -> Body:
        return self._sim.rows(self._sim.life(self.id))[1]

    @property
    def _brain(self) -> Brain:
        return self._sim.rows(self._sim.life(self.id))[2]
