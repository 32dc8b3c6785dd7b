"""`check --file`, from the sheet's bytes to what is printed."""

import csv
import io
import json
import os
import signal
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from terminal import MAKE24, running

from make24.core import parallel
from make24.core.checker import check
from make24.core.errors import InputError
from make24.puzzles.packs.sheet import read_sheet


@pytest.fixture
def mark(run, tmp_path):
    def mark(text, *flags):
        (tmp_path / "sheet").write_text(text, encoding="utf-8")
        return run("check", "--file", tmp_path / "sheet", *flags)

    return mark


def rows(text):
    return read_sheet(io.BytesIO(text.encode())).rows


SHEET = "Name,Hand,Answer\nRed,1 2 3 4,1*2*3*4\nBlue,1 1 2 6,1+1+2x6\nGreen,3 3 8 8,\n"


def test_a_line_for_each_row_and_a_summary(mark):
    assert mark(SHEET) == (
        0,
        "Red\t1 2 3 4\t1*2*3*4\tcorrect\tthat makes 24\t\n"
        "Blue\t1 1 2 6\t1+1+2x6\twrong_value\tthat makes 14, not 24\t(1 + 1 + 2) * 6\n"
        "Green\t3 3 8 8\t\tsyntax\tthere is no answer yet\t\n",
        "1 of 3 correct. The rest: 1 wrong_value, 1 empty.\n",
    )


def test_json_has_the_columns_and_what_one_check_gives(mark, run):
    [alone] = run("check", "1 1 2 6", "--answer=1+1+2x6", "--json").lines
    del alone["solution"]
    columns = {"Name": "Blue", "Hand": "1 1 2 6", "Answer": "1+1+2x6"}
    assert mark(SHEET, "--json").lines[1] == columns | alone


def test_a_json_line_comes_back_whole(mark):
    row = {"id": 7, "nums": [3, 5, 7], "meta": {"target": 22, "ok": None}, "answer": "3*5+7"}
    first, second = mark(f'{json.dumps(row)}\n{{"nums": [4, 6], "verdict": 1}}', "--json").lines
    assert row.items() <= first.items() and first["verdict"] == "correct"
    assert (second["sheet_verdict"], second["verdict"]) == (1, "syntax")


@pytest.mark.parametrize(
    "text",
    [
        "Hand,Answer\n1 2 3 4,1+2=3, 3+3=6, 6*4=24",
        "Hand;Answer\n1,2,3,4;1+2; +3; *4",
        "Hand,Answer\n1 2 3 4,1＋2＝3，3＋3＝6，6×4",
        'Answer,Hand\n"1+2\n+3\n*4",1 2 3 4',
        "Answer\tHand\n[[1+2]+3]*4\t[1, 2, 3, 4]",
        "Hand,Answer\n1 2 3 4,=1*2*3*4",
        "Week 3, answers\nHand,Answer\n1 2 3 4,1*2*3*4",
        "Input,Answer\n1 2 3 4,1*2*3*4",
        "Hand,Answer\n1 1 5 5,'-1+5*5*1",
        "Hand,Answer\n1 2 3 4,1 2 + 3 + 4 *",
        "Hand,Answer\n1 2 3 4,(1+2+3) \\times 4",
        "Week 3\n\n# by Red\nA;B;C;D;Your answer\n1;2;3;4;1*2*3*4\n;;;;\n# the end",
        "Hand,Target,Rules,Answer\n3 6 25 50 75 100,952,Countdown,((100+6)*3*75-50)/25",
        "# rules: fractions\nCard 1;Card 2;Answer\n0,5;12;12/0.5",
        "Name,Score,Hand,Correct answer,Answer\nRed 12,36,1 2 3 4,4*3*2*1,1*2*3*4",
        '[{"cards": "1 2 3 4", "answer": ["1+2=3", "3+3=6", "6*4"]}]',
        '{\n"target": 10,\n"puzzles": [{"nums": [4, 6], "answer": "4+6"}]\n}',
    ],
)
def test_a_right_answer_in_many_forms(mark, text):
    assert [line["verdict"] for line in mark(text, "--json").lines] == ["correct"]


@pytest.mark.parametrize("bad", ['"1+2', "#NAME?", "make 36", "3 3 8 8", "9" * 200_000, "\x1b[2J"])
def test_a_bad_answer_stops_nothing(mark, bad):
    ran = mark(f"Hand\tAnswer\n1 2 3 4\t{bad}\n1 2 3 4\t1*2*3*4\n", "--json")
    assert [line["verdict"] == "correct" for line in ran.lines] == [False, True]
    assert ran.lines[0]["Answer"] == bad


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Hand,Note\n1 2 3 4,hard", "no column or key called Answer"),
        ("Hand,Answer,Answer\n1 2 3 4,1,2", "both name the answer"),
        ("Hand,Answer\n1 2 3 4,1\nbanana,1", "line 3: “banana”"),
        ("Hand,Answer,Name\n1 2 3 4,1+2, +3, *4,Red", "line 2: there are more cells"),
        ("Hand,Name,Answer\n1 2 3 4,Red, Jr,1*2*3*4", "line 2: there are more cells"),
        ("Hand,Answer\n1,2,3,4,1*2*3*4", "line 2: there are more cells"),
        ("Hand,Total,Answer\n1 2 3 4,10,1+2+3+4", "may be the target"),
        ("Make 10\nHand,Answer\n1 2 3 4,1+2+3+4", "speaks of 10"),
        ('{"nums": [4, 6], "answer": "4*6"}\n4 6', "line 2: “4 6” is not a JSON object"),
    ],
)
def test_an_unclear_sheet_is_refused_before_any_mark(mark, text, message):
    ran = mark(text)
    assert (ran.status, ran.out) == (2, "") and message in ran.err


