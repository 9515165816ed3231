"""Selecting and handling things in the room under edit."""

import math
from collections.abc import Callable

import pygame
import shapely

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.areas import Area
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.xml.source import Splice
from game.ui.app.screen import Shared
from game.ui.editor import commands
from game.ui.editor.bench import Bench
from game.ui.editor.draft import Draft
from game.ui.editor.grips import Grip, grips_of
from game.ui.editor.strokes import PaintStroke, Stroke, TextStroke, tiles_at, tiles_to_cover
from game.ui.editor.values import position, value_of
from game.ui.editor.viewport import Viewport
from game.ui.input.controls import Action
from game.ui.play.gestures import FINE, SNAP_LENGTH
from game.ui.play.piece_controller import PieceController
from game.ui.play.stepping import LENGTH_STEP, STEP_ACTIONS

GRIP_PIXELS = 7


class Canvas:
    """`selection` holds ids. The last of them has the handles, and the others follow it."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.viewport, self.shared, self.unit = draft, Viewport(), Shared(), 1.0
        self.selection: list[str] = []
        self.grips: list[Grip] = []
        self.band: tuple[Point, Point] | None = None
        self._stroke: Stroke | None = None
        self._keys_down: set[Action] = set()
        self._version, self._size = -1, (0.0, 0.0)

    @property
    def busy(self) -> bool:
        return self.pointer_busy or bool(self._keys_down)

    @property
    def pointer_busy(self) -> bool:
        return bool(self._stroke or self.piece_controller.drag or self.band)

    @property
    def leader(self) -> str | None:
        return self.selection[-1] if self.selection else None

    def lay_out(self, area: pygame.Rect, unit: float) -> None:
        self.viewport.area, self.unit = area, unit
        self.enter(self.viewport.room)

    def enter(self, room: str) -> None:
        self.viewport.room, self._version, self._size = room, -1, (0.0, 0.0)
        self.catch_up()

    def catch_up(self) -> None:
        """After a change to the draft."""
        draft, viewport = self.draft, self.viewport
        if self._version != draft.version:
            self._version, self.bench = draft.version, Bench(draft.puzzle)
            viewport.room = viewport.room if viewport.room in draft.puzzle.rooms else ""
            if self._size != (size := draft.puzzle.size_of(viewport.room)):
                self._size = size
                viewport.fit(size)
            viewport.show(self.bench.shown)
            self.piece_controller = PieceController(self.bench.twin)
            self.piece_controller.room = viewport.room
            self._looked_through: object = None
            self.select(self.selection)
        if self._looked_through is not viewport.view:
            self._looked_through = viewport.view
            self.piece_controller.look_through(viewport.camera, viewport.area, self.unit)

    def apply(self, splices: list[Splice], select: list[str] | None = None) -> None:
        if self.draft.change(splices) and select is not None:
            self.selection = select
        self.catch_up()
        self.select(self.selection)

    def select(self, names: list[str]) -> None:
        things, index_of = self.draft.things, self.draft.puzzle.index_of
        self.selection = [
            name for name in dict.fromkeys(names) if name in things and things[name].room == self.viewport.room
        ]
        self.bench.followers = [index_of[name] for name in self.selection if name in index_of]
        leader = index_of.get(self.leader or "")
        if self.piece_controller.selected != leader:
            self.piece_controller.select(leader)
        self.grips = grips_of(self.draft, self.leader, self.viewport.room) if len(self.selection) <= 1 else []

    def point_at(self, spot: Point) -> Point:
        step = (
            SNAP_LENGTH
            if self.shared.settings.snap and not self.shared.fine
            else LENGTH_STEP * (FINE if self.shared.fine else 1)
        )
        x, y = (round(round(value / step) * step, 4) for value in self.viewport.camera.to_world(*spot))
        return x, y

    def thing_at(self, spot: Point) -> str | None:
        if found := self.piece_controller.grip_at(spot):
            return self.draft.puzzle.pieces[found[0]].id
        point = shapely.Point(self.viewport.camera.to_world(*spot))
        areas = (area for area in self.draft.puzzle.areas if area.room == self.viewport.room)
        under = [(shape.area, area.id) for area in areas if (shape := shapely.Polygon(area.corners)).contains(point)]
        return min(under)[1] if under else None

    def grip_at(self, spot: Point) -> Grip | None:
        def gap(grip: Grip) -> float:
            return math.dist(spot, self.viewport.camera.to_screen(*grip.point))

        leader = self.draft.things.get(self.leader or "")
        centre = self.viewport.camera.to_screen(leader.x, leader.y) if leader else (math.inf, 0)
        # A dot on the middle of a piece would make the piece hard to pick up.
        if math.dist(spot, centre) < GRIP_PIXELS * self.unit and not getattr(leader, "rail", None):
            return None
        usable = (grip for grip in self.grips if not grip.adds or math.dist(spot, centre) > 4 * GRIP_PIXELS * self.unit)
        return min((grip for grip in usable if gap(grip) <= 1.5 * GRIP_PIXELS * self.unit), key=gap, default=None)

    def pointer_down(self, spot: Point) -> None:
        name, source = self.thing_at(spot), self.draft.source
        thing = self.draft.things.get(name or "")
        if grip := self.grip_at(spot):
            self._stroke = TextStroke(self.draft, lambda point: source.setting(grip.node, grip.moved_to(point)))
        elif name and self.shared.fine and name != self.leader:
            self.select(
                [each for each in self.selection if each != name] if name in self.selection else [*self.selection, name]
            )
        elif name and isinstance(thing, Area):
            self.select([name])
            self._stroke = TextStroke(self.draft, self._sliding(name, self.point_at(spot)))
        elif name:
            self.piece_controller.pointer_down(spot)
            self.select(
                [*(each for each in self.selection if each != name), name] if name in self.selection else [name]
            )
        else:
            self.band = spot, spot

    def paint(self, spot: Point, erase: bool) -> None:
        room, point = self.viewport.room, self.viewport.camera.to_world(*spot)
        if not tiles_at(self.draft, room, point):
            self.apply(tiles_to_cover(self.draft, room))
        if (tiles := tiles_at(self.draft, room, point)) and not self.viewport.blurred:
            self.select([tiles.id])
            self.viewport.view.bake()
            self._stroke = PaintStroke(self.draft, self.bench.shown, self.viewport.view, tiles, point, erase)

    def pointer_moved(self, spot: Point) -> None:
        if self._stroke:
            self._stroke.move(
                self.viewport.camera.to_world(*spot) if isinstance(self._stroke, PaintStroke) else self.point_at(spot)
            )
        elif self.band:
            self.band = self.band[0], spot
        else:
            self.piece_controller.pointer_moved(spot, self.shared.fine)

    def let_go(self) -> None:
        """Whatever is in hand is put down where it is."""
        stroke, band, self._stroke, self.band = self._stroke, self.band, None, None
        self.piece_controller.let_go()
        self._keys_down.clear()
        if stroke:
            stroke.finish()
        elif band:
            (x0, y0), (x1, y1) = (self.viewport.camera.to_world(*corner) for corner in band)
            things = (
                t for t in self.draft.things.values() if not getattr(t, "in_tray", False) and not isinstance(t, Tiles)
            )
            inside = [t.id for t in things if min(x0, x1) <= t.x <= max(x0, x1) and min(y0, y1) <= t.y <= max(y0, y1)]
            self.select((self.selection if self.shared.fine else []) + inside)
        elif self.bench.moved:
            self.draft.change(commands.repose(self.draft, self.bench.moved))
            self._version = -1
        self.catch_up()

    def press(self, action: Action) -> None:
        if action in (Action.NEXT_PIECE, Action.PREVIOUS_PIECE):
            names = [name for name, thing in self.draft.things.items() if thing.room == self.viewport.room]
            step = 1 if action == Action.NEXT_PIECE else -1
            at = names.index(self.leader) + step if self.leader in names else min(step, 0)
            self.select([names[at % len(names)]] if names else [])
        elif action in STEP_ACTIONS and (thing := self.draft.things.get(self.leader or "")):
            if isinstance(thing, Area):
                right, up, turn, _ = (step * (FINE if self.shared.fine else 1) for step in STEP_ACTIONS[action][1])
                pose = Pose(thing.x + right * LENGTH_STEP, thing.y + up * LENGTH_STEP, thing.angle + turn, 1)
                self.apply(commands.repose(self.draft, {thing.id: pose}))
            elif not (thing.in_tray and any(STEP_ACTIONS[action][1][:2])):
                self._keys_down.add(action)
                self.piece_controller.press(action, self.shared.fine)

    def release(self, action: Action) -> None:
        self.piece_controller.release(action)
        if self._keys_down == {action}:
            self.let_go()
        self._keys_down.discard(action)

    def update(self, seconds: float) -> None:
        self.viewport.update(seconds)
        self.catch_up()
        self.piece_controller.snap = self.shared.settings.snap
        self.piece_controller.update(seconds, self.shared.fine)
        self.bench.shown.advance(0)

    def _sliding(self, name: str, start: Point) -> Callable[[Point], list[Splice]]:
        source, site = self.draft.source, self.draft.sites[name]
        x, y = (value_of(site.node, axis) for axis in "xy")

        def splices_at(point: Point) -> list[Splice]:
            dx, dy = site.copy.frame.unturned(point[0] - start[0], point[1] - start[1])
            return source.setting(site.node, position(site.node, x + dx, y + dy))

        return splices_at
