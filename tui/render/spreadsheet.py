"""People's text in a CSV or TSV file."""

import re

from make24.core.errors import printable

_is_formula = re.compile(r"(?![-+]?\d+(\.\d+)?$)\s*[-=+@－＝＋＠]").match
_is_date_like = re.compile(r"\d\d?[-/]\d\d?").fullmatch
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_is_no_word = re.compile(rf"[\W\d]|(true|false)$|({_MONTH})[a-z]*\W*\d", re.IGNORECASE).match


def one_line(text: str) -> str:
    """With a semicolon for each line break, and nothing that could drive a terminal."""
    if text.isprintable():
        return text
    return printable(re.sub(r"\s", " ", re.sub(r"[\r\n]+", "; ", text)))


def as_cell(text: str) -> str:
    """On one line, and after an apostrophe if a spreadsheet would take it for a formula or date."""
    text = one_line(text)
    return f"'{text}" if _is_formula(text) or _is_date_like(text) else text


def name_as_cell(name: str) -> str:
    """Stricter than `as_cell`: a name must not become a number or a truth value either."""
    return f"'{name}" if _is_no_word(name) else name
