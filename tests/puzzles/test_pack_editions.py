"""Fractions, negative cards and a pack's own rules."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from packs import A, puzzles, read

from make24.core.errors import InputError
from make24.core.house import house_rules, rules_named
from make24.core.puzzle import hand_to_json, make_puzzle, spell
from make24.core.rule_sets import COUNTDOWN, FRACTIONS, INTEGERS, KRYPTO

CARDS = "Card 1,Card 2,Card 3,Card 4\n"


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("½ 3/4 0.125 6", "1/2 3/4 0.125 6"),
        ("½,¾,.5,6", "1/2 3/4 0.5 6"),
        ("[1/2, 3, 4, 6]", "1/2 3 4 6"),
        ("1½ 3 4 6", "3/2 3 4 6"),
        ("1 1/2, 3, 4, 6", "3/2 3 4 6"),
        ("1 1/2 3 4", "1 1/2 3 4"),
        (f"{CARDS}1 1/2, 1/4,'3/4,6.00", "3/2 1/4 3/4 6"),
        (f'{CARDS}"0,5","0,125",4,6', "0.5 0.125 4 6"),
        ("0,5;1,5;4;6", "0.5 1.5 4 6"),
        ("Hand;Target\n0,5 3 4 6;24", "0.5 3 4 6"),
        ("Date,Hand,Time\n2027-01-02,1/2 3 4 6,4.5", "1/2 3 4 6"),
        ('{"numbers": ["1/2", 0.5, 4, 6]}', "1/2 0.5 4 6"),
        ('["1/2 3 4 6"]', "1/2 3 4 6"),
    ],
)
def test_fraction_cards_in_many_forms(text, hand):
    assert puzzles(text, rules=FRACTIONS) == [f"{hand} → 24"]


@pytest.mark.parametrize(
    "text",
    [
        *("-3 -4 1 2", "−3, –4, 1, 2", "-3;-4;1;2", "[-3, -4, 1, 2]", "- -3 -4 1 2 -> 24"),
        *(f"{CARDS}-3.0,'-4,1,2", "Hand,Target\n-3 -4 1 2,24", '{"nums": [-3, -4, 1, 2]}'),
    ],
)
def test_negative_cards_in_many_forms(text):
    assert puzzles(text, rules=INTEGERS) == ["-3 -4 1 2 → 24"]


@pytest.mark.parametrize(
    "date", ["2-Jan", "Jan-02", "02. Jan", "1/2/2027", "2027-01-02", "01/02", "1月2日", "46389"]
)
@pytest.mark.parametrize("form", [CARDS + "{0},3,4,6", "{0},3,4,6 = 24", "{0};{0};{0};6\n1;2;3;4"])
def test_a_fraction_that_became_a_date_is_named(date, form):
    with pytest.raises(InputError, match="turned into a date"):
        read(form.format(date), rules=FRACTIONS)


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        ("1,5 3 4 6", FRACTIONS, "“1,5” may be one card or two columns"),
        ("1 2 0,5 4", FRACTIONS, "“0,5” may be one card or two columns"),
        ("1 1/2 3 4 6", FRACTIONS, "“1 1/2” may be one card or two"),
        (f"{CARDS}0.333333333,3,4,6", FRACTIONS, "rounded fraction"),
        (f'{CARDS}"1,125",3,4,6', FRACTIONS, "is unclear"),
        ("Card 1,Card 2,Crad 3,Card 4\n1,3,0.5,6", FRACTIONS, "may be a card"),
        ("Make -24\n-3 8", INTEGERS, "speaks of -24"),
        ("Hand,Total\n-3 8,-24", INTEGERS, "may be the target"),
        ("1/2 3 4 6", KRYPTO, "not a whole number"),
        ("# rules: fractions\n1/2 12", KRYPTO, "for Fractions, not for Krypto"),
        ("Hand,Rules\n25 4 = 100,countdwn", KRYPTO, "did you mean countdown"),
        ("# rules: fractions\n# rules: integers\n4 6", FRACTIONS, "names both"),
    ],
)
def test_an_unclear_card_is_refused_with_the_cause(text, rules, message):
    with pytest.raises(InputError, match=message):
        read(text, rules=rules)


def test_a_pack_names_its_own_rules():
    house = house_rules("fractions", target=36, allow="power,root")
    for line in (f"# rules: {house.name}", f'"Rules: {house.name}",,'):
        pack = read(f"Week 3\n{line}\n1/2 18")
        assert (pack.title, pack.rows) == ("Week 3", [(3, make_puzzle(["1/2", 18], 36, house))])
    assert read("# rules: fractions\n1/2 18", rules=house).rows[0].puzzle.rules is house
    flags = house_rules("fractions", allow="power,root")
    assert read(f"# rules: {house.name}\n1/2 18", rules=flags).rows[0].puzzle.rules is house
    mixed = read("Rank,Hand,Rules\n1,25 4 = 100,Countdown\n2,-3 -8,integers\n3,4 6,no calculators")
    assert [row.puzzle.rules.name for row in mixed.rows] == [COUNTDOWN.name, "integers", "24"]
    assert puzzles("# Rules: use each card once\n1 3 4 6") == [A]


def test_a_count_of_puzzles_in_a_title_is_no_target():
    assert read("20 puzzles for Friday\n1 3 4 6").title == "20 puzzles for Friday"
    with pytest.raises(InputError, match="speaks of 36"):
        read("Make 36 puzzles\n1 3 4 6")


def hands_of(rules):
    cards = st.lists(st.sampled_from(rules.deck + rules.special * 3), min_size=4, max_size=4)
    targets = st.integers(max(rules.lowest_target, -99), 99)
    return st.lists(st.builds(make_puzzle, cards, targets, st.just(rules)), min_size=1, max_size=4)


@settings(max_examples=150)
@given(hands_of(FRACTIONS) | hands_of(INTEGERS), st.sampled_from(",;\t"))
def test_every_format_reads_back(pack, gap):
    table = io.StringIO()
    header = ["Card 1", "Card 2", "Card 3", "Card 4", "Target"]
    csv.writer(table, delimiter=gap).writerows([header, *([*p.numbers, p.target] for p in pack)])
    forms = [
        table.getvalue(),
        "\n".join(f"{spell(p.numbers)} = {p.target}" for p in pack),
        "\n".join(f"{gap.join(map(str, p.numbers))} = {p.target}" for p in pack),
        "\n".join([f"Hand{gap}Target", *(f"{spell(p.numbers)}{gap}{p.target}" for p in pack)]),
        json.dumps([{"numbers": hand_to_json(p.numbers), "target": p.target} for p in pack]),
    ]
    for text in forms:
        assert [row.puzzle for row in read(text, rules=pack[0].rules).rows] == pack


pieces = st.sampled_from(
    [*"\n,;  -−/.½'=013#[]", "1 1/2", "1/0", "2-Jan", "9" * 5000, "Card 1,", "Hand"]
)
cards = st.none() | st.integers(-9, 9) | st.floats() | pieces
objects = st.fixed_dictionaries(
    {"nums": st.lists(cards, max_size=5)},
    optional={"target": cards, "rules": st.sampled_from(["fractions", "24;size=9", "24;x", 7, []])},
)


@settings(max_examples=400)
@given(
    st.lists(pieces, max_size=20).map("".join) | st.lists(objects, max_size=3).map(json.dumps),
    st.sampled_from([FRACTIONS, INTEGERS]),
)
def test_any_file_gives_puzzles_or_a_clear_error(text, rules):
    try:
        assert read(text, rules=rules).rows
    except InputError as error:
        assert str(error).isprintable()


@pytest.mark.parametrize("row", ["(3) 8 1 3", "(3),8,1,3", "8 3- 1 3"])
def test_a_negative_card_as_accounts_write_it_is_no_number_in_a_list(row):
    with pytest.raises(InputError, match=r"line 2: .* a negative one is written like -3"):
        read(f"# rules: integers\n{row}")


@pytest.mark.parametrize(
    ("own", "given", "played"),
    [
        ("fractions", "24;allow=power", "fractions;allow=power"),
        ("24;target=36", "24;allow=power", "24;target=36;allow=power"),
        ("24;allow=power", "24;allow=root", "24;allow=power,root"),
        ("krypto", "24;operators=+-", "krypto;operators=+-"),
    ],
)
def test_flags_add_house_rules_to_a_packs_own(own, given, played):
    pack = read(f"# rules: {own}\n1 2 3 4 = 10", rules=rules_named(given))
    assert pack.rows[0].puzzle.rules.name == played


@pytest.mark.parametrize(
    "text", ["# rules: 24;alow=power\n5 2 1", "Hand,Rules\n5 2 1,24;allow=pwer"]
)
def test_a_slip_in_a_house_rule_is_not_taken_for_a_note(text):
    with pytest.raises(InputError, match=r"“(alow|pwer)”"):
        read(text)
