import random

import pytest
from helpers import CASES, game_of, room

from game.puzzle.model.moves import Resize, Rotate, Slide, Stow, Swap, Wait
from game.puzzle.solution_codes import decode, encode
from game.puzzle.xml.reader import load
from game.puzzle.xml.writer import solution_xml
from game.rules.game import Game
from game.rules.moves.choices import choices_of, is_finite
from game.rules.moves.ordering import order_moves
from game.rules.moves.reach import (
    drop_at,
    free_spots,
    hop,
    resize_by_steps,
    resize_toward,
    slide_toward,
    turn_by_steps,
    turn_toward,
)
from game.rules.replay import is_won_by, play_steps
from game.rules.retracing.retracing import steps_to_this_win
from game.rules.time.simulator import Simulator
from game.saves.room.moments import encode_saved_room, resume
from game.wording.sentences import sentence

BOARD = """
<sockets id="board" points="4,4 8,4 12,4 4,8 8,8 20,9"/><sockets id="corner" points="4,4 28,14"/>
<wall id="w" x="20" y="9"/>
<mirror id="a" x="4" y="4" length="2" angle="45" allow="move rotate" angle-step="90" sockets="board"/>
<filter id="b" x="8" y="4" length="2" passes="red" allow="move resize" size-step="0.5" max-size="3" sockets="board"/>
<ball id="free" x="16" y="14" radius="1" allow="move"/>
<tray>
  <curved-mirror id="c" radius="2" sockets="board"/><prism id="d" side="1" sockets="board"/>
  <mirror id="e" length="1" sockets="corner"/>
</tray>
"""
A, B, C, D = 1, 2, 4, 5


def spot_of(game, name):
    pose = game.board.poses[game.puzzle.index_of[name]]
    return (pose.x, pose.y) if pose.placed else None


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (Slide("a", 12.01, 4), '"a" is not on one of its sockets'),
        (Slide("a", 28, 14), '"a" is not on one of its sockets'),
        (Slide("a", 8, 4), '"a" cannot go in the socket that "b" is in'),
        (Slide("e", 4, 4), '"e" cannot go in the socket that "a" is in'),
        (Slide("a", 20, 9), '"a" overlaps "w"'),
        (Rotate("a", 90.5), '"a" turns in steps of 90 degrees, and the nearest is 135'),
        (Rotate("a", 45.01), "steps of 90"),
        (Resize("b", 2.2), '"b" is sized in steps of 0.5, and the nearest is 2'),
        (Resize("b", 3.5), "outside its range"),
        (Swap("a", "a"), "cannot swap with itself"),
        (Swap("a", "free"), '"free" has no sockets'),
        (Swap("a", "w"), '"w" may not swap'),
        (Swap("c", "a"), '"a" is not from the tray'),
    ],
)
def test_illegal_moves_are_explained(move, words):
    assert words in sentence(game_of(BOARD).play(move))


def test_a_move_that_is_typed_roughly_lands_exactly():
    game = game_of(BOARD)
    assert play_steps(game, [Slide("a", 11.996, 4.004), Rotate("a", -45.004), Resize("b", 2.504)]) is None
    assert game.board.poses[A][:3] == (12, 4, 315)
    assert game.board.poses[B].size == 2.5


def test_a_socket_holds_one_piece_even_if_two_would_fit():
    game = game_of(
        '<sockets id="s" points="9,9"/><tray><laser id="a" sockets="s"/><laser id="b" angle="180" sockets="s"/></tray>'
    )
    assert game.play(Slide("a", 9, 9)) is None
    assert "socket" in sentence(game.play(Slide("b", 9, 9)))
    game.history.undo()
    assert game.play(Slide("b", 9, 9)) is None


def test_a_swap_is_one_step_and_keeps_angles():
    game = game_of(BOARD)
    assert game.play(Swap("a", "b")) is None
    assert (spot_of(game, "a"), spot_of(game, "b"), game.board.poses[A].angle) == ((8, 4), (4, 4), 45)
    game.history.undo()
    assert game.snapshot() == game.start
    game.history.redo()
    assert spot_of(game, "a") == (8, 4)


def test_a_spare_takes_the_place_of_another():
    game = game_of(BOARD)
    assert play_steps(game, [Slide("c", 8, 8), Swap("d", "c")]) is None
    assert (spot_of(game, "c"), spot_of(game, "d")) == (None, (8, 8))
    assert play_steps(game, [Slide("e", 28, 14)]) is None
    assert "not on one of its sockets" in sentence(game.play(Swap("d", "e")))


