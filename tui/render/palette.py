"""Styles by what they mean, in the terminal's own colours. The app maps those to its theme."""

from rich.style import Style

PLAIN = Style()
MUTED = Style(dim=True)
FAINT = Style(color="bright_black")
STRONG = Style(bold=True)
PRIMARY = Style(color="blue")
HEADING = PRIMARY + STRONG
ACCENT = Style(color="yellow")
KEY = ACCENT + STRONG
BADGE = KEY + Style(reverse=True)
GOOD = Style(color="green")
BAD = Style(color="red")
WARNING = Style(color="magenta")
