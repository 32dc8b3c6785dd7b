"""Renaming, merging and removing players."""

import json
from collections.abc import Callable
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from sqlite3 import Connection

import msgspec

from make24.core import race
from make24.core.errors import InputError, quoted
from make24.core.history import backup, derived, file, log
from make24.core.history.history import History
from make24.core.history.transfer import export_lines
from make24.core.records import FIRST_PLAYER, RoundState, player_name

_ANY_RECORD = """SELECT 1 FROM attempts WHERE player = ?1
                 UNION ALL SELECT 1 FROM games WHERE player = ?1 LIMIT 1"""


def existing(history: History, name: str) -> str:
    """That player's name as it is spelt here."""
    known = history.known_as(player_name(name))
    if known not in history.players():
        raise InputError(f"no player is called {quoted(known)}")
    return known


def hands_played(history: History) -> dict[str, int]:
    """For every player, in order of name."""
    played = dict(history.rows("SELECT player, sum(attempts) FROM day_tallies GROUP BY player"))
    return {name: played.get(name, 0) for name in history.players()}


def rename(history: History, old: str, new: str) -> None:
    old, new = existing(history, old), player_name(new)
    if (other := history.known_as(new)) != old and other in history.players():
        raise InputError(
            f"{quoted(other)} is already a player: merge the two, or pick another name"
        )
    if new != old:
        _change(history, old, new, lambda db: _move_notes(db, history, old, new))


def merge(history: History, source: str, into: str) -> Path | None:
    """The settings of `into` stand. Returns the file that holds both players' records as they
    were, if they had any."""
    source, into = existing(history, source), existing(history, into)
    if source == into:
        raise InputError("a merge needs two different players")
    return _take_away(history, source, into, "merged")


def remove(history: History, name: str) -> Path | None:
    """Returns the file that holds their records, if they had any."""
    return _take_away(history, existing(history, name), None, "removed")


def refuse_a_racer(history: History, name: str) -> None:
    """Such a player can't be changed: the race would go on saving under the old name."""
    if race.is_racing(history, name):
        raise InputError(f"{quoted(name)} has joined the race that is open: close it first")


def _take_away(history: History, old: str, new: str | None, how: str) -> Path | None:
    saved: list[Path | None] = []

    def prepare(db: Connection) -> None:
        if history.path:
            saved.append(_save_records(db, [old, new or old], history.path.parent, how))
        _move_notes(db, history, old, None)

    _change(history, old, new, prepare)
    return saved[0] if saved else None


def _change(
    history: History, old: str, new: str | None, prepare: Callable[[Connection], None]
) -> None:
    """Give all that is `old`'s to `new`, or to nobody, in one transaction."""
    refuse_a_racer(history, old)
    database = history.database
    done = False

    def write(db: Connection) -> None:
        derived.catch_up(db)
        prepare(db)
        _move_name(db, history, old, new)
        is_merge = new and db.execute(_ANY_RECORD, (new,)).fetchone()
        _move_records(db, old, new)
        if new and not is_merge:
            derived.rename(db, old, new)
        else:
            derived.redo(db, [old, new] if new else [old])

    def change(db: Connection) -> None:
        nonlocal done
        if not database.set_aside:
            with backup.rewriting(history.path) if history.path else nullcontext():
                done = database.write(write)

    history.save_held()
    history.flush()
    database.run(change)
    if not done:
        cause = f": {database.blocked}" if database.blocked else ""
        raise InputError(f"the history can't be changed just now{cause}")


def _save_records(db: Connection, players: list[str], folder: Path, how: str) -> Path | None:
    """As an export, in a new file, which is on the disk before anything is taken away."""
    lines = export_lines(db, players)
    if not (first := next(lines, None)):
        return None
    path = file.first_free(folder, f"{how}-{{}}.jsonl")
    file.write_lines(path, chain([first], lines))
    return path


def _move_records(db: Connection, old: str, new: str | None) -> None:
    if new:
        for table in ("attempts", "games"):
            sql = f"UPDATE {table} SET player = ?2, line = with_player(line, ?2) WHERE player = ?1"
            db.execute(sql, (old, new))
        sql = "SELECT deal, round, state FROM open_rounds WHERE player = ?"
        for deal, index, state in db.execute(sql, (old,)).fetchall():
            log.write_round(db, (new, deal, index), msgspec.json.decode(state, type=RoundState))
    for table in ("attempts", "games", "open_rounds"):
        db.execute(f"DELETE FROM {table} WHERE player = ?", (old,))


def _move_name(db: Connection, history: History, old: str, new: str | None) -> None:
    """Updates the notes `players`, `player` and `renames`. Other windows follow the last."""
    notes: dict[str, object] = {"players": sorted({*history.players(), new or old} - {old})}
    if (history.recall("player") or FIRST_PLAYER) == old:
        notes["player"] = new
    if new:
        notes["renames"] = [*history.renames(), (old, new)]
    log.write_notes(db, {name: json.dumps(value) for name, value in notes.items()})


def _move_notes(db: Connection, history: History, old: str, new: str | None) -> None:
    """A player's own notes are those whose names end in a slash and the player's name."""
    longer = tuple(f"/{name}" for name in history.players() if name.endswith(f"/{old}"))
    for name, value in db.execute("SELECT name, value FROM notes").fetchall():
        if name.endswith(f"/{old}") and not name.endswith(longer):
            db.execute("DELETE FROM notes WHERE name = ?", (name,))
            if new:
                log.write_notes(db, {name.removesuffix(old) + new: value})
