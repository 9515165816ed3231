"""A view that has followed changes shows what a new one would, and paid only for what they touched."""

import random
from dataclasses import replace

import numpy as np
import pytest
from helpers import game_of, random_piece

from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.drives import Motor
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.catalog import PIECES, sample_of
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.pieces.tiles import Tiles
from game.rules.game import Game
from game.view.light.still_light import StillLight
from game.view.paint.collage import Collage
from game.view.paint.sketch import Sketch
from game.view.style import Style


def revise(view, changed, count=None, **fields):
    before = view.game.puzzle
    after = before.with_pieces(changed, count or len(before.pieces), **fields)
    revision = Revision(before, after, tuple(changed))
    view.game.revise(revision)
    view.revise(revision)


def nudged(rng, piece):
    return replace(piece, x=piece.x + rng.uniform(-1, 1), y=piece.y + rng.uniform(-1, 1))


def altered(rng, piece, puzzle):
    if isinstance(piece, Tiles):
        rows = ["".join(rng.choice("#.") if rng.random() < 0.2 else tile for tile in row) for row in piece.rows]
        return replace(piece, rows=tuple(rows))
    sensors = [each.id for each in puzzle.pieces if isinstance(each, Sensor)]
    wire = tuple(rng.sample(sensors, min(len(sensors), rng.randint(0, 2))))
    if hasattr(piece, "wire"):
        return replace(piece, wire=wire, invert=bool(wire) and rng.random() < 0.5)
    if piece.holds_room:
        return replace(piece, shown_as=f"box {rng.randrange(9)}")
    looks = [
        {"angle": rng.uniform(0, 360)},
        {"melts": 2.0},
        {"allow": 0, "rail": None, "drive": Motor(by=(1.0, 1.0), wire=wire)},
        {"allow": 1, "rail": ((piece.x, piece.y), (piece.x + 2, piece.y + 1)), "drive": None},
        {"allow": 0, "rail": None, "drive": None},
    ]
    return replace(piece, **rng.choice(looks))


def revise_at_random(rng, view):
    puzzle = view.game.puzzle
    pieces = puzzle.pieces
    count = len(pieces)
    index = rng.randrange(count)
    spot = {"x": rng.uniform(1, 22), "y": rng.uniform(1, 17)}
    edit = rng.choice(["move", "alter", "alter", "add", "remove", "areas"])
    if edit == "move":
        revise(view, {each: nudged(rng, pieces[each]) for each in rng.sample(range(count), rng.randint(1, 4))})
    elif edit == "alter":
        revise(view, {index: altered(rng, pieces[index], puzzle)})
    elif edit == "add":
        kind = rng.choice([kind for kind in PIECES if not kind.holds_room])
        new = replace(sample_of(kind), id=f"new{rng.random()}", room=rng.choice(["", "", "box"]), **spot)
        revise(view, {count: new}, count + 1)
    elif edit == "remove" and not pieces[index].holds_room:
        revise(view, {index: pieces[-1]} if index < count - 1 else {}, count - 1)
    else:
        areas = [area for area in puzzle.areas if area.id == "z" or rng.random() < 0.7]
        areas.insert(rng.randint(0, len(areas)), rng.choice([Pit, Zone])(width=4, height=3, **spot))
        revise(view, {}, areas=tuple(areas))


@pytest.mark.parametrize(("seed", "zoom"), [(0, 1), (1, 1), (2, 1), (3, 0.4), (4, 1.7), (5, 2.3)])
def test_after_random_revisions_the_picture_is_that_of_a_new_view(everything, screen_of, seed, zoom):
    rng = random.Random(seed)
    screen = screen_of(Game(everything), zoom=zoom)
    screen.pixels()
    for _ in range(25):
        for _ in range(rng.randint(1, 3)):
            revise_at_random(rng, screen.view)
        assert np.array_equal(screen.pixels(), screen_of(Game(screen.view.game.puzzle), zoom=zoom).pixels())


@pytest.mark.parametrize("room", ["", "box"])
def test_as_time_passes_and_pieces_move_the_picture_is_that_of_a_new_view(everything, screen_of, room):
    rng = random.Random(0)
    game = Game(everything)
    screen = screen_of(game, room=room)
    # Captions stay where they were put until their words change.
    wordless = Style(text_scale=0)
    for step in range(20):
        game.advance(rng.randint(0, 30))
        if step > 5:
            index = rng.randrange(len(everything.pieces))
            pose = game.board.poses[index]
            game.board.put(index, pose._replace(x=pose.x + rng.uniform(-1, 1), placed=rng.random() < 0.8))
            game.advance(0)
        assert np.array_equal(screen.pixels(style=wordless), screen_of(game, room=room).pixels(style=wordless))


def test_faces_and_captions_follow_the_light_and_the_hold(screen_of):
    game = game_of(
        '<laser x="2" y="4" angle="9" allow="rotate"/><target x="16" y="4"/><target x="9" y="9" needs="dark"/>'
    )
    screen = screen_of(game)
    seen = {screen.pixels().tobytes()}
    game.board.put(0, game.board.poses[0]._replace(angle=0))
    for ticks in (0, 10, 10):
        game.advance(ticks)
        assert np.array_equal(screen.pixels(), screen_of(game).pixels())
        seen.add(screen.pixels().tobytes())
    assert len(seen) == 4


