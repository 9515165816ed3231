"""The RayNode tree: the tracer's table as objects."""

from dataclasses import dataclass, field
from functools import cached_property

from game.geometry.jit.records import NOTHING, Table
from game.geometry.points import Point
from game.optics.fate import Fate

_FATES = tuple(Fate)
_SHOWN = "x0 y0 x1 y1 intensity parent depth colors hit fate room intensified bender resumed".split()  # noqa: SIM905


@dataclass(slots=True, eq=False)
class RayNode:
    """Light from one surface to the next. Nodes link downward only, so a dropped tree is freed at once."""

    id: int
    parent: int | None
    depth: int
    colors: int
    intensity: float
    intensified: bool
    room: int
    path: list[Point]  # two points, unless the light is bent
    bent: bool
    hit: int | None  # the piece's index; None at the room's edge
    fate: Fate
    children: list["RayNode"] = field(repr=False)

    @property
    def start(self) -> Point:
        return self.path[0]

    @property
    def end(self) -> Point:
        return self.path[-1]


class RayTree:
    """One root a laser. `table` holds the same light as `nodes`, for code that works on arrays."""

    def __init__(self, rays: Table) -> None:
        self.table = rays.copy()

    @cached_property
    def nodes(self) -> list[RayNode]:
        nodes: list[RayNode] = []
        node_of_row: list[RayNode] = []
        for x0, y0, x1, y1, intensity, row, depth, colors, hit, fate, room, boosted, bender, resumed in self.table[
            _SHOWN
        ].tolist():
            body, bent = None if hit == NOTHING else hit, bender != NOTHING
            if resumed:
                node = node_of_row[row]
                node.path.append((x1, y1))
                node.bent, node.hit, node.fate = node.bent or bent, body, _FATES[fate]
            else:
                parent, path = None if row == NOTHING else node_of_row[row].id, [(x0, y0), (x1, y1)]
                node = RayNode(
                    len(nodes), parent, depth, colors, intensity, boosted != 0, room, path, bent, body, _FATES[fate], []
                )
                if parent is not None:
                    nodes[parent].children.append(node)
                nodes.append(node)
            node_of_row.append(node)
        return nodes

    @property
    def roots(self) -> list[RayNode]:
        return [node for node in self.nodes if node.parent is None]
