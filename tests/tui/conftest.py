import asyncio

import pytest

from make24.tui.screens.file_dialog import FileDialog
from make24.tui.searching import in_child_process

_SEARCH = "make24.tui.widgets.search_view.in_child_process"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Random keys can save a worksheet. Whatever name they type, it stays in the test's folder."""
    monkeypatch.chdir(tmp_path)
    typed = FileDialog.typed.fget
    monkeypatch.setattr(FileDialog, "typed", property(lambda dialog: typed(dialog).lstrip("/")))


@pytest.fixture
def stall_searches(monkeypatch):
    """Searches then show only so many findings, and never end. It gives a way to undo that."""

    def stall(findings):
        async def search(kind, question, progress, on_found):
            seen = []

            def found(each):
                seen.append(each)
                if len(seen) <= findings:
                    on_found(each)

            await in_child_process(kind, question, progress, found)
            await asyncio.Event().wait()

        monkeypatch.setattr(_SEARCH, search)
        return lambda: monkeypatch.setattr(_SEARCH, in_child_process)

    return stall
