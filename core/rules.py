"""Rule sets. Each is a value: one checker and one solver serve them all."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from make24.core.cards import read_card
from make24.core.operators import (
    ADD,
    BASIC,
    CUBE,
    CUBE_ROOT,
    NEGATIVE,
    OPERATORS,
    POWER,
    ROOT,
    SQUARE,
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


def _cards(values: Iterable[int], copies: int) -> tuple[int, ...]:
    return tuple(values) * copies


TWENTY_FOUR = Rules(
    "24",
    "24",
    "Make 24 from four cards, using each once. Fractions are allowed.",
    _cards(range(1, 14), 4),
    hand_size=4,
    targets=range(24, 25),
    top_cards=(9, 10, 13),
    has_daily=True,
)
MAKE_TEN = Rules(
    "make10",
    "Make 10",
    "Make 10 from four digits, using each once.",
    _cards(range(10), 4),
    hand_size=4,
    targets=range(10, 11),
    syllabus="make10",
    levels=(5.55, 6, 9),
)
KRYPTO = Rules(
    "krypto",
    "Krypto",
    "Use all five cards to make a sixth, in whole numbers.",
    _cards(range(1, 7), 3)
    + _cards(range(7, 11), 4)
    + _cards(range(11, 18), 2)
    + _cards(range(18, 26), 1),
    hand_size=5,
    targets=None,
    least_step=0,
    seconds=90,
    tournament_seconds=180,
    syllabus="krypto",
    levels=(7.5, 10, 16),
)
COUNTDOWN = Rules(
    "countdown",
    "Countdown",
    "Six tiles, 30 seconds, a three-digit target. Near misses score.",
    _cards(range(1, 11), 2),
    hand_size=6,
    targets=range(101, 1000),
    use_all=False,
    least_step=1,
    near_miss=((0, 10), (5, 7), (10, 5)),
    large=(25, 50, 75, 100),
    seconds=30,
    has_daily=True,
    draws_afresh=True,
    syllabus="countdown",
    levels=(11, 18, 40),
)

PRIMER = Rules(
    "primer",
    "Primer",
    "Three small cards and a small target, with only + and −.",
    _cards(range(1, 11), 3),
    hand_size=3,
    targets=range(1, 21),
    operators=frozenset((ADD, SUBTRACT)),
    syllabus="primer",
    levels=(6.15, 6.55, 7.15),
)
DOUBLE = Rules(
    "double",
    "Double",
    "Make 24 from four cards that go up to 24.",
    _cards(range(1, 25), 4),
    hand_size=4,
    targets=range(24, 25),
    levels=(7, 11, 30),
)
_PARTS = "1/2 1/2 1/2 1/2 1/3 1/3 2/3 2/3 1/4 1/4 3/4 3/4 1/6 1/8 0.2 0.4 0.6 1.5 1.5 2.5"
FRACTIONS = Rules(
    "fractions",
    "Fractions",
    "Make 24 from four cards, of which one to three are fractions or decimals.",
    _cards(range(1, 13), 4),
    hand_size=4,
    targets=range(24, 25),
    special=tuple(map(read_card, _PARTS.split())),
    syllabus="fractions",
    levels=(15, 35, 110),
)
INTEGERS = Rules(
    "integers",
    "Integers",
    "Make 24 from four cards from −9 to 9. A minus sign belongs to its card.",
    _cards(range(10), 4),
    hand_size=4,
    targets=range(24, 25),
    special=_cards(range(-9, 0), 3),
    syllabus="integers",
    levels=(10.5, 18, 40),
)
EXPONENTS = Rules(
    "exponents",
    "Exponents",
    "Make 24 with a square, a cube or an exact root. The ² and ³ cost no card.",
    _cards(range(1, 11), 4) + _cards((16, 25, 27), 1),
    hand_size=4,
    targets=range(24, 25),
    operators=frozenset((*BASIC, POWER, SQUARE, CUBE, ROOT, CUBE_ROOT)),
    exponents=(2, 3),
    syllabus="exponents",
    levels=(11, 16, 26),
)

GAMES = {rules.name: rules for rules in (TWENTY_FOUR, MAKE_TEN, KRYPTO, COUNTDOWN)}
EDITIONS = {rules.name: rules for rules in (PRIMER, DOUBLE, FRACTIONS, INTEGERS, EXPONENTS)}
RULES = GAMES | EDITIONS
