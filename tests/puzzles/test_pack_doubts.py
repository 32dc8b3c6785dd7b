"""What may be a target or a puzzle is read as that, or refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import A, B, puzzles, read

from make24.core.errors import InputError
from make24.core.puzzle import make_puzzle, spell


@pytest.mark.parametrize(
    "row",
    [
        *("1 3 4 x", "1 3 4 six", "1 3 four six", "l 3 4 6", "1,3,4,x", "1,3,4,six", "x,3,4,6"),
        *("1,3,,6", "1,2,3,4,6x", "1 3 4 6.5", "1 3 4 -6", "1346", "1-3-4-6", "AKQJ", "A,J,Q,X"),
        *("1 3 4 6 = ", "1 3 4 6 = ten", "1 3 4 6 hard", "Make 36: 1 3 4 6", "1 3 4 10000", "7"),
        *("1 3 4 6     3 3 8 8", "1 3 4 6  3 3 8 8", "1 3 4 6    36", "1,3,4,6=24,3,3,8,8=24"),
        *("1 3 4 6 12s", "TS JH QD KC", "ace king queen jack", "1,3,4,6,10", "1,3,4,6,,3,3,8,8"),
        *("1 2 3 4 5 6 7 8 9", "1 3 4 6 = 1.000", "1 3 4 6,3 3 8 8", "1,000 2 3 4", "1 3 4 6²"),
    ],
)
def test_a_bad_row_is_named_even_at_the_top(row):
    with pytest.raises(InputError, match=r"^line 1: "):
        read(f"{row}\n3 3 8 8\n")
    with pytest.raises(InputError, match=r"^line 3: "):
        read(f"3 3 8 8\n\n{row}\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1,3,4,6,24\n3,3,8,8,24", "line 1: “24” in column 5 may be a card or the target"),
        ("1,1,3,4,6\n2,3,3,8,8\n3,1,5,5,5", "line 1: “1” in column 1 may be a card or a rank"),
        (",0,1,2,3\n0,1,3,4,6\n1,3,3,8,8", "line 2: .* may be a card or"),
        ("1 3 4 6,24\n1 2 3 4 6,25", "line 2: “25” in column 2 may be the target"),
        ("36,1 3 4 6\n36,3 3 8 8", "line 1: “36” in column 1 may be the target"),
        ("1 3 4 6 = 24,901\n3 3 8 8 = 24,17", "line 1: .* may be part of the target"),
        ("1,3,4,6,24\n1,2,3,4,6,25", "line 1: “24” in column 5 may be a card"),
        ("1,3,4,6,10\n5,3,4,5,10\n1,5,5,5,10", "line 1: “10” in column 5 may be a card"),
        ("1 3 4 6,24.0\n1 2 3 4 6,36.0", "line 2: “36.0” in column 2 may be the target"),
        ("1 3 4 6,make 25", "line 1: “make 25” in column 2 may be the target"),
        ("Card 1,Card 2,Crad 3,Card 4\n1,3,4,6", "line 2: “4” under “Crad 3” may be"),
        (
            "Big 1,Big 2,Low 1,Low 2,Low 3,Low 4,Target\n25,50,1,2,3,4,9",
            "“25” under “Big 1” may be a card",
        ),
        ("Rank Hand\n1 1 3 4 6", "line 2: there are more cells than headings"),
        ("Hand,Traget\n1 3 4 6,25", "line 2: “25” under “Traget” may be the target"),
        ("Hand,Total\n1 3 4 6,25", "line 2: “25” under “Total” may be the target"),
        ("Getallen;Doel\n1 3 4 6;25", "line 2: “25” under “Doel” may be the target"),
        ("Hand,Target\n1 3 4 6 = 25,24", "line 2: there are two targets"),
        ("Hand,Target,Goal\n1 3 4 6,24,25", "“Target” and “Goal”"),
        ("Hand,Target\n1,3,4,6,24", "line 2: there are more cells than headings"),
        ("Hand,Target\n1 3 4 6,1,000", "line 2: there are more cells than headings"),
        ("Hand,Target\nbanana,24\n1 3 4 6,24", "line 2: “banana” is not"),
        ("Hand,Pupil\nbanana,Ann\n1 3 4 6,Bo", "line 2: “banana” is not"),
        ("Rank,Hand\n1,1 3 4 6\n2,", "line 3: the cell under “Hand” is empty"),
        (",3,4,6\n3,3,8,8", "line 1: the gap in column 1 may be a card"),
        ("#REF!,3,4,6\n3,3,8,8", "line 1: “#REF!” in column 1 may be a card"),
        ("a,b,c,d\n1,,4,6", "line 2: the cell under “b” is empty"),
        ("p,r,s,t,u\n1,1,3,4,6", "line 1: "),
        ("Hand\nbanana\n1 3 4 6", "line 2: “banana” is not"),
        ("Make 36\n1 3 4 6", "line 2: this row has no target, and “Make 36” speaks of 36"),
        ("1 3 4 6\nbanana", "line 2: “banana” is not"),
        ('1 3 4 6,"hard\n3 3 8 8,easy\n1 5 5 5,"ok"', "line 1: a quote"),
        ("1 3 4 6\n" * 300 + '3 3 8 8,"hard\n1 5 5 5,', "^line 301: a quote"),
        ("1 3 4 6\n" + "1," * 6000, "line 2: over 10,000 characters"),
        ("1 3 4 6\n3 3 8 8" + ",x" * 100, "line 2: over 100 columns"),
        ("901,1 3 4 6\n17,3 3 8 8", "line 1: “901” in column 1 may be the target"),
        ("4 4 4 4,1\n4 4 4 4,2\n4 4 4 4,3", "line 1: “1” in column 2 may be the target"),
        ("First,Second,Third,Get to\n2,3,4,10", "“10” under “Get to” may be"),
        ("#1 1 3 4 6\n3 3 8 8", "line 1: “#1 1 3 4 6” may be a puzzle"),
        ("Hand,Week 2\n1 3 4 6,3 3 8 8", "“3 3 8 8” under “Week 2” may be a second puzzle"),
        ("#3 3 8 8", "may be a puzzle or a comment"),
        ("1,3,4,6,2:30", "may end in a time"),
        ('{"nums": [3, 5, 7], "reach": 22}', "“22” under “reach” may be the target"),
        ('{"nums": [3, 5, 7], "target": 22, "target": 23}', "both name the target"),
        ('{"36": [[1, 3, 4, 6]]}', "“36” .* may be the target"),
        ('{"nums": [1, 2], "more": [{"nums": [3, 4]}]}', "may be a second puzzle"),
        ('{"nums": [1, 2]}\n{"nums": [1, true]}', "line 2: “True” is not"),
        ('{"nums": [1, 2]}\n{"nums": [1, 2}', "line 2: this is not valid JSON"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep lists"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep objects"),
        ("", "no puzzles"),
        ("Week 3\nHand,Target\n\n", "no puzzles"),
        (b"PK\x03\x04\x14\x00", "save it as CSV"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a text file"),
        (bytes(1000), "not a text file"),
    ],
)
def test_an_unclear_file_is_refused_with_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        read(text)


@pytest.mark.parametrize("heading", ["Number to make", "Get to", "Magic number", "Points to reach"])
def test_a_column_that_may_be_the_target_is_refused_until_it_is_named(heading):
    text = f"Rank,Hand,{heading}\n7,1 3 4 6,25\n9,3 3 8 8,"
    with pytest.raises(InputError, match=f"line 2: .* --target-column '{heading}'"):
        read(text)
    for column in (heading, heading.upper(), "3"):
        assert puzzles(text, target_column=column) == ["1 3 4 6 → 25", B]
    assert puzzles(text, target_column="none") == [A, B]
    with pytest.raises(InputError, match="no column “Aim”: the columns are “Rank, Hand, "):
        read(text, target_column="Aim")


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("1,3,4,6,25\n3,3,8,8", "5"),
        ("25,1,3,4,6\n24,3,3,8,8", "1"),
        ("Hand,Target,Goal\n1 3 4 6,9,25\n3 3 8 8,9,24", "Goal"),
        ('{"xs": [1, 3, 4, 6], "y": 25}\n{"xs": [3, 3, 8, 8]}', "y"),
    ],
)
def test_any_column_can_be_named_as_the_target(text, column):
    assert puzzles(text, target_column=column) == ["1 3 4 6 → 25", B]


@pytest.mark.parametrize("form", ["{}\n1 3 4 6", "1 3 4 6\n# {}", "1 3 4 6 # {}"])
@pytest.mark.parametrize(
    "words",
    [
        *("The target is 36", "Making 36", "36 game", "Doel: 36", "算36点", "Homework: 36"),
        *("Make ten", "Thirty-six game", "Make 7", "Week 3: get to 36 if you can"),
    ],
)
def test_words_that_may_give_the_target(form, words):
    text = form.format(words)
    with pytest.raises(InputError, match=r"speaks of .* --target"):
        read(text)
    assert puzzles(text, target=25) == ["1 3 4 6 → 25"]
    assert puzzles(text.replace("1 3 4 6", "1 3 4 6 = 24")) == [A]


# No word that vouches for a number, such as “week”, can be spelt with these letters.
words = st.text("bfjlouvyzäш数", min_size=3, max_size=6)
hands = st.lists(st.integers(1, 13), min_size=4, max_size=4)
TARGET_PLACES = [
    *("{word} {target}\n{hand}", "{target} {word}\n{hand}", "{hand}\n# {word} {target}"),
    *("{hand}\n{word} {target}", "{hand} # {word}: {target}", "{hand}{gap}{target}"),
    *("{target}{gap}{hand}", "{hand}{gap}{word} {target}", "{word}{gap}{target}\n{hand}"),
    *("Hand{gap}{word}\n{hand}{gap}{target}", "{word}{gap}Hand\n{target}{gap}{hand}"),
    '{{"nums": "{hand}", "{word}": {target}}}',
    '{{"{word}": {{"{word}": {target}}}, "puzzles": ["{hand}"]}}',
]
PUZZLE_PLACES = [
    *("{word} {other}\n{hand}", "#1 {other}\n{hand}", "{hand}\n{word}{gap}{other}"),
    *("{hand}{gap}{other}", "{hand} = 24{gap}{other} = 24", "{hand}{gap}{word}{gap}{other}"),
    *("Hand{gap}{word}{gap}Target\n{hand}{gap}{other}{gap}24", "{other}\nHand{gap}Target\n{hand}"),
    '{{"nums": "{hand}", "{word}": "{other}", "target": 24}}',
]
gaps = st.sampled_from([",", ";", "\t", "|", "     "])


def puzzles_or_none(text):
    try:
        return [row.puzzle for row in read(text).rows]
    except InputError:
        return None


@settings(max_examples=300)
@given(st.sampled_from(TARGET_PLACES), hands, st.integers(25, 999), words, gaps)
def test_a_number_that_may_be_the_target_is_never_dropped(form, hand, target, word, gap):
    text = form.format(hand=spell(hand), target=target, word=word, gap=gap)
    assert puzzles_or_none(text) in (None, [make_puzzle(hand, target)])


@settings(max_examples=300)
@given(st.sampled_from(PUZZLE_PLACES), hands, hands, words, gaps)
def test_a_second_puzzle_is_never_dropped(form, hand, other, word, gap):
    found = puzzles_or_none(form.format(hand=spell(hand), other=spell(other), word=word, gap=gap))
    expected = {make_puzzle(hand).in_order, make_puzzle(other).in_order}
    assert found is None or {puzzle.in_order for puzzle in found} == expected
