"""What the home screen offers: the modes that have a key, and the other screens."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from textual.screen import Screen

from make24.core.game.modes import MODES
from make24.tui import keys, screens

if TYPE_CHECKING:
    from make24.tui.app import Make24


class Place(NamedTuple):
    title: str
    blurb: str
    screen: Callable[[], type[Screen[None]]]
    """A function, so that the screen isn't loaded before it is wanted."""
    is_open: Callable[["Make24"], bool] = lambda app: True


MODES_BY_KEY = {mode.labels.key: mode for mode in MODES.values() if mode.labels.key}
assert len(MODES_BY_KEY) == sum(bool(mode.labels.key) for mode in MODES.values()), (
    "two modes share a key"
)
PLACES = {
    "l": Place(
        "Course", "Short lessons, from a first hand up, with stars.", lambda: screens.CourseScreen
    ),
    "g": Place("Progress", "Your rating, speed and weak spots.", lambda: screens.ProgressScreen),
    "b": Place("Scoreboard", "Top scores and recent games.", lambda: screens.ScoreboardScreen),
    "e": Place("Explorer", "Solve any numbers for any target.", lambda: screens.ExplorerScreen),
    "a": Place("Packs", "Set lists of hands: built in, or your own.", lambda: screens.PacksScreen),
    "y": Place(
        "Past dailies",
        "A calendar of the days gone by, to play.",
        lambda: screens.CalendarScreen,
    ),
    keys.RACE: Place(
        "Live race",
        "Everyone gets the same hand at the same moment.",
        lambda: screens.RaceScreen,
    ),
    keys.PROJECTOR: Place(
        "Projector",
        "One huge hand for the front of a room, or a worksheet to print.",
        lambda: screens.ProjectorOptionsScreen,
    ),
    "k": Place(
        "Class",
        "Every player side by side, and the hands that they miss.",
        lambda: screens.ClassScreen,
        lambda app: app.session.limits.see_class and len(app.profile.history.players()) > 1,
    ),
    "u": Place(
        "Players",
        "Switch to another player, or add, rename, merge or remove one.",
        lambda: screens.PlayersScreen,
        lambda app: app.session.limits.switch_players,
    ),
}
WITH_OTHERS = (keys.RACE, keys.PROJECTOR, "k", "u")
