from pathlib import Path

import keepers
import numpy as np
import pytest
from mating import mate
from paths import FIXTURES

import alife
from alife.assays.tricks import teach_trick
from alife.core.errors import AlifeError
from alife.pets.vigil import Vigil
from alife.world.commands.credit import credit
from alife.world.commands.husbandry import AllowBreeding, Medicate
from alife.world.commands.keeping.courtship import obstacle, ticks_until_due
from alife.world.commands.keeping.keepsakes import Annotate, Erase, Pin
from alife.world.state.album import MOST_PHOTOS


def test_founders_differ_in_character_and_keep_it_for_life():
    characters, halves = keepers.halves_of_life(1)
    assert len({one[0] for one in characters if one}) >= 5
    assert np.median([np.corrcoef(*life)[0, 1] for life in halves]) >= 0.6


def test_one_that_is_ill_treated_turns_shy_and_its_twin_does_not(arena):
    pet = arena.enter()
    twin = arena.copy()
    for world, slapping in ((arena, True), (twin, False)):
        world.keep_stories()
        for second in range(240):
            world.hand.hover(world.creature(pet.id).position)
            if slapping and second % 4 == 0 and second < 120:
                world.hand.slap(world.creature(pet.id))
            world.step(10)
    assert "shy" in pet.character and "shy" not in twin.creature(pet.id).character


def test_keeping_stories_changes_no_history():
    worlds = [alife.World.create("meadow", 4) for _ in range(2)]
    worlds[0].keep_stories()
    for world in worlds:
        world.step(3000)
    assert worlds[0].digest() == worlds[1].digest() and any(
        one.favourites.keys() >= {"food", "place"} for one in worlds[0].creatures
    )


def test_a_story_is_kept_as_it_happens_and_goes_with_a_save_and_with_the_pet(arena, tmp_path, as_json):
    arena.keep_stories()
    pip, pop = (arena.hatch(name=name, sex=sex) for name, sex in (("Pip", "female"), ("Pop", "male")))
    teach_trick(arena, pip, "spin", "gira")
    pip.inject("toxin", 0.5)
    arena.step(150)
    arena.sim.do(Annotate(creature=pip.id, text="<b>Mine</b>"))
    pip.save(tmp_path / "pip.pet")
    told = " ".join(pip.story)
    assert all(
        words in told
        for words in ("Hatched", "First word: “gira”", "First trick: spin", "not everything is good", "<b>Mine")
    )
    assert alife.World.create("meadow").adopt(tmp_path / "pip.pet").story == pip.story
    assert [one["text"] for one in as_json("story", "pip.pet", "-o", "pip.html")["moments"]] == pip.story
    page = (tmp_path / "pip.html").read_text(encoding="utf-8")
    assert "&lt;b&gt;Mine" in page and page.count("data:image/webp") == len(pip.story) + 1
    for _ in range(12):
        pop.alive and pop.inject("toxin", 1)
        arena.step(50)
    arena.save(tmp_path / "ours.save")
    assert alife.World.load(tmp_path / "ours.save").creature(pop.id).story[-1] == "Died of poison."


def test_the_keeper_can_take_out_only_its_own_entries_and_photos_have_a_limit(arena):
    arena.keep_stories()
    pip = arena.enter()
    arena.step(10)
    for _ in range(MOST_PHOTOS):
        arena.sim.do(Annotate(creature=pip.id, photo=b"photo"))
    with pytest.raises(AlifeError, match="take one out"):
        arena.sim.do(Annotate(creature=pip.id, photo=b"photo"))
    for moment in arena.sim.album.stories[pip.id].moments:
        arena.sim.do(Erase(creature=pip.id, moment=moment))
    assert len(pip.story) == 1


@pytest.mark.parametrize(
    ("trouble", "levels"),
    [("poisoned", {"toxin": 1}), ("starving", {"fat": 0.08, "glucose": 0}), ("parched", {"water": 0.11})],
)
def test_a_favourite_in_danger_is_told_of_once_and_in_time(arena, trouble, levels):
    pip, other, vigil = arena.enter(), arena.enter(), Vigil(arena.sim)
    arena.sim.do(Pin(creature=pip.id))
    for one in (pip, other):
        arena.set_level(one, **levels)
    while not (alarmed := vigil.look()):
        arena.step(5)
    assert alarmed == [pip.id] and trouble in vigil.dangers[pip.id].trouble and not vigil.look()
    arena.step(200)
    arena.sim.do(Medicate(creature=pip.id))
    arena.nurse(pip)
    arena.step(600)
    assert pip.alive and not vigil.look() and not vigil.dangers


