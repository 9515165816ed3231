import json
import random
import time
from collections import Counter

import pytest
from enumeration import way_of, winning_arrangements
from helpers import CASES, FIRST_LIGHT, ROOT, room, saved
from socket_rooms import SPARES, planted_board, small_room

from game.cli import main
from game.puzzle.xml.reader import load
from game.rules.time.simulator import Simulator
from game.rules.verification import verify
from game.solver.budget import Budget
from game.solver.proof.light import beams
from game.solver.proof.placing import routes
from game.solver.proof.prover import Prover
from game.solver.proof.ways import Inexact, why_not_finite
from game.wording.sentences import sentence

BOARDS = CASES / "boards"
ANSWERS = json.loads((BOARDS / "answers.json").read_text())
TURNING = 'length="1.4" angle="45" allow="rotate" angle-step="90"'
CORNER = """
<sockets id="s" points="8,4 16,4 16,12"/>
<laser x="2" y="4" color="red"/>
<target x="16" y="16" needs="red"/>
"""
LARGE = 'width="200" height="1000"'
MIRROR = f'<tray><mirror {TURNING} sockets="s"/></tray>'


def ways_of(puzzle, **terms):
    return Prover(Simulator(puzzle)).ways(Budget(), **terms)


def checked_count(puzzle):
    """The number of ways, once they have been held against plain enumeration and some have been played."""
    simulator = Simulator(puzzle)
    prover = Prover(simulator)
    found = prover.ways(Budget())
    assert found.exact
    expected = {way_of(puzzle, *arrangement) for arrangement in winning_arrangements(puzzle)}
    assert Counter(way_of(puzzle, *way) for way in found.ways) == Counter(expected)
    for way in found.ways[:3]:
        assert simulator.wins(simulator.start, prover.steps_to(way, Budget()))
    return len(found.ways)


def corridor(y):
    """Light that zigzags along it until it has turned as often as it may, at about x = 188."""
    mirrors = f'<mirror x="100" y="{y + 1}" length="198"/><mirror x="100" y="{y - 1}" length="198"/>'
    return f'<laser x="2" y="{y}" angle="70"/>{mirrors}'


def solve_json(capsys, path, *words):
    status = main(["solve", str(path), "--json", *words])
    (entry,) = json.loads(capsys.readouterr().out)["puzzles"]
    return status, entry


@pytest.mark.parametrize("name", ANSWERS)
def test_the_boards_are_counted(name, capsys):
    status, entry = solve_json(capsys, BOARDS / f"{name}.xml", "--count", "--effort", "6")
    assert {key: entry[key] for key in ("exact", "ways", "fewest")} == {"exact": True, **ANSWERS[name]}
    assert status == (0 if entry["ways"] else 1)


@pytest.mark.parametrize(
    ("words", "seeds"),
    [
        ([""], [*range(40), 83, 192, 268]),
        (["points", "wall", "ball"], range(15)),
        (["splitter", "intensifier"], range(15)),
        (["3.2", "resize", "laser", "target"], range(15)),
    ],
    ids=["anything", "touching", "splitting", "colliding"],
)
def test_the_ways_are_those_of_plain_enumeration(words, seeds):
    spares = [spare for spare in SPARES if any(word in spare for word in words)]
    counts = [checked_count(small_room(seed, spares)) for seed in seeds]
    assert sum(count > 0 for count in counts) > len(counts) / 3
    assert 0 in counts


def test_a_room_with_few_arrangements_needs_no_whole_graph(monkeypatch):
    monkeypatch.setattr(beams, "MOST_BEAMS", 3)
    assert sum(checked_count(small_room(seed)) > 0 for seed in range(15)) > 5


def test_one_with_many_is_refused_if_its_graph_is_too_large(monkeypatch):
    monkeypatch.setattr(beams, "MOST_BEAMS", 3)
    assert ways_of(planted_board(0, 8)).doubt.code == Inexact.TOO_MANY_BEAMS


