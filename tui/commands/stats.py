"""`make24 stats`."""

from argparse import Namespace
from collections.abc import Iterator

import msgspec
from rich.text import Text

from make24.core.coach.lessons import TECHNIQUES
from make24.core.game.clock import local_now
from make24.core.history.profile import profile_of
from make24.core.history.progress import Progress, progress_of
from make24.core.history.scoreboard import boards, recent_games, top_scores
from make24.tui.commands.exchange import strict_history
from make24.tui.commands.output import show, show_json
from make24.tui.render import charts
from make24.tui.render.results import recent_table, standing, top_table

_WIDTH = 72
_BOARDS = 5


def run(args: Namespace) -> int:
    with strict_history() as history:
        progress = progress_of(profile_of(history, args.player), local_now(), charts.PLOT_POINTS)
        if args.json:
            show_json(msgspec.to_builtins(_as_json(progress)))
            return 0
        show(Text(progress.profile.name, "heading"))
        show(standing(progress, 100))
        for heading, body in _sections(progress):
            show(Text.assemble("\n", (heading, "heading"), "\n", body))
    return 0


def _sections(progress: Progress) -> Iterator[tuple[str, Text]]:
    if progress.attempts:
        yield "Rating", charts.rating_plot(progress.course, _WIDTH, 8)
        yield "Solve time, seconds", charts.time_plot(progress.course, _WIDTH, 8)
        yield "Speed by technique", charts.technique_bars(progress.skill, _WIDTH)
        yield "Activity", charts.activity_calendar(progress.activity, progress.today, _WIDTH)
    history = progress.profile.history
    for board in boards(history)[:_BOARDS]:
        yield board, top_table(top_scores(history, board, 5), "", _WIDTH)
    if games := recent_games(history):
        yield "Recent games", recent_table(games, _WIDTH)


def _as_json(progress: Progress) -> dict[str, object]:
    profile, skill = progress.profile, progress.skill
    return {
        "player": profile.name,
        "attempts": progress.attempts,
        "solved": progress.solved,
        "fastest_seconds": progress.fastest,
        "streak": progress.streak,
        "rating": skill.rating if skill.hands else None,
        "uncertainty": skill.uncertainty if skill.hands else None,
        "techniques": {
            key: {"hands": skill.met[key], "speed": round(skill.pace(key), 2)} for key in TECHNIQUES
        },
        "weakest": skill.weakest,
        "reviews_due": progress.reviews_due,
        "course": [stretch._asdict() for stretch in progress.course],
        "activity": {day: attempts for day, (attempts, _) in progress.activity.items()},
        "bests": profile.bests(),
        "top_scores": {
            board: top_scores(profile.history, board) for board in boards(profile.history)
        },
        "recent_games": recent_games(profile.history),
    }
