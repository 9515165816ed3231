"""A piece on its way from one pose to another, for what is shown moving by itself."""

from game.geometry.points import shortest_turn
from game.geometry.pose import Pose


def pose_between(start: Pose, end: Pose, share: float) -> Pose:
    """It turns the shorter way. A spare rises from the tray."""
    if not start.placed:
        start = end._replace(y=0)
    return end._replace(
        x=start.x + (end.x - start.x) * share,
        y=start.y + (end.y - start.y) * share,
        angle=start.angle + shortest_turn(end.angle - start.angle) * share,
        size=start.size + (end.size - start.size) * share,
    )
