"""Selecting and handling things in the room under edit, by pointer or by keys."""

import math
from contextlib import suppress
from functools import partial

from game.editing.answers.poser import Poser
from game.editing.commands.confining import put_on_rail, rail_at
from game.editing.commands.grips import AnyGrip
from game.editing.commands.moving import Motion, MovingThings
from game.editing.commands.painting import Brush, cover_with_tiles, tiles_at
from game.editing.commands.sockets import free_socket_at, plug
from game.editing.stand_in import StandIn
from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.problems import ProblemError
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.ui.editor.canvas import Canvas
from game.ui.editor.gestures.picking import area_at, is_among, piece_at, socket_set_at, things_between
from game.ui.editor.gestures.strokes import Band, GripStroke, PaintStroke, Stroke
from game.ui.handling.piece_controller import PieceController
from game.ui.handling.pointing import GRAB_PIXELS
from game.ui.handling.stepping import STEP_ACTIONS
from game.ui.input.controls import DIRECTIONS, TAB_STEPS, Action
from game.ui.input.dead_zone import DeadZone
from game.view.camera import Camera

GRIP_PIXELS = 7


class Handling:
    """A gesture is tried out on the draft at each of its steps, and kept when it ends."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._draft = canvas.draft
        self.stroke: Stroke | None = None
        self.hovered: Label | None = None
        self.controller: PieceController | None = None  # of the stand-in
        self._stand_in: StandIn | Poser | None = None
        self._tried: Pose | None = None
        self._keys_down: set[Action] = set()
        self._camera: Camera | None = None
        canvas.on_selection.append(self._cast_stand_in)

    @property
    def busy(self) -> bool:
        return self.pointer_busy or bool(self._keys_down)

    @property
    def pointer_busy(self) -> bool:
        return bool(self.stroke or (self.controller and self.controller.drag))

    def thing_at(self, spot: Point) -> Label | None:
        return self._piece_at(spot) or self._floor_at(spot)

    def grip_at(self, spot: Point) -> AnyGrip | None:
        canvas = self._canvas
        camera = canvas.viewport.camera
        radius = GRIP_PIXELS * canvas.unit
        leader = canvas.leader
        from_middle = math.inf
        if leader and not isinstance(leader, SocketSet | Rail):
            from_middle = math.dist(spot, camera.to_screen(leader.x, leader.y))
        # A dot on the middle of a piece would make the piece hard to pick up.
        if from_middle < radius and not (isinstance(leader, Piece) and leader.rail):
            return None

        def gap(grip: AnyGrip) -> float:
            return math.dist(spot, camera.to_screen(*grip.point))

        usable = [grip for grip in canvas.grips if not grip.adds or from_middle > 4 * radius]
        return min((grip for grip in usable if gap(grip) <= 1.5 * radius), key=gap, default=None)

    def pointer_down(self, spot: Point) -> None:
        canvas = self._canvas
        piece = self._piece_at(spot)
        if grip := self.grip_at(spot):
            self.stroke = GripStroke(self._draft, grip, DeadZone(spot, canvas.unit), canvas.point_at)
        elif self.controller and (handle := self._handle_at(spot, is_over_a_piece=piece is not None)):
            self.controller.grab(0, handle, spot)
        elif label := piece or self._floor_at(spot):
            self._pick_up(label, spot)
        else:
            self.stroke = Band(spot)

    def take_spare(self, index: int, spot: Point) -> None:
        """At the start it is only selected. In an answer it can be dragged into the room."""
        canvas = self._canvas
        canvas.select([canvas.preview.game.puzzle.pieces[index].id])
        if self.controller and canvas.posed is not None:
            self.controller.grab(0, Allow.MOVE, spot)

    def paint(self, spot: Point, erase: bool) -> None:
        canvas = self._canvas
        point = self._point_at(spot)
        if not tiles_at(canvas.contents, canvas.room, point):
            canvas.apply(partial(cover_with_tiles, canvas.contents, canvas.room))
        tiles = tiles_at(canvas.contents, canvas.room, point)
        if tiles and not canvas.viewport.is_moving:
            canvas.select([tiles.id])
            self.stroke = PaintStroke(self._draft, Brush(canvas.contents, tiles, point, erase), self._point_at)
            self.stroke.move_to(spot)

    def pointer_moved(self, spot: Point) -> None:
        if self.stroke:
            self.stroke.move_to(spot)
        elif self.controller:
            self.controller.pointer_moved(spot, self._canvas.context.fine)
            self._try_motion()
        is_in_view = self._canvas.viewport.area.collidepoint(spot)
        self.hovered = self._piece_at(spot) if is_in_view and not self.busy else None

    def press(self, action: Action) -> None:
        if action in TAB_STEPS:
            self.let_go()
            self._select_next(TAB_STEPS[action])
        elif action in STEP_ACTIONS and self.controller:
            is_a_spare = not self.controller.game.board.poses[0].placed
            if not (is_a_spare and action in DIRECTIONS):
                self._keys_down.add(action)
                self.controller.press(action, self._canvas.context.fine)
                self._try_motion()

    def release(self, action: Action) -> None:
        if self.controller:
            self.controller.release(action)
        if self._keys_down == {action}:
            self.let_go()
        self._keys_down.discard(action)

    def let_go(self) -> None:
        """Whatever is in hand is put down where it is."""
        canvas = self._canvas
        if not self.busy:
            return
        stroke = self.stroke
        self.stroke = None
        self._keys_down.clear()
        self._draft.keep()
        if isinstance(stroke, Band):
            corners = self._point_at(stroke.start), self._point_at(stroke.end)
            inside = canvas.contents.in_file_order(things_between(canvas.preview.game, canvas.room, *corners))
            canvas.select([*canvas.selection, *inside] if canvas.context.fine else inside)
        else:
            canvas.select(canvas.selection)

    def update(self, seconds: float) -> None:
        context = self._canvas.context
        if self.controller:
            if self._camera != self._canvas.viewport.camera and not self.busy:
                self._look_through(self.controller)
            self.controller.snap = context.settings.snap
            self.controller.update(seconds, context.fine)
            self._try_motion()

    def _pick_up(self, label: Label, spot: Point) -> None:
        canvas = self._canvas
        others = [each for each in canvas.selection if each != label]
        is_selected = label in canvas.selection
        if canvas.context.fine and canvas.selection[-1:] != [label]:
            canvas.select(others if is_selected else [*others, label])
            return
        canvas.select([*others, label] if is_selected else [label])
        if self.controller and (canvas.posed is not None or not canvas.is_set_by_steps(label)):
            allow = self.controller.game.puzzle.pieces[0].allow
            self.controller.grab(0, next(each for each in Allow if each & allow), spot)

    def _select_next(self, step: int) -> None:
        canvas = self._canvas
        labels = canvas.things_here()
        if not labels:
            return
        first_or_last = min(step, 0)
        number = labels.index(canvas.selection[-1]) + step if canvas.selection else first_or_last
        canvas.select([labels[number % len(labels)]])

    def _handle_at(self, spot: Point, is_over_a_piece: bool) -> Allow | None:
        """A knob comes before any piece under it, but the dial comes after."""
        assert self.controller
        if knob := self.controller.knob_at(spot):
            return knob
        return Allow.ROTATE if not is_over_a_piece and self.controller.is_on_dial(spot) else None

    def _cast_stand_in(self) -> None:
        self.hovered = None
        self._keys_down.clear()
        self._stand_in = self._new_stand_in()
        self.controller = None
        if self._stand_in:
            self._tried = self._stand_in.game.board.poses[0]
            self.controller = PieceController(self._stand_in.game)
            self.controller.snap = self._canvas.context.settings.snap
            self._look_through(self.controller)
            self.controller.select(0)

    def _new_stand_in(self) -> StandIn | Poser | None:
        """In an answer the player's pieces move one at a time, so a group goes without them."""
        canvas = self._canvas
        if canvas.posed is not None:
            return Poser(canvas.preview.game, canvas.posed)
        moving = MovingThings(canvas.contents, [each for each in canvas.selection if not canvas.is_set_by_steps(each)])
        return StandIn(canvas.contents, canvas.preview, moving) if moving.things else None

    def _look_through(self, controller: PieceController) -> None:
        viewport = self._canvas.viewport
        self._camera = viewport.camera
        controller.look_through(viewport.camera, viewport.area, self._canvas.unit)

    def _try_motion(self) -> None:
        stand_in = self._stand_in
        if stand_in is None or stand_in.game.board.poses[0] == self._tried:
            return
        self._tried = stand_in.game.board.poses[0]
        with suppress(ProblemError):
            if isinstance(stand_in, Poser):
                self._canvas.try_pose(stand_in.label, stand_in.start, self._tried)
            else:
                self._draft.try_out(partial(self._move, stand_in.moving, stand_in.motion))

    def _move(self, moving: MovingThings, motion: Motion) -> None:
        """A loose piece that is dragged over a free socket is plugged into it, unless Shift is down. So with a rail."""
        canvas = self._canvas
        moving.move(motion)
        piece = moving.loose_piece
        drag = self.controller.drag if self.controller else None
        if piece and drag and drag.kind == Allow.MOVE and not canvas.context.fine:
            socket = free_socket_at(canvas.contents, canvas.room, motion.goal, piece.id)
            if socket:
                plug(canvas.contents, [piece.id], socket.socket_set.id)
            elif rail := rail_at(canvas.contents, canvas.room, motion.goal):
                put_on_rail(canvas.contents, piece.id, rail.id)

    def _point_at(self, spot: Point) -> Point:
        return self._canvas.viewport.camera.to_world(*spot)

    def _piece_at(self, spot: Point) -> Label | None:
        canvas = self._canvas
        return piece_at(canvas.preview.game, canvas.room, self._point_at(spot), self._reach)

    @property
    def _reach(self) -> float:
        return GRAB_PIXELS * self._canvas.unit / self._canvas.viewport.camera.scale

    def _floor_at(self, spot: Point) -> Label | None:
        """A set is picked up by a socket; and once it is selected, also from between them."""
        canvas = self._canvas
        game = canvas.preview.game
        point = self._point_at(spot)
        if label := socket_set_at(game, canvas.room, point, self._reach):
            return label
        if rail := rail_at(canvas.contents, canvas.room, point, self._reach):
            return rail.id
        if canvas.selected_set and is_among(canvas.selected_set, point):
            return canvas.selected_set.id
        return area_at(game, canvas.room, point)
