"""What the analysis says that it knows, and the shortcuts that it must not miss."""

import json
import math
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import CASES, FIRST_ANSWER, FIRST_LIGHT, ROOT, room, saved
from lxml import etree

from game.cli import main
from game.puzzle.model.moves import Move, Rotate, Slide
from game.puzzle.xml.reader import load, parse
from game.rules.time.simulator import Simulator
from game.solver.analysis import shortcuts
from game.solver.analysis.analysis import USUAL_EFFORT, analyze
from game.solver.analysis.seeking import Effort, Errand, Omission, seek
from game.solver.analysis.shortcuts import KnownAnswer
from game.solver.analysis.solvers import Solvers
from game.solver.analysis.verdict import Verdict
from game.solver.budget import MILLION, Budget
from game.solver.problems import Doubt, Flaw
from game.ui.editor.answers.findings import on_verdict
from game.view.theme import STANDARD_THEME

ROOMS = CASES / "analysis"
# The door stays open, so the splitter works the latch in the first stage and is out of the light at the win.
LATCHED = """<laser x="2" y="4" color="red"/><mirror id="m" x="17" y="4" angle="45" allow="move" rail="12,4 28,4"/>
<splitter id="sp" x="10" y="7" angle="45" allow="move" rail="10,4 10,7"/><switch id="s" x="10" y="15" latch="true"/>
<door id="d" x="25" y="11" wire="s"/><target x="25" y="15" radius="0.3"/>
<solution><move piece="sp" x="10" y="4"/><wait seconds="2"/>
<move piece="sp" x="10" y="7"/><move piece="m" x="25" y="4"/></solution>"""
IGNITION = """<laser x="1" y="14" color="red"/><mirror id="key" x="4" y="14" angle="10" allow="rotate"/>
<switch id="s" x="4" y="17" latch="true"/>"""


def case(name):
    return load(ROOMS / f"{name}.xml")


def judged(puzzle, work=MILLION / 4):
    return analyze(puzzle, Budget(), Effort.exactly(work))


def codes(analysis):
    return [problem.code for problem in analysis.problems]


def wins(puzzle, steps):
    simulator = Simulator(puzzle)
    return simulator.wins(simulator.start, steps)


def moved(steps):
    return {step.piece for step in steps if isinstance(step, Move)}


def test_a_room_that_the_search_cannot_win_is_unsure():
    analysis = judged(case("maze-1"), work=100)
    assert (analysis.verdict, codes(analysis)) == (Verdict.UNSURE, [Doubt.NOT_WON_UNAIDED])


def test_each_search_for_a_shortcut_has_the_work_that_winning_took(monkeypatch):
    spent = []

    def watched(puzzle, errand, budget):
        share = budget.share()
        steps = seek(puzzle, errand, share)
        spent.append(share.spent)
        return steps

    monkeypatch.setattr(shortcuts, "seek", watched)
    analysis = judged(room(FIRST_LIGHT + FIRST_ANSWER, 'tutorial="true" requires="mirror reflection"'), work=20_000)
    assert analysis.verdict is Verdict.PASSED
    assert analysis.unaided_work > 20_000
    _, *for_the_ideas = spent  # with its only piece untouched, there is nothing to search
    assert len(for_the_ideas) == 2
    assert min(for_the_ideas) >= analysis.unaided_work


@pytest.mark.parametrize(("flag", "status", "outcome"), [([], 1, "failure"), (["--accept-unsure"], 0, "skipped")])
def test_unsure_is_never_ok_but_may_be_accepted(flag, status, outcome, tmp_path, capsys):
    command = ["analyze", str(ROOMS / "maze-1.xml"), "--effort", "0.0001", *flag]
    assert main([*command, "--json", "--junit", str(tmp_path / "report")]) == status
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    assert (entry["verdict"], entry["ok"]) == ("unsure", False)
    (problem,) = entry["problems"]
    assert "--effort" in problem
    assert "sockets" in problem
    report = etree.parse(tmp_path / "report")
    assert report.findtext(f".//{outcome}") == problem
    assert report.find(".//property").attrib == {"name": "verdict", "value": "unsure"}


def test_accepting_doubt_excuses_no_fault(tmp_path, capsys):
    saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, "a.xml", 'tutorial="true"')
    saved(tmp_path, FIRST_LIGHT + FIRST_ANSWER, "b.xml", 'tutorial="true" requires="refraction"')
    command = ["analyze", str(tmp_path), "--effort", "0.1", "--accept-unsure", "--json"]
    assert main(command) == 1
    capsys.readouterr()
    saved(tmp_path, "<miror/>", "c.xml")
    assert main(command) == 2
    entries = json.loads(capsys.readouterr().out)["puzzles"]
    verdicts = [(entry["verdict"], entry["ok"], entry["pieces"]) for entry in entries]
    assert verdicts == [("passed", True, 1), ("failed", False, 1), ("failed", False, None)]
    assert entries[0]["planless"] > 0.9


