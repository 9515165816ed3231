"""beamwright trace"""

import json
from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from game.cli.showing import game_to_show
from game.geometry.points import Point
from game.optics.colors import names_of, words_for
from game.optics.fate import Fate
from game.optics.tree import RayNode, RayTree
from game.puzzle.model.puzzle import Puzzle

_DEEPEST_INDENT = 24


def run(arguments: Namespace) -> int:
    game, status = game_to_show(arguments.file, arguments.solved)
    tree = game.lighting.tree
    solved = game.solved if arguments.solved else game.satisfied
    crossed = _clear_pieces_crossed(tree, game.puzzle)
    if arguments.json:
        rays = [_entry(node, game.puzzle, crossed[node.id]) for node in tree.nodes]
        print(json.dumps({"solved": solved, "rays": rays}))
    else:
        for node in _depth_first(tree):
            print(_line(node, game.puzzle, crossed[node.id]))
        print("solved" if solved else "not solved")
    return status


def _clear_pieces_crossed(tree: RayTree, puzzle: Puzzle) -> defaultdict[int, list[str]]:
    """Their ids, by the id of the ray."""
    crossed = defaultdict(list)
    for crossing in tree.passes:
        crossed[crossing.node.id].append(puzzle.pieces[crossing.piece].id)
    return crossed


def _depth_first(tree: RayTree) -> Iterator[RayNode]:
    """Without recursion, since a beam can be thousands of rays deep."""
    waiting = list(reversed(tree.roots))
    while waiting:
        node = waiting.pop()
        yield node
        waiting.extend(reversed(node.children))


def _entry(node: RayNode, puzzle: Puzzle, crossed: list[str]) -> dict[str, Any]:
    return {
        "id": node.id,
        "parent": node.parent_id,
        "depth": node.depth,
        "colors": names_of(node.colors),
        "intensity": node.intensity,
        "start": node.start,
        "end": node.end,
        "hit": None if node.hit is None else puzzle.pieces[node.hit].id,
        "crosses": crossed,
        "fate": node.fate.word,
        "room": _room_id(node, puzzle) or None,
        "intensified": node.intensified,
        "bent": node.bent,
        "path": node.path,
    }


def _line(node: RayNode, puzzle: Puzzle, crossed: list[str]) -> str:
    words = list(words_for(node.colors))
    if node.intensity != 1:
        words.append(f"x{node.intensity:g}")
    if node.intensified:
        words.append("intensified")
    if node.bent:
        words.append("bent")
    words.append(f"{_point(node.start)} -> {_point(node.end)}")
    if node.hit is not None:
        words.append(puzzle.pieces[node.hit].id)
    if node.fate is not Fate.CONTINUED:
        words.append(f"[{node.fate.word}]")
    words += [f"through {name}" for name in crossed]
    if node.room:
        words.append(f"in {_room_id(node, puzzle)}")
    indent = "  " * min(node.depth, _DEEPEST_INDENT)
    return indent + " ".join(words)


def _point(point: Point) -> str:
    x, y = point
    return f"({x:z.3f}, {y:z.3f})"


def _room_id(node: RayNode, puzzle: Puzzle) -> str:
    """Empty for the puzzle's own room."""
    return list(puzzle.rooms)[node.room]
