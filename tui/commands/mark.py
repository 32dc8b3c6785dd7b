"""`make24 check --file`: marks a sheet of answers."""

import csv
import json
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from typing import Any, TypeAlias

from make24.core.checker import Verdict, check_answer_or_call
from make24.core.errors import InputError
from make24.core.game.settings import Settings
from make24.core.parallel import in_parallel
from make24.core.puzzle import Puzzle
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles.packs.cells import MOST_CELLS, Record
from make24.puzzles.packs.sheet import Answered, read_sheet
from make24.puzzles.packs.writer import rules_lines
from make24.tui import commands
from make24.tui.commands.check import as_json
from make24.tui.commands.inputs import opened, pack_options, refuse_beside, refuse_other_operators
from make24.tui.commands.output import on_terminal, progress_bar, tell
from make24.tui.render.spreadsheet import as_cell

Marks: TypeAlias = dict[str, Any]
Marked: TypeAlias = Iterator[tuple[Record, Marks]]

_IN_A_TABLE = ("verdict", "message", "meant")
_LINED_UP = 2_000  # rows; past that a terminal only scrolls


def run(args: Namespace) -> int:
    refuse_beside(args, "with --file", "numbers", "answer")
    if args.csv and args.json:
        raise InputError("--csv can't go with --json")
    with opened(args.file) as source:
        sheet, impossible, own_rules = read_sheet(source, **pack_options(args))
        refuse_other_operators((row.puzzle for row in sheet), args)
    verdicts: Counter[str] = Counter()
    marked = _marked(sheet, verdicts, impossible or args.impossible)
    if args.json:
        sys.stdout.writelines(f"{json.dumps(_with_marks(_as_object(r), m))}\n" for r, m in marked)
    else:
        own = Settings(rules=own_rules or TWENTY_FOUR, impossible=impossible)
        _print_table(sheet, marked, args.csv, rules_lines(own))  # so that it can be marked again
    sys.stdout.flush()
    _sum_up(sheet, verdicts)
    return 0


def _marked(sheet: list[Answered], verdicts: Counter[str], impossible: bool) -> Marked:
    """Each row with its marks. The verdicts are counted as they come."""
    results = in_parallel(_mark, ((row.puzzle, row.answer, impossible) for row in sheet))
    with closing(results), progress_bar("Marking") as advance:
        for done, (marks, row) in enumerate(zip(results, sheet, strict=True)):
            advance(done / len(sheet))
            verdicts[marks["verdict"]] += 1
            yield row.record, marks


def _mark(asked: tuple[Puzzle, str, bool]) -> Marks:
    return as_json(check_answer_or_call(*asked))


def _as_object(record: Record) -> Mapping[str, Any]:
    """A JSON line comes back with its own types and nesting."""
    with suppress(ValueError):  # a number of thousands of digits stays a string
        if record.source:
            return dict(json.loads(record.source))
    return _columns(record)


def _columns(record: Record) -> dict[str, str]:
    """Each cell under its heading. A heading that is missing or repeated gets its number."""
    columns: dict[str, str] = {}
    for number, (heading, cell) in enumerate(zip(record.header, record.cells, strict=True), 1):
        is_named = heading and heading not in columns
        if heading or cell:
            columns[heading if is_named else f"{heading or 'column'} {number}"] = cell
    return columns


def _with_marks(columns: Mapping[str, Any], marks: Marks) -> Marks:
    """A column that has a mark's name, such as an expected verdict, becomes `sheet_verdict`."""

    def unused(name: str) -> str:
        return unused(f"sheet_{name}") if name in columns else name

    return {unused(key) if key in marks else key: cell for key, cell in columns.items()} | marks


def _print_table(sheet: list[Answered], marked: Marked, as_csv: bool, notes: list[str]) -> None:
    headings = {heading: "" for row in sheet for heading in _columns(row.record)}
    if len(headings) > MOST_CELLS:
        raise InputError(f"the objects have over {MOST_CELLS} different keys: pass --json")
    rows = (
        _with_marks(headings | _columns(record), {key: marks[key] or "" for key in _IN_A_TABLE})
        for record, marks in marked
    )
    if on_terminal() and not as_csv and len(sheet) <= _LINED_UP:
        commands.terminal.show_marked(list(rows))
        return
    writer = csv.writer(sys.stdout, delimiter="," if as_csv else "\t", lineterminator="\n")
    if as_csv:
        sys.stdout.write("\ufeff")  # Excel takes a file without this mark for a local code page
        writer.writerows([note] for note in notes)
        writer.writerow(map(as_cell, _with_marks(headings, dict.fromkeys(_IN_A_TABLE))))
    writer.writerows(map(as_cell, row.values()) for row in rows)


def _sum_up(sheet: list[Answered], verdicts: Counter[str]) -> None:
    right = verdicts.pop(Verdict.CORRECT, 0)
    empty = sum(not row.answer for row in sheet)
    verdicts.update({Verdict.SYNTAX: -empty, "empty": empty})
    rest = ", ".join(f"{count:,} {verdict}" for verdict, count in (+verdicts).most_common())
    tell(f"{right:,} of {len(sheet):,} correct.{f' The rest: {rest}.' if rest else ''}")
    bare = [
        row for row in sheet if row.answer == str(row.puzzle.target) and row.puzzle.rules.use_all
    ]
    if bare:
        tell(
            f"The answer on line {bare[0].record.line} is only the target. A spreadsheet works out "
            "an answer that starts with =, unless its column is formatted as text."
        )
