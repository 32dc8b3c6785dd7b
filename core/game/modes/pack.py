"""A pack: a set list of puzzles, in their order."""

from pathlib import PurePath

from make24.core.errors import printable
from make24.core.game.dealing import Dealing, as_listed
from make24.core.game.mode import Labels, Mode
from make24.core.game.settings import Settings


def _subject(settings: Settings) -> str:
    return printable(settings.title or PurePath(settings.pack).name or settings.rules.title)[:40]


PACK = Mode(
    "pack",
    Labels("Pack", subject=_subject),
    Dealing(as_listed, source="list"),
    options=("seconds", "impossible"),
    presets={"rounds": 0, "seconds": 0},
    needs="pack",
)
PACK_SETTINGS = Settings(PACK.name, rounds=0, seconds=0)
"""Every hand of a pack, with no clock."""
