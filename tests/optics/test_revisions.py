import random
from dataclasses import replace

import numpy as np
import pytest
from helpers import random_piece

from game.optics import scene
from game.optics.grid import Grid
from game.optics.kernels.tracer import trace
from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.chambers import Chamber
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import Mirror
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.tiles import Tiles
from game.rules.game import Game

SIDE = 60
CHAMBER = Chamber(id="box", x=30, y=30, width=6, height=6, zoom=10)


def some_tiles(rng, **place):
    rows = tuple("".join(rng.choices("#.", k=6)) for _ in range(rng.randint(0, 6)))
    return Tiles(**place | {"angle": 0, "allow": 0}, rows=rows)


def some_piece(rng):
    place = {
        "id": f"p{rng.getrandbits(40)}",
        "x": rng.uniform(3, SIDE - 3),
        "y": rng.uniform(3, SIDE - 3),
        "angle": rng.uniform(0, 360),
        "room": rng.choice(["", "", "box"]),
        "allow": 3,
    }
    kind = rng.random()
    if kind < 0.2:
        return Laser(**place, color=rng.randint(1, 127))
    if kind < 0.23:
        return BlackHole(**place)
    if kind < 0.3:
        return some_tiles(rng, **place)
    piece = random_piece(rng, **place, in_tray=kind > 0.95)
    return replace(piece, clear=True, radius=3) if isinstance(piece, Target) and kind < 0.6 else piece


def some_areas(rng):
    spots = [{"x": rng.uniform(9, 50), "y": rng.uniform(9, 50), "width": 20, "height": 20} for _ in range(3)]
    pits = [Pit(id=f"pit{at}", room=rng.choice(["", "box"]), **spots[at]) for at in range(rng.randint(0, 2))]
    return Zone(id="zone", **spots[2]), *pits


def some_puzzle(rng, count):
    pieces = CHAMBER, *(some_piece(rng) for _ in range(count))
    return Puzzle(format=1, width=SIDE, height=SIDE, pieces=pieces, areas=some_areas(rng))


def some_revision(rng, before):
    """Pieces are added, replaced and removed. The chamber, which comes first, stays."""
    pieces = list(before.pieces)
    for _ in range(rng.choice([1, 1, 2, 20])):
        edit = rng.choice(["add", "replace", "remove"]) if len(pieces) > 2 else "add"
        if edit == "add":
            pieces.append(some_piece(rng))
        elif edit == "replace":
            pieces[rng.randrange(1, len(pieces))] = some_piece(rng)
        else:
            pieces[rng.randrange(1, len(pieces))] = pieces[-1]
            pieces.pop()
    changed = {at: piece for at, piece in enumerate(pieces) if before.pieces[at : at + 1] != (piece,)}
    fields = rng.choice([{}, {}, {"areas": some_areas(rng)}, {"max_internal_reflections": rng.randint(0, 3)}])
    return Revision(before, before.with_pieces(changed, len(pieces), **fields), tuple(changed))


def shove(rng, game):
    movable = game.puzzle.movable
    for index in rng.sample(movable, min(rng.choice([0, 1, 5, 14]), len(movable))):
        game.board.put(index, game.board.poses[index]._replace(x=rng.uniform(3, SIDE - 3)))
    if rng.random() < 0.7:
        game.advance(0)


def received_by_piece(game):
    scene = game.lighting.scene
    return dict(zip(scene.receivers, scene.tables.received.tolist(), strict=True))


def revised_games(seed, count):
    """A game after each of many revisions, beside one that was made afresh."""
    rng = random.Random(seed)
    game = Game(some_puzzle(rng, count))
    for _ in range(25):
        shove(rng, game)
        revision = some_revision(rng, game.puzzle)
        game.revise(revision)
        yield game, Game(replace(revision.after))


@pytest.mark.parametrize(("seed", "count"), list(enumerate([0, 3, 10, 30, 60, 120])))
def test_revised_light_equals_fresh_light(seed, count):
    for game, fresh in revised_games(seed, count):
        assert game.lighting.tree.table.tolist() == fresh.lighting.tree.table.tolist()
        assert received_by_piece(game) == received_by_piece(fresh)
        assert game.lighting.tree.pieces_met() == fresh.lighting.tree.pieces_met()
        assert np.array_equal(game.lighting.scene.tables.bodies["rank"], fresh.lighting.scene.tables.bodies["rank"])
        assert {at: target.lights for at, target in game.targets.items()} == {
            at: target.lights for at, target in fresh.targets.items()
        }


@pytest.mark.parametrize(("seed", "count"), list(enumerate([0, 10, 60])))
def test_a_revised_referee_equals_a_fresh_one(seed, count):
    rng = random.Random(seed)
    for game, fresh in revised_games(seed, count):
        for _ in range(rng.choice([0, 15])):
            index = rng.randrange(len(game.puzzle.pieces))
            piece = game.puzzle.pieces[index]
            point = rng.uniform(0, SIDE), rng.uniform(0, SIDE)
            pose = piece.start._replace(x=point[0], y=point[1])
            assert game.referee.pose_objection(index, pose) == fresh.referee.pose_objection(index, pose)
            assert set(game.referee.overlapped(index, pose)) == set(fresh.referee.overlapped(index, pose))
            assert game.referee.pieces_near(piece.room, point, 6) == fresh.referee.pieces_near(piece.room, point, 6)


def test_a_revision_traces_only_the_lasers_that_it_disturbs(monkeypatch):
    lasers = [Laser(id=f"laser{row}", x=2, y=5 + 5 * row) for row in range(9)]
    mirror = Mirror(id="m", x=30, y=57, angle=90)
    game = Game(Puzzle(format=1, width=SIDE, height=SIDE, pieces=(mirror, *lasers)))
    traced = []
    monkeypatch.setattr(scene, "trace", lambda tables: traced.append(tables.sources.tolist()) or trace(tables))
    for y in (55, 10, 20, 56):
        after = game.puzzle.with_pieces({0: replace(mirror, y=y)}, len(game.puzzle.pieces))
        game.revise(Revision(game.puzzle, after, (0,)))
    assert traced == [[2], [2, 4], [4]]


def test_many_edits_neither_cut_a_new_grid_nor_pile_up_surfaces(monkeypatch):
    rng = random.Random(0)
    game = Game(some_puzzle(rng, 200))
    at_first = len(game.lighting.scene.tables.surfaces)
    monkeypatch.setattr(Grid, "of", lambda *_: pytest.fail("the grid was built afresh"))
    for _ in range(500):
        index = rng.randrange(1, 201)
        after = game.puzzle.with_pieces({index: some_piece(rng)}, 201)
        game.revise(Revision(game.puzzle, after, (index,)))
    assert len(game.lighting.scene.tables.surfaces) < 2 * at_first
