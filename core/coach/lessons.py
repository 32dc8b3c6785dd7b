"""The nine techniques, in the order and the words in which they are taught."""

from typing import NamedTuple


class Technique(NamedTuple):
    key: str
    name: str
    lesson: str
    example: str
    """Four cards that make 24 this way, as ASCII infix."""


_TAUGHT = (
    Technique(
        "factor_pair",
        "a factor pair",
        "24 is 3 × 8, 4 × 6 and 2 × 12. If you hold one of these numbers, set it aside and make"
        " its partner from the other cards. If not, try to make each half from two cards.",
        "(7 + 5 - 9) * 8",
    ),
    Technique(
        "plain_sum",
        "a plain sum",
        "With high cards, add them all up first. If the total is over 24 by twice one of the"
        " cards, take that card away instead of adding it.",
        "13 + 9 + 7 - 5",
    ),
    Technique(
        "product_adjust",
        "product and adjust",
        "Multiply two cards to land near 24, then close the gap with the rest. Know the near"
        " misses: 18 + 6, 20 + 4, 21 + 3, 27 − 3, 28 − 4, 30 − 6. A quotient can serve too.",
        "3 * 7 + 5 - 2",
    ),
    Technique(
        "make_one",
        "make a one",
        "Two neighbours make 1 by subtraction: multiply by it to be rid of both. Two equal cards"
        " make 1 by division, which helps when you are one short or one over.",
        "4 * 6 * (10 - 9)",
    ),
    Technique(
        "cancel_pair",
        "cancel a pair",
        "Two equal cards can undo each other: add and take away, or multiply and divide. So when"
        " you hold a pair, first see whether the other two cards make 24 alone.",
        "3 * 8 + 7 - 7",
    ),
    Technique(
        "go_large",
        "go large and divide back",
        "Pick a card to divide by, and aim the others at that many 24s. Know the multiples:"
        " 48, 72, 96, 120 and 144.",
        "(7 * 7 - 1) / 2",
    ),
    Technique(
        "difference_of_products",
        "difference of products",
        "Split the cards into two pairs and multiply each. Both products may be far above 24:"
        " only the gap between them counts. There are just three splits to try.",
        "6 * 9 - 3 * 10",
    ),
    Technique(
        "factor_out",
        "factor out a repeated card",
        "A repeated card can be counted: seven 8s less four 8s are three 8s. With a pair that"
        " divides 24, ask how many of that card you need, and build that count in two terms.",
        "7 * 8 - 4 * 8",
    ),
    Technique(
        "fraction",
        "a fraction on the way",
        "When whole numbers fail, work backwards from one card: 24 is 6 ÷ 1/4, 8 ÷ 1/3 or"
        " 5 × 24/5. Then make that fraction from the other three, with a division that doesn't"
        " come out even.",
        "6 / (1 - 3 / 4)",
    ),
)

TECHNIQUES = {technique.key: technique for technique in _TAUGHT}
