"""Scenario scripts and the scripted keeper."""

import re
import tomllib

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import DOCS

from alife.body.state import GERMS, TOXIN
from alife.core.errors import AlifeError
from alife.files.binary.saves import read_save, write_save
from alife.files.summaries import summarise_world
from alife.files.text.toml import read_world
from alife.files.world_setup import create_world, plan_world
from alife.probes.debugging.replay import Replay
from alife.world.commands.husbandry import Inject, Place
from alife.world.commands.showing import Offer
from alife.world.commands.teaching import Touch, Undo
from alife.world.persistence.snapshot import digest
from alife.world.scenario.queries import find_things
from alife.world.spec.script import Scenario

YARD = """
land = { width = 20, depth = 10 }
colony = [{ count = 4, ages = [0.3, 0.3] }]
place = [{ kind = "berry", count = 12 }]
kinds.rock = { blocks = 1 }
[kinds.berry]
attributes = { colour = ["red", "blue", "green"] }
verbs = ["eat"]
effects = [
  { verb = "eat", gives = { starch = 0.02 } },
  { verb = "eat", when = { colour = "red" }, gives = { toxin = 0.01 }, delay = 100 },
]
"""
WARNING = '[keeper]\nrules = [{ verb = "eat", gives = "toxin", strength = -1, moment = "before" }]\n'


def one_state(*lines):
    return "\n".join(('[scenario]\nstart = "one"\n[scenario.states.one]', *lines, ""))


@pytest.fixture
def world_file(tmp_path):
    def write(script, yard=YARD):
        (path := tmp_path / "yard.toml").write_text(yard + script, "utf-8")
        return path

    return write


@pytest.fixture
def scripted(world_file):
    return lambda script, yard=YARD: create_world(world_file(script, yard), 1)


def offer(sim, colour, creature=1):
    """Whether it ate a berry of this colour that it was offered."""
    row, _, brain = sim.rows(sim.life(creature))
    gift = sim.do(Place(kind="berry", at=(row.x, row.y), attributes={"colour": colour}, gift=True))
    sim.do(Offer(creature=creature, thing=gift))
    brain.wiring.heed = 100
    sim.step(65)
    return sim.state.things[gift].portions == 0


ALONE = YARD.replace("count = 4", "count = 1").replace("count = 12", "count = 0")


def test_a_scenario_counts_deeds_meets_its_goal_and_ends(scripted):
    goal = (
        'goals = [{ text = "Two", when = { did = "eat", thing = { kind = "berry", colour = "blue" }, at_least = 2 } }]'
    )
    sim = scripted(one_state(goal, 'rules = [{ when = { goals = "met" }, do = { win = "Fed." } }]'), ALONE)
    assert offer(sim, "blue") and offer(sim, "green")
    sim.step(30)
    assert (sim.story.readings[0], sim.story.outcome) == (1, None)
    assert offer(sim, "blue")
    sim.step(10)
    assert summarise_world(sim)["scenario"].items() >= {"outcome": "won", "verdict": "Fed."}.items()


@pytest.mark.parametrize(
    ("condition", "reading"),
    [
        ('creatures = { sex = "male" }', 2),
        ('creatures = { age = "baby" }', 0),
        ('creatures = "prowler"', 0),
        ("creatures = {}, bond = 0.5", 0),
        ('creatures = {}, feeling = "thirst"', 4),
        ('things = "berry"', 12),
        ('things = "rock", area = [0, 0, 5, 5]', 2),
        ('things = "rock", area = [6, 0, 20, 10]', 0),
        ('died = "any"', 0),
        ("births = 1", 0),
        ("after = 100", 1),
    ],
)
def test_each_condition_reads_the_world(scripted, condition, reading):
    do = 'do = [{ place = "rock", count = 2, area = [1, 1, 4, 4] }, { inject = "water", amount = -0.7 }]'
    sim = scripted(one_state(do, f'rules = [{{ when = {{ {condition} }}, do = {{ tell = "So." }} }}]'))
    sim.step(11)
    assert sim.story.readings == [reading]


def test_births_and_deaths_are_counted_from_the_start_of_the_state(scripted):
    rules = 'rules = [{ when = [{ died = "poison" }, { died = "thirst", at_most = 0 }, { births = 2 }], go = "one" }]'
    sim = scripted(one_state(rules), YARD.replace("count = 4", "eggs = 2, count = 4") + "[settings]\nlifespan = 2\n")
    sim.step(60)
    assert sim.story.readings == [0, 0, 2]
    sim.rows(sim.life(1))[1].harm[3] = 0.999
    sim.do(Inject(creature=1, chemical="toxin", amount=1))
    sim.step(20)
    assert sim.story.entered > 60 and sim.story.readings == [0, 0, 0]


