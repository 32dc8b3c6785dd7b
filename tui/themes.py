"""The game's own two themes. Textual's are offered beside them."""

from functools import cache

from rich.terminal_theme import TerminalTheme
from textual.color import Color
from textual.theme import BUILTIN_THEMES, Theme

_THEMES = (
    Theme(
        name="make24-night",
        primary="#6ea8fe",
        secondary="#a78bfa",
        accent="#f5b94a",
        foreground="#e4e7f1",
        background="#12141d",
        surface="#1a1d2a",
        panel="#252a3c",
        success="#4fd18b",
        warning="#f59e5a",
        error="#f4697f",
    ),
    Theme(
        name="make24-day",
        primary="#2f62d6",
        secondary="#7048c8",
        accent="#d97706",
        foreground="#1f2433",
        background="#f7f5f0",
        surface="#ffffff",
        panel="#e7e3d9",
        success="#1d9a5b",
        warning="#d2601a",
        error="#d63651",
        dark=False,
    ),
)
ALL_THEMES = BUILTIN_THEMES | {theme.name: theme for theme in _THEMES}
DEFAULT_THEME = _THEMES[0].name


@cache
def terminal_colours(name: str) -> TerminalTheme:
    """A theme's colours in place of the terminal's own, which `render/palette.py` uses."""
    theme = ALL_THEMES[name].to_color_system()
    ink = Color.parse("white" if theme.dark else "black")
    paper = theme.background or ink.inverse
    foreground = theme.foreground or ink
    hues = (theme.error, theme.success, theme.accent, theme.primary, theme.warning, theme.secondary)
    readable = [(hue or theme.primary).blend(ink, 0.25) for hue in hues]
    normal = [colour.rgb for colour in (paper, *readable, foreground)]
    bright = [paper.blend(foreground, 0.3).rgb, *normal[1:]]
    return TerminalTheme(paper.rgb, foreground.rgb, normal, bright)
