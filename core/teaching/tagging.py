"""Which of its game's techniques a solution shows."""

from collections.abc import Callable

from make24.core.coach.techniques import techniques_of
from make24.core.expression import Expression, Step, steps, value_of
from make24.core.operators import DIVIDE, PRODUCT
from make24.core.rules import Rules
from make24.core.teaching.chains import members_of
from make24.core.teaching.effort import LARGE
from make24.core.teaching.outline import first_plan, split_parts
from make24.core.teaching.plans import is_idle, uses_up
from make24.core.teaching.syllabus import syllabus
from make24.core.teaching.tricks import trick_in


def tags(solution: Expression, rules: Rules) -> tuple[str, ...]:
    """Keys of the rule set's syllabus, the most telling first. There is always one."""
    known, tagger = syllabus(rules), _TAGGERS.get(rules.syllabus)
    shapes = (tagger(solution, rules),) if tagger else techniques_of(solution)
    tricks = {trick_in(step, rules) for step in steps(solution)}
    found = (*(key for key in reversed(known) if key in tricks), *shapes)
    return tuple(key for key in found if key in known) or (next(iter(known)),)


def technique_names(expression: Expression, rules: Rules) -> str:
    """The most telling one, and the next if both make a short line."""
    names = [syllabus(rules)[key].name for key in tags(expression, rules)][:2]
    return ", ".join(names if sum(map(len, names)) <= 38 else names[:1])


def has_own_techniques(rules: Rules) -> bool:
    """True for the games whose technique is that of the way easiest to work in the head."""
    return _TAGGERS.get(rules.syllabus) in (_krypto, _countdown)


def _primer(solution: Expression, rules: Rules) -> str:
    is_sum = isinstance(solution, Step) and solution.operation.is_sum
    chain = members_of(solution) if isinstance(solution, Step) and is_sum else ()
    taken = sum(member.inverse for member in chain)
    return ("add_all", "take_one", "take_two")[min(taken, 2)] if is_sum else ""


def _last_step(solution: Expression, rules: Rules) -> str:
    is_product = isinstance(solution, Step) and solution.operation.precedence == PRODUCT
    return "factor_pair" if is_product else "near_adjust"


def _krypto(solution: Expression, rules: Rules) -> str:
    if not isinstance(solution, Step):
        return "near_adjust"
    plan = first_plan(solution, rules)
    is_sum = plan.operator.is_sum
    if uses_up(plan) or is_idle(plan):
        return "make_zero" if is_sum else "make_one"
    return "near_adjust" if is_sum else "factor_pair"


def _countdown(solution: Expression, rules: Rules) -> str:
    every_step = list(steps(solution))
    products = [step for step in every_step if step.operation.precedence == PRODUCT]
    if not isinstance(solution, Step) or not products:
        return "plain_sum"
    if any(s.operation is DIVIDE and s.left in LARGE and s.right in LARGE for s in products):
        return "four_large"
    is_sum = solution.operation.is_sum
    main = (
        max((member.expression for member in members_of(solution)), key=value_of)
        if is_sum
        else solution
    )
    if split_parts(main):
        return "split_multiplication"
    if not isinstance(
        main, Step
    ):  # the largest term is a tile, so does a product do much of the work?
        return "multiply_adjust" if max(step.value for step in products) > LARGE[0] else "plain_sum"
    tiles = [member.expression for member in members_of(main)]
    made_multiplier = any(isinstance(tile, Step) for tile in tiles) or len(tiles) > 2
    if is_sum and made_multiplier and main.value % 25 == 0:
        return "cover_tile"
    if any(tile in LARGE[:3] for tile in tiles):
        return "times_table"
    by_factors = not is_sum and LARGE[3] not in tiles and _has_a_factor(solution)
    return "factors" if by_factors else "multiply_adjust"


def _has_a_factor(product: Step) -> bool:
    """Not so of (50 × 9 + 8) ÷ 2, whose value is prime."""
    factors = (value_of(part) for part, inverse in members_of(product) if not inverse)
    return any(factor > 1 and product.value % factor == 0 for factor in factors)


_TAGGERS: dict[str, Callable[[Expression, Rules], str]] = {
    "krypto": _krypto,
    "countdown": _countdown,
    "primer": _primer,
    "fractions": _last_step,
    "integers": _last_step,
    "exponents": _last_step,
}
