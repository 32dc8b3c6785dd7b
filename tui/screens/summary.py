"""The end of a game: its rounds, its score, and where that stands."""

from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from make24.core.course.stars import stars
from make24.core.course.units import CHECKPOINT
from make24.core.duel.challenge import Challenge
from make24.core.expression import show_minus
from make24.core.game.clock import duration
from make24.core.game.next_step import next_step
from make24.core.game.preferences import settings_for
from make24.core.game.recorder import Recorder
from make24.core.history.scoreboard import top_scores
from make24.core.records import Attempt, Result
from make24.core.words import counted
from make24.puzzles.bank import graded
from make24.puzzles.duels import against_best, challenge_from
from make24.tui import keys, screens
from make24.tui.render import results
from make24.tui.render.command import command_for, in_lines
from make24.tui.render.duel import hand
from make24.tui.render.palette import GOOD, KEY, MUTED, STRONG, WARNING
from make24.tui.render.share import share_text
from make24.tui.render.solution import infix
from make24.tui.render.stars import large_stars, verdict
from make24.tui.render.text import link, stacked
from make24.tui.screens.score_sheet import Rows, ScoreSheet, in_numerals, width_of
from make24.tui.widgets.panel import panel

_TOP = 9
_TOP_OF_DAILY = 5  # in a window that isn't tall, where the text to share needs the room
_SCORES_WIDTH = 21  # without the names and dates
_NAMES, _WIDE_NAMES = 6, 24  # columns, beside the dates
_NOTE_WIDTH = 74
SELECT = "Shift+drag selects it"


