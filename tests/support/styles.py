"""An expression, written in each of the styles in which people type answers."""

from make24.core.expression import Step, steps, to_infix, to_rpn, value_of


def number(value, rng):
    """A fraction or a negative number may go with or without brackets."""
    return f"({value})" if value != abs(int(value)) and rng.random() < 0.5 else str(value)


def one_step(step, rng, last=None):
    sides = [
        "ans" if side is last and rng.random() < 0.3 else number(value_of(side), rng)
        for side in (step.left, step.right)
    ]
    return step.operator.join(sides)


def infix(expression, rng):
    return to_infix(expression).replace(" ", rng.choice(["", " "]))


def rpn(expression, rng):
    text = " ".join(map(str, to_rpn(expression)))
    return text.translate(rng.choice([{}, str.maketrans("*/-", "×÷−")]))


def stepwise(expression, rng):
    lines, last = [], None
    for step in steps(expression):
        lines.append(one_step(step, rng, last) + rng.choice(["", f"={step.value}"]))
        last = step
    return rng.choice(["; ", ",", "\n"]).join(lines)


def run_on(expression, rng):
    """`2+6=8/3*9=24`: a step goes on from the result before it wherever it can."""
    text, last, is_product = "", None, False
    for step in steps(expression):
        going_on = step.operator + number(value_of(step.right), rng)
        if step.left is not last:
            text += (f"={last.value}{rng.choice(' ;')}" if last else "") + one_step(step, rng)
            is_product = True
        elif rng.random() < 0.5 and (is_product or step.operator in "+-"):
            text += going_on
        else:
            text += f"={last.value}{going_on}"
            is_product = True
        is_product &= step.operator in "*/"
        last = step
    return f"{text}={expression.value}"


def partly_worked(expression, rng):
    if not isinstance(expression, Step):
        return expression
    sides = expression.left, expression.right
    if not any(isinstance(side, Step) for side in sides) or rng.random() < 0.1:
        return expression.value if rng.random() < 0.7 else expression
    left, right = (partly_worked(side, rng) for side in sides)
    return expression._replace(left=left, right=right)


def restatements(expression, rng):
    sides = [infix(expression, rng)]
    while isinstance(expression, Step):
        expression = partly_worked(expression, rng)
        if infix(expression, rng).replace(" ", "") != sides[-1].replace(" ", ""):
            sides.append(infix(expression, rng))
    return sides


def school(expression, rng):
    return rng.choice(["=", " = ", "\n= "]).join(restatements(expression, rng))


def target_first(expression, rng):
    *sides, target = restatements(expression, rng)
    return "=".join([target, *sides[:: rng.choice([1, -1])]])


def mixed(expression, rng):
    """Each half in a style of its own, and then the step that joins them."""
    halves = [side for side in (expression.left, expression.right) if isinstance(side, Step)]
    lines = [rng.choice(STYLES)(half, rng) for half in halves]
    return "; ".join([*lines, one_step(expression, rng)])


def leading_minus(expression, rng):
    """Each `a - b` as `-b + a`, a step at a time."""
    lines = [
        f"-{number(value_of(step.right), rng)}+{number(value_of(step.left), rng)}"
        if step.operator == "-"
        else one_step(step, rng)
        for step in steps(expression)
    ]
    return "; ".join(lines)


STYLES = [infix, rpn, stepwise, run_on, school, target_first, mixed]
