"""Why the referee refuses a move."""

from game.rules.moves.referee import Objection
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    Objection.NOT_FROM_TRAY: "{piece!q} is not from the tray",
    Objection.NOT_ALLOWED: "{piece!q} may not {move}",
    Objection.MELTED: "{piece!q} has melted",
    Objection.OUTSIDE_ROOM: "{piece!q} does not fit in the room",
    Objection.OUTSIDE_ZONE: "{piece!q} is outside its zone",
    Objection.OVERLAPS: "{piece!q} overlaps {other!q}",
    Objection.OVERLAPS_TERMINAL: '{piece!q} overlaps "the terminal"',
}
