"""Times, inputs and actions in plain words."""

from collections.abc import Sequence
from functools import lru_cache

from alife.core.limits import TICK
from alife.core.names import a
from alife.core.organs import Organ
from alife.core.verbs import SEE, VERBS, with_object
from alife.world.state.census import LEFT, Life

CONCEPT_VERBS = (*VERBS[:SEE], "see")
_COMPANY = {"none": "alone", "some": "in company"}

# To follow "It last thought at 1:05".
PROMPT_WORDS = {
    "none": "",
    "hatching": ", on arriving",
    "heartbeat": ", as it does every few seconds",
    "action ended": ", as its action had ended",
    "new thing": ", on seeing something new",
    "thing gone": ", as what it was after had gone",
    "feeling": ", as a drive had changed",
    "surprise": ", on a surprise",
    "attack": ", on being attacked",
    "alarm": ", on hearing an alarm",
    "word": ", on hearing a word or a call",
    "hand": ", at what the hand did",
    "vigilance": ", to keep watch on the hand, a stranger or a danger",
    "waking": ", on waking",
    "order": ", on an order",
    "debugger": ", as you had changed its brain",
}


def spaced(name: str) -> str:
    return name.replace("_", " ")


def clock(tick: int) -> str:
    """World time, as minutes and seconds."""
    minutes, seconds = divmod(round(tick * TICK, 1), 60)
    return f"{minutes:.0f}:{seconds:04.1f}"


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.2g} s" if seconds < 10 else f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    return " ".join(f"{count} {unit}" for count, unit in ((hours, "h"), (minutes, "min")) if count)


def degrees(celsius: float) -> str:
    return f"{round(celsius)} °C"


def fate(life: Life) -> str:
    """How its time in the world ended, to follow its name."""
    return {LEFT: "went away", "predation": "was caught by a hunter"}.get(life.cause, f"died of {life.cause}")


def ago(then: int, now: int) -> str:
    return "just now" if (now - then) * TICK < 1 else f"{duration(round((now - then) * TICK))} ago"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def count_of(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@lru_cache(maxsize=1024)
def input_words(name: str) -> str:
    """An input neuron's `subject=value`, as it reads within a concept."""
    subject, _, value = name.partition("=")
    if value in ("yes", "no"):
        return subject if value == "yes" else f"{'no' if subject.endswith('s') else 'not'} {subject}"
    special = {"feels": f"feeling {spaced(value)}", "word": f"hearing “{value}”", "company": _COMPANY.get(value, value)}
    special |= {"rank": f"ranked {value} it", "looks": f"looking {value}", "seems": f"seeming {value}"}
    special |= {"call": f"hearing {a(value)}", "calling": f"one who gave {a(value)}", "blood": f"{value} in its blood"}
    bare = subject in (
        "kind",
        "colour",
        "size",
        "sex",
        "age",
        "mood",
        "time",
        "verb",
        "season",
        "weather",
        "where",
        "bond",
    )
    return special.get(subject, value if bare else f"{subject}: {value}")


def plain_use(organ: Organ) -> str:
    return ". ".join(filter(None, (organ.use, organ.cost))).replace("`", "") + "."


def action_words(verb: int, thing: str) -> str:
    return with_object(VERBS[verb], thing)
