"""What each game has to teach: its techniques, in the order in which to try them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from make24.core.rules import Rules


class Technique(NamedTuple):
    key: str
    name: str
    lesson: str
    example: str
    """A puzzle that is solved this way, such as `5 7 8 9 = 24`."""


@cache
def syllabus(rules: Rules) -> dict[str, Technique]:
    path = Path(__file__).with_name("syllabi") / f"{rules.syllabus}.json"
    return {each["key"]: Technique(**each) for each in json.loads(path.read_bytes())}
