"""A figure and its clues as a puzzle, held to the real rules."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.puzzle.model.moves import Rotate, Slide, Step
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.puzzle import FORMAT, Puzzle
from game.puzzle.model.sockets import SocketSet
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Wall
from game.rules.time.metering import Meter, stop_if_spent
from game.rules.time.simulator import Simulator
from game.solver.generator.layout.boards import direction_of
from game.solver.generator.layout.figures import Figure
from game.solver.generator.layout.kits import Kind
from game.solver.generator.layout.lattices import FINE_DECIMALS, rounded
from game.solver.generator.reasoning.clues import Clue, Role
from game.solver.generator.reasoning.deduction import Network, Options
from game.solver.proof.prover import Prover

_SOCKETS = "board"
_RADIUS = 0.55
_CLEAR_RADIUS = 0.5


class Room:
    def __init__(self, figure: Figure, network: Network, rivals: dict[Clue, Options]) -> None:
        self._figure = figure
        self._network = network
        self._rivals = rivals
        board = figure.board
        self._free = [socket for socket in board.sockets if socket not in figure.fixed]
        kinds = [setting.kind for socket, setting in figure.pieces.items() if setting.kind and socket in self._free]
        # The tray must not give away the order in which light meets the pieces.
        self._kinds = sorted(kinds, key=lambda kind: (kind.piece.tag, kind.piece.id, kind.piece.angle))
        self._tray = _numbered(self._spare(kind) for kind in self._kinds)
        clues = sorted(rivals, key=lambda clue: (-clue.role.value, clue.needs, clue.spot))
        self.piece_for = dict(zip(clues, _numbered(map(self._piece_for, clues)), strict=True))
        self._fixtures = _numbered(self._fixture(socket) for socket in figure.fixed)
        self.puzzle = Puzzle(
            format=FORMAT,
            width=board.width,
            height=board.height,
            pieces=(*_numbered(self._lasers()), *self.piece_for.values(), *self._fixtures, *self._tray),
            socket_sets=(
                SocketSet(id=_SOCKETS, points=tuple(rounded(board.points[each], FINE_DECIMALS) for each in self._free)),
            ),
            solution=tuple(self._steps_to(network.answer)),
        )

    def is_proved(self, meter: Meter) -> bool:
        """That it has exactly one way, and that taking anything out of it changes the ways.

        That way uses every spare, and some target needs each laser's own colour. So none of those can go.
        """
        answer = self._network.answer
        return (
            self._wins(answer, meter)
            and not any(self._wins(answer, meter, without=fixture) for fixture in self._fixtures)
            and all(self._wins(rival, meter, without=self.piece_for[clue]) for clue, rival in self._rivals.items())
            and self._has_one_way(meter)
        )

    def _has_one_way(self, meter: Meter) -> bool:
        found = Prover(Simulator(self.puzzle, meter)).ways(meter, most=2)
        stop_if_spent(meter)
        return found.exact and found.fewest == len(self._tray)

    def _wins(self, arrangement: Options, meter: Meter, without: Piece | None = None) -> bool:
        pieces = tuple(piece for piece in self.puzzle.pieces if piece is not without)
        simulator = Simulator(replace(self.puzzle, pieces=pieces), meter)
        return simulator.wins(simulator.start, self._steps_to(arrangement))

    def _steps_to(self, arrangement: Options) -> Iterator[Step]:
        unused = list(zip(self._kinds, self._tray, strict=True))
        for socket in dict.fromkeys([*self._figure.pieces, *self._free]):
            setting = self._network.settings[arrangement[socket].bit_length() - 1]
            if setting.kind and socket in self._free:
                _, spare = unused.pop([kind for kind, _ in unused].index(setting.kind))
                x, y = rounded(self._figure.board.points[socket])
                yield Slide(piece=spare.id, x=x, y=y)
                if setting.angle != spare.angle:
                    yield Rotate(piece=spare.id, angle=setting.angle)

    def _lasers(self) -> Iterator[Piece]:
        board = self._figure.board
        for leg, colors in self._figure.lasers.items():
            x, y = rounded(board.spot_on(leg), FINE_DECIMALS)
            yield Laser(id=Laser.tag, x=x, y=y, angle=board.lattice.angle_of(direction_of(leg)), color=colors)

    def _piece_for(self, clue: Clue) -> Piece:
        x, y = rounded(clue.spot)
        if clue.role is Role.WALL:
            across = self._figure.board.lattice.angle_of(direction_of(clue.legs[0])) + 90
            return Wall(id=Wall.tag, x=x, y=y, angle=across % 180, width=2, height=0.6)
        if clue.role is Role.CLEAR:
            return Target(id=Target.tag, x=x, y=y, radius=_CLEAR_RADIUS, needs=clue.needs, clear=True)
        return Target(id=Target.tag, x=x, y=y, radius=_RADIUS, needs=clue.needs)

    def _fixture(self, socket: int) -> Piece:
        setting = self._figure.pieces[socket]
        assert setting.kind
        x, y = rounded(self._figure.board.points[socket], FINE_DECIMALS)
        return replace(setting.kind.piece, id=f"fixed-{setting.kind.piece.id}", x=x, y=y, angle=setting.angle)

    def _spare(self, kind: Kind) -> Piece:
        spare = replace(kind.piece, in_tray=True, allow=Allow.MOVE, sockets=_SOCKETS)
        if kind.turns == 1:
            return spare
        return replace(spare, allow=Allow.MOVE | Allow.ROTATE, angle_step=self._figure.board.lattice.turn)


def _numbered(pieces: Iterable[Piece]) -> list[Piece]:
    """As a file's reader numbers pieces that have no id."""
    counts: Counter[str] = Counter()
    numbered = []
    for piece in pieces:
        counts[piece.id] += 1
        numbered.append(replace(piece, id=f"{piece.id}-{counts[piece.id]}"))
    return numbered
