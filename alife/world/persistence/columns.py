"""The rule for every column of every saved table. A new field of a record is one more entry here."""

from alife.body.state import Body
from alife.brain.asking import MOST_IGNORED
from alife.brain.foresight.links import OPENS, SAW
from alife.brain.state import (
    CUED,
    LEAF,
    MAX_CANDIDATES,
    MAX_CONTEXT,
    MAX_FACTS,
    MAX_LINKS,
    MAX_NODES,
    MAX_REQUEST,
    MAX_TRIALS,
    OVER,
    PICTURED,
    Brain,
)
from alife.core import limits
from alife.core.lobes import LOBE_KINDS
from alife.core.names import CALLS, DRIVE_COUNT, LOCI, REFLEXES, STIMULI, TRIGGERS
from alife.world.persistence.schema import HUGE, Arrays, Rule, place_in, upto
from alife.world.state.records import DONE, NOBODY, POINTS, POSTS

Rules = dict[str, Rule]

AMOUNT, SIZE, SHARE, FLAG = Rule(), upto(HUGE), upto(1), upto(1)
MODEST = Rule(-1e6, 1e6)  # for what is multiplied by much else
ANY_BITS = Rule(-(2**63), 2**63)
PAST = Rule(high="now")  # a tick
TICK = AMOUNT
AIM = Rule(-1000, limits.MAX_SIDE + 1000)  # a coordinate that may be off the land
THING, SLOT = Rule(NOBODY, "last thing"), Rule(NOBODY)
SOME_THING = Rule(0, "last thing")  # 0 for none
TARGET = Rule("last handle", "last thing")
INPUT, VERB, DRIVE, SOURCE = map(place_in, ("inputs", "verbs", "drives", "sources"))
CHEMICAL = upto(limits.MAX_CHEMICALS - 1)
BY_DRIVE = AMOUNT.by("drives")
DRIVE_BITS = Rule(0, bits="drives")


def _all(names: str, rule: Rule) -> Rules:
    return dict.fromkeys(names.split(), rule)


def _under(prefixes: str, *parts: Rules) -> Rules:
    return {f"{prefix}.{name}": rule for prefix in prefixes.split() for part in parts for name, rule in part.items()}


def _room(record: type, *path: str) -> Rule:
    """For the count of rows that are in use in one of a record's nested tables."""
    dtype = record.dtype  # type: ignore[attr-defined]
    for name in path:
        dtype = dtype[name]
    return upto(dtype.shape[0])


_DICE = {"dice.key": ANY_BITS, "dice.count": SIZE}
_LOOKS = {"sight.count": upto(limits.MAX_ATTRIBUTES), **_all("sight.attributes sight.place", INPUT)}
_SIGHT = {"sight.target": TARGET, **_LOOKS}
_CONTEXT = {"context.count": upto(MAX_CONTEXT), **_under("context", _all("inputs cue after load", INPUT))}
_EPISODE = {
    "verb": VERB, **_SIGHT, **_CONTEXT, **_all("began ended", PAST), **_all("dread novelty", SIZE),
    "bidding": upto(CUED), **_all("approved planned hollow", FLAG), "pending": DRIVE_BITS,
    **_all("felt expected", BY_DRIVE),
}  # fmt: skip

