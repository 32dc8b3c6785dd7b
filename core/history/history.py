"""A machine's history: every player's records, and the settings remembered beside them."""

import json
from collections.abc import Sequence
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from make24.core.history import ledger
from make24.core.history.database import Database, Report
from make24.core.records import Attempt, Record


class History(Database):
    def __init__(self, path: Path | None, report: Report, patience: float = 1.0) -> None:
        super().__init__(path, report, patience)
        self.held: list[Record] = []
        """Records that could not be saved yet. They count all the same."""
        self._notes: dict[str, str] = {}

    def save(self, *records: Record) -> None:
        """Commit the records now, together."""

        def write(db: Connection) -> None:
            for record in records:
                if ledger.append(db, record) and isinstance(record, Attempt):
                    ledger.follow(db, record.player, [record])

        self.waiting.append(write)
        self.flush()
        self.held = [*self.held, *records] if self.waiting else []

    def merge(self, records: Sequence[Record]) -> list[Record]:
        """Add another history's records, all or none, and return those that were new."""
        spellings = {name.casefold(): name for name in self.players()}
        for record in records:
            record.player = spellings.setdefault(record.player.casefold(), record.player)
        added: list[Record] = []

        def write(db: Connection) -> None:
            added[:] = [record for record in records if ledger.append(db, record)]
            for player in {record.player for record in added}:
                ledger.replay(db, player)

        self.waiting.append(write)
        self.flush()
        return added

    def export(self) -> list[str]:
        lines = "SELECT line, moment, 0 FROM attempts UNION ALL SELECT line, moment, 1 FROM games"
        return self.read(f"{lines} ORDER BY 2, 3, 1", (), lambda line, *_: line)

    def players(self) -> list[str]:
        """Those who have played, and those who have only been named."""
        played = self.read("SELECT player FROM skills", (), str)
        return sorted({*played, *(self.recall("players") or ())}, key=str.casefold)

    def known_as(self, name: str) -> str:
        """The spelling that a player already has here: ann and Ann are one person."""
        return next(
            (known for known in self.players() if known.casefold() == name.casefold()), name
        )

    def remember(self, name: str, value: object) -> None:
        """Keep a note. It reaches the file with the next flush."""
        stored = self._notes[name] = json.dumps(value)
        self.waiting.append(
            lambda db: db.execute("REPLACE INTO notes VALUES (?, ?)", (name, stored))
        )

    def recall(self, name: str) -> Any:
        if name in self._notes:
            return json.loads(self._notes[name])
        found = self.read("SELECT value FROM notes WHERE name = ?", (name,), json.loads)
        return found[0] if found else None
