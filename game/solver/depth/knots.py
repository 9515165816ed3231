"""What in an answer has to be thought out together.

A setting is one piece being set in one stage. A job is a receiver getting its light, and needs the settings without
which it would not. A knot is some settings that cannot be found and checked apart from each other.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.geometry.pose import Pose
from game.puzzle.model.moves import Step
from game.rules.game import HOLD_TICKS
from game.rules.history import Moment
from game.rules.moves.ordering import with_moves
from game.rules.time.clock import ticks_in
from game.rules.time.simulator import Simulator, with_poses
from game.solver.depth.steady_light import with_steady_lasers
from game.solver.written_stages import stages_of


@dataclass(frozen=True)
class Setting:
    stage: int
    piece: int
    before: Pose
    after: Pose


@dataclass(eq=False)
class Knot:
    settings: set[Setting]
    # The jobs that these settings must get done, with no setting of their own to do it by.
    further_jobs: int = 0
    # How many settings of other knots its light passes first.
    leans_on: int = 0


def knots_of(simulator: Simulator, steps: Sequence[Step]) -> list[Knot]:
    """The jobs are taken up from the least needy on. Each makes a knot of the settings that no earlier job needed.

    A job that finds all of its settings taken had to be borne in mind all along, which ties their knots into one.
    """
    settings, needs = _settings_and_needs(simulator, steps)
    knot_of: dict[Setting, Knot] = {}
    for needed in sorted(needs, key=len):
        if fresh := {setting for setting in needed if setting not in knot_of}:
            knot = Knot(fresh, leans_on=len(needed) - len(fresh))
        else:
            knot = _tied({knot_of[setting] for setting in needed})
            knot.further_jobs += 1
        knot_of |= dict.fromkeys(knot.settings, knot)
    for rivals in _rivals_for_sockets(simulator, needs):
        knot = _tied({knot_of[setting] for setting in rivals})
        knot_of |= dict.fromkeys(knot.settings, knot)
    loose = [Knot({setting}) for setting in settings if setting not in knot_of]
    return [*set(knot_of.values()), *loose]


def _tied(knots: set[Knot]) -> Knot:
    settings = {setting for knot in knots for setting in knot.settings}
    further_jobs = sum(knot.further_jobs for knot in knots)
    return Knot(settings, further_jobs, leans_on=min(knot.leans_on for knot in knots))


def _rivals_for_sockets(simulator: Simulator, needs: list[frozenset[Setting]]) -> Iterator[set[Setting]]:
    """Which piece goes in which socket is one question for all that work together and share those sockets."""
    pieces = simulator.puzzle.pieces
    rivals: dict[tuple[int, str], set[Setting]] = {}
    for needed in needs:
        for setting in needed:
            if len(needed) > 1 and pieces[setting.piece].sockets:
                rivals.setdefault((setting.stage, pieces[setting.piece].sockets), set()).add(setting)
    yield from rivals.values()


def _settings_and_needs(simulator: Simulator, steps: Sequence[Step]) -> tuple[list[Setting], list[frozenset[Setting]]]:
    settings = []
    standing: dict[int, Setting] = {}
    jobs: dict[tuple[int, frozenset[Setting]], None] = {}
    stages = stages_of(steps)
    before = simulator.start
    for number, stage in enumerate(stages):
        arranged = with_moves(simulator, before, stage.moves)
        for index in simulator.puzzle.movable:
            if arranged.poses[index] != before.poses[index]:
                standing[index] = Setting(number, index, before.poses[index], arranged.poses[index])
                settings.append(standing[index])
        before = simulator.pass_time(arranged, ticks_in(stage.seconds)).moment
        is_last = number == len(stages) - 1
        ended = simulator.wait(before).moment if is_last else before
        needs = _needs_at(simulator, ended, standing, ticks=0)
        if simulator.has_machinery:
            # Ice has its light only as a stage begins, and a door takes a while to shut when its switch goes dark.
            needs += _needs_at(simulator, arranged, standing, ticks=0)
            needs += _needs_at(simulator, ended, standing, ticks=HOLD_TICKS)
        needed_by: dict[int, set[Setting]] = defaultdict(set)
        for receiver, setting in needs:
            if is_last or receiver not in simulator.targets:
                needed_by[receiver].add(setting)
        jobs |= dict.fromkeys((receiver, frozenset(needed)) for receiver, needed in sorted(needed_by.items()))
    return settings, [needed for _, needed in jobs]


def _needs_at(
    simulator: Simulator, moment: Moment, standing: dict[int, Setting], ticks: int
) -> list[tuple[int, Setting]]:
    """Each receiver that has its light after so many ticks, with each setting that it would not have it without.

    A piece that no light meets has only been got out of the way, which takes no thought for any other.
    """
    done = _jobs_done(simulator, moment, ticks)
    needs = []
    for index in simulator.light(with_steady_lasers(simulator, moment)).tree.pieces_met():
        if setting := standing.get(index):
            done_without = _jobs_done(simulator, with_poses(moment, {index: setting.before}), ticks)
            needs += [(receiver, setting) for receiver in done - done_without]
    return needs


def _jobs_done(simulator: Simulator, moment: Moment, ticks: int) -> set[int]:
    if ticks:
        moment = simulator.pass_time(moment, ticks).moment
    light = simulator.light(with_steady_lasers(simulator, moment))
    rays = light.tree.table
    heated = {index for index in rays["hit"][rays["intensified"] != 0].tolist() if index in simulator.reactions}
    melting = {index for index in heated if simulator.reactions[index].intensified_only}
    return {*light.satisfied, *light.powered, *melting}
