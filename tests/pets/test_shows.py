import pytest

from alife.assays.pets import trained_for
from alife.pets.shows import SHOWS


@pytest.mark.parametrize("show", SHOWS)
def test_a_trained_pet_beats_its_twin_and_a_seed_replays_the_show(show, subject, as_json, tmp_path):
    trained_for(show, subject, 1)[1].save(tmp_path / "pip.pet")
    before = (tmp_path / "pip.pet").read_bytes()
    result, again = (as_json("compete", show, "pip.pet", "--twins", "--seed", 7) for _ in range(2))
    assert [(one["entrant"], one["ribbon"]) for one in result["placings"]] == [(0, "gold"), (1, "")]
    assert result == again and (tmp_path / "pip.pet").read_bytes() == before


def test_in_the_tussle_either_side_knows_its_own_huts(subject, as_json, tmp_path):
    trained_for("tussle", subject, 1)[1].save(tmp_path / "pip.pet")
    for placing in as_json("compete", "tussle", "pip.pet", "pip.pet")["placings"]:
        assert placing["points"] > 20 and "0 own goals" in placing["remarks"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["trick", "forager"], "tricks"), (["tricks", "forager"], "2 to 6"), (["tussle", "wisp", "prowler"], "prowler")],
)
def test_a_show_that_cannot_be_held_is_refused_in_a_line(alife_command, arguments, cause):
    status, _, errors = alife_command("compete", *arguments)
    assert status == 2 and cause in errors and len(errors.splitlines()) == 1
