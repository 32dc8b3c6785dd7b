"""Packs without a header row, where only a cell's shape and its neighbours say what it is."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from make24.core.errors import InputError, quoted
from make24.core.puzzle import Hand
from make24.core.rules import Rules
from make24.puzzles.packs.cells import (
    Cells,
    Reading,
    has_word,
    is_card,
    is_hand,
    read_cards,
    spoken_target,
    whole_in,
)
from make24.puzzles.packs.columns import NAME_THEM

_LIST_MARK = re.compile(
    r"(\(?(\d+|[a-z])[.)]|[-*•]|(puzzle|hand|question|problem|round|q) ?\d+[.:)])( |$)", re.I
)
_COMMENT = re.compile(r"[ \t]#(?!\d|[A-Z]\S*[!?A]).*")


class PlainList:
    """Reads rows one by one. Its first rows show which columns are ranks and which are unclear."""

    def __init__(self, first_rows: Sequence[Cells], rules: Rules, default: int | None) -> None:
        self.size, self.deck, self.default = rules.hand_size, {*rules.deck, *rules.large}, default
        rows = [_tidy(cells) for cells in first_rows]
        spans = [_hand_span(cells) for cells in rows]
        self.start = min(span.start for span in spans)
        self.number_follows = all(
            any(whole_in(cell) is not None for cell in cells[span.stop :])
            for cells, span in zip(rows, spans, strict=True)
        )
        self.ranks, self.constant = set(), set()
        for at, column in enumerate(zip(*rows, strict=False)):
            values = [value for value in map(whole_in, column) if value is not None]
            if _counts_up(values) or (at < self.start and len(set(values)) == len(rows)):
                self.ranks.add(at)
            elif len(values) == len(rows) > 2 and len(set(values)) == 1:
                self.constant.add(at)

    def read(self, cells: Cells) -> Reading:
        cells = _tidy(cells)
        span = _hand_span(cells)
        hand, rest = cells[span.start : span.stop], cells[span.stop :]
        if rest and re.search(r"= ?\d{1,3},\d{3}$", joined := f"{hand[-1]},{rest[0]}"):
            if self.number_follows and not rest[0].startswith("0"):
                raise InputError(f"{quoted(joined)} is unclear: drop the comma, or {NAME_THEM}")
            hand, span = (*hand[:-1], joined), range(span.start, span.stop + 1)
        numbers, target = read_cards(hand)
        if len(numbers) > self.size and len(span) >= len(numbers):
            self._check_ends(numbers, span, target)
        if span.start > self.start and not cells[span.start - 1] and len(numbers) < self.size:
            raise InputError("the first card's cell is empty")
        for at, cell in enumerate(cells):
            if cell and at not in span and at not in self.ranks:
                self._check_aside(cells, at, span, target)
        return numbers, target

    def _check_ends(self, numbers: Hand, span: range, target: int | None) -> None:
        """In a row with more cells than a hand has cards, one at an end may be no card."""
        strangers = [at for at, number in enumerate(numbers) if number not in self.deck]
        ends = 0, len(numbers) - 1
        for at in ends if target is None else (0,):
            odd = (at in strangers and {*strangers} <= {*ends}) or (
                at and span[at] in self.constant
            )
            if span[at] in self.ranks or (odd and target is None):
                raise InputError(
                    f"“{numbers[at]}” may be a card, a rank or the target: "
                    f"write the row like 1 3 4 6 = 24, or {NAME_THEM}"
                )

    def _check_aside(self, cells: Cells, at: int, span: range, target: int | None) -> None:
        """Refuse to pass over a cell that may have been meant as part of the puzzle."""
        cell = cells[at]
        spread = sum(map(bool, map(is_card, cells[span.start : span.stop])))
        beside = at == span.start - 1 or (at == span.stop and target is None)
        if is_hand(cell) or cell.startswith("="):
            raise InputError(f"{quoted(cell)} stands apart from the hand: one puzzle to a row")
        if spread and ((spread < self.size and target is None) or (beside and not has_word(cell))):
            raise InputError(f"{quoted(cell)} is not one of the cards: correct it, or {NAME_THEM}")
        number = whole_in(cell) or spoken_target(cell)
        if number and number != self.default and (target is None or at < span.start):
            # A count of the notes that follow it, such as a list of solutions, is no target.
            counts_notes = at >= span.stop and any(cells[at + number : at + number + 1])
            if not counts_notes:
                raise InputError(
                    f"{quoted(cell)} may be the target: write “= {number}” after the numbers, "
                    f"or {NAME_THEM}"
                )


def _tidy(cells: Cells) -> Cells:
    """The row without a list's numbering in front or a comment behind."""
    row = "\t".join(cells)
    mark = _LIST_MARK.match(cells[0])
    return tuple(_COMMENT.sub("", row[mark.end() if mark else 0 :]).split("\t"))


def _hand_span(cells: Cells) -> range:
    """The cell with a whole hand, or else the longest run of cards. A target after it belongs."""
    if len(cells) == 1:
        return range(1)
    runs = [range(at, at + 1) for at, cell in enumerate(cells) if is_hand(cell)][:1]
    if not runs:
        for cards, run in groupby(range(len(cells)), lambda at: bool(is_card(cells[at]))):
            if cards and len(places := list(run)) > 1:
                runs.append(range(places[0], places[-1] + 1))
    if not runs:
        return _mistyped(cells)
    span = max(runs, key=len)
    stop = next((at + 1 for at in span if "=" in cells[at]), span.stop)
    if stop < len(cells) and cells[stop].startswith("="):
        stop += 1
    if stop < len(cells) and cells[stop - 1].endswith("="):
        stop += 1
    return range(span.start, stop)


def _mistyped(cells: Cells) -> range:
    """Where to look for the fault in a row that holds no hand."""
    spaced = [at for at, cell in enumerate(cells) if re.search(r"\d \S", cell)]
    return range(spaced[0], spaced[0] + 1) if spaced else range(len(cells))


def _counts_up(values: list[int]) -> bool:
    long_enough = len(values) > 2 or values in ([0, 1], [1, 2])
    return long_enough and all(after == before + 1 for before, after in pairwise(values))
