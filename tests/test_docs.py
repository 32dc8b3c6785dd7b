"""The manual's examples are run, and must print what it shows."""

import re
import runpy
import shlex
from pathlib import Path

import pytest

from make24.tui.commands.arguments import parse

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


def pages_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("python")
def test_python_examples(page, tmp_path):
    for block in blocks(page, "python"):
        assert "assert" in block
        (tmp_path / "example.py").write_text(block, encoding="utf-8")
        runpy.run_path(tmp_path / "example.py")


@pages_with("console")
def test_console_examples(page, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        line, _, shown = example.partition("\n")
        command, _, file = line.partition(" > ")
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(arguments[0]).write_text(shown, encoding="utf-8")
            continue
        ran = run(*arguments)
        assert ((ran.err, "") if file else (ran.out, ran.err)) == (shown, ""), line
        if file:
            Path(file).write_text(ran.out, encoding="utf-8")


@pages_with("sh")
def test_interactive_examples_have_real_flags(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    for words in (shlex.split(line.partition(" > ")[0], comments=True) for line in lines):
        assert words[0] != "make24" or parse(words[1:]).run


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
