"""Random walks from every screen, and through every mode."""

import json
import pkgutil
from collections.abc import Callable
from contextlib import asynccontextmanager
from importlib import import_module
from inspect import getmembers, isclass
from pathlib import Path
from random import Random
from typing import NamedTuple

import pytest
from duelling import HANDS, accept, code_of
from piloting import playing
from playing import Desk
from racing import Meeting
from textual.screen import Screen
from walking import CODE, assert_no_style_leaks_in, go_home, walk, wander

from make24.core.duel.code import read_code
from make24.core.records import Attempt
from make24.tui import screens
from make24.tui.places import MODES_BY_KEY
from make24.tui.web.caps import visitor_limits

EXTRAS = "24;size=3;allow=power,root,factorial,join"
HOSTS_SCREENS = {
    f"{name}Screen"
    for name in ("Class", "OpenPack", "Players", "RacerName", "RaceHost", "SaveWorksheet")
}


def in_a_class(meeting):
    """Red and Blue have played a pack, and there is another to open."""
    for desk in Desk(meeting.desk.history.path, "Blue"), meeting.desk:
        game = desk.game("pack", hands=HANDS[:2], fingerprint="#two")
        desk.play(game)
        desk.play(game, "give_up")
    pack = {"rules": EXTRAS, "puzzles": [{"nums": [2, 3, 4]}, {"nums": [1, 1, 2]}]}
    Path("pack.json").write_text(json.dumps(pack))
    return meeting.desk, None


def in_a_race(meeting):
    meeting.open()
    meeting.join("Blue")
    return meeting.desk, None


def racing(meeting):
    in_a_race(meeting)
    return meeting.desk, screens.RaceScreen


def hosting(meeting):
    in_a_race(meeting)
    return meeting.desk, lambda: screens.RaceHostScreen(meeting.host)


def damaged(meeting):
    desk, _ = in_a_class(meeting)
    desk.history.close()
    desk.history.path.write_bytes(b"\xff" * 100 + desk.history.path.read_bytes()[100:])
    return Desk(desk.history.path, "Red"), None


def opening(first):
    return lambda meeting: (meeting.desk, first(meeting.desk))


def ended(mode):
    return opening(lambda desk: desk.play_out(desk.game(mode, hands=HANDS[:2]), "skip"))


def answered(desk):
    return desk.play_out(accept(desk, CODE))


def searching_for_ever():
    return screens.DealingScreen(lambda: True, pytest.fail, pytest.fail)


class Start(NamedTuple):
    keys: str = ""
    """From the first screen to the one that is walked."""
    scene: Callable = in_a_class
    """Gives the desk, and what the app opens with."""


STARTS = {
    "BestGamesScreen": Start("x g"),
    "BuzzerScreen": Start(scene=opening(lambda desk: desk.game("buzzers", players=4))),
    "BuzzerSummaryScreen": Start(scene=ended("buzzers")),
    "CalendarScreen": Start("y"),
    "ClassScreen": Start("k"),
    "ComparisonScreen": Start(scene=opening(lambda desk: read_code(code_of(answered(desk))))),
    "ConfirmScreen": Start("escape", hosting),
    "CourseScreen": Start("l"),
    "DatesScreen": Start("k d"),
    "DealingScreen": Start(scene=opening(lambda desk: searching_for_ever)),
    "DuelScreen": Start("x"),
    "DuelSummaryScreen": Start(scene=opening(answered)),
    "EnterCodeScreen": Start("x f"),
    "ExplorerScreen": Start("e"),
    "HelpScreen": Start("f1"),
    "HomeScreen": Start(),
    "MergeOrRemoveScreen": Start("u ctrl+d"),
    "MergeScreen": Start("u ctrl+g"),
    "OpenPackScreen": Start("a up enter"),
    "OptionsScreen": Start("x b"),
    "PacksScreen": Start("a"),
    "PauseScreen": Start("p escape"),
    "PlayersScreen": Start("u"),
    "ProgressScreen": Start("g"),
    "ProjectorOptionsScreen": Start("f"),
    "ProjectorScreen": Start("f enter"),
    "RaceHostScreen": Start(scene=hosting),
    "RaceRemovalScreen": Start("x", hosting),
    "RaceScreen": Start("j", in_a_race),
    "RacerNameScreen": Start("u", racing),
    "RenameScreen": Start("u ctrl+r"),
    "RescueScreen": Start(scene=damaged),
    "RevealScreen": Start("p ctrl+r"),
    "RoundScreen": Start(scene=opening(lambda desk: accept(desk, CODE))),
    "RulesScreen": Start("m"),
    "SaveWorksheetScreen": Start("f w"),
    "ScoreboardScreen": Start("b"),
    "SendCodeScreen": Start("f", ended("pack")),
    "SummaryScreen": Start(scene=ended("pack")),
    "ThemesScreen": Start("f4"),
    "WelcomeScreen": Start(scene=lambda meeting: (Desk(new=True), None)),
}


