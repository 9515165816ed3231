"""Selecting and handling pieces, by pointer or by keys."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.model.moves import Slide, Stow
from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.glass import Glass
from game.rules.game import Game
from game.rules.moves.reach import free_spots
from game.ui.handling.gestures import Drag, Gesture
from game.ui.handling.stepping import STEP_ACTIONS, Stepper
from game.ui.input.controls import TAB_STEPS, Action
from game.ui.input.dead_zone import DeadZone
from game.view.camera import Camera
from game.view.handles import Handles, draw_handles, draw_readout, handles_of, outline_sprite
from game.view.pieces.mounts import MOUNT_REACH
from game.view.theme import Theme

GRAB_PIXELS = 14


class Handhold(NamedTuple):
    """A piece, and what a drag from here would change."""

    piece: int
    kind: Allow


class PieceController:
    """With nothing selected, keys go back to the piece that was selected last, and never to another."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.room = ""
        self.snap = False
        self.selected: int | None = None
        self.drag: Drag | None = None  # from the press on, before the pointer has moved
        self._last_selected: int | None = None
        self._keys_may_choose = True  # until the first selection
        self._suggested: int | None = None
        self._stepper = Stepper(game)
        self._pointer: Point = (-1, -1)
        self._hovered: Handhold | None = None
        self._camera = Camera(1, 0, 0)
        self._area = pygame.Rect(0, 0, 1, 1)
        self._unit = 1.0
        self._dead_zone = DeadZone(self._pointer, self._unit)

    @property
    def gesture(self) -> Gesture | None:
        """The drag's, or else that of the last keys or spin, until `let_go`."""
        return self.drag.gesture if self.drag else self._stepper.gesture

    @property
    def dragging(self) -> bool:
        """Whether a piece is held and the pointer has left the dead zone."""
        return self.drag is not None and self._dead_zone.is_left(self._pointer)

    def look_through(self, camera: Camera, area: pygame.Rect, unit: float) -> None:
        self.let_go()
        self._camera = camera
        self._area = area
        self._unit = unit

    def let_go(self) -> None:
        self.drag = None
        self._hovered = None
        self._stepper.stop()

    def select(self, index: int | None) -> None:
        self.let_go()
        self.selected = index
        if index is not None:
            self._last_selected = index
            self._keys_may_choose = False
            self._suggested = None

    def suggest(self, index: int) -> None:
        """A hint points at a piece. It takes the keys only if no other piece has had them; else Tab goes to it."""
        if self._keys_may_choose or index == self._last_selected:
            self.select(index)
        else:
            self.select(None)
            self._suggested = index

    def carry_on_from(self, earlier: "PieceController") -> None:
        """After the puzzle's file has been edited, when pieces may have other indices and other ids."""
        if earlier._keys_may_choose:
            return
        self.select(None)
        self._keys_may_choose = False
        self._last_selected = None
        if earlier._last_selected is not None:
            self._last_selected = self._index_of_same(earlier.game.puzzle.pieces[earlier._last_selected])
        if earlier.selected is not None:
            self.select(self._last_selected)

    def _index_of_same(self, old: Piece) -> int | None:
        pieces = self.game.puzzle.pieces

        def is_alike(piece: Piece) -> bool:
            return type(piece) is type(old) and (piece.room, piece.x, piece.y) == (old.room, old.x, old.y)

        alike = [index for index in self.game.puzzle.movable if is_alike(pieces[index])]
        if len(alike) > 1:
            alike = [index for index in alike if pieces[index].id == old.id]
        return alike[0] if alike else None

    # Keys

    def press(self, action: Action, fine: bool) -> None:
        if self.drag:
            return
        if action in TAB_STEPS:
            self._select_next(TAB_STEPS[action])
        elif action in STEP_ACTIONS:
            self._step(action, fine)
        elif action == Action.CONFIRM:
            self.bring_out()
        elif action == Action.STOW and self.selected is not None:
            self.let_go()
            self.game.play(Stow(self.game.puzzle.pieces[self.selected].id))

    def release(self, action: Action) -> None:
        self._stepper.release(action)

    def update(self, seconds: float, fine: bool) -> None:
        self._stepper.update(seconds, fine, self.snap)

    def bring_out(self, near: Point | None = None) -> bool:
        """If the selected piece is in the tray, put it on a free spot."""
        if self.selected is None or self.game.board.poses[self.selected].placed:
            return False
        if spot := next(free_spots(self.game, self.selected, near), None):
            self.game.play(Slide(self.game.puzzle.pieces[self.selected].id, *spot))
        return True

    def _selectable(self) -> list[int]:
        """All that can be handled, but for those that have melted away."""
        pieces = self.game.puzzle.pieces
        poses = self.game.board.poses
        return [
            index
            for index in self.game.puzzle.movable
            if poses[index].placed or pieces[index].in_tray or index == self.selected
        ]

    def _selectable_here(self) -> list[int]:
        return [index for index in self._selectable() if self.game.puzzle.pieces[index].room == self.room]

    def _select_next(self, step: int) -> None:
        selectable = self._selectable()
        if self.selected in selectable:
            self.select(selectable[(selectable.index(self.selected) + step) % len(selectable)])
        elif self._suggested in selectable:
            self.select(self._suggested)
        elif candidates := self._selectable_here() or selectable:
            self.select(candidates[0] if step > 0 else candidates[-1])

    def _step(self, action: Action, fine: bool) -> None:
        freedom = STEP_ACTIONS[action].freedom
        if self.selected is None:
            self.select(self._piece_for_keys(freedom))
        if self.selected is None:
            return
        if freedom == Allow.MOVE and self.bring_out():
            return
        self._stepper.press(action, self.selected, fine, self.snap)

    def _piece_for_keys(self, freedom: Allow) -> int | None:
        here = self._selectable_here()
        if self._keys_may_choose:
            return next((index for index in here if self.game.puzzle.pieces[index].allow & freedom), None)
        return self._last_selected if self._last_selected in here else None

    # The pointer

    def grab(self, index: int, kind: Allow, spot: Point) -> None:
        self.select(index)
        self._pointer = spot
        self._dead_zone = DeadZone(spot, self._unit)
        self.drag = Drag(self.game, index, kind, self._camera.to_world(*spot))

    def pointer_down(self, spot: Point) -> None:
        if handhold := self.handhold_at(spot):
            self.grab(handhold.piece, handhold.kind, spot)
        else:
            self.select(None)

    def pointer_moved(self, spot: Point, fine: bool) -> None:
        if not self.drag:
            self._hovered = self.handhold_at(spot)
        elif spot != self._pointer and self._dead_zone.is_left(spot):
            self.drag.follow(self._camera.to_world(*spot), fine, self.snap)
        self._pointer = spot

    def drop(self, into_tray: bool) -> None:
        """End a drag. A piece that is carried `into_tray` is put back, in the same step to undo."""
        if self.drag and self.dragging and into_tray and self.drag.kind == Allow.MOVE:
            self.game.play(Stow(self.drag.gesture.piece.id), self.drag.gesture)
        self.drag = None

    def scroll(self, notches: float, fine: bool) -> None:
        if self.drag:
            self.drag.spin(notches, fine, self.snap)
            return
        if self._hovered and self._hovered.piece != self.selected:
            self.select(self._hovered.piece)
        if self.selected is not None:
            self._stepper.spin(notches, self.selected, fine, self.snap)

    def handles(self, index: int) -> Handles:
        piece = self.game.puzzle.pieces[index]
        return handles_of(piece, self.game.board.poses[index], self._camera, self._area, self._unit)

    def handhold_at(self, spot: Point) -> Handhold | None:
        """Knobs come first, then pieces by the first of their freedoms, then the dial."""
        if self.selected is not None and (knob := self.knob_at(spot)):
            return Handhold(self.selected, knob)
        point = self._camera.to_world(*spot)
        reach = GRAB_PIXELS * self._unit / self._camera.scale
        index = piece_near(self.game, self.room, point, reach, counts=lambda piece: bool(piece.allow))
        if index is not None:
            allow = self.game.puzzle.pieces[index].allow
            return Handhold(index, next(kind for kind in Allow if allow & kind))
        if self.selected is not None and self.is_on_dial(spot):
            return Handhold(self.selected, Allow.ROTATE)
        return None

    def knob_at(self, spot: Point) -> Allow | None:
        if handles := self._shown_handles():
            for kind, knob in ((Allow.ROTATE, handles.turn), (Allow.RESIZE, handles.resize)):
                if knob and math.dist(spot, knob) <= handles.knob * 1.35:
                    return kind
        return None

    def is_on_dial(self, spot: Point) -> bool:
        handles = self._shown_handles()
        if handles is None or handles.turn is None:
            return False
        off_dial = abs(math.dist(spot, handles.centre) - handles.dial)
        return off_dial <= 0.7 * GRAB_PIXELS * self._unit

    def _shown_handles(self) -> Handles | None:
        if self.selected is None or not self.game.board.poses[self.selected].placed:
            return None
        return self.handles(self.selected)

    # Drawing

    def draw(self, surface: pygame.Surface, theme: Theme) -> None:
        self._draw_hovered(surface, theme)
        if self.selected is None:
            return
        piece = self.game.puzzle.pieces[self.selected]
        pose = self.game.board.poses[self.selected]
        blocked = self.gesture.blocked if self.gesture else None
        if blocked and blocked.placed:
            surface.blit(*outline_sprite(piece, blocked, self._camera, surface.get_rect(), theme.bad, 0.7))
        if not pose.placed:
            return
        handles = self.handles(self.selected)
        if self.drag and self.drag.kind == Allow.ROTATE:
            pygame.draw.aaline(surface, theme.brass_dark, handles.centre, self._pointer)
        in_hand = self.drag or self._hovered
        draw_handles(surface, handles, piece, in_hand.kind if in_hand else None, theme=theme)
        if readings := _readings(piece, pose):
            draw_readout(surface, handles, "   ".join(readings), theme.text, self._area, theme=theme)

    def _draw_hovered(self, surface: pygame.Surface, theme: Theme) -> None:
        if self.drag or not self._hovered or self._hovered.piece == self.selected:
            return
        piece = self.game.puzzle.pieces[self._hovered.piece]
        pose = self.game.board.poses[self._hovered.piece]
        if pose.placed:
            surface.blit(*outline_sprite(piece, pose, self._camera, self._area, theme.brass, 0.8))


