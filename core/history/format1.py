"""Reads what format 1 stored differently: a board as a title, and a half-played daily as a note.

The names here are the ones that format 1 wrote. They don't follow today's modes and rule sets.
"""

import re
from contextlib import suppress
from datetime import date, datetime
from sqlite3 import Connection

import msgspec

from make24.core.history.log import write_round
from make24.core.records import DAILY_HANDS, Board, RoundState, deal_key

DAILY_NOTES = "notes WHERE name GLOB 'daily/*/????-??-??'"

_RULES = {"24": "24", "Make 10": "make10", "Krypto": "krypto", "Countdown": "countdown"}
_MODES = {name: name.lower() for name in ("Practice", "Train", "Sprint", "Streak", "Hunt")}
_MODES["No fractions"] = "learner"
_PACKS = {
    "First steps": "first-steps",
    "Hands that need fractions": "fractions",
    "The hardest fifty": "hardest-fifty",
}
_TECHNIQUES = {
    "a factor pair": "factor_pair",
    "a plain sum": "plain_sum",
    "product and adjust": "product_adjust",
    "make a one": "make_one",
    "cancel a pair": "cancel_pair",
    "go large and divide back": "go_large",
    "difference of products": "difference_of_products",
    "factor out a repeated card": "factor_out",
    "a fraction on the way": "fraction",
}
_SETTING = re.compile(
    r"(?P<rounds>\d+) (?:rounds?|hands)|(?P<seconds>\d+) s|cards 1–(?P<cards>\d+)"
    r"|(?P<large>\d+) large|(?P<level>mixed|easy|medium|hard|expert)"
)


def board_titled(title: str, pack_rules: str = "24") -> Board:
    """A pack's title doesn't name its rules: they come from the game's attempts."""
    try:
        return _parse(title.split(" · "), pack_rules)
    except (KeyError, ValueError):
        return Board("unknown", "24", {"title": title})


def _parse(parts: list[str], pack_rules: str) -> Board:
    match parts:
        case ["Daily"]:
            return Board("daily", "24", {"rounds": DAILY_HANDS})
        case ["Daily", "past days"]:
            return Board("daily", "24", {"rounds": DAILY_HANDS, "late": 1})
        case ["Explorer", puzzle, rules]:
            return Board("explore", _RULES[rules], {"puzzle": puzzle})
        case ["Pack", name, *_, clock, last]:
            hands, mark, fingerprint = last.partition(" #")
            pack = f"#{fingerprint}" if mark else _PACKS[name]
            return Board("pack", pack_rules, _settings([clock, hands]) | {"pack": pack})
        case ["Drill", technique, *rest]:
            drill: dict[str, int | str] = {"technique": _TECHNIQUES[technique], "cards": 13}
            return Board("drill", "24", _settings(rest) | drill)
        case ["Train", "24", rounds]:
            return Board("train", "24", _settings([rounds]) | {"cards": 13})
        case [mode, rules, *rest] if mode in _MODES:
            return Board(_MODES[mode], _RULES[rules], _settings(rest))
        case _:
            return Board("practice", _RULES[parts[0]], _settings(parts[1:]))


def _settings(parts: list[str]) -> dict[str, int | str]:
    settings: dict[str, int | str] = {}
    for part in parts:
        found = _SETTING.fullmatch("0 s" if part == "no clock" else part)
        if not found or not (name := found.lastgroup):
            raise ValueError(part)
        settings[name] = found[name] if name == "level" else int(found[name])
    return settings


class _DailyNote(msgspec.Struct):
    round: int
    seconds: float
    hints: tuple[str, ...]
    since: datetime | None


def convert_daily_notes(db: Connection) -> None:
    for name, value in db.execute(f"SELECT name, value FROM {DAILY_NOTES}").fetchall():
        player, _, day = name.removeprefix("daily/").rpartition("/")
        with suppress(ValueError):  # a spoilt note must not keep the whole history shut
            note = msgspec.json.decode(value, type=_DailyNote)
            deal = deal_key(board_titled("Daily"), None, date.fromisoformat(day))
            # Leaving a hand that was already seen is a pause.
            state = RoundState(note.seconds, note.hints, note.seconds > 0, note.since)
            write_round(db, (player, deal, note.round), state)
    db.execute(f"DELETE FROM {DAILY_NOTES}")
