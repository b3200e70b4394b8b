import math
from pathlib import Path

import pytest
from pandas import DataFrame
from paths import FIXTURES

from alife.lab.analysis.isolation import coexistence
from alife.lab.studies.query import Query
from alife.lab.studies.study import Claim

ACTS = DataFrame(
    {
        "tick": [1, 2, 3, 4, 5, 6],
        "island": 1,
        "creature": [1, 1, 2, 2, 2, 3],
        "verb": ["push", "hit", "hit", "hit", "hit", "eat"],
        "x": [1.0, 2, 3, 4, 5, 6],
    }
)
TRIED = f"""
world = "{(FIXTURES / "pen.toml").as_posix()}"
ticks = 1200
replicates = 1
conditions = {{ usual = {{}}, rich = {{ set = {{ kinds.berry.regrow = 20 }} }} }}
prediction = {{ says = "They breed less with no ovaries.", direction = "lower", past = 0.9 }}

[measure]
table = "events"
where = {{ event = "conceived" }}
trial = {{ ticks = 900, repeats = 1, without = "ovaries", set = {{ learning = false }} }}
over = {{ without = [] }}
"""


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"among": {"verb": ["push", "hit"]}, "where": {"verb": "hit"}}, 0.8),
        ({"among": {"verb": ["push", "hit"]}, "where": {"verb": "hit"}, "first": True}, 0.5),
        ({"among": {"verb": "drink"}, "where": {"verb": "hit"}}, math.nan),
        ({"where": {"x": {"at_least": 2, "at_most": 4}}}, 3),
        ({"where": {"x": {"at_least": 5}}, "column": "x"}, 5.5),
    ],
)
def test_a_query_takes_shares_firsts_and_ranges(query, answer):
    assert Query.model_validate({"table": "events"} | query).answer(ACTS, 0, 6) == pytest.approx(answer, nan_ok=True)


@pytest.mark.parametrize(
    ("past", "effect", "controls", "held"),
    [
        (None, 3, [2, 1], True),
        (None, 3, [2, 4], False),
        (2.5, 3, [2], True),
        (1.5, 3, [2], False),  # the control shows it too
        (3.5, 3, [2], False),
        (2.5, 3, [None], True),
        (None, 3, [None], False),
        (2.5, None, [2], False),
        (2.5, 3, [], True),
    ],
)
def test_an_effect_must_pass_its_mark_and_no_control_may(past, effect, controls, held):
    def mirrored(value):
        return None if value is None else -value

    assert Claim("", "births", "a", (), "higher", 0, past).holds(effect, controls) == held
    lower = Claim("", "births", "a", (), "lower", 0, mirrored(past))
    assert lower.holds(mirrored(effect), list(map(mirrored, controls))) == held


def test_coexistence_is_the_longest_unbroken_spell():
    stats = DataFrame({"generation": range(0, 80, 10), "meat_eaters": [0, 9, 9, 1, 9, 9, 9, 9], "plant_eaters": 50})
    assert coexistence(stats) == 30 and coexistence(stats.assign(plant_eaters=0)) == 0


def test_a_trial_cuts_a_gene_from_the_descendants_and_the_report_shows_them(as_json):
    Path("tried.toml").write_text(TRIED)
    (seed,) = as_json("experiment", "tried.toml", "--out", "out", "--workers", 1)["seeds"]
    assert seed["effect"] < 0.9 and seed["control"] < 0.9 and not seed["held"]
    assert "The founders" in Path("out/report.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"ovaries"', '"ovarys"', "did you mean 'ovaries'"),
        ("repeats = 1", 'founders = "prowler"', "unknown kind of creature"),
        ("learning = false", "lerning = false", "did you mean 'learning'"),
        ('event = "conceived"', "verb = { at_least = 1 }", "has no range"),
        ('event = "conceived"', "x = { atleast = 1 }", "did you mean 'at_least'"),
        ("past = 0.9", "control = []", "without a control"),
        ("replicates = 1", "grid = 3", "two kinds of creature"),
    ],
)
def test_a_mistake_in_a_trial_is_named_before_anything_is_run(alife_command, old, new, words):
    Path("tried.toml").write_text(TRIED.replace(old, new))
    status, _, errors = alife_command("experiment", "tried.toml", "--out", "out")
    assert (status, errors.count("\n")) == (2, 1) and words in errors and not Path("out").exists()