def test_pieces_that_swap_must_not_overlap_each_other():
    game = game_of(
        """<sockets id="s" points="9,9 10,9"/>
        <laser id="a" x="9" y="9" allow="move" sockets="s"/>
        <laser id="b" x="10" y="9" angle="180" allow="move" sockets="s"/>"""
    )
    assert sentence(game.play(Swap("a", "b"))) == '"a" overlaps "b"'


def test_a_swap_survives_files_and_codes():
    steps = [Swap("a", "b"), Slide("c", 8, 8), Swap("d", "c")]
    puzzle = room(BOARD + solution_xml(steps))
    assert list(puzzle.solution) == steps
    assert decode(puzzle, encode(puzzle, steps)) == steps


TWO_SWAPS = """
<sockets id="s" points="8,4 8,10"/>
<laser x="2" y="4" color="red"/>
<mirror id="m" x="8" y="10" angle="45" length="2" allow="move" sockets="s"/>
<filter id="f" x="8" y="4" angle="90" length="2" passes="blue" allow="move" sockets="s"/>
<switch id="k" x="8" y="7"/><door x="14" y="14" wire="k"/><target x="8" y="7.9" radius="0.1" needs="dark"/>
"""


def test_the_journal_keeps_every_swap():
    game = game_of(TWO_SWAPS)
    play_steps(game, [Swap("m", "f"), Swap("m", "f")])
    assert [entry.move for entry in game.line.entries()] == [Swap("m", "f")] * 2


def test_a_win_on_a_full_board_is_retraced():
    game = game_of(TWO_SWAPS + '<target x="8" y="5.5" radius="0.3" needs="red" clear="true"/>')
    assert is_won_by(game, [Swap("m", "f"), Wait(0.1), Swap("f", "m"), Swap("m", "f")])
    assert steps_to_this_win(game) == [Swap("m", "f")]


def test_swapped_pieces_are_carried_over_to_an_edited_puzzle():
    game = game_of(TWO_SWAPS)
    game.play(Swap("m", "f"))
    edited = game_of(TWO_SWAPS + '<wall x="25" y="3"/>')
    resume(edited, "new", encode_saved_room(game, "old"), is_won=False)
    assert (spot_of(edited, "m"), spot_of(edited, "f")) == ((8, 4), (8, 10))


def test_dragging_finds_the_nearest_socket_that_will_do():
    game = game_of(BOARD)
    assert slide_toward(game, A, (8.5, 4)) == Slide("a", 12, 4)
    assert slide_toward(game, A, (20, 9)) == Slide("a", 12, 4)
    assert drop_at(game, A, (8.5, 4)) == Swap("a", "b")
    assert drop_at(game, C, (8, 4.5)) == Slide("c", 8, 8)
    assert set(free_spots(game, D)) == {(12, 4), (4, 8), (8, 8)}


def test_hops_go_to_the_next_socket():
    game = game_of(BOARD)
    assert hop(game, A, (4, 4), (1, 0)) == Swap("a", "b")
    assert hop(game, A, (8, 4), (1, 0)) == Slide("a", 12, 4)
    assert hop(game, A, (4, 4), (0, 1)) == Slide("a", 4, 8)
    assert hop(game, A, (4, 4), (-1, 0)) is None


@pytest.mark.parametrize("seed", range(5))
def test_hops_reach_every_socket(seed):
    rng = random.Random(seed)
    points = {(rng.randint(1, 31), rng.randint(1, 17)) for _ in range(15)}
    text = " ".join(f"{x},{y}" for x, y in points)
    game = game_of(f'<sockets id="s" points="{text}"/><tray><ball radius="0.3" sockets="s"/></tray>')
    reached = [min(points)]
    for start in reached:
        moves = filter(None, (hop(game, 0, start, way) for way in ((1, 0), (0, 1), (-1, 0), (0, -1))))
        reached += {(move.x, move.y) for move in moves} - set(reached)
    assert set(reached) == points


def test_turning_and_resizing_go_by_steps():
    game = game_of(BOARD)
    assert turn_toward(game, A, 100) == turn_by_steps(game, A, 1) == Rotate("a", 135)
    assert turn_by_steps(game, A, -1) == Rotate("a", 315)
    assert resize_toward(game, B, 1.1) == resize_by_steps(game, B, -2) == Resize("b", 1)
    assert resize_by_steps(game, B, 9) == Resize("b", 3)
    game.play(Resize("b", 3))
    assert resize_by_steps(game, B, 1) is None


