import pytest
from mating import mate

from alife import AlifeError
from alife.assays.arena import SECOND, Arena, count
from alife.core.limits import MINUTE
from alife.world.commands.credit import credit
from alife.world.commands.husbandry import Introduce, Rename
from alife.world.commands.speech import split_words
from alife.world.spec.habitat import Placement

OURS, THEIRS = ({"kind": "critter", "tribe": tribe} for tribe in ("ours", "theirs"))


@pytest.fixture
def pip(arena):
    return arena.enter()


def feed(arena, pip, kind, **looks):
    assert arena.takes(pip, arena.hand.offer(pip, kind, **looks))


def credited(arena, pip):
    return credit(arena.sim, arena.sim.life(pip.id))


def test_a_slap_for_eating_ours_spares_ours_but_not_theirs(arena, pip):
    feed(arena, pip, "critter", tribe="theirs")
    assert arena.hand.pet(pip) == "Pip now thinks: eat critters."
    assert pip.opinion("eat", OURS) > 0
    feed(arena, pip, "critter", tribe="ours")
    assert arena.hand.slap(pip) == "Pip now thinks: eat critters, unless their tribe is ours."
    assert pip.opinion("eat", THEIRS) > 0 > pip.opinion("eat", OURS)
    assert pip.opinion("eat", {"kind": "berry"}) == pip.opinion("hit", OURS) == 0


def test_the_lesson_shows_in_free_behaviour_and_leaves_berries_alone(subject):
    from alife.assays.training import villagers

    figures = villagers(subject, 0)
    assert figures["theirs_after_slap"] > 3 * figures["twin_theirs_after_slap"] + 3
    assert figures["ours_after_slap"] == 0
    assert figures["appetite_for_berries"] == pytest.approx(figures["twin_appetite_for_berries"], abs=0.05)


def test_a_harder_gesture_teaches_more(subject):
    def opinion(strength):
        arena = Arena(subject, 0)
        pip = arena.enter()
        feed(arena, pip, "berry")
        arena.hand.pet(pip, strength)
        return pip.opinion("eat", {"kind": "berry"})

    assert 0 < 2 * opinion(0.3) < opinion(1)


def test_credit_is_full_for_four_seconds_and_gone_by_twenty(arena, pip):
    berry = arena.hand.offer(pip, "berry")
    assert arena.takes(pip, berry)
    weights = []
    for seconds in (3, 9, 9):
        arena.step(seconds * SECOND)
        deed = credited(arena, pip)
        weights.append(deed and (deed.verb, round(deed.weight, 1)))
    assert weights == [("eat", 1), ("eat", 0.5), None]
    assert "nothing to learn" in arena.hand.pet(pip)
    assert pip.opinions == []


def test_a_slap_on_an_intention_cancels_it(arena, pip):
    carrot = arena.hand.offer(pip, arena.place("carrot", (1, 1)))
    arena.step(SECOND)
    assert credited(arena, pip).when == "about to"
    arena.hand.slap(pip)
    assert not arena.takes(pip, carrot, seconds=30)
    assert carrot.present


def test_undo_takes_back_lessons_newest_first_with_their_bond(arena, pip):
    feed(arena, pip, "critter", tribe="theirs")
    arena.hand.pet(pip)
    before = pip.opinions, pytest.approx(pip.bond, abs=0.01)
    feed(arena, pip, "critter", tribe="ours")
    arena.hand.slap(pip)
    arena.hand.undo()
    assert (pip.opinions, pip.bond) == before
    arena.hand.undo()
    assert pip.opinions == []
    with pytest.raises(AlifeError, match="no lesson to undo"):
        arena.hand.undo()


def test_all_who_see_the_hand_show_a_deed_copy_it(arena, pip):
    other, drum = arena.enter("Other"), arena.place("drum", pip.position)
    assert arena.hand.show(pip, "hit", drum) == "Pip now thinks: hit drums.\nOther now thinks: hit drums."
    assert arena.takes(other, drum, "hit")
    arena.hand.undo()
    assert pip.opinions == other.opinions == []


