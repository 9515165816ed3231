"""Mazes with a planted answer: a grid of cells, with a narrow doorway wherever the answer's light crosses a wall."""

import math
import random
from dataclasses import dataclass
from itertools import pairwise, product

from helpers import room

from game.puzzle.errors import PuzzleError
from game.rules.game import Game
from game.rules.replay import is_won_by

# What a maze can have, beyond one laser, one target and just enough mirrors in the tray.
TRAITS = (
    "slanted",
    "tilted",
    "tiles",
    "thick walls",
    "slits",
    "pits",
    "zones",
    "spares",
    "placed",
    "one-sided",
    "steps",
    "pivots",
    "rails",
    "sockets",
    "fixed mirrors",
    "filter",
    "glass",
    "turning laser",
    "clear targets",
    "lasers",
    "splitters",
    "colour splitters",
)
_COLORS = ("red", "green", "blue")
_TILE = 0.5
_MIRROR = 1.2
_MARGIN = 0.8


def maze(seed, mirrors, traits=()):
    """Its answer sets this many mirrors and splitters, though a shorter one may exist."""
    rng = random.Random(seed)
    while True:
        try:
            puzzle = _Maker(rng, mirrors, set(traits)).puzzle()
        except (_DeadEnd, PuzzleError):
            continue
        if not is_won_by(Game(puzzle), []) and is_won_by(Game(puzzle), puzzle.solution):
            return puzzle


def mixed_maze(seed):
    """Of 4 to 12 mirrors, with up to three traits."""
    rng = random.Random(seed)
    return maze(seed, rng.randint(4, 12), rng.sample(TRAITS, rng.randint(0, 3)))


class _DeadEnd(Exception):
    pass


@dataclass
class _Route:
    """From a laser or a splitter, by a mirror in each cell between, to a target. Points are complex numbers."""

    color: str
    cells: list
    points: list
    feed: complex | None = None  # the heading of the light that a branch is split from


