"""Sets a game up with the hands that its settings call for."""

from collections.abc import Sequence
from datetime import date

from make24.core.chance import new_seed
from make24.core.coach.grade import STARTER, Graded
from make24.core.errors import InputError
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.game.settings import AUTO, MIXED, Settings
from make24.core.game.setup import Setup
from make24.core.teaching.syllabus import syllabus
from make24.puzzles.bank import bank
from make24.puzzles.daily import daily_hands
from make24.puzzles.packs.builtin import BUILT_IN
from make24.puzzles.starters import starters


def set_up(settings: Settings, today: date, hands: Sequence[Graded] | None = None) -> Setup:
    """`hands` are a list of the player's own. Other games find theirs here."""
    mode, seed = MODES[settings.mode], None
    if not mode.suits(settings.rules):
        raise InputError(f"there is no {mode.labels.title} by the rules of {settings.rules.title}")
    if settings.technique and settings.technique not in syllabus(settings.rules):
        known = ", ".join(syllabus(settings.rules))
        raise InputError(f"the techniques of {settings.rules.title} are {known}")
    if mode.dealing.source == "daily":
        day = settings.day or today
        settings, hands = settings._replace(day=day), daily_hands(day, settings.rules)
    elif mode.dealing.source == "bank":
        seed = new_seed() if settings.seed is None else settings.seed
        hands = hands or _from_bank(mode, settings)
    elif hands is None:
        pack = BUILT_IN[settings.pack]
        settings, hands = settings._replace(title=pack.title), pack.hands()
    if not hands:
        raise InputError(f"no hand fits these settings for {mode.labels.title}: try another level")
    return Setup(mode, settings, hands, seed)


def _from_bank(mode: Mode, settings: Settings) -> list[Graded]:
    rules, level, options = settings.rules, settings.level, mode.options_under(settings.rules)
    hands = bank(rules, settings.large if "large" in options else None)
    if level in (AUTO, STARTER):
        hands = starters(rules) + hands
    return [
        hand
        for hand in hands
        if level in (AUTO, MIXED, hand.grade.level)
        and ("cards" not in options or max(hand.puzzle.numbers) <= settings.cards)
        and mode.dealing.admits(hand, settings)
    ]
