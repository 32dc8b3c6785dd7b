"""A form is one way to write a node. It keeps what cost and sameness need, so both grow with it."""

from functools import cached_property

from make24.core.chains import kind_of
from make24.core.expression import Expression, Step, apply_unary, value_of
from make24.core.operators import ATOM, NEGATE, SUM, Number, Operator
from make24.core.solver.general.search import Way
from make24.core.solver.listing.sameness import Core, CoreMember, chain_core, core_of, power_core


def step_of(way: Way, left: Expression, right: Expression | None, value: Number) -> Step:
    if right is None:
        right = way.operator.built_in or 0
    return Step(
        way.operator.symbol, left, apply_unary(NEGATE, right) if way.negates else right, value
    )


class Form:
    def __init__(self, expression: Expression, cost: int, has_power: bool) -> None:
        self.expression, self.cost, self.has_power = expression, cost, has_power
        self.kind = kind_of(expression) or ATOM
        self.members: list[CoreMember] = []
        """Those of a sum or a product, which more may join."""

    @classmethod
    def joining(
        cls, way: Way, left: "Form", right: "Form | None", value: Number, cost: int
    ) -> "Form":
        operator = way.operator
        step = step_of(way, left.expression, right.expression if right else None, value)
        form = cls(
            step, cost, operator.is_power or left.has_power or bool(right and right.has_power)
        )
        if right and operator.is_basic:
            form.members = left._as_members(operator, False) + right._as_members(
                operator, operator.is_inverse
            )
        else:
            form.core = power_core(step, left.core, right.core if right else core_of(step.right))
        return form

    @cached_property
    def core(self) -> Core:
        if self.members:
            return chain_core(self.kind, self.members, value_of(self.expression))
        return core_of(self.expression)

    @property
    def key(self) -> object:
        """Two forms of a node that share it lead to the same solutions."""
        parts = sorted([(core.key, inverse) for core, inverse in self.members])
        return self.kind, self.has_power, tuple(parts) or self.core.key

    def _as_members(self, operator: Operator, inverse: bool) -> list[CoreMember]:
        if self.kind != operator.precedence:
            is_negative_term = operator.precedence == SUM and value_of(self.expression) < 0
            return [CoreMember(self.core, inverse != is_negative_term)]
        if inverse:
            return [CoreMember(core, not was_inverse) for core, was_inverse in self.members]
        return self.members
