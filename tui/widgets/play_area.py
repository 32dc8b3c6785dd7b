"""The middle of the round screen: the clock, the cards, the entry and the lines around them."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Center, Vertical, VerticalGroup

from make24.core.checker import Table
from make24.core.game.events import EntryJudged
from make24.core.game.setup import Setup
from make24.core.game.view import GameView
from make24.tui.idle import SEARCHING
from make24.tui.render import round as lines
from make24.tui.render.duel import progress_line
from make24.tui.render.palette import ACCENT, MUTED
from make24.tui.widgets.blank import blank
from make24.tui.widgets.cards import Cards
from make24.tui.widgets.entry import Entry
from make24.tui.widgets.keypad import Keypad
from make24.tui.widgets.notes import Notes
from make24.tui.widgets.sized_text import SizedText

_FLASH = 0.6  # seconds


class PlayArea(Vertical):
    def __init__(self, entry: Entry, setup: Setup) -> None:
        super().__init__(classes="" if setup.settings.rules.fixed_target else "-own-targets")
        blank(self).set_class(setup.mode.policy.round_type().coaching, "-coaching", update=False)
        self._entry, self._setup = entry, setup
        entry.rules = setup.settings.rules
        self._judged: EntryJudged | None = None
        self._begun = False
        """Whether the player has started on this hand, so that the last one is old news."""
        self._cards, self._keypad, self._notes = Cards(), Keypad(setup.settings.rules), Notes()
        self._clock, self._goal, self._reading, self._trail = (
            SizedText(id=name, classes="line") for name in ("clock", "goal", "reading", "trail")
        )
        self._sides = SizedText(id="sides", classes="line")
        self._notes.auto_links = self._sides.auto_links = self._sides.display = False

    def compose(self) -> ComposeResult:
        yield blank(VerticalGroup(self._clock, self._sides, self._goal))
        yield from (self._cards, blank(Center(self._entry)), self._reading)
        yield blank(VerticalGroup(self._keypad, self._notes, self._trail))

    @property
    def meant(self) -> str | None:
        """The right answer that the entry seems to be a slip for."""
        return self._judged.meant if self._judged else None

    def show_judgement(self, judged: EntryJudged) -> None:
        self._judged = judged if self._entry.value.strip() else None
        self._begun |= self._judged is not None
        if judged.submitted:
            self._entry.mark_fault(judged.judgement.at)

    def clear_entry(self) -> None:
        self._judged, self._entry.value, self._begun = None, "", True
        self._entry.mark_fault(None)

    def start_hand(self) -> None:
        self.clear_entry()
        self._begun = False

    def flash_win(self) -> None:
        self._entry.add_class("-won")
        self.set_timer(_FLASH, lambda: self._entry.remove_class("-won"))

    def show_clock(self, view: GameView) -> None:
        if current := view.round:
            full = self._setup.mode.policy.game_clock or current.span
            self._clock.show(lambda size: lines.clock_bar(current, full, size.width))
        if contest := view.contest:
            self._sides.display = True
            self._sides.show(
                lambda size: progress_line(contest.sides, self._setup.rounds, size.width)
            )

    def show(self, view: GameView) -> None:
        current, judged, meant = view.round, self._judged, self.meant
        assert current
        self._entry.placeholder = current.prompt
        self._entry.cards = current.table.cards if current.face_up else ()  # or keys would tell
        free = judged.judgement.table.cards if judged else current.table.cards
        self._cards.show(current.table, self._entry.cards_used(free), current.face_up)
        self._keypad.offer_digits(current.wants_a_number)
        self._show_trail(view)
        if not current.face_up:  # the goal and the hints would give the hand away too
            for line in (self._goal, self._reading):
                line.show(lambda size: "")
            self._notes.tell(lambda width: [])
            return
        last = _last_hand(view) if view.played and not self._begun else []
        self._goal.show(lambda size: lines.goal(current, size.height))
        self._reading.show(
            lambda size: lines.reading(judged, current, size.width) if judged else ""
        )
        self._notes.tell(lambda width: lines.notes(view, meant, width) or last)

    def show_search(self, view: GameView) -> None:
        """Between two hands: backs of cards, and how the last hand went."""
        backs = Table.dealt(view.played[-1].puzzle.numbers)
        self._entry.cards = ()
        self._cards.show(backs, (), False)
        self._goal.show(lambda size: Text(SEARCHING, MUTED))
        for line in (self._clock, self._reading):
            line.show(lambda size: "")
        self._notes.tell(lambda width: _last_hand(view))
        self._show_trail(view)

    def _show_trail(self, view: GameView) -> None:
        self._trail.show(lambda size: lines.trail(view.played, self._setup.rounds, size.width))


def _last_hand(view: GameView) -> list[Text]:
    taken = [Text(view.contest.last_hand, ACCENT)] if view.contest else []
    return lines.last_round(view.played) + taken
