"""What the cells of a row hold: a card, a whole hand, a target, or none of these."""

import re
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from make24.core import puzzle
from make24.core.cards import FRACTION_SIGNS
from make24.core.errors import InputError, quoted
from make24.core.puzzle import (
    SUITED_CARD,
    Hand,
    is_joined_hand,
    read_hand,
    split_target,
)
from make24.core.rules import Rules
from make24.puzzles.packs.fraction_cards import DATE, MIXED_NUMBER, plain_cards

Cells: TypeAlias = tuple[str, ...]
Line: TypeAlias = tuple[int, Cells]

MOST_CELLS = 100
CARD = rf"(?:{SUITED_CARD}|\d+(?:\.00?)?|[ajqk])"
_EDITION_CARD = rf"(?:{SUITED_CARD}|[-−–]?\d+(?:[./⁄]\d+)?|\.\d+|\d*[{FRACTION_SIGNS}]|[ajqk])"
_GROUPED = r"[1-9]\d{0,2}(?:[,'\s]\d{3}){1,2}"
_TARGET = r"(?:\s*(?:=[-−\d,.' \xa0\u202f]*|:\s*\d+))?"
_PLAIN_PUZZLE = re.compile(r"(\d\d?(?: \d\d?| [1-9]\d\d)+)(?: = (\d{1,6}))?")
_WHOLE = re.compile(rf"(\d+|{_GROUPED})(?:[.,]00?)?")
_is_date = re.compile(r"\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4}").match

# A few letters that could be mistyped cards (KQ, lO) are not a word.
has_word = re.compile(r"(?![ajqkoilx]{1,4}(?![a-z]))[a-z]{2}|[^\W\d_a-z]", re.I).search


class Shapes(NamedTuple):
    """Tests of whether a cell looks like one card, or like a hand. Either may end in a target."""

    is_card: Callable[[str], object]
    is_hand: Callable[[str], object]


def _shapes(card: str, *lone_cards: str) -> Shapes:
    """`lone_cards` are the forms that a card can take only in a cell of its own."""
    cards = rf"(?:[\[({{] *)?{card}(?:[\s,、]+{card})+,?(?: *[\])}}])?"
    # One comma between two numbers is a decimal comma, as in a column of seconds.
    return Shapes(
        re.compile(rf"(?:{'|'.join((card, _GROUPED, *lone_cards))}){_TARGET}", re.I).fullmatch,
        re.compile(rf"(?!(?:\d+,\d+|{MIXED_NUMBER})$){cards}{_TARGET}", re.I).fullmatch,
    )


_WHOLE_CARDS = _shapes(CARD)
_EDITION_CARDS = _shapes(_EDITION_CARD, MIXED_NUMBER, r"\d+,\d+")
_FRACTION_CARDS = _shapes(_EDITION_CARD, MIXED_NUMBER, r"\d+,\d+", DATE)
is_card, is_hand = _WHOLE_CARDS
is_any_hand = _EDITION_CARDS.is_hand


def shapes_in(rules: Rules) -> Shapes:
    """Where every card is whole, 4.5 and 3/4 are a time and a mark, and no cards."""
    if rules.has_fraction_cards:
        return _FRACTION_CARDS
    return _EDITION_CARDS if rules.has_negative_cards else _WHOLE_CARDS


class Record(NamedTuple):
    """A puzzle's row, with the line on which it starts, its headings and its own comment."""

    line: int
    cells: Cells
    header: Cells = ()
    comment: str = ""
    source: str = ""
    """Its text, if it is a JSON value of its own."""


def plain_digits(cell: str) -> str:
    """A whole number without a spreadsheet's formatting (24.0, 1,000). Other text is left alone."""
    whole = not cell.isdecimal() and _WHOLE.fullmatch(cell)
    return re.sub(r"\D", "", whole[1]) if whole else cell


def find_hand(cells: Cells, rules: Rules) -> list[int]:
    """The first cell with a whole hand, or else the first numbers up to a note, and the target."""
    is_card, is_hand = shapes_in(rules)
    places: list[int] = []
    ended = False
    for at, cell in enumerate(cells):
        if is_joined_hand(cell, rules) if cell.isdecimal() else is_hand(cell):
            places = [at]
            break
        if cell and not ended:
            is_note = not (cell.isdecimal() or is_card(cell)) and (has_word(cell) or _is_date(cell))
            places += [] if is_note else [at]
            ended = bool(places and (is_note or "=" in cell))
    if not places:
        return []
    last = places[-1]
    while cells[last + 1 :] and "=" in (cells[last][-1:], cells[last + 1][:1]):
        last += 1
    return list(range(places[0], last + 1))


def read_cards(cells: list[str], rules: Rules) -> tuple[Hand, int | None]:
    """A hand in one cell or a card in each, and the target after its sign."""
    plain = _PLAIN_PUZZLE.fullmatch(" ".join(cells))
    if plain and len(cells) in (1, len(numbers := plain[1].split())):  # most rows, and quick
        return tuple(map(int, numbers)), int(plain[2]) if plain[2] else None
    cards, target = split_target("\0".join(cells))
    words = cards.strip("\0 ").split("\0")
    if rules.special:  # an apostrophe keeps a spreadsheet from working out '-3 or '1/2
        words = [word.removeprefix("'") for word in words]
    if rules.has_fraction_cards:
        words = plain_cards(words, rules.hand_size)
    text = " ".join(map(plain_digits, words)) if words[1:] else words[0].replace(";", ",")
    unclear = re.search(r"\b(0\d\d|\d{1,3}\.\d{3})\b", text)
    if unclear and not rules.has_fraction_cards:
        raise InputError(f"{quoted(unclear[0])} is unclear: write plain digits, such as 1 or 1000")
    if "," in text and re.search(r"\d,\d", text) and re.search(r"\d\s+\d", text):
        raise InputError(f"{quoted(text)} mixes commas and spaces: keep numbers apart with one")
    hand = read_hand(re.sub(r"\.00?\b", "", text), rules)
    if len(hand) != len(words) > 1:
        raise InputError(f"each cell of {quoted(','.join(words))} must hold one card")
    if len(hand) > rules.hand_size and _is_parted(text, rules.hand_size):
        raise InputError(f"a wide gap parts {quoted(text)}: write one puzzle, like 1 3 4 6 = 24")
    if len(hand) > rules.hand_size and re.search(r"\d:[0-5]\d$", cells[-1]):
        raise InputError(f"{quoted(cells[-1])} may end in a time: write = before a target")
    return hand, None if target is None else read_target(target.strip("\0 ").replace("\0", ";"))


def read_target(cell: str) -> int:
    word = plain_digits(cell.removeprefix("=").strip())
    if not (word.lstrip("-−").isdecimal() or is_card(word)):
        raise InputError(f"the target {quoted(word)} is not in plain digits, such as 24 or 1000")
    return puzzle.read_target(word)


def _is_parted(text: str, hand_size: int) -> bool:
    """Whether the widest gaps part a long hand into two, or into a hand and another number."""
    text = re.sub(r"[\t\n]", " " * 8, text)
    widest = max(re.findall(r"\s\s+", text), key=len, default="  ")
    sizes = [len(part.split()) for part in text.split(widest)]
    return len(sizes) > 1 and (max(sizes) >= hand_size or min(sizes) > 2)
