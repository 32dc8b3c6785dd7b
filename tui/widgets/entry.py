"""The line on which an answer is typed."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from itertools import dropwhile

from rich.highlighter import Highlighter
from rich.text import Text
from textual import events

from make24.core import checker
from make24.core.checker import LONGEST_ENTRY, Card
from make24.core.checker.tokens import WORDS
from make24.core.expression import to_infix
from make24.core.game.moves import Move, Submit, Type
from make24.core.operators import JOIN, ROOT
from make24.core.rule_sets import TWENTY_FOUR
from make24.tui.keys import CARD_KEYS, SIGN_KEYS, as_bound
from make24.tui.typeahead import TypeAheadGuard
from make24.tui.widgets.field import Field
from make24.tui.widgets.keypad import DELETE, ENTER


class _FaultMark(Highlighter):
    at: int | None = None

    def highlight(self, text: Text) -> None:
        if self.at is not None:
            text.stylize("bold reverse red", self.at, self.at + 1)


class Entry(Field):
    """It makes each move by a call, not a message: the next key may belong to the next round."""

    def __init__(self, guard: TypeAheadGuard, play: Callable[[Move], None]) -> None:
        super().__init__("", LONGEST_ENTRY, id="entry")
        self._guard, self._play = guard, play
        self.cards: Sequence[Card] = ()
        self._picked: list[Card] = []
        """The cards that the text stands for, in the order in which they were taken."""
        self._added: list[str] = []
        """The text of each card that was added whole, the latest first."""
        self.rules = TWENTY_FOUR
        self.reserved = ["question_mark"]
        """Printable keys that are left to the screen's bindings."""
        self.highlighter = self._fault = _FaultMark()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        is_reserved = as_bound(key) in self.reserved and not self._spells_a_word(character or "")
        return not is_reserved and super().check_consume_key(key, character)

    async def on_key(self, key: events.Key) -> None:
        letter = as_bound(key.key)
        card = dict(zip(CARD_KEYS, self.cards, strict=False)).get(letter)
        if self._guard.swallows(key) or self.app.screen is not self.screen:
            # Typing is dropped. An arrow goes on to the screen that has just opened.
            key.prevent_default().stop(key.key not in ("up", "down"))
        elif self._spells_a_word(key.character or ""):
            return
        elif card:
            key.prevent_default().stop()
            self.add_card(card)
        elif letter == SIGN_KEYS["+"]:
            key.character = "+"
        elif letter == SIGN_KEYS["×"]:
            key.character = letter
        elif letter == SIGN_KEYS[ROOT.sign] and self.rules.allows(ROOT):
            key.character = ROOT.sign

    def _spells_a_word(self, letter: str) -> bool:
        """Then it is just a letter, as the r and t of `sqrt` are, and no key for a card."""
        typed = (self.value[: self.cursor_position] + letter).lower()
        starts = (word[:end] for word in WORDS for end in range(2, len(word) + 1))
        return letter.isalpha() and typed.endswith(tuple(starts))

    def on_paste(self, paste: events.Paste) -> None:
        paste.prevent_default().stop()
        lines = paste.text.strip()[: LONGEST_ENTRY + 1].splitlines()  # steps may come as lines
        if text := "".join(dropwhile(self._guard.swallows_character, "; ".join(lines))):
            self.replace(text, *self.selection)

    def replace(self, text: str, start: int, end: int) -> None:
        """Every edit passes through here."""
        super().replace(text, start, end)
        self._fault.at = None
        self._play(Type(self.value))

    async def action_submit(self) -> None:
        if self.value.strip():
            self._play(Submit(self.value))

    def add_card(self, card: Card) -> None:
        self._guard.lift()
        apart = self._before.isdigit() and not self.rules.allows(JOIN)  # 1, 2 is not 12
        before, text = self.value[: self.cursor_position], to_infix(card.value_among(self.cards))
        if checker.spells_a_fraction_card(before, card, self.cards):
            text = f"({text})"
        text = " " * apart + text
        self._picked.append(card)
        self._added.insert(0, text)
        self.insert_text_at_cursor(text)

    def cards_used(self, free: Collection[Card]) -> list[Card]:
        """The checker takes any card of a value. Of two alike, the one that was picked is used."""
        taken = [card for card in self.cards if card not in free]
        wanted, used = Counter(card.value for card in taken), []
        for card in dict.fromkeys([*self._picked, *taken]):
            if card in self.cards and wanted[card.value]:
                wanted[card.value] -= 1
                used.append(card)
        if used or not self.value:  # a slip that can't be read uses none, until it is mended
            self._picked = used.copy()
        if not self.value:
            self._added.clear()
        return used

    @property
    def _before(self) -> str:
        """The character before the cursor."""
        return self.value[: self.cursor_position][-1:]

    async def press(self, label: str) -> None:
        """A key of the keypad."""
        self._guard.lift()
        if label == ENTER:
            await self.action_submit()
        elif label == DELETE:
            self._take_back()
        else:
            self.insert_text_at_cursor(label)

    def _take_back(self) -> None:
        """A card goes as it came, in one click, with any brackets of its own."""
        end = self.cursor_position
        card = next(filter(self.value[:end].endswith, self._added), "")
        if self.selection.is_empty and card:
            self._added.remove(card)
            self.delete(end - len(card), end)
        else:
            self.action_delete_left()

    def mark_fault(self, at: int | None) -> None:
        self._fault.at = at
        self.refresh()
