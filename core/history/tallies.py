"""Keeps the counts by day, technique, hand and pack, so that no report has to read the log."""

from collections import Counter
from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from make24.core.history.lines import hand_key
from make24.core.records import Attempt, Record, Result

_ADD = "DO UPDATE SET attempts = attempts + excluded.attempts, solved = solved + excluded.solved"
_PACK_MODES = ("pack", "race")
_PACK_GAME = "INTO pack_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


def follow(db: Connection, attempts: Mapping[int, Attempt]) -> None:
    """Take in attempts, each under its rowid in the log."""
    dated = [(attempt, attempt.at.date().isoformat()) for attempt in attempts.values()]
    _count_days(db, dated)
    _count_techniques(db, dated)
    plays = (
        (int(_missed(a)), a.rules, hand_key(a.numbers, a.rules), a.target, rowid, a.player, day)
        for rowid, (a, day) in zip(attempts, dated, strict=True)
    )
    db.executemany("INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?, ?)", plays)
    db.executemany(
        f"""INSERT {_PACK_GAME} ON CONFLICT (game) DO UPDATE SET played = played + 1,
            solved = solved + excluded.solved, hints = hints + excluded.hints,
            seconds = seconds + excluded.seconds""",
        (
            (*game, 1, each.solved, each.hints, each.seconds)
            for each in attempts.values()
            if (game := _pack_game(each.game, each))
        ),
    )


def follow_result(db: Connection, result: Result) -> None:
    """In format 1, only a game's result names its pack."""
    if game := _pack_game(result.id, result):
        row = (*game, result.rounds, result.solved, 0, result.seconds)
        db.execute(f"INSERT OR IGNORE {_PACK_GAME}", row)


def _count_days(db: Connection, dated: Iterable[tuple[Attempt, str]]) -> None:
    counts = Counter((a.player, a.rules, day, a.solved, a.rated) for a, day in dated)
    db.executemany(
        f"""INSERT INTO day_tallies VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (player, rules, day) {_ADD}, rated = rated + excluded.rated""",
        ((*key, n, n * solved, n * rated) for (*key, solved, rated), n in counts.items()),
    )


def _count_techniques(db: Connection, dated: Iterable[tuple[Attempt, str]]) -> None:
    counts = Counter(
        (a.rules, a.player, technique, day, not _missed(a))
        for a, day in dated
        for technique in set(a.techniques)
    )
    db.executemany(
        f"""INSERT INTO technique_tallies VALUES (?, ?, ?, ?, ?, ?)
            ON CONFLICT (rules, player, technique, day) {_ADD}""",
        ((*key, n, n * solved) for (*key, solved), n in counts.items()),
    )


def _missed(attempt: Attempt) -> bool:
    """Whether no solution was found. A Hunt that found only some is not solved, but is no miss."""
    return not (attempt.solved or (attempt.mode == "hunt" and attempt.answers))


def _pack_game(game: str, record: Record) -> tuple[object, ...] | None:
    board = record.board
    if not (board and board.mode in _PACK_MODES and "pack" in board.settings):
        return None
    pack, hands = board.settings["pack"], board.settings.get("rounds")
    when = (record.at.date().isoformat(), record.at.timestamp())
    size = hands if isinstance(hands, int) and 0 < hands <= 10**9 else 0
    return game, str(pack), board.rules, record.title, record.player, *when, size
