"""An import that is spread over several processes must give what one process gives."""

import multiprocessing
from argparse import Namespace

import pytest
from recording import SPRINT, Machine, attempt, daily, game

from make24.core import parallel
from make24.core.errors import InputError
from make24.core.history import derived, learner_model, tallies
from make24.core.history.lines import to_line
from make24.core.history.transfer import merge
from make24.core.records import Board
from make24.tui.commands import exchange

KRYPTO = Board("practice", "krypto", {"rounds": 3})


@pytest.fixture
def large(monkeypatch):
    """Makes a few records count as many."""
    monkeypatch.setattr(parallel, "_ALONE", -1)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    monkeypatch.setattr(derived, "_MANY", 0)
    monkeypatch.setattr(derived, "_BATCH", 2)


def played(player):
    return [
        *game(points=[0, 5, 0, 0, 9, 0, 7], player=player),
        *game(KRYPTO, [0, 0, 3], player=player),
        *daily(player=player),
        *game(SPRINT, [1, 0], player=player, rated=False),
        *game(points=[4, 0, 4], player=player),
    ]


def tables(machine):
    names = machine.history.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: set(machine.history.rows(f"SELECT * FROM {name}")) for (name,) in names}


@pytest.mark.parametrize("start", multiprocessing.get_all_start_methods()[:2])
def test_every_table_is_the_same_as_on_one_core(request, monkeypatch, start):
    records = [*played("Red"), attempt(player="Green", rated=False), *played("Blue")]
    alone, shared = Machine(None, *records[:2]), Machine(None, *records[:2])
    merge(alone.history, records)
    request.getfixturevalue("large")
    context = multiprocessing.get_context(start)
    monkeypatch.setattr(multiprocessing, "get_context", lambda: context)
    monkeypatch.setattr(parallel.multiprocessing, "Semaphore", context.Semaphore)
    monkeypatch.setattr(derived.ratings, "follow", None)  # so it must be the second process
    merge(shared.history, records)
    assert tables(shared) == tables(alone)
    assert shared.history.players() == ["Blue", "Green", "Red"]


@pytest.mark.parametrize("after", [[], ["missing"]])
def test_the_first_bad_line_is_named_with_its_file(large, path, after):
    good, bad = path.with_name("good"), path.with_name("bad")
    lines = [to_line(record) for record in played("Red")]
    good.write_text("\n".join(lines))
    bad.write_text("\n".join([*lines[:9], "{}", *lines[9:], "[]"]))
    with pytest.raises(InputError, match=r"bad: line 10 .* Nothing was imported"):
        exchange.merge(Namespace(player=None, files=[str(good), str(bad), *after]))
    assert (Machine(path).export(), multiprocessing.active_children()) == ([], [])


def test_a_missing_file_is_named_after_a_large_one(large, path, run):
    path.with_name("good").write_text("\n".join(map(to_line, played("Red"))))
    ran = run("import", path.with_name("good"), path.with_name("missing"))
    assert (ran.status, "missing: No such file" in ran.err, Machine(path).export()) == (2, True, [])


@pytest.mark.parametrize(("module", "name"), [(tallies, "follow"), (learner_model, "next_review")])
def test_a_failure_in_either_process_adds_nothing(large, path, monkeypatch, module, name):
    if module is learner_model and multiprocessing.get_start_method() != "fork":
        pytest.skip("only a forked process has the patch")
    machine, records = Machine(path), played("Red")
    with monkeypatch.context() as patch, pytest.raises(TypeError):
        patch.setattr(module, name, None)
        merge(machine.history, records)
    assert (machine.export(), multiprocessing.active_children()) == ([], [])
    assert merge(machine.history, records).attempts == 18
