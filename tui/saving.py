"""Saves a file that the player has asked for."""

import errno
import os
import shutil
from pathlib import Path
from uuid import uuid4


def save_text(path: Path, text: str, *, replace: bool) -> None:
    """The file is put in place only once it is whole, so a full disk or a kill loses nothing."""
    path = Path(os.path.realpath(path))  # a link stays a link
    draft = path.with_name(f".make24-{uuid4().hex}")  # `tempfile` would make it private
    try:
        draft.write_text(text, encoding="utf-8")
        if path.exists():
            _check_replaceable(path, replace)
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _check_replaceable(path: Path, replace: bool) -> None:
    """A rename would replace even a device, or a read-only file."""
    if not replace:
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST))
    if not (path.is_file() and os.access(path, os.W_OK)):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
