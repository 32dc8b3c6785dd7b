"""Rule sets. Each is a value: one checker and one solver serve them all."""

from collections.abc import Iterable
from dataclasses import dataclass

from make24.core.errors import InputError, quoted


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

RULES = {rules.name: rules for rules in (TWENTY_FOUR, MAKE_TEN, KRYPTO, COUNTDOWN)}


def rules_named(name: str | Rules) -> Rules:
    if isinstance(name, Rules):
        return name
    if name not in RULES:
        raise InputError(f"no rules are called {quoted(str(name))}: choose {', '.join(RULES)}")
    return RULES[name]
