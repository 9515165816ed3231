import math
import re
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.optics.colors import names_of
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.glass import Ball, Prism
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import CurvedMirror, Filter, Mirror, Splitter
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.puzzle.xml.reader import parse
from game.rules.game import Game
from game.wording.sentences import explain, sentence

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
PAGES = {path: path.read_text(encoding="utf-8") for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
DOCS_EXAMPLES = [example for text in PAGES.values() for example in re.findall(r"```xml\n(<puzzle.*?)```", text, re.S)]

FIRST_LIGHT = """
<laser x="2" y="4" color="red"/>
<mirror id="m" x="16" y="4" angle="20" length="3" allow="rotate"/>
<target id="t" x="16" y="14" radius="0.6" needs="red"/>
"""
FIRST_ANSWER = '<solution><rotate piece="m" angle="45"/></solution>'


def document(body, attributes=""):
    return f'<puzzle format="1" {attributes}>{body}</puzzle>'


def room(body, attributes=""):
    return parse(document(body, attributes).encode(), Path("room.xml"))


def game_of(body, attributes=""):
    return Game(room(body, attributes))


def rays_of(body, attributes=""):
    return game_of(body, attributes).lighting.tree.nodes


def errors_of(data):
    with pytest.raises(PuzzleError) as caught:
        parse(data.encode() if isinstance(data, str) else data, Path("room.xml"))
    return explain(caught.value)


@contextmanager
def refused(message):
    """What is done inside raises an error that is explained with these words."""
    with pytest.raises((PuzzleError, ValueError)) as caught:
        yield
    assert message in "\n".join(explain(caught.value))


def objection_words(problem):
    """What follows the piece's name."""
    return problem and sentence(problem).partition(" ")[2]


def saved(folder, body, name="room.xml", attributes=""):
    path = folder / name
    path.write_text(document(body, attributes), encoding="utf-8")
    return path


def traced(pieces, size=40):
    return Game(Puzzle(format=1, width=size, height=size, pieces=tuple(pieces))).lighting.tree.nodes


def heading(node):
    return math.degrees(math.atan2(node.end[1] - node.start[1], node.end[0] - node.start[0]))


def segments(nodes):
    return [(color, node.intensity, *node.start, *node.end) for node in nodes for color in names_of(node.colors)]


def unmatched(first, second, tolerance):
    """The segments that only one of two lists has."""
    second, alone = list(second), []
    for mine in first:
        twin = next((s for s in second if s[0] == mine[0] and math.dist(s[1:], mine[1:]) < tolerance), None)
        second.remove(twin) if twin else alone.append(mine)
    return alone + second


def star(rng, corners, inner=0.5, outer=1.5):
    """A random simple polygon round the origin, usually concave."""
    turns = [(at + rng.uniform(0, 0.4)) * math.tau / corners for at in range(corners)]
    radii = [rng.uniform(inner, outer) for _ in turns]
    return tuple((r * math.cos(turn), r * math.sin(turn)) for r, turn in zip(radii, turns, strict=True))


def random_piece(rng, kinds=None, **place):
    glass = {"index": rng.uniform(1.1, 2.2), "dispersion": rng.choice([0, 0.05])}
    makers = {
        "mirror": lambda: Mirror(length=rng.uniform(1, 3.5), **place),
        "curved": lambda: CurvedMirror(radius=rng.uniform(1, 2), span=rng.uniform(20, 100), **place),
        "prism": lambda: Prism(side=rng.uniform(1, 3), **glass, **place),
        "star": lambda: Prism(points=star(rng, rng.randint(4, 9)), **glass, **place),
        "ball": lambda: Ball(radius=rng.uniform(0.5, 1.7), **glass, **place),
        "splitter": lambda: Splitter(length=rng.uniform(1, 3.5), **place),
        "filter": lambda: Filter(passes=rng.randint(1, 127), **place),
        "wall": lambda: Wall(width=rng.uniform(0.2, 2), height=rng.uniform(0.2, 2), **place),
        "target": lambda: Target(needs=rng.randint(0, 128), **place),
    }
    return makers[rng.choice(kinds or list(makers))]()


def scatter(rng, kinds=None, colors=127):
    """A laser and up to 35 pieces that do not overlap, in a room of 40 by 40."""
    cells = [(10 + 4 * column, 10 + 4 * row) for column in range(6) for row in range(6)]
    rng.shuffle(cells)
    places = [
        {"id": f"p{at}", "x": x + rng.uniform(-0.1, 0.1), "y": y + rng.uniform(-0.1, 0.1), "angle": rng.uniform(0, 360)}
        for at, (x, y) in enumerate(cells[: rng.randint(15, 36)])
    ]
    return [Laser(color=colors, **places[0]), *(random_piece(rng, kinds, **place) for place in places[1:])]
