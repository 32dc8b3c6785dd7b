"""What one cell of a pack holds: a card, a whole hand, a target, or none of these."""

import re
from typing import TypeAlias

from make24.core.errors import InputError, quoted
from make24.core.puzzle import Hand, read_number

Cells: TypeAlias = tuple[str, ...]
Reading: TypeAlias = tuple[Hand, int | None]
"""A row's numbers, and its own target if it has one."""

_CARD = r"(?:\d+(?:\.00?)?|[ajqk])"
_TARGET = r"(?: ?= ?[\d,.' ]*)?"
_GROUPED = r"[1-9]\d{0,2}(?:[,' ]\d{3}){1,2}"

is_card = re.compile(rf"(?:{_CARD}|{_GROUPED}){_TARGET}", re.I).fullmatch
# One comma between two numbers is a decimal comma, as in a column of seconds.
is_hand = re.compile(
    rf"(?!\d+,\d+$)[\[({{]?{_CARD}(?:[ ,、]+{_CARD})+,?[\])}}]?{_TARGET}", re.I
).fullmatch
# A few letters that could be mistyped cards (KQ, lO) are not a word.
has_word = re.compile(r"(?![ajqkoilx]{1,4}(?![a-z]))[a-z]{2}|[^\W\d_a-z]", re.I).search

_WHOLE = re.compile(rf"(\d{{1,9}}|{_GROUPED})(?:[.,]00?)?")
_SPOKEN_TARGET = re.compile(r"\b(?:make|target|goal)[:=, ]+(\d{1,6})\b", re.I)
_is_grouped = re.compile(_GROUPED).fullmatch
_NO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_THOUSANDS = re.compile(r"0\d\d|\d{1,3}\.\d{3}")


def whole_in(cell: str) -> int | None:
    """The whole number that a cell holds, if it holds just that."""
    match = _WHOLE.fullmatch(cell)
    return int(re.sub(r"\D", "", match[1])) if match else None


def spoken_target(text: str) -> int | None:
    """The target in words such as “Make 36”."""
    match = _SPOKEN_TARGET.search(text)
    return int(match[1]) if match else None


def read_cards(cells: Cells) -> Reading:
    """A hand in one cell or a card in each, and the target after an equals sign."""
    numbers, equals, target = "\t".join(cells).partition("=")
    words = [word.strip() for word in numbers.split("\t") if word.strip()]
    if len(words) == 1:
        words = _split(words[0])
    return tuple(map(_read_card, words)), read_target(target.strip()) if equals else None


def read_target(cell: str) -> int:
    word = cell.removeprefix("=").strip()
    if not word:
        raise InputError("the target after “=” is missing")
    if not word[0].isdecimal() and not is_card(word):
        raise InputError(f"the target {quoted(word)} is not a whole number from 0 up")
    return _read_card(word)


def _split(hand: str) -> list[str]:
    if re.search(r"\d,\d", hand) and re.search(r"\d \d", hand):
        raise InputError(f"{quoted(hand)} mixes commas and spaces: keep numbers apart with one")
    if hand[0] in "[({" and hand[-1] in "])}":
        hand = hand[1:-1]
    return re.findall(r"[^ ,;、]+", hand)


def _read_card(word: str) -> int:
    """A number as a spreadsheet may have formatted it: 24.0, 24,00 or 1,000."""
    if len(word) > 2:
        word = _NO_DECIMALS.sub("", word)
        if _THOUSANDS.fullmatch(word):
            raise InputError(f"{quoted(word)} is unclear: write plain digits, such as 1 or 1000")
        if _is_grouped(word):
            word = re.sub(r"\D", "", word)
    return read_number(word)
