"""Searches a large hand in a process of its own: in a thread, the search would slow typing."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeAlias, TypeVar, get_args, get_type_hints

import msgspec

from make24.core.errors import InputError
from make24.core.progress import OnProgress
from make24.core.teaching.study import Question
from make24.tui import searcher

Findings = TypeVar("Findings")
Search: TypeAlias = Callable[[Question, OnProgress], Iterator[Findings]]
"""One of `study`'s searches. Each of its findings takes the place of those before."""

_LONGEST_REPLY = 2**30


async def in_child_process(
    search: Search[Findings],
    question: Question,
    progress: OnProgress,
    on_found: Callable[[Findings], None],
) -> None:
    """Cancelling this ends its process."""
    asked = msgspec.json.encode(question).decode()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", searcher.__name__, search.__name__, asked),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.DEVNULL,
        limit=_LONGEST_REPLY,
    )
    (findings,) = get_args(get_type_hints(search)["return"])
    replies = msgspec.json.Decoder(float | str | findings | None)
    try:
        assert process.stdout
        while (line := await process.stdout.readline()).endswith(b"\n"):
            match replies.decode(line):
                case None:
                    return
                case str(reason):
                    raise InputError(reason)
                case float(share):
                    progress(share)
                case found:
                    on_found(found)
        raise InputError("the search stopped before it finished")
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()
