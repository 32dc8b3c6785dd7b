"""The rules that a pack names for itself, in a `# rules:` line or in a column."""

import re
from difflib import get_close_matches
from functools import lru_cache

from make24.core.errors import InputError, quoted
from make24.core.house import changes_in, house_rules, rules_named
from make24.core.rule_sets import RULES, TWENTY_FOUR
from make24.core.rules import Rules
from make24.puzzles.packs.file import SEPARATORS

# A spreadsheet puts quotes around the line, and empty cells after it.
_RULES_LINE = re.compile(r'^"?#? *rules *:[ ,;\t]*(.{1,200}?)["\t ,;]*$', re.I | re.M)
_IN_A_CELL = rf"[^{SEPARATORS}\n]"
_QUOTED_CELL = re.compile(rf'(?<!{_IN_A_CELL}) *+"(?:[^"]++|"")*+" *+(?!{_IN_A_CELL})')
_EMPTY_CELLS = re.compile(rf"[{SEPARATORS} ]*+$", re.M)
_HOUSE_RULES = re.compile(rf"({'|'.join(RULES)});[a-z]+=")
_IMPOSSIBLE = re.compile(r'^"?# *impossible["\t ,;]*$|"solvable": *false', re.I | re.M)


def has_impossible(text: str) -> bool:
    """Whether the pack says that some of its hands may have no solution."""
    return bool(_IMPOSSIBLE.search(text) and _IMPOSSIBLE.search(_with_cells_joined(text)))


def _with_cells_joined(text: str) -> str:
    """A line within a quoted cell, such as a pupil's answer, says nothing about the pack."""

    def joined(cell: re.Match[str]) -> str:
        starts_a_row = cell.start() == 0 or text[cell.start() - 1] == "\n"
        is_a_title = starts_a_row and _EMPTY_CELLS.match(text, cell.end())
        return cell[0] if is_a_title else cell[0].replace("\n", " ")

    return _QUOTED_CELL.sub(joined, text)


def take_rules(text: str, given: Rules) -> tuple[Rules, str]:
    """The rules for the whole pack, and the text with the lines that name them blanked."""
    lines = _RULES_LINE.finditer(_with_cells_joined(text)) if _RULES_LINE.search(text) else ()
    named = {line.span(): own for line in lines if (own := _known(line[1]))}
    if not named:
        return given, text
    first, *others = dict.fromkeys(named.values())
    if others:
        raise InputError(f"it names both {first.title} and {others[0].title}: keep them apart")
    rest = _RULES_LINE.sub(
        lambda line: _blanked(line[0]) if line.span() in named else line[0], text
    )
    return rules_for(first.name, given), rest


def _blanked(line: str) -> str:
    """A quote stays if it opens or closes a cell of several lines."""
    return '"' * (line.count('"') % 2)


@lru_cache(256)
def rules_for(name: str, given: Rules) -> Rules:
    """The pack's own, with any operators that the given ones change. Other text is a note."""
    own = _known(name)
    if own is None or own in (given, given.base):
        return given
    flags = changes_in(given)
    # 24 is the default, so it may not have been asked for.
    is_default = given.base is TWENTY_FOUR and not (flags.target or flags.size)
    signs_clash = flags.operators and changes_in(own).operators not in ("", flags.operators)
    if signs_clash or not (is_default or given.base is own.base):
        raise InputError(f"these are puzzles for {own.title}, not for {given.title}")
    return house_rules(own, operators=flags.operators, allow=flags.allow)


@lru_cache(256)
def _known(name: str) -> Rules | None:
    squeezed = name.lower().replace(" ", "")
    try:
        return rules_named(squeezed)
    except InputError:
        if _HOUSE_RULES.match(squeezed):  # a slip in these is no note
            raise
    if " " not in name and (close := get_close_matches(name.lower(), RULES, n=1, cutoff=0.8)):
        raise InputError(f"no rules are called {quoted(name)}: did you mean {close[0]}?")
    return None
