"""Python uses the system's SQLite, which is 3.26 on Red Hat's Linux 8 and 3.34 on its Linux 9."""

import re
from pathlib import Path

import pytest

from make24 import core, tui

NEWER = {
    "3.30": r"\bFILTER \(|\bNULLS (FIRST|LAST)",
    "3.32": r"\biif\(",
    "3.33": r"\bsqlite_schema",
    "3.35": r"ON CONFLICT\s+DO|\bRETURNING\b|\bMATERIALIZED\b|DROP COLUMN",
    "3.38": r"\bSTRICT\b|->>|\bunixepoch\(",
}


@pytest.mark.parametrize("syntax", NEWER.values(), ids=NEWER)
def test_no_statement_needs_a_newer_one(syntax):
    folders = [Path(package.__file__).parent for package in (core, tui)]
    files = [file for each in folders for kind in ("*.py", "*.sql") for file in each.rglob(kind)]
    assert files
    assert [file.name for file in files if re.search(syntax, file.read_text("utf-8"))] == []
