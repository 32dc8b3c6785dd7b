"""Challenge codes, on their way out and on their way in."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.events import Paste
from textual.widgets import Static

from make24.core.duel.challenge import Challenge
from make24.core.duel.code import LONGEST_MESSAGE, read_code, write_code
from make24.core.duel.first_tries import FirstTries
from make24.core.errors import InputError
from make24.core.words import counted
from make24.puzzles.duels import take_up
from make24.tui.render.palette import ACCENT, MUTED
from make24.tui.screens.dialog import Dialog
from make24.tui.screens.summary import SELECT
from make24.tui.widgets.field import Field
from make24.tui.widgets.remark import Remark


class SendCodeScreen(Dialog):
    ALLOW_SELECT = True
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "back", show=False)]

    def __init__(self, challenge: Challenge) -> None:
        super().__init__()
        self.code, hands = write_code(challenge), counted(len(challenge.hands), "hand")
        self.heading = "Your reply" if challenge.reply else "Challenge a friend"
        gets = "to see both games side by side" if challenge.reply else f"to play your {hands}"
        self._about = f"Your friend opens Duel and pastes this, {gets}."

    def body(self) -> ComposeResult:
        copied = (
            f"Copied, if your terminal allows. If not, {SELECT}, and it is printed when you quit."
        )
        copied = "Copied." if self.app.is_web else copied
        yield Static(self._about, classes="optional")
        yield Static(Text(self.code, ACCENT), id="code")
        yield Static(Text(copied, MUTED), classes="optional")

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self.code)
        self.app.to_share[self.code] = f"{self.heading}:\n{self.code}"


class _CodeField(Field):
    """An `Input` would keep only the first line of a code that was broken across several."""

    def __init__(self, text: str, pasted: Callable[[], object]) -> None:
        super().__init__("paste it here", LONGEST_MESSAGE)
        self.value, self._pasted = text, pasted

    def on_paste(self, paste: Paste) -> None:
        paste.prevent_default().stop()
        self.value = " ".join(paste.text.split())
        self.cursor_position = len(self.value)
        self._pasted()


class EnterCodeScreen(Dialog):
    heading = "A friend's code"
    verb = "Open"
    AUTO_FOCUS = "Field"

    def __init__(self, pasted: str = "") -> None:
        super().__init__()
        self.field = _CodeField(" ".join(pasted.split()), self._check)
        self.remark = Remark("The whole message will do, words and all.")

    def body(self) -> ComposeResult:
        yield from (self.remark, self.field)

    def on_mount(self) -> None:
        if self.field.value:
            self._check()

    def _check(self) -> None:
        """Say what the field holds. No clock starts until the player presses Enter."""
        if challenge := self._read():
            self.remark.say(self._about(challenge))

    def _read(self) -> Challenge | None:
        try:
            return read_code(self.field.value)
        except InputError as error:
            self.remark.refuse(error)
            return None

    def _about(self, challenge: Challenge) -> str:
        if challenge.reply:
            return "This is a reply: Enter shows it."
        hands = f"{counted(len(challenge.hands), 'hand')} of {challenge.puzzles[0].rules.title}"
        terms = "You have one try: Enter starts it."
        if (tries := FirstTries(challenge, self.app.profile)).played:
            then = "shows the result" if tries.is_over else "goes on from there"
            terms = f"Your first try at them counts: Enter {then}."
        return f"{challenge.rival.name} sends you {hands}. {terms}"

    def on_input_submitted(self) -> None:
        profile, limits = self.app.profile, self.app.session.limits
        if (challenge := self._read()) and self.close():
            self.app.begin(lambda: take_up(challenge, profile, limits.most_numbers))
