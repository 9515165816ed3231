"""In a room of finite choices, the analysis says just what trying every arrangement says."""

import json
import random
from dataclasses import replace
from itertools import product

import pytest
from helpers import CASES, room

from game.cli import main
from game.editing.review import find_answer
from game.puzzle.xml.reader import load
from game.rules.moves.choices import choices_of
from game.rules.time.simulator import Simulator, with_poses
from game.solver.analysis.analysis import USUAL_EFFORT, analyze
from game.solver.analysis.heatmap import heatmap
from game.solver.analysis.seeking import Effort
from game.solver.analysis.shortcuts import KnownAnswer, ShortcutFinder
from game.solver.analysis.solvers import Solvers
from game.solver.analysis.verdict import Verdict
from game.solver.budget import Budget
from game.solver.problems import Doubt
from game.solver.proof.ways import Disproof

BOARDS = CASES / "boards"
ANSWERS = json.loads((BOARDS / "answers.json").read_text())
STEPPED = 'length="1.4" angle="45" allow="rotate" angle-step="90" sockets="board"'
LINES = (4, 8, 12)


def small_board(rng):
    """Two twins and a splitter for four sockets, among fixed mirrors. The target is where some arrangement shines."""
    spots = rng.sample(list(product(LINES, LINES)), 7)
    sockets = " ".join(f"{x},{y}" for x, y in spots[:4])
    fixed = [
        f'<mirror id="f{at}" x="{x}" y="{y}" length="1.4" angle="{rng.choice([45, 135])}"/>'
        for at, (x, y) in enumerate(spots[4:])
    ]
    target = rng.choice([f'x="{rng.choice(LINES)}" y="{rng.choice([1, 15])}"', f'x="15" y="{rng.choice(LINES)}"'])
    body = f"""<sockets id="board" points="{sockets}"/><laser x="1" y="{rng.choice(LINES)}" color="red"/>
    {"".join(fixed)}<target {target}/>
    <tray><mirror id="a" {STEPPED}/><mirror id="b" {STEPPED}/><splitter id="c" {STEPPED}/></tray>"""
    return room(body, 'tutorial="true" requires="a mirror"')


def every_win(simulator):
    """For each: the spares that stay in the tray, and the pieces that the light meets on its way to the target."""
    puzzle = simulator.puzzle
    (target,) = simulator.targets
    pieces = [puzzle.pieces[index] for index in puzzle.movable]
    choices = [
        [piece.start, *(each for each in choices_of(puzzle, piece).poses() if each.angle < 180)] for piece in pieces
    ]
    for poses in product(*choices):
        spots = [(pose.x, pose.y) for pose in poses if pose.placed]
        if len(set(spots)) < len(spots):
            continue
        light = simulator.light(with_poses(simulator.start, dict(zip(puzzle.movable, poses, strict=True))))
        if light.satisfied:
            untouched = {piece.id for piece, pose in zip(pieces, poses, strict=True) if not pose.placed}
            met = {puzzle.pieces[ray.hit].id for last in light.tree.ending_on(target) for ray in last.way_from_laser()}
            yield untouched, met


@pytest.mark.parametrize("seed", range(8))
def test_shortcuts_and_routes_are_those_of_plain_enumeration(seed):
    rng = random.Random(seed)
    wins = []
    while not wins:
        puzzle = small_board(rng)
        simulator = Simulator(puzzle)
        if not simulator.wins(simulator.start):
            wins = list(every_win(simulator))
    expected = {(name, "needless") for untouched, _ in wins for name in untouched}
    expected |= {("a", "avoidable") for _, met in wins if "a" not in met}
    expected |= {("mirror", "avoidable") for _, met in wins if not met & {"a", "b", "f0", "f1", "f2"}}

    solvers = Solvers(puzzle, Budget(), USUAL_EFFORT)
    answer = solvers.outlook().answer
    finder = ShortcutFinder(solvers, answer)
    shortcuts = list(finder.shortcuts())
    routes = finder.routes()
    assert finder.is_exact
    assert {(each.without, each.problem.code.value.partition("-")[0]) for each in shortcuts} == expected
    assert all(simulator.wins(simulator.start, each.steps) for each in [*shortcuts, *routes])
    used = set(KnownAnswer(simulator, answer).usage.fixed_pieces())
    always_met = set.intersection(*(met for _, met in wins))
    assert {name for route in routes for name in route.skips} == used - always_met


