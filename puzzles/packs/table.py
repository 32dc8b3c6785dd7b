"""Reads the rows under one header, or under none, and refuses a row that leaves a doubt."""

import re
import shlex
from functools import cache
from itertools import pairwise

from make24.core.errors import InputError, printable, quoted
from make24.core.puzzle import Hand, is_joined_hand, one_target
from make24.core.rules import Rules
from make24.puzzles.packs import words
from make24.puzzles.packs.cells import (
    Cells,
    Shapes,
    find_hand,
    plain_digits,
    read_cards,
    read_target,
    shapes_in,
)

_NAME_CARDS = "head the cards' columns Card 1, Card 2… and any other Note"
_NAME_TARGET = "head its column Target if so, and Note if not"
_OWN_ROW = "give it a row of its own, or head its column Note"
_is_decimal = re.compile(r"0\.\d+|\d+[.,](?!00?$|\d{3}$)\d+").fullmatch
_is_whole = re.compile(r"=? ?([JQK]|\d+([.,'\s](\d{3}|00?))*)").fullmatch


class Table:
    def __init__(
        self, header: Cells, rows: list[Cells], rules: Rules, target: int | None, column: str | None
    ) -> None:
        self.rules, self.given, self.headings = rules, target, len(header)
        self.is_card, self.is_hand = shapes = shapes_in(rules)
        self.default = rules.fixed_target if target is None else target
        self.width = max(len(header), *map(len, rows))
        self.header, self.rows = self._padded(header), rows
        self.target_at = _target_column(self.header, column)
        # Once it is known where the targets are, no other column can hold one.
        self.settled = column is not None or self.target_at is not None
        self.labels = {at for at, heading in enumerate(header) if words.is_label(heading)}
        self.labels |= {at for at, heading in enumerate(header) if words.names_rules(heading)}
        self.cards = _card_columns(header, self._padded(rows[0]), self.target_at, shapes)
        self.is_harmless = cache(self._is_harmless)

    def read(self, cells: Cells) -> tuple[Hand, int | None]:
        """A row's numbers, and its own target if it has one."""
        cells = self._padded(cells)
        spill = cells[self.headings :] if self.headings else ()
        if any(spill) and (any(map(self.is_card, spill)) or not self.cards):
            fix = "head every column, and put quotes around a cell that holds the separator"
            raise InputError(f"there are more cells than headings: {fix}")
        if self.rules.has_fraction_cards and not self.headings:
            self._check_decimal_commas(cells)
        places = self._places(cells)
        hand, target = read_cards([cells[at] for at in places], self.rules)
        if not self.cards and len(places) >= len(hand) > 1:
            self._check_ends(cells, places, hand, has_target=target is not None)
        if self.target_at is not None and cells[self.target_at]:
            target = one_target(target, read_target(cells[self.target_at]))
        for at, cell in enumerate(cells):
            if cell and at != self.target_at and at not in places:
                if not cell.isalnum() and self.is_hand(cell):
                    self._check_other_hand(cell, at, hand)
                if at not in self.labels and not self.is_harmless(at):
                    self._check_other(cells, at, hand, target)
        return hand, target

    def _places(self, cells: Cells) -> list[int]:
        """The cells of the hand: those that the headings name, or else those that look like it."""
        if self.width == 1:
            return [0]
        if self.cards:
            places = [at for at in self.cards if cells[at]]
            if places != self.cards[: len(places) or 1]:
                empty = next(self.header[at] for at in self.cards if not cells[at])
                raise InputError(f"the cell under {quoted(empty)} is empty")
            return places
        taken = {self.target_at, *(at for at in self.labels if not self.is_hand(cells[at]))}
        if taken != {None}:
            cells = tuple("" if at in taken else cell for at, cell in enumerate(cells))
        # Failing that, the longest cell is a mistyped hand, and reading it will name the fault.
        return find_hand(cells, self.rules) or [cells.index(max(cells, key=len))]

    def _check_decimal_commas(self, cells: Cells) -> None:
        """With no header to count the columns, `0,5 3 4 6` has been split at its comma."""
        for left, right in pairwise(cell.partition("=")[0].strip() for cell in cells):
            pair = f"{left},{right}"
            if any(map(self.is_hand, (left, right))) and (
                found := re.search(r"(?<![^ ])\d+,\d+(?![^ ])", pair)
            ):
                fix = "write a decimal like 0.5, or head the columns"
                raise InputError(f"{quoted(found[0])} may be one card or two columns: {fix}")

    def _check_ends(self, cells: Cells, places: list[int], hand: Hand, has_target: bool) -> None:
        """Cards in cells that no heading names may have one too few, or one too many."""
        first, last, size = places[0], places[-1], self.rules.hand_size
        if len(hand) < size and not has_target:
            for at in {*range(self.width)} - {*places, *self.labels, self.target_at}:
                if cells[at] or (at < first and not self.is_harmless(at)):
                    raise self._doubt(cells[at], at, "a card", f"correct it, or {_NAME_CARDS}")
        if len(hand) > size and self.rows[1:] and self.is_harmless(first):
            raise self._doubt(cells[first], first, "a card or a rank", _NAME_CARDS)
        is_headed = any(self.header[first + 1 : last + 1])
        if len(hand) <= size and not is_headed:
            return
        # With --target, a long hand is taken as it is, unless a number at its end stands out.
        stands_out = max(hand[0], hand[-1]) > max(*self.rules.deck, *self.rules.large, *hand[1:-1])
        if has_target or self.settled:
            in_doubt = len(hand) > size and is_headed
        elif len(hand) > size:
            in_doubt = is_headed or stands_out or self.given is None
        else:
            in_doubt = is_headed and stands_out
        if in_doubt:
            fix = f"write it like 1 3 4 6 = 24, pass --target-column, or {_NAME_CARDS}"
            raise self._doubt(cells[last], last, "a card or the target", fix)

    def _check_other_hand(self, cell: str, at: int, hand: Hand) -> None:
        numbers = sorted(re.findall(r"-?\w[\w./]*", cell))
        is_another = len(numbers) >= min(3, len(hand)) and numbers != sorted(map(str, hand))
        if is_another and not re.search("note|comment|date", self.header[at], re.I):
            raise self._doubt(cell, at, "a second puzzle", _OWN_ROW)

    def _check_other(self, cells: Cells, at: int, hand: Hand, target: int | None) -> None:
        """A cell in a column that nothing vouches for must be no puzzle, target or card."""
        cell, heading = cells[at], self.header[at]
        if cell[2:] and cell.isalpha() and not words.possible_targets(cell):
            return
        if is_joined_hand(cell, self.rules) or ("=" in cell and self.is_card(cell)):
            raise self._doubt(cell, at, "a second puzzle", _OWN_ROW)
        if target is None and not self.settled:
            is_whole = _is_whole(cell.lstrip("-−") if self.rules.has_negative_cards else cell)
            found = {plain_digits(cell)} if is_whole else words.possible_targets(cell)
            if found and found != {str(self.default)}:
                name = shlex.quote(printable(heading[:80])) if heading else at + 1
                fix = f"{_NAME_TARGET}; or pass --target-column {name} or --target-column none"
                raise self._doubt(cell, at, "the target", fix)
        elif (
            not self.headings
            and at
            and re.search(r"[=:] ?\d{1,3},\d{3}$", f"{cells[at - 1]},{cell}")
        ):
            raise self._doubt(cell, at, "part of the target", "drop the comma, or add a header")
        is_missing = len(hand) < self.rules.hand_size or heading[-1:].isdigit()
        if is_missing and len(self.cards) != 1 and self.is_card(cell):
            raise self._doubt(cell, at, "a card", _NAME_CARDS)

    def _is_harmless(self, at: int) -> bool:
        """Whether a column's values show it to be a measurement, a rank or a count."""
        cells = [row[at] if at < len(row) else "" for row in self.rows]
        decimals = [] if self.rules.has_fraction_cards else list(filter(_is_decimal, cells))
        if 2 * len(decimals) >= len(list(filter(None, cells))):
            return True
        if not re.fullmatch(r"\d{1,9}", plain_digits(cells[0])):
            return False
        numbers = list(map(plain_digits, cells))
        start = int(numbers[0])
        rises = numbers == list(map(str, range(start, start + len(cells))))
        if rises and (start < 2 or len(cells) > 9):
            # Rising numbers beside one and the same hand are targets, as in “four fours”.
            return len({row[:at] + row[at + 1 :] for row in self.rows}) > 1 or not (cells[1:] or at)
        # A number that says how many notes follow it, such as solutions, counts them.
        counts = [str(sum(map(bool, row[at + 1 :]))) for row in self.rows]
        return at > 0 and not self.headings and set(counts) != {"0"} and numbers == counts

    def _padded(self, cells: Cells) -> Cells:
        return cells + ("",) * (self.width - len(cells))

    def _doubt(self, cell: str, at: int, what: str, fix: str) -> InputError:
        where = f"under {quoted(self.header[at])}" if self.header[at] else f"in column {at + 1}"
        return InputError(f"{quoted(cell) if cell else 'the gap'} {where} may be {what}: {fix}")