def screen_classes():
    for module in pkgutil.iter_modules(screens.__path__, f"{screens.__name__}."):
        for _, each in getmembers(import_module(module.name), isclass):
            if issubclass(each, Screen) and each.__module__ == module.name:
                yield each


def test_every_screen_has_a_walk_that_starts_on_it():
    """A base class that is never shown itself has a name that doesn't end in Screen."""
    classes = set(screen_classes())
    bases = {base for each in classes for base in each.__bases__}
    shown = (each for each in classes if each not in bases or each.__name__.endswith("Screen"))
    assert {each.__name__ for each in shown} == STARTS.keys()


@asynccontextmanager
async def started_on(name, home):
    (keys, scene), meeting = STARTS[name], Meeting(home)
    desk, first = scene(meeting)
    async with playing(desk, first) as player:
        await player.press(*keys.split())
        await player.until(lambda: type(player.app.screen).__name__ == name)
        yield player
    assert len(desk.troubles) == (scene is damaged)


@pytest.mark.parametrize("name", STARTS)
async def test_no_walk_from_a_screen_crashes_the_app_or_leaves_it_stuck(home, name):
    async with started_on(name, home) as player:
        assert_no_style_leaks_in(player.app.screen)
        await walk(player, Random(name), STARTS[name].keys, steps=15)


async def long_walk(desk, keys, rng, first=None):
    async with playing(desk, first) as player:
        await walk(player, rng, keys, steps=40)
    assert desk.troubles == []


@pytest.mark.parametrize("key", MODES_BY_KEY)
async def test_no_walk_through_a_mode_does_either(desk, key):
    await long_walk(desk, key, Random(key))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("part", ["host", "racer"])
async def test_no_walk_through_a_race_does_either(home, part, seed):
    meeting, rng = Meeting(home), Random(f"{part}{seed}")
    meeting.join("Blue", "8[/3]")
    if part == "racer":
        meeting.open("race", hands=None, rounds=30)
    async with playing(meeting.desk) as player:
        for _ in range(40):
            if player.place == "home":
                await player.press("j")
            if part == "host" and rng.random() < 0.5:
                await player.press(rng.choice(["enter", "enter", *"aefrxy"]))
            elif part == "racer" and rng.random() < 0.3:
                meeting.host.advance()
            meeting.wait(rng.choice([0, 3, 3, 30]))
            await wander(player, rng)
        await go_home(player)
    assert meeting.saved(Attempt)
    assert meeting.desk.troubles == []


@pytest.mark.parametrize("seed", range(2))
async def test_no_walk_from_a_first_launch_into_the_course_does_either(seed):
    await long_walk(Desk(new=True), "l", Random(seed))


@pytest.mark.parametrize("keys", ["a", "f", "e", "x", "j"])
async def test_no_walk_takes_a_visitor_to_the_hosts_screens(home, keys):
    desk, _ = in_a_class(Meeting(home))
    rng, seen = Random(f"visitor {keys}"), set()
    async with playing(desk, **visitor_limits()._asdict()) as player:
        for _ in range(25):
            if player.place == "home":
                await player.press(rng.choice("uk"), keys)
            await wander(player, rng)
            seen |= {type(each).__name__ for each in player.app.screen_stack}
        await go_home(player)
    assert "HomeScreen" in seen and not seen & HOSTS_SCREENS
    assert desk.troubles == []


async def test_no_walk_through_a_duel_with_a_bot_does_either(desk):
    await long_walk(desk, "x b enter", Random("bot"), desk.game("duel"))


async def test_no_walk_through_a_pack_from_a_json_file_does_either(home):
    desk, _ = in_a_class(Meeting(home))
    async with playing(desk) as player:
        await player.press("a", "up", "enter", "enter")
        await player.until(lambda: player.place == "packs")
        await player.press("enter")
        assert (player.place, player.round.puzzle.numbers) == ("round", (2, 3, 4))
        await walk(player, Random("json"), "a", steps=30)
    assert desk.troubles == []


@pytest.mark.parametrize(
    ("key", "rules"), [("p", "fractions"), ("e", "integers"), ("p", EXTRAS), ("e", EXTRAS)]
)
async def test_no_walk_through_editions_and_house_rules_does_either(desk, key, rules):
    for note in ("rules", "edition"):
        desk.profile.remember(note, rules)
    await long_walk(desk, key, Random(key + rules))
