"""Fraction cards as people type them, and as spreadsheets leave them."""

import re
import unicodedata

from make24.core.cards import FRACTION_SIGNS
from make24.core.errors import InputError, quoted

_MONTH = r"(?:[^\W\d_]{3,9}\.?)"
DATE = (
    rf"(?:\d\d?[-/. ]+{_MONTH}(?:[-/ ]\d+)?|{_MONTH}[-/]\d\d?|\d+[-/.]\d\d?[-/.]\d+(?: [\d:]+)?"
    r"|\d\d?月\d\d?日|0\d/\d\d|\d\d/0\d|4\d{4})"
)
"""What a spreadsheet makes of 1/2: 2-Jan, 1/2/2027, 01/02, or the day's serial number."""
MIXED_NUMBER = rf"\d+(?: \d+/[1-9]\d*| ?[{FRACTION_SIGNS}])"

is_date = re.compile(DATE).fullmatch
_MIXED = re.compile(r"(?<![\d./])(\d{1,4}) (\d{1,4})/([1-9]\d{0,3})\b(?!/)")


def plain_cards(cells: list[str], hand_size: int) -> list[str]:
    """A hand in one cell or a card in each, with 0,5 written as 0.5, and 1 1/2 or 1½ as 3/2."""
    for cell in cells:
        if is_date(cell):
            fix = "format the cells as text, and type the fractions again"
            raise InputError(f"{quoted(cell)} may be a fraction that was turned into a date: {fix}")
        if rounded := re.search(r"\d*[.,]\d{5,}", cell):
            raise InputError(f"{quoted(rounded[0])} may be a rounded fraction: write it like 1/3")
    return list(map(_plain_card, cells)) if cells[1:] else [_plain_hand(cells[0], hand_size)]


def _plain_card(card: str) -> str:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", card):
        raise InputError(f"{quoted(card)} is unclear: write it like 1.125 or 1125")
    card = re.sub(rf"(?<=\d) ?([{FRACTION_SIGNS}])", _spelt_out, card)
    return _MIXED.sub(_improper, re.sub(r"(?<=\d),(?=\d)", ".", card))


def _plain_hand(hand: str, hand_size: int) -> str:
    """What parts the cards shows whether a comma or a space is inside one."""
    if not re.search(r"\d,\d", hand) or re.search(r"[\s;]", hand):
        listed = re.split(r"\s*(?:;|, )\s*", hand)
        cards = (
            [card for item in listed for card in _cards_in(item)] if listed[1:] else hand.split()
        )
        if len(cards) > hand_size and not listed[1:] and (mixed := _MIXED.search(hand)):
            fix = "put commas between the cards"
            raise InputError(f"{quoted(mixed[0])} may be one card or two: {fix}")
        if listed[1:] or "," not in hand or len(cards) == hand_size:
            return " ".join(map(_plain_card, cards))
    return hand


def _cards_in(item: str) -> list[str]:
    return [item] if re.fullmatch(MIXED_NUMBER, item) else item.split()


def _spelt_out(sign: re.Match[str]) -> str:
    return " " + unicodedata.normalize("NFKC", sign[1]).replace("⁄", "/")


def _improper(mixed: re.Match[str]) -> str:
    whole, numerator, denominator = map(int, mixed.groups())
    return f"{whole * denominator + numerator}/{denominator}"
