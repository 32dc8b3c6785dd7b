import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from playing import Desk

from make24.core.history.file import history_path
from make24.core.history.transfer import export_lines
from make24.tui.commands.arguments import parse
from make24.tui.commands.flags import given_setup

MAKE24 = str(Path(sys.executable).with_name("make24"))


def test_solve(run):
    ran = run("solve", "A,3", 4, 6, "--json")
    [found] = ran.lines
    assert (ran.status, found["numbers"], found["solvable"], found["count"]) == (
        0,
        [1, 3, 4, 6],
        True,
        1,
    )
    assert found["solutions"] == [
        {"infix": "6 / (1 - 3 / 4)", "rpn": "6 1 3 4 / - /", "techniques": ["fraction"]}
    ]
    assert found["par_seconds"] > 60


def test_solve_without_a_solution(run):
    ran = run("solve", 1, 1, 1, 1, "--json")
    assert ran.status == 1
    assert {"solvable": False, "count": 0, "closest": "4"}.items() <= ran.lines[0].items()


def test_every_and_limit(run):
    assert len(run("solve", "1 2 3 4 6 = 25", "--every").out.splitlines()) == 1364
    everything = run("solve", "2 4 8 10").out.splitlines()
    assert run("solve", "2 4 8 10", "--limit", 3).out.splitlines() == everything[:3]


def test_a_large_hand_is_tagged_throughout_only_on_request(run):
    def tagged(*flags):
        [found] = run("solve", "1 2 3 4 5 6", "--json", *flags).lines
        assert found["count"] == len(found["solutions"])
        return ["techniques" in solution for solution in found["solutions"]]

    assert sum(tagged()) == 50
    assert all(tagged("--techniques"))


def test_solve_writes_cards_as_they_were_given(run, tmp_path):
    (tmp_path / "pack").write_text("1/2 0.75 6 3\n")
    asked = "solve", "--file", tmp_path / "pack", "--rules", "fractions"
    assert run(*asked).out.startswith("1/2 0.75 6 3 = 24\t2\t")
    assert run(*asked, "--json").lines[0]["numbers"] == ["1/2", "0.75", 6, 3]


def test_solve_a_file(run, tmp_path):
    (tmp_path / "pack").write_text("1 3 4 6\n1 1 1 1\n1 2 3 4 6 = 25\n")
    ran = run("solve", "--file", tmp_path / "pack", "--json")
    assert ran.status == 0
    assert [(line["target"], line["solvable"]) for line in ran.lines] == [
        (24, True),
        (24, False),
        (25, True),
    ]


def test_what_deal_prints_is_a_pack(run, tmp_path):
    flags = ("--rules", "countdown", "--seed", 5)
    (tmp_path / "pack").write_text(run("deal", *flags).out)
    again = run("deal", "--rules", "countdown", "--pack", tmp_path / "pack", "--json")
    assert again.lines == run("deal", *flags, "--json").lines


def test_check(run):
    listed = run("solve", "1 2 3 4").out.splitlines()
    right = run("check", "1 2 3 4", "--answer=(4+2)(3+1)", "--json")
    assert (right.status, right.lines[0]["value"], right.lines[0]["rpn"]) == (
        0,
        "24",
        "4 2 + 3 1 + *",
    )
    assert listed[right.lines[0]["solution"]] == "(4 + 2) * (3 + 1)"
    wrong = run("check", "1 2 3 4", "--answer=-1+2/3*4", "--json")
    assert (wrong.status, wrong.lines[0]["verdict"], wrong.lines[0]["value"]) == (
        1,
        "wrong_value",
        "5/3",
    )


def test_targets(run):
    assert run("targets", "1 2 3 4", "--json").lines[0]["run"] == 28
    assert run("targets", "0 0").out == "0 0 reaches 1 target\n0\n"
    [best] = run("targets", "--best", 4, "--among", "1-9", "--json").lines
    assert (best["numbers"], best["run"]) == ([1, 2, 5, 8], 51)


def test_deal_the_dailies(run):
    lines = run("deal", "--daily", "2028-02-28", "--days", 2, "--json").lines
    assert [line["date"] for line in lines] == ["2028-02-28"] * 3 + ["2028-02-29"] * 3


def test_export_import_and_stats(run, tmp_path, home):
    other = Desk()
    game = other.play_out(other.game(rounds=3))
    lines = "\n".join(other.history.database.run(lambda db: list(export_lines(db))))
    (tmp_path / "bad").write_text(f"{lines}\n{{")
    (tmp_path / "good").write_text(lines)
    assert run("import", tmp_path / "bad").status == 2
    assert run("export").out == ""
    assert "Attempts added: 3" in run("import", tmp_path / "good").out
    assert "Attempts added: 0" in run("import", tmp_path / "good").out
    assert run("export").lines == [json.loads(line) for line in lines.splitlines()]
    [stats] = run("stats", "--json").lines
    assert (stats["solved"], stats["bests"]) == (3, {game.setup.title: game.view.score})
    assert "Solved 3/3" in run("stats").out
    assert "\nTechniques\n" in run("stats").out


