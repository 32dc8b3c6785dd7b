"""A race as everyone sees it: a banner, the explanation or the podium, and the leaderboard."""

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Center, Vertical
from textual.widget import Widget
from textual.widgets import Static

from make24.core.expression import show_minus
from make24.core.race.race import Phase, Race
from make24.tui.render.explanation import explanation
from make24.tui.render.leaderboard import leaderboard, podium, winners
from make24.tui.render.palette import KEY
from make24.tui.render.prose import Prose
from make24.tui.styles import stylesheet
from make24.tui.widgets.panel import panel
from make24.tui.widgets.sized_text import SizedText


class RaceBoard(Vertical):
    DEFAULT_CSS = stylesheet("race")
    SCOPED_CSS = False

    def __init__(self, *above: Widget) -> None:
        super().__init__(*above)
        self._banner, self._podium, self._standings = (
            SizedText(id=name) for name in ("banner", "podium", "standings")
        )
        self._explanation = Static(id="explanation")
        self._podium.display = self._explanation.display = False
        self._shown: tuple[Race | None, str] = (None, "")

    def compose(self) -> ComposeResult:
        yield from (
            self._banner,
            Center(panel(self._explanation, "")),
            self._podium,
            self._standings,
        )

    def show(self, race: Race | None, banner: Text, you: str = "") -> None:
        self._banner.show(lambda size: banner)
        before, self._shown = self._shown, (race, you)
        if before == self._shown:
            return
        on_podium = len(winners(race)) if race and race.phase is Phase.PODIUM else 0
        self.set_class(bool(race and race.phase in (Phase.REVIEW, Phase.PODIUM)), "-full")
        self._podium.display = bool(on_podium)
        self._explanation.display = bool(race and race.phase is Phase.REVIEW)
        names = len(race.standings) - on_podium if race else 0
        self._standings.styles.max_height = 2 * names  # so that a small room's board is centred
        self._podium.show(lambda size: podium(race, you, size) if race and on_podium else "")
        self._standings.show(lambda size: leaderboard(race, you, size, on_podium) if race else "")
        if race and race.hand and race.study and not (before[0] and before[0].study == race.study):
            self._explanation.border_title = Text(show_minus(str(race.hand.puzzle)), KEY)
            self._explanation.update(Prose(explanation(race.study, race.hand.target)))
