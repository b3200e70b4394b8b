import json
from pathlib import Path

import pytest
from paths import ROOT

from alife import AlifeError
from alife.files.text.school_tables import Table, read_exam, read_lessons
from alife.lab.experiments.school import teach

PUBLIC = ROOT.parent / "shared" / "school"
CLEAN = "colour,size,verdict\nred,1.5,good\nblue,2,-0.5\nred,,bad\n"


def lessons_from(tmp_path, content):
    (tmp_path / "table.csv").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_lessons(tmp_path / "table.csv")


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "Colour;Size;Verdict\nRed;1,5;Good\nBLUE;2,0;-0,5\nred;;BAD\n",
        "My lessons, with a verdict each\n\n" + CLEAN + ",,\n\n",
        "Lessons;;\n;;\ncolour;size;verdict\nred;1.5;good\n;;\nblue;2;\u22120.5\nred;;bad",
        CLEAN.replace(",", "\t"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace(",", " ,\u00a0"),
        CLEAN.replace("\n", ",\n"),
        'colour,size,verdict\nred,"1,5",good\nblue,2,"-0,5"\nred,,bad\n',
        "Verdict\n" + CLEAN,
        "Verdict,,\n\n" + CLEAN,
        "Mushrooms,May,Verdict\n" + CLEAN,
        "Taste, verdict, notes, 2026\n" + CLEAN.replace(",", ";"),
        "Verdict: mine\nVerdict\n1\n" + CLEAN,
        CLEAN.replace("blue", "Colour,Size,Verdict\nblue"),
        CLEAN.replace("blue", '"blue\n"'),
        "colour;size;verdict\nred;1,500;1,000\nblue;2,0;-0,500\nred;;-1,000\n",
    ],
)
def test_a_table_as_a_spreadsheet_saves_it_reads_like_a_clean_one(tmp_path, content):
    things = [{"colour": "red", "size": "1.5"}, {"colour": "blue", "size": "2"}, {"colour": "red"}]
    assert lessons_from(tmp_path, content) == Table(["colour", "size"], things, [1, -0.5, -1])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no header"),
        ("a,b\n1,2\n", "a column called verdict"),
        ("a,verdict\n", "no rows"),
        ("title\na,verdict\n1,good\n2,tasty\n", "row 4: the verdict is 'tasty'"),
        ("a,verdict\n1,7\n", "row 2: the verdict is '7'"),
        ("a,verdict\n1,nan\n", "row 2"),
        ("a,verdict\n1,\n", "row 2: the verdict is empty"),
        ("a,verdict\n1,0,5\n", "row 2: '5' is in column 3"),
        ("a,b,verdict\n1,good\n", "row 2 has 2 cells"),
        ('a,b,verdict\nred,"big,bad\ngreen,small,good\nbrown,6",good\nred,big,good\n', "line 2: a quote"),
        ('a,b,verdict\nred,big,bad\n",small,good\n",big,good\n', "line 3: a quote"),
        ('verdict,a\ngood,red\nbad,"green\ngood,blue\n', "line 3: a quote"),
        ('verdict,a,b,c\ngood,x,y,z\nbad,",",z\n', "line 3: a quote"),
        ('"My table\na,verdict\nx,good\n', "line 1: a quote"),
        ('verdict,a\ngood,"red\n' + "good,blue\n" * 20_000, "line 2: a quote"),
        ('a,verdict\nred,good\n"""",bad\n', "row 3: a is a ditto mark"),
        ("a,verdict\nred,good\n\u3003,bad\n", "row 3: a is a ditto mark"),
        ('a,verdict\n1,good\n"1,000",bad\n', "row 3: '1,000' could be 1000 or 1"),
        ("a;verdict\n1;good\n1.000;bad\n", "row 3: '1.000' could be 1000 or 1"),
        ("verdict,a,b\ngood,5,\nbad,1,000,\n", "row 3 has a cell too many"),
        ("blue,bad\ncolour,verdict\nred,good\n", "row 1 has a verdict, but is above the header"),
        ("a,verdict\nred,1\nblue,0\n", "0 is neutral"),
        ("a,verdict\n#DIV/0!,good\n", "row 2: a is a spreadsheet's error"),
        ("a,A,verdict\n1,2,good\n", "2 columns are called 'a'"),
        ("a,verdict\né,good\n".encode("latin-1"), "UTF-8"),
        (",".join(map(str, range(99))) + ",verdict\n" + "x," * 99 + "good", "at most 47"),
        ("a,verdict\n" + "x,good\n" * 60_000, "50,000 rows"),
        ("a,verdict\n" + "".join(f"n{n},good\n" for n in range(4000)), "different words"),
        ("a,verdict\n" + "x" * 9_000_000, "too large"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_bad_table_gets_its_row_and_cause(tmp_path, content, message):
    with pytest.raises(AlifeError, match=message):
        lessons_from(tmp_path, content)


def test_by_hand_it_learns_a_rule_and_by_taste_it_stops_eating_what_hurts(alife_command):
    rows = [(kind, size) for kind in ("cap", "pod") for size in ("big", "small")] * 6
    Path("lessons.csv").write_text(
        "kind,size,verdict\n" + "".join(f"{k},{s},{0.3 if k == 'cap' else -1}\n" for k, s in rows)
    )
    Path("exam.csv").write_text("size,kind\nhuge,cap\nbig,pod\n")
    for way in ("hand", "taste"):
        result = json.loads(alife_command("school", "lessons.csv", "--by", way, "--exam", "exam.csv", "--json")[1])
        assert result["answers"] == [True, False]
        assert "accuracy" not in result
    assert result["ate"][-4:] == [True, True, False, False]


def test_an_exam_column_that_was_never_taught_is_refused(tmp_path):
    (tmp_path / "exam.csv").write_text("color,size\nred,2\n")
    with pytest.raises(AlifeError, match="did you mean 'colour'"):
        read_exam(tmp_path / "exam.csv", lessons_from(tmp_path, CLEAN))


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["1,000", "2.5", "1000"], ["1000", "2.5", "1000"]),
        (["1,000", "12,000,000"], ["1000", "12000000"]),
        (["1,000", "2,5"], ["1", "2.5"]),
        (["1.000", "1.234,5"], ["1000", "1234.5"]),
        (["1.250", "1 000", "1'000", "-0"], ["1.25", "1000", "1000", "0"]),
        (["12345678901234567", "12345678901234568"], ["12345678901234567", "12345678901234568"]),
        (["yes", "N", "Y", "TRUE", "no"], ["yes", "n", "yes", "yes", "n"]),
        (["y", "yes", "w"], ["y", "yes", "w"]),
    ],
)
def test_a_value_is_read_in_the_light_of_its_column(tmp_path, cells, values):
    table = lessons_from(tmp_path, "a,verdict\n" + "".join(f'"{cell}",good\n' for cell in cells))
    assert [thing["a"] for thing in table.things] == values


