"""The extra operators. Whatever one of them makes is taught as a card that has been made."""

from make24.core.expression import Expression, Step, steps, value_of
from make24.core.house import changes_in, house_rules
from make24.core.operators import NEGATIVE
from make24.core.rule_sets import TWENTY_FOUR
from make24.core.rules import Rules


def extra_steps(expression: Expression) -> list[Step]:
    """Its powers, roots, factorials and joins."""
    beyond = (step for step in steps(expression) if not step.operation.is_basic)
    return [step for step in beyond if step.operation is not NEGATIVE]


def changes_nothing(step: Step) -> bool:
    """True of 1², √0 and 2!."""
    return step.value == value_of(step.left)


def without_extras(rules: Rules) -> Rules:
    """The same rules with only their own choice of + − × ÷."""
    base = TWENTY_FOUR if rules.exponents else rules.base
    return house_rules(base, operators=changes_in(rules).operators) if rules.extras else rules


def without_extra(name: str, rules: Rules) -> Rules | None:
    """None unless the house rules allow an extra operator of this name."""
    changes = changes_in(rules)
    allowed = changes.allow.split(",")
    others = ",".join(each for each in allowed if each != name)
    return (
        house_rules(rules.base, operators=changes.operators, allow=others)
        if name in allowed
        else None
    )


def has_power(part: Expression, rules: Rules) -> bool:
    """Whether it has the power or the root that the rules ask for."""
    return bool(rules.exponents) and any(
        step.operation in rules.base.extras for step in steps(part)
    )


def rules_of_part(part: Expression | None, rules: Rules) -> Rules:
    """Those under which a part of a solution is right. Only one part need have the power."""
    if not rules.exponents or part is None or has_power(part, rules):
        return rules
    return house_rules(without_extras(rules), allow=changes_in(rules).allow)
