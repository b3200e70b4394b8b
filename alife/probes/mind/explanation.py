"""Why a creature is doing what it does: its last choice, as the kernel computed it."""

from typing import Any

from alife.body.feelings import feeling_eased
from alife.body.growth import chemical_names
from alife.brain.state import SELF, TERMS, Sight
from alife.core.names import DRIVES
from alife.core.verbs import ASK, NO_VERB, TOWARD, VERB_TABLE, VERBS, with_object
from alife.probes.mind.plans import plan_words
from alife.world.perception.description import describe
from alife.world.simulation import Simulation
from alife.world.state.census import Life
from alife.world.state.records import ACTING, handle_of, is_creature

_REASONS = {
    "opinion": "because it has been taught to",
    "curiosity": "out of curiosity",
    "told": "because its keeper invited it to",
    "project": "to do its part for the pack",
    "effort": "for want of anything better",
    "whim": "on a whim",
}


def explain(sim: Simulation, life: Life) -> dict[str, Any]:
    """The best options of its last choice, best first. Each option's terms sum to its score."""
    _, body, brain = sim.rows(life)
    options = []
    for option in brain.options[: brain.option_count]:
        sight = brain.percept.candidates[option.candidate].sight
        terms = {name: float(term) for name, term in zip(TERMS, option.terms, strict=True) if term}
        options.append(
            {"verb": VERBS[option.verb], "thing": name_thing(sim, sight), "score": float(option.score), "terms": terms}
        )
    sentence = f"{life.name} is {activity(sim, life)}"
    if options and brain.intent.verb != NO_VERB and not body.asleep:
        sentence += ", " + _reason(sim, life, options[0]["terms"])
    return {"creature": life.id, "name": life.name, "sentence": sentence + ".", "options": options}


def _reason(sim: Simulation, life: Life, terms: dict[str, float]) -> str:
    """The term that did most for the option that it took, in words."""
    _, body, brain = sim.rows(life)
    if brain.duty.binding:
        return "because it is being steered"
    motives = {name: term for name, term in terms.items() if name != "persistence"}
    if "curiosity" in motives:  # the part of it that only cancels an expected harm is no reason to act
        motives["curiosity"] += sum(min(terms.get(drive, 0), 0) for drive in DRIVES)
    motive = max((name for name in motives if motives[name] > 0), key=motives.__getitem__, default="effort")
    if motive == "leads to":
        return plan_words(brain, sim.vocabulary)
    if motive not in DRIVES:
        return _REASONS.get(motive, f"because of its {motive}")
    if not brain.clamped[DRIVES.index(motive)]:
        motive = feeling_eased(body, chemical_names(life.egg.genome, sim.chemicals), motive, brain.intent.verb)
    return f"to ease its {motive.replace('_', ' ')}"


def activity(sim: Simulation, life: Life) -> str:
    """What it is doing, to follow "Pip is"."""
    creature, body, brain = sim.rows(life)
    if body.asleep or brain.intent.verb == NO_VERB:
        return "asleep" if body.asleep else "making up its mind"
    verb = VERB_TABLE[brain.intent.verb]
    if brain.intent.sight.target == SELF:
        return verb.participle
    thing = name_thing(sim, brain.intent.sight)
    if brain.intent.verb == ASK:
        return f"asking whether to {with_object(VERBS[brain.question.verb], thing)}"
    if verb.trick and creature.load == brain.intent.sight.target:
        return f"bringing back {thing}"
    if verb.motion == TOWARD and creature.phase != ACTING:
        return f"going to {with_object(verb.name, thing)}"
    return verb.doing(thing)


def name_thing(sim: Simulation, sight: Sight) -> str:
    if is_creature(sight.target) and (other := sim.census.living.get(sim.state.creatures[handle_of(sight.target)].id)):
        return other.name
    return describe(sim.vocabulary.decode(sight.attributes[: sight.count]))
