"""Which elements there are, and which may stand inside which."""

from typing import Any

from game.problems import Problem
from game.puzzle.model.areas import AREAS
from game.puzzle.model.drives import DRIVES
from game.puzzle.model.moves import STEPS
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.catalog import PIECES
from game.puzzle.xml.structure import StructureFault

TRAY_FIELDS = {"x": 0.0, "y": 0.0, "in_tray": True}
CLASSES: dict[str, Any] = {element.tag: element for element in (*PIECES, *AREAS, SocketSet, Rail, *DRIVES, *STEPS)}
IN_TRAY = [piece.tag for piece in PIECES if piece.can_be_spare] + ["repeat"]
IN_ROOM = [element.tag for element in (*PIECES, *AREAS)] + [SocketSet.tag, Rail.tag, "repeat", "tray"]
_ROOM_HOLDERS = [piece.tag for piece in PIECES if piece.holds_room]
IN_PIECE = [drive.tag for drive in DRIVES]
# Where each element belongs, as advice for one that stands elsewhere.
HOMES = {
    **dict.fromkeys([*IN_ROOM, "solution"], Problem(StructureFault.BELONGS_IN, arguments={"home": "puzzle"})),
    **dict.fromkeys(IN_PIECE, Problem(StructureFault.BELONGS_IN_A_PIECE)),
    **{step.tag: Problem(StructureFault.BELONGS_IN, arguments={"home": "solution"}) for step in STEPS},
}


def may_hold(tag: str, in_tray: bool) -> list[str]:
    """The tags that are laid out inside an element."""
    if tag == "tray" or (tag == "repeat" and in_tray):
        return IN_TRAY
    if tag in ("puzzle", "repeat", *_ROOM_HOLDERS):
        return IN_ROOM
    return []
