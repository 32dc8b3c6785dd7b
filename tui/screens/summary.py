"""The end of a game: its rounds, its score, and where that stands."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal

from make24.core.game.game import Game
from make24.core.history.scoreboard import top_scores
from make24.core.puzzle import spell
from make24.core.records import Attempt
from make24.tui.app import screen_named
from make24.tui.commands.flags import command_for
from make24.tui.render import results
from make24.tui.render.numerals import numerals
from make24.tui.render.roles import Cell, columns, stacked
from make24.tui.render.solution import infix
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.label import Label, paint
from make24.tui.widgets.rows import Rows


class SummaryScreen(Page):
    DEFAULT_CSS = stylesheet("summary")
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "reveal", "Reveal"),
        Binding("f5", "again", show=False),
        Binding("r", "again", "Again"),
        Binding("b", "scoreboard", "Scores"),
        Binding("c", "copy", "Copy"),
        Binding("escape", "leave", "Done"),
    ]

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.mode = game, game.mode
        self.rounds = Rows("Rounds", id="rounds")
        self.to_copy = command_for(self.mode) if self.mode.shareable else ""
        if self.mode.daily:
            streak = self.mode.profile.streak(self.mode.clock.now())
            self.to_copy = results.share_text(game.played, streak)

    def body(self) -> ComposeResult:
        score = Text("\n".join(numerals(str(self.game.score), 1)), "accent")
        yield Horizontal(
            Label(score, id="score", classes="fitted optional"), Label(self._standing()), id="head"
        )
        top = top_scores(self.mode.profile.history, self.mode.board)
        scores = Label(
            lambda size: results.top_table(top, self.game.id, size.width),
            id="scores",
            classes="panel drawn optional",
            title="Top scores",
        )
        yield Horizontal(self.rounds, scores)
        if any(map(results.par, self.game.played)):
            yield Label(Text(f"Par is {results.PAR_IS}.", "muted"), classes="note optional")
        if self.mode.daily:
            yield Label(
                self.to_copy,
                classes="panel share",
                title="To share: copied, and printed when you quit",
            )
        elif self.to_copy:
            yield Label(
                Text.assemble(("To deal a friend the same hands:\n", "muted"), self.to_copy),
                classes="note",
            )

    def on_mount(self) -> None:
        self.show_top(
            self.mode.heading if self.mode.daily else self.mode.board, self.mode.profile.name
        )
        played = self.game.played
        cells = [_round_cells(attempt) for attempt in played]
        brief, full = columns((row[:-1] for row in cells), "<<>>>"), columns(cells, "<<>>><")
        room = max(line.cell_len for line in full) + 3  # for the answers too

        def row(index: int) -> Text:
            return (full if room <= self.rounds.size.width else brief)[index]

        misses = [index for index, attempt in enumerate(played) if not attempt.solved]
        self.rounds.show(len(played), row, misses[0] if misses else 0)
        if self.mode.daily:
            self.shell.to_share[self.game.id] = self.to_copy
            self.app.copy_to_clipboard(self.to_copy)

    def _standing(self) -> Text:
        result, best = self.game.result, self.game.best_before
        solved = f"{result.solved} of {result.rounds} solved in {results.duration(result.seconds)}"
        if best is None or result.points == best == 0:
            record = Text()
        elif result.points > best:
            record = Text(f"★ A new personal best, up from {best:,}", "good")
        else:
            record = Text(f"Your best is {best:,}", "muted")
        skill, before = self.mode.profile.skill(), self.game.skill_before
        change = f" ({skill.rating - before.rating:+})" if before.hands else ", your first"
        rating = f"Rating {skill.rating}{change}" if skill.hands > before.hands else ""
        score = Text.assemble((f"Score {result.points:,}", "strong"), f" · {solved}")
        return stacked(filter(None, [score, record, Text(rating, "muted")]))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"again": not self.mode.daily, "copy": bool(self.to_copy)}.get(action, True)

    def on_rows_moved(self) -> None:
        attempt = self.game.played[self.rounds.index]
        more = (
            infix(attempt.answers[0]) if attempt.solved and attempt.answers else "Enter reviews it"
        )
        self.rounds.border_subtitle = paint(Text.assemble(results.outcome(attempt), ": ", more))

    def on_rows_clicked(self) -> None:
        self.action_reveal()

    def action_reveal(self) -> None:
        self.app.push_screen(screen_named("reveal", self.game.played[self.rounds.index]))

    def action_again(self) -> None:
        self.shell.play_again(self.mode)

    def action_scoreboard(self) -> None:
        self.app.push_screen(screen_named("scoreboard", self.mode.board))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.to_copy)
        self.notify("Copied, if this terminal allows it.", timeout=2)


def _round_cells(attempt: Attempt) -> list[Cell]:
    usual = attempt.target == attempt.puzzle.rules.fixed_target
    par = results.par(attempt)
    return [
        Text.assemble(results.mark(attempt), ("?" if attempt.hints else "", "warning")),
        spell(attempt.numbers) if usual else str(attempt.puzzle),
        results.duration(attempt.seconds),
        Text(par and f"par {par}", "muted"),
        Text(f"+{attempt.points}" if attempt.points else "", "good"),
        infix(attempt.answers[0]) if attempt.answers else "",
    ]
