"""Putting prisms in the place of a figure's mirrors, where they turn the light in just the same way."""

from game.solver.generator.dice import Dice
from game.solver.generator.layout.boards import direction_of
from game.solver.generator.layout.figures import Figure
from game.solver.generator.layout.kits import Kind
from game.solver.generator.layout.settings import Setting, settings_of

_MOST_PIECES_WITH_ONE_PRISM = 6
_MOST_ON_A_HONEYCOMB = 2  # among three, stray light has so many paths that a proof can take ten seconds


def glazed(figure: Figure, prisms: list[Kind], dice: Dice) -> Figure | None:
    """With one of these kinds, since light that strays between two would make the proof slow. None if none will do.

    It goes wherever it fits, or it could change places with a mirror that was left.
    """
    if not prisms:
        return figure
    fewest = 1 if len(figure.pieces) <= _MOST_PIECES_WITH_ONE_PRISM else 2
    most = _MOST_ON_A_HONEYCOMB if figure.board.lattice.is_hexagonal else len(figure.pieces)
    for prism in dice.shuffled(prisms):
        (setting,) = settings_of(prism, figure.board.lattice)
        placed = {socket: setting for socket in figure.pieces if _fits(figure, socket, setting)}
        if fewest <= len(placed) <= most:
            return figure._replace(pieces=figure.pieces | placed)
    return None


def _fits(figure: Figure, socket: int, setting: Setting) -> bool:
    directions = (direction_of(leg) for leg in figure.light if leg.goal == socket)
    return all(setting.exits[direction] == figure.pieces[socket].exits[direction] for direction in directions)
