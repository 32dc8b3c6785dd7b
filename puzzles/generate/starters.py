"""A rule set's starters: smaller hands, easier than any in its bank."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from make24.core.coach.difficulty import grade
from make24.core.coach.grade import STARTER, Graded
from make24.core.rules import Rules
from make24.puzzles.bank import bank
from make24.puzzles.generate.bank import every_puzzle, generate, sample

DRAWN, KEPT = 200, 100
"""Where hands are sampled: of each size, the easiest that are kept of those drawn."""
MOST = 200
LARGEST_CARD = 10
EASIEST, HARDEST = 0.5, 0.95
"""The range of the starters' pars, as shares of the bank's lowest. Assumed: nobody was timed."""


def generate_starters(rules: Rules) -> tuple[Graded, ...]:
    """The difficulty model puts the hands in order, and their pars rise evenly in that order."""
    hands = _smaller_hands(rules)
    lowest = bank(rules)[0].grade.par
    step = (HARDEST - EASIEST) / (len(hands) - 1)
    pars = (round(lowest * (EASIEST + step * rank), 2) for rank in range(len(hands)))
    return tuple(
        Graded(puzzle, found._replace(par=par, level=STARTER))
        for (puzzle, found), par in zip(hands, pars, strict=True)
    )


def _smaller_hands(rules: Rules) -> list[Graded]:
    """Hands with one card fewer. Where those are too many, samples of three and then of four."""
    if every_puzzle(smaller := replace(rules, hand_size=rules.hand_size - 1)):
        return _easiest_first(generate(smaller), rules)[:MOST]
    deck = tuple(card for card in rules.deck if card <= LARGEST_CARD)
    hands = []
    for size in (3, 4):
        draws = sample(replace(rules, hand_size=size, deck=deck), large=1 if rules.large else 0)
        hands += _easiest_first(islice(draws, DRAWN), rules)[:KEPT]
    return hands


def _easiest_first(hands: Iterable[Graded], rules: Rules) -> list[Graded]:
    """Graded again, under the rules by which they will be played."""
    puzzles = (hand.puzzle._replace(rules=rules) for hand in hands)
    graded = (Graded(puzzle, found) for puzzle in puzzles if (found := grade(puzzle)))
    return sorted(graded, key=lambda hand: (hand.grade.par, hand.puzzle[:2]))
