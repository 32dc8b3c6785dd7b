"""`make24 explain`."""

from argparse import Namespace

from make24.core.expression import to_infix, to_rpn
from make24.core.puzzle import Puzzle, hand_to_json
from make24.core.rules import Rules
from make24.core.teaching.explanation import Explanation, explain
from make24.core.teaching.extras import rules_of_part
from make24.core.teaching.syllabus import syllabus
from make24.core.teaching.thoughts import Thought, shown
from make24.tui.commands.inputs import given_puzzle
from make24.tui.commands.output import show_json


def run(args: Namespace) -> int:
    puzzle = given_puzzle(args)
    explanation = explain(puzzle, [text for text in args.tried or () if isinstance(text, str)])
    if args.json:
        show_json(_as_json(explanation, puzzle))
    else:
        _print(explanation, puzzle)
    return 1 if explanation.solution is None else 0


def _print(explanation: Explanation, puzzle: Puzzle) -> None:
    solution, technique, thoughts, replies = explanation
    print(*(thought.text for thought in thoughts), sep="\n")
    if solution is not None and technique:
        name = syllabus(puzzle.rules)[technique].name
        print(f"{shown(solution)} = {shown(puzzle.target)}: {name}")
    if replies:
        print("", *(reply.text for reply in replies), sep="\n")


def _as_json(explanation: Explanation, puzzle: Puzzle) -> dict[str, object]:
    solution, technique, thoughts, replies = explanation
    written = None
    if solution is not None:
        written = {"infix": to_infix(solution), "rpn": " ".join(map(str, to_rpn(solution)))}
    return {
        "numbers": hand_to_json(puzzle.numbers),
        "target": puzzle.target,
        "technique": technique,
        "solution": written,
        "thoughts": [_thought(each, puzzle.rules) for each in (*thoughts, *replies)],
    }


def _thought(thought: Thought, rules: Rules) -> dict[str, object]:
    if thought.goal is None:
        return {"text": thought.text}
    claim = {
        "cards": hand_to_json(thought.cards),
        "goal": str(thought.goal),
        "works": thought.works,
    }
    own = rules_of_part(thought.way, rules)
    return {"text": thought.text, **claim, **({} if own is rules else {"rules": own.name})}
