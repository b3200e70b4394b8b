import re
from contextlib import suppress

import pytest

from alife import AlifeError
from alife.core.rng import generator
from alife.files.text.toml import read_world, shipped
from alife.files.text.world_draft import WorldDraft
from alife.files.world_setup import plan_world
from alife.lab.experiments.provision import sample_world, shortages

POND = {"x": 5.0, "y": 5.5, "rx": 2, "ry": 2}


def draft_of(name):
    path = shipped("world")[name]
    return WorldDraft(path.read_text("utf-8"), path)


@pytest.mark.parametrize("name", shipped("world"))
def test_a_shipped_world_goes_through_unchanged_and_an_edit_changes_only_itself(name, tmp_path):
    draft = draft_of(name)
    text, spec = draft.text, draft.plan.spec
    draft.moved_to(tmp_path / "mine.toml")
    draft.set()
    assert draft.text == text and not draft.can_undo
    kind, place = next(iter(spec.kinds)), len(spec.land.ponds)
    draft.set((("land", "ponds", place), POND), (("kinds", kind, "enriches"), 0.25), (("climate", "rain"), 0.5))
    draft.set((("place", len(spec.place)), {"kind": kind, "at": (1, 1)}))
    assert all(comment in draft.text for comment in re.findall(r"# .*", text))
    draft.path.write_text(draft.text, "utf-8")
    expected = spec.model_dump()
    expected["land"]["ponds"] += (POND,)
    expected["kinds"][kind]["enriches"], expected["climate"]["rain"] = 0.25, 0.5
    found = read_world(draft.path).model_dump()
    assert found.pop("place")[:-1] == expected.pop("place") and found == expected
    draft.undo()
    draft.undo()
    assert (draft.text, draft.plan.spec) == (text, spec)


@pytest.mark.parametrize("name", ["moths", "workshop", "carrion"])
def test_random_edits_are_refused_whole_or_do_just_what_they_say(name):
    draft, rng, made = draft_of(name), generator(0, name), 0
    for _ in range(25):
        spec, before = draft.plan.spec, draft.text
        kind, row = str(rng.choice(list(spec.kinds))), int(rng.integers(len(spec.place) or 1))
        steps, value = [
            (("place", row), None),
            (("place", row, "count"), int(rng.integers(-5, 50))),
            (("land", "width"), int(rng.integers(4, 120))),
            (("kinds", kind, "height"), 0.5),
            (("kinds", kind, "attributes", "colour"), ["pink"]),
            (("kinds", kind, "effects", len(spec.kinds[kind].effects)), {"verb": "eat", "gives": {"meat": 0.1}}),
        ][rng.integers(bool(not spec.place) * 2, 6)]
        with suppress(AlifeError):
            draft.set((steps, value))
            found = draft.plan.spec.model_dump(mode="json", exclude_unset=True)
            for step in steps if value is not None else ():
                found = found[step]
            assert len(draft.plan.spec.place) == len(spec.place) - 1 if value is None else found == value
            made += 1
            continue
        assert (draft.text, draft.plan.spec) == (before, spec)
    assert 5 < made < 25


def test_taking_away_the_last_of_a_list_does_not_bring_back_the_borrowed_one():
    draft = draft_of("moths")
    draft.set((("colony", 1), None))
    draft.set((("colony", 0), None))
    assert draft.plan.spec.colony == ()


def test_it_keeps_a_files_own_spelling_and_the_files_that_it_names(tmp_path):
    (tmp_path / "mine.toml").write_text('base = "mayfly"\nbreed = "mine"')
    text = 'Base = "finches"\r\n[Settings]\r\nLifespan = 7 # short\r\n[[Colony]]\r\nGenome = "mine.toml"\r\n'
    draft = WorldDraft(text, tmp_path / "world.toml")
    (tmp_path / "other").mkdir()
    draft.moved_to(tmp_path / "other" / "world.toml")
    draft.set((("settings", "lifespan"), 9.0))
    assert draft.text == text.replace("7", "9").replace('"mine', '"../mine')


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({}, ""),
        ({"place.2.count": 20}, "will keep about"),
        ({"kinds.seed.regrow": 0}, "grows back"),
        ({"kinds.seed.height": 1}, "too high"),
        ({"kinds.seed.effects.1.gives.starch": 0}, "nothing to eat"),
        ({"kinds.seed.effects.1.gives": {"starch": 0, "meat": 0.1}}, "cannot digest seed"),
        ({"colony.1.count": 0}, "Nobody"),
    ],
)
def test_it_says_why_a_world_would_starve(changes, words):
    plan = plan_world("finches", **{"kinds.seed.hardness": 0.5} | changes)
    found = " ".join(shortages(plan, sample_world(plan)))
    assert words in found and bool(words) == bool(found)
