"""What headings, titles and notes say. A number beside a word that isn't listed here may be a
target, so its row may be refused."""

import re
from collections import Counter
from functools import lru_cache

from make24.puzzles.packs.cells import CARD, Cells, has_word, is_card, is_hand

_CARDS = "card|number|num|tile|digit|value|karte|zahl|carte|nombre|carta|número|数字"
_PUZZLES = "hand|puzzle|problem|question"
_TARGETS = "target|goal|make|aim|objective|ziel|cible|objectif|objetivo|目标|目標"
_ANSWERS = "answer|response|antwort|réponse|respuesta|答案"
_AIMS = rf"(?:{_TARGETS})s?|making|get|reach|total|result|equals?|mach(?:en?|t)|faire|hacer|obtain"
# Words that say what a number counts, so that it is no target: Week 3, or a column of Seconds.
_LABELS = (
    "rank|ranking|rang|id|index|row|order|level|niveau|nivel|stufe|difficulty|rating|star|point|mark|"
    "score|note|comment|time|zeit|temps|tiempo|seconds|sec|minute|min|ms|par|rate|solved|try|tries|"
    "attempt|hint|seed|date|day|week|woche|semaine|semana|term|year|age|grade|class|klasse|form|"
    "group|room|period|person|player|pupil|student|team|set|pack|page|part|unit|chapter|lesson|"
    "sheet|worksheet|homework|quiz|test|exercise|round|version|unnamed|solutions|ways|count|"
    "难度|序号|时间|备注"
)
_ORDINAL = r"^(?:first|second(?!s)|third|fourth|fifth|sixth|seventh|eighth|\d(?:st|nd|rd|th))(.*)"
_SMALL = r"(?:one|two|three|four|five|six|seven|eight|nine|[一二三四五六七八九])\b"
_LARGE = (
    r"\d\d+|[二三四五六七八九]?[十百千][一二三四五六七八九]?|\b(?:ten|eleven|twelve|hundred|"
    r"thousand|(?:twen|thir|four|for|fif|six|seven|eigh|nine)(?:teen|ty))\b"
)
_TWENTY_FOUR = "twenty.?four|二十四"
_DATE = (
    r"\b(?:\d{4}(?:[-/.]\d\d?){2}|(?:\d\d?[-/.]){2}\d\d+|\d\d?:\d\d(?::\d\d)?|(?:\d\d? )?"
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|spring|summer|autumn|fall|winter)"
    r"[a-z]*\.?(?: \d\d?[a-z]*,?)? 20\d\d)\b"
)
# What shows a number in a text to be no target.
_EXPLAINED = (
    _DATE,
    rf"\b(?:(?:{_LABELS})s?|{_PUZZLES}|no|nr|p|top)(?:[ .#]+\d+|: \d\b)(?:-\d+)?",  # Week 3
    rf"\b\d (?:{_CARDS})|\d+[ -](?:minute|min|second|sec)s?\b|\d+ ?%",  # 4 cards, 20 minutes
    rf"\b\d+ (?:[a-z]+ )?(?:{_PUZZLES})s\b",  # 20 hard puzzles
    r"(?<=[a-z] )20[2-9]\d$",  # Maths club 2027
    r"\d+(?:st|nd|rd|th|[a-z])\b|\b[a-z]\d+|第\d+|\x1b\[[\d;]+",  # 5th, 7B, Y10, a colour code
    r"\d+\.\d\d?\b|\d+(?:[ )]*(?:[-–−+*/x×÷]|to)[ (]*\d+)+",  # 4.5, 1 to 13, arithmetic
    r"\d+(?:,? \d+|,\d+){2,}(?: ?[=:] ?\d+)?",  # a whole puzzle
)


def _name(heading: str) -> str:
    """A heading without case, punctuation or units. “2nd card” counts as a numbered card."""
    name = re.sub(r"\([^()]*\)|\.\d$|[\W_]", "", heading.casefold())
    return {"=": "target", "#": "no"}.get(heading) or re.sub(_ORDINAL, r"\g<1>1", name)


def names_target(heading: str) -> bool:
    pattern = rf"(the|to)?({_TARGETS})(s|number|num|no|value|total|card|zahl)?"
    return bool(re.fullmatch(pattern, _name(heading)))


def names_hand(heading: str) -> bool:
    return bool(re.fullmatch(rf"(the)?({_PUZZLES}|{_CARDS})(s|n|en|\d)?", _name(heading)))


def names_answer(heading: str) -> bool:
    pattern = rf"(your|my|(pupil|student|player)s?)?({_ANSWERS})s?"
    return bool(re.fullmatch(pattern, _name(heading)))


