import json
import signal
from typing import NamedTuple

import pytest
from hypothesis import settings
from playing import Desk

from make24.tui.commands import main

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")
# A shell's background job ignores Ctrl+C, and would pass that on to the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a data folder of its own."""
    monkeypatch.setenv("MAKE24_HOME", str(tmp_path / "home"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))  # for results that it won't take
    return tmp_path / "home"


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def run(capfd):
    """Runs a command, and gives its exit status and what it printed."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as usage:
            status = usage.code
        return Ran(status, *capfd.readouterr())

    return run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]