# What a creature's genes build. It is rebuilt whenever the creature moves to another world, or another layout.
FROM_GENES = {
    "creatures.circle": upto(limits.MAX_ACQUAINTANCES),
    **_all("creatures.swims creatures.watchful", FLAG),
    **_under(
        "bodies",
        {"stature": Rule(0.1, 10), "speed": Rule(0.1, 100), "sight": upto(100), "upkeep": Rule(0.01, 1000)},
        {"organs": SHARE, **_all("bite choosiness charms tastes assortment admiration", upto(100))},
        {"longevity": Rule(0.1, 10), "retention": SHARE, "chemical_count": upto(limits.MAX_CHEMICALS)},
        {f"{part}_count": _room(Body, f"{part}s") for part in ("reaction", "emitter", "receptor", "response")},
        _under("reactions", _all("takes gives", CHEMICAL), _all("needs uses yields rate flow", SIZE)),
        _under("emitters receptors", {"reads": CHEMICAL}, _all("threshold side gain", MODEST)),
        {"emitters.feeds": CHEMICAL, "receptors.feeds": upto(len(LOCI) - 1)},
        _under("responses", {"stimulus": upto(len(STIMULI) - 1), "chemical": CHEMICAL, "amount": MODEST}),
    ),
    **_under(
        "brains.wiring",
        {"attributes": upto(limits.MAX_ATTRIBUTES), "things": upto(limits.MAX_IN_SIGHT)},
        _all("feelings situations", upto(DRIVE_COUNT)),
        _all("feeling_threshold startle attention_retention decision_retention trust imitation chatter", SHARE),
        _all("asking playfulness cunning sharing ambush", SHARE),
        {"foresight": upto(limits.MAX_FORESIGHT)},
        _all("expectation_gain attention_gain obedience heed curiosity persistence laziness whim loyalty", upto(100)),
        {**_all("wonder daring optimism recklessness terror relief", upto(100)), "wariness": Rule(0.01, 100)},
        {f"{part}_count": _room(Brain, "wiring", f"{part}s") for part in ("monitor", "modulation")},
        {"monitors.chemical": CHEMICAL, "monitors.fires": INPUT, "modulations.gain": Rule(-100, 100)},
        _under("modulations", _all("source target", upto(len(LOBE_KINDS) - 1))),
        {"weights": upto(1e6), "hindsight": SIZE, "blames": DRIVE_BITS, "lobe_count": _room(Brain, "wiring", "lobes")},
        _under(
            "lobes",
            _all("start stop", upto(limits.MAX_CONCEPTS)),
            {"dendrites": upto(3), **_all("gain reach knacks", upto(100))},
            _all("leak threshold learning_rate migration", SHARE),
        ),
    ),
    **_under(
        "brains",
        {"instinct_count": _room(Brain, "instincts")},
        _under("instincts", {"verb": place_in("concept_verbs"), "drive": DRIVE, "inputs": INPUT}),
        _under("instincts", {"change": MODEST, "conviction": SHARE}),
        {"reflex_count": _room(Brain, "reflexes"), "triggers": SIZE},
        _under("reflexes", {"on": upto(len(TRIGGERS) - 1), "does": Rule(-1, len(REFLEXES) - 1), "inputs": INPUT}),
        _under("reflexes", {"chemical": CHEMICAL, "amount": MODEST}),
        {"concepts.count": upto(limits.MAX_CONCEPTS)},
        _under("opinions", {"memory": Rule(1, limits.MAX_LESSONS), "leaves": upto(limits.MAX_LESSONS)}),
        _under("opinions", {"fading": Rule(1), "noticed_count": _room(Brain, "opinions", "noticed"), "noticed": INPUT}),
        _under("lexicon", {"room": upto(limits.MAX_WORDS), "echo": SIZE}),
        _under("memory", {"room": upto(limits.MAX_REMEMBERED), "span": upto(10**6)}),
    ),
}