def names_pupil(heading: str) -> bool:
    return bool(re.fullmatch(r"\w*name1?|user|email\w*", _name(heading)))


def names_rules(heading: str) -> bool:
    return _name(heading) in ("rules", "ruleset")


def is_label(heading: str) -> bool:
    """Whether a heading shows that the numbers under it are neither cards nor targets."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\d_]", " ", heading).lower()
    numbering = re.fullmatch(rf"({_PUZZLES})(no|number|)|no|nr", _name(heading))
    labelled = numbering or re.search(rf"\b({_LABELS})s?\b|\(s\)", words)
    return bool(labelled and not re.search(rf"\b({_TARGETS}|get|reach|to(?! solve))\b", words))


def is_heading(cell: str) -> bool:
    return names_hand(cell) or names_target(cell) or (_name(cell).isalpha() and is_label(cell))


def card_series(header: Cells) -> list[int]:
    """The columns with a card each: Card 1, Card 2…, or Card, Card…, or A, B…, or x, y…"""
    pattern = rf"(\D*)\d|({_CARDS}|)[a-h]|({_CARDS})|()[u-z]"
    found = {at: re.fullmatch(pattern, _name(h)) for at, h in enumerate(header) if not is_label(h)}
    stems = {at: match.groups() for at, match in found.items() if match}
    commonest = [stem for stem, _ in Counter(stems.values()).most_common(1)]
    series = [at for at in stems if stems[at] in commonest]
    return sorted(series, key=lambda at: _name(header[at])) if series[1:] else []


def is_header(cells: Cells) -> bool:
    """Whether a row can only be naming columns. A,B,C,D and Rank,1,2,3,4 do; A,J,Q,K is a hand."""
    known = [cell for cell in cells if is_heading(cell) or names_rules(cell)]
    if digits := [cell for cell in cells if re.match(r"\W*\d", cell) and not has_word(cell)]:
        return bool(known and digits[1:]) and digits == [str(n + 1) for n in range(len(digits))]
    if any(map(is_hand, cells)) or len(set(filter(is_card, cells))) > 1:
        return False
    return bool(card_series(cells) or (known[1:] and any(map(names_hand, known))))


def is_prose(cells: Cells) -> bool:
    """Whether a row is text (Week 3) rather than a puzzle, even a mistyped one (1 3 4 six)."""
    text = re.sub(f"{_DATE}|{_TWENTY_FOUR}", "word", " ".join(cells).lower())
    is_number = re.compile(rf"\W*(?:{CARD}|{_SMALL}|{_LARGE}|ace|jack|queen|king)\W*").fullmatch
    words = re.findall(r"=|\w+", text)
    shape = "".join("w" if has_word(word) and not is_number(word) else "n" for word in words)
    mostly_numbers = shape.count("n") > max(2, len(shape) * 0.6)
    return "w" in shape and not ("nnn" in shape or mostly_numbers or any(map(is_hand, cells)))


@lru_cache(4096)
def possible_targets(text: str, is_title: bool = False) -> set[str]:
    """The numbers in a text that may be a target, such as one after “make” or before “game”.

    In a title, so is every number that nothing explains. Comments and notes are free text, where
    such a number counts only from 10 up, and at the end or somewhere after a word like “make”.
    """
    if re.fullmatch(r"[( ]*\d+\)* ?[-+*/×÷−][-+*/×÷−\d() ]+", text):
        return set()  # only arithmetic, as in a long column of solutions
    text = re.sub(_TWENTY_FOUR, "24", " ".join(text.lower().split()))
    text = re.sub(r"\d{20,}", "_", text)  # no target, and slow to search
    text = re.sub(r"(?<=\d),(?=000\b)", "", re.sub(r"\bten\b", "10", text))
    found = re.findall(rf"\b(?:{_AIMS})[^\w#]*(?:(?:is|of|to|a) )?({_LARGE}|\d|{_SMALL})", text)
    found += re.findall(rf"({_LARGE}|\d)(?:-[a-z]+)?.?(?:game\b|challenge\b|spiel\b|点)", text)
    rest = re.sub("|".join(_EXPLAINED), "_", text)
    if is_title:
        return {*found, *re.findall(rf"{_LARGE}|(?<!\S)\d(?![^\s.!,:])", rest)}
    found += re.findall(rf"\b(?:{_AIMS})\b\D{{0,80}}(\d\d+)", rest)
    return {*found, *re.findall(rf"(?<!\d)(?!19\d\d|20\d\d)({_LARGE})\W*$", rest)}
