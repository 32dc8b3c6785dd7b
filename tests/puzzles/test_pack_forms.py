"""The forms in which people keep puzzles."""

import pytest
from packs import A, B, puzzles, read

from make24.core.errors import InputError
from make24.core.puzzle import make_puzzle, read_puzzle
from make24.core.rule_sets import COUNTDOWN, GAMES, MAKE_TEN


@pytest.mark.parametrize(
    "text",
    [
        "1 3 4 6\n3 3 8 8",
        "1,3,4,6\n3, 3, 8, 8\n",
        "1 3 4 6\r\r3,3,8,8\r",
        "1;3;4;6;;\r\n;;;;;\r\n3;3;8;8;;\r\n",
        "1\t3\t4\t6\n3 3 8 8",
        ",1,3,4,6\n,3,3,8,8",
        "a 3 4 6\n3 3 8 8",
        "１ ３　４ ６ ＝ ２４\n３，３，８，８",
        "1、3、4、6\n3、3、8、8",
        "1. 1 3 4 6\n2) 3 3 8 8",
        "1. 1, 3, 4, 6\n2. 3, 3, 8, 8",
        "1.\t1 3 4 6\n2.\t3 3 8 8",
        "- 1 3 4 6\n- 3 3 8 8",
        "Puzzle 1: 1 3 4 6\nPuzzle 2: 3 3 8 8",
        "# hard; both\n1 3 4 6  # one way, 2 steps\n# 1 1 1 1\n3,3,8,8 # too",
        "#1,1 3 4 6\n#2,3 3 8 8",
        "1,3,4,6,hard\n3,3,8,8,try 8/3",
        "Ann,1,3,4,6\nBo,3,3,8,8",
        "1,1 3 4 6,4.4,99%\n2,3 3 8 8,5,98%",
        "#1 1 3 4 6\n#2 3 3 8 8",
        "#3 3 8 8\n# 1 2 3 4 6 = 25\n1 3 4 6\n3 3 8 8\n# 12 more to come, by Red, 2019",
        "AS 3H 4D 6C\n3♠,3♥,8♦,8♣",
        " 1   3   4   6\n 3   3   8   8",
        "[1, 3, 4, 6]\n(3,3,8,8)",
        "1,3,4,6:24\n3 3 8 8: 24",
        "Hand,Total time,Level,Note\n1 3 4 6,45,2,36\n3 3 8 8,90,3,1 2 3 4",
        "Hand,Folge,Dauer\n1 3 4 6,1,4.5\n3 3 8 8,2,12",
        "Hand,Target,Magic number\n1 3 4 6,24,36\n3 3 8 8,,12",
        "2027-01-02,1,3,4,6 = 24,3\n2027-01-03,3,3,8,8 = 24,***",
        "Year 7, set A\n#,Deal,Target\n5,1 3 4 6,24\n2,3 3 8 8,24",
        "Level,Hand\neasy,1 3 4 6\n#hard,1 5 5 5\nhard,3 3 8 8",
        "[[1, 3, 4, 6], [3, 3, 8, 8]]",
        '["1 3 4 6", "3 3 8 8"]',
        '[\n {"id": 7, "numbers": [1, 3, 4, 6]},\n {"cards": "3 3 8 8", "target": null}\n]',
        'Week 3\n# a comment\n{"nums": [1, 3, 4, 6], "target": 24.0}\n3 3 8 8',
        '{"title": "Week 3", "easy": [["A", 3, 4, 6]], "hard": [{"a": 3, "b": 3, "c": 8, "d": 8}]}',
        "1 3 4 6,24\n3 3 8 8,24",
        "1 3 4 6\t1\t6/(1-3/4)\n3 3 8 8\t2\tone\tanother",
        "1 3 4 6;4,48\n3 3 8 8;5,2",
        "1,3,4,6;hard\n3,3,8,8;harder",
        "Puzzles\n1,3,4,6\n3,3,8,8",
        "Rank,Puzzles,AMT (s),Solved rate\n7,1 3 4 6,4.4,99.20%\n9,3 3 8 8,5,98%",
        "Notes;CARD 2;card 1;Card 3;Card 4;Level\n2 ways;3;1;4;6;5\n;3;3;8;8;1",
        "A,B,C,D\nA,3,4,6\n3,3,8,8",
        "No.,n1,n2,n3,n4\n5,1,3,4,6\n2,3,3,8,8",
        "No.,n1,n2,n3,n4\n#DIV/0!,1,3,4,6\n#N/A,3,3,8,8",
        "#,a,b,c,d\n5,1,3,4,6\n2,3,3,8,8",
        "id,w,x,y,z\n5,1,3,4,6\n2,3,3,8,8",
        "Rank,1,2,3,4\n5,1,3,4,6\n2,3,3,8,8",
        "Puzzle,First,Second,Third,Fourth,Seconds\n5,1,3,4,6,9\n2,3,3,8,8,9",
        "Card,Card,Card,Card,Minutes\n1,3,4,6,2\n3,3,8,8,5",
        "Kaart 1;Kaart 2;Kaart 3;Kaart 4\n1;3;4;6\n3;3;8;8",
        "Puzzle,Numbers,Try 1,Try 2\n1,1 3 4 6,5,6\n2,3 3 8 8,7,8",
        "No,Numbers,,,,Target\n1,1,3,4,6,24\n2,3,3,8,8,24",
        ",hand\n0,1 3 4 6\n1,3 3 8 8",
        ",n1,n2,n3,n4,target\n0,1.0,3.0,4.0,6.0,24.0\n1,3.0,3.0,8.0,8.0,",
        'numbers,target\n"[1, 3, 4, 6]",24\n"3,3,8,8",24',
        "hand,note\n1 3 4 6,a; b\n3 3 8 8,c; d, e",
        "Hand,Answer\n1 3 4 6,6/(1-3/4)\n3 3 8 8,24",
        "hand,target\n1 3 4 6,24\nhand,target\n3 3 8 8,24",
        "sep=;\nHand;Target\n1,3,4,6;24,00\n3,3,8,8;24",
        "| Hand | Target |\n|---|---|\n| 1 3 4 6 | 24 |\n| 3 3 8 8 | 24 |",
        "a b c d target\n1 3 4 6 24\n3 3 8 8 24",
        "Rank  Hand     Target\n1     1 3 4 6  24\n2     3 3 8 8  24",
    ],
)
def test_one_pack_in_many_forms(text):
    assert puzzles(text) == [A, B]


