"""Brute force in Fractions for any rules, sharing no arithmetic with the solver or the checker."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from math import factorial

from oracle import splits, usable

BOUND = 1_000_000
POWERS = {"^", "squared", "cubed", "sqrt", "cbrt"}


def fits(value):
    return value is not None and max(abs(value.numerator), value.denominator) <= BOUND


@lru_cache(maxsize=100_000)
def root(value, index):
    if not fits(value) or (value < 0 and index % 2 == 0):
        return None
    if value in (0, 1, -1):
        return value
    top, low = (round(abs(part) ** (1 / index)) for part in value.as_integer_ratio())
    found = Fraction(top if value > 0 else -top, low)
    return found if index < 30 and found**index == value else None


def power(base, exponent):
    if exponent == 0:
        return Fraction(1) if base else None
    base = root(base, exponent.denominator)
    if base is None or (base == 0 and exponent < 0):
        return None
    if abs(exponent.numerator) > 30 and base not in (0, 1, -1):
        return None
    result = base**exponent.numerator
    return result if fits(result) else None


BINARY = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b if b else None,
    "^": power,
}
UNARY = {
    "sqrt": lambda a: root(a, 2),
    "cbrt": lambda a: root(a, 3),
    "squared": lambda a: power(a, Fraction(2)),
    "cubed": lambda a: power(a, Fraction(3)),
    "!": lambda a: Fraction(factorial(int(a))) if a in range(10) else None,
}


def is_legal(value, rules):
    least = rules.least_step
    return value is not None and (least is None or (value.denominator == 1 and value >= least))


def joins(cards):
    """The digits of each way to write these cards side by side, and its RPN."""
    if any(card < 0 or card.denominator > 1 for card in cards):
        return
    if len(cards) == 1:
        yield str(cards[0]), cards
    for left, right in splits(cards):
        for digits, rpn in joins(left) if len(right) == 1 else ():
            if digits != "0" and int(both := f"{digits}{right[0]}") <= BOUND:
                yield both, (*rpn, *right, "join")


@lru_cache(maxsize=64)
def last_steps(cards, rules):
    """By value and count of unary operators on top: lists of states and RPN words that make it.

    A state is some cards, a value and such a count. A leading minus may stand on any part.
    """
    allowed = {operator.symbol for operator in rules.operators}
    found = defaultdict(list)
    if len(cards) == 1:
        found[Fraction(cards[0]), 0].append(cards)
    elif "join" in allowed:
        for digits, rpn in joins(cards):
            found[Fraction(digits), 0].append(rpn)
    for left, right in splits(cards):
        for a, first in operands(left, rules):
            for b, second in operands(right, rules):
                for symbol in allowed & BINARY.keys():
                    if symbol == "^" and rules.exponents and b not in rules.exponents:
                        continue
                    if is_legal(value := BINARY[symbol](a, b), rules):
                        found[value, 0].append((*first, *second, symbol))
    for depth in range(rules.most_nested):
        for a, part in signed([(cards, *key) for key in found if key[1] == depth], rules):
            for symbol in allowed & UNARY.keys():
                if is_legal(value := UNARY[symbol](a), rules):
                    found[value, depth + 1].append((*part, symbol))
    return dict(found)


def signed(states, rules):
    """Without the extra operators, a leading minus makes no new size, so it is not tried."""
    for state in states:
        yield state[1], (state,)
        if rules.extras and rules.has_free_minus and state[1] and rules.least_step is None:
            yield -state[1], (state, "neg")


def operands(cards, rules):
    return list(signed([(cards, *key) for key in last_steps(cards, rules)], rules))


def written(parts, rules):
    if not parts:
        yield ()
        return
    first, *rest = parts
    heads = [(first,)]
    if isinstance(first, tuple):
        ways = last_steps(first[0], rules)[first[1:]]
        heads = (rpn for way in ways for rpn in written(way, rules))
    yield from (head + tail for head in heads for tail in written(rest, rules))


def answers(numbers, target, rules):
    """A stream of the RPN of every right answer."""
    for cards in usable(numbers, rules):
        for value, parts in operands(cards, rules):
            if value == target:
                for rpn in written(parts, rules):
                    if not rules.exponents or POWERS.intersection(rpn):
                        yield rpn


def has_power(parts, rules):
    """Whether some way to write these states and words has a power or a root."""
    return any(
        any(has_power(way, rules) for way in last_steps(part[0], rules)[part[1:]])
        if isinstance(part, tuple)
        else part in POWERS
        for part in reversed(parts)
    )


def reachable(numbers, rules):
    values = {
        value
        for cards in usable(numbers, rules)
        for value, parts in operands(cards, rules)
        if not rules.exponents or has_power(parts, rules)
    }
    can_turn = rules.has_free_minus and rules.least_step is None
    return values | {-value for value in values} if can_turn else values
