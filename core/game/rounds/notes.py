"""What a player typed, tried and merged in a round, kept for its attempt."""

from make24.core.errors import printable
from make24.core.records import LONGEST_TEXT

MOST_NOTES = 20


class Notes:
    def __init__(self) -> None:
        self.typed: list[str] = []
        """The right answers."""
        self.tries: list[str] = []
        """Entries that were refused, rubbed out or left unfinished."""
        self.merges: list[str] = []
        self._entry = self._draft = ""

    def add(self, notes: list[str], text: str) -> None:
        """Add to one of the lists. The draft is dropped, since this entry has replaced it."""
        self._draft = ""
        fits = 0 < len(text) <= LONGEST_TEXT  # an entry grows when it is written out in full
        if fits and text not in notes and len(notes) < MOST_NOTES:
            notes.append(printable(text))

    def typing(self, entry: str, draft: str) -> None:
        """The entry is read live, so most tries are never submitted: they are rubbed out."""
        if entry == self._entry:
            return
        if self._entry.startswith(entry):
            self.keep_draft()
        else:
            self._draft = draft
        self._entry = entry

    def keep_draft(self) -> None:
        self.add(self.tries, self._draft)
