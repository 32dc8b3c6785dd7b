"""A class's report as JSON, as CSV and as an HTML page."""

import csv
import io
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from make24.core.history.pack_results import PackResults
from make24.core.history.report import PlayerSummary, Report, Tally
from make24.core.puzzle import hand_to_json
from make24.core.teaching.syllabus import syllabus
from make24.tui.render.sheets import Cell, Sheet, scope_in_words
from make24.tui.render.spreadsheet import name_as_cell


def as_json(report: Report, packs: Sequence[PackResults]) -> dict[str, object]:
    return {
        **report.scope._asdict(),
        "pace_rules": report.rules.name,
        "players": [
            _figures(player)
            | {"techniques": {key: own._asdict() for key, own in _tallies(report, player).items()}}
            for player in report.players
        ],
        "missed": [
            {
                "numbers": hand_to_json(hand.puzzle.numbers),
                "target": hand.puzzle.target,
                "rules": hand.puzzle.rules.name,
                "players": hand.players,
                "misses": hand.misses,
                "attempts": hand.attempts,
                "wrong_answers": [
                    {"text": a.text, "value": a.value, "why": a.why, "attempts": a.attempts}
                    for a in answers
                ],
            }
            for hand, answers in report.most_missed
        ],
        "packs": [_pack_as_json(pack, report.names) for pack in packs],
    }


def _pack_as_json(pack: PackResults, names: list[str]) -> dict[str, object]:
    players = [
        {
            "name": name,
            "finished": pack.has_finished(name),
            "games": [game._asdict() for game in pack.games.get(name, ())],
        }
        for name in names
    ]
    return {"pack": pack.key, "title": pack.title, "players": players}


def _figures(player: PlayerSummary) -> dict[str, object]:
    return {
        "name": player.name,
        **player.tally._asdict(),
        "success": rounded(player.tally.success),
        "pace": rounded(player.pace),
        "rating": player.rating,
        "trend": player.trend,
        "last_played": player.last_played,
    }


def _tallies(report: Report, player: PlayerSummary) -> dict[str, Tally]:
    return {
        key: report.techniques.get((player.name, key), Tally()) for key in syllabus(report.rules)
    }


def rounded(ratio: float | None) -> float | None:
    return None if ratio is None else round(ratio, 2)


def as_csv(report: Report, packs: Sequence[PackResults]) -> str:
    """A row for each player."""
    nobody = PlayerSummary("", Tally(), None, None, [])
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerow(
        [
            *_figures(nobody),
            *syllabus(report.rules),
            *(f"{what} {pack.title}" for pack in packs for what in ("finished", "solved in")),
        ]
    )
    rows = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for player in report.players:
        name = player.name
        row = [*(_figures(player) | {"name": name_as_cell(name)}).values()]
        row += [rounded(tally.success) for tally in _tallies(report, player).values()]
        for pack in packs:
            games = pack.games.get(name)
            row += [int(pack.has_finished(name)), games[0].solved if games else None]
        rows.writerow(row)
    text = out.getvalue()
    return text if text.isascii() else f"\ufeff{text}"  # without the mark, Excel garbles accents


def as_html(report: Report, sheets: Sequence[Sheet]) -> str:
    template = Template(Path(__file__).with_name("report.html").read_text("utf-8"))
    scope, tables = escape(scope_in_words(report.scope)), "\n".join(map(_section, sheets))
    page = template.substitute(scope=scope, sheets=tables)
    # As ASCII, the page survives a shell that redirects it in some other encoding.
    return page.encode("ascii", "xmlcharrefreplace").decode()


def _section(sheet: Sheet) -> str:
    header = _row("th", list(map(Cell, sheet.header)), sheet.aligns)
    rows = "\n".join(_row("td", row, sheet.aligns) for row in sheet.rows)
    table = f"<table>\n<thead>{header}</thead>\n{rows}\n</table>" if rows else ""
    return f"<h2>{escape(sheet.title)}</h2>\n<p>{escape(sheet.note)}</p>\n{table}"


def _row(tag: str, cells: list[Cell], aligns: str) -> str:
    marked = (
        f'<{tag} class="{tone}{" right" * (align == ">")}">{escape(text)}</{tag}>'
        for (text, tone), align in zip(cells, aligns, strict=True)
    )
    return f"<tr>{''.join(marked)}</tr>"
