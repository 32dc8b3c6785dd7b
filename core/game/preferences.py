"""Each player's remembered settings, for each mode and rule set."""

from typing import Any

from make24.core.game.modes import MODES
from make24.core.game.settings import PICK_THE_HANDS, Settings
from make24.core.history.profile import Profile
from make24.core.rules import TWENTY_FOUR, Rules


def settings_for(profile: Profile, mode: str, rules: Rules = TWENTY_FOUR, **given: Any) -> Settings:
    """What is given, over what is remembered, over the defaults."""
    remembered = profile.history.recall(_note(profile, mode, rules)) or {}
    if given.get("seed") is not None:  # a seed deals everyone the same, whatever they played last
        remembered = {key: remembered[key] for key in remembered if key not in PICK_THE_HANDS}
    chosen: dict[str, Any] = {**MODES[mode].presets, **remembered, **given}
    return Settings(mode, rules, seconds=rules.seconds)._replace(**chosen)


def remember(profile: Profile, settings: Settings, *options: str) -> None:
    note = _note(profile, settings.mode, settings.rules)
    chosen = {option: getattr(settings, option) for option in options}
    if chosen:
        profile.history.remember(note, (profile.history.recall(note) or {}) | chosen)


def _note(profile: Profile, mode: str, rules: Rules) -> str:
    return f"settings/{mode}/{rules.name}/{profile.name}"
