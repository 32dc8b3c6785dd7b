"""What a rule set is: a value, which the checker, the solver and the dealer all read."""

from dataclasses import dataclass
from functools import cached_property

from make24.core.operators import (
    ADD,
    BASIC,
    NEGATIVE,
    OPERATORS,
    SUBTRACT,
    Number,
    Operator,
)

LARGEST_TARGET = 999_999
MOST_CARDS_WITH_EXTRAS = 5


@dataclass(frozen=True, eq=False, repr=False)
class Rules:
    name: str
    title: str
    blurb: str
    deck: tuple[int, ...]
    hand_size: int
    targets: range | None
    """What a target is drawn from. None draws it from the deck."""
    use_all: bool = True
    least_step: int | None = None
    """Each step must be a whole number, and at least this. None allows any rational."""
    near_miss: tuple[tuple[int, int], ...] = ()
    """Points by how far from the target a player may end, nearest first."""
    large: tuple[int, ...] = ()
    """Tiles kept apart from the deck: the player says how many of them to draw."""
    top_cards: tuple[int, ...] = ()
    """The highest cards that a player may cut the deck down to."""
    seconds: int = 60
    tournament_seconds: int | None = None
    syllabus: str = "24"
    """Which file of `core/teaching/syllabi` has its techniques."""
    has_daily: bool = False
    draws_afresh: bool = False
    """Whether unseeded games draw new puzzles, because its bank holds so few of those possible."""
    levels: tuple[float, float, float] = (7, 10, 20)
    """The pars at which medium, hard and expert begin."""
    special: tuple[Number, ...] = ()
    """An edition's own cards. A hand has one or more of these, and one or more from the deck."""
    operators: frozenset[Operator] = frozenset(BASIC)
    exponents: tuple[int, ...] = ()
    """If given, a power may have only these, and an answer must have a power or a root."""
    power_is_optional: bool = False
    """For judging a part of an answer, whose power may lie elsewhere. The solver ignores it."""
    changed_from: "Rules | None" = None
    """For house rules: the rule set on which they are based."""

    @property
    def base(self) -> "Rules":
        return self.changed_from or self

    @cached_property
    def has_fraction_cards(self) -> bool:
        return any(card.denominator > 1 for card in self.special)

    @cached_property
    def has_negative_cards(self) -> bool:
        return any(card < 0 for card in self.special)

    @cached_property
    def has_free_minus(self) -> bool:
        """Whether a leading minus may turn any sign. It must bring in no new card, and no +."""
        return {ADD, SUBTRACT} <= self.operators and not self.has_negative_cards

    def allows(self, operator: Operator) -> bool:
        return self.has_free_minus if operator is NEGATIVE else operator in self.operators

    @cached_property
    def extras(self) -> tuple[Operator, ...]:
        """Its operators beyond + − × ÷."""
        return tuple(op for op in OPERATORS.values() if op in self.operators and not op.is_basic)

    @cached_property
    def signs(self) -> str:
        """Its operators as a schoolbook prints them. Joining has no sign."""
        return " ".join(op.sign for op in OPERATORS.values() if op in self.operators and op.sign)

    @cached_property
    def is_plain(self) -> bool:
        """Whether it has just + − × ÷, and no negative card."""
        return self.operators == frozenset(BASIC) and not self.has_negative_cards

    @cached_property
    def most_cards(self) -> int:
        """In a hand that the solver answers for."""
        if self.extras:
            return MOST_CARDS_WITH_EXTRAS
        return 8 if self.is_plain and not self.has_fraction_cards else 6

    @property
    def most_nested(self) -> int:
        """How many unary operators may stand one on another, as two do in `sqrt(9)!`."""
        return 1 if self.exponents else 2

    @property
    def lowest_target(self) -> int:
        return -LARGEST_TARGET if self.has_negative_cards else 0

    @property
    def fixed_target(self) -> int | None:
        return self.targets[0] if self.targets and len(self.targets) == 1 else None

    def __repr__(self) -> str:
        return f"Rules({self.name!r})"
