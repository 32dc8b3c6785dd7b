"""The rules that a pack names for itself, in a `# rules:` line or in a column."""

import re
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from make24.core.errors import InputError, quoted
from make24.core.house import rules_named
from make24.core.rule_sets import RULES, TWENTY_FOUR
from make24.core.rules import Rules

# A spreadsheet puts quotes around the line, and empty cells after it.
_RULES_LINE = re.compile(r'^"?#? *rules *:[ ,;\t]*(.{1,200}?)["\t ,;]*$', re.I | re.M)
_IMPOSSIBLE_LINE = re.compile(r'^"?# *impossible["\t ,;]*$', re.I | re.M)


def has_impossible(text: str) -> bool:
    """Whether the pack says that some of its hands may have no solution."""
    return bool(_IMPOSSIBLE_LINE.search(text))


def take_rules(text: str, given: Rules) -> tuple[Rules, str]:
    """The rules for the whole pack, and the text with the lines that name them blanked."""
    named = {line[0]: own for line in _RULES_LINE.finditer(text) if (own := _known(line[1]))}
    if not named:
        return given, text
    first, *others = dict.fromkeys(named.values())
    if others:
        raise InputError(f"it names both {first.title} and {others[0].title}: keep them apart")
    rest = _RULES_LINE.sub(lambda line: "" if line[0] in named else line[0], text)
    return rules_for(first.name, given), rest


def rules_for(name: str, given: Rules) -> Rules:
    """The pack's own, unless the given ones are house rules for them. Other text is a note."""
    own = _known(name)
    if own is None or own in (given, given.base):
        return given
    # A house rule's target and count of cards say only what is dealt, so flags needn't repeat them.
    agree = given.base is own.base and given.operators == own.operators
    if not (agree or given in (TWENTY_FOUR, own.base)):
        raise InputError(f"these are puzzles for {own.title}, not for {given.title}")
    return own


@lru_cache(256)
def _known(name: str) -> Rules | None:
    with suppress(InputError):
        return rules_named(name.lower().replace(" ", ""))
    if " " not in name and (close := get_close_matches(name.lower(), RULES, n=1, cutoff=0.8)):
        raise InputError(f"no rules are called {quoted(name)}: did you mean {close[0]}?")
    return None
