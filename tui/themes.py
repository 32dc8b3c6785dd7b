"""The game's own two themes. Textual's are offered beside them."""

from textual.theme import Theme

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
THEMES = {theme.name: theme for theme in _THEMES}
DEFAULT_THEME = _THEMES[0].name
