"""Which of the guide's topics a room holds. A kind of thing is a topic by its tag, and these features are too."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.optics.needs import DARK
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.glass import Lens
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.plates import Mirror, Splitter
from game.puzzle.pieces.sensors import Cell, Switch
from game.puzzle.pieces.targets import Target
from game.wording.things.wiring import wired_parts


class Feature(NamedTuple):
    topic: str
    kind: type[Piece]
    is_in: Callable[[Any], object]


# These say more of a piece than its kind does.
_VARIETIES = (
    Feature("dark-target", Target, lambda target: target.needs == DARK),
    Feature("clear-target", Target, lambda target: target.clear),
    Feature("strong-target", Target, lambda target: target.min_intensity),
    Feature("one-sided", Mirror, lambda mirror: mirror.one_sided),
    Feature("tinted-splitter", Splitter, lambda splitter: splitter.reflects),
    Feature("hollow-lens", Lens, lambda lens: lens.is_concave),
    Feature("pulsing", Laser, lambda laser: laser.period or laser.delay),
    Feature("latch", Switch, lambda switch: switch.latch),
    Feature("leaky-cell", Cell, lambda cell: cell.drain),
)
_TRAITS = (
    Feature("beam", Laser, lambda _: True),
    Feature("tray", Piece, lambda piece: piece.in_tray),
    Feature("resizing", Piece, lambda piece: piece.allow & Allow.RESIZE),
    Feature("stops", Piece, lambda piece: piece.angle_range),
    Feature("steps", Piece, lambda piece: piece.angle_step or piece.size_step),
    Feature("rail", Piece, lambda piece: piece.rail),
    Feature("melting", Piece, lambda piece: piece.melts),
    Feature("wire", Piece, wired_parts),
    Feature("inverted-wire", Piece, lambda piece: any(part.invert for part in wired_parts(piece))),
)
FEATURES = (*_VARIETIES, *_TRAITS)


def topic_of(piece: Piece) -> str:
    return next(_topics_among(_VARIETIES, piece), piece.tag)


def topics_in(puzzle: Puzzle) -> set[str]:
    topics = {each.tag for each in puzzle.areas} | {each.tag for each in puzzle.socket_sets}
    for piece in puzzle.pieces:
        topics.add(piece.tag)
        topics.update(_topics_among(FEATURES, piece))
        if piece.drive:
            topics.add(piece.drive.tag)
    return topics


def _topics_among(features: tuple[Feature, ...], piece: Piece) -> Iterator[str]:
    return (each.topic for each in features if isinstance(piece, each.kind) and each.is_in(piece))