def test_a_rule_fires_once_unless_it_says_how_often(scripted):
    sim = scripted(one_state('rules = [{ do = { place = "rock" } }, { every = 2, do = { place = "berry" } }]'), ALONE)
    sim.step(101)
    assert [len(find_things(sim, {"kind": kind})) for kind in ("rock", "berry")] == [1, 5]


def test_removing_a_solid_thing_opens_the_way(scripted):
    sim = scripted(one_state('do = { place = "rock" }', 'rules = [{ when = { after = 1 }, do = { remove = "rock" } }]'))
    assert sim.state.blocked.any()
    sim.step(11)
    assert not sim.state.blocked.any()


def test_a_script_can_bring_each_of_the_wild_events(scripted):
    events = one_state(
        "do = [{ raid = 2, minutes = 0.05 }, { cold_snap = 20 }, { glut = 4 }, { outbreak = 6 }]",
        'rules = [{ do = { weather = "cloudy" } }, { when = { weather = "cloudy" }, do = { win = "Grey." } }]',
    )
    with pytest.raises(AlifeError, match=r"needs a .*colony.* of prowlers"):
        scripted(events)
    sim = scripted(events, YARD.replace("0.3] }]", '0.3] }, { genome = "prowler" }]'))
    sim.step(11)
    assert len(sim.census.living) == 6 and sim.state.bodies["level"][sim.state.order, GERMS].all()
    assert sim.sky.warming < -1 and sim.sky.growth > 1.5 and sim.story.outcome == "won"
    sim.step(30)
    assert len(sim.census.living) == 4


def test_an_endless_loop_takes_one_step_at_each_look_and_cannot_fill_the_world(scripted, monkeypatch):
    monkeypatch.setattr("alife.world.scenario.executor.MAX_OF_A_KIND", 350)
    sim = scripted(one_state('do = { place = "berry", count = 100 }', 'rules = [{ go = "one" }]'), ALONE)
    sim.step(11)
    assert len(find_things(sim, {"kind": "berry"})) == 300
    sim.step(10)
    assert len(find_things(sim, {"kind": "berry"})) == 350


def test_a_shift_moves_the_poison_and_the_keeper_follows_it_through_a_save(scripted, tmp_path):
    sim = scripted(WARNING + one_state('do = { shift = "berry", attribute = "colour" }'), ALONE)
    write_save(tmp_path / "a.save", sim)
    sim = read_save(tmp_path / "a.save")
    gut = sim.rows(sim.life(1))[1].gut
    assert offer(sim, "red") and not sim.story.slaps and TOXIN not in gut["chemical"]
    assert not offer(sim, "blue") and sim.story.slaps
    sim.story.keeper_away = True
    assert offer(sim, "blue") and TOXIN in gut["chemical"]


@pytest.mark.parametrize(("delay", "stopped"), [(1, True), (4, False)])
def test_a_late_keeper_still_slaps_but_no_longer_stops_the_deed(scripted, delay, stopped):
    sim = scripted(WARNING + f"delay = {delay}\n", ALONE)
    assert offer(sim, "red") != stopped
    sim.step(10)
    lessons = sim.rows(sim.life(1))[2].opinions.lessons
    assert lessons[0].strength == -1 and 10 * delay <= lessons[0].tick <= 10 * delay + 5


def test_the_keeper_notices_the_share_of_deeds_that_it_is_said_to(scripted):
    keeper = '[keeper]\nreliability = 0.5\ndelay = 0\nrules = [{ verb = "eat", strength = 0.5 }]\n'
    tally = one_state('rules = [{ when = { did = "eat" }, do = { tell = "Yum." } }]')
    sim = scripted(keeper + tally, YARD.replace("count = 4", "count = 20").replace("0.02", "0.001"))
    sim.step(600)
    assert sim.story.readings[0] > 50
    assert sim.story.strokes / sim.story.readings[0] == pytest.approx(0.5, abs=0.15)


def test_undo_takes_back_the_players_lesson_and_never_the_keepers(scripted):
    sim = scripted(WARNING, ALONE)
    offer(sim, "red")
    with pytest.raises(AlifeError, match="no lesson"):
        sim.do(Undo())


BUSY = (
    WARNING.replace("}]", '}, { verb = "eat", strength = 1 }]')
    + "reliability = 0.6\n"
    + one_state(
        'do = [{ place = "berry", count = 3 }, { shift = "berry", attribute = "colour", by = "random" }]',
        'goals = [{ text = "Eat", when = { did = "eat" } }]',
        'rules = [{ when = [{ goals = "met" }, { after = 4 }], do = { remove = { kind = "berry", colour = "blue" } }, '
        'go = "one" }, { every = 1, do = { tell = "Tick." } }]',
    )
)


