"""Packs with a header row: which columns hold the cards and the target."""

import re
from collections import defaultdict
from typing import NamedTuple

from make24.core.errors import InputError, quoted
from make24.puzzles.packs.cells import (
    Cells,
    Reading,
    has_word,
    is_card,
    is_hand,
    read_cards,
    read_target,
    whole_in,
)

NAME_THEM = "put a header row above it, such as Rank,Hand,Target or Card 1,Card 2,…,Target"

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_CARD = "card|number|num|tile|digit|value|karte|zahl|carte|nombre|carta|número|数字"
_is_hand_name = re.compile(rf"(the)?(hand|puzzle|problem|question|{_CARD})(s|n|en)?").fullmatch
_is_card_stem = re.compile(rf"({_CARD}|[a-z]|no|)s?").fullmatch
_is_target_name = re.compile(
    "(the|to)?(target|goal|make|aim|objective|ziel|cible|objectif|objetivo|目标|目標)"
    "(s|number|num|no|value|total|card|zahl)?"
).fullmatch
_may_name_target = re.compile(
    "^t[arge]{2,}t|goal|^(t|tgt|result|total|answer|value|equals|sum|reach|makes)$"
).search
_is_rank_name = re.compile(r"no|nr|id|rank|index|row|unnamed\d").fullmatch
_is_note_name = re.compile(r"notes?|comments?|level|difficulty|points|score|week|").fullmatch


def _name(cell: str) -> str:
    """A heading without case, punctuation or units, and with “2nd card” as “card2”."""
    name = re.sub(r"\([^()]*\)|\.\d$|[\W_]", "", cell.casefold())
    for place, ordinal in enumerate(_ORDINALS, 1):
        name = re.sub(rf"^(?:{ordinal}|{place}(?:st|nd|rd|th))(?!s$)(.*)", rf"\g<1>{place}", name)
    return {"=": "target", "#": "no"}.get(cell, name)


def _series(names: list[str]) -> list[list[int]]:
    """The sets of columns that go together: Card 1, Card 2… or A, B… The likeliest is first."""
    stems = defaultdict(list)
    for column, name in enumerate(names):
        if match := re.fullmatch(rf"(\D*)\d|({_CARD}|)[a-h]", name):
            stems[match[1] or match[2] or ""].append(column)
        elif name and names.count(name) > 1 and _is_card_stem(name):
            stems[name + "s"].append(column)
    likeliest = sorted(stems, key=lambda stem: (not _is_card_stem(stem), -len(stems[stem])))
    return [sorted(stems[stem], key=names.__getitem__) for stem in likeliest if stems[stem][1:]]


def is_known_heading(cell: str) -> bool:
    name = _name(cell)
    kinds = _is_hand_name, _is_target_name, _is_rank_name, _is_note_name
    numbered = re.fullmatch(rf"({_CARD}|[a-z])\d|[b-h]", name)
    return bool(name and (numbered or any(is_kind(name) for is_kind in kinds)))


