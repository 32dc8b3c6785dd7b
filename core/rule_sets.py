"""The four games and the five editions."""

from collections.abc import Iterable

from make24.core.cards import read_card
from make24.core.operators import (
    ADD,
    BASIC,
    CUBE,
    CUBE_ROOT,
    POWER,
    ROOT,
    SQUARE,
    SUBTRACT,
)
from make24.core.rules import Rules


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
