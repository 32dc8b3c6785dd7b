"""How the terminal's bytes become keys, with no app."""

import os
from contextlib import contextmanager
from queue import Queue
from threading import Event, Thread

import pytest

driver = pytest.importorskip("make24.tui.driver", reason="needs a Unix terminal")
PATIENCE = 30  # seconds, so that a hang fails the test


@contextmanager
def reading(monkeypatch, parsers_wait):
    """Gives a function that sends bytes, and one that waits for the next event."""
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", parsers_wait)
    reader, events = object.__new__(driver.TerminalDriver), Queue()
    reader.fileno, sender = os.pipe()
    reader.exit_event, reader.process_message = Event(), events.put
    thread = Thread(target=reader.run_input_thread)
    thread.start()
    try:
        yield lambda data: os.write(sender, data), lambda: events.get(timeout=PATIENCE)
    finally:
        reader.exit_event.set()
        thread.join()
        os.close(sender)
        os.close(reader.fileno)


def test_a_lone_esc_comes_once_and_without_the_parsers_wait(monkeypatch):
    with reading(monkeypatch, parsers_wait=600) as (send, next_event):
        send(b"\x1b")
        assert next_event().key == "escape"
        send(b"\x1b[A")
        assert next_event().key == "up"


def test_what_was_taken_for_esc_still_begins_its_sequence(monkeypatch):
    with reading(monkeypatch, parsers_wait=600) as (send, next_event):
        send(b"\x1b")
        next_event()
        send(b"[200~1+2\x1b[201~3")
        assert (next_event().text, next_event().key) == ("1+2", "3")