@pytest.mark.parametrize("staged", [False, True])
def test_a_dropped_piece_is_made_up_for_by_the_rest(staged):
    text = (ROOMS / "loom-fewer.xml").read_text()
    if staged:
        text = text.replace('color="red green blue"/>', f'color="red green blue" wire="s"/>{IGNITION}')
        text = text.replace("<solution>", '<solution><rotate piece="key" angle="45"/><wait seconds="1"/>')
    puzzle = parse(text.encode(), Path("loom.xml"))
    omission = Omission(untouched="m6")
    repairs = KnownAnswer(Simulator(puzzle), puzzle.solution).repairs(omission, Effort.exactly(2 * MILLION))
    steps = seek(puzzle, Errand(omission, puzzle.solution, repairs, afresh=Effort.exactly(0), seed=0), Budget())
    assert wins(puzzle, steps)
    assert "m6" not in moved(steps)


def test_a_win_by_light_that_the_search_did_not_aim_is_no_way_round_an_idea():
    """The switch is lit without the mirror "long", and that arrangement happens to win with it."""
    puzzle = load(ROOT / "puzzles" / "beyond" / "05-russian-dolls.xml")
    omission = Omission(shunned="long")
    repairs = KnownAnswer(Simulator(puzzle), puzzle.solution).repairs(omission, Effort.exactly(MILLION))
    assert seek(puzzle, Errand(omission, puzzle.solution, repairs, afresh=Effort.exactly(0), seed=0), Budget()) is None


def test_the_stored_solution_is_held_to_what_the_puzzle_requires():
    analysis = judged(case("doorstop.shortcut"))
    assert (analysis.verdict, codes(analysis)) == (Verdict.FAILED, [Flaw.UNUSED_IDEA])


def test_a_required_piece_that_can_serve_as_a_doorstop_instead_is_found_out():
    puzzle = case("doorstop")
    analysis = analyze(puzzle, Budget())
    (shortcut,) = [each for each in analysis.shortcuts if each.without == "splitter"]
    assert analysis.verdict is Verdict.FAILED
    assert wins(puzzle, shortcut.steps)


@pytest.mark.parametrize("name", ["doorstop-needed", "eight-latches"])
def test_a_room_of_several_stages_is_won_unaided(name):
    puzzle = case(name)
    assert wins(puzzle, Solvers(puzzle, Budget(), USUAL_EFFORT).unaided.steps)


def test_what_works_the_machinery_in_an_earlier_stage_is_used():
    puzzle = room(LATCHED)
    usage = KnownAnswer(Simulator(puzzle), puzzle.solution).usage
    stages = {idea: usage.first_stage_using(idea) for idea in ("splitter", "d", "m", "refraction")}
    assert stages == {"splitter": 0, "d": 0, "m": 1, "refraction": None}


def test_what_the_light_meets_only_early_in_the_hold_is_used():
    """The cyan beam swings through the rim of the lens, and is clear of it by the time of the win."""
    puzzle = load(ROOT / "puzzles" / "beyond" / "06-steady-on.xml")
    steps = [Slide("mirror", 22, 9.5), Rotate("mirror", 143), Slide("ring", 9.5, 4), Slide("lens", 13, 5.4)]
    assert wins(puzzle, steps)
    assert not wins(puzzle, steps[:-1])
    assert KnownAnswer(Simulator(puzzle), steps).usage.uses("lens")


def test_a_route_that_skips_fixed_pieces_is_told_of_once_and_fails_nothing():
    puzzle = case("second-route")
    analysis = judged(puzzle)
    (route,) = analysis.routes
    assert (analysis.verdict, route.skips) == (Verdict.PASSED, ("far1", "far2"))
    assert wins(puzzle, route.steps)
    assert codes(judged(replace(puzzle, requires=("far1",)))) == [Flaw.AVOIDABLE_IDEA]


def test_plain_mistakes_are_named_by_line_before_any_search():
    budget = Budget()
    analysis = analyze(case("slips"), budget)
    assert (analysis.verdict, [problem.place.line for problem in analysis.problems]) == (
        Verdict.FAILED,
        [4, 5, 6, 7, 8],
    )
    assert budget.spent < MILLION / 10


def test_a_harmless_slip_is_a_note(tmp_path, capsys):
    body = f'{FIRST_LIGHT}<zone id="z" x="20" y="5" width="4" height="4"/>{FIRST_ANSWER}'
    path = saved(tmp_path, body, attributes='tutorial="true"')
    assert main(["analyze", str(path), "--json"]) == 0
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    (note,) = entry["notes"]
    assert note.startswith(f'{path}:5: note: no piece keeps to the zone "z"')
    assert main(["analyze", str(path)]) == 0
    assert note in capsys.readouterr().out


def test_an_answer_that_leaves_no_time_for_a_move_fails():
    (problem,) = judged(case("frame-perfect")).problems
    assert (problem.code, problem.place.line) == (Flaw.HURRIED, 7)
    assert problem.arguments["seconds"] < 0.1


@pytest.mark.parametrize("limit", [math.inf, 10_000], ids=["not won unaided", "cut short"])
def test_the_editor_does_not_call_an_unsure_room_fine(limit):
    analysis = analyze(case("maze-1"), Budget(limit), effort=Effort.exactly(100))
    (remark,) = on_verdict(analysis, STANDARD_THEME)
    assert remark.text.startswith("Unsure: ")
    assert remark.color != STANDARD_THEME.good
