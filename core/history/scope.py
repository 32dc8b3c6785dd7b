"""The part of a history that a report covers."""

from datetime import date
from typing import NamedTuple

IN_SCOPE = "(?1 IS NULL OR rules = ?1) AND day BETWEEN ?2 AND ?3"
"""An SQL condition that takes `Scope.values` as its first three parameters."""


class Scope(NamedTuple):
    """None leaves that side open. A day is the date on the player's own clock."""

    rules: str | None = None
    since: date | None = None
    until: date | None = None
    """The last day that is included."""

    @property
    def values(self) -> tuple[str | None, str, str]:
        return self.rules, str(self.since or date.min), str(self.until or date.max)
