"""Packs without a header row, where only a cell's shape and its neighbours say what it is."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from make24.core.errors import InputError, quoted
from make24.core.puzzle import CARD_LETTERS
from make24.core.rules import Rules
from make24.puzzles.pack_cells import (
    Cells,
    Reading,
    has_word,
    is_card,
    is_hand,
    is_whole,
    read_cards,
)
from make24.puzzles.pack_columns import NAME_THEM

_LIST_MARK = re.compile(
    r"(\(?(\d+|[a-z])[.)]|[-*•]|(puzzle|hand|question|problem|round|q) ?\d+[.:)])( |$)", re.I
)
_COMMENT = re.compile(r"(^|[ \t])#(?!\d).*")


class PlainList:
    """Reads rows one by one. Its first rows show which columns are ranks and which are unclear."""

    def __init__(self, first_rows: Sequence[Cells], rules: Rules, default: int | None) -> None:
        self.size, self.default = rules.hand_size, default
        rows = [_tidy(cells) for cells in first_rows]
        spans = [_hand_span(cells) for cells in rows]
        columns = dict(enumerate(zip(*rows, strict=False)))
        whole = {at: list(map(int, c)) for at, c in columns.items() if all(map(is_whole, c))}
        self.start = min(span.start for span in spans)
        self.ranks = {
            at
            for at, values in whole.items()
            if _counts_up(values) or (at < self.start and len(set(values)) == len(values))
        }
        self.number_follows = all(
            any(map(is_whole, cells[span.stop :])) for cells, span in zip(rows, spans, strict=True)
        )
        self.odd_column = None
        # In a table with more columns than a hand has cards, one at an end may be no card.
        wide = [(c, span) for c, span in zip(rows, spans, strict=True) if len(span) > self.size]
        if len(wide) >= max(1, len(rows) - 1) and len({span for _, span in wide}) == 1:
            self.odd_column = self._odd_column([cells for cells, _ in wide], wide[0][1], rules)

    def _odd_column(self, rows: list[Cells], span: range, rules: Rules) -> int | None:
        deck = {*map(str, rules.deck + rules.large), *CARD_LETTERS}
        cards = [at for at in span if all(cells[at].lower() in deck for cells in rows)]
        for at in span[0], span[-1]:
            values = [int(cells[at]) for cells in rows if is_whole(cells[at])]
            if len(values) == len(rows) and (
                _counts_up(values) or (at not in cards and len(cards) >= self.size)
            ):
                return at
        return None

    def read(self, cells: Cells) -> Reading:
        cells = _tidy(cells)
        span = _hand_span(cells)
        hand, rest = cells[span.start : span.stop], cells[span.stop :]
        if rest and re.search(r"= ?\d{1,3},\d{3}$", joined := f"{hand[-1]},{rest[0]}"):
            if self.number_follows and not rest[0].startswith("0"):
                raise InputError(f"{quoted(joined)} is unclear: drop the comma, or {NAME_THEM}")
            hand, span = (*hand[:-1], joined), range(span.start, span.stop + 1)
        numbers, target = read_cards(hand)
        if self.odd_column is not None and self.odd_column in span and len(span) > self.size:
            raise InputError(
                f"{quoted(cells[self.odd_column])} may be a card, a rank or the target: "
                f"write the row like 1 3 4 6 = 24, or {NAME_THEM}"
            )
        if span.start > self.start and not cells[span.start - 1] and len(numbers) < self.size:
            raise InputError("the first card's cell is empty")
        for at, cell in enumerate(cells):
            if cell and at not in span and at not in self.ranks:
                self._check_aside(cells, at, span, target)
        return numbers, target

    def _check_aside(self, cells: Cells, at: int, span: range, target: int | None) -> None:
        """Refuse to pass over a cell that may have been meant as part of the puzzle."""
        cell = cells[at]
        spread = sum(map(bool, map(is_card, cells[span.start : span.stop])))
        beside = at == span.start - 1 or (at == span.stop and target is None)
        if is_hand(cell) or cell.startswith("="):
            raise InputError(f"{quoted(cell)} stands apart from the hand: one puzzle to a row")
        if spread and ((spread < self.size and target is None) or (beside and not has_word(cell))):
            raise InputError(f"{quoted(cell)} is not one of the cards: correct it, or {NAME_THEM}")
        if is_whole(cell) and (target is None or at < span.start):
            counts_notes = at >= span.stop and int(cell) <= sum(map(bool, cells[at + 1 :]))
            if int(cell) != self.default and not counts_notes:
                raise InputError(
                    f"{quoted(cell)} may be the target: write “= {cell}” after the numbers, "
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
