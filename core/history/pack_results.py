"""Who has played each pack, and how."""

import re
from collections import defaultdict
from datetime import date
from typing import NamedTuple

from make24.core.history.history import History
from make24.core.history.scope import IN_SCOPE, Scope


class PackGame(NamedTuple):
    day: date
    hands: int
    played: int
    solved: int
    hints: int
    seconds: float
    paused: bool | None
    """As on the scoreboard. None if the game was left unfinished."""


class PackResults(NamedTuple):
    key: str
    """A built-in pack's name, or the fingerprint of a file's hands."""
    title: str
    games: dict[str, list[PackGame]]
    """By player, oldest first."""

    def has_finished(self, player: str) -> bool:
        """A game of only the pack's first few hands doesn't finish it."""
        return any(game.played >= self.hands for game in self.games.get(player, ()))

    @property
    def hands(self) -> int:
        return max((game.hands for games in self.games.values() for game in games), default=0)


def pack_results(history: History, scope: Scope) -> list[PackResults]:
    """The newest pack first, by when it was first played."""
    sql = f"""SELECT pack, title, player, day, hands, played, solved, hints, seconds,
                     (SELECT paused FROM scores WHERE id = game)
              FROM pack_games WHERE {IN_SCOPE} ORDER BY moment"""
    packs: dict[str, PackResults] = {}
    for key, title, player, day, hands, *counts, paused in history.rows(sql, scope.values):
        if key not in packs:
            packs[key] = PackResults(key, _name_in(title), defaultdict(list))
        if cut_short := re.search(r" · \d+ of (\d+) hands[^·]*$", title):
            hands = int(cut_short[1])
        paused = None if paused is None else bool(paused)
        game = PackGame._make((date.fromisoformat(day), hands, *counts, paused))
        packs[key].games[player].append(game)
    return list(packs.values())[::-1]


def rules_played(history: History, scope: Scope) -> list[str]:
    """The names of those under which any pack was played."""
    sql = f"SELECT DISTINCT rules FROM pack_games WHERE {IN_SCOPE}"
    return history.read(sql, scope.values, str)


def _name_in(board_title: str) -> str:
    """Such as `Week 3`, in `Pack · Week 3 · no clock · 10 hands #ab12`."""
    return board_title.split(" · ")[:2][-1]
