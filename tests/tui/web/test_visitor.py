"""A visitor's app, with every key and menu entry tried on every screen that they lead to."""

import os
import re
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from piloting import Player
from playing import Desk
from serving import Visitor, serving
from textual.events import Key
from textual.widgets import OptionList

from make24.core.history.file import history_path
from make24.tui.places import PLACES
from make24.tui.session import Limits
from make24.tui.web.caps import visitor_limits
from make24.tui.web.visitor import VisitorApp, VisitorHistory

# A new screen fails the test until it is either closed to visitors or listed here.
FOR_VISITORS = {
    *("home", "help", "themes", "options", "rules", "course", "progress", "scoreboard"),
    *("explorer", "packs", "calendar", "round", "pause", "reveal", "summary", "race", "confirm"),
    *("duel", "bestgames", "entercode", "sendcode", "buzzer", "buzzersummary", "duelsummary"),
    *("comparison", "projector", "projectoroptions"),
}
_GOES_NOWHERE = re.compile(r"quit|focus_|copy_text|move\(-?\d|^back|^help|themes").search
SOURCE = Path(__file__).parents[3]
_watchers = []
sys.addaudithook(lambda event, details: [watch(event, details) for watch in _watchers])


@contextmanager
def watching_for_trespass(home):
    """Collects each use of a file that is not the history or the program, and each link opened."""
    trespasses, program = [], tuple(map(str, (SOURCE, *filter(None, sys.path))))

    def watch(event, details):
        if event in ("open", "os.listdir", "os.scandir") and not isinstance(details[0], int):
            path = os.path.abspath(details[0] or ".")  # noqa: PTH100
            writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
            if "__pycache__" not in path and (writes or not path.startswith(program)):
                trespasses.append((event, path))
        elif event == "sqlite3.connect" and str(details[0]) not in ("", ":memory:"):
            trespasses.extend([] if str(home) in str(details[0]) else [details])
        elif event in ("webbrowser.open", "os.system"):
            trespasses.append(details)

    _watchers.append(watch)
    try:
        yield trespasses
    finally:
        _watchers.remove(watch)


def steps_from(screen):
    """Its keys, and the places of the entries in its menu."""
    bound = screen.active_bindings.items()
    keys = {each.binding.action: key for key, each in bound if each.node in (screen, screen.app)}
    is_short_menu = isinstance(screen.focused, OptionList) and screen.focused.option_count < 12
    entries = range(screen.focused.option_count) if is_short_menu else ()
    return [*(key for action, key in keys.items() if not _GOES_NOWHERE(action)), *entries]


async def follow(player, path):
    app = player.app
    while len(app.screen_stack) > 2:
        await app.pop_screen()
    for step in path:
        await player.pilot.pause(0)
        if isinstance(step, int) and isinstance(app.focused, OptionList):
            app.focused.highlighted = step
        app.post_message(Key(step if isinstance(step, str) else "enter", None))
        await player.pilot.pause(0)
    await player.pilot.pause(0.01)


async def crawl(player):
    reached, paths = set(), [(), ("f2",), ("f4",)]
    for path in paths:
        await follow(player, path)
        if player.place not in reached:
            reached.add(player.place)
            paths += [(*path, step) for step in steps_from(player.app.screen)]
    return reached


def others_data():
    with closing(sqlite3.connect(history_path())) as db:
        notes = db.execute("SELECT * FROM notes WHERE name NOT LIKE '%/Red' ORDER BY 1").fetchall()
        log = "SELECT player, line FROM attempts UNION SELECT player, line FROM games"
        return notes, db.execute(f"SELECT * FROM ({log}) WHERE player != 'Red'").fetchall()


@pytest.fixture
def a_class():
    for name in ("Teacher", "Blue"):
        desk = Desk(history_path(), name)
        desk.history.remember("theme", "nord")
        desk.play_out(desk.game(rounds=2))
        desk.history.close()


async def test_a_server_offers_its_visitors_neither_the_class_nor_the_players(a_class):
    closed = {key: PLACES[key].title for key in "ku"}
    assert set(closed.values()) == {"Class", "Players"}
    async with serving() as link, Visitor(link) as red:
        await red.join("Red")
        assert not any(title in red.display for title in closed.values())
        await red.type(f"{''.join(closed)}j")
        await red.sees("No race is open yet")  # so those keys led nowhere, and j didn't host one


async def test_a_visitor_reaches_nothing_of_the_hosts_and_changes_nothing_of_theirs(home, a_class):
    before, history = others_data(), VisitorHistory(history_path(), "Red")
    with watching_for_trespass(home) as trespasses, closing(history):
        async with VisitorApp(history, "Red").run_test(size=(100, 30)) as pilot:
            red = Player(pilot, None)
            await red.until(lambda: red.place == "home")
            reached = await crawl(red)
            await follow(red, ["f4", "up", "enter"])
            assert not pilot.app.use_command_palette  # which would offer to save a screenshot
            assert pilot.app.profile.name == "Red"
    assert {"round", "reveal", "pause", "scoreboard", "explorer"} <= reached
    assert reached - FOR_VISITORS == set()
    assert trespasses == []
    assert others_data() == before
    assert sorted(path.name for path in home.iterdir()) == ["history.sqlite3"]


def test_a_visitor_has_no_permission_that_can_be_withheld():
    assert visitor_limits() == tuple(6 if each is not True else False for each in Limits())


def test_trouble_with_the_history_is_told_without_the_hosts_paths(home):
    home.mkdir()
    history_path().write_text("not a history, but long enough to be looked at")
    history = VisitorHistory(history_path(), "Red")
    history.players()
    assert history.troubles and str(home) not in history.troubles[0]


@pytest.mark.parametrize("size", [(130, 17), (60, 12), (130, 9)], ids=str)
async def test_a_low_window_keeps_the_cards_and_if_it_can_the_keypad(home, size):
    with closing(VisitorHistory(home / "history.sqlite3", "Red")) as history:
        async with VisitorApp(history, "Red").run_test(size=size) as pilot:
            player = Player(pilot, None)
            await player.until(lambda: player.place == "home")
            await player.press("p")
            await player.until(lambda: "ype your answer" in player.sees)
            assert (" enter " in player.sees) == (size[1] >= 12)
            cards = player.sees.partition("Make 24")[2].partition("ype your answer")[0]
            assert all(str(card) in cards for card in player.round.puzzle.numbers)
