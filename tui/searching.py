"""Searches a large hand in a process of its own: in a thread, the search would slow typing."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, get_type_hints

import msgspec

from make24.core.errors import InputError
from make24.core.progress import OnProgress
from make24.core.teaching import study
from make24.core.teaching.study import Question

Findings = TypeVar("Findings")

_LONGEST_REPLY = 2**30


def is_quick(question: Question) -> bool:
    """Whether it is answered in about a frame, and so needs no process."""
    numbers, _, rules = question.puzzle
    return len(numbers) < 6 or (len(numbers) == 6 and rules.least_step is not None)


async def in_child_process(
    search: Callable[[Question, OnProgress], Findings], question: Question, progress: OnProgress
) -> Findings:
    """One of `study`'s searches. Cancelling this ends its process."""
    asked = msgspec.json.encode(question).decode()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", __name__, search.__name__, asked),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        limit=_LONGEST_REPLY,
    )
    # Each line is the share done, the findings, or why there are none.
    replies = msgspec.json.Decoder(float | str | get_type_hints(search)["return"])
    try:
        assert process.stdout
        while (line := await process.stdout.readline()).endswith(b"\n"):
            reply: float | str | Findings = replies.decode(line)
            if isinstance(reply, str):
                raise InputError(reply)
            if not isinstance(reply, float):
                return reply
            progress(reply)
        raise InputError("the search stopped before it finished")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


def _reply(reply: object) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(reply) + b"\n")
    sys.stdout.flush()


if __name__ == "__main__":
    try:
        question = msgspec.json.decode(sys.argv[2], type=Question)
        _reply(getattr(study, sys.argv[1])(question, lambda share: _reply(float(share))))
    except InputError as error:
        _reply(str(error))
