"""A hand's explanation, turned into questions that the player answers one at a time."""

from textwrap import wrap
from typing import NamedTuple, cast

from make24.core.expression import Expression
from make24.core.puzzle import Hand, Puzzle
from make24.core.teaching.explanation import explain

COLUMNS = 76


class Stage(NamedTuple):
    task: Puzzle
    """Its target may be a fraction, so it is never recorded."""
    told: str
    """The thoughts with no claim that come before the question."""
    question: str
    way: Expression | None
    """None where it can't be done."""

    @property
    def lead(self) -> str:
        """What was noticed, without the question that it led to."""
        return self.question.rpartition(" Can ")[0]

    @property
    def lines(self) -> list[str]:
        apart = wrap(self.told, COLUMNS) + wrap(self.question, COLUMNS)
        return apart if len(apart) <= 2 else wrap(f"{self.told} {self.question}".strip(), COLUMNS)


def stages(puzzle: Puzzle) -> list[Stage]:
    """One for each claim, and last the whole hand."""
    explanation = explain(puzzle)
    found: list[Stage] = []
    told: list[str] = []
    for thought in explanation.thoughts:
        if thought.goal is None:
            told.append(thought.text)
            continue
        task = Puzzle(cast(Hand, thought.cards), cast(int, thought.goal), puzzle.rules)
        found.append(Stage(task, " ".join(told), thought.question, thought.way))
        told = []
    # A last thought with no claim would give the answer away, so it is asked instead.
    question = explanation.thoughts[-1].question if told else ""
    return [*found, Stage(puzzle, " ".join(told[:-1]), question, explanation.solution)]
