import multiprocessing
import operator
import os
import signal
import subprocess
import sys
from functools import partial
from pathlib import Path
from unittest.mock import Mock

import pytest

from make24.core import parallel
from make24.core.errors import InputError
from make24.core.parallel import in_parallel
from make24.core.puzzle import make_puzzle, read_numbers


@pytest.fixture(autouse=True)
def pool_at_once(monkeypatch):
    monkeypatch.setattr(parallel, "_ALONE", -1)
    monkeypatch.setattr(parallel, "cores", lambda: 2)


def test_results_keep_their_order():
    assert list(in_parallel(str, range(200))) == list(map(str, range(200)))


def test_the_work_moves_to_other_processes():
    first, _, *rest = in_parallel(operator.call, [os.getpid] * 9)
    assert first == os.getpid() not in rest


def test_rules_come_back_as_the_same_object():
    puzzles = [make_puzzle([1, 2, n], 6, "krypto") for n in range(5)]
    assert list(in_parallel(tuple, puzzles)) == list(map(tuple, puzzles))


def test_an_error_arrives_as_itself_and_leaves_no_process():
    with pytest.raises(InputError, match="banana"):
        list(in_parallel(read_numbers, ["1 2"] * 5 + ["banana"] + ["1 2"] * 50))
    assert not multiprocessing.active_children()


def test_a_worker_that_is_killed_gives_a_message():
    with pytest.raises(InputError, match="killed"):
        list(in_parallel(os._exit, [1], heavy=True))
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize("last", ["1 1 1 1", "1 1 2 2 3 3 4"])
def test_a_file_is_solved_alike_on_one_core_and_on_two(run, tmp_path, monkeypatch, last, flags):
    (tmp_path / "pack").write_text(f"1 3 4 6\n2 3 4 5 6 = 7\n4 6 9 13\n{last}\n")
    pooled = run("solve", "--file", tmp_path / "pack", *flags)
    monkeypatch.setattr(parallel, "cores", lambda: 1)
    assert run("solve", "--file", tmp_path / "pack", *flags).out == pooled.out
    assert len(pooled.out.splitlines()) == 4


def test_a_job_can_be_ended_while_a_large_result_is_on_its_way():
    for _ in range(5):
        results = in_parallel(bytes, [5_000_000] * 20, heavy=True)
        assert len(next(results)) == 5_000_000
        results.close()
    assert not multiprocessing.active_children()


def test_a_refused_hand_is_named_after_every_line_before_it(run, tmp_path):
    (tmp_path / "pack").write_text("4 6\n3 8\n2 12\n1 24\n1 2 3 4 9\n")
    ran = run("solve", "--file", tmp_path / "pack", "--allow", "power,root,factorial,join")
    assert (ran.status, len(ran.out.splitlines())) == (2, 4)
    assert "1 2 3 4 9 → 24: there are too many" in ran.err
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("error", [ImportError, OSError])
def test_a_system_without_semaphores_works_on_one_core(monkeypatch, error):
    monkeypatch.setattr(multiprocessing, "Semaphore", Mock(side_effect=error))
    assert list(in_parallel(operator.call, [os.getpid] * 9)) == [os.getpid()] * 9


def test_a_worker_is_deaf_to_ctrl_c_from_its_start_and_the_command_is_not():
    blocked = partial(signal.pthread_sigmask, signal.SIG_BLOCK, [])
    assert signal.SIGINT in next(in_parallel(operator.call, [blocked], heavy=True))
    assert signal.SIGINT not in blocked()


@pytest.mark.parametrize("start", ["spawn", "forkserver"])
def test_workers_run_no_file_of_the_working_folder(tmp_path, start):
    for name in ("random", "signal", "select"):
        (tmp_path / f"{name}.py").write_text("raise SystemExit('homework')")
    (tmp_path / "pack").write_text("1 1 2 2 3 3 4\n1 1 2 2 3 3 5\n")
    code = f"""
import sys
sys.path.remove("")  # as for the installed command
import multiprocessing
from make24.core import parallel
from make24.tui.commands import main
multiprocessing.set_start_method({start!r})
parallel.cores = lambda: 2
sys.exit(main(["solve", "--file", "pack"]))"""
    ran = subprocess.run([sys.executable, "-E", "-c", code], cwd=tmp_path, capture_output=True)
    assert (ran.returncode, ran.stderr, len(ran.stdout.splitlines())) == (0, b"", 2)


def test_a_job_outlasts_its_working_folder_and_stays_in_it(tmp_path, monkeypatch):
    (gone := tmp_path / "gone").mkdir()
    monkeypatch.chdir(gone)
    folder, results = Path().stat(), in_parallel(str, range(30), heavy=True)
    assert next(results) == "0"
    gone.rmdir()
    assert list(results) == list(map(str, range(1, 30)))
    assert os.path.samestat(Path().stat(), folder)