# Its body's condition and what it has learnt, which it takes with it to another world.
PERSONAL = {
    **_under(
        "bodies",
        {"age": upto(100), "sex": place_in("sexes"), "stage": place_in("stages"), "asleep": FLAG},
        {"pregnancy": upto(100), "frailty": upto(100), "harm": upto(1e6).by("causes"), "loci": SHARE.by("loci")},
        {"level": Rule(-1, 100, axis="chemicals"), "morsel_count": _room(Body, "gut")},
        _all("from_meat from_plants", SIZE),
        _under("gut", {"wait": SIZE, "chemical": place_in("chemicals"), "amount": MODEST}),
    ),
    **_under(
        "brains",
        {"bond": Rule(-1, 1), "sated": SHARE.by("verbs"), "concepts.wired": upto(limits.MAX_CONCEPTS)},
        _under(
            "concepts.neurons",
            {"place": upto(limits.MAX_CONCEPTS - 1)},
            {"dendrites": INPUT, "verb": place_in("concept_verbs"), "source": SOURCE, "trials": SIZE, "worth": AMOUNT},
            _all("doubt prior", upto(100)),
            _all("fast slow", MODEST.by("drives")),
            _under("trainings strongest", {"tick": PAST, "felt": AMOUNT, "drive": DRIVE, "source": SOURCE}),
        ),
        _under(
            "opinions",
            {"lesson_count": upto(limits.MAX_LESSONS), "node_count": upto(MAX_NODES)},
            _under("nodes", {"test": Rule(LEAF, values="inputs"), "yes": SIZE, "lessons": SIZE, "value": MODEST}),
            _under("lessons", {"verb": VERB, "source": SOURCE, "strength": MODEST, "weight": upto(1e6)}),
            _under("nodes", {"asks": upto(OVER), "cut": Rule(-2e38, 2e38)}),
            _under("lessons", {"tick": PAST, "cued": FLAG}, _LOOKS, _CONTEXT),
        ),
        _under(
            "lexicon",
            {"count": upto(limits.MAX_WORDS), "heard": PAST},
            _under("words", _all("sound meaning guesses", INPUT), {"hearings": upto(2**30), "heard": PAST}),
            {"words.strengths": MODEST},
        ),
        _under(
            "foresight",
            {
                "link_count": upto(MAX_LINKS),
                "trial_count": upto(MAX_TRIALS),
                "links.source": SOURCE,
                "links.used": PAST,
            },
            _under("links trials", {"verb": VERB, "kind": INPUT}),
            _under("links.conditions trials.facts", {"how": upto(SAW)}, _all("kind attribute", INPUT)),
            _under("links.result", {"change": upto(OPENS), "count": upto(PICTURED), "accepts": Rule(0, bits="verbs")}),
            _under("links", _all("result.attributes result.tool", INPUT), _all("tries hits", upto(1000))),
            _under("trials", {"count": upto(MAX_FACTS), "came_true": upto(2**MAX_LINKS - 1)}),
        ),
    ),
}

