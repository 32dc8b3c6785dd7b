"""A saved file is whole, or things are as they were."""

import os
import resource
import stat
from contextlib import contextmanager

import pytest
from killing import kills

from make24.tui.saving import save_text

NEW = "1 2 3 4\n" * 5_000


@pytest.fixture
def old(tmp_path):
    (folder := tmp_path / "sheets").mkdir()
    (path := folder / "old.txt").write_text("mine")
    return path


@contextmanager
def room_for(size):
    """As on a disk that is nearly full."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("name", ["old.txt", "new.txt"])
def test_a_full_disk_leaves_the_folder_as_it_was(old, name):
    with pytest.raises(OSError, match="too large"), room_for(100):
        save_text(old.with_name(name), NEW, replace=True)
    assert list(old.parent.iterdir()) == [old] and old.read_text() == "mine"


def test_a_kill_leaves_the_old_file_or_the_new(old):
    found = [
        old.read_text() for _ in kills(old.parent, lambda done: save_text(old, NEW, replace=True))
    ]
    assert set(found) == {"mine", NEW} and found[-1] == NEW


def test_a_file_that_came_while_the_hands_were_dealt_is_kept(old):
    with pytest.raises(FileExistsError):
        save_text(old, NEW, replace=False)
    assert old.read_text() == "mine"


def test_a_read_only_file_is_kept(old, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # the tests may run as root
    with pytest.raises(PermissionError):
        save_text(old, NEW, replace=True)
    assert old.read_text() == "mine"


def test_a_pipe_is_kept(old):
    os.mkfifo(pipe := old.with_name("pipe.txt"))
    with pytest.raises(PermissionError):
        save_text(pipe, NEW, replace=True)
    assert pipe.is_fifo()


def test_a_private_file_stays_private_and_a_link_stays_a_link(old):
    old.chmod(0o600)
    (link := old.with_name("link.txt")).symlink_to(old)
    save_text(link, NEW, replace=True)
    assert link.is_symlink() and old.read_text() == NEW
    assert stat.S_IMODE(old.stat().st_mode) == 0o600
