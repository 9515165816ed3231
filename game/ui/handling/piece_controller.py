"""Hands the pointer and the keys to the parts that select, drag and step a piece."""

from collections.abc import Mapping

import pygame

from game.geometry.points import Point
from game.puzzle.model.moves import Slide, Stow
from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.rules.history import Moment
from game.rules.moves.reach import drop_at, free_spots
from game.ui.handling.carrying import Carry
from game.ui.handling.dragging import Drag
from game.ui.handling.gestures import Gesture
from game.ui.handling.marks import Marks
from game.ui.handling.pointing import Handhold, Pointing
from game.ui.handling.selector import Selector
from game.ui.handling.stepping import STEP_ACTIONS, Stepper
from game.ui.input.controls import TAB_STEPS, Action
from game.ui.input.dead_zone import DeadZone
from game.ui.input.wheel import Wheel
from game.ui.widgets.widget import NOWHERE
from game.view.camera import Camera
from game.view.handles import Handles
from game.view.theme import Theme


class PieceController:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.room = ""
        self.snap = False
        self.shows_coordinates = True
        self.drag: Drag | None = None  # from the press on, before the pointer has moved
        self._selector = Selector(game)
        self._stepper = Stepper(game)
        self._wheel = Wheel()
        self._pointing = Pointing(game, {}, pygame.Rect(0, 0, 1, 1), unit=1.0)
        self._pointer = NOWHERE
        self._hovered: Handhold | None = None
        self._dead_zone = DeadZone(self._pointer, self._pointing.unit)
        self._steps_before_drag = 0
        self._redoable_before_drag: list[Moment] = []

    @property
    def selected(self) -> int | None:
        return self._selector.selected

    @property
    def hovered_piece(self) -> int | None:
        return self._hovered.piece if self._hovered else None

    @property
    def gesture(self) -> Gesture | None:
        """The drag's, or else that of the last keys or spin, until `let_go`."""
        return self.drag.gesture if self.drag else self._stepper.gesture

    @property
    def dragging(self) -> bool:
        """Whether a piece is held and the pointer has left the dead zone."""
        return self.drag is not None and self._dead_zone.is_left(self._pointer)

    @property
    def dragged_carry(self) -> Carry | None:
        """If the pointer is taking a piece from socket to socket."""
        if self.drag and self.dragging and self.drag.kind == Allow.MOVE and isinstance(self.drag.gesture, Carry):
            return self.drag.gesture
        return None

    @property
    def is_hopping(self) -> bool:
        """Whether keys have taken a piece from its socket, and not set it down yet."""
        gesture = self._stepper.gesture
        return isinstance(gesture, Carry) and gesture.is_under_way

    @property
    def offered_sockets(self) -> str:
        """The id of the set that the selected piece can move in, or else the one under the pointer."""
        index = self.hovered_piece if self.selected is None else self.selected
        if index is None:
            return ""
        piece = self.game.puzzle.pieces[index]
        return piece.sockets if piece.allow & Allow.MOVE else ""

    def look_through(self, camera: Camera, area: pygame.Rect, unit: float) -> None:
        """At its own room only, and with nothing in hand."""
        self.let_go()
        self.look_into({self.room: camera}, area, unit)

    def look_into(
        self, cameras: Mapping[str, Camera], area: pygame.Rect, unit: float, pointer_width: float = 0.0
    ) -> None:
        """The pieces of all these rooms can be handled. A drag goes on, unless its room is no longer among them."""
        self._pointing = Pointing(self.game, cameras, area, unit, pointer_width)
        if self.drag and self.drag.room not in cameras:
            self.let_go()

    def let_go(self) -> None:
        self.drag = None
        self._hovered = None
        self._stepper.stop()

    def select(self, index: int | None) -> None:
        self.let_go()
        self._selector.select(index)

    def suggest(self, index: int) -> None:
        self.let_go()
        self._selector.suggest(index)

    def carry_on_from(self, earlier: "PieceController") -> None:
        self._selector.carry_on_from(earlier._selector)

    # Keys

    def press(self, action: Action, fine: bool) -> None:
        if self.drag:
            return
        if action in TAB_STEPS:
            self.select(self._selector.following(TAB_STEPS[action], self.room))
        elif action in STEP_ACTIONS:
            self._step(action, fine)
        elif action == Action.CONFIRM:
            self._stepper.set_down()
            self.bring_out()
        elif action == Action.STOW and self.selected is not None:
            self.let_go()
            self.game.play(Stow(self.game.puzzle.pieces[self.selected].id))

    def release(self, action: Action) -> None:
        self._stepper.release(action)

    def update(self, seconds: float, fine: bool) -> None:
        self._wheel.update(seconds)
        self._stepper.update(seconds, fine, self.snap)

    def bring_out(self, near: Point | None = None) -> bool:
        """If the selected piece is in the tray, put it on a free spot, or on a full board in place of another spare."""
        if self.selected is None or self.game.board.poses[self.selected].placed:
            return False
        piece = self.game.puzzle.pieces[self.selected]
        sockets = self.game.puzzle.sockets_of(piece)
        if spot := next(free_spots(self.game, self.selected, near), None):
            self.game.play(Slide(piece.id, *spot))
        elif sockets and (swap := drop_at(self.game, self.selected, near or sockets[0])):
            self.game.play(swap)
        return True

    def _step(self, action: Action, fine: bool) -> None:
        freedom = STEP_ACTIONS[action].freedom
        if self.selected is None:
            self.select(self._selector.piece_for_keys(freedom, self.room))
        if self.selected is None:
            return
        if freedom == Allow.MOVE and self.bring_out():
            return
        self._stepper.press(action, self.selected, fine, self.snap)

    # The pointer

    def grab(self, index: int, kind: Allow, spot: Point) -> None:
        self._hold(self._drag_of(index, kind, self._pointing.camera_of(index).to_world(*spot)), spot)

    def pointer_down(self, spot: Point) -> None:
        if handhold := self._handhold_at(spot):
            self.grab(handhold.piece, handhold.kind, spot)
        else:
            self.select(None)

    def pointer_moved(self, spot: Point, fine: bool) -> None:
        if not self.drag:
            self._hovered = self._handhold_at(spot)
        elif self._dead_zone.is_left(spot):
            # The view may have moved under a pointer that has not.
            point = self._pointing.cameras[self.drag.room].to_world(*spot)
            if point != self.drag.point:
                self.drag.follow(point, fine, self.snap)
        self._pointer = spot

    def drop(self, into_tray: bool, backwards: bool) -> None:
        """End a press. A piece that is carried `into_tray` is put back, in the same step to undo.

        A press that never became a drag is a click, which may turn a piece, forwards or `backwards`.
        """
        if self.drag and not self.dragging:
            self.drag.click(backwards)
        elif self.drag and into_tray and self.drag.kind == Allow.MOVE:
            self.drag.gesture.stow()
        self.drag = None

    def call_off_drag(self) -> None:
        """What it has done is undone, and Redo offers what it did before the drag."""
        history = self.game.history
        if self.drag and len(history.undoable) > self._steps_before_drag:
            history.undo()
            history.redoable = self._redoable_before_drag
        self.let_go()

    def scroll(self, notches: float, fine: bool) -> None:
        spin = self._wheel.turn(notches)
        if self.drag:
            self.drag.spin(spin, fine, self.snap)
            return
        if self._hovered and self._hovered.piece != self.selected:
            self.select(self._hovered.piece)
        if self.selected is not None:
            self._stepper.spin(spin, self.selected, fine, self.snap)

    def handles(self, index: int) -> Handles:
        return self._pointing.handles(index)

    def knob_at(self, spot: Point) -> Allow | None:
        return self._pointing.knob_at(spot, self.selected)

    def is_on_dial(self, spot: Point) -> bool:
        return self._pointing.is_on_dial(spot, self.selected)

    def _drag_of(self, index: int, kind: Allow, held_at: Point) -> Drag:
        return Drag(self.game, index, kind, held_at)

    def _hold(self, drag: Drag, spot: Point) -> None:
        self.select(drag.gesture.index)
        self._pointer = spot
        self._dead_zone = DeadZone(spot, self._pointing.unit)
        self._steps_before_drag = len(self.game.history.undoable)
        self._redoable_before_drag = self.game.history.redoable
        self.drag = drag

    def _handhold_at(self, spot: Point) -> Handhold | None:
        """The dial comes last."""
        handhold = self._pointing.handhold_at(spot, self.selected, self.room)
        if handhold is None and self.selected is not None and self.is_on_dial(spot):
            return Handhold(self.selected, Allow.ROTATE)
        return handhold

    # Drawing

    def draw(self, surface: pygame.Surface, theme: Theme) -> None:
        hovered = self.hovered_piece
        if hovered is not None and hovered != self.selected and self._pointing.shows(hovered):
            Marks(surface, self._pointing, hovered, theme).draw_hovered()
        if self.selected is not None and self._pointing.shows(self.selected):
            self._draw_selected(Marks(surface, self._pointing, self.selected, theme))

    def _draw_selected(self, marks: Marks) -> None:
        gesture = self.gesture
        if gesture:
            marks.draw_blocked(gesture)
        in_hand = self.drag or self._hovered
        hot = in_hand.kind if in_hand else None
        marks.draw_limits(hot or self._stepper.freedom)
        if self.drag and self.drag.is_tethered:
            marks.draw_tether(self._pointer)
        if carry := self.dragged_carry:
            marks.draw_in_hand(carry)
        else:
            marks.draw_handles(hot)
        if isinstance(gesture, Carry) and gesture.displaced is not None:
            marks.draw_swap(gesture, gesture.displaced)
        else:
            marks.draw_readings(self.shows_coordinates)
