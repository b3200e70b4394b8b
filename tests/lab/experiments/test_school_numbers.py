"""School with numbers, with questions, and after a bad start."""

from pathlib import Path

import numpy as np


def write(name, header, rows):
    Path(name).write_text("\n".join(",".join(map(str, row)) for row in (header, *rows)))


def measured(rng, count, columns=3):
    numbers = rng.uniform(0, 10, (count, columns)).round(4)
    return [(*row, "good" if row[0] > 4 else "bad") for row in numbers]


def test_numbers_are_learnt_as_numbers_however_many_differ(as_json):
    rng, header = np.random.default_rng(0), [*(f"x{column}" for column in range(30)), "verdict"]
    write("lessons.csv", header, measured(rng, 200, 30)), write("exam.csv", header, measured(rng, 200, 30))
    result = as_json("school", "lessons.csv", "--by", "hand", "--exam", "exam.csv")
    assert result["accuracy"] > 0.97 and result["untaught"] == {} and len(result["numbers"]) == 30
    assert "x0 is over" in result["thinks"]


def test_a_column_with_a_word_in_it_is_read_as_words_and_school_says_so(alife_command):
    write("lessons.csv", ("size", "verdict"), [(1, "bad"), (2, "bad"), (8, "good"), (9, "good"), ("huge", "bad")])
    status, output, errors = alife_command("school", "lessons.csv", "--by", "hand")
    assert status == 0 and "'huge'" in errors and "read as words" in errors and "bigger" not in output


def test_codes_in_no_order_are_still_told_apart(as_json):
    rows = [(code, "good" if code in (2, 5, 7) else "bad") for code in list(range(1, 10)) * 2]
    write("lessons.csv", ("code", "verdict"), rows)
    assert as_json("school", "lessons.csv", "--by", "hand", "--exam", "lessons.csv")["accuracy"] == 1


def test_its_own_questions_find_a_boundary_and_it_sees_no_other_verdict(as_json, alife_command):
    rows = measured(np.random.default_rng(1), 1000)
    write("pool.csv", ("a", "b", "c", "verdict"), rows)
    result = as_json("school", "pool.csv", "--by", "hand", "--ask", 25, "--exam", "pool.csv")
    assert len(set(result["asked"])) == 25 and result["accuracy"] > 0.97
    hidden = [row if number in result["asked"] else (*row[:3], "good") for number, row in enumerate(rows)]
    write("hidden.csv", ("a", "b", "c", "verdict"), hidden)
    assert as_json("school", "hidden.csv", "--by", "hand", "--ask", 25, "--exam", "pool.csv") == result
    assert "--ask goes with" in alife_command("school", "pool.csv", "--by", "taste", "--ask", 5)[2]


def test_a_bad_start_does_not_put_it_off_food_for_good(as_json):
    rng = np.random.default_rng(2)
    things = rng.choice(list("pqr"), (600, 6))
    things[:15, 0] = "q"
    write("lessons.csv", (*"abcdef", "verdict"), [(*row, "good" if row[0] == "p" else "bad") for row in things])
    for seed in range(5):
        ate = np.array(as_json("school", "lessons.csv", "--by", "taste", "--seed", seed)["ate"])[300:]
        assert ate[things[300:, 0] == "p"].mean() > 0.8 > 0.1 > ate[things[300:, 0] != "p"].mean()
