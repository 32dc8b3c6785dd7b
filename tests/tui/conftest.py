import pytest

from make24.tui.screens.file_dialog import FileDialog


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    """Random keys can save a worksheet. Whatever name they type, it stays in the test's folder."""
    monkeypatch.chdir(tmp_path)
    typed = FileDialog.typed.fget
    monkeypatch.setattr(FileDialog, "typed", property(lambda dialog: typed(dialog).lstrip("/")))