def test_a_scripted_world_has_the_same_future_after_a_save_and_in_a_replay(scripted, tmp_path):
    sim = scripted(BUSY, YARD.replace("count = 4", "count = 16"))
    sim.step(73)
    write_save(tmp_path / "a.save", sim)
    loaded, replay = read_save(tmp_path / "a.save"), Replay(sim)
    for world in (sim, loaded):
        world.step(77)
        world.do(Touch(creature=1, strength=1))
        world.step(250)
    then = digest(sim)
    sim.step(50)
    assert sim.story.strokes and sim.story.entered > 150 and len(sim.log) == 1
    assert digest(loaded) == then == digest(replay.seek(400))


def rule(text):
    return one_state(f"rules = [{{ {text} }}]")


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        (rule('go = "onee"'), r"states.one.rules\[1\]: unknown state 'onee': did you mean 'one'"),
        (one_state().replace('"one"', '"two"'), "start: unknown state 'two'"),
        (rule('when = { at_least = 1, thingz = "berry" }, go = "one"'), "condition 'thingz': did you mean 'things'"),
        (rule('when = { things = "bery" }, go = "one"'), "kind 'bery': did you mean 'berry'"),
        (rule('when = { things = { kind = "berry", color = "red" } }, go = "one"'), "'color': did you mean 'colour'"),
        (rule('do = { place = { kind = "berry", colour = "blu" } }'), "colour 'blu': did you mean 'blue'"),
        (rule('when = { did = "eet" }, go = "one"'), "verb 'eet': did you mean 'eat'"),
        (rule('when = { did = "eat", thing = "rock" }, go = "one"'), "'rock' does not accept 'eat'"),
        (rule('when = { did = "eat", atleast = 2 }, go = "one"'), "key 'atleast': did you mean 'at_least'"),
        (rule('when = { creatures = { sex = "femal" } }, go = "one"'), "did you mean 'female'"),
        (rule('when = { word_for = "kind=bery" }, go = "one"'), "did you mean 'berry'"),
        (rule('when = { after = 1, births = 2 }, go = "one"'), "two conditions"),
        (rule('when = "after > 3", go = "one"'), "a condition is a table"),
        (rule('when = { goals = "met" }, go = "one"'), "no goals"),
        (rule("when = { after = 1 }"), "needs a do"),
        (rule('do = { tel = "Hi" }'), "command 'tel': did you mean 'tell'"),
        (rule('do = { inject = "toxn", amount = 1 }'), "did you mean 'toxin'"),
        (rule('do = { place = "rock", count = 11 }'), "the limit is 100"),
        (rule('do = { place = "rock", area = [0, 0, 30, 5] }'), "outside the land"),
        (rule("do = { keeper = false }"), r"no \[keeper\]"),
        (WARNING.replace("toxin", "fat"), r"keeper.rules\[1\]: no thing has an effect for 'eat' that gives 'fat'"),
    ],
)
def test_a_mistake_in_a_script_is_refused_by_name(world_file, script, complaint):
    with pytest.raises(AlifeError, match=complaint):
        plan_world(world_file(script))


WORDS = st.sampled_from(["after", "did", "thing", "things", "place", "tell", "who", "kind", "eat", "berry", "one"])
JUNK = st.recursive(
    WORDS | st.integers() | st.booleans(), lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=4
)


@given(JUNK, JUNK)
def test_nonsense_in_a_rule_is_read_or_refused_and_never_crashes(when, do):
    try:
        scenario = Scenario.model_validate({"start": "one", "states": {"one": {"rules": [{"when": when, "do": do}]}}})
    except ValueError:
        return
    assert Scenario.model_validate(scenario.model_dump(mode="json")) == scenario


def toml_blocks(page):
    return re.findall(r"```toml\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def test_the_manuals_new_world_loads_after_every_step_and_runs(world_file):
    steps = toml_blocks("tutorials/make-a-world.md")
    for count in (*range(1, len(steps) - 1), len(steps)):  # the last step has two blocks
        read_world(path := world_file("", "\n".join(steps[:count])))
    sim = create_world(path, 1)
    sim.step(1200)
    assert sim.story.strokes + sim.story.slaps and sim.story.messages and sim.census.living


def test_the_references_examples_load_in_the_nursery(world_file):
    for block in toml_blocks("reference/scenarios.md"):
        spec = read_world(world_file(block, 'kinds_from = "nursery"\nland = { width = 40, depth = 20 }\n'))
        assert all(getattr(spec, key) for key in tomllib.loads(block))
