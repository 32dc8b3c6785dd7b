"""Several people at one keyboard: the round with its buzzers, and who won."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24.core.duel.buzzers import SEATS
from make24.core.game.clock import duration
from make24.core.game.moves import Buzz
from make24.core.game.recorder import Recorder
from make24.tui.render.duel import hand
from make24.tui.render.palette import GOOD, MUTED, STRONG
from make24.tui.render.text import stacked
from make24.tui.screens.round import RoundScreen
from make24.tui.screens.score_sheet import Rows, in_numerals
from make24.tui.screens.summary import SummaryScreen, answer


class BuzzerScreen(RoundScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"buzz('{key}')", show=False) for _, key in SEATS
    ]

    def __init__(self, game: Recorder) -> None:
        super().__init__(game)
        self.entry.reserved += [key for _, key in SEATS]
        in_use = " ".join(key for _, key in SEATS[: game.setup.settings.players])
        self.help_keys = ((in_use, "buzz, then answer"),)

    def action_buzz(self, key: str) -> None:
        self._on_entry(Buzz(key))


class BuzzerSummaryScreen(SummaryScreen):
    def __init__(self, game: Recorder) -> None:
        super().__init__(game)
        contest = game.view.contest
        assert contest
        self.winners = contest.winners
        self.sides = sorted(contest.sides, key=lambda side: -(side.points or 0))

    def large(self) -> Text:
        return in_numerals(str(self.sides[0].points))

    def standing(self) -> Text:
        first = Text("Ended before anyone had five hands", STRONG)
        if best := self.winners:
            winner = f"A draw: {', '.join(best)}" if best[1:] else f"★ {best[0]} wins on points"
            first = Text(winner, GOOD + STRONG)
        points = " · ".join(f"{side.name} {side.points}" for side in self.sides)
        unrecorded = Text("A shared game goes into nobody's history.", MUTED)
        return stacked([first, f"Points: {points}", unrecorded])

    def table(self, room: int) -> tuple[list[str], Rows]:
        return [], [
            [
                hand(attempt.puzzle),
                Text(attempt.player, STRONG if attempt.solved else MUTED),
                Text(f"+{attempt.points}" if attempt.points else "", GOOD),
                Text(duration(attempt.seconds), MUTED, justify="right"),
                answer(attempt),
            ]
            for attempt in self.played
        ]

    def below(self) -> ComposeResult:
        yield from ()