@pytest.mark.parametrize(
    "text",
    [
        "1 3 4 6\n1 2 3 4 6 = 25",
        "1,3,4,6\n1,2,3,4,6=25",
        "1,3,4,6,,\n1,2,3,4,6,= 25",
        "1 3 4 6 → 24\n1 2 3 4 6 -> 25",
        "1 3 4 6,=,24\n1 2 3 4 6,=,25",
        "GOAL\tHand\n\t1 3 4 6\n25\t1 2 3 4 6",
        "# numbers, target\n1 3 4 6, 24\n1 2 3 4 6, 25",
        "Zahlen;Ziel\n1 3 4 6;24\n1 2 3 4 6;25",
        "c1,c2,c3,c4,c5,Target number\n1,3,4,6,,24\n1,2,3,4,6,25",
        "Hand,Note\n1 3 4 6,\n1 2 3 4 6 = 25,five",
        "1,3,4,6\n1,2,3,4,6: 25",
        '{"nums": [1, 3, 4, 6]}\n{"nums": [1, 2, 3, 4, 6], "meta": {"goal": 25}}',
        '[[1, 3, 4, 6], {"target": 25, "puzzles": [[1, 2, 3, 4, 6]]}]',
    ],
)
def test_own_targets_and_hands_of_different_sizes(text):
    assert puzzles(text) == [A, "1 2 3 4 6 → 25"]


