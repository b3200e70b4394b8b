"""What the inspector reads of seasons, senses, society and packs."""

import pytest

from alife.body.state import GERMS, IMMUNITY
from alife.brain.state import SELF
from alife.core.names import DRIVES
from alife.core.verbs import FEED, HUNT, NO_VERB, REST
from alife.core.vocabulary import KIND_CREATURE
from alife.files.world_setup import create_world
from alife.probes.blood import germs_gaining
from alife.probes.debugging.replay import fork
from alife.probes.diary import entries
from alife.probes.heredity.colony import Chronicle
from alife.probes.history import Vitals
from alife.probes.mind.choices import imagine, reconsider
from alife.probes.mind.tracing import trace
from alife.probes.packs import packs
from alife.probes.society import matches, pecking_order, ties
from alife.probes.specimen import Specimen
from alife.probes.surroundings import way_to
from alife.probes.wording import duration
from alife.world.commands.husbandry import Move
from alife.world.state.diary import note
from alife.world.state.records import DANGER, DID, FELL_ILL, LOST, NOBODY, UNDERWENT, WARNED, handle_of
from alife.world.state.relationships import remember


@pytest.fixture(scope="module")
def _begun():
    sim = create_world("wilds", 1)
    sim.step(45)
    sim.state.creatures["acquaintances"]["id"] = sim.state.creatures["acquaintances"]["standing"] = 0
    return sim


@pytest.fixture
def wilds(_begun):
    return fork(_begun)


def living(sim, kind):
    return [life for life in sim.census.living.values() if life.egg.genome.kind == kind]


def first(sim, kind):
    return int((sim.state.things["kind"] == list(sim.spec.kinds).index(kind)).argmax())


def feel(sim, life, other, kindness=0.0, outcome=0.0):
    remember(sim.rows(life)[0], other.id, kindness, outcome, sim.tick)


def test_friends_come_before_rivals_and_each_is_named_as_it_sees_them(wilds):
    pip, rival, friend, stranger = living(wilds, "creature")[:4]
    feel(wilds, pip, rival, -0.5, -1)
    feel(wilds, pip, friend, 0.5)
    feel(wilds, pip, stranger, 0.1)
    assert [(tie.creature, tie.words) for tie in ties(Specimen(wilds, pip))] == [
        (friend.id, "friend"),
        (stranger.id, "acquaintance"),
        (rival.id, "rival, above it"),
    ]


def test_the_pecking_order_follows_the_quarrels_even_where_only_one_remembers(wilds):
    low, top, middle = living(wilds, "creature")[:3]
    for winner, loser in ((top, middle), (top, low), (middle, low)):
        feel(wilds, winner, loser, outcome=1)
    feel(wilds, low, top, outcome=-1)
    order = [(rung.creature, rung.over, rung.under) for rung in pecking_order(wilds, "creature")]
    assert order == [(top.id, 2, 0), (middle.id, 1, 1), (low.id, 0, 2)]
    assert pecking_order(wilds, "prowler") == pecking_order(wilds, "no such kind") == []


def test_the_best_match_is_of_its_kind_and_has_the_looks_that_it_wants(wilds):
    pip = living(wilds, "creature")[0]
    worst = matches(wilds, Specimen(wilds, pip), 6)[-1].life
    wilds.rows(pip)[1].tastes[:] = wilds.rows(worst)[1].charms
    found = matches(wilds, Specimen(wilds, pip), 6)
    assert found[0].life == worst and found[0].wanted > 0.9
    assert all(match.life.sex != pip.sex and match.life.egg.genome.kind == "creature" for match in found)


def test_its_father_is_no_match(wilds):
    pip = living(wilds, "creature")[0]
    best = matches(wilds, Specimen(wilds, pip), 6)[0].life
    wilds.rows(pip)[0].father = best.id
    assert best not in [match.life for match in matches(wilds, Specimen(wilds, pip), 6)]


def test_it_shows_its_shelter_its_load_and_the_places_that_it_remembers(wilds):
    pip, den = living(wilds, "creature")[0], wilds.state.things[first(wilds, "den")]
    wilds.do(Move(creature=pip.id, to=(float(den.x), float(den.y))))
    creature = wilds.rows(pip)[0]
    creature.load, creature.wary_until, creature.places[:] = first(wilds, "herb"), wilds.tick + 300, NOBODY
    creature.places[[DRIVES.index("thirst"), DRIVES.index("heat")]] = first(wilds, "water")
    creature.mark_x[DANGER], creature.mark_y[DANGER] = creature.x - 12, creature.y
    around = Specimen(wilds, pip).surroundings
    water, danger = around.places
    assert (around.haven, around.load, water.why) == ("den", "a herb", "eased its thirst, heat")
    assert way_to(danger, creature.x, creature.y) == "12 units west" and "30 s" in danger.why


