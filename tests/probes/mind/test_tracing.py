"""Explanations, traces and imaginings agree with the kernels that they describe."""

import json

import numpy as np
import pytest
from typer.testing import CliRunner

import alife
from alife.brain.expectation import discomfort
from alife.brain.state import HAND, INSTINCT
from alife.cli import app
from alife.core.names import DRIVES
from alife.core.verbs import EAT, NO_VERB, VERBS
from alife.files.binary.saves import write_save
from alife.genetics.genes import Instinct
from alife.probes.diary import entries
from alife.probes.history import Vitals
from alife.probes.mind.choices import imagine, reconsider, weighed, why_not
from alife.probes.mind.explanation import explain
from alife.probes.mind.kinds import beliefs, kinds_in
from alife.probes.mind.neurons import concept_name, memories, search
from alife.probes.mind.tracing import trace
from alife.probes.mind.trees import leaf_of, lessons_of, tree
from alife.probes.specimen import Specimen
from alife.world.actions.selection import behave
from alife.world.commands.credit import Deed
from alife.world.commands.debugging import ClampConcept
from alife.world.commands.teaching import Touch
from alife.world.persistence.snapshot import digest
from alife.world.state.records import DID


@pytest.mark.slow
def test_over_ten_thousand_decisions_the_terms_sum_to_the_score_and_the_top_option_is_taken(meadow, pupil, monkeypatch):
    checked = []

    def think_and_check(state, *share):
        before = state.brains["choices"].copy()
        behave(state, *share)
        for slot in np.flatnonzero(state.brains["choices"] > before):
            brain, options = state.brains[slot], explain(meadow, meadow.life_in(slot))["options"]
            assert [option["score"] for option in options] == sorted(brain.options["score"][: len(options)])[::-1]
            assert all(abs(sum(option["terms"].values()) - option["score"]) < 1e-5 for option in options)
            if brain.intent.verb == NO_VERB:  # it found no way there, and gave up at once
                continue
            assert options[0]["verb"] == VERBS[brain.intent.verb]
            assert brain.percept.candidates[brain.options[0].candidate].sight.target == brain.intent.sight.target
            checked.append(options[0]["verb"])

    monkeypatch.setattr("alife.world.simulation.behave", think_and_check)
    while len(checked) < 10_000:
        meadow.step()
    assert len(set(checked)) > 5


def test_the_panel_the_api_and_the_command_give_the_same_options(meadow, pupil, tmp_path):
    write_save(tmp_path / "world.save", meadow)
    printed = CliRunner().invoke(app, ["explain", str(tmp_path / "world.save"), "--creature", str(pupil.id), "--json"])
    specimen = Specimen(meadow, pupil)
    shown = [{"verb": VERBS[c.verb], "thing": c.thing, "score": c.score, "terms": c.terms} for c in weighed(specimen)]
    from_api = alife.World(meadow).creature(pupil.id).explain()
    assert shown == from_api["options"] == json.loads(printed.stdout)["options"]
    assert specimen.sentence == from_api["sentence"]


def test_the_concepts_behind_a_drive_term_account_for_all_of_it(meadow, pupil):
    meadow.do(ClampConcept(creature=pupil.id, neuron=int(search(Specimen(meadow, pupil), "eat")[0]), firing=True))
    traced = 0
    for life in [pupil, *list(meadow.census.living.values())[:15]]:
        specimen = Specimen(meadow, life)
        wiring = specimen.brain.wiring
        for choice in reconsider(specimen):
            for term in choice.terms.keys() & set(DRIVES):
                change = wiring.expectation_gain * sum(share.amount for share in trace(specimen, choice, term).shares)
                level, weight = (column[DRIVES.index(term)] for column in (choice.percept.drives, wiring.weights))
                assert weight * (discomfort(level) - discomfort(level + change)) == pytest.approx(
                    choice.terms[term], abs=1e-5
                )
                traced += 1
    assert traced > 50


def test_an_opinion_is_traced_to_its_leaf_and_the_slap_under_it(meadow, pupil):
    specimen = Specimen(meadow, pupil)
    eating = next(c for c in imagine(specimen, {"kind": "critter", "tribe": "ours"})[1] if c.verb == EAT)
    path = trace(specimen, eating, "opinion").path
    assert eating.terms["opinion"] < 0
    assert [fork.label for fork in path[:2]] == ["eat", "critters"]
    [lesson] = lessons_of(specimen, path[-1], 10)
    assert (lesson.source, lesson.tick) == (HAND, meadow.tick - 5)
    assert lesson.text.startswith("slapped for eating a critter") and "ours" in lesson.text