def test_a_praised_habit_does_not_crowd_out_living(subject):
    arena = Arena(subject, 0, Placement(kind="berry", count=4), Placement(kind="water"), Placement(kind="drum"))
    pip = arena.enter()
    for _ in range(5):
        arena.hand.show(pip, "hit", arena.things("drum")[0])
    deeds = arena.watch(pip, 30)
    assert count(deeds, "hit", kind="drum") > 30
    assert pip.health > 0.9
    assert pip.chemicals["fat"] > 0.4


def test_praise_never_feels_like_food(arena, pip):
    from alife.lab.experiments.pupil import Pupil

    for _ in range(5):
        feed(arena, pip, "ball", verb="eat", colour="red")
        arena.hand.pet(pip)
    pupil = Pupil.copy_of(arena.sim, arena.sim.life(pip.id))
    assert all(pupil.expects({"kind": "ball", "colour": "red"}, drive) == 0 for drive in pip.drives)


def test_lessons_fade_with_time(subject):
    arena = Arena(subject.edited(lambda gene: gene.id == "memory", fading=1), 0)
    pip = arena.enter()
    feed(arena, pip, "berry")
    arena.hand.pet(pip)
    arena.watch(pip, 8, nursed=True)
    assert pip.opinions == []


def test_a_word_in_any_script_is_learnt_and_a_request_is_weighed_not_obeyed(arena):
    zoe = arena.enter("Zoë")
    stone = arena.place("stone", zoe.position, size="big")
    assert arena.hand.say("猫", zoe, pointing_at=stone) == "Zoë thinks “猫” means stones."
    assert arena.takes(zoe, arena.hand.offer(zoe, stone, "hit"), "hit")
    assert arena.hand.say("BASH!", zoe) == "Zoë thinks “bash” means to hit."
    assert arena.hand.say("zoe\u0308, bash 猫") == "Zoë understands: hit a stone."
    assert arena.takes(zoe, stone, "hit")
    arena.hand.slap(zoe)
    arena.hand.say("Zoë bash 猫")
    assert not arena.takes(zoe, stone, "hit")


@pytest.mark.parametrize(
    "text", ["Zoë don't bash rock", "never bash rock", "Zoë 不 bash rock", "bash rock 🚫", "bash rock toy"]
)
def test_a_sentence_that_is_not_wholly_understood_is_no_request_and_ends_the_last(arena, text):
    zoe = arena.enter("Zoë")
    stone = arena.place("stone", zoe.position, size="big")
    arena.hand.say("rock", zoe, pointing_at=stone)
    assert arena.takes(zoe, arena.hand.offer(zoe, stone, "hit"), "hit")
    arena.hand.say("bash", zoe)
    arena.hand.say("toy", zoe, pointing_at=arena.place("ball", zoe.position))
    arena.step(20 * SECOND)

    def is_told():
        arena.set_level(zoe, melatonin=0)
        arena.step(SECOND)
        return any("told" in option["terms"] for option in zoe.explain()["options"])

    assert arena.hand.say("bash rock, Zoë", zoe) == "Zoë understands: hit a stone."
    assert is_told()
    assert "understands" not in arena.hand.say(text, zoe)
    assert not is_told()


def test_a_word_heard_on_different_things_comes_to_mean_what_they_share(arena, pip):
    for kind in ("ball", "berry", "mushroom"):
        arena.hand.say("red", pip, pointing_at=arena.place(kind, pip.position, colour="red"))
    assert pip.words == {"red": "colour=red"}


