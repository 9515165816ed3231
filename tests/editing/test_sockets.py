"""Edits of rooms with sockets leave files that load."""

import random
from functools import partial

import pytest
from drafting import afresh, by_id, draft_of, with_ids
from helpers import document

from game.editing.commands import pasting, placing, removing, settings, sockets
from game.editing.commands.grips import grips_of
from game.editing.commands.moving import Motion, MovingThings
from game.editing.commands.sockets import WrittenSet
from game.editing.preview import Preview
from game.editing.refusals import EditTrouble
from game.editing.stand_in import StandIn
from game.problems import ProblemError
from game.puzzle.model.piece import Piece
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.glass import Ball
from game.puzzle.pieces.plates import Mirror
from game.puzzle.xml.reader import load
from game.rules.moves.reach import slide_toward, turn_toward

BOARD = """<sockets id="board" points="4,4 6,4 8,4"/>
<mirror id="a" x="4" y="4" allow="move" sockets="board"/>
<mirror id="b" x="6" y="4" allow="move" sockets="board"/>"""
BUSY = """<sockets points="100,100 102,100 104,100 100,102 102,102 104,102 150@40"/>
<sockets id="side" points="104,102 108,102 110,102"/>
<mirror x="100" y="100" allow="move rotate" angle-step="90" sockets="sockets-1"/>
<mirror at="114.91,96.42" allow="move" sockets="sockets-1"/>
<splitter x="104" y="102" sockets="side"/>
<tray><mirror sockets="side"/><mirror sockets="sockets-1"/></tray>
<repeat count="2" x="60" y="60" step="0,20" turn="30">
  <sockets id="own" points="0,0 2,0 4,0"/><mirror x="2" y="0" allow="move" sockets="own"/>
</repeat>
<chamber x="150" y="150" width="20" height="20" zoom="10">
  <sockets id="inner" points="100,100 102,100"/><mirror x="102" y="100" allow="move" sockets="inner"/>
</chamber>"""


@pytest.fixture
def board(tmp_path):
    return draft_of(tmp_path, document(BOARD))


def thing(draft, name):
    return draft.contents.things[draft.contents.label_named(name)]


def places(draft):
    """From the saved file, which must load."""
    draft.flush()
    return {piece.id: (piece.x, piece.y) for piece in load(draft.path).pieces}


def grip_on(draft, point):
    return next(grip for grip in grips_of(draft.contents, thing(draft, "board").id) if grip.point == point)


def duplicate(draft, *names, room=""):
    text = pasting.copied(draft, [thing(draft, name).id for name in names])
    draft.change(partial(pasting.paste, draft.contents, text, room, None))


def refusal_of(edit, *arguments):
    with pytest.raises(ProblemError) as raised:
        edit(*arguments)
    return raised.value.problem.code


def test_a_socket_takes_its_piece_along_and_a_set_takes_them_all(board):
    board.change(partial(grip_on(board, (4, 4)).drag, board.contents, (3, 9)))
    assert places(board) == {"a": (3, 9), "b": (6, 4)}
    board.change(partial(MovingThings(board.contents, [thing(board, "board").id]).move, Motion((6, 4), (16, 4), 90)))
    assert places(board) == {"a": (11, 1), "b": (16, 4)}


def test_a_piece_that_loses_its_socket_takes_a_free_one_if_there_is_any(board):
    board.change(partial(grip_on(board, (4, 4)).remove, board.contents))
    assert places(board) == {"a": (8, 4), "b": (6, 4)}
    last_but_one = partial(grip_on(board, (6, 4)).remove, board.contents)
    assert refusal_of(board.change, last_but_one) == EditTrouble.NO_FREE_SOCKET


def test_a_duplicate_takes_a_free_socket_and_leaves_the_others_where_they_are(board):
    duplicate(board, "a")
    assert places(board) == {"a": (4, 4), "b": (6, 4), "a1": (8, 4)}
    assert refusal_of(duplicate, board, "a") == EditTrouble.NO_FREE_SOCKET


def test_a_set_that_is_duplicated_with_its_piece_keeps_it(board):
    duplicate(board, "board", "a")
    assert places(board)["a1"] == (5, 3)
    assert by_id(afresh(board))["a1"].sockets == "board1"


def test_glass_goes_past_a_socket_in_which_it_would_overlap_glass(tmp_path):
    draft = draft_of(tmp_path, document(BOARD + '<sockets id="s" points="9,9 10,9 14,9"/>'))
    draft.change(partial(placing.add, draft.contents, Ball, "", (9.2, 9.1)))
    duplicate(draft, "ball1")
    assert (places(draft)["ball1"], places(draft)["ball2"]) == ((9, 9), (14, 9))


def test_a_piece_that_is_pasted_into_another_room_goes_free(tmp_path):
    draft = draft_of(tmp_path, document(BOARD + '<chamber id="box" x="20" y="9"/>'))
    duplicate(draft, "a", room=thing(draft, "box").id)
    assert (places(draft)["a1"], by_id(afresh(draft))["a1"].sockets) == ((5, 3), "")


