import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from alife.assays.arena import SECOND
from alife.assays.colonies import hunts
from alife.assays.protocol import Subject
from alife.core.jit.kernels import entry
from alife.core.rng import generator
from alife.files.binary.eggs import load_egg
from alife.probes.mind.tactics import stratagem_words
from alife.probes.packs import packs
from alife.world.actions.chase import search
from alife.world.commands.husbandry import Inject, Move
from alife.world.social.ambush import OVERLAP, settle
from alife.world.social.blackboard import HALF_LIFE, best_lead, post, strengths
from alife.world.state.records import POINTS, POSTS, SIGHTINGS_A_PACK

MIDDLE = hunts.MIDDLE


@entry
def searched(state, moves, prunes):
    return search(state, state.surveys[0].chase, moves, prunes)


def staged(gaps, seed=0, cunning=0, **tactics):
    hunters = hunts._with(Subject(load_egg("prowler")), **tactics)
    sim = hunts._ground(hunters, seed)
    prey = hunts._enter(sim, hunts._with(hunts._wary(Subject(load_egg("forager"))), cunning=cunning), (MIDDLE, MIDDLE))
    pack = [hunts._enter(sim, hunters, (MIDDLE - gap, MIDDLE + row)) for row, gap in enumerate(gaps)]
    for life in pack:
        sim.do(Inject(creature=life.id, chemical="hunger", amount=0.6))
    return sim, prey, pack


@pytest.mark.parametrize("moves", [1, 2, 3, 4])
def test_pruning_gives_the_moves_of_a_full_search_from_fewer_positions(moves):
    sim, prey, _ = staged(())
    chase, rng, weighed, chosen = sim.state.surveys[0].chase, generator(moves, "chases"), np.zeros(2), set()
    for _ in range(200):
        start = chase.line[0]
        start.prey_x, start.prey_y = rng.uniform(12, 78, 2)
        start.hunter_x, start.hunter_y = np.array([start.prey_x, start.prey_y]) + rng.uniform(-9, 9, 2)
        start.heading, start.preys_turn = rng.integers(POINTS), rng.random() < 0.5
        chase.prey_pace, chase.hunter_pace, chase.prey_kind = *rng.uniform(1, 3.5, 2), sim.rows(prey)[0].kind
        answers = []
        for prunes in (False, True):
            answers.append((searched(sim.state, moves, prunes), float(start.value), bool(start.ends_safe)))
            weighed[int(prunes)] += chase.weighed
        assert answers[0] == answers[1]
        chosen.add(answers[0][::2])
    assert weighed[1] < weighed[0] * (0.8 if moves == 1 else 0.5)
    assert len({point for point, _ in chosen}) > POINTS / 2 and {safe for _, safe in chosen} == {True, False}


@pytest.mark.parametrize("cunning", [0, 1])
def test_only_the_cunning_look_ahead_and_the_inspector_says_what_they_saw(cunning):
    sim, prey, _ = staged((6, 6), cunning=cunning)
    sim.step(4 * SECOND)
    words = stratagem_words(sim.rows(prey)[0].stratagem, 4, sim.tick)
    assert ("looked 4 moves ahead" in words and "dodges" in words) if cunning else not words


@given(st.integers(1, 6), st.integers(0, 1000))
def test_an_ambush_settles_where_no_member_would_do_better_at_another_post(members, seed):
    rng = generator(seed, "posts")
    costs = rng.random((members, POSTS))
    posts = settle(costs, rng)
    for member, own in enumerate(posts):
        energies = costs[member] + OVERLAP[np.delete(posts, member)].sum(axis=0)
        assert energies[own] <= energies.min() + 1e-9


def test_two_with_no_preference_take_opposite_sides():
    for seed in range(10):
        one, other = settle(np.zeros((2, POSTS)), generator(seed, "posts"))
        assert abs(one - other) == POSTS // 2


@pytest.mark.parametrize("ambush", [0, 1])
def test_a_pack_takes_posts_round_its_quarry_only_with_the_gene(ambush):
    sim, _, _ = staged((12,) * 4, ambush=ambush)
    found = set()
    for _ in range(5):
        sim.step(2 * SECOND)
        found |= {goal.words.split()[0] for goal in packs(sim)[0].goals if any(one.post for one in goal.members)}
    assert found == ({"ambush"} if ambush else set())


@pytest.mark.parametrize("sharing", [0, 1])
def test_a_sighting_reaches_the_blackboard_only_with_the_gene(sharing):
    sim, _, _ = staged((10, 40), sharing=sharing)
    sim.step(3 * SECOND)
    assert [np.hypot(lead.x - MIDDLE, lead.y - MIDDLE) < 8 for lead in packs(sim)[0].sightings] == [True] * sharing


def test_a_sighting_fades_and_is_wiped_by_one_who_finds_nothing_there():
    sim, prey, (hunter,) = staged((30,))
    board, members = sim.state.sightings[:SIGHTINGS_A_PACK], np.array([hunter.slot])
    post(sim.state, board, members, np.array([prey.slot]), 10)
    assert [strengths(board, 10 + n * HALF_LIFE).max() for n in (0, 1, 4)] == pytest.approx([1, 0.5, 0], abs=0.01)
    assert best_lead(sim.state, board, members, 10) == pytest.approx((1, MIDDLE, MIDDLE), abs=1)
    sim.do(Move(creature=hunter.id, to=(MIDDLE, MIDDLE)))
    post(sim.state, board, members, np.array([], int), 20)
    assert best_lead(sim.state, board, members, 20) is None
