"""Seeded random keys, pastes, clicks and resizes, starting from the welcome and from home."""

from random import Random

import pytest
from duelling import accept, code_of, sent
from piloting import playing
from playing import Desk, answer
from racing import Meeting
from textual.events import Key, Paste

from make24.core.duel.code import read_code
from make24.core.records import Attempt
from make24.tui.places import MODES_BY_KEY, PLACES

ITEMS = [*MODES_BY_KEY, *PLACES]
KEYS = ["enter", "escape", "tab", "up", "down", "left", "right", "pageup", "end", "backspace"]
KEYS += ["f1", "f4", "f5", *(f"ctrl+{letter}" for letter in "tnrzoguwpsl")]
TYPED = [*"".join(ITEMS), *"zmfko?0123456789+-*/()[]=; "]
PASTES = ["8[/3]", "\x1b[31m\x07", "1 2 3 4 5", "9" * 900, "１＋３\n×２", "[@click=app.quit]x", ""]
CODE = sent(Desk(name="[/b]"))
PASTES += [CODE, CODE[:50]]
SIZES = [(80, 24), (160, 48), (60, 18), (30, 10), (4, 3), (200, 12)]


async def wander(player, rng):
    app, roll = player.app, rng.random()
    if roll < 0.35:  # several at once, so that they race the screens that they open
        for key in rng.choices(KEYS, k=rng.randint(1, 3)):
            app.post_message(Key(key, None))
    elif roll < 0.6:
        await player.type("".join(rng.choices(TYPED, k=rng.randint(1, 4))))
    elif roll < 0.67:
        app.post_message(Paste(rng.choice(PASTES)))
    elif roll < 0.8:  # anywhere but the key hints, where Quit is
        width, height = app.size
        await player.pilot.click(offset=(rng.randrange(width), rng.randrange(height - 1)))
    elif roll < 0.87:
        await player.pilot.resize_terminal(*rng.choice(SIZES))
    elif roll < 0.95 and player.place == "round":
        await player.type(f"{answer(player.round.puzzle)}\r")
    else:
        player.desk.wait(rng.choice([1, 30, 200, 90_000]))
    await player.pilot.pause()
    assert_no_style_is_stale(app.screen)


def assert_no_style_is_stale(screen):
    """A page skips Textual's restyling as it opens or returns, which must make no difference."""
    before = {each: each.styles.get_rules() for each in screen.walk_children(with_self=True)}
    screen.app.stylesheet.update_nodes(before)
    assert [each for each, rules in before.items() if each.styles.get_rules() != rules] == []


async def walk(desk, key, rng, first=None):
    async with playing(desk, first) as player:
        for _ in range(40):
            if player.place == "home":
                await player.press(*key.split())
            await wander(player, rng)
        for _ in range(12):
            if player.place != "home":
                desk.wait(2)
                await player.press("l" if player.place == "pause" else "escape")
        assert player.place == "home"
    assert desk.troubles == []


@pytest.mark.parametrize("key", [*ITEMS, "f enter", "f w", "a up enter"])
async def test_no_walk_crashes_the_app_or_leaves_it_stuck(desk, key):
    await walk(desk, key, Random(key))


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
        for _ in range(12):
            if player.place != "home":
                await player.press("y" if player.place == "confirm" else "escape")
        assert player.place == "home"
    assert meeting.saved(Attempt)
    assert meeting.desk.troubles == []


@pytest.mark.parametrize("seed", range(3))
async def test_no_walk_from_a_first_launch_into_the_course_does_either(seed):
    await walk(Desk(new=True), "l", Random(seed))


DUELS = {
    "bot": lambda desk: desk.game("duel"),
    "buzzers": lambda desk: desk.game("buzzers", players=4),
    "buzzed": lambda desk: desk.play_out(desk.game("buzzers", hands=["1 2 3 4"]), "skip"),
    "challenge": lambda desk: accept(desk, CODE),
    "answered": lambda desk: desk.play_out(accept(desk, CODE)),
    "reply": lambda desk: read_code(code_of(desk.play_out(accept(desk, CODE)))),
}


@pytest.mark.parametrize("name", DUELS)
async def test_no_walk_from_inside_a_duel_does_either(desk, name):
    await walk(desk, "x", Random(name), DUELS[name](desk))


@pytest.mark.parametrize(
    ("key", "rules"),
    [
        ("m", "24"),
        ("p", "fractions"),
        ("e", "integers"),
        ("p", "24;size=3;allow=power,root,factorial,join"),
    ],
)
async def test_no_walk_through_editions_and_house_rules_does_either(desk, key, rules):
    for note in ("rules", "edition"):
        desk.profile.remember(note, rules)
    await walk(desk, key, Random(rules))