# What means something only in its own world.
LOCAL = {
    **_under(
        "sky",
        {**_all("tick meals", SIZE), "day_ticks": Rule(1), "ageing": Rule(1e-9, 0.01), "gestures": upto(2**29)},
        {"namings": upto(2**29), "made": upto(2**29)},
        _all("noon_temperature night_temperature temperature warming snap growth glut contagion", Rule(-1000, 1000)),
        _all("time darkness year cloud wet snow", SHARE),
        {"season": place_in("seasons", optional=True), "weather": place_in("weathers")},
        _all("weather_until snap_until glut_until radiation_until", TICK),
        {"radiation": upto(20)},
    ),
    "scents": SIZE,
    "soil": upto(1000),
    **_under(
        "projects",
        {"what": place_in("projects"), **_all("members quarry", SIZE), "priority": upto(1000), "until": TICK},
        {**_all("x y", AIM), "laid": PAST, "sprung": FLAG},
    ),
    **_under("sightings", {"seen": TICK}, _all("x y", AIM)),
    **_under(
        "things",
        {"kind": place_in("kinds", optional=True), "portions": upto(1000), "moving": FLAG, "variety": AMOUNT},
        {"count": upto(limits.MAX_THING_ATTRIBUTES), "attributes": INPUT, "heading": AMOUNT, **_DICE},
        {**_all("x home_x", upto("width")), **_all("y home_y", upto("depth"))},
        _all("was_x was_y goal_x goal_y", AIM),
        _all("regrown_at still_until expires withers held_until appeared worked changes_at", TICK),
        {**_all("content inside", SOME_THING), **_all("shown made", FLAG)},
    ),
    **_under(
        "creatures",
        {**_all("id mother father", Rule(NOBODY)), **_DICE, "tribe": INPUT, "mood": place_in("moods")},
        {**_all("x was_x", upto("last x")), **_all("y was_y", upto("last y")), "heading": AMOUNT},
        _all("goal_x goal_y way_x way_y mark_x mark_y", AIM),
        {
            "kind": INPUT,
            "temperature": MODEST,
            **_all("sheltered hidden fright grown male stirred chasing swimming", FLAG),
            **_all("load toy", THING),
        },
        {
            "project": Rule(NOBODY, "last project"),
            **_all("whom meals", SIZE),
            **_all("reach pace", upto(1000)),
            "exertion": SHARE,
        },
        _under("stratagem", {"tick": PAST, "point": upto(POINTS - 1)}, _all("weighed bites", SIZE)),
        {"post": upto(POSTS), **_all("stratagem.fleeing stratagem.safe", FLAG)},
        _under("acquaintances", {"id": SIZE, "met": PAST}, _all("liking standing", Rule(-2, 2))),
        {"phase": upto(DONE), "shunned": TARGET, "places": THING.by("drives"), "celibate": FLAG},
        {
            "concealment": Rule(-1, 0.99),
            **_all("call heard", upto(len(CALLS) - 1)),
            "caller": TARGET,
            "caller_id": SIZE,
        },
        {"said": place_in("inputs", optional=True), **_all("mate attacker", SLOT), "blow": AMOUNT},
        _all(
            "replan walk_at act_at deadline shunned_until said_at called_at heard_at toy_until leaves_at wary_until",
            TICK,
        ),
    ),
    "diaries.count": SIZE,
    **_under(
        "diaries.events",
        {"tick": TICK, "what": place_in("events"), "verb": place_in("verbs", optional=True), "kind": INPUT},
        _all("target value", AMOUNT),
    ),
    **_under("bodies", _all("push aftermath", BY_DRIVE), {"late": AMOUNT.by("chemicals")}),
    **_under(
        "brains",
        {**_DICE, "learns": FLAG, **_all("threat attention resolve", SIZE), "thought": PAST},
        {"clamped": FLAG.by("drives"), "clamped_at": SHARE.by("drives"), "concepts.neurons.clamp": Rule(-1, 1)},
        {**_all("prompt prompted", place_in("prompts")), "in_view": ANY_BITS, "tasted": SIZE},
        {"felt": SHARE.by("drives"), **{name.replace("sight", "culprit"): rule for name, rule in _SIGHT.items()}},
        {**_all("choices deeds episode_count", SIZE), "pending": AMOUNT, "option_count": _room(Brain, "options")},
        _under("intent episodes glimpse.deed", _EPISODE),
        {"intent.verb": place_in("verbs", optional=True)},
        _under("duty", {"urge": upto(1e6), "target": TARGET, "whom": SIZE, "verb": VERB, "binding": FLAG}),
        _under("glimpse", {"weight": SHARE, "verdict": MODEST, "outcome": FLAG}),
        _under(
            "request", _all("until offered_at offered_until", TICK), {"count": upto(MAX_REQUEST), "meanings": INPUT}
        ),
        {"request.forbids": FLAG, **_all("fasting gambles mishaps", SIZE)},
        _under(
            "cue",
            _all("until after_until heard verdict_at", TICK),
            _all("word after sought verdict", INPUT),
            {"weighed": FLAG},
        ),
        _under("question", _all("next_at until", TICK), {"target": SOME_THING, "verb": VERB}),
        _under("foresight", {"wanted": FLAG, "promise": AMOUNT, "places": SOME_THING, "goal_kind": INPUT}),
        _under(
            "foresight", {"goal_verb": VERB, "goal_term": place_in("terms"), "step_count": upto(limits.MAX_FORESIGHT)}
        ),
        _under("foresight.steps", {"link": upto(MAX_LINKS - 1), "chance": upto(1e4)}),
        _under("memory.items", _all("seen changed", PAST), _all("kind now before", INPUT), {"thing": SOME_THING}),
        _under("percept.candidates", {"barred": Rule(0, bits="verbs"), "barrier": THING, "tool": INPUT}),
        {"question.ignored": upto(MOST_IGNORED)},
        _under("request", {"offered": TARGET, "offered_verb": place_in("verbs", optional=True)}),
        _under("percept", {"drives": SHARE.by("drives"), "count": upto(MAX_CANDIDATES)}, _CONTEXT),
        _under("percept.candidates", _SIGHT, _all("distance dread", SIZE), {"accepts": Rule(0, bits="verbs")}),
        _under("options", {"verb": VERB, "candidate": upto(MAX_CANDIDATES - 1)}),
        _under("options", {"score": AMOUNT, "terms": AMOUNT.by("terms")}),
        _under("opinions.lessons", {"serial": SIZE, "bonding": MODEST, "sight.target": TARGET}),
    ),
}

RULES = FROM_GENES | PERSONAL | LOCAL


def rule_for(column: str) -> Rule:
    return RULES.get(column, ANY_BITS)


def legend(arrays: Arrays) -> dict[str, dict[str, str]]:
    """For a file's other readers: the lists of names that each column refers to."""
    uses = {name: rule_for(name)._asdict() for name in arrays}
    named = {name: {use: rule[use] for use in ("values", "bits", "axis") if rule[use]} for name, rule in uses.items()}
    return {name: lists for name, lists in named.items() if lists}
