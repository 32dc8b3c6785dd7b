"""A machine's history: every player's records, and the settings remembered beside them."""

import json
from collections.abc import Sequence
from functools import cached_property
from sqlite3 import Connection
from typing import Any

from make24.core.attempt import Attempt, Record
from make24.core.history import ledger
from make24.core.history.database import Database


class History(Database):
    def save(self, *records: Record) -> None:
        """Commit the records now, together."""

        def write(db: Connection) -> None:
            for record in records:
                if ledger.append(db, record) and isinstance(record, Attempt):
                    ledger.follow(db, record.player, [record])

        self.waiting.append(write)
        self.flush()

    def merge(self, records: Sequence[Record]) -> list[Record]:
        """Add another history's records, all or none, and return those that were new."""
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
        return self.read("SELECT player FROM skills ORDER BY player COLLATE NOCASE", (), str)

    def known_as(self, name: str) -> str:
        """The spelling that a player already has here: ann and Ann are one person."""
        players = self.players()
        alike = (known for known in players if known.casefold() == name.casefold())
        return name if name in players else next(alike, name)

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

    @cached_property
    def _notes(self) -> dict[str, str]:
        return {}
