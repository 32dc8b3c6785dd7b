"""A browser's messages, a little spoilt, are followed through the server into the game."""

import json

from fuzzing import altered, spliced
from hypothesis import given, settings
from hypothesis import strategies as st
from serving import Visitor, games, serving

MESSAGES = st.sampled_from([["stdin", "8*3"], ["resize", {"width": 80, "height": 24}]])
# The page's terminal reports a click, a turn of the wheel and its focus among the keys.
REPORTS = ["\x1b[<0;40;9M\x1b[<0;40;9m", "\x1b[<64;5;5M", "\x1b[O\x1b[I"]
PIECES = st.sampled_from(["", "0", "-1", ";", "9" * 30, ".", "٣", '"', "[", "1e999"])


def examples(strategy, count):
    """Drawn ahead, so that one game can take them all."""
    drawn = []

    @settings(max_examples=count)
    @given(strategy)
    def draw(example):
        drawn.append(example)

    draw()
    return drawn


def spoilt_messages():
    reports = spliced(st.sampled_from(REPORTS), PIECES)
    messages = altered(MESSAGES, "stdin", "resize").map(json.dumps)
    return [
        *examples(messages.filter(lambda text: "\\" not in text), 60),  # so no Ctrl+C
        *examples(spliced(MESSAGES.map(json.dumps), PIECES), 60),
        *examples(reports.map(lambda text: json.dumps(["stdin", text])), 60),
    ]


async def test_the_same_game_still_answers_after_them_all():
    async with serving(characters_a_second=5_000) as link, Visitor(link) as red:
        await red.join("Red")
        await red.type("p")
        await red.sees("Give up")
        before = games()
        for text in spoilt_messages():
            await red.socket.send_str(text)
        await red.socket.send_json(["resize", {"width": 80, "height": 24}])
        await red.type("\x1b[14~")  # F4
        await red.sees("Theme")
        assert games() == before