@pytest.mark.parametrize(
    "text",
    [
        "2 5 10 10 = 1,000",
        "2,5,10,10 = 1,000",
        "2 5 10 10 = 1 000",
        'Hand,Target\n2 5 10 10,"1,000"',
        "Hand;Target\n2 5 10 10;1\u202f000",
    ],
)
def test_thousands_in_a_target(text):
    assert puzzles(text) == ["2 5 10 10 → 1000"]


def test_card_letters_in_the_first_row_are_no_header():
    assert puzzles("A,J,Q,K\nk q j a") == ["1 11 12 13 → 24", "13 12 11 1 → 24"]


def test_the_default_target_serves_rows_without_one():
    assert puzzles("1 3 4 6\n1 2 = 0", target=10) == ["1 3 4 6 → 10", "1 2 → 0"]
    (row,) = read("25 50 75 100 3 6 = 952", rules=COUNTDOWN).rows
    assert row.puzzle == make_puzzle([25, 50, 75, 100, 3, 6], 952, COUNTDOWN)
    with pytest.raises(InputError, match="line 1: Countdown has no fixed target"):
        read("25 50 75 100 3 6", rules=COUNTDOWN)


@pytest.mark.parametrize("body", ["1 3 4 6", "1,3,4,6", "Hand,Target\n1 3 4 6,24"])
@pytest.mark.parametrize(
    "title",
    [
        "Week 3",
        *("24 game", "24点", "Twenty-four", "Woche 3", "Class 7B", "Cards 1 to 13"),
        *("Homework for 5 March 2027", "Use 4 cards to make 24 in 20 minutes"),
        "Year 7, set A",
        "Make 24 puzzles",
        "Card puzzles",
        "Week 3 - 12/03/2027",
        "Maths, Week 3, Set 2",
        "Puzzles, week 3",
        "2027-01-02",
        '"Make 24" homework',
        "[bold]Quiz[/3]",
    ],
)
def test_a_title_is_kept_and_is_no_puzzle(title, body):
    pack = read(f"{title}\n\n{body}\n")
    assert pack.title == title.replace('"', "")
    assert [str(row.puzzle) for row in pack.rows] == [A]


def test_a_title_is_short_and_harmless():
    title = read("Week\x1b[2J\x07\u202e " + "long " * 40 + "\n1 3 4 6").title
    assert title.startswith("Week") and title.isprintable() and len(title) == 60
    assert read("Hand\n1 3 4 6").title == read("# ours\n1 3 4 6").title == ""


def test_lines_count_from_the_top_of_the_file():
    pack = read('Week 3,\n\nHand,Note\n1 3 4 6,"two\n1 1 1 1\nlines"\n,\n3 3 8 8,\n')
    assert [(row.line, str(row.puzzle)) for row in pack.rows] == [(4, A), (8, B)]


@pytest.mark.parametrize(
    "text",
    [
        "1158\n0019",
        "1,1158\n2,0019",
        "#1 1158\n#2 0019",
        "Digits,Rank\n1158,1001\n0019,7",
        "Red,1158\nBlue,0019",
    ],
)
def test_digits_written_together(text):
    assert puzzles(text, rules=MAKE_TEN) == ["1 1 5 8 → 10", "0 0 1 9 → 10"]


@pytest.mark.parametrize(
    ("text", "rules", "expected"),
    [
        ("75,25,10,1,10,2:101", "countdown", "75 25 10 1 10 2 → 101"),
        ("[4, 1, 8, 7]", "24", "4 1 8 7 → 24"),
        ("(4, 1, 8, 7) -> 36", "24", "4 1 8 7 → 36"),
        ("AS 10h qd 6C", "24", "1 10 12 6 → 24"),
        ("0019", "make10", "0 0 1 9 → 10"),
        ("1158 = 15", "make10", "1 1 5 8 → 15"),
    ],
)
def test_a_line_reads_alike_in_a_file_and_as_typed(text, rules, expected):
    assert puzzles(text, rules=GAMES[rules]) == [str(read_puzzle(text, None, rules))] == [expected]