@pytest.mark.parametrize("name", [name for name in ANSWERS if name < "board-08"])
def test_a_board_is_proved_just_if_every_way_takes_every_piece(name):
    puzzle = load(BOARDS / f"{name}.xml")
    analysis = analyze(puzzle, Budget())
    fewest = ANSWERS[name]["fewest"]
    assert analysis.verdict is (Verdict.PROVED if fewest == len(puzzle.movable) else Verdict.FAILED)
    if fewest is None:
        assert Disproof.NO_WAY in [problem.code for problem in analysis.problems]
    else:
        assert bool(analysis.shortcuts) == (fewest < len(puzzle.movable))


@pytest.mark.parametrize(
    ("freedoms", "sound"),
    [(STEPPED, Verdict.PROVED), ('length="1.4" angle="45" allow="rotate"', Verdict.PASSED)],
    ids=["sockets", "free"],
)
def test_a_decoy_that_stands_in_for_its_very_like_is_no_shortcut(freedoms, sound):
    def analysis_of(spares):
        fixed = '<sockets id="board" points="4,4 8,4 8,8"/><laser x="1" y="4"/><target x="8" y="12"/>'
        return analyze(
            room(f"{fixed}<tray>{spares}</tray>", 'tutorial="true"'), Budget(), effort=Effort.exactly(200_000)
        )

    needed = f'<mirror id="a" {freedoms}/>'
    twin = f'<mirror id="twin" {freedoms} decoy="true"/>'
    assert analysis_of(needed + twin).verdict is sound
    one_too_many = analysis_of(needed + twin + f'<mirror id="b" {freedoms}/>')
    assert [each.without for each in one_too_many.shortcuts] == ["a", "b"]
    unlike = analysis_of(needed + f'<splitter {freedoms} decoy="true"/>')
    assert [each.without for each in unlike.shortcuts] == ["a"]


def test_the_command_says_proved(capsys):
    assert main(["analyze", str(BOARDS / "board-04-a.xml"), "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    assert (entry["verdict"], entry["ok"], entry["pieces"]) == ("proved", True, 4)


def test_a_proof_that_runs_out_of_work_proves_nothing():
    puzzle = load(BOARDS / "board-06-a.xml")
    answer = Solvers(puzzle, Budget(), USUAL_EFFORT).outlook().answer
    analysis = analyze(replace(puzzle, solution=tuple(answer)), Budget(), effort=Effort.exactly(100))
    assert [problem.code for problem in analysis.problems] == [Doubt.NOT_WON_UNAIDED]


def test_sockets_and_steps_have_no_windows_and_a_heat_map_of_their_own_values():
    sockets = '<sockets id="board" points="4,4 8,4 8,8"/><laser x="1" y="4"/><target x="8" y="12"/>'
    answer = '<solution><move piece="a" x="8" y="4"/></solution>'
    puzzle = room(f'{sockets}<tray><mirror id="a" {STEPPED}/></tray>{answer}', 'tutorial="true"')
    assert analyze(puzzle, Budget()).windows == []
    poses, slides = heatmap(puzzle, puzzle.solution, puzzle.index_of["a"], Budget())
    assert ([(pose.x, pose.y, pose.angle) for pose in poses], slides) == ([(8, 4, 45)], True)


def test_the_editor_says_why_there_is_no_answer():
    def answer_to(path):
        answer = find_answer(path.read_bytes(), path, Budget())
        return answer.steps, answer.was_only_not_found, [problem.place.line for problem in answer.obstacles]

    assert answer_to(CASES / "analysis" / "slips.xml") == (None, False, [4, 5, 6, 7, 8])
    assert answer_to(BOARDS / "board-04-c.xml") == (None, False, [1])
