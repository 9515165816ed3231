"""Ways that a win may have gone, made without the journal. They are usually right, and short."""

from itertools import takewhile

from game.geometry.pose import Pose
from game.puzzle.model.moves import Wait
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.rules.history import Moment, line_to
from game.rules.moves.ordering import order_moves
from game.rules.replay import play_steps
from game.rules.retracing.scripts import Beat, Script, in_half_seconds, script_of_steps
from game.rules.time.metering import Meter
from game.rules.time.simulator import Simulator
from game.rules.time.waiting import wait_for

# Seconds that doors and motors are given to follow what has been set off.
_TIME_TO_FOLLOW = 4


def past_moments(played: Game) -> list[Moment]:
    """The whole arrangement before each step of the undo history, the earliest first."""
    poses = played.snapshot().poses
    moments = []
    for left in reversed(played.history.undoable):
        poses = poses | left.poses
        moments.append(Moment(poses, left.states))
    return moments[::-1]


def moments_before(origin: Moment, played: Game) -> list[Moment]:
    """The past moments from before the line of play that begins at this origin."""

    def is_earlier(left: Moment) -> bool:
        line = line_to(left)
        return line is None or line.origin is not origin

    count = len(list(takewhile(is_earlier, played.history.undoable)))
    return past_moments(played)[:count]


class Guess:
    """A script that is played as it is written down. A method returns False if its part cannot be played."""

    def __init__(self, game: Game, meter: Meter) -> None:
        self.script: Script = []
        self._game = game
        self._meter = meter
        self._simulator = Simulator(game.puzzle, meter)

    def begin(self) -> None:
        self.script = []
        self._game.restore(self._game.start)

    def arrange_as(self, moment: Moment) -> bool:
        game = self._game
        goal = {}
        for index in game.puzzle.movable:
            piece = game.puzzle.pieces[index]
            # A piece that has melted is nowhere, and stays where it melts.
            if moment.poses[index].placed or piece.in_tray:
                goal[index] = _as_the_player_put_it(piece, moment.poses[index], game.board.poses[index])
        moves = order_moves(self._simulator, game.snapshot(), goal)
        if moves is None or play_steps(game, moves, self._meter):
            return False
        self.script += map(Beat, moves)
        return True

    def pass_through(self, moments: list[Moment], *, skipping: bool) -> bool:
        """Wait at each arrangement in which something was set off. `skipping` leaves the others out."""
        for moment, stage in zip(moments, self._stages_of(moments), strict=True):
            is_new = stage != self._game.machinery.stage
            if (is_new or not skipping) and not self.arrange_as(moment):
                return False
            if is_new:
                self._wait_for_stage(stage)
        return True

    def follow_stored_solution(self) -> bool:
        """All but its last stage."""
        steps = self._game.puzzle.solution or ()
        count = max((at + 1 for at, step in enumerate(steps) if isinstance(step, Wait)), default=0)
        self.script += script_of_steps(steps[:count])
        return not play_steps(self._game, steps[:count], self._meter)

    def wait_for_machinery(self, moment: Moment) -> bool:
        """Until every clock and level is as it was in that moment."""
        machinery = self._game.machinery
        ticks = wait_for(self._game, lambda: machinery.states == moment.states, meter=self._meter)
        self.script.append(Beat(None, ticks))
        return machinery.states == moment.states

    def _stages_of(self, moments: list[Moment]) -> list[tuple[bool, ...]]:
        machinery = self._game.machinery
        present = machinery.states
        stages = []
        for moment in moments:
            machinery.states = moment.states
            stages.append(machinery.stage)
        machinery.states = present
        return stages

    def _wait_for_stage(self, stage: tuple[bool, ...]) -> None:
        game = self._game
        ticks = wait_for(game, lambda: game.machinery.stage == stage, meter=self._meter)
        ticks += wait_for(game, lambda: game.solved, _TIME_TO_FOLLOW, self._meter)
        game.advance(in_half_seconds(ticks) - ticks, self._meter)
        self.script.append(Beat(None, in_half_seconds(ticks)))


def _as_the_player_put_it(piece: Piece, pose: Pose, present: Pose) -> Pose:
    """What the player may not change stays as it is at present, which is where its drive has it."""
    if not piece.allow & Allow.MOVE:
        pose = pose._replace(x=present.x, y=present.y)
    if not piece.allow & Allow.ROTATE:
        pose = pose._replace(angle=present.angle)
    return pose
