"""beamwright trace"""

import json
from argparse import Namespace
from typing import Any

from game.cli.staging import staged
from game.optics.colors import names_of, words_for
from game.optics.tree import RayNode
from game.puzzle.model.puzzle import Puzzle

_DEEPEST_INDENT = 24


def run(arguments: Namespace) -> int:
    game, status = staged(arguments.file, arguments.solved)
    tree, solved = game.lighting.tree, game.solved if arguments.solved else game.satisfied
    if arguments.json:
        print(json.dumps({"solved": solved, "rays": [_entry(node, game.puzzle) for node in tree.nodes]}))
        return status
    waiting = tree.roots[::-1]
    while waiting:
        node = waiting.pop()
        print(_line(node, game.puzzle))
        waiting += node.children[::-1]
    print("solved" if solved else "not solved")
    return status


def _entry(node: RayNode, puzzle: Puzzle) -> dict[str, Any]:
    return {
        "id": node.id,
        "parent": node.parent,
        "depth": node.depth,
        "colors": names_of(node.colors),
        "intensity": node.intensity,
        "start": node.start,
        "end": node.end,
        "hit": None if node.hit is None else puzzle.pieces[node.hit].id,
        "fate": node.fate.word,
        "room": list(puzzle.rooms)[node.room] or None,
        "intensified": node.intensified,
        "bent": node.bent,
        "path": node.path,
    }


def _line(node: RayNode, puzzle: Puzzle) -> str:
    start, end = (f"({x:z.3f}, {y:z.3f})" for x, y in (node.start, node.end))
    strength = "" if node.intensity == 1 else f" x{node.intensity:g}"
    ending = "" if node.hit is None else f" {puzzle.pieces[node.hit].id}"
    strength += " intensified" * node.intensified + " bent" * node.bent
    ending += f" [{node.fate.word}]" if node.fate else ""
    ending += f" in {list(puzzle.rooms)[node.room]}" if node.room else ""
    indent = "  " * min(node.depth, _DEEPEST_INDENT)
    return f"{indent}{' '.join(words_for(node.colors))}{strength} {start} -> {end}{ending}"
