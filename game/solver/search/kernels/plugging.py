"""Pieces in sockets. A piece's `choice` is the value of its SOCKET variable, which counts through its own set."""

from game.geometry.jit.compiling import helper, subroutine
from game.geometry.jit.records import NOTHING, Row, Table
from game.solver.search.kernels.posing import count_steps, pick
from game.solver.search.kernels.stepping import snapped
from game.solver.search.kernels.tables import TRIAL, Space


@subroutine
def socket_of(space: Space, piece: Row, arrangement: Table) -> int:
    """The number of the socket that a piece is in, or NOTHING."""
    if piece.socket_at == NOTHING or (piece.placed_at != NOTHING and arrangement[piece.placed_at] <= 0.5):
        return NOTHING
    choice = int(snapped(space.variables[piece.socket_at], arrangement[piece.socket_at]))
    return int(space.spots[piece.first_spot + choice].socket)


@subroutine
def is_crowded_out(space: Space, arrangement: Table, index: int, rivals: int) -> bool:
    """Whether a piece's socket is filled by a fixed piece, or by one of the first so many free ones."""
    socket = socket_of(space, space.pieces[index], arrangement)
    if socket == NOTHING:
        return False
    return bool(space.filled[socket] or _holder(space, arrangement, socket, index, rivals) != NOTHING)


@subroutine
def plug(space: Space, index: int, choice: int) -> bool:
    """Put a piece of the trial in a socket, by a swap if it is taken, and say whether that can be done."""
    trial = space.vectors[TRIAL]
    piece = space.pieces[index]
    socket = space.spots[piece.first_spot + choice].socket
    if space.filled[socket]:
        return False
    holder = _holder(space, trial, socket, index, len(space.pieces))
    if holder != NOTHING and not _send(space, space.pieces[holder], socket_of(space, piece, trial)):
        return False
    trial[piece.socket_at] = choice
    if piece.placed_at != NOTHING:
        trial[piece.placed_at] = 1.0
    return True


@subroutine
def plug_anywhere(space: Space, index: int) -> None:
    """Swap a piece of the trial with whatever is in a random place: one of its sockets, or a spare's in the tray.

    Each such swap is as likely as the one that undoes it, so they shuffle evenly, even on a full board.
    """
    trial = space.vectors[TRIAL]
    piece = space.pieces[index]
    sockets = piece.last_spot - piece.first_spot
    places = sockets
    spare = NOTHING
    count_steps(space, len(space.pieces))
    for other in range(len(space.pieces)):
        if space.pieces[other].socket_at != NOTHING and socket_of(space, space.pieces[other], trial) == NOTHING:
            places += 1
            if pick(places) == 0:
                spare = other
    if spare == NOTHING:
        plug(space, index, pick(sockets))
        return
    socket = socket_of(space, piece, trial)
    choice = _choice_of(space, space.pieces[spare], socket)
    if choice != NOTHING:
        plug(space, spare, choice)


@helper
def _holder(space: Space, arrangement: Table, socket: int, ignoring: int, among: int) -> int:
    count_steps(space, among)
    for index in range(among):
        if index != ignoring and socket_of(space, space.pieces[index], arrangement) == socket:
            return index
    return NOTHING


@helper
def _send(space: Space, piece: Row, socket: int) -> bool:
    """To a socket, or with NOTHING to the tray, if the piece may go there."""
    trial = space.vectors[TRIAL]
    if socket == NOTHING:
        if piece.placed_at != NOTHING:
            trial[piece.placed_at] = 0.0
        return bool(piece.placed_at != NOTHING)
    choice = _choice_of(space, piece, socket)
    if choice != NOTHING:
        trial[piece.socket_at] = choice
    return choice != NOTHING


@helper
def _choice_of(space: Space, piece: Row, socket: int) -> int:
    """NOTHING if the socket is not one of the piece's."""
    count_steps(space, piece.last_spot - piece.first_spot)
    for at in range(piece.first_spot, piece.last_spot):
        if space.spots[at].socket == socket:
            return int(at - piece.first_spot)
    return NOTHING
