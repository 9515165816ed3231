"""The rules as functions: a moment goes in, and a value comes out that depends on nothing asked before."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import NamedTuple, Self

from game.geometry.parts import Part
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.fate import Caps
from game.optics.kernels.tables import Tables
from game.optics.tree import RayTree
from game.problems import Problem
from game.puzzle.model.moves import MAX_WAIT, Move, Step
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.targets import Target
from game.rules.board import Poses
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.machinery.machinery import Machinery
from game.rules.machinery.mechanism import State
from game.rules.machinery.mover import Mover
from game.rules.moves.occupancy import Occupant
from game.rules.moves.reach import free_spots
from game.rules.replay import is_won_by, play_steps, replay
from game.rules.time.metering import UNMETERED, Meter, charge, stop_if_spent
from game.rules.time.waiting import run_movers, wait_for

# What things cost, in rays.
_SETTING_UP_A_PIECE = 300
_LOADING = 200
_LOADING_A_MECHANISM = 10
_MOVING_A_PIECE = 200
_REFEREEING = 400
_NOTING_A_POSE = 4
_CARRYING_A_POSE = 40

_FEW_EDGES = 400
_STEPS_IN_A_PATH = 96
_MOST_PHASES = 8
_MOST_PHASES_KEPT = 1024


class Outcome(NamedTuple):
    moment: Moment
    won: bool
    settled: bool  # whether waiting would change nothing
    objection: Problem | None = None  # to the step at which play stopped
    ticks: int = 0  # how long a `wait` took


class Illumination(NamedTuple):
    tree: RayTree
    satisfied: frozenset[int]  # targets
    powered: frozenset[int]  # sensors


class Supposition(NamedTuple):
    phases: list[Poses]
    is_blocked: bool  # whether a mover ends up against something


class Reaction(NamedTuple):
    """How a sensor, or a piece that melts, answers to light. `Reactor` explains the fields."""

    colors: int
    needs: int
    intensified_only: bool
    remembers: bool
    can_be_held: bool
    light_reverses: bool
    has_effect: bool  # a sensor that no wire follows has none


def with_poses(moment: Moment, poses: Poses) -> Moment:
    """The same moment with some pieces elsewhere, whether or not they could be."""
    return Moment(moment.poses | poses, moment.states)


class Simulator:
    """Each call starts the hold afresh, charges the meter, and raises `Stopped` if that runs out.

    It keeps one private game to work in, so it is for one thread at a time.
    """

    def __init__(self, puzzle: Puzzle, meter: Meter = UNMETERED, caps: Caps | None = None) -> None:
        charge(meter, _SETTING_UP_A_PIECE * len(puzzle.pieces))
        self.puzzle = puzzle
        self.meter = meter
        self._game = Game(puzzle, caps)
        self._is_big = sum(len(body.edges) for body in puzzle.bodies) > _FEW_EDGES
        machinery = self._game.machinery
        self.start = Moment(*self._game.start)
        self.targets = {index: piece for index, piece in enumerate(puzzle.pieces) if isinstance(piece, Target)}
        self.has_machinery = bool(machinery.mechanisms)
        self.driven = sorted({mover.index for mover in machinery.movers})
        self._carriers = {mover.index: mover for mover in machinery.movers if isinstance(mover, Mover)}
        self.carried = sorted(self._carriers)  # those of the driven pieces that travel until something is in the way
        self.reactions = _reactions_in(machinery)
        self.periods = machinery.periods
        self._laser_colors = {index: body.emits for index, body in enumerate(puzzle.bodies) if body.emits}
        # The pieces that take light, in the order of the tracer's `received`.
        self.receivers = tuple(self._game.lighting.scene.receivers)

    def metered_by(self, meter: Meter) -> Self:
        """The same simulator, charging another meter."""
        twin = copy(self)
        twin.meter = meter
        return twin

    def play(self, moment: Moment, steps: Iterable[Step]) -> Outcome:
        """Take steps up to the first illegal one."""
        return self._outcome(play_steps(self._load(moment), steps, meter=self.meter))

    def replay(self, moment: Moment, steps: Iterable[Step]) -> Outcome:
        """Take steps, and then wait."""
        return self._outcome(replay(self._load(moment), steps, meter=self.meter))

    def wins(self, moment: Moment, steps: Iterable[Step] = ()) -> bool:
        return is_won_by(self._load(moment), steps, meter=self.meter)

    def pass_time(self, moment: Moment, ticks: int) -> Outcome:
        self._load(moment).advance(ticks, meter=self.meter)
        return self._outcome()

    def wait(self, moment: Moment, watched: int | None = None, seconds: float = MAX_WAIT) -> Outcome:
        """Until the room is won, settles or repeats, or the `watched` reactor is set off or undone."""
        game = self._load(moment)
        reactor = None if watched is None else game.machinery.reactors[watched]
        was_set_off = reactor is not None and reactor.is_set_off

        def done() -> bool:
            return game.solved or (reactor is not None and reactor.is_set_off != was_set_off)

        ticks = wait_for(game, done, seconds, meter=self.meter)
        return self._outcome()._replace(ticks=ticks)

    def suppose(self, moment: Moment, held: Mapping[int, bool]) -> Supposition:
        """Where the movers come to rest with these sensors held on or off.

        If they never rest, it lists a few phases: where they linger longest, and then some all along their way.
        """
        game = self._load(moment)

        def phase() -> tuple[Pose, ...]:
            return tuple(game.board.poses[index] for index in self.driven)

        lingering: Counter[tuple[Pose, ...]] = Counter()
        for _ in run_movers(game.machinery, held, meter=self.meter):
            charge(self.meter, _NOTING_A_POSE * len(self.driven))
            lingering[phase()] += 1
            if len(lingering) > _MOST_PHASES_KEPT:
                lingering = _thinned(lingering)
        if game.machinery.settled or not lingering:
            lingering = Counter([phase()])
        ranked = [poses for poses, _ in lingering.most_common()]
        half = _MOST_PHASES // 2
        chosen = ranked[:half] + ranked[half :: max(len(ranked) // half, 1)]
        phases = [dict(zip(self.driven, poses, strict=True)) for poses in chosen]
        return Supposition(phases, is_blocked=any(mover.blocked for mover in self._carriers.values()))

    def path_of(self, moment: Moment, index: int) -> list[Pose]:
        """The poses of a `carried` piece at even steps from one end of its travel to the other."""
        self._load_for_refereeing(moment)
        charge(self.meter, _CARRYING_A_POSE * _STEPS_IN_A_PATH)
        return [self._carriers[index].pose_at(step / _STEPS_IN_A_PATH) for step in range(_STEPS_IN_A_PATH + 1)]

    def state_of(self, moment: Moment, reactor: int) -> State:
        return self._load(moment).machinery.reactors[reactor].state

    def set_off(self, moment: Moment) -> frozenset[int]:
        """The sensors that are on, and the pieces that have melted."""
        reactors = self._load(moment).machinery.reactors
        return frozenset(index for index, reactor in reactors.items() if reactor.is_set_off)

    def light(self, moment: Moment) -> Illumination:
        game = self._load(moment)
        return Illumination(
            tree=game.lighting.tree,
            satisfied=frozenset(index for index, target in game.targets.items() if target.satisfied),
            powered=frozenset(index for index, sensor in game.machinery.sensors.items() if sensor.power),
        )

    def colors_shining(self, moment: Moment) -> int:
        """Those of all the lasers that are on, in the room or in the tray."""
        charge(self.meter, _NOTING_A_POSE * len(self._laser_colors))
        colors = 0
        for index, emits in self._laser_colors.items():
            if self.pose_of(moment, index).shining:
                colors |= emits
        return colors

    def scene_tables(self, moment: Moment, moving: Iterable[int], most_rays: int) -> Tables:
        """The tracer's tables, as a copy in which the `moving` pieces can be placed freely."""
        return self._load(moment).lighting.scene.scratch_copy(moving, most_rays)

    def solids(self, moment: Moment, room: str) -> list[tuple[Occupant, Part]]:
        """All that stands in a room: the floor that takes no pieces, and then the pieces in order."""
        parts = self._load_for_refereeing(moment).referee.occupancy.solids_in(room).parts()
        return sorted(parts, key=lambda entry: (isinstance(entry[0], int), entry[0]))

    def parts_at(self, index: int, pose: Pose) -> list[Part]:
        """The floor that a piece would take up."""
        return self._game.referee.occupancy.parts_at(index, pose)

    def pose_of(self, moment: Moment, index: int) -> Pose:
        return moment.poses.get(index) or self.puzzle.pieces[index].start

    def objection(self, moment: Moment, move: Move) -> Problem | None:
        return self._load_for_refereeing(moment).referee.objection(move)

    def pose_objection(self, moment: Moment, index: int, pose: Pose) -> Problem | None:
        return self._load_for_refereeing(moment).referee.pose_objection(index, pose)

    def free_spots(self, moment: Moment, index: int) -> Iterator[Point]:
        """Places where a piece could be put as it is."""
        spots = free_spots(self._load_for_refereeing(moment), index)
        for spot in spots:
            yield spot
            # The caller may have asked about other moments meanwhile.
            self._load_for_refereeing(moment)

    def _load(self, moment: Moment) -> Game:
        game = self._game
        moved = self._differences(moment)
        charge(self.meter, _LOADING + _LOADING_A_MECHANISM * len(moment.states) + _MOVING_A_PIECE * len(moved))
        game.restore(Moment(moved, moment.states))
        charge(self.meter, len(game.lighting.tree.table))
        self._catch_up()
        return game

    def _load_for_refereeing(self, moment: Moment) -> Game:
        """The referee needs neither light nor machinery."""
        moved = self._differences(moment)
        charge(self.meter, _REFEREEING + _MOVING_A_PIECE * len(moved))
        for index, pose in moved.items():
            self._game.board.put(index, pose)
        self._catch_up()
        return self._game

    def _catch_up(self) -> None:
        """Place the solids of a big room. The referee would do that in one go, which could not be stopped."""
        if self._is_big:
            for _ in self._game.referee.occupancy.catch_up():
                stop_if_spent(self.meter)

    def _differences(self, moment: Moment) -> Poses:
        """What to put on the board. A piece that the moment does not mention stands at its start."""
        charge(self.meter, len(self.start.poses))
        board = self._game.board.poses
        wanted = ((index, moment.poses.get(index, start)) for index, start in self.start.poses.items())
        return {index: pose for index, pose in wanted if pose != board[index]}

    def _outcome(self, objection: Problem | None = None) -> Outcome:
        game = self._game
        return Outcome(Moment(*game.snapshot()), won=game.solved, settled=game.settled, objection=objection)


def _reactions_in(machinery: Machinery) -> dict[int, Reaction]:
    wired = machinery.wired
    return {
        index: Reaction(
            colors=reactor.colors,
            needs=reactor.needs,
            intensified_only=reactor.intensified_only,
            remembers=reactor.remembers,
            can_be_held=reactor.can_be_held,
            light_reverses=reactor.light_reverses,
            has_effect=index in wired or index in machinery.heats,
        )
        for index, reactor in machinery.reactors.items()
    }


def _thinned(lingering: Counter[tuple[Pose, ...]]) -> Counter[tuple[Pose, ...]]:
    """Keeps memory level: the phases that last longest, and every other one of the rest."""
    ranked = lingering.most_common()
    longest = _MOST_PHASES_KEPT // 8
    return Counter(dict(ranked[:longest] + ranked[longest::2]))
