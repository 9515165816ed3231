import random
from dataclasses import replace

import pytest
import shapely
from helpers import FIRST_LIGHT, game_of, objection_words, random_piece, room, scatter

from game.puzzle.model.footprints import THIN_RADIUS, placed_points
from game.puzzle.model.moves import Resize, Rotate, Slide, Stow
from game.puzzle.model.puzzle import Puzzle
from game.rules.game import Game
from game.rules.moves.reach import resize_toward, slide_toward, turn_toward
from game.rules.verification import verify
from game.wording.sentences import sentence

YARD = """
<zone id="z" x="6" y="6" width="6" height="6"/><pit id="hole" x="26" y="4" width="4" height="4"/>
<wall id="w" x="16" y="9" width="1" height="10"/>
<prism id="cup" x="24" y="13" points="-3,-2 3,-2 3,3 2,3 2,-1 -2,-1 -2,3 -3,3"/>
<ball id="free" x="12" y="9" radius="1" allow="move resize" max-size="5"/>
<ball id="kept" x="6" y="6" radius="1" allow="move" zone="z"/>
<mirror id="m" x="4" y="15" length="2" allow="move rotate" rail="4,15 10,15 10,12" min-angle="-30" max-angle="60"/>
<tray><splitter id="spare"/></tray>
"""


@pytest.mark.parametrize(
    ("move", "objection"),
    [
        (Slide("w", 3, 3), "may not move"),
        (Rotate("free", 3), "may not rotate"),
        (Slide("free", 15, 9), 'overlaps "w"'),
        (Slide("free", 14.5, 9), None),
        (Slide("free", 20, 6), None),
        (Slide("free", 24, 14), None),
        (Slide("free", 21.5, 14), 'overlaps "cup"'),
        (Slide("free", 26, 4), 'overlaps "hole"'),
        (Slide("free", 0.5, 11), "does not fit in the room"),
        (Resize("free", 4), 'overlaps "w"'),
        (Resize("free", 6), "is sized outside its range of 0.1 to 5"),
        (Slide("kept", 8, 8), None),
        (Slide("kept", 8.1, 8), "is outside its zone"),
        (Slide("m", 10, 13), None),
        (Slide("m", 7, 14), "is off its rail"),
        (Rotate("m", 330), None),
        (Rotate("m", 61), "is turned outside its range of -30 to 60 degrees"),
        (Slide("spare", 4, 15), 'overlaps "m"'),
        (Slide("spare", 4, 12), None),
        (Stow("free"), "is not from the tray"),
    ],
)
def test_the_rules(move, objection):
    game = game_of(YARD)
    before = list(game.board.poses)
    assert objection_words(game.play(move)) == objection
    assert (game.board.poses == before) == bool(objection)


def test_light_crosses_a_pit():
    game = game_of('<laser x="2" y="4"/><pit x="9" y="4" width="3" height="3"/><target x="20" y="4"/>')
    assert game.satisfied


def test_a_dragged_piece_rests_slides_along_and_hops_over():
    game = game_of(YARD)
    index = game.puzzle.index_of["free"]
    for goal, rest in [((16, 9), (14.5, 9)), ((16, 11), (14.5, 11)), ((18, 8), (18, 8)), ((18, -5), (18, 1))]:
        game.play(slide_toward(game, index, goal))
        assert game.board.poses[index][:2] == pytest.approx(rest, abs=5e-4)


def test_turning_and_resizing_stop_at_their_limits():
    game = game_of(YARD)
    assert turn_toward(game, game.puzzle.index_of["m"], 100) == Rotate("m", 60)
    assert resize_toward(game, game.puzzle.index_of["free"], 9).size == pytest.approx(3.5, abs=5e-4)


def region(piece, pose):
    points = placed_points(piece.body(), pose, piece.body().outline)
    return shapely.LineString(points).buffer(THIN_RADIUS) if piece.thin else shapely.Polygon(points)


@pytest.mark.parametrize("seed", range(10))
def test_collisions_agree_with_plain_geometry(seed):
    rng = random.Random(seed)
    for _ in range(60):
        angles = [rng.choice([0, 90, rng.uniform(0, 360)]) for _ in range(2)]
        first, second = (
            random_piece(rng, id=name, x=9, y=9, angle=a, allow=1) for name, a in zip("ab", angles, strict=True)
        )
        game = Game(Puzzle(format=1, pieces=(first, second)))
        for _ in range(10):
            move = Slide("a", *(9 + rng.choice([0, 1, rng.uniform(-3, 3)]) for _ in range(2)))
            mine, theirs = region(first, move.applied_to(first.start)), region(second, second.start)
            if mine.buffer(-0.005).intersects(theirs.buffer(-0.005)):
                assert objection_words(game.referee.objection(move)) == 'overlaps "b"'
            elif mine.distance(theirs) > 0.005:
                assert game.referee.objection(move) is None


@pytest.mark.parametrize("seed", range(8))
def test_random_play_never_overlaps_and_undoes_to_the_start(seed):
    rng = random.Random(seed)
    pieces = tuple(replace(piece, allow=7 if piece.sized_by else 3) for piece in scatter(rng))
    game = Game(Puzzle(format=1, width=40, height=40, pieces=pieces))
    start, light = list(game.board.poses), game.lighting.tree.table.tolist()
    for _ in range(120):
        index = rng.randrange(len(pieces))
        move = rng.choice(
            [
                slide_toward(game, index, (rng.uniform(0, 40), rng.uniform(0, 40))),
                turn_toward(game, index, rng.uniform(0, 360)),
                resize_toward(game, index, rng.uniform(0, 6)),
            ]
        )
        assert move is None or game.play(move) is None
        game.advance(1)
    end = list(game.board.poses)
    regions = [region(piece, pose).buffer(-0.005) for piece, pose in zip(pieces, end, strict=True)]
    assert not any(a.intersects(b) for at, a in enumerate(regions) for b in regions[:at])
    while game.history.can_undo:
        game.history.undo()
    game.advance(1)
    assert game.board.poses == start != end
    assert game.lighting.tree.table.tolist() == light
    while game.history.can_redo:
        game.history.redo()
    assert game.board.poses == end


def test_a_gesture_is_one_step_and_restart_can_be_undone():
    game, drag = game_of(FIRST_LIGHT), object()
    for angle in (25, 30, 35):
        game.play(Rotate("m", angle), drag)
    game.restart()
    angles = []
    while game.history.can_undo:
        game.history.undo()
        angles.append(game.board.poses[1].angle)
    assert angles == [35, 20]


def test_a_drag_that_ends_where_it_began_leaves_history_alone():
    game, drag = game_of(FIRST_LIGHT), object()
    game.play(Rotate("m", 50))
    game.history.undo()
    for angle in (25, 30, 20):
        game.play(Rotate("m", angle), drag)
    assert (game.history.can_undo, game.history.can_redo) == (False, True)


@pytest.mark.parametrize(
    ("solution", "complaint"),
    [
        ("", "no stored solution"),
        ('<solution><rotate piece="m" angle="30"/></solution>', '"t" needs red but gets no light'),
        ('<solution><move piece="m" x="1" y="1"/></solution>', '"m" may not move'),
    ],
)
def test_verify_says_why_a_solution_fails(solution, complaint):
    (problem,) = verify(room(FIRST_LIGHT + solution))
    assert complaint in sentence(problem)


def test_verify_refuses_a_puzzle_that_starts_solved():
    (problem,) = verify(room(FIRST_LIGHT.replace('angle="20"', 'angle="45"') + "<solution/>"))
    assert "starts solved" in sentence(problem)