def test_text_stays_text_and_a_marked_sheet_can_be_marked_again(mark):
    ran = mark('Name,Hand,Answer\n@Red\x1b,4 6,=4*6\n+Blue,3 4,3/4\n"-A\nB",4 6,-4*-6\n', "--csv")
    _, *table = csv.reader(io.StringIO(ran.out))
    assert [row[:3:2] for row in table] == [
        ["'@Red\ufffd", "'=4*6"],
        ["'+Blue", "'3/4"],
        ["'-A; B", "'-4*-6"],
    ]
    again = mark(ran.out, "--json").lines
    assert [line["verdict"] for line in again] == [row[3] for row in table]


def test_a_last_cell_with_commas_and_no_quotes_is_one_answer(mark):
    [line] = mark("Name,Hand,Answer\nRed,1 2 3 4,no idea, sorry", "--json").lines
    assert (line["Answer"], line["verdict"]) == ("no idea, sorry", "syntax")


def test_a_worked_out_formula_is_explained(mark):
    assert "line 2 is only the target" in mark("Hand,Answer\n1 2 3 4,24").err


@pytest.mark.parametrize(("top", "flags"), [("# impossible\n", ()), ("", ("--impossible",))])
def test_no_solution_is_an_answer_where_hands_may_have_none(mark, top, flags):
    ran = mark(f"{top}Hand,Answer\n1 1 1 1,No solution!\n1 2 3 4,can't be done", "--json", *flags)
    assert [line["verdict"] for line in ran.lines] == ["correct", "wrong_value"]


def test_a_pool_gives_the_same_lines(mark, monkeypatch):
    text = "Hand,Answer\n" + "".join(f"4 {n},4*{n}\n" for n in range(60))
    alone = mark(text, "--json")
    monkeypatch.setattr(parallel, "_ALONE", -1)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    assert mark(text, "--json") == alone


def test_ctrl_c_is_quiet_in_a_large_sheet(tmp_path):
    (tmp_path / "sheet").write_text("Hand,Answer\n" + "1 2 3 4,1+2=3; 3+3=6; 6+4\n" * 60_000)
    command = [MAKE24, "check", "--file", tmp_path / "sheet"]
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, start_new_session=True) as process:
        process.stdout.read(500_000)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"", 130)


def test_a_terminal_gets_ticks_and_reasons(tmp_path):
    (tmp_path / "sheet").write_text(SHEET.replace("Blue", "[/b]\x1b"))
    with running("check", "--file", str(tmp_path / "sheet")) as terminal:
        terminal.wait_for("✗ [/b]\ufffd  1 1 2 6  1+1+2x6  that makes 14, not 24; did they mean")


texts = st.text(st.sampled_from('1234+-*/()=,;|"\n\t #，x'), max_size=14).map(str.strip)


@given(
    st.lists(st.tuples(texts, texts), min_size=1, max_size=4), st.sampled_from(",;\t"), st.data()
)
def test_any_saved_answer_reaches_the_checker_as_typed(pairs, separator, data):
    text, header = io.StringIO(), data.draw(st.permutations(["Name", "Hand", "Answer"]))
    writer = csv.DictWriter(text, header, delimiter=separator)
    writer.writeheader()
    writer.writerows({"Name": name, "Hand": "1 2 3 4", "Answer": answer} for name, answer in pairs)
    read = rows(text.getvalue())
    assert [(row.record.cells[header.index("Name")], row.answer) for row in read] == pairs


pieces = st.sampled_from(
    [
        *'\n\n,,;\t|"#=[]{}: ',
        *(
            "Hand,Answer\n",
            "Answer",
            "Rules",
            "Card 1",
            "Target",
            "verdict",
            "1 2 3 4",
            "1*2",
            "1/2",
        ),
        *(
            '"answer":',
            '"nums":',
            "[1,3]",
            '"4*6"',
            "fractions",
            "# rules: integers\n",
            "-3",
            "1/0",
        ),
    ]
)


@settings(max_examples=400)
@given(
    st.lists(pieces, max_size=30).map("".join), st.sampled_from(["", "Hand,Answer\n", '{"answer":'])
)
def test_any_file_gives_verdicts_or_a_clear_error(text, start):
    try:
        for puzzle, answer, _ in rows(start + text):
            assert check(puzzle.numbers, answer, *puzzle[1:]).message
    except InputError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "gb18030", "cp932", "utf_8", "utf_16"])
@pytest.mark.parametrize("rows", [1, 25])
def test_signs_survive_a_local_code_page(run, tmp_path, encoding, rows):
    text = "Hand,Answer\n" + "1 2 3 4,1×2×3×4\n2 4 6 2,4 × 6 × (2 ÷ 2)\n" * rows
    (sheet := tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
    assert run("check", "--file", str(sheet)).err.startswith(f"{2 * rows} of {2 * rows} correct")


def test_a_marked_sheet_keeps_its_own_rules(run, tmp_path):
    text = "# rules: integers;allow=power,root\n# impossible\n"
    text += "Hand,Answer\n-3 -8,-3*-8\n1 -1,no solution\n"
    for _ in range(2):
        (sheet := tmp_path / "sheet.csv").write_text(text, encoding="utf-8")
        ran = run("check", "--file", str(sheet), "--csv")
        assert ran.err == "2 of 2 correct.\n"
        text = ran.out
