"""House rules: a rule set with another target, count of cards or choice of operators.

They are a `Rules` value like any other. Its name spells them out, as in `24;target=36;allow=power`,
so that boards, records and other processes need nothing more.
"""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from make24.core.errors import InputError, quoted
from make24.core.expression import show_number
from make24.core.operators import BASIC, EXTRAS, SUBTRACT, Operator
from make24.core.rule_sets import RULES, TWENTY_FOUR
from make24.core.rules import LARGEST_TARGET, MOST_CARDS_WITH_EXTRAS, Rules

SIZES = range(2, 7)
_is_span = re.compile(r"\s*(-?\d{1,9})\s*(?:(?:[-–]|\.\.|to)\s*(-?\d{1,9})\s*)?").fullmatch


class Changes(NamedTuple):
    """Each as it is typed after its flag. An empty one leaves the rule set as it is."""

    target: str = ""
    size: str = ""
    operators: str = ""
    allow: str = ""


def rules_named(name: str | Rules) -> Rules:
    return name if isinstance(name, Rules) else _rules_named(str(name))


@cache
def _rules_named(name: str) -> Rules:
    base, *parts = name.split(";")
    changes = dict(part.partition("=")[::2] for part in parts)
    if base not in RULES:
        raise InputError(f"no rules are called {quoted(name)}: choose {', '.join(RULES)}")
    if unknown := changes.keys() - Changes._fields:
        choices = ", ".join(Changes._fields)
        raise InputError(f"no house rule is called {quoted(min(unknown))}: choose {choices}")
    return house_rules(RULES[base], **changes)


def house_rules(
    rules: str | Rules = "24",
    *,
    target: int | str = "",
    size: int | str = "",
    operators: str = "",
    allow: str | Iterable[str] = "",
) -> Rules:
    """For example `house_rules("24", target="1-100", size=5, operators="+-", allow="power")`."""
    rules = rules_named(rules)
    basic = _read_signs(operators) if operators else [each for each in BASIC if rules.allows(each)]
    extras = [*rules.extras, *_read_extras(allow if isinstance(allow, str) else ",".join(allow))]
    usual_size = min(rules.hand_size, MOST_CARDS_WITH_EXTRAS) if extras else rules.hand_size
    return _changed(
        rules.base,
        _read_targets(str(target), rules) if target != "" else rules.targets,
        _read_size(str(size)) if size != "" else usual_size,
        frozenset((*basic, *extras)),
    )


@cache
def _changed(
    base: Rules, targets: range | None, size: int, operators: frozenset[Operator]
) -> Rules:
    """The cache makes equal house rules one object, since rules are compared by identity."""
    rules = replace(base, targets=targets, hand_size=size, operators=operators, changed_from=base)
    if not any(changes := changes_in(rules)):
        return base
    if size > rules.most_cards:
        raise InputError(
            f"with powers, roots, factorials or joins a hand has up to {rules.most_cards} cards, "
            f"not {size}"
        )
    parts = (f"{key}={value}" for key, value in changes._asdict().items() if value)
    return replace(
        rules,
        name=";".join((base.name, *parts)),
        title=f"{base.title} ({_in_brief(rules)})",
        blurb=f"{base.title} by house rules: {_in_brief(rules)}.",
        has_daily=False,
        draws_afresh=False,
    )


def changes_in(rules: Rules) -> Changes:
    """How they differ from the rule set on which they are based."""
    base, targets = rules.base, rules.targets
    span = f"{targets[0]}-{targets[-1]}" if targets and targets[1:] else str(rules.fixed_target)
    same_signs = all(rules.allows(each) == base.allows(each) for each in BASIC)
    return Changes(
        "" if targets == base.targets else span,
        "" if rules.hand_size == base.hand_size else str(rules.hand_size),
        "" if same_signs else "".join(each.symbol for each in BASIC if rules.allows(each)),
        ",".join(each.name for each in EXTRAS if rules.allows(each) and not base.allows(each)),
    )


def as_flags(rules: Rules) -> dict[str, str]:
    """What chooses these rules on the command line, by the name of each flag."""
    flags = {"rules": "" if rules.base is TWENTY_FOUR else rules.base.name}
    return {flag: value for flag, value in (flags | changes_in(rules)._asdict()).items() if value}


def span_in_words(targets: range | None) -> str:
    ends = dict.fromkeys((targets[0], targets[-1])) if targets else ()
    return " to ".join(map(show_number, ends))


def _in_brief(rules: Rules) -> str:
    target, size, operators, allow = changes_in(rules)
    signs = " ".join(each.sign for each in BASIC if rules.allows(each))
    parts = (
        target and f"make {span_in_words(rules.targets)}",
        size and f"{size} cards",
        operators and f"only {signs}",
        allow.replace(",", ", "),
    )
    return ", ".join(filter(None, parts))


def read_span(text: str) -> range | None:
    """One number or a range of them, such as `1-100` or `-9 to 9`."""
    span = _is_span(text.replace(SUBTRACT.sign, SUBTRACT.symbol))
    return (range(int(span[1]), int(span[2] or span[1]) + 1) or None) if span else None


def _read_targets(text: str, rules: Rules) -> range:
    if not (targets := read_span(text)):
        raise InputError(f"{quoted(text)} is not a target like 36, or a range like 1-100")
    if targets[0] < rules.lowest_target or targets[-1] > LARGEST_TARGET:
        raise InputError(f"a target must be from {rules.lowest_target:,} to {LARGEST_TARGET:,}")
    return targets


def _read_size(text: str) -> int:
    if text not in map(str, SIZES):
        raise InputError(f"house rules deal {SIZES[0]} to {SIZES[-1]} cards, not {quoted(text)}")
    return int(text)


def _read_signs(text: str) -> list[Operator]:
    spelt = {char: each for each in BASIC for char in each.symbol + each.spellings}
    signs = re.sub(r"[\s,]", "", text)
    if not signs or set(signs) - spelt.keys():
        raise InputError(f"{quoted(text)} is not a choice of + - * /; --allow adds the others")
    return [spelt[sign] for sign in signs]


def _read_extras(text: str) -> list[Operator]:
    named = {each.name: each for each in EXTRAS}
    words = [word.removesuffix("s") for word in re.findall(r"[^\s,]+", text.lower())]
    if unknown := next((word for word in words if word not in named), None):
        raise InputError(f"{quoted(unknown)} can't be allowed: choose from {', '.join(named)}")
    return [named[word] for word in words]
