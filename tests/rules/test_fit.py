"""The rules of fit, against shapely's plain geometry, and the search against the referee."""

import random
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
import shapely
from helpers import game_of, objection_words, random_piece, star
from shapely import affinity

from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.footprints import THIN_RADIUS, placed_points
from game.puzzle.model.moves import Slide
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import TERMINAL, TERMINAL_RADIUS, Chamber
from game.puzzle.pieces.glass import Lens, Prism
from game.puzzle.pieces.plates import CurvedMirror
from game.puzzle.pieces.tiles import Tiles
from game.rules.game import Game
from game.rules.moves.reach import slide_toward
from game.rules.moves.referee import Objection
from game.rules.time.simulator import Simulator
from game.solver.search.search_problem import SearchProblem

WIDTH = 32
HEIGHT = 18
# Outlines follow curves by chords, so nearer than this the oracle gives no verdict.
DOUBT = 0.02


def some_pieces(rng, room):
    def place():
        where = {"x": rng.uniform(2, 30), "y": rng.uniform(2, 16), "angle": rng.choice([0, 90, rng.uniform(0, 360)])}
        return {"id": f"p{rng.getrandbits(30)}", "room": room, "zone": rng.choice(["", f"zone{room}"]), **where}

    pieces = [
        Lens(length=3, radius=2, shape=1, **place()),
        Lens(length=3, radius=1.6, shape=2, **place()),
        Prism(points=star(rng, 9, 0.3, 2.5), **place()),
        CurvedMirror(radius=1.5, span=rng.choice([200, 360]), **place()),
        *(random_piece(rng, **place()) for _ in range(5)),
    ]
    movable = [
        replace(piece, allow=7 if piece.sized_by else 3, max_size=3 if piece.sized_by else None) for piece in pieces
    ]
    rows = tuple("".join(rng.choices("#..", k=5)) for _ in range(4))
    return [*movable, Tiles(id=f"tiles{room}", room=room, x=rng.uniform(0, 26), y=rng.uniform(0, 13), rows=rows)]


def some_areas(rng, room):
    zone = Zone(id=f"zone{room}", room=room, x=16, y=9, angle=rng.uniform(0, 360), points=star(rng, 8, 5, 15))
    pit = Pit(id=f"pit{room}", room=room, x=rng.uniform(2, 30), y=rng.uniform(2, 16), points=star(rng, 7, 0.5, 3))
    return zone, pit


def some_puzzle(rng):
    """The room inside its chamber is as large as the one outside."""
    box = Chamber(id="box", x=9, y=9, width=4, height=2.25, zoom=8, allow=1, ring=TERMINAL, terminal=(20, 9))
    pieces = box, *some_pieces(rng, ""), *some_pieces(rng, "box")
    return Puzzle(format=1, pieces=pieces, areas=(*some_areas(rng, ""), *some_areas(rng, "box")))


def outline_of(piece, pose):
    if isinstance(piece, Tiles):
        squares = [shapely.box(column, row, column + 1, row + 1) for row, column in np.argwhere(piece.grid)]
        return affinity.translate(shapely.union_all(squares), pose.x, pose.y)
    points = placed_points(piece.body(), pose, piece.body().outline)
    return shapely.LineString(points) if piece.thin else shapely.Polygon(points)


@cache
def solid_of(piece, pose):
    return outline_of(piece, pose).buffer(THIN_RADIUS if piece.thin else 0)


def objections_by_shapely(puzzle, piece, pose, growth):
    """All that is wrong if every boundary is this much stricter."""
    outline = outline_of(piece, pose)
    areas = {area.id: shapely.Polygon(area.corners) for area in puzzle.areas}
    others = [solid_of(other, other.start) for other in puzzle.pieces if other.room == piece.room and other != piece]
    others.append(areas[f"pit{piece.room}"])
    found = set()
    if not shapely.box(0, 0, WIDTH, HEIGHT).buffer(-growth).covers(outline):
        found.add(Objection.OUTSIDE_ROOM)
    if piece.zone and not areas[piece.zone].buffer(-growth).covers(outline):
        found.add(Objection.OUTSIDE_ZONE)
    solid = solid_of(piece, pose).buffer(growth)
    if shapely.intersects(solid, others).any():
        found.add(Objection.OVERLAPS)
    if piece.room and solid.distance(shapely.Point(20, 9)) < TERMINAL_RADIUS:
        found.add(Objection.OVERLAPS_TERMINAL)
    return found