def test_a_trail_is_only_shown_for_a_scent_of_another_kind_that_it_can_notice(wilds):
    smells = [smell for life in wilds.census.living.values() for smell in Specimen(wilds, life).surroundings.smells]
    trails = [smell for smell in smells if smell.trail]
    assert trails and not any(smell.own for smell in trails)
    assert sum(smell.strength > 1 for smell in trails) > 0.8 * len(trails)  # some have walked on since they sniffed


def test_every_prowler_is_listed_once_under_its_own_project(wilds):
    found = packs(wilds)
    assigned = [member.life.id for pack in found for goal in pack.goals for member in goal.members]
    others = [member.life.id for pack in found for member in pack.others]
    assert sorted(assigned + others) == [life.id for life in living(wilds, "prowler")]
    assert len(assigned) == wilds.state.projects["members"].sum() > 0


def test_the_project_term_is_traced_to_the_gene_for_loyalty(wilds):
    life = living(wilds, "prowler")[0]
    duty = wilds.rows(life)[2].duty
    duty.urge, duty.verb, duty.target = 0.5, REST, SELF
    specimen = Specimen(wilds, life)
    [choice] = [choice for choice in reconsider(specimen) if "project" in choice.terms]
    assert [gene.loyalty > 0 for gene in trace(specimen, choice, "project").genes] == [True]


def test_only_a_prowler_would_think_of_hunting_the_other_kind(wilds):
    def verbs(kind, other):
        return {choice.verb for choice in imagine(Specimen(wilds, living(wilds, kind)[0]), {"kind": other})[1]}

    assert HUNT in verbs("prowler", "creature") - verbs("creature", "prowler") - verbs("prowler", "prowler")


def test_the_population_and_its_traits_are_told_by_kind(wilds):
    chronicle = Chronicle(wilds.census, wilds.tick)
    now = {name: column[-1] for name, column in chronicle.population().columns.items()}
    assert now == {f"{kind}s": len(living(wilds, kind)) for kind in ("creature", "prowler")}
    assert chronicle.trait("fangs", "creature").columns["fangs"][-1] == 0
    assert chronicle.trait("fangs", "prowler").columns["fangs"][-1] > 0.5
    assert len(chronicle.trait("taste_in_fur").seconds)


def test_the_diary_tells_of_quarrels_alarms_germs_and_meals(wilds):
    pip, bo = living(wilds, "creature")[:2]
    for what, verb in ((LOST, NO_VERB), (WARNED, NO_VERB), (FELL_ILL, NO_VERB), (DID, FEED), (UNDERWENT, FEED)):
        note(wilds.state, pip.slot, what, verb, KIND_CREATURE, handle_of(bo.slot), 1.0)
    texts = [entry.text.replace(bo.name, "Bo") for entry in entries(Vitals().events(Specimen(wilds, pip)), wilds)]
    assert texts[-5:] == [
        "lost a quarrel with Bo",
        "heard Bo call the alarm",
        "caught germs from Bo",
        "fed Bo",
        "Bo fed it",
    ]


@pytest.mark.parametrize("antibody", [0.0, 0.8])
def test_it_says_rightly_whether_the_germs_are_gaining(wilds, antibody):
    pip = living(wilds, "creature")[0]
    body = wilds.rows(pip)[1]
    body.level[GERMS], body.level[Specimen(wilds, pip).chemicals.index("antibody")] = 0.2, antibody
    wilds.step(10)
    gaining, germs = germs_gaining(Specimen(wilds, pip)), float(body.level[GERMS])
    wilds.step(10)
    assert gaining == (body.level[GERMS] > germs) == (body.loci[IMMUNITY] < 0.5)


def test_a_duration_reads_the_same_way_at_every_size():
    spans = (0.25, 45, 600, 3599, 7920, 86_400)
    assert list(map(duration, spans)) == ["0.25 s", "45 s", "10 min", "1 h", "2 h 12 min", "24 h"]
