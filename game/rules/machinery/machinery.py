"""Everything in a room that changes by itself as time passes."""

from collections import defaultdict
from typing import Protocol

from game.optics.events import Receiver
from game.puzzle.model.drives import Motor, Wired
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.doors import Door
from game.puzzle.pieces.lasers import Laser
from game.puzzle.pieces.sensors import Cell, Switch
from game.rules.board import Board
from game.rules.machinery.mechanism import State
from game.rules.machinery.movers import DoorMover, MotorMover, Power, Shutter, SprungMover
from game.rules.machinery.sensors import Heat, SensorState
from game.rules.moves.referee import Referee


class Mechanism(Protocol):
    @property
    def state(self) -> State: ...

    @state.setter
    def state(self, state: State) -> None: ...

    def tick(self) -> bool:
        """Say whether anything changed."""


class Machinery:
    def __init__(self, puzzle: Puzzle, board: Board, referee: Referee) -> None:
        self._puzzle = puzzle
        # By id, so that the order of pieces in the file cannot decide which of two movers gets somewhere first.
        pieces = sorted(enumerate(puzzle.pieces), key=lambda item: item[1].id)
        self.sensors = {index: SensorState(piece) for index, piece in pieces if isinstance(piece, Switch | Cell)}
        self.heats = {index: Heat(piece, index, board) for index, piece in pieces if piece.melts}
        self.movers: list[Shutter | DoorMover | MotorMover | SprungMover] = []
        for index, piece in pieces:
            if isinstance(piece, Laser) and (piece.wire or piece.period or piece.delay > 0):
                self.movers.append(Shutter(piece, index, board, self._power(piece)))
            if isinstance(piece, Door) and piece.wire:
                self.movers.append(DoorMover(piece, index, board, referee, self._power(piece)))
            if isinstance(piece.drive, Motor):
                self.movers.append(MotorMover(piece.drive, index, board, referee, self._power(piece.drive)))
            elif piece.drive:
                self.movers.append(SprungMover(piece.drive, index, board, referee))
        self.mechanisms: list[Mechanism] = [*self.sensors.values(), *self.heats.values(), *self.movers]
        self.controlled = sorted({*self.heats, *(mover.index for mover in self.movers)})
        self.settled = not self.mechanisms
        board.on_moved.append(lambda *_: self.wake())

    @property
    def receivers(self) -> dict[int, list[Receiver]]:
        found: dict[int, list[Receiver]] = defaultdict(list)
        for index, receiver in (*self.sensors.items(), *self.heats.items()):
            found[index].append(receiver)
        return found

    @property
    def states(self) -> tuple[State, ...]:
        return tuple(mechanism.state for mechanism in self.mechanisms)

    @states.setter
    def states(self, states: tuple[State, ...]) -> None:
        for mechanism, state in zip(self.mechanisms, states, strict=True):
            mechanism.state = state
        self.wake()

    def wake(self) -> None:
        self.settled = not self.mechanisms

    def tick(self) -> None:
        self.settled = sum(mechanism.tick() for mechanism in self.mechanisms) == 0

    def _power(self, wired: Wired) -> Power:
        # In a draft, a wire can lead to a switch that could not be read.
        sensors = [self.sensors[self._puzzle.index_of[name]] for name in wired.wire if name in self._puzzle.index_of]
        return lambda: all(sensor.on for sensor in sensors) != wired.invert
