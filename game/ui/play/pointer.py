"""What the pointer does in a room: it handles pieces, or else it pans, zooms and enters chambers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.puzzle.model.piece import Allow
from game.ui.handling.piece_controller import PieceController
from game.ui.input.controls import COMMAND
from game.ui.input.dead_zone import DeadZone
from game.ui.viewing.follower import Follower
from game.ui.viewing.navigator import Navigator

# A spin of the wheel that began as a zoom stays one, though it brings a piece under the pointer.
_SPIN_SECONDS = 0.5
_FAR_AWAY = (-1e6, -1e6)  # beyond the reach of any piece that lies off the screen


class _Click(NamedTuple):
    """A press that has not become a drag yet, and what it does if it never does."""

    dead_zone: DeadZone
    effect: Callable[[], object]


class Pointer:
    def __init__(self, pieces: PieceController, navigator: Navigator, follower: Follower) -> None:
        self._pieces = pieces
        self._display = navigator.display
        self._navigator = navigator
        self._follower = follower
        self._spot: Point = _FAR_AWAY
        self._click: _Click | None = None
        self._command_is_down = False
        self._zooming_for = 0.0  # seconds more
        self._has_been_in_the_room = False  # in this drag

    def watch(self, event: pygame.Event) -> None:
        """For Ctrl and the middle button."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._command_is_down = bool(event.mod & COMMAND)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_MIDDLE:
            if self._display.area.collidepoint(event.pos):
                self._navigator.take_hold(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_MIDDLE:
            self._navigator.drop()

    def down(self, spot: Point) -> None:
        self._navigator.is_panning = False
        self._spot = spot
        self._has_been_in_the_room = True
        if not self._display.area.collidepoint(spot):
            self._pieces.select(None)
            return
        self._look()
        self._pieces.pointer_down(spot)
        if not self._pieces.drag:
            self._navigator.take_hold(spot)
        chamber = self._display.chamber_at(spot)
        if chamber and self._holds_nothing_but(chamber):
            self._click = _Click(DeadZone(spot, self._navigator.unit), partial(self._navigator.enter, chamber))

    def take_spare(self, index: int, spot: Point) -> None:
        self._spot = spot
        self._has_been_in_the_room = False
        self._follower.show(index)
        room = self._pieces.game.puzzle.pieces[index].room
        if room not in self._display.cameras:
            self._display.steering.arrive()
        if room not in self._display.cameras:  # its chamber has melted
            return
        self._look()
        self._pieces.grab(index, Allow.MOVE, spot)
        self._click = _Click(DeadZone(spot, self._navigator.unit), partial(self._bring_out, index))

    def moved(self, spot: Point, fine: bool) -> None:
        self._spot = spot
        if self._click and self._click.dead_zone.is_left(spot):
            self._click = None
        if self._navigator.is_dragging and not self._click:
            self._navigator.drag_to(spot)
        is_in_the_room = self._display.area.collidepoint(spot) and not self._navigator.is_dragging
        self._pieces.pointer_moved(spot if is_in_the_room or self._pieces.drag else _FAR_AWAY, fine)

    def up(self, into_tray: bool, backwards: bool) -> None:
        self._pieces.drop(into_tray, backwards)
        self._navigator.drop()
        if self._click:
            self._click.effect()
        self._click = None

    def scroll(self, notches: float, fine: bool) -> None:
        """The wheel turns the piece that is held, pointed at, or selected and in view. Else, or with Ctrl, it zooms."""
        pieces = self._pieces
        spot = self._navigator.context.pointer
        is_pointing = pieces.hovered_piece is not None and not self._zooming_for
        has_a_piece = pieces.drag or is_pointing or self._follower.spot_in_view(pieces.selected)
        if has_a_piece and not self._command_is_down:
            pieces.scroll(notches, fine)
        elif self._display.area.collidepoint(spot):
            self._zooming_for = _SPIN_SECONDS
            self._navigator.zoom(notches, spot)

    def let_go(self) -> None:
        self._click = None
        self._command_is_down = False  # its release may go to another screen
        self._navigator.let_go()
        self._pieces.let_go()

    def update(self, seconds: float, fine: bool) -> None:
        """After the view has moved."""
        self._zooming_for = max(self._zooming_for - seconds, 0.0)
        drag = self._pieces.drag
        self._follower.follow_moves(is_held=drag is not None)
        # The way to the tray and back leads over the bottom edge.
        self._has_been_in_the_room |= not self._follower.is_at_the_edge(self._spot)
        is_carrying = drag and drag.kind == Allow.MOVE and self._pieces.dragging and self._has_been_in_the_room
        is_over_the_tray = self._spot[1] > self._display.area.bottom
        self._follower.follow_drag(self._spot if is_carrying and not is_over_the_tray else None, seconds)

        self._pieces.room = self._display.room
        self._look()
        if self._pieces.dragging:
            self._pieces.pointer_moved(self._spot, fine)

    def _look(self) -> None:
        display = self._display
        navigator = self._navigator
        self._pieces.look_into(display.cameras, display.area, navigator.unit, navigator.context.pointer_width)

    def _holds_nothing_but(self, chamber: str) -> bool:
        pieces = self._pieces
        return not pieces.drag or pieces.selected == pieces.game.puzzle.index_of[chamber]

    def _bring_out(self, index: int) -> None:
        self._pieces.bring_out(self._display.middle_if_away(self._pieces.game.puzzle.pieces[index].room))