def is_header(cells: Cells) -> bool:
    """Whether a row names its columns. A,B,C,D does, and A,J,Q,K is a hand."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(map(is_hand, filled)):
        return False
    names = [_name(cell) for cell in filled]
    if digits := [cell for cell in filled if not has_word(cell) and re.match(r"\W*\d", cell)]:
        numbered = digits[1:] and digits == [str(place + 1) for place in range(len(digits))]
        return bool(numbered) and any(_is_target_name(n) or _is_rank_name(n) for n in names)
    if letters := sorted(name for name in names if len(name) == 1 and name.isascii()):
        if letters[1:] and "abcdefgh".startswith("".join(letters)):
            return True
        if sum(letter in "ajqk" for letter in letters) > 1:
            return False
    return any(is_known_heading(cell) for cell in filled if not is_card(cell)) or bool(
        _series(names)
    )


class Columns(NamedTuple):
    header: Cells
    cards: list[int]
    target: int | None
    doubtful: list[int]
    """Columns such as Total, which may or may not be meant as the target."""
    default: int | None

    def read(self, cells: Cells) -> Reading:
        self._check_width(cells)
        cells += ("",) * (len(self.header) - len(cells))
        cards = tuple(cells[column] for column in self.cards)
        if "" in cards[: max((at for at, card in enumerate(cards) if card), default=1)]:
            heading = self.header[self.cards[cards.index("")]]
            raise InputError(f"the cell under {quoted(heading)} is empty")
        numbers, target = read_cards(cards)
        if self.target is not None and cells[self.target]:
            beside = read_target(cells[self.target])
            if target not in (None, beside):
                raise InputError(f"there are two targets, {target} and {beside}: keep one")
            return numbers, beside
        for column in self.doubtful if target is None else ():
            if whole_in(cells[column]) not in (None, self.default):
                raise InputError(
                    f"{quoted(cells[column])} under {quoted(self.header[column])} may be the "
                    "target: call that column Target if so, or Note if not"
                )
        return numbers, target

    def _check_width(self, cells: Cells) -> None:
        """Numbers that spill past the header mean that the row's cells have shifted."""
        width = len(self.header)
        if any(cells[width:]):
            last_is_read = width - 1 in (*self.cards, self.target)
            if any(map(is_card, cells[width if last_is_read else width - 1 :])):
                raise InputError(
                    f"there are {len(cells)} cells under {width} headings: give each column "
                    "a heading, and put quotes around a cell that holds the separator"
                )


def find_columns(header: Cells, first: Cells, hand_size: int, default: int | None) -> Columns:
    """The columns that a header names. The first row under it settles what the names leave open."""
    names = [_name(cell) for cell in header]
    targets = [at for at, name in enumerate(names) if _is_target_name(name)]
    if targets[1:]:
        both = " and ".join(quoted(header[at]) for at in targets[:2])
        raise InputError(f"{both} both name the target: rename one")
    unknown = [
        at
        for at, name in enumerate(names)
        if not (_is_target_name(name) or _is_rank_name(name) or _is_note_name(name))
    ]
    first += ("",) * (len(header) - len(first))
    cards = _card_columns(names, first, unknown, hand_size)
    # Under headings in another language, any column of whole numbers may be the target.
    foreign = not any(map(is_known_heading, header))
    doubtful = [
        at
        for at in unknown
        if not targets and at not in cards and (foreign or _may_name_target(names[at]))
    ]
    return Columns(header, cards, targets[0] if targets else None, doubtful, default)


def _card_columns(names: list[str], first: Cells, unknown: list[int], size: int) -> list[int]:
    named = [at for at in unknown if _is_hand_name(names[at])]
    hands = [at for at in unknown if is_hand(first[at])]
    series = _series(names)
    if both := [at for at in named if at in hands]:
        return both[:1]
    cards = [at for at in unknown if is_card(first[at]) and at not in named]
    if series and _is_card_stem(names[series[0][0]][:-1]) and is_card(first[series[0][0]]):
        return _all_cards(series[0], names, cards, size)
    if len(hands) == 1:
        return hands
    for at in reversed(named):
        # A merged heading is saved as its text, then empty cells.
        end = next((end for end in range(at + 1, len(names)) if names[end]), len(names))
        if end > at + 1 and is_card(first[at]):
            return list(range(at, end))
    if spelt := [at for at in named if re.search(r"\d \d", first[at])]:
        return spelt[-1:]  # A mistyped hand, which reading will name.
    if len(cards) == size:
        return cards
    if series:
        return _all_cards(series[0], names, cards, size)
    if named:
        return named[-1:]
    raise InputError("no heading names the numbers: call their column Hand, or Card 1, Card 2…")


def _all_cards(series: list[int], names: list[str], cards: list[int], size: int) -> list[int]:
    """A series of columns, unless numbers outside it may be cards under a mistyped heading."""
    outside = [at for at in cards if at not in series]
    numbered = [at for at in outside if names[at][-1].isdigit()]
    known = _is_card_stem(names[series[0]][:-1])
    rival = any(not known or min(series) < at < max(series) for at in numbered)
    if outside and (len(series) < size or rival):
        raise InputError(
            f"column {outside[0] + 1} may hold a card: call the cards' columns Card 1, Card 2…, "
            "and any other Note"
        )
    return series
