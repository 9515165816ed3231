import random

import numpy as np
import pytest
import shapely
from helpers import FIRST_LIGHT, document, errors_of, game_of, refused, room, saved

from game.puzzle.model.moves import Resize, Rotate, Slide, Stow, Wait
from game.puzzle.packs.opening import open_pack
from game.puzzle.pieces.tiles import borders, rows_of
from game.puzzle.solution_codes import decode, encode


def manifest(folder, rooms):
    (folder / "sub").mkdir(parents=True)
    for name in ("a.xml", "sub/b.xml", "c.xml"):
        saved(folder, "", name)
    (folder / "pack.xml").write_text(f'<pack format="1" title="T"><chapter title="One">{rooms}</chapter></pack>')
    return folder


def test_a_manifest_orders_and_places_rooms_and_forgets_none(tmp_path):
    pack = open_pack(
        manifest(tmp_path, r'<room file="SUB\B.xml" x="-3" y="-2"/><room file="./a.xml" x="0" y="0"/>') / "pack.xml"
    )
    found = [(place.path.name, place.cell, place.chapter.title) for place in pack.places]
    assert found == [("b.xml", (-3, -2), "One"), ("a.xml", (0, 0), "One"), ("c.xml", (0, -3), "")]


@pytest.mark.parametrize(
    ("rooms", "message"),
    [
        ('<room file="../outside.xml" x="0" y="0"/>', "only files in its own folder"),
        ('<room file="{outside}" x="0" y="0"/>', "only files in its own folder"),
        ('<room file="aa.xml" x="0" y="0"/>', 'did you mean "a.xml"'),
        ('<room file="a.xml" x="0" y="0"/><room file="c.xml" x="0" y="0"/>', "already on the map"),
        ('<room file="a.xml" x="0.5" y="0"/>', "whole number"),
    ],
)
def test_a_bad_manifest_is_refused(tmp_path, rooms, message):
    outside = saved(tmp_path, "", "outside.xml")
    with refused(message):
        open_pack(manifest(tmp_path / "pack", rooms.format(outside=outside)))


@pytest.mark.parametrize("seed", range(20))
def test_tiles_merge_into_the_same_region_with_no_seam(seed):
    cells = np.random.default_rng(seed).random((9, 9)) < 0.45
    cells[[0, -1]] = cells[:, [0, -1]] = True
    cells[3:6, 3:6] = False
    angle = random.Random(seed).choice([45, 135, 0, 18.43494882292201, 71])
    rows = "\n".join(rows_of(cells))
    game = game_of(f'<tiles x="1" y="1">{rows}</tiles><laser x="5.5" y="5.5" angle="{angle}"/>')
    walls = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for y, x in np.argwhere(cells)])
    body = game.puzzle.bodies[0]
    assert shapely.union_all([shapely.Polygon(block) for block in body.blocks]).equals(walls)
    assert shapely.MultiLineString([list(edge) for edge in body.edges]).equals(walls.boundary)
    (ray,) = game.lighting.tree.nodes
    assert not walls.intersects(shapely.LineString(np.array(ray.path) - 1).interpolate(0.9999, normalized=True))
    assert ray.hit == 0


def test_a_solid_grid_is_one_block_with_four_sides():
    assert len(borders(np.ones((200, 200), bool))) == 4
    assert len(room('<tiles x="0" y="0">\n' + "####\n" * 5 + "</tiles>").bodies[0].blocks) == 1


def test_rows_are_read_as_people_type_them():
    (tiles,) = room('<tiles x="0" y="0">\n\t#.#  \r\n\n<!-- note -->\n\t#\n</tiles>').pieces
    assert tiles.rows == ("#.#", "#..")
    assert "use # for a wall" in errors_of(document('<tiles x="0" y="0">#x</tiles>'))[0]
    for rows in ("####\n#  #", "####\n   #"):
        assert "a space in row 2" in errors_of(document(f'<tiles x="0" y="0">{rows}</tiles>'))[0]
    solid = "\n".join(["#" * 1000] * 1000)
    assert "corners" in errors_of(document(f'<repeat count="2000"><tiles x="0" y="0">{solid}</tiles></repeat>'))[0]


def test_a_code_survives_being_shared_and_names_what_is_wrong():
    puzzle, steps = room(FIRST_LIGHT), [Slide("m", -1.5, 1e-7), Rotate("m", 45), Wait(2), Resize("t", 3), Stow("m")]
    code = encode(puzzle, steps)
    assert decode(puzzle, f"Try {code.upper()}. Good luck!") == steps
    for text, message in [
        ("hello", "not a solution"),
        (code.replace("BW1", "BW2"), "newer"),
        (code + "/r9:1", "damaged"),
    ]:
        with refused(message):
            decode(puzzle, text)
    with refused("another puzzle"):
        decode(room(""), code)
