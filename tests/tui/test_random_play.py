"""Seeded play that makes sense, in each mode by each set of rules, as far as the lines drawn.

Random keys seldom make a legal step, so the walks through the screens don't get deep into a hand.
"""

from random import Random

import pytest

from make24.core import solver
from make24.core.course.units import GUIDED, STEPS, units
from make24.core.duel.buzzers import SEATS
from make24.core.expression import to_infix
from make24.core.game import moves
from make24.core.game.events import EntryJudged, RoundEnded
from make24.core.game.modes import MODES
from make24.core.house import rules_named
from make24.core.operators import NEGATIVE
from make24.core.rule_sets import RULES
from make24.core.teaching.study import Question, studies
from make24.tui.render import round as lines

HOUSE_RULES = ["24;size=3;allow=power,root,factorial,join", "integers;operators=-*;target=1-20"]
OTHER_MODES = ["practice", "train", "sprint", "streak", "hunt", "duel", "television", "buzzers"]
KEYS = [moves.Hint(), moves.Hint(), moves.Undo(), moves.NoSolution(), moves.Pause()]
KEYS += [moves.Buzz(key) for _, key in SEATS[:2]]


def a_step(current, rng):
    operators = sorted({*current.puzzle.rules.operators, NEGATIVE})
    cards = [f"({to_infix(value)})" for value in current.table.values]
    left, right = rng.sample(cards, 2) if cards[1:] else cards * 2
    return rng.choice(operators).written(left, right)


def a_move(current, rng):
    roll = rng.random()
    if roll < 0.4:
        return rng.choice([moves.Submit, moves.Submit, moves.Type])(a_step(current, rng))
    if roll < 0.5:
        return moves.Submit(str(current.puzzle.target + rng.randint(-1, 1)))
    if roll < 0.6 and (way := solver.finish(*current.puzzle)) is not None:
        return moves.Submit(to_infix(way))
    return rng.choice(KEYS if roll < 0.94 else [moves.GiveUp(), moves.Skip()])


def draw(view, events):
    if current := view.round:
        assert lines.goal(current, 4).plain
        lines.notes(view, None, 78)
        for judged in (event for event in events if isinstance(event, EntryJudged)):
            lines.reading(judged, current, 78)
    for attempt in (event.attempt for event in events if isinstance(event, RoundEnded)):
        assert lines.last_round(view.played)
        tries = (*attempt.merges, *attempt.tries, *attempt.answers)
        asked = attempt.numbers, attempt.target, attempt.rules, attempt.answers, tries
        assert next(studies(Question(*asked))).thoughts or len(attempt.numbers) == 2


def play(desk, game, rng, count):
    for _ in range(count):
        game.play(moves.Resume())
        game.study_ahead()
        desk.wait(rng.choice([0, 1, 1, 1, 3, 40]))
        if current := game.view.round:
            events = game.play(a_move(current, rng))
            draw(game.view, events)
    assert desk.troubles == []


@pytest.mark.parametrize("rules", [*RULES, *HOUSE_RULES])
def test_no_play_in_any_mode_raises_an_error(desk, rules):
    rng = Random(rules)
    for mode in (each for each in OTHER_MODES if MODES[each].suits(rules_named(rules))):
        may_be_impossible = {"impossible": True} if mode == "practice" else {}
        play(desk, desk.game(mode, rules, seed=rng.randrange(999), **may_be_impossible), rng, 40)


@pytest.mark.parametrize("rules", RULES)
def test_no_play_in_any_unit_does_either(desk, rules):
    rng = Random(rules)
    for unit in units(RULES[rules]):
        for part in GUIDED, STEPS:
            play(desk, desk.game(part, rules, unit=unit, seed=rng.randrange(999)), rng, 30)
