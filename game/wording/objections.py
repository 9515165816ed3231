"""Why the referee refuses a move."""

from game.rules.moves.referee import Objection
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    Objection.NOT_FROM_TRAY: "{piece!q} is not from the tray",
    Objection.NOT_ALLOWED: "{piece!q} may not {move}",
    Objection.MELTED: "{piece!q} has melted",
    Objection.OUTSIDE_ROOM: "{piece!q} does not fit in the room",
    Objection.OUTSIDE_ZONE: "{piece!q} is outside its zone",
    Objection.SOCKET_TAKEN: "{piece!q} cannot go in the socket that {other!q} is in",
    Objection.SWAP_WITHOUT_SOCKETS: "{piece!q} has no sockets, so it cannot swap",
    Objection.SWAP_WITH_ITSELF: "{piece!q} cannot swap with itself",
    Objection.SWAP_ACROSS_ROOMS: "{piece!q} and {other!q} are in different rooms",
    Objection.OVERLAPS: "{piece!q} overlaps {other!q}",
    Objection.OVERLAPS_TERMINAL: '{piece!q} overlaps "the terminal"',
}
