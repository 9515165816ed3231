import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import CancelledError
from functools import partial

import pytest
import sample_jobs
from helpers import FIRST_ANSWER, FIRST_LIGHT, ROOT, room
from waiting import PATIENCE, wait_until

from game.rules.game import Game
from game.solver.analysis.analysis import analyze
from game.solver.analysis.heatmap import heatmap
from game.solver.analysis.seeking import Effort
from game.solver.budget import MILLION, Budget
from game.solver.hints.hints import find_hint
from game.solver.jobs import Worker, WorkerCrashedError
from game.solver.planning.planner import solve

SPARE = '<mirror x="28" y="16" allow="rotate"/><switch x="3" y="16" latch="true"/>'
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork and signals")


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


def spinning(worker, marker):
    job = worker.submit(sample_jobs.spin, marker)
    wait_until(lambda: marker.exists() or job.done())
    return job


def test_solving_hints_analysis_and_heat_maps_are_the_same_in_another_process(worker):
    puzzle = room(FIRST_LIGHT + SPARE + FIRST_ANSWER)
    jobs = [
        (solve, puzzle),
        (find_hint, puzzle, Game(puzzle).start),
        (partial(analyze, effort=Effort.exactly(MILLION / 4)), puzzle),
        (heatmap, puzzle, puzzle.solution, puzzle.index_of["m"]),
    ]
    for function, *values in jobs:
        here = function(*values, Budget())
        assert here
        assert worker.submit(function, *values).result(PATIENCE) == here


def test_jobs_share_one_process_and_get_their_own_budgets(worker):
    first = worker.submit(sample_jobs.process_id)
    assert worker.submit(sample_jobs.allowance, work=7).result(PATIENCE) == 7
    assert first.result(0) == worker.submit(sample_jobs.process_id).result(PATIENCE) != os.getpid()


def test_cancelling_stops_a_running_job_and_drops_a_waiting_one(worker, tmp_path):
    running = spinning(worker, tmp_path / "running")
    waiting = worker.submit(sample_jobs.spin, tmp_path / "waiting")
    assert not running.done()
    waiting.cancel()
    running.cancel()
    assert worker.submit(sample_jobs.divide, 6, 3).result(PATIENCE) == 2
    assert not (tmp_path / "waiting").exists()
    for job in (running, waiting):
        assert job.done()
        with pytest.raises(CancelledError):
            job.result()


def test_errors_and_crashes_are_reported_and_the_worker_carries_on(worker):
    with pytest.raises(ZeroDivisionError):
        worker.submit(sample_jobs.divide, 1, 0).result(PATIENCE)
    with pytest.raises(WorkerCrashedError):
        worker.submit(sample_jobs.crash).result(PATIENCE)
    assert worker.submit(sample_jobs.divide, 6, 3).result(PATIENCE) == 2


def test_closing_ends_a_running_job(worker, tmp_path):
    job = spinning(worker, tmp_path / "running")
    worker.close()
    with pytest.raises(CancelledError):
        job.result(PATIENCE)


@posix_only
def test_the_process_ignores_ctrl_c(worker):
    process = worker.submit(sample_jobs.process_id).result(PATIENCE)
    os.kill(process, signal.SIGINT)
    assert worker.submit(sample_jobs.process_id).result(PATIENCE) == process


@pytest.mark.parametrize("ending", ["pass", "os._exit(0)"])
def test_a_busy_process_ends_with_its_parent(tmp_path, ending):
    script = f"""
import os, pathlib, sys, time
sys.path.append("tests")
import sample_jobs
from waiting import PATIENCE, wait_until
from game.solver.jobs import Worker
marker = pathlib.Path(sys.argv[1])
Worker().submit(sample_jobs.spin, marker)
while not marker.exists():
    time.sleep(0.01)
{ending}
"""
    # The worker's process inherits the pipes, so they close only when it has ended too.
    command = [sys.executable, "-c", script, tmp_path / "running"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, timeout=PATIENCE)
    assert (ended.returncode, ended.stderr) == (0, b"")


@posix_only
def test_a_forked_child_can_solve_after_its_parent_has():
    puzzle = room(FIRST_LIGHT)
    answer = solve(puzzle, Budget())

    def solve_again():
        assert solve(puzzle, Budget()) == answer

    child = multiprocessing.get_context("fork").Process(target=solve_again, daemon=True)
    child.start()
    child.join(PATIENCE)
    assert child.exitcode == 0
