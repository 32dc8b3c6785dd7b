"""Packs and one-line puzzles, as the commands take them."""

import pytest
from playing import Desk

from make24.core.game.recorder import Recorder
from make24.core.history.file import history_path
from make24.tui.commands.arguments import parse
from make24.tui.commands.flags import given_setup


@pytest.mark.parametrize("command", ["solve --file", "deal --pack"])
def test_the_refusal_names_the_flag_that_fixes_it(run, tmp_path, command):
    (tmp_path / "pack").write_text("Hand,Get to\n1 3 4 6,25\n")
    arguments = (*command.split(), tmp_path / "pack", "--json")
    refused = run(*arguments)
    assert refused.status == 2 and "--target-column 'Get to'" in refused.err
    assert [line["target"] for line in run(*arguments, "--target-column", "Get to").lines] == [25]


@pytest.mark.parametrize(
    "command",
    ["deal --seed 1", "deal --daily 2027-01-01", "solve 1 1 1 1", "solve 1 2 3 4 5 6 = 36"],
)
def test_what_json_prints_is_a_pack(run, tmp_path, command):
    printed = run(*command.split(), "--json")
    (tmp_path / "pack").write_text(printed.out)
    again = run("solve", "--file", tmp_path / "pack", "--json", "--limit", 1)
    asked = [[(line["numbers"], line["target"]) for line in ran.lines] for ran in (printed, again)]
    assert asked[0] == asked[1] != []


def test_a_json_object_as_the_numbers(run):
    typed = '{"nums": [3, 5, 7], "target": 22}'
    assert run("solve", typed).out == run("solve", "3 5 7 = 22").out
    assert run("check", typed, "--answer=3*5+7").status == 0
    assert "two targets" in run("solve", typed, "--target", 9).err
    assert "may be the target" in run("solve", typed.replace("target", "y")).err
    assert "several puzzles" in run("solve", "[[1, 2], [3, 4]]").err


def test_the_flag_needs_a_file(run):
    assert "--target-column can't go" in run("solve", "1 3 4 6", "--target-column", "y").err


@pytest.mark.parametrize("form", [(), ("--json",)])
@pytest.mark.parametrize(
    "flags",
    ["--rules fractions", "--rules countdown", "--allow power,root --target 1-50", "--impossible"],
)
def test_a_dealt_pack_brings_its_rules_along(run, tmp_path, flags, form):
    flags = (*flags.split(), "--seed", 3, "--count", 8)
    (tmp_path / "pack").write_text(run("deal", *flags, *form).out)
    again = ("--pack", tmp_path / "pack", *({"--impossible"} & {*flags} if form else ()))
    both = (run("deal", *given, "--json").lines for given in (flags, again))
    dealt, read = ([{**line, "level": ""} for line in lines] for lines in both)
    assert dealt == read != []


def test_a_game_has_one_rule_set(run, tmp_path):
    (tmp_path / "pack").write_text("Hand,Rules\n4 6,\n-4 -6,integers")
    assert "line 3: a game has one rule set" in run("deal", "--pack", tmp_path / "pack").err


@pytest.mark.parametrize(
    ("hand", "played_with", "asked_with"),
    [("1 2 3 6", "--target 36", "--target 36"), ("1 1 1 1", "--allow factorial", "")],
)
def test_a_report_finds_a_file_that_was_played_with_flags(
    run, tmp_path, hand, played_with, asked_with
):
    (file := tmp_path / "pack").write_text(f"Week 4\n{hand}\n")
    desk = Desk(history_path(), "Red")
    setup = given_setup(parse(["play", "--pack", str(file), *played_with.split()]), desk.profile)
    desk.play_out(Recorder(setup, desk.profile, desk.clock))
    assert "Finished by 1 of 1" in run("report", "--pack", file, *asked_with.split()).out
    assert ("--target" in run("report", "--pack", file).err) == bool(asked_with)


def test_a_report_shows_a_file_under_each_of_the_rules_that_it_was_played_by(run, tmp_path):
    (file := tmp_path / "pack").write_text("Week 4\n1 2 3 4\n")
    for name, flags in (("Red", ["--allow", "power"]), ("Blue", [])):
        desk = Desk(history_path(), name)
        setup = given_setup(parse(["play", "--pack", str(file), *flags]), desk.profile)
        desk.play_out(Recorder(setup, desk.profile, desk.clock))
    assert run("report", "--pack", file).out.count("Finished by 1 of 2") == 2


def test_all_four_operators_are_never_ignored_on_a_pack(run, tmp_path):
    (file := tmp_path / "pack").write_text("# rules: primer\n2 3 4 = 24\n")
    arguments = ("solve", "--file", file, "--operators", "+-*/")
    assert "add --rules primer" in run(*arguments).err
    assert run(*arguments, "--rules", "primer").status == 0
    file.write_text("# rules: 24;operators=+-\n2 3 4 = 24\n")
    assert run(*arguments).err.endswith("have other operators\n")


@pytest.mark.parametrize("title", ["# rules: primer\nWeek 3", "Week 3\nRules: primer"])
def test_a_title_of_two_lines_may_name_the_rules(run, tmp_path, title):
    rows = f'"{title}",,\nHand,Target,Answer\n4 6 2,12,4*6/2\n'
    (file := tmp_path / "sheet.csv").write_text(rows)
    assert run("check", "--file", file, "--json").lines[0]["verdict"] == "illegal_step"
    assert "<title>Week 3</title>" in run("deal", "--pack", file, "--html").out


@pytest.mark.parametrize("space", ["", " "])
@pytest.mark.parametrize("line", ["rules: make10", "# impossible"])
def test_a_line_in_a_quoted_cell_says_nothing_about_the_sheet(run, tmp_path, line, space):
    rows = f'1 2 3 4,{space}"1+2+3+4\n{line}\n"\n1 2 3 4,(1+3)*(2+4)\n1 1 1 1,no solution\n'
    (file := tmp_path / "sheet.csv").write_text(f"Hand,Answer\n{rows}")
    marked = run("check", "--file", file, "--json").lines
    assert [each["verdict"] == "correct" for each in marked] == [False, True, False]


@pytest.mark.parametrize("rules", ["24", "primer", "countdown"])
def test_starters_are_starters_in_a_pack_too(run, tmp_path, rules):
    dealt = run("deal", "--rules", rules, "--level", "starter", "--seed", 3).out
    (file := tmp_path / "pack").write_text(dealt)
    assert run("deal", "--pack", file).out == dealt
    assert "Level: starter<" in run("deal", "--pack", file, "--html").out
