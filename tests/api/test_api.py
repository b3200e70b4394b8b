import re

import pytest
from paths import ROOT

import alife


@pytest.mark.parametrize("page", ["README.md", "docs/guide/python.md"])
def test_the_manuals_examples_teach_something(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    example, *_ = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    exec(example, {})
    assert "Pip now thinks" in capsys.readouterr().out


def test_the_manuals_world_runs(tmp_path):
    text = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/reference/worlds.md").read_text("utf-8"), re.DOTALL)[0]
    (tmp_path / "garden.toml").write_text(text)
    world = alife.World.create(tmp_path / "garden.toml")
    world.step(1200)
    assert len(world.creatures) == 8


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda world, pip: world.hand.pet("Pip"), "creature: .*Creature"),
        (lambda world, pip: world.hand.pet(pip, "hard"), "strength"),
        (lambda world, pip: world.hand.slap(pip, 2), "strength"),
        (lambda world, pip: world.hand.say("hi", pip, pointing_at=pip), "pointing_at"),
        (lambda world, pip: world.hand.move(world.place("ball", (1, 1)), (3, 3)), "creature"),
        (lambda world, pip: world.hand.offer(pip, "bery"), "did you mean 'berry'"),
        (lambda world, pip: world.hand.offer(pip, "berry", color="red"), "did you mean 'colour'"),
        (lambda world, pip: world.hand.offer(pip, "berry", "drink"), "nothing can drink a berry"),
        (lambda world, pip: world.hand.pet(alife.World.create().creatures[0]), "another world"),
        (lambda world, pip: world.step(-1), "ticks"),
        (lambda world, pip: world.hatch(name=3), "name"),
        (lambda world, pip: world.place("ball", (float("nan"), 1)), "at"),
        (lambda world, pip: pip.export(None), "path"),
        (lambda world, pip: alife.World.create(lifespan=0), "lifespan"),
    ],
)
def test_a_mistake_is_named_in_a_line_and_changes_no_creature(arena, mistake, message):
    pip = arena.enter()
    before = pip.explain(), pip.opinions, pip.position, arena.creatures
    with pytest.raises(alife.AlifeError, match=message) as error:
        mistake(arena, pip)
    assert "\n" not in str(error.value)
    assert (pip.explain(), pip.opinions, pip.position, arena.creatures) == before


def test_no_two_founders_share_a_name():
    assert all(len({one.name for one in alife.World.create(seed=seed).creatures}) == 36 for seed in range(3))


def test_a_thing_that_is_gone_is_not_mistaken_for_the_next_in_its_place():
    world = alife.World.create("meadow")
    pip = world.hatch()
    before = world.digest()
    with pytest.raises(alife.AlifeError, match="nothing can drink"):
        world.hand.offer(pip, "ball", "drink")
    assert world.digest() == before
    gift = world.hand.offer(pip, "ball")
    world.step(600)
    world.place("drum", (5, 5))
    assert gift.id in [thing.id for thing in world.things()] and not gift.present
    with pytest.raises(alife.AlifeError, match="no longer there"):
        world.hand.offer(pip, gift)


def test_saving_a_creature_replaces_its_own_file_and_keeps_a_copy_of_anothers(tmp_path):
    world = alife.World.create("meadow")
    pip, file = world.hatch(name="Pip"), tmp_path / "k.pet"
    for creature in (pip, pip, world.hatch("wisp")):
        creature.save(file)
        world.step()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["k (replaced).pet", "k.pet"]
    assert world.adopt(tmp_path / "k (replaced).pet").name == "Pip"
    for name in ("pip.png", "pip.jpg"):
        with pytest.raises(alife.AlifeError, match=r"\.egg"):
            pip.export(tmp_path / name)
