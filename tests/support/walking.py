"""Seeded random keys, pastes, clicks and resizes."""

import re
from pathlib import Path

from duelling import sent
from playing import Desk, answer
from textual.events import Key, Paste

from make24.tui import styles
from make24.tui.places import MODES_BY_KEY, PLACES

KEYS = ["enter", "escape", "tab", "up", "down", "left", "right", "pageup", "end", "backspace"]
KEYS += ["f1", "f4", "f5", *(f"ctrl+{letter}" for letter in "tnrzoguwpsl")]
QUITTING = {"q", "ctrl+c", "ctrl+q"}
TYPED = [*MODES_BY_KEY, *PLACES, *"zmfko?0123456789+-*/^!√()[]=; "]
PASTES = ["8[/3]", "\x1b[31m\x07", "1 2 3 4 5", "9" * 900, "１＋３\n×２", "[@click=app.quit]x", ""]
CODE = sent(Desk(name="[/b]"))
PASTES += [CODE, CODE[:50], "9!^9!", "2027-03-01 to 2027-03-10"]
SIZES = [(80, 24), (160, 48), (60, 18), (30, 10), (4, 3), (200, 12)]
WAYS_OUT = {"pause": "l", "confirm": "y"}


async def wander(player, rng):
    app, roll = player.app, rng.random()
    if roll < 0.2:  # several at once, so that they race the screens that they open
        for key in rng.choices(KEYS, k=rng.randint(1, 3)):
            app.post_message(Key(key, None))
    elif roll < 0.4:
        for key in rng.choices(own_keys(app.screen), k=rng.randint(1, 2)):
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


def own_keys(screen):
    """Enter, and those that this screen binds just now."""
    bound = (key for key, each in screen.active_bindings.items() if each.node is screen)
    return sorted({"enter", *bound} - QUITTING)


def assert_no_style_is_stale(screen):
    """A page skips Textual's restyling as it opens or returns, which must make no difference."""
    before = {each: each.styles.get_rules() for each in screen.walk_children(with_self=True)}
    screen.app.stylesheet.update_nodes(before)
    stale = [each for each, rules in before.items() if each.styles.get_rules() != rules]
    assert not stale, f"{stale} on {screen}"


def assert_no_style_leaks_in(screen):
    """A stylesheet stays in force once it is loaded, so another screen's must match nothing here,
    whatever the size or state. Otherwise this one's look would depend on what was open before."""
    kinds = {kind for each in screen.walk_children(with_self=True) for kind in type(each).__mro__}
    own = {getattr(kind, "DEFAULT_CSS", "") for kind in kinds}
    sheets = {styles.stylesheet(path.stem) for path in Path(styles.__file__).parent.glob("*.tcss")}
    stateless = re.sub(r"(?s)/\*.*?\*/|{.*?(?=})|\.-[\w-]+|:[\w-]+", "", "".join(sheets - own))
    selectors = {each.strip(" \n>") for each in re.split("[,}]", stateless)} - {""}
    leaks = [each for each in selectors if screen.query(each)]
    assert not leaks, f"{leaks} on {screen}"


async def walk(player, rng, keys, steps):
    """`keys` lead from home to where the walk belongs. It must be able to end at home."""
    for _ in range(steps):
        if player.place == "home":
            await player.press(*keys.split())
        await wander(player, rng)
    await go_home(player)


async def go_home(player):
    for _ in range(12):
        if player.place != "home":
            player.desk.wait(2)
            await player.press(WAYS_OUT.get(player.place, "escape"))
    assert player.place == "home"
