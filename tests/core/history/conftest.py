import pytest


@pytest.fixture
def path(tmp_path, monkeypatch):
    """Where the commands find their history."""
    monkeypatch.setenv("MAKE24_HOME", str(tmp_path))
    return tmp_path / "history.sqlite3"