@pytest.mark.parametrize("seed", range(4))
def test_the_referee_agrees_with_plain_geometry(seed):
    rng = random.Random(seed)
    puzzle = some_puzzle(rng)
    referee = Game(puzzle).referee
    verdicts = set()
    for index in puzzle.movable * 20:
        piece = puzzle.pieces[index]
        size = rng.uniform(0.3, 3) if piece.sized_by else 1
        pose = piece.start._replace(x=rng.uniform(0, WIDTH), y=rng.uniform(0, HEIGHT), size=size)
        objection = referee.pose_objection(index, pose)
        verdicts.add(objection and objection.code)
        if objection:
            assert objection.code in objections_by_shapely(puzzle, piece, pose, DOUBT), (piece, pose)
        else:
            assert not objections_by_shapely(puzzle, piece, pose, -DOUBT), (piece, pose)
    assert verdicts >= {None, Objection.OUTSIDE_ROOM, Objection.OUTSIDE_ZONE, Objection.OVERLAPS}


def poses_to_try(rng, game, index, problem):
    """Anywhere, and a hair to either side of resting against something."""
    start = game.start
    for _ in range(25):
        arrangement = np.array([rng.uniform(freedom.low, freedom.high) for freedom in problem.freedoms])
        pose = problem.changes_for(arrangement, start)[index]
        yield pose
        if not game.referee.pose_objection(index, pose):
            game.board.put(index, pose)
            move = slide_toward(game, index, (rng.uniform(-9, 40), rng.uniform(-9, 27)))
            game.board.put(index, start.poses[index])
            rest = move.applied_to(pose) if move else pose
            for _ in range(6):
                yield rest._replace(x=rest.x + rng.uniform(-3e-4, 3e-4), y=rest.y + rng.uniform(-3e-4, 3e-4))


@pytest.mark.parametrize("seed", range(4))
def test_the_search_agrees_with_the_referee(seed):
    rng = random.Random(seed)
    puzzle = some_puzzle(rng)
    game = Game(puzzle)
    simulator = Simulator(puzzle)
    verdicts = set()
    for index in puzzle.movable:
        problem = SearchProblem(simulator, simulator.start, [index], {})
        for pose in poses_to_try(rng, game, index, problem):
            fits = game.referee.pose_objection(index, pose) is None
            assert problem.wins(problem.arrangement_of({index: pose})[None])[0] == fits, (puzzle.pieces[index], pose)
            verdicts.add(fits)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(4))
def test_the_search_agrees_with_the_referee_on_several_pieces_at_once(seed):
    rng = random.Random(seed)
    pieces = [random_piece(rng, id=f"p{at}", x=4, y=4, allow=3, in_tray=at == 0) for at in range(3)]
    puzzle = Puzzle(format=1, width=9, height=9, pieces=tuple(pieces))
    game = Game(puzzle)
    simulator = Simulator(puzzle)
    problem = SearchProblem(simulator, simulator.start, puzzle.movable, {})
    verdicts = set()
    for _ in range(200):
        arrangement = np.array([rng.uniform(freedom.low, freedom.high) for freedom in problem.freedoms])
        poses = simulator.start.poses | problem.changes_for(arrangement, simulator.start)
        for index, pose in poses.items():
            game.board.put(index, pose)
        fits = not any(game.referee.pose_objection(index, pose) for index, pose in poses.items())
        assert problem.wins(problem.arrangement_of(poses)[None])[0] == fits
        verdicts.add(fits)
    assert verdicts == {True, False}


def test_a_thin_piece_cannot_leave_its_zone_through_a_corner():
    zone = '<zone id="z" x="6" y="6" width="6" height="6"/>'
    game = game_of(f'{zone}<mirror id="m" x="6" y="6" angle="45" allow="move" zone="z"/>')
    assert objection_words(game.play(Slide("m", 8.5, 8.5))) == "is outside its zone"


def test_of_several_overlapped_pieces_the_first_is_named():
    game = game_of(
        '<ball id="a" x="5" y="5" allow="move"/><ball id="b" x="9" y="5"/><ball id="c" x="7" y="9" allow="move"/>'
    )
    game.play(Slide("a", 5.1, 5))
    assert objection_words(game.play(Slide("c", 7, 5))) == 'overlaps "a"'


@pytest.mark.parametrize("x", [round(4 + 0.37 * step, 2) for step in range(12)])
def test_a_piece_may_sink_in_by_exactly_what_counts_as_touching(x):
    game = game_of(f'<ball id="a" x="{x}" y="5" radius="1"/><ball id="b" x="20" y="5" radius="1" allow="move"/>')
    assert game.referee.objection(Slide("b", round(x + 1.9998, 4), 5)) is None
    assert game.referee.objection(Slide("b", round(x + 1.9997, 4), 5)).code == Objection.OVERLAPS
