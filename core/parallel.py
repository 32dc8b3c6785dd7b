"""Spreads a long job over every core, and gives its results in order."""

import copyreg
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import islice
from pathlib import Path
from threading import Lock, Thread
from time import process_time
from typing import TYPE_CHECKING, Any, TypeVar

from make24.core.errors import InputError
from make24.core.house import rules_named
from make24.core.rules import Rules

if TYPE_CHECKING:
    from multiprocessing.synchronize import Semaphore

Item = TypeVar("Item")
Result = TypeVar("Result")
Results = Generator[Result, None, None]
"""Closing these stops the workers."""

_ALONE = 0.05  # seconds of work before a pool is worth starting, and then in each of its batches
_MOST_WORKERS = 8  # each may need hundreds of megabytes for a large hand
_may_stop = Lock()
"""Free only during a worker's work. If one ended while sending a result, the pool would hang."""
_work: Callable[[Any], Any]
"""In a worker, what it does with each item."""

# Rules are compared by identity, so they travel between processes by name.
copyreg.pickle(Rules, lambda rules: (rules_named, (rules.name,)))


def in_parallel(
    work: Callable[[Item], Result], items: Iterable[Item], *, heavy: bool = False
) -> Results[Result]:
    """Like `map`. A job that drags on moves to a process pool, so all of it must pickle.

    `heavy` items may be slow and give large results. They go to the pool at once, and singly.
    """
    items, workers = iter(items), min(cores(), _MOST_WORKERS)
    if heavy and workers > 1:
        yield from _pooled(work, items, workers, 1)
    yield from map(work, islice(items, 1))  # this one waits for imports, so it isn't timed
    started = process_time()  # so that a wait for a slow pipe doesn't make the batches tiny
    for done, item in enumerate(items, 1):
        yield work(item)
        if workers > 1 and process_time() - started > _ALONE:
            yield from _pooled(work, items, workers, done)


def in_second_process(work: Callable[[Item], Result], items: Iterable[Item]) -> Results[Result]:
    """Like `map`, for work that keeps state from item to item, while the caller makes the next."""
    return _pooled(work, iter(items), 1, 1)


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _pooled(
    work: Callable[[Item], Result], items: Iterator[Item], workers: int, batch_size: int
) -> Results[Result]:
    """Only a few batches are under way at once, so a slow reader doesn't fill the memory."""
    under_way: deque[Future[list[Result]]] = deque()
    try:
        with _starting_processes():
            stop = multiprocessing.Semaphore(0)
    except (ImportError, OSError):  # no pool can start, as on Android or without /dev/shm
        yield from map(work, items)
        return
    with ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(work, stop)) as pool:
        try:
            while batch := list(islice(items, batch_size)):
                with _starting_processes():
                    under_way.append(pool.submit(_each, batch))
                if len(under_way) > 4 * workers:
                    yield from under_way.popleft().result()
            while under_way:
                yield from under_way.popleft().result()
        except BrokenExecutor:
            raise InputError("a worker process was killed, perhaps for want of memory") from None
        except BaseException:  # such as Ctrl+C: the pool would otherwise wait for its batches
            for _ in range(workers):
                stop.release()
            raise


@contextmanager
def _starting_processes() -> Iterator[None]:
    """A new process first imports from its working folder, where a user may have a signal.py of
    their own. So it starts in Python's. Until it is ready, Ctrl+C would give a traceback."""
    with ExitStack() as undo:
        if sys.platform == "win32":
            undo.callback(os.chdir, Path.cwd())
        else:
            here = os.open(".", os.O_RDONLY)  # its name may lead nowhere by the time we return
            undo.callback(os.close, here)
            undo.callback(os.fchdir, here)
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            undo.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        os.chdir(Path(os.__file__).parent)
        yield


def _each(batch: list[Any]) -> list[Any]:
    _may_stop.release()
    try:
        return list(map(_work, batch))
    finally:
        _may_stop.acquire()


def _start_worker(work: Callable[[Any], Any], stop: "Semaphore") -> None:
    """Ctrl+C is left to the command, and a worker doesn't outlive a command that was killed."""
    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _may_stop.acquire()
    Thread(target=_exit_on, args=(stop,), daemon=True).start()
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_on(stop: "Semaphore") -> None:
    with stop, _may_stop:
        os._exit(1)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