class SummaryScreen(ScoreSheet):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "Done"),
        Binding("enter", "reveal", "Explain", priority=True),
        Binding("n", "next", show=False),
        Binding("m", "retry", show=False),
        Binding("g", "rematch", show=False),
        Binding(f"r,{keys.RESTART}", "again", "Again"),
        Binding("b", "scoreboard", "Scoreboard"),
        Binding("c", "copy", "Copy"),
        Binding("f", "challenge", "Challenge"),
    ]
    spare_actions = ("scoreboard", "copy")

    def __init__(self, game: Recorder) -> None:
        super().__init__()
        self.game, self.setup, self.played = game, game.setup, game.view.played
        # A hand with no solution has no techniques, and is not worth another try.
        self.missed = [each for each in self.played if each.techniques and not each.solved]
        self.is_daily = self.setup.settings.day is not None
        self.is_checkpoint = self.setup.mode.name == CHECKPOINT
        self.to_copy = "" if game.view.contest else command_for(self.setup, self.played)
        if day := self.setup.settings.day:
            streak = game.profile.streak_on(self.setup.settings.rules, day)
            self.to_copy = share_text(self.played, streak)

    def large(self) -> Text:
        result = self.game.result
        return large_stars(stars(result)) if self.is_checkpoint else in_numerals(str(result.points))

    def standing(self) -> Text:
        result = self.game.result
        score = Text.assemble((f"Score {result.points:,}", STRONG), f" · {self.solved_in()}")
        first, second = verdict(result) if self.is_checkpoint else (score, self._record())
        return stacked(filter(None, [first, second, self.rating()]))

    def solved_in(self) -> str:
        result = self.game.result
        return f"{result.solved} of {result.rounds} solved in {duration(result.seconds)}"

    def rating(self) -> Text:
        skill, before = self.game.profile.skill(self.setup.settings.rules), self.game.skill_before
        gain = show_minus(f"{skill.rating - before.rating:+}")
        change = f" ({gain})" if before.hands else ", your first"
        return Text(f"Rating {skill.rating}{change}" if skill.hands > before.hands else "", MUTED)

    def _record(self) -> Text:
        before, best = self.game.best_before, self.game.profile.best(self.setup.board)
        if not self.setup.first_try:
            return Text("You have had these hands: only a first try is ranked.", MUTED)
        if before and best and best > before:
            return Text(f"★ A new personal best, up from {before:,}", GOOD)
        if self.game.view.score and not before and all(each.solved for each in self.played):
            return Text("★ You solved every hand!" if self.played[1:] else "★ Well done!", GOOD)
        return Text(f"Your best is {before:,}" if before else "", MUTED)

    def table(self, room: int) -> tuple[list[str], Rows]:
        """The answers are left out if they don't fit."""
        rows = [_cells(attempt) for attempt in self.played]
        return [], rows if width_of(rows) <= room else [row[:-1] for row in rows]

    def beside(self) -> ComposeResult:
        if self.setup.settings.unit:  # the course is for stars, not for a place
            return
        if top := top_scores(self.game.profile.history, self.setup.board, _TOP):
            yield panel(self._scores(top), "Top scores").add_class("optional", update=False)

    def _scores(self, top: list[Result]) -> Static:
        """Where there is no room for both, the dates give theirs to the names."""
        lines = _TOP_OF_DAILY if self.is_daily and not self.has_class("-tall") else _TOP
        today = self.app.session.clock.now().date()
        names = max(cell_len(name) for name in ("Name", *(result.player for result in top)))
        dates = max(len(results.day_of(result, today)) for result in top)
        room = _WIDE_NAMES if self.has_class("-wide") else _NAMES
        table = results.top_table(top, today, self.game.result.id, lines, dated=names <= room)
        scores = Static(table, id="scores")
        scores.styles.width = self.beside_width = _SCORES_WIDTH + min(names, room) + dates
        return scores

    def below(self) -> ComposeResult:
        advice = Static(stacked(self.advice()), id="advice")
        advice.auto_links = False
        yield advice
        if self.to_copy:
            about = "To deal a friend the same hands"
            if self.is_daily:
                about = "To share" if self.app.is_web else "To share, also printed when you quit"
            yield Static(Text(f"{about} ({SELECT}):", MUTED), classes="note optional")
            shown = self.to_copy if self.is_daily else in_lines(self.to_copy, _NOTE_WIDTH)
            yield Static(Text(shown), classes="note optional")

    def advice(self) -> list[Text]:
        """What to do next."""
        step = next_step(self.game.profile, self.setup.settings.rules, self.app.session.clock.now())
        lines = [offer("n", f"Next: {step.title}", "next")]
        if self._has_a_best:
            lines[0] += Text("    ") + offer("g", "Beat your best", "rematch")
        if self.missed:
            retry = f"Have another try at what you missed: {counted(len(self.missed), 'hand')}"
            lines.insert(0, offer("m", retry, "retry"))
        return lines

    @property
    def _has_a_best(self) -> bool:
        return bool(self.game.best_before and not self.setup.settings.unit)

    def challenge(self) -> Challenge:
        return challenge_from(self.game)

    def on_mount(self) -> None:
        day = f" · {self.setup.settings.day}" if self.is_daily else ""
        name = self.game.profile.name if self.setup.mode.policy.recorded else ""
        self.show_top(self.setup.title + day, name)
        first_miss = self.played.index(self.missed[0]) if self.missed else 0
        self.call_next(self.rounds.move_cursor, row=first_miss)  # once the rows are in
        if self.is_daily:
            self.app.to_share[self.game.result.id] = self.to_copy
            self.app.copy_to_clipboard(self.to_copy)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        policy = self.setup.mode.policy
        can = {
            "again": self.setup.can_restart,
            "copy": self.to_copy,
            "retry": self.missed and policy.recorded,
            "next": policy.recorded,
            "rematch": self._has_a_best,
            "scoreboard": policy.recorded and policy.ranked and not self.setup.settings.unit,
        }
        return bool(can.get(action, True))

    def action_next(self) -> None:
        if self.on_top:
            self.app.take_next_step(self.setup.settings.rules, replace=True)

    def action_retry(self) -> None:
        if self.on_top:
            hands = list(filter(None, (graded(attempt.puzzle) for attempt in self.missed)))
            rules, finish = self.setup.settings.rules, self.setup.settings.finish
            settings = settings_for(self.game.profile, "retry", rules, finish=finish)
            self.app.start(settings, hands, replace=True)

    def action_rematch(self) -> None:
        if self.on_top:
            self.app.begin(lambda: against_best(self.game.profile, self.setup.board), replace=True)

    def on_data_table_row_selected(self) -> None:
        self.action_reveal()

    def action_reveal(self) -> None:
        if self.on_top:
            self.app.reveal(self.played[self.rounds.cursor_row])

    def action_again(self) -> None:
        if self.on_top:
            self.app.play_again(self.game)

    def action_scoreboard(self) -> None:
        self.app.push_screen(screens.ScoreboardScreen(self.setup.board))

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self.to_copy)
        asked = f"Asked the terminal to copy it. Not all do: {SELECT} too."
        self.notify("Copied." if self.app.is_web else asked, timeout=4)


def offer(key: str, words: str, action: str) -> Text:
    return link(Text.assemble((key, KEY), f"  {words}"), f"screen.{action}")


def answer(attempt: Attempt) -> Text:
    return infix(attempt.answers[0]) if attempt.answers else Text("no solution" * attempt.solved)


def _cells(attempt: Attempt) -> list[Text]:
    par = results.par(attempt)
    return [
        Text.assemble(results.mark(attempt), ("?" if attempt.hints else "", WARNING)),
        hand(attempt.puzzle),
        Text("paused" if attempt.paused else duration(attempt.seconds), justify="right"),
        Text(par and f"par {par}", MUTED),
        Text(f"+{attempt.points}" if attempt.points else "", GOOD, justify="right"),
        answer(attempt) or Text(results.outcome_in_words(attempt), MUTED),
    ]