class _Maker:
    def __init__(self, rng, mirrors, traits):
        self.rng = rng
        self.traits = traits
        self.mirrors = mirrors
        self.columns = rng.randint(4, 7)
        self.rows = rng.randint(3, 4) if mirrors > 8 or traits & {"lasers", "splitters"} else rng.randint(2, 3)
        self.thickness = rng.choice([2.5, 3, 4] if "thick walls" in traits else [0.5, 1, 2, 2])
        self.pitch = self.thickness + rng.choice([4, 5, 6, 8])
        self.doorway = rng.uniform(0.25, 0.45) if "slits" in traits else rng.uniform(0.6, 1)
        self.is_square = "slanted" not in traits or "steps" in traits
        self.tilt = rng.uniform(10, 35) if "tilted" in traits and "tiles" not in traits else 0
        self.spin = _heading(self.tilt)
        self.extent = complex(self.columns, self.rows) * self.pitch + complex(1, 1) * self.thickness
        self.is_split_by_color = "colour splitters" in traits and "lasers" not in traits
        self.routes = []
        self.lines = []
        self.spares = []
        self.steps = []

    def puzzle(self):
        self._lay_routes()
        for route in self.routes:
            self._furnish(route)
        self._build_walls()
        if "pits" in self.traits:
            self._dig_pits()
        if "spares" in self.traits:
            self.spares += [f'<mirror length="{_MIRROR}" allow="rotate"/>'] * self.rng.randint(1, 3)
        tray = f"<tray>{''.join(self.spares)}</tray>" if self.spares else ""
        width = self.extent.real * self.spin.real + self.extent.imag * self.spin.imag
        height = self.extent.real * self.spin.imag + self.extent.imag * self.spin.real
        body = f"{''.join(self.lines)}{tray}<solution>{''.join(self.steps)}</solution>"
        return room(body, f'width="{width}" height="{height}"')

    def _lay_routes(self):
        rng = self.rng
        is_shared = self.traits & {"lasers", "splitters", "colour splitters"}
        count = min(rng.randint(2, 3), self.mirrors // 2) if is_shared else 1
        turns = [self.mirrors // count] * count
        turns[0] += self.mirrors % count + 2 * ("fixed mirrors" in self.traits)
        routes = self.routes
        for color, each in zip(rng.sample(_COLORS, count), turns, strict=True):
            if routes and "lasers" not in self.traits:
                color = color if self.is_split_by_color else routes[0].color
                routes.append(self._walk(self._branch(routes[0], color), each))
            else:
                cell = (rng.randrange(self.columns), rng.randrange(self.rows))
                routes.append(self._walk(_Route(color, [cell], [self._point_in(cell)]), each + 1))

    def _branch(self, trunk, color):
        at = self.rng.randrange(1, len(trunk.points))
        end = trunk.points[at]
        feed = _unit(end - trunk.points[at - 1])
        point = end - feed * self.rng.uniform(1.5, 4)
        if self._cell_of(point) != trunk.cells[at]:
            raise _DeadEnd
        return _Route(color, [trunk.cells[at]], [point], feed)

    def _walk(self, route, legs):
        """Each leg goes to a cell that is next door, and new to this route."""
        heading = route.feed
        for _ in range(legs):
            column, row = route.cells[-1]
            for _ in range(20):
                across, up = self.rng.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
                cell = (column + across, row + up)
                point = self._point_in(cell)
                last = route.points[-1]
                if self.is_square:
                    point = complex(point.real, last.imag) if across else complex(last.real, point.imag)
                is_inside = 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows
                turns_well = heading is None or abs(_unit(point - last) - heading) > 0.8
                is_taken = cell in route.cells or (
                    any(cell in other.cells for other in self.routes) and self._one_in(2)
                )
                if is_inside and turns_well and not is_taken:
                    break
            else:
                raise _DeadEnd
            heading = _unit(point - last)
            route.cells.append(cell)
            route.points.append(point)
        return route

    def _furnish(self, route):
        headings = [_unit(end - start) for start, end in pairwise(route.points)]
        if route.feed is None:
            self._add_laser(route, headings[0])
        else:
            reflects = f'reflects="{route.color}"' if self.is_split_by_color else ""
            self._add_reflector(f"splitter {reflects}", route.points[0], headings[0] - route.feed)
        corners = range(1, len(route.points) - 1)
        fixed = self.rng.sample(corners, 2) if "fixed mirrors" in self.traits and route is self.routes[0] else []
        for at in corners:
            normal = headings[at] - headings[at - 1]
            if at in fixed:
                self.lines.append(f'<mirror {self._pose(route.points[at], normal * -1j)} length="2"/>')
            else:
                one_sided = 'one-sided="true"' if "one-sided" in self.traits else ""
                self._add_reflector(f"mirror {one_sided}", route.points[at], normal)
        if "filter" in self.traits:
            self.lines.append(f'<filter {self._across(route)} length="1.5" passes="{self._colors_on(route)}"/>')
        if "glass" in self.traits:
            self.lines.append(f'<prism {self._across(route)} points="-0.9,-0.1 0.9,-0.1 0.9,0.1 -0.9,0.1"/>')
        target = f'<target radius="0.5" needs="{route.color}"'
        if "clear targets" in self.traits:
            at = self.rng.randrange(len(headings))
            self.lines.append(f'{target} clear="true" {self._pose(route.points[at + 1] - 1.4 * headings[at])}/>')
        self.lines.append(f"{target} {self._pose(route.points[-1])}/>")

    def _colors_on(self, route):
        return " ".join(each.color for each in self.routes) if self.is_split_by_color else route.color

    def _add_laser(self, route, heading):
        color = "white" if "filter" in self.traits else self._colors_on(route)
        point = route.points[0] + 0.3 * heading
        if "turning laser" in self.traits and route is self.routes[0]:
            self.lines.append(f'<laser id="l" {self._pose(point, heading * 1j)} color="{color}" allow="rotate"/>')
            self.steps.append(f'<rotate piece="l" angle="{self._angle(heading)}"/>')
        else:
            self.lines.append(f'<laser {self._pose(point, heading)} color="{color}"/>')

    def _across(self, route):
        """A pose that lies across one of the route's legs."""
        start, end = self.rng.choice(list(pairwise(route.points)))
        return self._pose((start + end) / 2, (end - start) * 1j)

    def _add_reflector(self, kind, point, normal):
        rng = self.rng
        name = f"m{len(self.steps)}"
        angle = self._angle(normal * -1j)
        start = f'<{kind} id="{name}" length="{_MIRROR}"'
        if "steps" in self.traits:
            step = rng.choice([15, 45, 90])
            start += f' angle-step="{step}" angle="{angle + step * rng.randrange(4)}"'
        limits = [trait for trait in ("zones", "pivots", "rails", "sockets") if trait in self.traits]
        limit = rng.choice(limits) if limits and not self._one_in(2) else None
        if limit == "pivots":
            self.lines.append(f'{start} allow="rotate" {self._place(point)}/>')
            self.steps.append(f'<rotate piece="{name}" angle="{angle}"/>')
            return
        if limit == "rails":
            way = _heading(rng.uniform(0, 360))
            rail = self._points([point + way * rng.uniform(0.5, 2), point - way * rng.uniform(0.5, 2)])
            start += f' rail="{rail}"'
        elif limit == "zones":
            middle = point + complex(rng.uniform(-1, 1), rng.uniform(-1, 1))
            self.lines.append(f'<zone id="z{name}" {self._pose(middle)} width="3.5" height="3.5"/>')
            start += f' zone="z{name}"'
        elif limit == "sockets":
            points = self._points([point, *(self._anywhere() for _ in range(5))])
            self.lines.append(f'<sockets id="s{name}" points="{points}"/>')
            start += f' sockets="s{name}"'
        if "placed" in self.traits and not limit:
            self.lines.append(f'{start} allow="move rotate" {self._place(self._anywhere())}/>')
        else:
            self.spares.append(f'{start} allow="rotate"/>')
        self.steps.append(f'<rotate piece="{name}" angle="{angle}"/><move piece="{name}" {self._place(point)}/>')

    def _build_walls(self):
        legs = [leg for route in self.routes for leg in pairwise(route.points)]
        boxes = []
        for column in range(self.columns + 1):
            boxes += self._wall(column, legs, self.extent.imag)
        mirrored = [(_mirrored(start), _mirrored(end)) for start, end in legs]
        for row in range(self.rows + 1):
            boxes += [(_mirrored(low), _mirrored(high)) for low, high in self._wall(row, mirrored, self.extent.real)]
        if "tiles" in self.traits:
            self._lay_tiles(boxes)
            return
        for low, high in boxes:
            size = high - low
            self.lines.append(f'<wall {self._pose((low + high) / 2)} width="{size.real}" height="{size.imag}"/>')

    def _wall(self, number, legs, length):
        """The boxes of an upright wall, between its doorways."""
        left = number * self.pitch
        right = left + self.thickness
        doorways = []
        for start, end in legs:
            if min(start.real, end.real) < left < max(start.real, end.real):
                slope = (end - start).imag / (end - start).real
                heights = [start.imag + slope * (x - start.real) for x in (left, right)]
                doorways.append((min(heights) - self.doorway / 2, max(heights) + self.doorway / 2))
        boxes = []
        bottom = 0
        for low, high in [*sorted(doorways), (length, length)]:
            if low > bottom + 0.1:
                boxes.append((complex(left, bottom), complex(right, low)))
            bottom = max(bottom, high)
        return boxes

    def _lay_tiles(self, boxes):
        grid = [["."] * round(self.extent.real / _TILE) for _ in range(round(self.extent.imag / _TILE))]
        for low, high in boxes:
            columns = range(round(low.real / _TILE), round(high.real / _TILE))
            for column, row in product(columns, range(round(low.imag / _TILE), round(high.imag / _TILE))):
                grid[row][column] = "#"
        text = "\n".join("".join(row) for row in reversed(grid))
        self.lines.append(f'<tiles x="0" y="0" tile="{_TILE}">\n{text}\n</tiles>')

    def _dig_pits(self):
        points = [point for route in self.routes for point in route.points]
        for _ in range(4 * self.columns * self.rows):
            middle = self._anywhere()
            if all(max(abs((middle - point).real), abs((middle - point).imag)) > 2 for point in points):
                self.lines.append(f'<pit {self._pose(middle)} width="2.5" height="2.5"/>')

    def _one_in(self, count):
        return self.rng.randrange(count) == 0

    def _anywhere(self):
        return self._point_in((self.rng.randrange(self.columns), self.rng.randrange(self.rows)))

    def _point_in(self, cell):
        offsets = (self.rng.uniform(self.thickness + _MARGIN, self.pitch - _MARGIN) for _ in cell)
        return complex(*cell) * self.pitch + complex(*offsets)

    def _cell_of(self, point):
        return point.real // self.pitch, point.imag // self.pitch

    def _in_room(self, point):
        return point * self.spin + self.extent.imag * self.spin.imag

    def _angle(self, heading):
        return round((math.degrees(math.atan2(heading.imag, heading.real)) + self.tilt) % 360, 6)

    def _place(self, point):
        point = self._in_room(point)
        return f'x="{point.real:.4f}" y="{point.imag:.4f}"'

    def _pose(self, point, heading=1 + 0j):
        return f'{self._place(point)} angle="{self._angle(heading)}"'

    def _points(self, points):
        return " ".join(f"{point.real:.4f},{point.imag:.4f}" for point in map(self._in_room, points))


def _heading(degrees):
    return complex(math.cos(math.radians(degrees)), math.sin(math.radians(degrees)))


def _unit(way):
    return way / abs(way)


def _mirrored(point):
    return complex(point.imag, point.real)
