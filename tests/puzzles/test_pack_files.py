"""Encodings, limits, and files made at random."""

import csv
import io
import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import A, B, puzzles, read

from make24.core.errors import InputError
from make24.core.puzzle import make_puzzle
from make24.core.rule_sets import GAMES
from make24.puzzles.packs.file import MOST_BYTES
from make24.puzzles.packs.reader import read_pack


@pytest.mark.parametrize(
    ("encoding", "title"),
    [
        ("utf-8", "Größen für Anfänger"),
        ("utf-8", "Go × ÷ − ✓ ★"),
        ("utf-8-sig", "Größen für Anfänger"),
        ("utf-16", "Größen für Anfänger"),
        ("utf-16-le", "Week 3"),
        ("utf-32", "Week 3"),
        ("cp1252", "Größen für Anfänger"),
        ("cp1252", "Café crème"),
        ("cp1252", "Year 6’s homework"),
        ("cp1251", "Домашнее задание"),
        ("gb18030", "二十四点"),
        ("utf-16", "上 二十四点"),
        ("cp932", "テンパズルの問題"),
    ],
)
@pytest.mark.parametrize("copies", [1, 200])
def test_encodings(encoding, title, copies):
    text = f"{title}\r\nHand;Target\r\n" + "1 3 4 6;24\r\n3 3 8 8;24\r\n" * copies
    pack = read(text.encode(encoding))
    assert (pack.title, [str(row.puzzle) for row in pack.rows]) == (title, [A, B] * copies)


@pytest.mark.parametrize("count", [1, 3, 200])
@pytest.mark.parametrize("comma", "，、")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "gb18030", "cp932"])
def test_only_digits_and_wide_commas(encoding, comma, count):
    rng = Random(count)
    hands = [tuple(rng.choices(range(1, 14), k=4)) for _ in range(count)]
    text = "\n".join(comma.join(map(str, hand)) for hand in hands)
    assert [row.puzzle.numbers for row in read(text.encode(encoding)).rows] == hands


@pytest.mark.parametrize("note", ["hard", "größer"])
def test_colour_codes_leave_a_file_readable(note):
    assert puzzles(f"Hand,Note\n1 3 4 6,\x1b[31m{note}\x1b[0m") == [A]


def test_utf_8_that_shows_only_at_the_end():
    assert puzzles("1 3 4 6\n" * 30_000 + "3，3，8，8")[-1] == B


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp1252", "gb18030"])
def test_notes_in_an_old_encoding_leave_the_puzzles_whole(encoding):
    assert puzzles("Hand;Note\n1 3 4 6;für 6 ÷ x\n3 3 8 8;é".encode(encoding)) == [A, B]


def test_an_endless_source_is_refused_at_the_limit():
    class Endless:
        given = 0

        def read(self, size):
            self.given += size
            return b"\n" * size

    source = Endless()
    with pytest.raises(InputError, match="over 20 MB"):
        read_pack(source)
    assert source.given == MOST_BYTES + 1


def test_a_hundred_thousand_rows():
    rows = read("".join(f"{n % 13} 3 4 6 = {n}\n" for n in range(100_000))).rows
    assert len(rows) == 100_000
    assert rows[-1] == (100_000, make_puzzle([99_999 % 13, 3, 4, 6], 99_999))


hands = st.lists(st.integers(0, 9999), min_size=2, max_size=8)
packs = st.lists(st.builds(make_puzzle, hands, st.integers(0, 999_999)), min_size=1, max_size=5)


@given(packs, st.sampled_from([" ", ", ", ",", "\t", ";"]))
def test_typed_puzzles_read_back(pack, gap):
    text = "\n".join(f"{gap.join(map(str, p.numbers))} = {p.target}" for p in pack)
    assert [row.puzzle for row in read(text).rows] == pack


@given(packs, st.sampled_from(",;\t"), st.text('ab 12,;"\n', max_size=9), st.booleans(), st.data())
def test_saved_tables_read_back(pack, separator, note, spread, data):
    cards = [f"Card {place}" for place in range(1, 9)] if spread else ["Hand"]
    text = io.StringIO()
    header = data.draw(st.permutations(["Rank", "Target", "Notes", *cards]))
    writer = csv.DictWriter(text, header, delimiter=separator)
    writer.writeheader()
    for puzzle in pack:
        cells = puzzle.numbers if spread else [" ".join(map(str, puzzle.numbers))]
        beside = {"Rank": 7, "Target": puzzle.target, "Notes": note}
        writer.writerow(dict(zip(cards, cells, strict=False)) | beside)
    assert [row.puzzle for row in read(text.getvalue()).rows] == pack


@pytest.mark.parametrize("note", ["2 12", "3 3 8 8"])
def test_a_note_that_looks_like_a_hand_leaves_the_cards_their_columns(note):
    assert puzzles(f"Card 1,Card 2,Card 3,Card 4,Target,Notes\n1,3,4,6,24,{note}") == [A]


pieces = st.sampled_from(
    [
        *'\n\n\n,,;\t|  "#=.-()0134AKb²٣\x1b',
        *"[]{}:",
        *('"a":', "[1,3]", "1158", "#1 ", "AS", "Note", "36"),
        *("1 3 4 6", "1,3,4,6", "000", "9" * 30, "sep=", "Hand", "Target", "Card 1", "Card 2"),
    ]
)


keys = st.sampled_from(["nums", "target", "a", "b", "id", "", "36"])
documents = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 40) | st.floats() | pieces,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=12,
)


@settings(max_examples=400)
@given(
    st.binary() | st.lists(pieces, max_size=30).map("".join) | documents.map(json.dumps),
    st.sampled_from(list(GAMES.values())),
    st.sampled_from([None, None, "none", "1", "2", "target"]),
)
def test_any_file_gives_puzzles_or_a_clear_error(text, rules, column):
    try:
        pack = read(text, rules=rules, target_column=column)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert pack.rows and pack.title.isprintable()