def test_a_step_passes_over_what_is_blocked_and_stops_at_the_end_of_a_range():
    game = game_of(
        """<mirror id="m" x="9" y="9" angle="-30" allow="rotate" angle-step="30" min-angle="-30" max-angle="45"/>
        <ball x="10.3" y="9" radius="0.1"/>"""
    )
    assert turn_by_steps(game, 0, -1) is None
    assert turn_by_steps(game, 0, -1, cycling=True) == Rotate("m", 30)
    assert turn_by_steps(game, 0, 1) == turn_toward(game, 0, 80) == Rotate("m", 30)


@pytest.mark.parametrize(
    ("attributes", "angles"),
    [
        ('angle="45" angle-step="90"', [45, 135, 225, 315]),
        ('angle="10" angle-step="360"', [10]),
        ('angle-step="22.5°"', [22.5 * at for at in range(16)]),
        ('angle-step="51.43"', [360 / 7 * at for at in range(7)]),
        ('angle-step="80"', range(0, 360, 40)),
        ('angle="20" angle-step="25" min-angle="-40" max-angle="60"', [330, 355, 20, 45]),
        ('angle="380" angle-step="100" min-angle="0" max-angle="350"', [380, 120, 220, 320]),
        ('angle-step="33.332" min-angle="0" max-angle="66.66"', [0, 33.332, 66.664]),
        ('angle="5" min-angle="5" max-angle="5"', [5]),
    ],
)
def test_the_choices_are_just_the_angles_that_the_referee_allows(attributes, angles):
    game = game_of(f'<mirror id="m" x="9" y="9" allow="rotate" {attributes}/>')
    choices = choices_of(game.puzzle, game.puzzle.pieces[0])
    assert list(choices.angles) == pytest.approx(list(angles))
    reached = set()
    for angle in [*range(-360, 360), *(round(angle, 2) for angle in angles)]:
        if game.play(Rotate("m", angle)) is None:
            reached.add(game.board.poses[0].angle % 360)
    assert reached == {angle % 360 for angle in choices.angles}


def test_a_freedom_without_steps_is_not_finite():
    puzzle = room(BOARD)
    assert choices_of(puzzle, puzzle.pieces[puzzle.index_of["free"]]).spots is None
    assert list(choices_of(puzzle, puzzle.pieces[B]).sizes) == [0.5, 1, 1.5, 2, 2.5, 3]
    assert len(list(choices_of(puzzle, puzzle.pieces[A]).poses())) == 24
    assert not is_finite(puzzle)
    assert all(is_finite(load(path)) for path in (CASES / "boards").glob("*.xml"))


def test_sizes_end_at_what_the_room_can_hold():
    puzzle = room('<mirror x="15" y="20" length="2" allow="resize" size-step="8"/>', 'width="30" height="40"')
    assert list(choices_of(puzzle, puzzle.pieces[0]).sizes) == [2, 10, 18, 26, 34, 42, 50]


def crowded_board(rng):
    """Every socket, or all but one, is filled. Pieces have different sets, and are long enough to collide."""
    points = [(4 + 2 * column, 4 + 2 * row) for column in range(3) for row in range(2)]
    body = ""
    for number, (x, y) in enumerate(rng.sample(points, rng.choice([5, 6]))):
        own = {(x, y), *rng.sample(points, rng.choice([3, 4, 6]))}
        body += f'<sockets id="s{number}" points="{" ".join(f"{x},{y}" for x, y in sorted(own))}"/>'
        body += f"""<mirror id="p{number}" x="{x}" y="{y}" angle="45" length="{rng.choice([1, 2.4])}"
            allow="move rotate" angle-step="45" sockets="s{number}"/>"""
    return body + '<tray><ball id="spare" radius="0.4" sockets="s0"/></tray>'


@pytest.mark.parametrize("seed", range(25))
def test_moves_are_found_to_any_arrangement_that_play_reaches(seed):
    rng = random.Random(seed)
    game = game_of(crowded_board(rng))
    for _ in range(150):
        piece, other = rng.sample(game.puzzle.pieces, 2)
        socket = rng.choice(game.puzzle.sockets_of(piece))
        turn = Rotate(piece.id, 45 * rng.randrange(8))
        game.play(rng.choice([Swap(piece.id, other.id), Slide(piece.id, *socket), turn, Stow(piece.id)]))
        spots = [(pose.x, pose.y) for pose in game.board.poses if pose.placed]
        assert len(set(spots)) == len(spots)
    simulator = Simulator(game.puzzle)
    moves = order_moves(simulator, simulator.start, game.snapshot().poses)
    again = Game(game.puzzle)
    assert play_steps(again, moves) is None
    assert again.board.poses == game.board.poses
