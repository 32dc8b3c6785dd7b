"""The child process of `searching.py`. It loads as little as it can, since a player is waiting.

Its arguments are the name of one of `study`'s searches, and a question. Each line that it prints is
JSON: the share done, findings, the reason why there are none, or at the end `null`.
"""

import sys

import msgspec

from make24.core.errors import InputError
from make24.core.teaching import study


def _reply(reply: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
    sys.stdout.flush()


def main(search: str, asked: str) -> None:
    reported = 0.0

    def progress(share: float) -> None:
        nonlocal reported
        if abs(share - reported) >= 0.01:  # each report redraws the screen
            reported = float(share)
            _reply(reported)

    question = msgspec.json.decode(asked, type=study.Question)
    try:
        for findings in getattr(study, search)(question, progress):
            _reply(findings)
    except InputError as error:
        _reply(str(error))
    _reply(None)


if __name__ == "__main__":
    main(*sys.argv[1:])