def couple(arena, genome="forager"):
    from alife.files.binary.eggs import load_egg
    from alife.world.commands.husbandry import Introduce

    eggs = zip(map(load_egg, ("forager", genome)), ("female", "male"), (3, 13), strict=True)
    return [arena.creature(arena.sim.do(Introduce(egg=egg, age=0.3, sex=sex, at=(x, 5)))) for egg, sex, x in eggs]


def test_a_courtship_takes_time_fails_while_she_is_lean_and_ends_in_an_egg_that_comes_when_due(arena):
    she, he = couple(arena)
    arena.set_level(she, fat=0.3)
    arena.hand.pair(he, she)
    assert not she.expecting
    with arena.record("act") as log:
        arena.step(150)
    assert "court" in set(log.events.verb) and not she.expecting
    assert "a few meals will help her" in obstacle(arena.sim, she._life, he._life)
    while not she.expecting:
        for one in (she, he):
            arena.nurse(one)
        arena.hand.pair(he, she)
        arena.step(150)
    arena.step(300)
    due, since = ticks_until_due(arena.sim, she._life), arena.tick
    while she.expecting:
        arena.nurse(she)
        arena.nurse(he)
        arena.step(100)
    assert arena.tick - since == pytest.approx(due, rel=0.2)


def test_pairing_is_refused_with_the_reason(arena):
    she, he = couple(arena)
    arena.sim.do(AllowBreeding(creature=he.id, allowed=False))
    with pytest.raises(AlifeError, match="kept from breeding"):
        arena.hand.pair(she, he)
    mate(arena.sim, she.id, he.id)
    with pytest.raises(AlifeError, match="already expecting"):
        arena.hand.pair(she, he)


def test_a_world_saved_in_the_midst_of_a_courtship_goes_on_the_same(arena, tmp_path):
    arena.hand.pair(*couple(arena))
    arena.step(10)
    arena.save(tmp_path / "courting.save")
    worlds = arena, alife.World.load(tmp_path / "courting.save")
    for world in worlds:
        world.hand.say("hello")
        world.step(200)
    assert worlds[0].digest() == worlds[1].digest()


def test_children_are_nearer_to_their_parents_than_to_strangers_and_take_after_both():
    parents, strangers, words = zip(*keepers.resemblances(1), strict=True)
    assert np.mean(np.less(parents, strangers)) > 0.8
    assert np.mean(["mother's" in one and "father's" in one for one in words]) > 0.8


@pytest.mark.slow
def test_a_breeder_fixes_a_rare_coat():
    assert keepers.fix_a_coat(1)


def test_the_land_answers_kindness_and_cruelty_but_not_discipline_and_can_recover():
    worlds = {manner: alife.World.create("meadow", 1, day=10_000) for manner in ("kind", "strict", "cruel")}
    pets = {manner: keepers.keep(world, manner, 5)[0] for manner, world in worlds.items()}
    kind, strict, cruel = (world.grace for world in worlds.values())
    assert kind > 0.4 and -0.05 < strict < 0.25 and cruel < -0.6 and worlds["strict"]._sim.sky.gestures > 10
    bearings = [worlds[manner]._sim.album.of(pet._life).upbringing for manner, pet in pets.items()]
    assert bearings == sorted(bearings, reverse=True)
    keepers.keep(worlds["cruel"], "kind", 10)
    assert worlds["cruel"].grace > 0.2


def test_the_state_of_the_land_changes_nothing_that_happens():
    worlds = [alife.World.create(FIXTURES / "pen.toml", 1) for _ in range(2)]
    worlds[0]._sim.album.grace = -1
    for world in worlds:
        world.step(600)
    assert worlds[0].digest() == worlds[1].digest()


def test_a_stroke_comforts_one_that_runs_from_the_hand_and_does_not_praise_it():
    world = alife.World.create(FIXTURES / "pen.toml", 1)
    pip = world.creatures[0]
    for _ in range(100):
        world.hand.hover(pip.position)
        world.hand.slap(pip)
        world.step(15)
        if (deed := credit(world._sim, pip._life)) and (deed.verb, deed.thing["kind"]) == ("flee", "hand"):
            break
    assert "enjoys that" in world.hand.pet(pip) and deed.verb == "flee"


def test_junk_with_a_pets_name_is_called_so(alife_command):
    Path("junk.pet").write_text("not a pet")
    status, _, errors = alife_command("story", "junk.pet")
    assert status == 2 and "not an egg or a pet file" in errors