def test_it_babbles_until_it_has_a_word_for_what_it_needs(arena, pip):
    def utterances():
        heard = set()
        for _ in range(3 * MINUTE // SECOND):
            arena.set_level(pip, hunger=0.9, melatonin=0)
            arena.step(SECOND)
            row = arena.sim.state.creatures[0]
            if arena.tick - row.said_at <= SECOND < row.said_at:
                heard.add(arena.sim.vocabulary.names[row.said] if row.said >= 0 else "babble")
        return heard

    assert utterances() == {"babble"}
    berry = arena.place("berry", pip.position)
    arena.hand.say("nom", pip, pointing_at=berry)
    arena.remove(berry)
    assert utterances() == {"word=nom"}


@pytest.mark.parametrize("text", ["", " ?! ", "a " * 20, "a" * 200, "a" * 5000, "\ud800"])
def test_unspeakable_text_is_refused_in_a_line(arena, pip, text):
    with pytest.raises(AlifeError) as error:
        arena.hand.say(text, pip)
    assert "\n" not in str(error.value)


def test_words_are_split_on_punctuation_in_any_script():
    assert split_words("Pip\u3001 don't EAT\u3002🍓") == ["pip", "dont", "eat", "🍓"]


def test_after_a_first_slap_it_still_tries_an_unlike_offer(arena, pip):
    slapped = {"colour": "purple", "size": "big", "spots": "no"}
    feed(arena, pip, "mushroom", **slapped)
    assert arena.hand.slap(pip).startswith("Pip now thinks: don't eat mushrooms, especially if they have no spots")
    assert not arena.takes(pip, arena.hand.offer(pip, "mushroom", **slapped))
    assert arena.takes(pip, arena.hand.offer(pip, "mushroom", colour="brown", size="small", spots="no"))


@pytest.mark.parametrize("pause", [0, 5, 25, 50])
def test_a_second_slap_never_falls_on_an_earlier_good_deed(arena, pip, pause):
    feed(arena, pip, "berry", colour="red")
    arena.hand.pet(pip)
    arena.step(5 * SECOND)
    arena.hand.offer(pip, "berry", colour="blue")
    arena.step(5)
    arena.hand.slap(pip)
    arena.step(pause)
    arena.hand.slap(pip)
    assert "eat berries, unless their colour is blue" in pip.opinions


@pytest.mark.parametrize(("strokes", "minutes"), [(1, 0), (3, 0), (1, 5), (3, 2)])
def test_undoing_every_stroke_leaves_no_dread(arena, pip, strokes, minutes):
    for _ in range(strokes):
        feed(arena, pip, "berry")
        arena.hand.pet(pip)
    arena.watch(pip, minutes, nursed=True)
    assert pip.bond > 0
    for _ in range(strokes):
        arena.hand.undo()
    assert pip.bond == 0


def hungry_bystander(arena, pip):
    other = arena.enter("Other")
    arena.hand.move(other, pip.position)
    arena.set_level(other, hunger=0.9)
    return other


def test_food_that_one_refuses_is_not_left_for_another(arena, pip):
    feed(arena, pip, "berry", colour="red")
    arena.hand.slap(pip)
    other = hungry_bystander(arena, pip)
    berry = arena.hand.offer(pip, "berry", colour="red")
    assert not arena.takes(other, berry, seconds=30)
    assert arena.takes(other, arena.hand.offer(other, berry))


def test_an_offer_does_not_pass_to_the_thing_that_takes_its_place(arena, pip):
    other = hungry_bystander(arena, pip)
    arena.remove(arena.hand.offer(other, "berry"))
    poison = arena.hand.offer(pip, "mushroom", "examine", spots="yes")
    assert not arena.takes(other, poison)


def test_a_new_name_reaches_the_news_and_the_children(arena, pip):
    sim, egg = arena.sim, arena.subject.egg.model_copy(update={"name": "Bo"})
    baby, _, mother = (sim.do(Introduce(egg=egg, sex="female", age=age)) for age in (0, 0, 0.4))
    mate(sim, mother, pip.id)
    while not sim.census.eggs and sim.tick < 60 * MINUTE:
        for creature in arena.creatures:
            arena.nurse(creature)
        arena.step(10 * SECOND)
    for creature, name in ((baby, "Tot"), (mother, "Mabel"), (pip.id, "Tom")):
        sim.do(Rename(creature=creature, name=name))
    texts = [news.text for news in sim.census.news if news.what in ("hatched", "laid")]
    assert texts == ["Tot hatched", "Bo hatched", "Mabel laid an egg"]
    assert [(child.egg.mother, child.egg.father) for child in sim.census.eggs.values()] == [("Mabel", "Tom")]
