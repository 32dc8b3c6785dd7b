"""Sets a game up with the hands that its settings call for."""

from collections.abc import Sequence
from datetime import date

from make24.core.chance import new_seed
from make24.core.coach.grade import STARTER, Graded
from make24.core.course.units import CHECKPOINT, STEPS
from make24.core.errors import InputError
from make24.core.game.mode import Mode
from make24.core.game.modes import MODES
from make24.core.game.settings import AUTO, MIXED, Settings
from make24.core.game.setup import Setup
from make24.core.puzzle import read_puzzle
from make24.core.teaching.syllabus import syllabus
from make24.puzzles.bank import bank
from make24.puzzles.course import course_hands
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
    elif settings.unit:
        seed = new_seed() if settings.seed is None else settings.seed
        hands = hands or course_hands(settings.rules, settings.unit, mode.name)
    elif hands is None:
        pack = BUILT_IN[settings.pack]
        settings, hands = settings._replace(title=pack.title), pack.hands()
    if not hands:
        raise InputError(f"no hand fits these settings for {mode.labels.title}: try others")
    setup = Setup(mode, settings, hands, seed)
    may_meet_example = settings.technique and settings.seed is None and not setup.by_house_rules
    return _past_the_example(setup) if may_meet_example else setup


def _past_the_example(drill: Setup) -> Setup:
    """Another seed, if this one opens on the lesson's example."""
    mode, settings, rules = drill.mode, drill.settings, drill.settings.rules
    example = read_puzzle(syllabus(rules)[settings.technique].example, None, rules).in_order
    if all(hand.puzzle == example for hand in _from_bank(mode, settings)):
        return _from_the_course(drill)
    while drill.pool[1:] and next(drill.deal_ahead()).puzzle == example:
        drill = drill._replace(seed=(drill.seed or 0) + 1)
    return drill


def _from_the_course(drill: Setup) -> Setup:
    """For a drill whose only hand in the bank is the example. No seed deals these hands."""
    mode, settings = drill.mode, drill.settings
    pools = (course_hands(settings.rules, settings.technique, part) for part in (CHECKPOINT, STEPS))
    fitting = ([hand for hand in pool if _fits_cards(hand, mode, settings)] for pool in pools)
    unshared = mode._replace(dealing=mode.dealing._replace(shareable=False))
    return drill._replace(mode=unshared, pool=next(filter(None, fitting), drill.pool))


def _fits_cards(hand: Graded, mode: Mode, settings: Settings) -> bool:
    limited = "cards" in mode.options and settings.rules.top_cards
    return not limited or max(hand.puzzle.numbers) <= settings.cards


def _from_bank(mode: Mode, settings: Settings) -> list[Graded]:
    rules, level, options = settings.rules, settings.level, mode.options_under(settings.rules)
    if rules.changed_from:  # these only set the difficulty of what is drawn
        if level == STARTER:
            raise InputError("house rules have no starter level: choose easy, or fewer cards")
        return [hand for hand in bank(rules.base) if level in (AUTO, MIXED, hand.grade.level)]
    hands = bank(rules, settings.large if "large" in options else None)
    tiles_chosen = "large" in options and settings.large is not None
    if level == STARTER or (level == AUTO and not tiles_chosen):
        hands = starters(rules) + hands
    return [
        hand
        for hand in hands
        if level in (AUTO, MIXED, hand.grade.level)
        and _fits_cards(hand, mode, settings)
        and mode.dealing.admits(hand, settings)
    ]
