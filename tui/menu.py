"""What the home screen offers, column by column."""

from typing import NamedTuple

from make24.core.game.modes import MODES
from make24.core.rules import RULES, TWENTY_FOUR, Rules


class Item(NamedTuple):
    key: str
    title: str
    blurb: str
    mode: str = ""
    rules: Rules = TWENTY_FOUR
    screen: str = ""
    """What it opens, if it isn't a game."""


def _mode(key: str, name: str) -> Item:
    return Item(key, MODES[name].title, MODES[name].blurb, name)


def _variant(rules: Rules) -> Item:
    return Item(rules.title[0].lower(), rules.title, rules.blurb, "practice", rules)


MENU = {
    "Play 24": (
        _mode("p", "practice"),
        _mode("d", "daily"),
        _mode("t", "train"),
        _mode("s", "sprint"),
        _mode("r", "streak"),
        _mode("h", "hunt"),
    ),
    "More games": (
        *(_variant(rules) for rules in RULES.values() if rules is not TWENTY_FOUR),
        _mode("n", "learner"),
        Item("a", "Packs", "First steps, fractions and the hardest fifty.", screen="packs"),
        Item("y", "Past dailies", "A calendar of the days gone by, to play.", screen="calendar"),
    ),
    "Improve": (
        Item("l", "Learn", "Nine techniques, each with an example and a drill.", screen="learn"),
        Item("e", "Explorer", "Solve any numbers for any target.", screen="explorer"),
        Item("g", "Progress", "Your rating, speed and weak spots.", screen="progress"),
        Item("b", "Scoreboard", "Top scores, your bests and recent games.", screen="scoreboard"),
        Item("u", "Players", "Switch to another player, or add one.", screen="players"),
    ),
}
ITEMS = {item.key: item for items in MENU.values() for item in items}
