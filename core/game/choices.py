"""Each player's remembered settings, for each mode and rule set."""

from typing import Any

from make24.core.chance import new_seed
from make24.core.game.modes import MODES
from make24.core.game.settings import Settings
from make24.core.history.profile import Profile
from make24.core.rules import TWENTY_FOUR, Rules

_PICK_THE_HANDS = ("level", "cards", "large")


def settings_for(profile: Profile, mode: str, rules: Rules = TWENTY_FOUR, **given: Any) -> Settings:
    """What is given, over what is remembered, over the defaults."""
    remembered = profile.history.recall(_note(profile, mode, rules)) or {}
    if "seed" in given:  # a seed deals the same hands to everyone, whatever they played last
        remembered = {key: remembered[key] for key in remembered if key not in _PICK_THE_HANDS}
    defaults = Settings(mode, rules, seconds=rules.seconds, seed=new_seed())
    chosen: dict[str, Any] = MODES[mode].presets | remembered | given
    return defaults._replace(**chosen)


def remember(profile: Profile, settings: Settings, *options: str) -> None:
    note = _note(profile, settings.mode, settings.rules)
    chosen = {option: getattr(settings, option) for option in options}
    if chosen:
        profile.history.remember(note, (profile.history.recall(note) or {}) | chosen)


def _note(profile: Profile, mode: str, rules: Rules) -> str:
    return f"settings/{mode}/{rules.name}/{profile.name}"