def test_every_leaf_lists_the_lessons_that_the_kernel_grew_it_from(meadow, pupil):
    rng, kinds = np.random.default_rng(0), kinds_in(Specimen(meadow, pupil))
    for _ in range(120):
        kind = str(rng.choice(["mushroom", "critter", "berry", "ball"]))
        thing = {"kind": kind} | {name: str(rng.choice(values)) for name, values in kinds[kind].attributes.items()}
        strength = (-1 if "red" in thing.values() else 1) * (1 if rng.random() < 0.9 else -1)
        meadow.do(Touch(creature=pupil.id, strength=strength, deed=Deed(verb="eat", thing=thing)))
    specimen = Specimen(meadow, pupil)
    leaves = list(tree(specimen, EAT).leaves())
    assert len(leaves) > 6
    sights = specimen.brain.opinions.lessons["sight"]
    taught = [leaf for kind in tree(specimen, EAT).branches[:-1] for leaf in kind.leaves()]
    assert all(leaf_of(specimen, EAT, sights[lesson]) == leaf.node for leaf in taught for lesson in leaf.lessons)
    assert [len(leaf.lessons) for leaf in leaves] == [
        specimen.brain.opinions.nodes[leaf.node].lessons for leaf in leaves
    ]


def test_a_concept_is_found_by_name_and_traced_to_its_instinct_gene(meadow, pupil):
    specimen = Specimen(meadow, pupil)
    gene = next(gene for gene in specimen.genes.of(Instinct) if gene.verb == "drink")
    [neuron] = [n for n in search(specimen, "DRINK wat") if concept_name(specimen, n) == "drink + water"]
    assert (memories(specimen, neuron)[0].source, memories(specimen, neuron)[0].gene) == (INSTINCT, gene.id)
    assert len(search(specimen, "drink unicorn")) == 0


def test_the_table_of_expectations_is_the_mean_of_what_it_would_expect_of_each_variety(meadow):
    def hunger_expected(specimen, thing):
        eating = next(choice for choice in imagine(specimen, thing)[1] if choice.verb == EAT)
        return sum(s.amount for s in trace(specimen, eating, "hunger").shares)

    specimens = (Specimen(meadow, life) for life in meadow.census.living.values())
    specimen = next(s for s in specimens if len(search(s, "eat berry colour")) and not len(search(s, "berry time")))
    colours = kinds_in(specimen)["berry"].attributes["colour"]
    each = [hunger_expected(specimen, {"kind": "berry", "colour": colour}) for colour in colours]
    row = next(belief for belief in beliefs(specimen, EAT) if belief.kind == "berry")
    assert row.change[DRIVES.index("hunger")] == pytest.approx(np.mean(each), abs=0.03)
    assert np.mean(each) < -0.05


def test_imagining_hunger_makes_food_tempting_and_changes_nothing(meadow, pupil):
    before, specimen = digest(meadow), Specimen(meadow, pupil)
    brain = specimen.brains.tobytes()
    full, starving = (
        next(
            c
            for c in imagine(specimen, {"kind": "berry", "colour": "never seen"}, {"hunger": level})[1]
            if c.verb == EAT
        )
        for level in (0, 1)
    )
    for verb in range(len(VERBS)):
        why_not(specimen, verb)
    assert starving.terms["hunger"] > 0.1 + full.terms.get("hunger", 0)
    assert (digest(meadow), specimen.brains.tobytes()) == (before, brain)


def test_why_not_leads_with_the_best_option_and_says_when_it_is_asleep(meadow):
    for life in list(meadow.census.living.values())[:8]:
        specimen = Specimen(meadow, life)
        for asleep in (False, True):
            specimen.body.asleep = asleep
            verdict, options = why_not(specimen, EAT)
            assert ("is asleep" in verdict) == asleep
            if options:
                assert options[0].score == max(option.score for option in options)
                assert options[0].words in verdict.partition(" Nor ")[0]


def test_biting_a_stone_is_not_told_as_a_meal(meadow, pupil):
    events = Vitals().events(Specimen(meadow, pupil))[:2].copy()
    events["what"], events["verb"], events["target"] = DID, EAT, 1
    events["kind"] = [meadow.vocabulary.names.index(f"kind={kind}") for kind in ("stone", "berry")]
    told = [(entry.verb, entry.text) for entry in entries(events, meadow)]
    assert told == [("bite", "bit a stone"), ("eat", "ate a berry")]


def test_the_diary_reads_as_sentences(meadow, pupil):
    texts = [
        entry.text for entry in entries(Vitals().events(Specimen(meadow, pupil)), meadow) if entry.what == "lesson"
    ]
    assert texts[-2:] == ["slapped for eating critters", "praised for eating critters"]
