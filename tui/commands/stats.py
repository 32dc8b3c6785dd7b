"""`make24 stats`."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

import msgspec
from rich.console import RenderableType
from rich.text import Text

from make24.core.game.clock import local_now
from make24.core.history.profile import profile_of
from make24.core.history.progress import Progress, progress_of
from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.core.house import rules_named
from make24.core.records import Board, Result
from make24.core.teaching.syllabus import syllabus
from make24.tui.commands.histories import reported_history
from make24.tui.commands.output import show_json
from make24.tui.commands.terminal import show
from make24.tui.render import charts
from make24.tui.render.palette import HEADING
from make24.tui.render.report_files import rounded
from make24.tui.render.results import recent_table, top_table

_WIDTH = 72
_TABLE_WIDTH = 100  # room for a game's whole title
_BOARDS = 5


def run(args: Namespace) -> int:
    with reported_history() as history:
        profile = profile_of(history, args.player)
        progress = progress_of(profile, rules_named(args.rules), local_now(), charts.PLOT_POINTS)
        if args.json:
            show_json(msgspec.to_builtins(_as_json(progress)))
            return 0
        show(Text(f"{profile.name} · {progress.rules.title}", HEADING))
        show(charts.headline(progress, 100))
        for heading, body in _sections(progress):
            show(Text(f"\n{heading}", HEADING))
            show(body)
    return 0


def _sections(progress: Progress) -> Iterator[tuple[str, RenderableType]]:
    if progress.skill.hands:
        for title, plot in charts.plots(progress.rating_history).items():
            yield title, plot((_WIDTH, 8))
        yield charts.techniques_title(progress), charts.technique_bars(progress, _WIDTH)
    if progress.attempts:
        today = progress.now.date()
        yield charts.ACTIVITY, charts.activity_calendar(progress.activity, today, _WIDTH)
    history = progress.profile.history
    for latest in boards(history)[:_BOARDS]:
        if latest.board and (top := top_scores(history, latest.board, 5)):
            yield latest.title, top_table(top)
    if games := recent_games(history):
        yield "Recent games", recent_table(games, _TABLE_WIDTH)


def _by_title(latest: list[Result]) -> dict[str, Board]:
    """Where boards share a title, as the units of two courses may, each gets its game's too."""
    uses, titled = Counter(result.title for result in latest), {}
    for result in latest:
        if board := result.board:
            game = f" · {board.rules}" if uses[result.title] > 1 else ""
            titled[result.title + game] = board
    return titled


def _as_json(progress: Progress) -> dict[str, object]:
    profile, skill = progress.profile, progress.skill
    titled = _by_title(boards(profile.history, left_out=()))
    bests = profile.bests()
    return {
        "player": profile.name,
        "attempts": sum(attempts for attempts, _ in progress.activity.values()),
        "solved": sum(solved for _, solved in progress.activity.values()),
        "fastest_seconds": progress.fastest,
        "streak": progress.streak,
        "rating": skill.rating if skill.hands else None,
        "pace": rounded(skill.pace),
        "uncertainty": skill.uncertainty if skill.hands else None,
        "techniques": {
            key: {"hands": skill.met.get(key, 0), "speed": rounded(skill.speed_at(key))}
            for key in syllabus(progress.rules)
        },
        "weakest": skill.weakest,
        "reviews_due": progress.reviews_due,
        "next_review": progress.next_review,
        "course": [stretch._asdict() for stretch in progress.rating_history],
        "activity": {day: attempts for day, (attempts, _) in progress.activity.items()},
        "bests": {title: bests[each.key] for title, each in titled.items() if each.key in bests},
        "top_scores": {title: top_scores(profile.history, each) for title, each in titled.items()},
        "recent_games": recent_games(profile.history, left_out=()),
    }