def _target_column(header: Cells, asked: str | None) -> int | None:
    """The column that the user asked for by heading or by number, or else the one so headed."""
    if asked is None:
        found = [at for at, heading in enumerate(header) if words.names_target(heading)]
    else:
        found = [at for at, h in enumerate(header) if asked.lower() in (h.lower(), str(at + 1))]
        if not found and asked.lower() != "none":
            known = quoted(", ".join(header), 100) if any(header) else f"1 to {len(header)}"
            raise InputError(f"there is no column {quoted(asked)}: the columns are {known}")
    if found[1:]:
        both = " and ".join(quoted(header[at]) for at in found[:2])
        raise InputError(f"{both} both name the target: rename one, or pass --target-column")
    return found[0] if found else None


def _card_columns(header: Cells, first: Cells, target_at: int | None, shapes: Shapes) -> list[int]:
    """The columns that are headed as the hand or its cards. The first row helps to choose."""
    named = [at for at, text in enumerate(header) if at != target_at and words.names_hand(text)]
    series = [at for at in words.card_series(header) if at != target_at]
    notes = {at for at, text in enumerate(header) if series and words.is_label(text)} - {*named}
    if any(shapes.is_hand(cell) for at, cell in enumerate(first) if at not in notes):
        return [at for at in named if shapes.is_hand(first[at])][:1]
    # Over a single card, “Puzzle” numbers the rows, and “Numbers” is a merged cell.
    return series or [at for at in named if not shapes.is_card(first[at]) or first[at][3:]][-1:]
