"""Each player's remembered settings, for each mode and rule set."""

from typing import Any

from make24.core.game.modes import MODES
from make24.core.game.settings import AUTO, PICK_THE_HANDS, Settings
from make24.core.history.profile import Profile
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules


def settings_for(profile: Profile, mode: str, rules: Rules = TWENTY_FOUR, **given: Any) -> Settings:
    """What is given, over what is remembered, over the defaults."""
    chosen: dict[str, Any] = dict(MODES[mode].presets)
    chosen |= profile.recall(_key(mode, rules)) or {}
    if given.get("seed") is not None:  # a seed deals everyone the same, whatever they played last
        for option in set(PICK_THE_HANDS) & set(MODES[mode].options):
            chosen.pop(option, None)
    chosen |= given
    if chosen.get("level") != AUTO and chosen.get("seconds") is None:
        chosen["seconds"] = rules.seconds
    return Settings(mode, rules, seconds=None)._replace(**chosen)


def remember(profile: Profile, settings: Settings, *options: str) -> None:
    key = _key(settings.mode, settings.rules)
    if chosen := {option: getattr(settings, option) for option in options}:
        profile.remember(key, (profile.recall(key) or {}) | chosen)


def _key(mode: str, rules: Rules) -> str:
    return f"settings/{mode}/{rules.name}"
