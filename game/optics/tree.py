"""The RayNode tree: the tracer's table as objects."""

from dataclasses import dataclass, field

from game.optics.bodies import Point
from game.optics.fate import Fate
from game.optics.tables import NOTHING, Table

_FATES = tuple(Fate)
_SHOWN = ["x0", "y0", "x1", "y1", "intensity", "parent", "depth", "colors", "hit", "fate"]


@dataclass(slots=True, eq=False)
class RayNode:
    """One straight run of light. Nodes link downward only, so a dropped tree is freed at once."""

    id: int
    parent: int | None
    depth: int
    colors: int
    intensity: float
    start: Point
    end: Point
    hit: int | None  # the piece's index; None at the room's edge
    fate: Fate
    children: list["RayNode"] = field(repr=False)


class RayTree:
    """One root a laser. `table` holds the same rays as `nodes`, for code that works on arrays."""

    def __init__(self, rays: Table) -> None:
        self.table = rays.copy()
        self.roots: list[RayNode] = []
        self.nodes: list[RayNode] = []
        nodes = self.nodes
        for at, row in enumerate(rays[_SHOWN].tolist()):
            x0, y0, x1, y1, intensity, parent, depth, colors, hit, fate = row
            above, body = None if parent == NOTHING else parent, None if hit == NOTHING else hit
            node = RayNode(at, above, depth, colors, intensity, (x0, y0), (x1, y1), body, _FATES[fate], [])
            (self.roots if above is None else nodes[above].children).append(node)
            nodes.append(node)
