"""The light as a person thinks of it, with no laser caught between two pulses."""

from game.puzzle.pieces.lasers import Laser
from game.rules.history import Moment
from game.rules.time.simulator import Simulator, with_poses


def with_steady_lasers(simulator: Simulator, moment: Moment) -> Moment:
    """The same moment, with every laser on that is dark only because of its clock."""
    poses = {}
    for index, pose in moment.poses.items():
        laser = simulator.puzzle.pieces[index]
        if isinstance(laser, Laser) and not pose.shining and _has_power(simulator, moment, laser):
            poses[index] = pose._replace(shining=True)
    return with_poses(moment, poses)


def _has_power(simulator: Simulator, moment: Moment, laser: Laser) -> bool:
    if not laser.wire:
        return True
    sensors = {simulator.puzzle.index_of[name] for name in laser.wire if name in simulator.puzzle.index_of}
    return (sensors <= simulator.set_off(moment)) != laser.invert