def test_a_piece_is_needless_just_if_some_win_leaves_it_alone():
    needless = []
    for seed in range(100, 130):
        puzzle = small_room(seed)
        wins = [poses for poses, _ in winning_arrangements(puzzle)]
        prover = Prover(Simulator(puzzle))
        for index in puzzle.movable:
            start = puzzle.pieces[index].start
            found = prover.ways(Budget(), most=1, keeping={index: start})
            needless.append(any(poses[index] == start for poses in wins))
            assert [way.poses[index] for way in found.ways] == [start] * needless[-1]
            assert found.ways or found.exact
    assert set(needless) == {True, False}


@pytest.mark.parametrize(("splitters", "ways"), [(7, 0), (8, 1)])
def test_light_that_is_too_faint_to_go_on_spoils_nothing(splitters, ways):
    row = "".join(f'<splitter x="{4 + 2 * at}" y="4" angle="135" length="1"/>' for at in range(splitters))
    body = f"""
        <sockets id="s" points="24,4"/><laser x="2" y="4"/>{row}<target x="30" y="4" needs="dark"/>
        <tray><splitter length="1" angle="45" sockets="s"/></tray>"""
    assert checked_count(room(body)) == ways


@pytest.mark.parametrize(("x", "ways"), [(185, 0), (191, 1)])
def test_nor_does_light_that_has_turned_too_often(x, ways):
    body = f'{corridor(4)}<target x="{x}" y="4" needs="dark" clear="true"/>'
    assert checked_count(room(body, LARGE)) == ways


def test_nor_does_light_for_which_the_tracer_has_no_rays_left():
    greedy = "".join(corridor(10 + 3 * at) for at in range(300))
    body = f'{corridor(4)}<target x="180" y="4" needs="dark" clear="true"/>'
    assert len(ways_of(room(body, LARGE)).ways) == 0
    assert len(ways_of(room(body + greedy, LARGE)).ways) == 1


def test_a_target_that_gets_too_little_blames_only_its_own_colour():
    """Each way to fail in red would otherwise be tried with each way to fail in blue, for 6 million rays."""
    puzzle = load(ROOT / "puzzles" / "masterworks" / "10-perpetual-light.xml")
    found = Prover(Simulator(puzzle)).ways(Budget(2_000_000))
    assert (found.exact, len(found.ways)) == (True, 1)


def room_of_two_strengths(rng):
    strengths = [rng.choice([1, 2]), rng.choice([0.5, 1, 2])]
    body = f"""
        <sockets id="s" points="8,4 8,8 12,4 12,8 16,8"/><laser x="2" y="4" color="red"/>
        <laser x="{rng.choice([8, 12])}" y="1" angle="90" color="blue"/>
        <target x="20" y="{rng.choice([4, 8])}" needs="red" min-intensity="{strengths[0]}"/>
        <target x="{rng.choice([8, 12])}" y="12" needs="blue" min-intensity="{strengths[1]}" clear="true"/>
        {MIRROR * 2}<tray><intensifier length="1.4" angle="45" sockets="s"/></tray>"""
    return room(body)


def test_ways_that_turn_on_the_strength_of_two_colours_are_those_of_plain_enumeration():
    counts = [checked_count(room_of_two_strengths(random.Random(seed))) for seed in range(10)]
    assert 3 <= sum(count > 0 for count in counts) < 10


def test_light_is_followed_into_a_chamber():
    body = f"""
        <sockets id="s" points="8,4 16,4"/><laser x="2" y="4" color="red"/><ring x="16" y="9"/>{MIRROR}
        <chamber id="box" x="26" y="12" ring="terminal" terminal="8,2">
          <sockets id="inner" points="8,4 8,8 16,4 16,8"/><target x="22" y="8" needs="red"/>
          <mirror x="16" y="4" sockets="inner" {TURNING.replace("rotate", "move rotate")}/>
        </chamber>"""
    assert checked_count(room(body, 'ring="down" down="box"')) == 1


