"""Brute force in Fractions, sharing no code with the solver. Slow, and plainly right."""

from fractions import Fraction
from functools import lru_cache
from itertools import combinations


def splits(cards):
    """Each way to deal sorted cards to a left and a right side."""
    for size in range(1, len(cards)):
        for left in sorted(set(combinations(cards, size))):
            right = list(cards)
            for card in left:
                right.remove(card)
            yield left, tuple(right)


def results(left, right, rules):
    made = {"+": left + right, "-": left - right, "*": left * right}
    if right:
        made["/"] = left / right
    for operator, value in made.items():
        if rules.least_step is None or (value.denominator == 1 and value >= rules.least_step):
            yield operator, value


@lru_cache(maxsize=512)
def values(cards, rules):
    """All that these sorted cards make, using every one."""
    if len(cards) == 1:
        return {Fraction(cards[0])}
    return {
        value
        for left, right in splits(cards)
        for a in values(left, rules)
        for b in values(right, rules)
        for _, value in results(a, b, rules)
    }


def expressions(cards, value, rules):
    """The RPN of every expression on these sorted cards that makes the value."""
    if len(cards) == 1:
        return [cards] if cards[0] == value else []
    return [
        (*first, *second, operator)
        for left, right, a, b, operator in last_steps(cards, rules).get(value, [])
        for first in expressions(left, a, rules)
        for second in expressions(right, b, rules)
    ]


@lru_cache(maxsize=128)
def last_steps(cards, rules):
    found = {}
    for left, right in splits(cards):
        for a in values(left, rules):
            for b in values(right, rules):
                for operator, value in results(a, b, rules):
                    found.setdefault(value, []).append((left, right, a, b, operator))
    return found


def usable(numbers, rules):
    """The groups of cards that an answer may use."""
    hand = tuple(sorted(numbers))
    return [hand] if rules.use_all else [hand, *(left for left, _ in splits(hand))]


def reachable(numbers, rules):
    return {value for cards in usable(numbers, rules) for value in values(cards, rules)}


def answers(numbers, target, rules):
    return [rpn for cards in usable(numbers, rules) for rpn in expressions(cards, target, rules)]


def shape(rpn):
    """What is left of an expression when only order and bracketing are forgotten."""
    stack = []
    for token in rpn:
        if not isinstance(token, str):
            stack.append(("", [(1, str(token))]))
            continue
        right, left = stack.pop(), stack.pop()
        kind, sign = "+" if token in "+-" else "*", 1 if token in "+*" else -1
        first, second = (side[1] if side[0] == kind else [(1, str(side))] for side in (left, right))
        stack.append((kind, sorted(first + [(sign * way, part) for way, part in second])))
    return str(stack[0])
