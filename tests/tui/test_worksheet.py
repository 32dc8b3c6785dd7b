import html
import re

import pytest

from make24.core.puzzle import make_puzzle
from make24.tui.render.worksheet import worksheet

HANDS = [
    (make_puzzle([1, 3, 4, 6]), "6 / (1 - 3 / 4)"),
    (make_puzzle([2, 9999, 5], 9989), "9999 - 2 * 5"),
]


def words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def pages(hands, title="Week 3"):
    body = worksheet(hands, title).partition("<body>")[2]
    return map(words, body.split('<section class="key">'))


def test_puzzles_are_numbered_and_only_the_key_has_answers():
    sheet, key = pages(HANDS)
    assert sheet.startswith("Week 3 Name Date")
    assert sheet.endswith("1. Make 24 1 3 4 6 2. Make 9989 2 9999 5")
    assert key.endswith("1. 6 ÷ (1 − 3 ÷ 4) = 24 1 3 4 6 2. 9999 − 2 × 5 = 9989 2 9999 5")
    assert ".key { break-before: page; }" in worksheet(HANDS, "")


@pytest.mark.parametrize(
    ("rules", "use", "steps"),
    [
        ("24", "every number once", "Fractions are allowed"),
        ("krypto", "every number once", "whole and 0 or more"),
        ("countdown", "each number at most once", "whole and 1 or more"),
    ],
)
def test_instructions_follow_the_rules(rules, use, steps):
    sheet, _ = pages([(make_puzzle([4, 6], 24, rules), "4 * 6")] * 2)
    assert sheet.count(use) == sheet.count(steps) == 1


@pytest.mark.parametrize(
    ("numbers", "columns"),
    [([13] * 4, 3), ([25] * 5, 2), ([100] * 6, 2), ([9999] * 4, 2), ([9999] * 8, 1)],
)
def test_wider_hands_get_fewer_columns(numbers, columns):
    assert f"repeat({columns}," in worksheet([(make_puzzle(numbers), "")], "")


def test_a_title_stays_text():
    title = "</title><script>alert(1)</script> & $puzzles é"
    assert "<script" not in worksheet(HANDS, title)
    assert all(title in page for page in pages(HANDS, title))
    assert "\x1b" not in worksheet(HANDS, "\x1b[2J")


def test_the_page_needs_no_other_file_and_no_encoding():
    page = worksheet(HANDS, "二十四点")
    assert page.isascii()
    assert not re.search(r"src=|href=|url\(|@import", page)