def test_a_room_with_no_target_has_no_way():
    assert checked_count(room("")) == 0


def test_identical_pieces_and_turns_that_change_nothing_make_no_new_way():
    assert checked_count(room(CORNER + MIRROR * 2)) == 1


def test_a_piece_that_has_nowhere_else_to_stand_stays_in_the_light():
    body = CORNER + MIRROR + '<sockets id="few" points="{}"/><wall x="8" y="4" width="1" allow="move" sockets="few"/>'
    assert checked_count(room(body.format("8,4 12,4"))) == 0
    assert checked_count(room(body.format("8,4 12,9"))) == 1


LOCKED = """
<laser x="4" y="6.5" color="red"/><target x="10.5" y="14" needs="red"/>
<mirror x="10" y="6" angle="135" length="3.8" allow="rotate" angle-step="90"/>
<mirror x="11.5" y="7" angle="135" length="3.8" allow="rotate" angle-step="90"/>
"""


def test_pieces_that_lock_each_other_in_have_no_way():
    assert checked_count(room(LOCKED)) == 0
    assert checked_count(room(LOCKED.replace('"90"', '"45"'))) > 0


def test_if_that_cannot_be_settled_the_count_is_not_exact(monkeypatch):
    monkeypatch.setattr(routes, "_MOST_ARRANGEMENTS", 0)
    assert ways_of(room(LOCKED)).doubt.code == Inexact.UNREACHED


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (FIRST_LIGHT, Inexact.FREE_PIECE),
        (CORNER + MIRROR + '<switch x="20" y="9"/>', Inexact.MACHINERY),
        (CORNER + MIRROR.replace('"90"', '"0.1"') * 20, Inexact.TOO_MANY_POSES),
    ],
    ids=["free", "machinery", "poses"],
)
def test_what_cannot_be_counted_is_still_solved(body, code, tmp_path, capsys):
    status, entry = solve_json(capsys, saved(tmp_path, body), "--count", "--effort", "20")
    assert (status, entry["solved"], entry["exact"], entry["inexact"]) == (0, True, False, code.value)
    assert (entry["ways"], entry["fewest"]) == (None, None)


@pytest.mark.parametrize(
    ("freedoms", "advice"),
    [
        ('allow="rotate"', '"angle-step"'),
        ('allow="move rotate resize" angle-step="90"', '"sockets", "size-step"'),
    ],
)
def test_a_free_piece_is_told_just_what_it_lacks(freedoms, advice):
    simulator = Simulator(room(f'<mirror x="9" y="9" {freedoms}/>'))
    assert sentence(why_not_finite(simulator)).endswith(f"give it {advice}")


def test_a_count_answers_to_its_budget_and_can_be_taken_up_again():
    prover = Prover(Simulator(load(BOARDS / "board-08-b.xml")))
    cancelled = Budget()
    cancelled.cancelled.set()
    for budget in (cancelled, Budget(deadline=time.monotonic()), Budget(100_000)):
        assert prover.ways(budget).doubt.code == Inexact.OUT_OF_BUDGET
        assert budget.spent < 200_000
    assert prover.ways(Budget(), most=2).doubt.code == Inexact.ENOUGH
    cut_short = prover.ways(Budget(100_000))
    assert cut_short.doubt.code == Inexact.OUT_OF_BUDGET
    assert 0 < len(cut_short.ways) < 25
    assert len(prover.ways(Budget()).ways) == 25


def test_solve_stores_a_way_or_says_that_there_is_none(tmp_path, capsys):
    path = saved(tmp_path, CORNER + MIRROR)
    assert main(["solve", str(path), "--write", "--count"]) == 0
    assert "1 way, with 1 piece" in capsys.readouterr().out
    assert verify(load(path)) == []
    assert main(["solve", str(BOARDS / "board-04-c.xml")]) == 1
    assert "there is no way to win" in capsys.readouterr().out