def piece_near(game: Game, room: str, point: Point, reach: float, counts: Callable[[Piece], bool]) -> int | None:
    """The nearest piece that `counts` and has its outline, or the mount at its middle, within `reach`."""
    gaps = {}
    for index, gap in game.referee.pieces_near(room, point, reach + MOUNT_REACH).items():
        pose = game.board.poses[index]
        on_mount = math.dist(point, (pose.x, pose.y)) <= MOUNT_REACH + reach
        if (gap <= reach or on_mount) and counts(game.puzzle.pieces[index]):
            gaps[index] = gap
    return min(sorted(gaps), key=lambda index: gaps[index], default=None)


def _readings(piece: Piece, pose: Pose) -> list[str]:
    readings = []
    if piece.allow & Allow.ROTATE:
        readings.append(f"{round(pose.angle, 2) % 360:g}°")
    if piece.allow & Allow.MOVE:
        readings.append(f"{round(pose.x, 2):g}, {round(pose.y, 2):g}")
    if piece.allow & Allow.RESIZE:
        least, most = piece.size_range
        size = round(pose.size, 2)
        at_limits = {least: f"size {size:g} (least)", most: f"size {size:g} (most)"}
        readings.append(at_limits.get(pose.size, f"size {size:g}"))
    if isinstance(piece, Glass):
        readings.append(f"index {piece.index:g}")
    return readings
