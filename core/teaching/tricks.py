"""What one step teaches about fractions, signs or an extra operator."""

from make24.core.expression import Expression, Step, show_number, value_of
from make24.core.operators import (
    CUBE,
    CUBE_ROOT,
    DIVIDE,
    POWER,
    ROOT,
    SQUARE,
    SUBTRACT,
    Number,
    divide,
)
from make24.core.rules import Rules
from make24.core.teaching.extras import changes_nothing


def trick_in(step: Step, rules: Rules) -> str | None:
    """The key of the step's technique, which counts only if the syllabus has it."""
    operator = step.operation
    if not operator.is_basic:
        if rules.exponents and operator is POWER:
            return (SQUARE if value_of(step.right) == SQUARE.built_in else CUBE).name
        return (ROOT if operator is CUBE_ROOT else operator).name
    if rules.has_fraction_cards:
        return _with_fractions(step)
    return _with_signs(step) if rules.has_negative_cards else operator.name


def _with_fractions(step: Step) -> str | None:
    left, right = (value_of(operand).denominator > 1 for operand in step.operands)
    if not (left or right):
        return None
    if step.operation.is_sum:
        return "make_whole" if step.value.denominator == 1 else "new_fraction"
    return "divide_by_fraction" if right and step.operation is DIVIDE else "part_of"


def _with_signs(step: Step) -> str | None:
    left, right = (value_of(operand) < 0 for operand in step.operands)
    if not (left or right):
        return None
    if step.operation.is_sum:
        return "take_negative" if right and step.operation is SUBTRACT else "add_negative"
    return "two_negatives" if left and right else "one_negative"


def reminder(step: Step, rules: Rules) -> str:
    """The fact that makes the step easy, if there is one."""
    left, right = value_of(step.left), value_of(step.right)
    match trick_in(step, rules):
        case "divide_by_fraction":
            return f"Dividing by {right} is multiplying by {divide(1, right)}."
        case "part_of" if step.operation is not DIVIDE:
            return _part_of(value_of(_fraction_in(step)))
        case "take_negative":
            return f"Taking away {show_number(right)} is adding {-right}."
        case "two_negatives":
            verb = "divide" if step.operation is DIVIDE else "multiply"
            return f"Two negatives {verb} to a positive."
        case "square" | "cube" | "root" if rules.exponents and changes_nothing(step):
            return f"A power or a root of {show_number(left)} changes nothing, but it counts."
    return ""


def names_a_made_number(step: Step, rules: Rules) -> bool:
    """Whether the step's `reminder` is about a number that is not a dealt card."""
    match trick_in(step, rules):
        case "divide_by_fraction" | "take_negative":
            return isinstance(step.right, Step)
        case "part_of":
            return isinstance(_fraction_in(step), Step)
    return False


def _fraction_in(step: Step) -> Expression:
    return step.left if value_of(step.left).denominator > 1 else step.right


def _part_of(fraction: Number) -> str:
    top, low = fraction.as_integer_ratio()
    then = f" and multiplying by {top}" if top > 1 else ""
    return f"Multiplying by {fraction} is dividing by {low}{then}."
