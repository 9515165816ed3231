"""Everything in a room that changes by itself as time passes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from game.discovery import classes_in, nearest_for
from game.geometry.pose import Pose
from game.puzzle.model.drives import Wired
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.revision import Revision
from game.rules.board import Board
from game.rules.machinery.head_starts import HeadStarts
from game.rules.machinery.heat import Heat
from game.rules.machinery.mechanism import Mechanism, Phase, State, Surroundings
from game.rules.machinery.reactor import Reactor
from game.rules.machinery.sensors import SensorState
from game.rules.machinery.wiring import Wiring
from game.rules.moves.referee import Referee
from game.rules.time.metering import UNMETERED, Meter, charge
from game.rules.time.schedule import Schedule, by_order

# In rays: what a mechanism's turn costs, and how much may be done within a tick before the meter is asked.
_TURN_WORK = 40
_WORK_BETWEEN_CHARGES = 20_000


class Machinery:
    """It has three kinds of mechanism, one for each phase of a tick: sensors, heats and movers."""

    def __init__(self, puzzle: Puzzle, board: Board, referee: Referee) -> None:
        self.sensors: dict[int, SensorState] = {}
        self.heats: dict[int, Heat] = {}
        self.controlled: list[int] = []  # the pieces whose poses it changes, in order
        self.just_changed: list[Mechanism] = []  # in the last tick
        self.version = 0  # goes up whenever `states` may have changed
        self._board = board
        self._movers_of: dict[int, list[Mechanism]] = defaultdict(list)
        self._blocked: set[Mechanism] = set()
        self._wiring = Wiring()
        self._schedule: Schedule[Mechanism] = Schedule()
        self._surroundings = Surroundings(board, referee, self._wiring, self._schedule)
        self._head_starts = HeadStarts()
        self._in_order: list[Mechanism] | None = None
        self._states: tuple[State, ...] | None = None
        reacting = [index for index, piece in enumerate(puzzle.pieces) if any(_kinds_for(piece))]
        self._fit_reactors(puzzle, reacting)
        self._fit_movers(puzzle, reacting)
        board.on_moved.append(self._wake_the_blocked)

    @property
    def mechanisms(self) -> list[Mechanism]:
        """All of them, in the order in which they tick."""
        if self._in_order is None:
            movers = [mover for movers in self._movers_of.values() for mover in movers]
            self._in_order = sorted([*self.sensors.values(), *self.heats.values(), *movers], key=by_order)
        return self._in_order

    @property
    def movers(self) -> list[Mechanism]:
        return self.mechanisms[len(self.sensors) + len(self.heats) :]

    @property
    def periods(self) -> list[int]:
        """Of its clocks, in ticks. The shortest comes first."""
        return sorted({mover.period for mover in self.movers if mover.period})

    @property
    def reactors(self) -> dict[int, Reactor]:
        """What light can set off, by piece. A sensor that also melts counts as a sensor."""
        melting = {index: heat for index, heat in self.heats.items() if index not in self.sensors}
        return {**self.sensors, **melting}

    @property
    def wired(self) -> set[int]:
        """The sensors that some wire follows."""
        return {index for index, sensor in self.sensors.items() if self._wiring.wired_to[sensor.piece.id]}

    def powers(self, wired: Wired) -> bool:
        return self._wiring.powers(wired)

    def movers_of(self, index: int) -> list[Mechanism]:
        return self._movers_of.get(index, [])

    def reactors_of(self, index: int) -> list[Reactor]:
        return [reactor for reactor in (self.sensors.get(index), self.heats.get(index)) if reactor]

    @property
    def stage(self) -> tuple[bool, ...]:
        """What has been set off."""
        return tuple(reactor.is_set_off for reactor in (*self.sensors.values(), *self.heats.values()))

    @property
    def settled(self) -> bool:
        return not self._schedule.awake

    @property
    def states(self) -> tuple[State, ...]:
        if self._states is None:
            self._states = tuple(mechanism.state for mechanism in self.mechanisms)
        return self._states

    @states.setter
    def states(self, states: tuple[State, ...]) -> None:
        for mechanism, state in zip(self.mechanisms, states, strict=True):
            mechanism.state = state
            mechanism.work = 0
            mechanism.blocked = False
        self._note_change()
        self._blocked.clear()
        self._schedule.wake_only(self.mechanisms)

    def tick(self, meter: Meter = UNMETERED) -> None:
        self.just_changed = []
        work = 0
        for mechanism in self._schedule.turns():
            if mechanism.tick():
                self.just_changed.append(mechanism)
                self._schedule.awake.add(mechanism)
            elif mechanism.blocked:
                self._blocked.add(mechanism)
            work += _TURN_WORK + mechanism.work
            mechanism.work = 0
            if work > _WORK_BETWEEN_CHARGES:
                charge(meter, work)
                work = 0
        if self.just_changed:
            self._note_change()
        charge(meter, work)

    def suppose(self, held: Mapping[int, bool]) -> None:
        """Turn these sensors on or off, and leave only the movers awake. Setting `states` undoes it."""
        for index, on in held.items():
            self.sensors[index].on = on
        self._note_change()
        self._schedule.wake_only(self.movers)

    def revise(self, revision: Revision, displaced: Iterable[int]) -> None:
        """Become what `revision.after` opens with. `displaced` pieces were moved without being changed."""
        after = revision.after
        gone = [index for index in (*revision.changed, *revision.dropped) if index < len(revision.before.pieces)]
        for index in gone:
            self._remove_movers(index)
        rewired = self._replace_reactors(revision, gone)
        touched = {*revision.changed, *displaced, *rewired}.difference(revision.dropped)
        touched |= self._in_each_others_way(revision, gone, touched)
        for index in touched:
            self._remove_movers(index)
            self._board.put(index, after.pieces[index].start)
        self._fit_movers(after, touched)
        self._in_order = None
        self._note_change()

    def _wake_the_blocked(self, _index: int, _pose: Pose) -> None:
        while self._blocked:
            self._schedule.wake(self._blocked.pop())

    def _note_change(self) -> None:
        self._states = None
        self.version += 1

    def _replace_reactors(self, revision: Revision, gone: list[int]) -> set[int]:
        """Returns the pieces whose wires now carry something else."""
        names = {revision.before.pieces[index].id for index in gone}
        names |= {revision.after.pieces[index].id for index in revision.changed}
        conducted = {name: self._wiring.conducts(name) for name in names}
        for index in gone:
            self._remove_reactors(index)
        self._fit_reactors(revision.after, revision.changed)
        switched = [name for name in names if self._wiring.conducts(name) != conducted[name]]
        return {mechanism.index for name in switched for mechanism in self._wiring.wired_to[name]}

    def _in_each_others_way(self, revision: Revision, gone: list[int], touched: set[int]) -> set[int]:
        """The movers whose opening poses may depend on pieces that have gone or been touched."""
        head_starts = self._head_starts.disturbed_by(revision.before, gone)
        head_starts |= self._head_starts.disturbed_by(revision.after, touched)
        # A piece with a drive may be about to get a head start.
        head_starts |= {index for index in touched if revision.after.pieces[index].drive}
        return self._head_starts.entangled_with(revision.after, head_starts)

    def _fit_reactors(self, puzzle: Puzzle, pieces: Iterable[int]) -> None:
        for index, piece in _by_id(puzzle, pieces):
            for kind in _kinds_for(piece):
                if kind.phase != Phase.MOVING:
                    self._add_reactor(kind(index, piece, self._surroundings))

    def _add_reactor(self, reactor: Mechanism) -> None:
        self._schedule.wake(reactor)
        if isinstance(reactor, Heat):
            self.heats[reactor.index] = reactor
            self._update_controlled(reactor.index)
        else:
            assert isinstance(reactor, SensorState)
            self.sensors[reactor.index] = reactor
            self._wiring.sensors[reactor.piece.id] = reactor

    def _fit_movers(self, puzzle: Puzzle, pieces: Iterable[int]) -> None:
        """After the sensors, since a mover opens the game where its wire puts it."""
        for index, piece in _by_id(puzzle, pieces):
            for kind in _kinds_for(piece):
                if kind.phase == Phase.MOVING:
                    self._add_mover(puzzle, kind(index, piece, self._surroundings))

    def _add_mover(self, puzzle: Puzzle, mover: Mechanism) -> None:
        self._movers_of[mover.index].append(mover)
        self._wiring.connect(mover)
        self._schedule.wake(mover)
        self._update_controlled(mover.index)
        pose = self._board.poses[mover.index]
        if mover.has_head_start or pose._replace(shining=True) != mover.piece.start:
            self._head_starts.add(puzzle, mover.index, has_head_start=mover.has_head_start)

    def _remove_reactors(self, index: int) -> None:
        self._schedule.awake.difference_update(self.reactors_of(index))
        self.heats.pop(index, None)
        self._update_controlled(index)
        sensor = self.sensors.pop(index, None)
        if sensor:
            self._wiring.sensors.pop(sensor.piece.id, None)

    def _remove_movers(self, index: int) -> None:
        for mover in self._movers_of.pop(index, ()):
            self._wiring.disconnect(mover)
            self._schedule.awake.discard(mover)
        self._head_starts.remove(index)
        self._update_controlled(index)

    def _update_controlled(self, index: int) -> None:
        at = bisect_left(self.controlled, index)
        is_listed = self.controlled[at : at + 1] == [index]
        is_controlled = index in self.heats or index in self._movers_of
        if is_controlled and not is_listed:
            self.controlled.insert(at, index)
        elif is_listed and not is_controlled:
            del self.controlled[at]


def _by_id(puzzle: Puzzle, indices: Iterable[int]) -> list[tuple[int, Piece]]:
    pieces = [(index, puzzle.pieces[index]) for index in sorted(indices)]
    return sorted(pieces, key=lambda item: item[1].id)


def _kinds_for(piece: Piece) -> Iterator[type[Mechanism]]:
    """The piece's own mechanism, its heat, and that of its drive, as far as it needs them."""
    piece_class: type = type(piece)
    drive_class: type = type(piece.drive)
    for kind in (_kind_serving(piece_class), Heat, _kind_serving(drive_class)):
        if kind and kind.is_needed(piece):
            yield kind


@cache
def _kind_serving(element: type) -> type[Mechanism] | None:
    kinds = classes_in("game.rules.machinery", Mechanism)
    served = {kind.serves: kind for kind in kinds if "serves" in vars(kind) and kind is not Heat}
    return nearest_for(element, served)
