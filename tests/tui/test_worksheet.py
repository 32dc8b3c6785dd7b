import html
import re

import pytest

from make24.core.checker import check


def words(markup):
    markup = re.sub(r"<span>(\d+)</span><i>/</i><span>(\d+)</span>", r"\1/\2", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split()).replace(" ;", ";")


@pytest.fixture
def pages(run):
    """The words of the sheet, and those of its key."""

    def pages(*flags):
        ran = run("deal", "--html", *flags)
        assert ran.err == ""
        return [words(each) for each in ran.out.partition("<body>")[2].split('class="key">')]

    return pages


def test_puzzles_are_numbered_and_only_the_key_has_answers_and_steps(pages):
    sheet, key = pages("--hands", "Week 3; 1 3 4 6; 2 9999 5 = 9989")
    assert sheet.startswith("Week 3 Level: ")
    assert "1. Make 24 1 3 4 6 2. Make 9989 2 9999 5" in sheet and "=" not in sheet
    steps = "3 ÷ 4 = 3/4; 1 − 3/4 = 1/4; 6 ÷ 1/4 = 24"
    assert f"1. 1, 3, 4, 6 6 ÷ (1 − 3 ÷ 4) = 24 {steps} 2. " in key


@pytest.mark.parametrize("rules", ["24", "countdown"])
def test_the_level_and_seed_on_a_sheet_deal_it_again(pages, rules):
    flags = ("--rules", rules, "--level", "hard", "--count", 2)
    first = pages(*flags)
    seed = re.search(r"Level: hard .* seed (\d+)", first[0])[1]
    assert pages(*flags, "--seed", seed) == first


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ("--rules krypto", "every card once, with + − × ÷ and brackets. Keep steps whole and 0"),
        ("--rules countdown", "each tile at most once"),
        ("--rules primer", "with only + − and brackets."),
        ("--rules integers", "A minus sign belongs to its card"),
        ("--rules exponents", "a square, a cube or an exact root"),
        ("--allow factorial,root", "You may also use exact square roots (√); factorials (!)."),
        ("--target 36", "Make 36 Level"),
        ("--target 1-100", "Make the target"),
    ],
)
def test_instructions_follow_the_rules(pages, flags, says):
    assert pages(*flags.split(), "--count", 3, "--seed", 1)[0].count(says) == 1


def test_hands_with_no_solution_are_marked_only_in_the_key(pages):
    sheet, key = pages("--hands", "1 1 1 1; 4 6", "--impossible")
    assert "Some hands may have no solution" in sheet and "No solution" not in sheet
    assert "1. 1, 1, 1, 1 No solution 2. 4, 6 " in key


def test_fractions_stand_over_a_bar_and_the_key_is_right(run, pages):
    flags = ("--rules", "fractions", "--hands", "3/4 0.5 16")
    assert '"card"><span class="fraction"><span>3</span>' in run("deal", "--html", *flags).out
    answer = re.search(r"0\.5, 16 (.*?) = 24", pages(*flags)[1])[1]
    assert check(["3/4", "0.5", 16], answer, rules="fractions").correct


@pytest.mark.parametrize(
    ("hand", "columns"),
    [("13 13 13 13 = 0", 3), ("25 25 25 25 25 = 25", 2), ("9999 " * 4 + "= 0", 2)],
)
def test_wider_hands_get_fewer_columns(run, hand, columns):
    assert f"repeat({columns}," in run("deal", "--html", "--hands", hand).out


def test_a_title_stays_text_and_the_page_needs_no_other_file(run, pages, tmp_path):
    title = "</title><script>alert()</script> & $puzzles é 数"
    (tmp_path / "pack").write_text(f"{title}\x1b\n4 6", encoding="utf-8")
    page = run("deal", "--html", "--pack", tmp_path / "pack").out
    assert page.isascii() and not re.search(r"<script|\x1b|src=|href=|url\(|@import", page)
    assert all(title in each for each in pages("--pack", tmp_path / "pack"))


def test_a_sheet_names_its_mode_and_only_tiles_that_its_hands_have(pages):
    assert "Hunt · Level: mixed" in pages("--mode", "hunt", "--count", 1)[0]
    assert "4 large" not in pages("--rules", "countdown", "--level", "starter", "--large", 4)[0]
