"""The part of a history that a report covers."""

import re
from datetime import date
from typing import NamedTuple

from make24.core.errors import InputError, quoted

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

    def checked(self) -> "Scope":
        if self.since and self.until and self.since > self.until:
            raise InputError(f"the first day, {self.since}, comes after the last, {self.until}")
        return self

    def on_days(self, text: str) -> "Scope":
        """One date, or a first and a last, as typed."""
        words = re.sub(r"to|\.\.|[–,]|\s-\s", " ", text).split()
        try:
            days = [date.fromisoformat(word) for word in words]
        except ValueError:
            days = []
        if not 1 <= len(days) <= 2:
            raise InputError(f"{quoted(text)} is not one date like 2027-01-31, or two")
        return Scope(self.rules, days[0], days[-1]).checked()
