import random
from dataclasses import replace

import pytest
import shapely
from helpers import game_of, scatter

from game.optics.colors import members
from game.puzzle.model.moves import Slide
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.targets import Target
from game.rules.game import Game
from game.rules.replay import is_won_by

LASER = '<laser x="2" y="9" color="red"/>'


def clear(x, y, more=""):
    return f'<target x="{x}" y="{y}" radius="1" clear="true" {more}/>'


def intensity_on(game, index):
    return sum(light.intensity for light in game.targets[index].lights)


@pytest.mark.parametrize(
    ("target", "others", "intensity"),
    [
        pytest.param(clear(10, 9), "", 1, id="through"),
        pytest.param(clear(10, 10), "", 1, id="grazing"),
        pytest.param(clear(10, 10.001), "", 0, id="missing"),
        pytest.param(clear(2.5, 9), "", 1, id="starting inside"),
        pytest.param(clear(1, 9), "", 0, id="starting on the rim"),
        pytest.param(clear(10, 9), clear(10, 9), 1, id="with a twin"),
        pytest.param(clear(10, 9), '<wall x="8.5" y="9" width="1"/>', 0, id="behind a wall that it touches"),
        pytest.param(clear(10, 9), '<mirror x="9" y="9" angle="90"/>', 0, id="behind a mirror that it touches"),
        pytest.param(clear(10, 9), '<splitter x="9" y="9" angle="90"/>', 0.5, id="behind a splitter that it touches"),
        pytest.param(clear(10, 9), '<mirror x="20" y="9" angle="90"/>', 2, id="there and back"),
        pytest.param(clear(10, 9), '<splitter x="10" y="9" angle="45"/>', 1, id="split inside"),
        pytest.param(clear(10, 9), '<intensifier x="6" y="9" angle="90"/>', 2, id="intensified"),
        pytest.param(clear(10, 9), '<ball x="10" y="9" radius="3"/>', 1, id="inside glass"),
        pytest.param(clear(10, 9), '<ball x="10" y="9" radius="1"/>', 1, id="flush with glass"),
        pytest.param(clear(10, 9), '<ball x="11" y="9.3" radius="1"/>', 1, id="overlapping glass"),
        pytest.param(clear(10, 9), '<black-hole x="10" y="12" pull="0.05"/>', 1, id="in bent light"),
        pytest.param(clear(10, 9), '<target x="10" y="9" radius="0.5"/>', 1, id="round another target"),
    ],
)
def test_light_counts_once_a_pass(target, others, intensity):
    game = game_of(target + LASER + others)
    assert intensity_on(game, 0) == intensity
    assert sum(each.node.intensity for each in game.lighting.tree.passes if each.piece == 0) == intensity


def test_light_in_another_room_does_not_count():
    game = game_of(f'<laser x="2" y="2"/><chamber x="20" y="12">{clear(4, 2)}</chamber>')
    assert not game.targets[2].gets


def test_a_beam_crosses_more_of_them_than_its_depth_allows_surfaces():
    row = '<repeat count="500" x="3" y="9" step="0.05,0"><target x="0" y="0" radius="0.02" clear="true"/></repeat>'
    game = game_of(LASER + row + '<target x="30" y="9"/>')
    assert game.satisfied
    assert game.lighting.tree.pieces_met() == list(range(502))


def test_a_pass_says_where_it_begins():
    tree = game_of(LASER + clear(20, 9) + clear(10, 9)).lighting.tree
    assert [(each.node, each.piece) for each in tree.passes] == [(tree.roots[0], 2), (tree.roots[0], 1)]
    assert tree.passes[0].point == pytest.approx((9, 9))


def test_a_dark_one_must_be_kept_out_of_the_beam_and_is_solid():
    game = game_of(LASER + clear(10, 9, 'id="t" needs="dark" allow="move"') + clear(20, 9))
    assert not game.satisfied
    assert game.play(Slide("t", 20, 10.5))
    assert is_won_by(game, [Slide("t", 10, 12)])


def test_a_target_that_is_made_clear_lets_the_light_on():
    game = game_of(LASER + '<target x="10" y="9"/><target x="20" y="9"/>')
    for is_clear in (True, False, True):
        before = game.puzzle
        after = before.with_pieces({1: replace(before.pieces[1], clear=is_clear)}, 3)
        game.revise(Revision(before, after, (1,)))
        assert game.targets[1].satisfied
        assert game.targets[2].satisfied == is_clear


@pytest.mark.parametrize("seed", range(20))
def test_they_change_no_ray_and_get_what_plain_geometry_says(seed):
    rng = random.Random(seed)
    pieces = scatter(rng)
    targets = [
        Target(id=f"t{at}", x=rng.uniform(8, 32), y=rng.uniform(8, 32), radius=rng.uniform(0.3, 4), clear=True)
        for at in range(12)
    ]
    plain, game = (Game(Puzzle(format=1, width=40, height=40, pieces=(*pieces, *more))) for more in ([], targets))
    assert game.lighting.tree.table.tobytes() == plain.lighting.tree.table.tobytes()
    for index, target in enumerate(targets, len(pieces)):
        centre = shapely.Point(target.x, target.y)
        expected = 0
        for node in plain.lighting.tree.nodes:
            is_on = shapely.LineString(node.path).distance(centre) < target.radius
            was_on = node.parent is not None and shapely.Point(node.start).distance(centre) < target.radius
            if is_on and not was_on:
                expected += node.intensity * len(list(members(node.colors)))
        assert intensity_on(game, index) == pytest.approx(expected)
