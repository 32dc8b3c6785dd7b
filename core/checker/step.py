"""One step on the table: its numbers are matched to cards, and those merge into a new one."""

from collections.abc import Iterator

from make24.core.checker.evaluation import evaluate
from make24.core.checker.extras import card_orders, readings, why_not_buildable
from make24.core.checker.grammar import Parsed, parse
from make24.core.checker.literals import groupings, is_in_lowest_terms
from make24.core.checker.reading import Reading
from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import ANS, Token
from make24.core.checker.verdict import Fault, Verdict
from make24.core.expression import Rpn, show_number
from make24.core.operators import Number
from make24.core.rules import Rules

_HOW_MANY = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def as_step(tokens: list[Token], reading: Reading, rules: Rules) -> Iterator[Reading]:
    """The tokens as the next step, once for each way to read a `3/4` or a `-6` in them."""
    if lone := reading.lone_card:
        yield reading.with_faults(Fault(f"{lone.text} needs an operator after it", lone.at))
        return
    table = reading.table
    if table.last and (ans := next((token for token in tokens if token.kind == "ans"), None)):
        # A second ans is a fault, and stays 0: `ans*ans;` over and over would square without end.
        tokens = [ans._replace(value=table.last.value) if t is ans else t for t in tokens]
    for grouped in groupings(tokens, table.compound_values):
        try:
            step = parse(grouped)
        except Fault as fault:
            yield reading.with_faults(fault)
            continue
        if not rules.extras:
            # Of two cards of one value a number takes the dealt one. `alternatives` has the others.
            yield _play(step, reading, rules, sorted(table.cards, key=lambda card: card.made))
            continue
        for postfix in readings(step.postfix, table, rules):
            for order in card_orders(postfix, table):
                yield _play(step._replace(postfix=postfix), reading, rules, order)


def _play(step: Parsed, reading: Reading, rules: Rules, order: list[Card]) -> Reading:
    faults = list(step.faults)
    cards = _match_cards(step.postfix, reading.table, order, faults)
    stack = evaluate(step.postfix, rules, faults)
    typed = tuple(map(_word, step.postfix))
    rpn: Rpn = ()
    for index, word in enumerate(typed):
        rpn += cards[index].rpn if index in cards else (word,)
    if rules.extras and not faults and (why := why_not_buildable(rpn, rules)):
        faults.append(Fault(why, step.postfix[-1].at, Verdict.ILLEGAL_STEP))
    table = reading.table.merged(list(cards.values()), Card(stack[-1], rpn), typed)
    faults.sort(key=lambda fault: fault.at)
    return Reading(table, (*reading.faults, *faults), step, tuple(stack), reading.leading)


def _word(token: Token) -> Number | str:
    if token.kind == "number":
        return token.value
    return ANS if token.kind == "ans" else token.text


def _match_cards(
    postfix: list[Token], table: Table, order: list[Card], faults: list[Fault]
) -> dict[int, Card]:
    """The card that each operand stands for, by the operand's index. Each is used at most once."""
    free = list(order)
    matched: dict[int, Card] = {}
    for kind in ("ans", "number"):
        for index, token in enumerate(postfix):
            if token.kind != kind:
                continue
            for card in free:
                if card is table.last if kind == "ans" else _names(token, card):
                    matched[index] = card
                    free.remove(card)
                    break
            else:
                faults.append(Fault(_why_missing(token, table), token.at, Verdict.WRONG_NUMBERS))
    return matched


def _names(token: Token, card: Card) -> bool:
    """6/8 may stand for a 3/4 that was made, but a dealt 3/4 is typed in lowest terms."""
    return card.value == token.value and (card.made or is_in_lowest_terms(token))


def _why_missing(token: Token, table: Table) -> str:
    if token.kind == "ans":
        why = "can be used only once" if table.last else "is the last step's result: there is none"
        return f"{ANS} {why}"
    count, name = sum(_names(token, card) for card in table.cards), token.text[:12]
    if count > 1:
        return f"there are only {_HOW_MANY[min(count, 8)]} {name}s"
    if count:
        return f"there is only one {name}"
    if any(not card.made and card.value == -token.value for card in table.cards):
        return f"there is no {name}: the card is {show_number(-token.value)}"
    return f"there is no {name}{' left' if table.last else ''}"
