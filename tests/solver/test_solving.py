import json
import random
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from helpers import CASES, FIRST_LIGHT, ROOT, room, saved
from planted import planted_room

from game.cli import main
from game.optics.needs import DARK
from game.puzzle.model.moves import Rotate, Wait
from game.puzzle.xml.reader import load
from game.rules.moves.ordering import order_moves
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.budget import MILLION, Budget
from game.solver.planning.planner import solve
from game.solver.search.search_problem import SearchProblem
from game.solver.search.wants import Want

GATE = """<laser x="8" y="16" angle="-90" color="red"/><mirror id="m" x="8" y="9" angle="10" allow="rotate"/>
<wall x="22" y="3.75" width="1" height="7.5"/><wall x="22" y="14.25" width="1" height="7.5"/><target x="28" y="9"/>"""
DOOR = '<door x="22" y="9" angle="90" wire="{}"/>'


def solved(puzzle, seed=0):
    steps = solve(puzzle, Budget(300 * MILLION), seed)
    assert steps is not None
    assert verify(replace(puzzle, solution=tuple(steps))) == []
    return steps


@pytest.mark.parametrize("path", sorted((CASES / "chains").glob("*.xml")), ids=lambda path: path.stem)
def test_chains(path):
    assert solved(load(path), seed=3) == solved(load(path), seed=3)


@pytest.mark.parametrize("seed", range(12))
def test_planted_rooms(seed):
    assert solved(planted_room(seed, 3 + seed % 4))


def test_an_answer_is_round_and_central_and_leaves_needless_pieces_alone():
    puzzle = room(FIRST_LIGHT + '<mirror x="28" y="16" allow="resize"/>')
    assert solved(puzzle) == [Rotate("m", 45)]


@pytest.mark.parametrize(
    ("extra", "waits"),
    [
        ('<switch id="s" x="16" y="3" latch="true"/>' + DOOR.format("s"), 1),
        ('<switch id="s" x="16" y="3"/><tray><splitter allow="rotate"/></tray>' + DOOR.format("s"), 0),
        ('<cell id="s" x="16" y="3" drain="3"/><cell id="c" x="14" y="15"/>' + DOOR.format("s c"), 2),
        (
            '<ice x="16" y="13"/><wall x="16" y="10" width="1" height="4"><spring by="0,4"/></wall>'
            "<tray><intensifier/></tray>",
            1,
        ),
        ('<cell id="s" x="16" y="3" seconds="30"/>' + DOOR.format("s"), 1),
        ('<wall x="16" y="9" width="1" height="4"><motor by="0,5" period="4"/></wall>', 0),
    ],
)
def test_stages(extra, waits):
    assert sum(isinstance(step, Wait) for step in solved(room(GATE + extra))) == waits


def test_work_inside_a_chamber():
    inside = '<mirror x="12" y="12" allow="rotate"/><wall x="12" y="4" width="1" height="8"/><target x="20" y="3"/>'
    box = '<chamber id="c" x="23" y="11" width="12" height="7" zoom="2" ring="terminal" terminal="4,3">'
    box += f"{inside}</chamber>"
    outside = '<laser x="3" y="3"/><mirror x="10" y="3" allow="rotate"/><ring x="14" y="8"/>'
    assert solved(room(outside + box, 'ring="down" down="c"'))


def test_two_pieces_can_swap_places():
    simulator = Simulator(room('<ball x="5" y="5" allow="move"/><ball x="10" y="5" allow="move"/>'))
    first, second = simulator.start.poses.values()
    moves = order_moves(simulator, simulator.start, {0: second, 1: first})
    assert len(moves) == 3
    assert simulator.play(simulator.start, moves).moment.poses == {0: second, 1: first}


@pytest.mark.parametrize("seed", range(6))
def test_the_searchs_quick_fit_agrees_with_the_referee(seed):
    rng = random.Random(seed)
    simulator = Simulator(planted_room(seed, 5))
    start = simulator.start
    verdicts = set()
    for index in simulator.puzzle.movable:
        problem = SearchProblem(simulator, start, [index], {at: Want(needs=DARK, colors=0) for at in simulator.targets})
        for _ in range(150):
            values = np.array([rng.uniform(f.low, f.high) for f in problem.freedoms])
            pose = problem.changes_for(values, start).get(index, start.poses[index])
            verdicts.add(fits := simulator.pose_objection(start, index, pose) is None)
            assert problem.wins(values[None])[0] == fits
    assert verdicts == {True, False}


def test_the_command_never_reads_the_stored_solution_and_can_replace_it(tmp_path, capsys):
    path = saved(tmp_path, FIRST_LIGHT + '<!-- keep --><solution><rotate piece="gone" angle="1"/></solution>')
    before = path.read_text().partition("<solution>")[0]
    assert main(["solve", str(path), "--json", "--write"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    assert path.read_text() == f"{before}{entry['solution']}</puzzle>"
    assert load(path).solution == (Rotate("m", 45),)


def test_running_out_of_time_says_so(tmp_path, capsys):
    assert (
        main(["solve", str(saved(tmp_path, FIRST_LIGHT.replace('needs="red"', 'needs="blue"'))), "--seconds", "0.2"])
        == 1
    )
    assert float(re.search(r"none found in (\S+) s", capsys.readouterr().out)[1]) >= 0.2


def test_a_broken_law_of_optics_turns_the_checks_red(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "main.py", tmp_path)
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.delenv("PYTHONPATH", raising=False)

    slab = '<prism id="p" x="13" y="8" points="-2.5,-4.5 2.5,-4.5 2.5,4.5 -2.5,4.5" allow="rotate"/>'
    answer = '<solution><rotate piece="p" angle="44"/></solution>'
    path = saved(tmp_path, f'<laser x="3" y="8" color="green"/>{slab}<target x="28" y="9.6"/>{answer}')

    def status(command, *flags):
        return subprocess.run(
            [sys.executable, "main.py", command, path, *flags], cwd=tmp_path, capture_output=True
        ).returncode

    assert (status("verify"), status("solve", "--effort", "0.04")) == (0, 0)
    tracer = tmp_path / "game" / "optics" / "kernels" / "tracer.py"
    tracer.write_text(tracer.read_text().replace("sine = sine_in * ratio", "sine = sine_in"))
    assert (status("verify"), status("analyze"), status("solve", "--effort", "0.04")) == (1, 1, 1)


def test_writing_an_answer_keeps_the_comments_in_the_old_one(tmp_path):
    path = saved(tmp_path, FIRST_LIGHT + '<solution><!-- why: a note --><rotate piece="m" angle="1"/></solution>')
    assert main(["solve", str(path), "--write"]) == 0
    assert "<!-- why: a note -->" in path.read_text()
    assert load(path).solution == (Rotate("m", 45),)
