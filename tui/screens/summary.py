"""The end of a game: its rounds, its score, and where that stands."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import DataTable, Static

from make24.core.course.stars import stars
from make24.core.course.units import CHECKPOINT
from make24.core.game.next_step import next_step
from make24.core.game.preferences import settings_for
from make24.core.game.recorder import Recorder
from make24.core.history.scoreboard import top_scores
from make24.core.puzzle import spell
from make24.core.records import Attempt
from make24.puzzles.bank import graded
from make24.tui import keys, screens
from make24.tui.render import results
from make24.tui.render.command import command_for
from make24.tui.render.numerals import numerals
from make24.tui.render.palette import ACCENT, GOOD, KEY, MUTED, STRONG, WARNING
from make24.tui.render.share import share_text
from make24.tui.render.solution import infix
from make24.tui.render.stars import large_stars, verdict
from make24.tui.render.text import counted, link, stacked
from make24.tui.screens.page import Page
from make24.tui.styles import stylesheet
from make24.tui.widgets.panel import panel

_TOP = 9
_SELECT = "Shift+drag selects it"


class SummaryScreen(Page):
    DEFAULT_CSS = stylesheet("summary")
    SCOPED_CSS = False
    ALLOW_SELECT = True
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Done"),
        Binding("enter", "reveal", "Review", priority=True),
        Binding("n", "next", show=False),
        Binding("m", "retry", show=False),
        Binding(f"r,{keys.RESTART}", "again", "Again"),
        Binding("b", "scoreboard", "Scores"),
        Binding("c", "copy", "Copy"),
    ]

    def __init__(self, game: Recorder) -> None:
        super().__init__()
        self.game, self.setup, self.played = game, game.setup, game.view.played
        self.missed = [attempt for attempt in self.played if not attempt.solved]
        self.is_daily = self.setup.settings.day is not None
        self.is_checkpoint = self.setup.mode.name == CHECKPOINT
        self.rounds = DataTable[Text](show_header=False, cursor_type="row", id="rounds")
        self.rounds.cursor_foreground_priority = "renderable"
        self.to_copy = command_for(self.setup, self.played)
        if self.is_daily:
            streak = game.profile.streak(self.setup.settings.rules, self.app.session.clock.now())
            self.to_copy = share_text(self.played, streak)

    def body(self) -> ComposeResult:
        result = self.game.result
        large = Text("\n".join(numerals(str(result.points), 1)), ACCENT)
        score = Static(large_stars(stars(result)) if self.is_checkpoint else large, id="score")
        yield Horizontal(score, Static(self._standing()), id="head")
        shown = 0 if self.setup.settings.unit else _TOP  # the course is for stars, not for a place
        top = top_scores(self.game.profile.history, self.setup.board, shown)
        scores = Static(results.top_table(top, result.id), id="scores", classes="optional")
        yield Horizontal(
            panel(self.rounds, "Rounds"), *[panel(scores, "Top scores")] * bool(top), id="tables"
        )
        advice = Static(self._advice(), id="advice")
        advice.auto_links = False
        yield advice
        if self.to_copy:
            about = "To deal a friend the same hands"
            about = "To share, also printed when you quit" if self.is_daily else about
            yield Static(Text(f"{about} ({_SELECT}):", MUTED), classes="note optional")
            yield Static(Text(self.to_copy), classes="note optional")

    def on_mount(self) -> None:
        day = f" · {self.setup.settings.day}" if self.is_daily else ""
        self.show_top(self.setup.title + day, self.game.profile.name)
        has_room = self.has_class("-wide") or not self.query("#scores")  # for the answers too
        rows = [_cells(attempt)[: None if has_room else -1] for attempt in self.played]
        self.rounds.add_columns(*[""] * len(rows[0]))
        self.rounds.add_rows(rows)
        self.rounds.move_cursor(row=self.played.index(self.missed[0]) if self.missed else 0)
        if self.is_daily:
            self.app.to_share[self.game.result.id] = self.to_copy
            self.app.copy_to_clipboard(self.to_copy)

    def _standing(self) -> Text:
        result = self.game.result
        solved = f"{result.solved} of {result.rounds} solved in {results.duration(result.seconds)}"
        skill, before = self.game.profile.skill(self.setup.settings.rules), self.game.skill_before
        change = f" ({skill.rating - before.rating:+})" if before.hands else ", your first"
        rating = f"Rating {skill.rating}{change}" if skill.hands > before.hands else ""
        score = Text.assemble((f"Score {result.points:,}", STRONG), f" · {solved}")
        first, second = verdict(result) if self.is_checkpoint else (score, self._record())
        return stacked(filter(None, [first, second, Text(rating, MUTED)]))

    def _record(self) -> Text:
        before, best = self.game.best_before, self.game.profile.best(self.setup.board)
        if not self.setup.first_try:
            return Text("You have had these hands before: only a first try is ranked.", MUTED)
        if before and best and best > before:
            return Text(f"★ A new personal best, up from {before:,}", GOOD)
        if self.game.view.score and not (self.missed or before):
            return Text("★ You solved every hand!" if self.played[1:] else "★ Well done!", GOOD)
        return Text(f"Your best is {before:,}" if before else "", MUTED)

    def _advice(self) -> Text:
        """What to do next."""
        step = next_step(self.game.profile, self.setup.settings.rules, self.app.session.clock.now())
        lines = [link(Text.assemble(("n", KEY), f"  Next: {step.title}"), "screen.next")]
        if self.missed:
            retry = f"  Have another try at what you missed: {counted(len(self.missed), 'hand')}"
            lines.insert(0, link(Text.assemble(("m", KEY), retry), "screen.retry"))
        return stacked(lines)

    def action_next(self) -> None:
        if self.on_top:
            self.app.take_next_step(self.setup.settings.rules, replace=True)

    def action_retry(self) -> None:
        if self.on_top and self.missed:
            hands = list(filter(None, (graded(attempt.puzzle) for attempt in self.missed)))
            settings = settings_for(self.game.profile, "retry", self.setup.settings.rules)
            self.app.start(settings, hands, replace=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        can = {"again": self.setup.can_restart, "copy": self.to_copy, "retry": self.missed}
        return bool(can.get(action, True))

    def on_data_table_row_selected(self) -> None:
        self.action_reveal()

    def action_reveal(self) -> None:
        if self.on_top:
            self.app.push_screen(screens.RevealScreen(self.played[self.rounds.cursor_row]))

    def action_again(self) -> None:
        if self.on_top:
            self.app.play_again(self.game)

    def action_scoreboard(self) -> None:
        self.app.push_screen(screens.ScoreboardScreen(self.setup.board))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.to_copy)
        self.notify(f"Asked the terminal to copy it. Not all do: {_SELECT} too.", timeout=4)


def _cells(attempt: Attempt) -> list[Text]:
    rules = attempt.puzzle.rules
    usual = (attempt.target, len(attempt.numbers)) == (rules.fixed_target, rules.hand_size)
    par = results.par(attempt)
    return [
        Text.assemble(results.mark(attempt), ("?" if attempt.hints else "", WARNING)),
        Text(spell(attempt.numbers) if usual else str(attempt.puzzle)),
        Text("paused" if attempt.paused else results.duration(attempt.seconds), justify="right"),
        Text(par and f"par {par}", MUTED),
        Text(f"+{attempt.points}" if attempt.points else "", GOOD, justify="right"),
        infix(attempt.answers[0]) if attempt.answers else Text(),
    ]
