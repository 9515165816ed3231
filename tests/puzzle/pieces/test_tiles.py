import random

import numpy as np
import pytest
import shapely
from helpers import document, errors_of, game_of, room

from game.puzzle.pieces.tiles import borders, rows_of


@pytest.mark.parametrize("seed", range(20))
def test_tiles_merge_into_the_same_region_with_no_seam(seed):
    grid = np.random.default_rng(seed).random((9, 9)) < 0.45
    grid[[0, -1]] = grid[:, [0, -1]] = True
    grid[3:6, 3:6] = False
    angle = random.Random(seed).choice([45, 135, 0, 18.43494882292201, 71])
    rows = "\n".join(rows_of(grid))
    game = game_of(f'<tiles x="1" y="1">{rows}</tiles><laser x="5.5" y="5.5" angle="{angle}"/>')
    walls = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for y, x in np.argwhere(grid)])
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
