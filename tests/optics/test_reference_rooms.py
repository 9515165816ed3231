import csv

import pytest
from helpers import CASES, segments, unmatched

from game.puzzle.xml.reader import load
from game.rules.game import Game


@pytest.mark.parametrize("answer", sorted((CASES / "optics").glob("*.csv")), ids=lambda path: path.stem)
def test_light_matches_the_independent_simulator(answer):
    rows = list(csv.reader(answer.read_text().splitlines()))[1:]
    expected = [(color, *map(float, numbers)) for color, *numbers in rows]
    nodes = Game(load(answer.with_suffix(".xml"))).lighting.tree.nodes
    assert unmatched(segments(nodes), expected, 1e-4) == []