def test_stats_keeps_two_boards_that_have_one_title(run):
    desk = Desk(history_path())
    for rules in ("make10", "double"):
        game = desk.play_out(desk.game("checkpoint", rules, unit="plain_sum"))
    [stats] = run("stats", "--json").lines
    assert set(stats["bests"]) == {f"{game.setup.title} · {each}" for each in ("make10", "double")}


def test_stats_lists_no_techniques_before_a_rated_hand(run, tmp_path):
    other = Desk()
    other.play(other.round("1 2 3 = 6"))
    lines = other.history.database.run(lambda db: list(export_lines(db)))
    (tmp_path / "pack").write_text("\n".join(lines))
    run("import", tmp_path / "pack")
    printed = run("stats").out
    assert "Solved 1/1" in printed and "Techniques" not in printed


@pytest.mark.parametrize("command", ["stats", "export"])
def test_a_damaged_history_is_an_error_and_not_an_empty_result(run, home, command):
    home.mkdir()
    (home / "history.sqlite3").write_text("not a database")
    ran = run(command)
    assert (ran.status, ran.out) == (2, "")
    assert "is damaged" in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("solve", "2 to 8 numbers"),
        ("solve 1 2 3 4 5 6 7 8 9", "2 to 8 numbers"),
        ("solve 1 10000", "0 to 9,999"),
        ("solve 1 2.5", "“2.5” is not a whole number"),
        ("solve 1 2 --target 1000000", "0 to 999,999"),
        ("solve 1 2 3 --rules countdown", "no fixed target"),
        ("solve --file nowhere.txt", "nowhere.txt"),
        ("solve \x1b[2J 2", "not a number"),
        ("deal --level expert --count 500", "different hands"),
        ("deal --days 3", "without --daily"),
        ("deal --daily 2027-01-01 --seed 0", "with --daily"),
        ("targets 1 2 3 4 --within 9-1", "not a range"),
        ("deal --mode train", "as you play"),
        ("deal --daily 2027-02-30", "not a date"),
        ("daily --date 2999-01-01", "isn't out yet"),
        ("play --mode chess", "no mode is called"),
        ("play --mode sprint --seconds 5", "no meaning in Sprint"),
        ("play --player " + "x" * 25, "1 to 24 characters"),
        ("play", "needs a terminal"),
    ],
)
def test_bad_input_is_refused_with_its_cause(run, arguments, cause):
    ran = run(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
    assert "\x1b" not in ran.err


def test_play_names_the_line_of_an_unsolvable_puzzle(run, tmp_path):
    (tmp_path / "pack").write_text("Week 3\n\n1 2 3 4\n1 1 1 1\n")
    assert "line 4: 1 1 1 1 → 24 has no solution" in run("play", "--pack", tmp_path / "pack").err


def test_solving_imports_no_screen():
    code = "import sys; from make24.tui.commands import main; main(['solve', '1 3 4 6']);"
    code += "assert not {'textual', 'rich'} & set(sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code]) == b"6 / (1 - 3 / 4)\n"


@pytest.mark.skipif(sys.platform != "linux", reason="uses signals, /dev/zero and resource limits")
class TestAsAProcess:
    @pytest.mark.parametrize("end", ["interrupt", "close"])
    def test_ctrl_c_and_a_closed_pipe_end_quietly(self, end):
        with subprocess.Popen(
            [MAKE24, "solve", "1 2 3 4 5 6 7", "--every"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        ) as process:
            process.stdout.readline()
            if end == "interrupt":
                process.send_signal(signal.SIGINT)
                process.stdout.read()
            process.stdout.close()
            assert process.stderr.read() == b""
        assert process.returncode == {"interrupt": 130, "close": 141}[end]

    @pytest.mark.parametrize(
        ("arguments", "status", "limit"),
        [
            ("solve --file /dev/zero", 2, "20 MB"),
            ("play --pack /dev/zero", 2, "20 MB"),
            ("import /dev/zero", 2, "characters long"),
            ("targets --best 8 --among 1-9999", 2, "limit"),
            ("targets 9999 9973 8191 7919 6007 5003 4001 3001", 2, "limit"),
            ("deal --count 99999999999", 2, "10,000"),
            ("check 1 2 --answer=" + "(" * 100_000, 1, "500 characters"),
        ],
        ids=lambda value: str(value)[:30],
    )
    def test_input_past_a_limit_is_refused_under_a_cap(self, arguments, status, limit):
        import resource

        def cap():
            resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
            resource.setrlimit(resource.RLIMIT_CPU, (10, 10))

        env = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
        command = [MAKE24, *arguments.split()]
        ran = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, env=env)
        assert ran.returncode == status
        assert limit in ran.stdout + ran.stderr


def test_a_fault_of_our_own_is_neither_yes_nor_no(run, monkeypatch):
    monkeypatch.setattr("make24.tui.commands.solve.given_puzzle", lambda args: {}["oops"])
    ran = run("solve", "1 2 3 4")
    assert (ran.status, "a fault in make24" in ran.err) == (70, True)


def test_a_pipe_gets_utf_8_whatever_the_code_page(home):
    desk = Desk(home / "history.sqlite3")
    desk.play_out(desk.game(rounds=3))
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([MAKE24, "stats"], env=env).decode()
    assert ("▂" in printed, "??" in printed) == (True, False)


@pytest.mark.parametrize(
    "command",
    ["stats", "report", "export", "deal", "explain 1 3 4 6", "check 1 3 4 6 --answer 1+3"],
)
def test_no_command_says_no_because_its_pipe_was_closed(home, command):
    desk = Desk(home / "history.sqlite3")
    desk.play_out(desk.game(rounds=1))
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        ran = subprocess.run([MAKE24, *command.split()], stdout=pipe, stderr=subprocess.PIPE)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_a_pipe_closed_as_windows_closes_it_ends_quietly():
    code = """
import errno, sys
from make24.tui import commands
def closed(args): raise OSError(errno.EINVAL, "Invalid argument")
commands.deal.run = closed
sys.exit(commands.main(["deal"]))
"""
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (ran.returncode, ran.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        (("--mode", "learner"), "No fractions are needed."),
        (("--pack", "first-steps"), "No fractions are needed."),
        (("--pack", "fractions"), "Fractions are allowed on the way."),
    ],
)
def test_a_worksheet_speaks_of_fractions_as_its_hands_need_them(run, flags, says):
    assert says in run("deal", *flags, "--html").out


