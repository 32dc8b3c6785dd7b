"""Studies a large hand in a process of its own: in a thread, the search would slow typing."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress

import msgspec

from make24.core.coach.study import Question, Study, study
from make24.core.errors import InputError

LARGEST_QUICK_HAND = 6
_LONGEST_REPLY = 2**30

_Reply = float | Study | str
"""A line from the process: the share done, the findings, or why there are none."""


async def studied(question: Question, progress: Callable[[float], None]) -> Study:
    """Cancelling this ends the process."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, msgspec.json.encode(question).decode()),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        limit=_LONGEST_REPLY,
    )
    try:
        assert process.stdout
        while (line := await process.stdout.readline()).endswith(b"\n"):
            reply = msgspec.json.decode(line, type=_Reply)
            if isinstance(reply, Study):
                return reply
            if isinstance(reply, str):
                raise InputError(reply)
            progress(reply)
        raise InputError("the search stopped before it finished")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


def _reply(reply: _Reply) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
    sys.stdout.flush()


if __name__ == "__main__":
    try:
        question = msgspec.json.decode(sys.argv[1], type=Question)
        _reply(study(question, lambda share: _reply(float(share))))
    except InputError as error:
        _reply(str(error))
