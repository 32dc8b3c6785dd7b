"""From typed text to a verdict: tokens, shunting-yard, RPN, exact value.

Where a text can be read in several ways, `search.py` tries each and keeps the best.
"""

from make24.core.checker.judge import Judgement, judge, preview
from make24.core.checker.suggestion import check, check_answer, meant
from make24.core.checker.table import Card, Table
from make24.core.checker.tokens import LONGEST_ENTRY
from make24.core.checker.verdict import Verdict

__all__ = [
    "LONGEST_ENTRY",
    "Card",
    "Judgement",
    "Table",
    "Verdict",
    "check",
    "check_answer",
    "judge",
    "meant",
    "preview",
]