def test_large_numbers_under_make_10_are_not_taken_for_hands(run):
    assert run("solve", 9999, 9998, "=", 1, "--rules", "make10").out == "9999 - 9998\n"
    assert "several hands" in run("solve", 1158, 3478, "--rules", "make10").err


def test_lists_of_hands_whose_short_fingerprints_agree_have_their_own_boards(desk):
    setups = [
        given_setup(parse(["play", "--hands", h]), desk.profile) for h in ("5 6 12 12", "1 2 5 5")
    ]
    assert setups[0].board != setups[1].board


@pytest.mark.parametrize("top", ["Maths club 2027\n1 3 4 6", "Hand,Marks\n1 3 4 6,12"])
def test_a_year_in_a_title_and_a_column_of_marks_are_no_targets(run, tmp_path, top):
    (tmp_path / "pack").write_text(top)
    assert run("solve", "--file", tmp_path / "pack", "--json").lines[0]["target"] == 24


def test_a_list_of_hands_may_be_broken_across_lines(run):
    lines = run("deal", "--hands", "1 3\n4 6; 1 2 3 =\n 6", "--json").lines
    assert [(line["numbers"], line["target"]) for line in lines] == [
        ([1, 3, 4, 6], 24),
        ([1, 2, 3], 6),
    ]


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        ("5+3=8 then 8-2=6 Then 6x4=24", "correct: that makes 24"),
        ("5+3=8 and 8-2=6", "syntax: “and” is not a number"),
        ("six*4", "syntax: “six” is not a number"),
        ("answer (5+3-2)x4", "syntax: “answer” is not a number"),
        ("No solution.", "syntax: that is an answer only with --impossible"),
    ],
)
def test_words_in_an_answer_are_read_or_named(run, answer, says):
    assert run("check", "2 3 4 5", "--answer", answer).out.startswith(says)


def test_what_solve_prints_for_countdown_is_a_pack_of_countdown(run, tmp_path):
    path = tmp_path / "solved.jsonl"
    path.write_text(run("solve", "100 9 7 = 900", "--rules", "countdown", "--json").out)
    assert run("solve", "--file", path).out == "100 9 7 = 900\t1\t100 * 9\n"


def test_what_deal_prints_with_impossible_hands_reads_back_from_json_too(run, tmp_path):
    path, flags = tmp_path / "dealt.jsonl", ("--seed", 3, "--count", 4, "--impossible")
    path.write_text(run("deal", *flags, "--json").out)
    assert run("deal", "--pack", path).out == run("deal", *flags).out


def test_cards_that_make_nothing_at_all_are_only_unsolvable(run, tmp_path):
    path, flags = tmp_path / "k.txt", ("--rules", "krypto", "--operators", "/")
    path.write_text("12 17 = 5\n8 4 = 2")
    assert run("solve", "--file", path, *flags).out == "12 17 = 5\t0\t\n8 4 = 2\t1\t8 / 4\n"
    ran = run("solve", "12 17 = 5", *flags, "--json")
    assert (ran.status, ran.lines[0]["closest"]) == (1, None)


@pytest.mark.parametrize("words", ["--rules krypto", "--seed=3", "1 3 4 6", "countdown"])
def test_a_missing_command_is_named(run, words):
    ran = run(*words.split())
    assert ran.status == 2
    assert "A command comes first" in ran.err
    assert "A command comes first" not in run("play", "--colour").err
