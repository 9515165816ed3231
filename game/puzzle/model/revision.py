"""A change to a puzzle, small enough for a game and its views to follow without starting afresh."""

from typing import NamedTuple

from game.puzzle.model.puzzle import Puzzle


class Revision(NamedTuple):
    """Pieces keep their indices, except that the last ones move into the places of those that are removed.

    So `after` may be shorter or longer than `before`. The rooms stay as they were: a change to a size, to a
    chamber or to a route makes a new game instead. Areas, sockets and the puzzle's words may differ.
    """

    before: Puzzle
    after: Puzzle
    changed: tuple[int, ...]  # the indices in `after` that are new, or hold a piece that differs

    @property
    def dropped(self) -> range:
        """The indices in `before` that are past the end of `after`."""
        return range(len(self.after.pieces), len(self.before.pieces))
