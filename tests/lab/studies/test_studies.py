import shutil
from pathlib import Path

import pytest
from paths import FIXTURES

import alife
from alife.files.text.toml import shipped
from alife.lab.studies.designs import check_study, design_study
from alife.lab.studies.study import read_study

STUDY = (FIXTURES / "format-1-study.toml").read_text()
FAILING = ("arms-race", "signals")
RUN = ("experiment", "study/mine.toml", "--out", "out", "--workers", 1)


@pytest.fixture
def write(alife_command):
    Path("study").mkdir()
    shutil.copy(FIXTURES / "pen.toml", "study")
    return lambda old="", new="": Path("study/mine.toml").write_text(STUDY.replace(old, new))


def test_it_measures_each_seed_goes_on_after_a_stop_and_refuses_another_studys_folder(write, as_json, alife_command):
    write()
    result = as_json(*RUN, "--seed", 7)
    assert (result["name"], result["passed"], [one["seed"] for one in result["seeds"]]) == ("mine", True, [7, 8])
    meals = alife.Run.open("out").table("events").query("verb == 'eat' and colour == 'purple' and tick >= 600")
    counts = meals.groupby(["condition", "run"]).size()
    assert [one["effect"] for one in result["seeds"]] == counts["learning"].tolist()
    assert [one["control"] for one in result["seeds"]] == counts["instinct"].tolist()
    assert "&lt;b&gt;Learners" in Path("out/report.html").read_text("utf-8")
    shutil.rmtree("out/run-002/checkpoints/1200")
    shutil.rmtree("out/run-003/checkpoints")
    assert as_json(*RUN, "--seed", 7) == result
    assert alife_command(*RUN, "--seed", 8)[0] == 2
    Path("study/pen.toml").write_text(Path("study/pen.toml").read_text().replace("count = 50", "count = 51"))
    assert "other seeds, settings or files" in alife_command(*RUN, "--seed", 7)[2]


def test_a_result_matches_any_of_its_parts_and_a_misspelt_target_is_refused(write, as_json, alife_command):
    write('colour = "purple"', 'result = "toxin"')
    assert all(one["control"] > 0 for one in as_json(*RUN, "--seeds", 1)["seeds"])
    shutil.rmtree("out")
    write('colour = "purple"', 'target = "red bery"')
    assert "did you mean 'berry'" in alife_command(*RUN)[2] and not Path("out").exists()


def test_a_prediction_that_is_wrong_fails(write, as_json):
    write('"lower"', '"higher"')
    result = as_json(*RUN, "--seeds", 1)
    assert (result["passed"], result["seeds"][0]["held"], result["interval"]) == (False, False, None)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('colour = "purple"', 'color = "purple"', "did you mean 'colour'"),
        ('"purple"', '"purpel"', "did you mean 'purple'"),
        ('"act"', '"acts"', "did you mean 'act'"),
        ('"events"', '"event"', "did you mean 'events'"),
        ("last = 0.5", 'column = "verb"', "holds text"),
        ("learning = false", "lerning = false", "did you mean 'learning'"),
        ("learning = false", "learning = true", "make the same run"),
        ("learning = false", "lifespan = 0", "lifespan"),
        ('direction = "lower"', 'effect = "learnin"', "did you mean 'learning'"),
        ("ticks = 1200", "", "how long"),
        ("replicates = 2", "replicates = 600", "at most 999"),
        (STUDY[STUDY.index("[measure]") : STUDY.index("[prediction]")], "", "measure: is missing"),
    ],
)
def test_a_mistake_is_named_before_anything_is_run(write, alife_command, old, new, words):
    write(old, new)
    status, _, errors = alife_command(*RUN)
    assert (status, errors.count("\n")) == (2, 1) and words in errors
    assert not Path("out").exists()


@pytest.mark.parametrize("name", shipped("study"))
def test_a_shipped_study_is_sound(name):
    study, beside = read_study(name)
    layout = design_study(study, beside)
    check_study(study, layout)
    assert len(layout.designs) == study.replicates * len(study.conditions) and not layout.warnings


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped("study"))
def test_a_shipped_study_ends_as_the_evidence_says(name, as_json):
    assert as_json("experiment", name, "--out", "out")["passed"] == (name not in FAILING)
