"""After a change of look: `.venv/bin/pytest tests/tui/test_snapshots.py --snapshot-update`."""

import re

import pytest
from piloting import Player, app_for
from racing import Meeting

from make24.tui import screens

WEB_FONTS = re.compile(r"@font-face {.*?}", re.DOTALL)  # so that viewing one needs no network
SMALL, LARGE = (80, 24), (160, 48)
COUNTDOWN = {"rules": "countdown", "hands": ["3 6 25 50 75 100 = 952"]}
DUELLED = ["1 2 3 4", "2 4 8 10", "1 3 4 6"]
SCREENS = {
    "home": (None, [], SMALL),
    "round": ({"hands": ["1 3 4 6", "1 2 3 4"]}, [*"6/(1-3"], SMALL),
    "round-compact": ({"rules": "krypto"}, [], (50, 14)),
    "round-large-day": (COUNTDOWN, [*"100+6", "enter"], LARGE),
    "reveal": ({"hands": ["2 4 8 10", "1 2 3 4"]}, ["ctrl+r", "down"], SMALL),
    "summary": ({"hands": ["1 2 3 4", "1 3 4 6"]}, [*"1*2*3*4", "ctrl+n"], SMALL),
    "duel-summary": ({"mode": "duel", "hands": DUELLED}, [*"1*2*3*4", "ctrl+n", "ctrl+n"], SMALL),
    "options": (None, ["f", "right", "down"], SMALL),
    "progress": (None, ["g"], SMALL),
    "explorer": (None, ["e", *"1 2 5 8", "enter"], SMALL),
}


@pytest.mark.parametrize("name", SCREENS)
def test_screen(snap_compare, desk, monkeypatch, name):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for seconds in (20, 12, 7):
        desk.wait(86_400)
        desk.play_out(desk.game("daily"), seconds=seconds)
    if name.endswith("day"):
        desk.history.remember("theme", "make24-day")
    settings, keys, size = SCREENS[name]
    app = app_for(desk, settings and desk.game(**{"seed": 1} | settings))
    assert looks_the_same(snap_compare, app, desk, keys, size)


def looks_the_same(snap_compare, app, desk, keys=(), size=SMALL):
    export = app.export_screenshot
    app.export_screenshot = lambda **options: WEB_FONTS.sub("", export(**options))

    async def play(pilot):
        await pilot.pause()
        await pilot.press(*keys)
        await Player(pilot, desk).until(lambda: Player(pilot, desk).sees.splitlines()[-1].strip())
        await pilot.pause(0.3)  # for the footer's last change

    return snap_compare(app, run_before=play, terminal_size=size)


def test_a_race_on_the_projector(snap_compare, home, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    meeting = Meeting(home)
    meeting.open(hands=["2 5 8 10", "1 2 3 4"])
    racers = meeting.join(*(f"Grey {number}" for number in range(30)))
    meeting.deal()
    for racer in racers[:24]:
        meeting.desk.wait(1.5)
        meeting.solve(racer)
    meeting.wait(30)
    app = app_for(meeting.desk, lambda: screens.RaceHostScreen(meeting.host))
    assert looks_the_same(snap_compare, app, meeting.desk)
