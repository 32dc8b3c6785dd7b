"""How a person would find a solution: a short search, with its dead ends."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from make24.core import solver
from make24.core.cards import in_decimals
from make24.core.coach.difficulty import likely_ways
from make24.core.expression import Expression, Step, show_number, steps, value_of
from make24.core.puzzle import Puzzle
from make24.core.teaching.chains import last_chain
from make24.core.teaching.checklist import check_of
from make24.core.teaching.counting import counting, taught_tags
from make24.core.teaching.dead_ends import dead_ends
from make24.core.teaching.narration import narrate
from make24.core.teaching.outline import as_taught, first_plan
from make24.core.teaching.replies import replies_to
from make24.core.teaching.thoughts import WITH_A_POWER, Thought, shown
from make24.core.teaching.tricks import names_a_made_number, reminder, trick_in

MOST_THOUGHTS = 4
"""With the solution under them, that makes five lines."""


class Explanation(NamedTuple):
    solution: Expression | None
    technique: str | None
    thoughts: tuple[Thought, ...]
    replies: tuple[Thought, ...] = ()
    """To the player's own tries."""


@lru_cache(maxsize=64)
def taught_solution(puzzle: Puzzle) -> Expression | None:
    """The one solution that hints, the explanation and the reveal all follow.

    Of the ways that people are likely to find, it is the first that the checklist comes to.
    """
    rules = puzzle.rules

    def place(way: Expression) -> int:
        return check_of(first_plan(way, rules), rules) if isinstance(way, Step) else 0

    candidates: dict[object, Expression] = {}
    for likely in likely_ways(puzzle):  # ways that end in the same chain have the same plans
        candidates.setdefault(last_chain(likely), likely)
    ways = list(candidates.values())
    return as_taught(min(ways, key=place) if ways[1:] else ways[0], rules) if ways else None


def is_taught_by(technique: str, puzzle: Puzzle) -> bool:
    solution = taught_solution(puzzle.in_order)
    return solution is not None and technique in taught_tags(solution, puzzle.rules)


def explain(
    puzzle: Puzzle, tried: Sequence[str] = (), toward: Expression | None = None
) -> Explanation:
    """`tried` are the player's own entries, as typed. `toward` replaces the taught solution."""
    solution = taught_solution(puzzle.in_order) if toward is None else toward
    if solution is None:
        return Explanation(None, None, _as_dealt(_in_vain(puzzle), puzzle))
    technique, thoughts = _search(solution, puzzle)
    replies = replies_to(tried, puzzle)
    return Explanation(solution, technique, _as_dealt(thoughts, puzzle), _as_dealt(replies, puzzle))


def _in_vain(puzzle: Puzzle) -> list[Thought]:
    numbers, target, rules = puzzle
    text = f"Nothing makes {show_number(target)}{WITH_A_POWER if rules.exponents else ''}."
    if closest := solver.closest_if_any(puzzle):
        way = closest.expression
        text += f" The closest is {shown(way)} = {show_number(value_of(way))}."
    return [*dead_ends(puzzle, None, MOST_THOUGHTS - 1), Thought(text, "", numbers, target, False)]


def _search(solution: Expression, puzzle: Puzzle) -> tuple[str, list[Thought]]:
    """The solution's technique, and the thoughts that lead to it."""
    numbers, _, rules = puzzle
    techniques = taught_tags(solution, rules)
    found = narrate(solution, numbers, rules)
    if count := counting(solution, rules):
        found = [*count.opening, *found, count.tally][-MOST_THOUGHTS:]
    telling = (
        step for key in techniques for step in steps(solution) if trick_in(step, rules) == key
    )
    step = next((step for step in telling if reminder(step, rules)), None)
    if step and len(found) < MOST_THOUGHTS:
        # A fact about a number that has yet to be made would come out of nowhere.
        place = len(found) if names_a_made_number(step, rules) else 0
        found.insert(place, Thought(reminder(step, rules)))
    plan = first_plan(solution, rules) if isinstance(solution, Step) else None
    failed = dead_ends(puzzle, plan, max(0, MOST_THOUGHTS - len(found)))
    if failed and failed[-1].text.startswith(found[0].text):  # a split goes on from that dead end
        del found[0]
    return techniques[0], failed + found


def _as_dealt(thoughts: Sequence[Thought], puzzle: Puzzle) -> tuple[Thought, ...]:
    """With their numbers written as the cards are."""
    return tuple(
        each._replace(
            text=in_decimals(each.text, puzzle.numbers),
            question=in_decimals(each.question, puzzle.numbers),
        )
        for each in thoughts
    )
