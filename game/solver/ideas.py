"""What the names in `requires` stand for."""

from game.puzzle.model.puzzle import Puzzle


def pieces_named(puzzle: Puzzle, idea: str) -> list[int]:
    """The pieces that light must meet for an idea to be used. For a door, those are its sensors."""
    if idea in puzzle.index_of:
        named = [puzzle.pieces[puzzle.index_of[idea]]]
    else:
        named = [piece for piece in puzzle.pieces if piece.tag == idea]
    return [puzzle.index_of[name] for piece in named for name in piece.used_through]
