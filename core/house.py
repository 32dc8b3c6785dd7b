"""House rules: a rule set with another target, count of cards or choice of operators.

They are a `Rules` value like any other. Its name spells them out, as in `24;target=36;allow=power`,
so that boards, records and other processes need nothing more.
"""

import re
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from make24.core.errors import InputError, quoted
from make24.core.operators import BASIC, EXTRAS, SUBTRACT, Operator
from make24.core.rules import LARGEST_TARGET, RULES, Rules

SIZES = range(2, 7)
_is_span = re.compile(r"\s*([-−]?\d{1,9})\s*(?:(?:[-–]|\.\.|to)\s*([-−]?\d{1,9})\s*)?").fullmatch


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
    if base not in RULES or changes.keys() - Changes._fields:
        raise InputError(f"no rules are called {quoted(name)}: choose {', '.join(RULES)}")
    return house_rules(RULES[base], **changes)


def house_rules(
    rules: str | Rules = "24",
    *,
    target: int | str = "",
    size: int | str = "",
    operators: str = "",
    allow: str = "",
) -> Rules:
    """For example `house_rules("24", target="1-100", size=5, operators="+-", allow="power")`."""
    rules = rules_named(rules)
    basic = _read_signs(operators) if operators else [each for each in BASIC if rules.allows(each)]
    extras = [*rules.extras, *_read_extras(allow)]
    return _changed(
        rules.base,
        _read_targets(str(target), rules) if target != "" else rules.targets,
        _read_size(str(size)) if size != "" else rules.hand_size,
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
    parts = (f"{key}={value}" for key, value in changes._asdict().items() if value)
    return replace(
        rules,
        name=";".join((base.name, *parts)),
        title=f"{base.title} ({_in_brief(rules)})",
        blurb=f"{base.title} by house rules: {_in_brief(rules)}.",
        has_daily=False,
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


def _in_brief(rules: Rules) -> str:
    target, size, operators, allow = changes_in(rules)
    signs = " ".join(each.sign for each in BASIC if rules.allows(each))
    parts = (
        target and f"make {re.sub(r'(?<=[0-9])-', ' to ', target).replace('-', SUBTRACT.sign)}",
        size and f"{size} cards",
        operators and f"only {signs}",
        allow.replace(",", ", "),
    )
    return ", ".join(filter(None, parts))


def _read_targets(text: str, rules: Rules) -> range:
    ends = [int(end) for end in span.groups() if end] if (span := _is_span(_plain(text))) else []
    if not ends or ends[0] > ends[-1]:
        raise InputError(f"{quoted(text)} is not a target like 36, or a range like 1-100")
    if ends[0] < rules.lowest_target or ends[-1] > LARGEST_TARGET:
        raise InputError(f"a target must be from {rules.lowest_target:,} to {LARGEST_TARGET:,}")
    return range(ends[0], ends[-1] + 1)


def _plain(text: str) -> str:
    return text.replace(SUBTRACT.sign, SUBTRACT.symbol)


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