def exam_from(tmp_path, rows):
    (tmp_path / "exam.csv").write_text("spots,colour,size\n" + rows)
    lessons = lessons_from(tmp_path, "spots,colour,size,verdict\nyes,red,1,bad\nno,green,2,good\n")
    return read_exam(tmp_path / "exam.csv", lessons), lessons


def test_an_exam_may_say_y_for_yes_and_may_hold_new_values(tmp_path):
    exam, lessons = exam_from(tmp_path, "Y,purple,3\nFALSE,blue,12\n")
    assert exam.values("spots") == ["yes", "no"]
    assert exam.untaught(lessons) == {"colour": ["purple", "blue"]}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,red,1\n", "row 2: spots is '1', where the lessons say 'yes' or 'no'"),
        ("no,green,1\nno,gren,1\n", "row 3: colour is 'gren', where the lessons say 'green'"),
        ("no,R,1\n", "colour is 'r', where the lessons say 'red'"),
        ("no,1,1\nno,2,1\n", "colour is '1', where the lessons say 'red' or 'green'"),
        ("no,red,one\nno,red,two\n", "size is 'one', where the lessons say '1' or '2'"),
    ],
)
def test_an_exam_that_spells_a_taught_value_another_way_is_refused(tmp_path, rows, message):
    with pytest.raises(AlifeError, match=message):
        exam_from(tmp_path, rows)


needs_public_tables = pytest.mark.skipif(not PUBLIC.is_dir(), reason="the public benchmark tables are not here")


@needs_public_tables
@pytest.mark.parametrize(("monk", "floor"), [(1, 0.88), (2, 0.72), (3, 0.90)])
def test_monk_problems(forager, monk, floor):
    lessons = read_lessons(PUBLIC / f"monk{monk}-lessons.csv")
    exam = read_exam(PUBLIC / f"monk{monk}-exam.csv", lessons)
    assert teach(forager, 0, lessons, True, exam, lambda *_: None)["accuracy"] >= floor
