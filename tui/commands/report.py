"""`make24 report`."""

import sys
from argparse import Namespace
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import msgspec

from make24.core.errors import InputError, quoted
from make24.core.history.pack_results import PackResults, rules_played
from make24.core.history.report import Report
from make24.core.history.scope import Scope
from make24.core.house import rules_named
from make24.core.puzzle import read_target
from make24.core.rule_sets import TWENTY_FOUR
from make24.puzzles import packs
from make24.puzzles.packs.builtin import BUILT_IN
from make24.tui import commands
from make24.tui.commands.histories import reported_history
from make24.tui.commands.inputs import opened, refuse_beside
from make24.tui.commands.output import show_json, tell
from make24.tui.render import report_files, sheets

_PACKS_SHOWN = 3


def run(args: Namespace) -> int:
    if args.pack is None or not Path(args.pack).is_file():
        refuse_beside(args, "without a pack's file", "target")
    target = None if args.target is None else read_target(args.target)
    scope = Scope(args.game and rules_named(args.game).name, args.since, args.until)
    with reported_history() as history:
        report = Report(history, scope.checked())
        chosen = report.packs if args.pack is None else _packs_called(args.pack, target, report)
        if args.json:
            show_json(msgspec.to_builtins(report_files.as_json(report, chosen)))
        elif args.csv:
            sys.stdout.write(report_files.as_csv(report, chosen))
        elif args.html:
            sys.stdout.write(report_files.as_html(report, _sheets(report, chosen)))
        else:
            commands.terminal.show_sheets(sheets.scope_in_words(scope), _sheets(report, chosen))
    return 0


def _sheets(report: Report, chosen: list[PackResults]) -> list[sheets.Sheet]:
    if not report.names:
        return [sheets.players(report)]
    tables = [table(report) for table in (sheets.players, sheets.techniques, sheets.most_missed)]
    return tables + [sheets.pack(pack, report.names) for pack in chosen[:_PACKS_SHOWN]]


def _packs_called(name: str, target: int | None, report: Report) -> list[PackResults]:
    if Path(name).is_file():
        return _packs_in_file(name, target, report)
    called = [each for each in report.packs if name.casefold() in (each.key, each.title.casefold())]
    if not called and name in BUILT_IN:
        return [PackResults(name, BUILT_IN[name].title, {})]
    if not called:
        known = ", ".join(quoted(each.title) for each in report.packs[:10]) or "none"
        raise InputError(f"{quoted(name)} is no file, and no pack that was played. Played: {known}")
    return called


def _packs_in_file(name: str, target: int | None, report: Report) -> list[PackResults]:
    """A file is known by its hands, whatever it was called on a pupil's machine. Flags may have
    given it any of the rules by which packs have been played."""
    rules = rules_named(report.scope.rules or TWENTY_FOUR)
    with opened(name) as source:
        content = source.read(packs.MOST_BYTES + 1)
        pack = packs.read_pack(BytesIO(content), target=target, rules=rules)
    key = packs.file_key(pack)
    keys = {key}
    for other in {*map(rules_named, rules_played(report.history, report.scope))} - {rules}:
        with suppress(InputError):
            keys.add(packs.file_key(packs.read_pack(BytesIO(content), target=target, rules=other)))
    if played := [each for each in report.packs if each.key in keys]:
        return played
    if target is None:
        tell("This report has no game of these hands. If they needed --target, give it here too.")
    return [PackResults(key, pack.title or Path(name).name, {})]
