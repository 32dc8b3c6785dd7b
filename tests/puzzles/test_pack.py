import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from make24.core.errors import InputError
from make24.core.puzzle import make_puzzle
from make24.core.rules import COUNTDOWN
from make24.puzzles.packs.file import MOST_BYTES
from make24.puzzles.packs.reader import read_pack

A, B = "1 3 4 6 → 24", "3 3 8 8 → 24"
C = "1 2 3 4 6 → 25"


def read(text, **options):
    return read_pack(io.BytesIO(text.encode() if isinstance(text, str) else text), **options)


def puzzles(text, **options):
    return [str(row.puzzle) for row in read(text, **options).rows]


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
        "901,1 3 4 6,4.4,99%\n17,3 3 8 8,5.1,98%",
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
    ],
)
def test_own_targets_and_hands_of_different_sizes(text):
    assert puzzles(text) == [A, C]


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
        "24 game",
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
        ("cp932", "テンパズルの問題"),
    ],
)
def test_encodings(encoding, title):
    pack = read(f"{title}\r\nHand;Target\r\n1 3 4 6;24\r\n3 3 8 8;24\r\n".encode(encoding))
    assert (pack.title, [str(row.puzzle) for row in pack.rows]) == (title, [A, B])


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp1252", "gb18030"])
def test_notes_in_an_old_encoding_leave_the_puzzles_whole(encoding):
    assert puzzles("Hand;Note\n1 3 4 6;für 6 ÷ x\n3 3 8 8;é".encode(encoding)) == [A, B]


@pytest.mark.parametrize(
    "row",
    [
        *("1 3 4 x", "1 3 4 six", "1 3 four six", "l 3 4 6", "1,3,4,x", "1,3,4,six", "x,3,4,6"),
        *("1,3,,6", "1,2,3,4,6x", "1 3 4 6.5", "1 3 4 -6", "1346", "1-3-4-6", "AKQJ", "A,J,Q,X"),
        *("1 3 4 6 = ", "1 3 4 6 = ten", "1 3 4 6 hard", "Make 36: 1 3 4 6", "1 3 4 10000", "7"),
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
        ("1,3,4,6,24\n3,3,8,8,24", "line 1: “24” may be a card, a rank or the target"),
        ("1,1,3,4,6\n2,3,3,8,8\n3,1,5,5,5", "line 1: “1” may be a card, a rank"),
        (",0,1,2,3\n0,1,3,4,6\n1,3,3,8,8", "line 2: “0” may be a card, a rank"),
        ("1 3 4 6,24\n1 2 3 4 6,25", "line 2: “25” may be the target"),
        ("36,1 3 4 6\n36,3 3 8 8", "line 1: “36” may be the target"),
        ("1 3 4 6 = 24,901\n3 3 8 8 = 24,17", "line 1: .* is unclear"),
        ("1,3,4,6,24\n1,2,3,4,6,25", "line 1: “24” may be a card"),
        ("1,3,4,6,10\n5,3,4,5,10\n1,5,5,5,10", "line 1: “10” may be a card"),
        ("1 3 4 6,24.0\n1 2 3 4 6,36.0", "line 2: “36.0” may be the target"),
        ("1 3 4 6,make 25", "line 1: “make 25” may be the target"),
        ("Card 1,Card 2,Crad 3,Card 4\n1,3,4,6", "line 1: column 3 may hold a card"),
        ("Big 1,Big 2,Low 1,Low 2,Low 3,Low 4\n25,50,1,2,3,4", "line 1: column 1 may hold"),
        ("Rank Hand\n1 1 3 4 6", "line 2: there are 5 cells under 2 headings"),
        ("Hand,Traget\n1 3 4 6,25", "line 2: “25” under “Traget” may be the target"),
        ("Hand,Total\n1 3 4 6,25", "line 2: “25” under “Total” may be the target"),
        ("Getallen;Doel\n1 3 4 6;25", "line 2: “25” under “Doel” may be the target"),
        ("Hand,Target\n1 3 4 6 = 25,24", "line 2: there are two targets"),
        ("Hand,Target,Goal\n1 3 4 6,24,25", "line 1: “Target” and “Goal”"),
        ("Hand,Target\n1,3,4,6,24", "line 2: there are 5 cells under 2 headings"),
        ("Hand,Target\n1 3 4 6,1,000", "line 2: there are 3 cells under 2 headings"),
        ("Hand,Target\nbanana,24\n1 3 4 6,24", "line 2: “banana” is not"),
        ("Hand,Pupil\nbanana,Ann\n1 3 4 6,Bo", "line 2: “banana” is not"),
        ("Rank,Hand\n1,1 3 4 6\n2,", "line 3: the cell under “Hand” is empty"),
        (",3,4,6\n3,3,8,8", "line 1: the first card's cell is empty"),
        ("#REF!,3,4,6\n3,3,8,8", "line 1: “#REF!” is not one of the cards"),
        ("a,b,c,d\n1,,4,6", "line 2: the cell under “b” is empty"),
        ("p,r,s,t,u\n1,1,3,4,6", "line 1: "),
        ("Hand\nbanana\n1 3 4 6", "line 2: “banana” is not"),
        ("Make 36\n1 3 4 6", "line 2: this row has no target, and the title speaks of 36"),
        ("1 3 4 6\nbanana", "line 2: “banana” is not"),
        ('1 3 4 6,"hard\n3 3 8 8,easy\n1 5 5 5,"ok"', "line 1: a quote"),
        ("1 3 4 6\n" * 300 + '3 3 8 8,"hard\n1 5 5 5,', "^line 301: a quote"),
        ("1 3 4 6\n" + "1," * 6000, "line 2: over 10,000 characters"),
        ("1 3 4 6\n3 3 8 8" + ",x" * 100, "line 2: over 100 columns"),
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


pieces = st.sampled_from(
    [
        *'\n\n\n,,;\t|  "#=.-()0134AKb²٣\x1b',
        *("1 3 4 6", "1,3,4,6", "000", "9" * 30, "sep=", "Hand", "Target", "Card 1", "Card 2"),
    ]
)


@settings(max_examples=400)
@given(st.binary() | st.lists(pieces, max_size=30).map("".join))
def test_any_file_gives_puzzles_or_a_clear_error(text):
    try:
        pack = read(text)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert pack.rows and pack.title.isprintable()