def crowd(side, spacing=5, laser_every=4):
    rng = random.Random(side)
    pieces = []
    for number in range(side * side):
        row, column = divmod(number, side)
        place = {"id": f"p{number}", "x": 3 + column * spacing, "y": 3 + row * spacing, "angle": rng.uniform(0, 360)}
        pieces.append(random_piece(rng, **place) if number % laser_every else Laser(**place))
    return Puzzle(format=1, width=side * spacing + 1, height=side * spacing + 1, pieces=tuple(pieces))


def repainted_pixels(repaints):
    return sum(rect.width * rect.height for _, rect in repaints)


@pytest.mark.parametrize("by_revision", [True, False])
def test_moving_a_few_pieces_repaints_only_round_them(screen_of, spy_on, by_revision):
    game = Game(crowd(20))
    screen = screen_of(game, size=(600, 600))
    screen.pixels()
    repaints = spy_on(Collage, "_repaint")
    moved = {index: nudged(random.Random(index), game.puzzle.pieces[index]) for index in (1, 205, 399)}
    if by_revision:
        revise(screen.view, moved)
    else:
        for index, piece in moved.items():
            game.board.put(index, piece.start)
    screen.pixels()
    assert 0 < repainted_pixels(repaints) < 600 * 600 / 25


def test_painting_a_tile_repaints_only_round_it(screen_of, spy_on):
    tiles = Tiles(id="t", x=0, y=0, rows=("#." * 16,) * 18)
    screen = screen_of(Game(Puzzle(format=1, pieces=(tiles,))))
    before = screen.pixels()
    repaints = spy_on(Collage, "_repaint")
    revise(screen.view, {0: replace(tiles, rows=(*tiles.rows[:9], "#.###." + "#." * 13, *tiles.rows[10:]))})
    assert not np.array_equal(screen.pixels(), before)
    assert repainted_pixels(repaints) <= (6 * 20) ** 2
    assert np.array_equal(screen.pixels(), screen_of(screen.view.game).pixels())


def test_a_large_piece_is_blurred_while_it_moves_and_then_sharp_again(screen_of, spy_on):
    game = game_of('<ball x="16" y="9" radius="7" allow="move"/>')
    screen = screen_of(game, size=(1280, 720))
    screen.pixels()
    sprites = spy_on(Sketch, "sprite")
    game.board.put(0, game.board.poses[0]._replace(x=17))
    blurred = screen.pixels()
    assert [rect.width < 7 * 40 + 40 for _, _, rect in sprites] == [True, True]  # its mount and its body
    sharp = screen_of(game, size=(1280, 720)).pixels()
    assert 0 < np.abs(blurred.astype(int) - sharp).mean() < 1
    frames = [screen.pixels() for _ in range(8)]
    assert np.array_equal(frames[-1], sharp)


def test_a_drag_by_revisions_blurs_a_large_piece_and_keeps_a_field_s_picture(screen_of, spy_on):
    game = game_of('<ball x="8" y="9" radius="7"/><black-hole x="25" y="9" reach="5"/>')
    screen = screen_of(game, size=(1280, 720))
    screen.pixels()
    sprites = spy_on(Sketch, "sprite")
    widest = []
    for step in range(3):
        revise(screen.view, {index: replace(piece, y=10 + step) for index, piece in enumerate(game.puzzle.pieces)})
        sprites.clear()
        screen.pixels()
        widest.append(max(rect.width for _, _, rect in sprites) // 40)
    assert widest == [15, 7, 7]
    frames = [screen.pixels() for _ in range(8)]
    assert np.array_equal(frames[-1], screen_of(game, size=(1280, 720)).pixels())


def test_dense_light_is_redrawn_only_where_rays_differ(screen_of, spy_on):
    rng = random.Random(0)
    game = Game(crowd(44))
    screen = screen_of(game, size=(300, 300))
    tallied = spy_on(StillLight, "_tally")

    def strokes_drawn():
        tallied.clear()
        screen.pixels()
        return sum(len(strokes) for _, strokes, _ in tallied)

    rays = len(game.lighting.tree.table)
    assert strokes_drawn() == rays > 5000
    assert strokes_drawn() == 0
    for laser in rng.sample(range(0, 44 * 44, 4), 8):
        revise(screen.view, {laser: replace(game.puzzle.pieces[laser], angle=rng.uniform(0, 360))})
        assert 0 < strokes_drawn() < rays / 10
    assert np.array_equal(screen.pixels(), screen_of(game, size=(300, 300)).pixels())

    lasers = {index: replace(game.puzzle.pieces[index], angle=7) for index in range(0, 44 * 44, 4)}
    revise(screen.view, lasers)
    assert strokes_drawn() == len(game.lighting.tree.table)
    kept = screen.pixels().astype(int)
    assert np.array_equal(kept, screen_of(game, size=(300, 300)).pixels())
    # With a flare, light is drawn directly.
    assert np.abs(kept - screen.pixels(flare=1e-9)).max() <= 1
