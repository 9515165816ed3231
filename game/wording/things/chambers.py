"""Chambers, rings and terminals."""

from collections.abc import Iterator

import numpy as np

from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.chambers import Chamber, Ring
from game.wording.things.describer import PieceDescriber
from game.wording.things.phrases import Description, briefly


class ChamberDescriber(PieceDescriber[Chamber]):
    describes = Chamber

    def name(self) -> str:
        return f"chamber “{self.thing.shown_name}”"

    def state(self) -> str:
        table = self.game.lighting.tree.table
        is_inside = table["room"] == self.game.puzzle.room_numbers[self.thing.id]
        inside = int(np.bitwise_or.reduce(table["colors"][is_inside]))
        return f"{briefly(inside)} inside" if inside else "dark inside"

    def purpose(self) -> str:
        return "It is a room in a box. Light gets in or out only by a ring."

    def details(self) -> Iterator[str]:
        pieces = self.game.puzzle.pieces
        targets = [state for index, state in self.game.targets.items() if pieces[index].room == self.thing.id]
        waiting = sum(not target.satisfied for target in targets)
        if waiting == 1:
            yield "One target in it is not satisfied."
        elif waiting:
            yield f"{waiting} targets in it are not satisfied."


class RingDescriber(PieceDescriber[Ring]):
    describes = Ring

    def purpose(self) -> str:
        puzzle = self.game.puzzle
        place = _place(puzzle, puzzle.route_from(self.thing.room)[-1], seen_from=self.thing.room)
        return f"Light that enters it comes out of the terminal {place}, on the same heading."


def terminal_description() -> Description:
    return Description("terminal", "", ("Light from a ring comes out here, on the heading that it had.",))


def _place(puzzle: Puzzle, room: str, seen_from: str) -> str:
    if room == seen_from:
        return "in this room"
    return f"in the chamber “{puzzle.chambers[room].shown_name}”" if room else "in the outer room"