def test_erasing_a_whole_set_frees_its_pieces_however_often_it_is_tried(board):
    sets = [WrittenSet.of(board.contents, thing(board, "board"))]
    for _ in range(3):
        board.try_out(partial(sockets.remove_sockets, board.source, sets, (0, 0), (9, 9)))
    assert places(board) == {"a": (4, 4), "b": (6, 4)}
    assert b"sockets" not in board.data


def test_a_piece_that_was_off_its_sockets_already_holds_up_no_edit(tmp_path):
    draft = draft_of(tmp_path, document(BOARD + '<mirror id="c" x="20" y="9" sockets="board"/>'))
    duplicate(draft, "a")
    draft.change(partial(settings.set_text, draft.contents, [draft.contents.node_of(thing(draft, "c").id)], "x", "21"))
    assert (thing(draft, "c").x, thing(draft, "a1").x) == (21, 8)


def test_a_step_comes_and_goes_with_its_freedom(board):
    nodes = [board.contents.node_of(thing(board, "a").id)]
    board.change(partial(settings.set_text, board.contents, nodes, "angle-step", "45"))
    assert b'allow="move rotate"' in board.data
    board.change(partial(settings.set_text, board.contents, nodes, "allow", "move"))
    assert board.data == document(BOARD).encode()


def test_a_grid_ends_with_the_room_and_has_a_limit():
    assert sockets.grid_between((2, 2), (-9, 4.9), 2, (32, 18)) == [(0, 2), (0, 4), (2, 2), (2, 4)]
    huge = (0, 0), (9999, 9999), 0.1, (9999, 9999)
    assert refusal_of(sockets.grid_between, *huge) == EditTrouble.TOO_MANY_SOCKETS


def handle(rng, contents, labels):
    """Drag and turn some things, as far as their stand-in is let."""
    stand_in = StandIn(contents, Preview(contents), MovingThings(contents, labels))
    game = stand_in.game
    pose = game.board.poses[0]
    goal = pose.x + rng.choice([-2, 0.4, 3]), pose.y + rng.choice([-2, 0, 2])
    if pose.placed and (slide := slide_toward(game, 0, goal)):
        game.play(slide)
    if turn := turn_toward(game, 0, pose.angle + rng.choice([0, 5, 60])):
        game.play(turn)
    stand_in.moving.move(stand_in.motion)


def random_command(rng, draft):
    contents = draft.contents
    sets = contents.things_of_kind(SocketSet)
    if not sets:
        return partial(sockets.add_set, contents, "", [(100, 100), (102, 100)])
    socket_set = rng.choice(sets)
    room = socket_set.room
    here = [label for label, each in contents.things.items() if each.room == room and each.tag != "chamber"]
    some = rng.sample(here, rng.randint(1, min(len(here), 4)))
    x, y = rng.choice(socket_set.points)
    near = x + rng.choice([-2, 0, 0.3, 2]), y + rng.choice([-2, 0, 1])
    written = WrittenSet.of(contents, socket_set)
    grip = rng.choice(grips_of(contents, socket_set.id))
    copied = pasting.copied(draft, some)
    commands = [
        partial(written.add, draft.source, sockets.grid_between(near, (x + 4, y), 2, (200, 200))),
        partial(sockets.remove_sockets, draft.source, [written], (x, y), near),
        partial(grip.drag, contents, near),
        partial(grip.remove, contents),
        partial(placing.add, contents, Mirror, room, near),
        partial(handle, rng, contents, some),
        partial(handle, rng, contents, here),
        partial(pasting.paste, contents, copied, room, None, pasting.tray_among(contents, some)),
        partial(pasting.paste, contents, copied, rng.choice(sets).room, None),
        partial(removing.delete, contents, some[:1]),
        partial(settings.set_text, contents, [written.node], "id", f"set{rng.randrange(99)}"),
        partial(sockets.plug, contents, some, socket_set.id),
    ]
    if isinstance(contents.things[some[0]], Piece):
        node = contents.node_of(some[0])
        commands += [
            partial(placing.toggle_tray, contents, some[0]),
            partial(settings.set_text, contents, [node], "angle-step", "45"),
            partial(settings.set_text, contents, [node], "sockets", None),
        ]
    return rng.choice(commands)


@pytest.mark.parametrize("seed", range(15))
def test_random_edits_leave_a_file_that_loads_as_the_draft_shows_it(tmp_path, seed):
    rng = random.Random(seed)
    draft = draft_of(tmp_path, document(BUSY, 'width="200" height="200"'))
    contents = draft.contents
    refusals = 0
    for _ in range(40):
        try:
            draft.change(random_command(rng, draft))
        except ProblemError:
            refusals += 1
        rng.choice([draft.undo, draft.redo, *[draft.keep] * 8])()
        draft.flush()
        shown = map(partial(with_ids, contents), contents.things.values())
        assert {each.id: each for each in shown} == by_id(load(draft.path))
        assert not contents.seats.unseated
    assert refusals < 15
