"""A hand's explanation, turned into questions that the player answers one at a time."""

import re
from collections.abc import Iterable
from textwrap import wrap
from typing import NamedTuple, cast

from make24.core.expression import Expression
from make24.core.puzzle import Puzzle
from make24.core.rules import Rules
from make24.core.teaching.explanation import explain
from make24.core.teaching.extras import rules_of_part
from make24.core.teaching.thoughts import Thought

COLUMNS = 76


class Stage(NamedTuple):
    task: Puzzle
    """Its target may be a fraction, so it is never recorded."""
    told: str
    """The thoughts with no claim that come before the question."""
    question: str
    way: Expression | None
    """None where it can't be done."""
    lead: str = ""
    """What was noticed on the way to the question, without the dead ends."""
    answered: tuple[str, ...] = ()
    """The questions that what is told has answered."""

    @property
    def lines(self) -> list[str]:
        apart = wrap(self.told, COLUMNS) + wrap(self.question, COLUMNS)
        if self.told and self.question and len(apart) == 2:
            return apart
        return in_sentences(f"{self.told} {self.question}".strip())


def in_sentences(text: str) -> list[str]:
    """As two lines that break between sentences, if it needs two and they fit."""
    lines = wrap(text, COLUMNS)
    breaks = (end.end() for end in re.finditer(r"[.?] ", text))
    fitting = [at for at in breaks if max(at - 1, len(text) - at) <= COLUMNS]
    return [text[: fitting[-1] - 1], text[fitting[-1] :]] if lines[1:] and fitting else lines


def stages(puzzle: Puzzle) -> list[Stage]:
    """One for each claim, and last the whole hand."""
    explanation = explain(puzzle)
    found: list[Stage] = []
    told: list[Thought] = []
    for thought in explanation.thoughts:
        if thought.goal is None:
            told.append(thought)
        else:
            found.append(_claim(thought, told, puzzle.rules))
            told = []
    # A last thought with no claim would give the answer away, so it is asked instead.
    question = told.pop().question if told else ""
    last = Stage(puzzle, _texts(told), question, explanation.solution, "", _questions(told))
    return [*found, last]


def _claim(claim: Thought, told: list[Thought], rules: Rules) -> Stage:
    task = Puzzle(claim.cards, cast(int, claim.goal), rules_of_part(claim.way, rules))
    noticed = _texts(thought for thought in told if not thought.is_dead_end)
    lead = f"{noticed} {claim.question.rpartition(' Can ')[0]}".strip()
    return Stage(task, _texts(told), claim.question, claim.way, lead, _questions(told))


def _texts(thoughts: Iterable[Thought]) -> str:
    return " ".join(thought.text for thought in thoughts)


def _questions(thoughts: Iterable[Thought]) -> tuple[str, ...]:
    return tuple(thought.question for thought in thoughts)
