"""Does some work in a process that is killed at its first write, then at its second, and so on."""

import io
import os
import shutil
import signal
import sqlite3
import sys
from itertools import count
from multiprocessing import get_context

_FORK = get_context("fork")
_ON_FILES = {"write", "writelines", "sendfile", "fsync", "replace", "rename", "unlink", "backup"}
_NO_CHANGE = ("SELECT", "WITH", "PRAGMA", "BEGIN", "ATTACH", "DETACH", "--")
_PATIENCE = 60  # seconds, so that a hang fails the test


def kills(home, work):
    """After each kill, yields how often the work had called `done`. The last run is not killed.

    Each starts from the folder as it is now, so nothing may hold a file in it open.
    """
    home.mkdir(exist_ok=True)
    start = shutil.copytree(home, home.with_name("start"))
    for write in count(1):
        shutil.rmtree(home)
        shutil.copytree(start, home)
        status, done = _run(work, write)
        assert status == -signal.SIGKILL or (status == 0 and write > 1), (status, write)
        yield done
        if status == 0:
            return


def _run(work, write):
    finished = _FORK.RawValue("i")

    def done():
        finished.value += 1

    def child():
        _die_before(write)
        work(done)

    process = _FORK.Process(target=child)
    process.start()
    process.join(_PATIENCE)
    status = process.exitcode
    process.kill()
    return status, finished.value


def _die_before(write):
    """A write is a commit, a statement outside a transaction, or a change to a file."""
    writes, connect = count(1), sqlite3.connect

    def writing():
        if next(writes) == write:
            os.kill(os.getpid(), signal.SIGKILL)

    def watched(*arguments, **options):
        def on_statement(sql):
            if sql == "COMMIT" or not (db.in_transaction or sql.lstrip().startswith(_NO_CHANGE)):
                writing()

        db = connect(*arguments, **options)
        db.set_trace_callback(on_statement)
        return db

    def on_call(frame, event, called):
        if event == "c_call" and called.__name__ in _ON_FILES and _is_on_a_file(called):
            writing()

    sqlite3.connect = watched
    sys.setprofile(on_call)


def _is_on_a_file(called):
    owner = called.__self__
    return called.__module__ == os.name or isinstance(owner, io.TextIOWrapper | sqlite3.Connection)
