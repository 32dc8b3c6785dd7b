"""A challenge code's text: what it survives, and what it refuses."""

import json
from contextlib import suppress
from textwrap import wrap

import msgspec
import pytest
from duelling import sent
from hypothesis import given, settings
from hypothesis import strategies as st
from playing import Desk

from make24.core.duel.code import pack, read_code
from make24.core.errors import InputError
from make24.core.game.recorder import Recorder
from make24.core.game.setup import Setup
from make24.puzzles.duels import take_up

CODE = sent(Desk(name="Red"))
RELEASED = (
    "m24v1adeky2oxvngy5pikymyazbc7yvuovtynskrbrzzvxina7bngspuvf6x6hwjqjarybxpr3usv6ei"
    "iryh55tpxlx46hgfrlh2rnm2tqjseqmd3enrci6qmb5eenrcjad2cesh7kjlum2cvzjtuj5hnsno5cip"
    "6v5ujgfl7vjxubiksg55wc4o6kpv73z34ju23zha5uhya"
)
CHAT_APPS = {
    "wrapped": lambda code: "\r\n".join(wrap(code, 31)),
    "hyphenated": lambda code: "–\n".join(wrap(code, 40)),
    "quoted": lambda code: "\n".join(f"> {line}" for line in wrap(code, 60)),
    "boxed": lambda code: "\n".join(f"│ {line} │" for line in wrap(code, 70)),
    "upper case": str.upper,
    "capitalised": str.capitalize,
    "smart quotes": lambda code: f"“{code}”",
    "markdown": lambda code: f"**`{code[:50]}`**_{code[50:]}_",
    "invisible": lambda code: "\ufeff" + "\u200b\u00ad\u2060".join(wrap(code, 7)),
    "full width": lambda code: "".join(chr(ord(char) + 0xFEE0) for char in code),
    "words": lambda code: f"Beat me at make24 — 5–0! {code}. Good luck, 2 tries? Ещё раз 😀",
    "numbers before": lambda code: f"room 24 v 25, from 24 v1 on: {code}",
    "below another": lambda code: f"> {sent(Desk(name='Blue'))}\n{code}",
    "a command": lambda code: f"make24 play —code {code}.",
    "look-alikes": lambda code: code[:5] + code[5:].replace("o", "0").replace("l", "1"),
}
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-1, 30) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4),
    max_leaves=6,
)


def content():
    return json.loads(msgspec.json.encode(read_code(CODE)))


@pytest.mark.parametrize("change", CHAT_APPS)
def test_a_code_survives_a_chat_app(change):
    assert CODE.isalnum()
    assert read_code(CHAT_APPS[change](CODE)) == read_code(CODE)


def test_a_code_of_the_first_format_still_reads():
    challenge = read_code(RELEASED)
    assert list(map(str, challenge.puzzles)) == ["1 2 3 4 → 24", "2 4 8 10 → 24", "1 3 4 6 → 24"]
    assert [(turn.seconds, turn.solved) for turn in challenge.sender.turns] == [
        (5, True),
        (20, True),
        (9, False),
    ]


def test_every_cut_is_named():
    for end in range(5, len(CODE)):
        with pytest.raises(InputError, match="cut short"):
            read_code(CODE[:end])


def test_every_slip_of_one_character_is_caught():
    for at in range(5, len(CODE)):
        before, char, after = CODE[:at], CODE[at], CODE[at + 1 :]
        slips = [before + ("x" if char != "x" else "y") + after, f"{before}{after} good luck"]
        for slip in slips:
            with pytest.raises(InputError, match=r"mistyped|cut short"):
                read_code(slip)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no challenge code"),
        (CODE[9:], "no challenge code"),
        (CODE.replace("m24v1", "m24v2"), "newer release"),
        (CODE + " " * 20_000, "over 20,000 characters"),
        (pack(b" " * 10_000_000), "far more than any game"),
        (pack(b"[" * 19_000), "can't be played"),
    ],
    ids=range(6),
)
def test_what_is_no_code_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_code(text)


def test_a_name_cannot_drive_the_terminal():
    forged = json.dumps(content()).replace("Red", r"\u001b[2J")
    with pytest.raises(InputError, match="control characters"):
        read_code(pack(forged.encode()))


@given(st.text(), st.integers(0, len(CODE)), st.binary())
def test_any_text_gives_a_challenge_or_an_input_error(text, end, data):
    for message in (text, CODE[:end] + text, pack(data)):
        with suppress(InputError):
            assert read_code(message) == read_code(CODE)


@settings(max_examples=300)
@given(st.lists(st.integers(0, 9), min_size=1, max_size=4), JSON)
def test_any_content_with_a_right_checksum_is_played_or_refused(path, value):
    part = whole = content()
    while path[1:] and isinstance(inner := part[path[0] % len(part)], list):
        part, path = inner, path[1:]
    part[path[0] % len(part)] = value
    desk = Desk(name="Blue")
    with suppress(InputError):
        setup = take_up(read_code(pack(json.dumps(whole).encode())), desk.profile)
        if isinstance(setup, Setup):
            game = desk.play_out(Recorder(setup, desk.profile, desk.clock), "skip")
            assert len(game.view.played) == len(setup.pool)
