"""The end of a duel: each hand's times and solutions, side by side."""

from typing import ClassVar

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from make24 import core
from make24.core.duel.challenge import Challenge
from make24.core.duel.turns import Match, Run, Turn
from make24.core.expression import to_infix
from make24.core.game.modes.duel import CHALLENGE, DUEL
from make24.core.game.recorder import Recorder
from make24.core.puzzle import Puzzle
from make24.tui.render.duel import side_by_side, verdict
from make24.tui.render.palette import MUTED, STRONG
from make24.tui.render.text import stacked
from make24.tui.screens.score_sheet import Rows, ScoreSheet, in_numerals, width_of
from make24.tui.screens.summary import SummaryScreen, offer


class MatchSheet(ScoreSheet):
    match: Match

    def large(self) -> Text:
        return in_numerals("{}−{}".format(*self.match.score))

    def table(self, room: int) -> tuple[list[str], Rows]:
        rows = side_by_side(self.match, tall=False)
        names = ["", *(f"  {run.name}" for run in (self.match.left, self.match.right))]
        return names, rows if width_of(rows) <= room else side_by_side(self.match, tall=True)


class DuelSummaryScreen(MatchSheet, SummaryScreen):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f", "challenge", "Challenge"),
        Binding("f", "reply", "Reply"),
    ]

    def __init__(self, game: Recorder) -> None:
        super().__init__(game)
        contest = game.view.contest
        assert contest and contest.match
        self.match, self.is_reply = contest.match, self.setup.mode.name == CHALLENGE.name
        if self.setup.mode is DUEL:
            turns = map(_with_solution, self.match.right.turns, self.match.puzzles)
            self.match = self.match._replace(right=Run(self.match.right.name, tuple(turns)))

    def standing(self) -> Text:
        left_early = self.setup.rounds is None and not self.match.is_won
        first = Text("You left at {}–{}".format(*self.match.score), STRONG)
        lines = [
            first if left_early else verdict(self.match),
            Text(self.solved_in()),
            self.rating(),
        ]
        return stacked(filter(None, lines))

    def beside(self) -> ComposeResult:
        yield from ()

    def advice(self) -> list[Text]:
        reply = offer("f", "Send your reply, so that your friend sees this too", "reply")
        return [reply, *super().advice()] if self.is_reply else super().advice()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can = {"reply": self.is_reply, "challenge": not self.is_reply}
        return can.get(action, super().check_action(action, parameters))

    def action_reply(self) -> None:
        self.action_challenge()


class ComparisonScreen(MatchSheet):
    """A challenge that both sides have played."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f", "challenge", "Send this")]

    def __init__(self, answered: Challenge) -> None:
        super().__init__()
        self._answered, self.match = answered, answered.match
        self.show_top(f"Challenge · {self.match.puzzles[0].rules.title}")

    def standing(self) -> Text:
        sides = f"{self.match.left.name} challenged {self.match.right.name}"
        return stacked([verdict(self.match), sides, Text("Only a first try counts.", MUTED)])

    def challenge(self) -> Challenge:
        return self._answered


def _with_solution(turn: Turn, puzzle: Puzzle) -> Turn:
    """A bot has only a time. It is shown with the solution that a person would likely find."""
    solution = core.explain(puzzle).solution if turn.solved else None
    return turn if solution is None else replace(turn, answer=to_infix(solution))
