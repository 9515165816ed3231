import random
import weakref

import pytest
from helpers import game_of, scatter

from game.puzzle.model.moves import Rotate
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.black_holes import BlackHole
from game.rules.game import Game

FORK = """
<target id="far" x="28" y="4"/><target id="high" x="10" y="14"/><mirror id="unlit" x="20" y="15"/>
<splitter id="fork" x="10" y="4" angle="45" allow="rotate"/><laser id="laser" x="2" y="4"/>
"""
FAR, HIGH, UNLIT, SPLITTER, LASER = range(5)


def test_a_beam_can_be_followed_both_ways():
    tree = game_of(FORK).lighting.tree
    (root,) = tree.roots
    (node,) = tree.ending_on(HIGH)
    assert [child.hit for child in root.children] == [FAR, HIGH]
    assert node.way_from_laser() == [root, node]
    assert (node.parent, node.source, root.parent) == (root, LASER, None)
    assert tree.ending_on(UNLIT) == []
    assert tree.pieces_met() == [LASER, SPLITTER, FAR, HIGH]


def test_a_tree_keeps_its_light_after_a_move_and_is_freed_when_dropped():
    game = game_of(FORK)
    old = game.lighting.tree
    (node,) = old.ending_on(HIGH)
    game.play(Rotate("fork", 20))
    game.advance(0)
    assert game.lighting.tree.ending_on(HIGH) == []
    assert len(old.nodes) == 3
    dropped = weakref.ref(old)
    del old
    assert dropped() is None
    assert node.end == pytest.approx((10, 13.4))


@pytest.mark.parametrize("seed", range(12))
def test_the_nodes_are_the_tables_light(seed):
    rng = random.Random(seed)
    laser, *others = scatter(rng)
    x, y = laser.start.to_world(3, 2)
    game = Game(Puzzle(format=1, width=40, height=40, pieces=(laser, *others, BlackHole(x=x, y=y, reach=9))))
    tree = game.lighting.tree
    assert tree.roots[0].bent
    assert sorted(point for node in tree.nodes for point in node.path[1:]) == sorted(tree.table[["x1", "y1"]].tolist())
    assert sorted(child.id for node in tree.nodes for child in node.children) == list(range(1, len(tree.nodes)))
    for node in tree.nodes:
        assert all(child.parent == node and child.start == node.end for child in node.children)
        assert [step.depth for step in node.way_from_laser()] == list(range(node.depth + 1))
        assert node.hit is None or node in tree.ending_on(node.hit)
