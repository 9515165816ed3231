import math
import random
from dataclasses import replace

import numpy as np
import pytest
from helpers import game_of, scatter

from game.geometry.points import shortest_turn
from game.puzzle.model.moves import Rotate
from game.puzzle.model.piece import Allow
from game.puzzle.model.puzzle import Puzzle
from game.rules.aiming.steering import Hindrance, steer
from game.rules.aiming.trials import Trials, steady_light
from game.rules.aiming.ways import grip_on, way_to
from game.rules.game import Game

LASER = '<laser x="2" y="9" color="red"/>'


def any_room(seed):
    rng = random.Random(seed)
    pieces = (replace(piece, allow=Allow.ROTATE if rng.random() < 0.5 else 0) for piece in scatter(rng))
    return rng, Game(Puzzle(format=1, pieces=tuple(pieces), width=40, height=40))


def trials_of_last_beam(game):
    return Trials(game, grip_on(game.lighting.tree.nodes[-1], game))


def test_every_node_is_found_again_by_its_way():
    count = 0
    for seed in range(120):
        _, game = any_room(seed)
        tree = game.lighting.tree
        for node in tree.nodes[:60]:
            stretch = way_to(node, game).stretch_in(tree.table, game)
            assert max(stretch.foot_of(point).gap for point in node.path) < 1e-3
            count += 1
    assert count > 300


def test_an_answer_sends_real_light_through_the_point_and_trying_leaves_no_trace():
    reached = 0
    for seed in range(120):
        rng, game = any_room(seed)
        scene = game.lighting.scene
        before = scene.trace().tobytes(), scene.tables.received.tobytes()
        held = [(node, grip) for node in game.lighting.tree.nodes[:40] if (grip := grip_on(node, game))]
        for node, grip in rng.sample(held, min(len(held), 4)):
            point = tuple(middle + rng.uniform(-1, 1) for middle in np.mean(node.path, axis=0))
            pose = game.board.poses[grip.piece]
            angle, shortfall = steer(Trials(game, grip), pose, point)
            assert scene.tables.received.tobytes() == before[1]
            assert scene.trace().tobytes() == before[0]

            pieces = list(game.puzzle.pieces)
            pieces[grip.piece] = replace(pieces[grip.piece], angle=angle)
            turned = Game(replace(game.puzzle, pieces=tuple(pieces)))
            stretch = grip.way.stretch_in(turned.lighting.tree.table, turned)
            assert stretch
            if not shortfall:
                assert abs(stretch.bearing_of(point)) < 0.1
                reached += 1
    assert reached > 80


@pytest.mark.parametrize("shape", ['mirror length="3"', 'mirror length="3" one-sided="true"', "splitter"])
def test_a_plate_sends_its_beam_all_the_way_round(shape):
    game = game_of(f'{LASER}<{shape} id="m" x="16" y="9" angle="45" allow="rotate"/>')
    node = next(node for node in game.lighting.tree.nodes if node.reflected)
    trials = Trials(game, grip_on(node, game))
    for bearing in range(95, -400, -10):
        point = 16 + 5 * math.cos(math.radians(bearing)), 9 + 5 * math.sin(math.radians(bearing))
        angle, shortfall = steer(trials, game.board.poses[1], point)
        assert shortfall is None
        assert shortest_turn(2 * angle - bearing) == pytest.approx(0, abs=0.01)
        game.play(Rotate("m", angle))


@pytest.mark.parametrize(("start", "side"), [(72, -1), (88, 1)])
def test_a_prism_keeps_to_its_side_of_the_least_bending(start, side):
    """Light goes through evenly when the prism leans by half of what it bends."""
    prism = f'<prism x="10" y="9" angle="{start}" side="3" index="1.3" dispersion="0" allow="rotate"/>'
    game = game_of(LASER + prism)
    trials = trials_of_last_beam(game)
    least_bending = 2 * math.degrees(math.asin(1.3 / 2)) - 60
    far = 1e5
    for bending in (least_bending + 1, least_bending + 2, least_bending - 5):
        point = far * math.cos(math.radians(bending)), -far * math.sin(math.radians(bending))
        angle, shortfall = steer(trials, game.board.poses[1], point)
        off_even = shortest_turn(angle - 90 + least_bending / 2) * side
        if bending > least_bending:
            assert (shortfall, off_even > 5) == (None, True)
        else:
            assert (shortfall.code, off_even) == (Hindrance.BENDS_NO_FURTHER, pytest.approx(0.05, abs=0.05))


def test_the_light_that_passes_a_splitter_turns_what_is_before_it():
    game = game_of('<laser x="2" y="9" allow="rotate"/><splitter x="9" y="9" angle="45" allow="rotate"/>')
    turned = {node.reflected: grip_on(node, game).piece for node in game.lighting.tree.roots[0].children}
    assert turned == {False: 0, True: 1}


def test_steady_light_has_pulsing_lasers_but_none_that_lacks_power():
    pulsing = '<laser x="2" y="{}" period="2" pulse="1" {}/>'
    game = game_of(pulsing.format(4, "") + pulsing.format(8, 'wire="s"') + '<switch id="s" x="9" y="15"/>')
    game.advance(90)
    assert game.lighting.tree.roots == []
    assert [root.source for root in steady_light(game).roots] == [0]
    assert not len(game.lighting.scene.trace())


def test_the_rows_through_one_are_its_ancestors_and_descendants():
    for seed in range(40):
        rng, game = any_room(seed)
        tree = game.lighting.tree
        chosen = rng.choice(tree.nodes)
        way = chosen.way_from_laser()
        expected = [node in way or chosen in node.way_from_laser() for node in tree.nodes]
        through = tree.rows_through(np.array([chosen.row]))
        assert [through[node.row] for node in tree.nodes] == expected
