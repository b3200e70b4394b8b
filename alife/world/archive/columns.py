"""The meaning of each column."""

from alife.world.archive.meanings import Rule

INPUT, VERB, DRIVE, SOURCE = (Rule(values=title) for title in ("inputs", "verbs", "drives", "sources"))
BY_DRIVE = Rule(axis="drives")
Rules = dict[str, Rule]


def _under(prefix: str, rules: Rules) -> Rules:
    return {f"{prefix}.{name}": rule for name, rule in rules.items()}


_EPISODE = {
    "verb": VERB, "sight.attributes": INPUT, "context.inputs": INPUT, "pending": Rule(bits="drives"),
    "felt": BY_DRIVE, "expected": BY_DRIVE,
}  # fmt: skip

# Columns that begin with one of these are built from the genes.
FROM_GENES = (
    *(f"bodies.{name}" for name in ("stature", "speed", "sight", "upkeep", "retention", "chemical_count")),
    *(f"bodies.{name}" for name in ("reaction", "emitter", "receptor", "response")),
    *(f"brains.{name}" for name in ("wiring.", "instinct", "concepts.count", "concepts.lobe")),
    *(f"brains.opinions.{name}" for name in ("memory", "leaves", "fading", "noticed")),
    *(f"brains.lexicon.{name}" for name in ("room", "echo")),
)

RULES: Rules = {
    "things.kind": Rule(values="kinds"),
    "things.attributes": INPUT,
    **_under("creatures", {"tribe": INPUT, "mood": Rule(values="moods"), "places": BY_DRIVE, "said": INPUT}),
    **_under("diaries.events", {"what": Rule(values="events"), "verb": VERB, "kind": INPUT}),
    **_under("bodies", {
        "sex": Rule(values="sexes"), "stage": Rule(values="stages"), "harm": Rule(axis="causes"),
        "loci": Rule(axis="loci"), "push": BY_DRIVE, "aftermath": BY_DRIVE, "level": Rule(axis="chemicals"),
        "late": Rule(axis="chemicals"), "gut.chemical": Rule(values="chemicals"),
    }),
    **_under("brains", {
        "sated": Rule(axis="verbs"), "clamped": BY_DRIVE, "clamped_at": BY_DRIVE,
        **_under("intent", _EPISODE), **_under("glimpse.deed", _EPISODE), **_under("episodes", _EPISODE),
        "request.meanings": INPUT, "request.offered_verb": VERB,
        "percept.drives": BY_DRIVE, "percept.context.inputs": INPUT, "percept.candidates.sight.attributes": INPUT,
        "percept.candidates.accepts": Rule(bits="verbs"), "options.verb": VERB, "options.terms": Rule(axis="terms"),
        **_under("concepts", {
            "dendrites": INPUT, "verb": Rule(values="concept_verbs"), "fast": BY_DRIVE, "slow": BY_DRIVE,
            "source": SOURCE, "trainings.drive": DRIVE, "trainings.source": SOURCE, "strongest.drive": DRIVE,
            "strongest.source": SOURCE,
        }),
        **_under("opinions", {
            "nodes.test": INPUT, "lessons.verb": VERB, "lessons.source": SOURCE, "lessons.sight.attributes": INPUT,
        }),
        **_under("lexicon.words", {"sound": INPUT, "meaning": INPUT, "guesses": INPUT}),
    }),
}  # fmt: skip
