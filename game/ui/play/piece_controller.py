"""Selecting and handling pieces, by pointer or by keys."""

import math

import pygame

from game.geometry.points import Point
from game.puzzle.model.moves import Slide, Stow
from game.puzzle.model.piece import Allow
from game.puzzle.pieces.glass import Glass
from game.rules.game import Game
from game.rules.moves.reach import free_spots
from game.ui.input.controls import Action
from game.ui.play.gestures import Drag, Gesture
from game.ui.play.stepping import STEP_ACTIONS, Stepper
from game.view.camera import Camera
from game.view.pieces.handles import Handles, draw_handles, draw_readout, handles_of, outline_sprite
from game.view.pieces.mounts import MOUNT_REACH
from game.view.theme import ink

_GRAB_PIXELS = 14


class PieceController:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.selected: int | None = None
        self.drag: Drag | None = None
        self.snap = False
        self.room = ""
        self._nudger = Stepper(game)
        self._pointer: Point = (-1, -1)
        self._hover: tuple[int, Allow] | None = None
        self.look_through(Camera(1, 0, 0), pygame.Rect(0, 0, 1, 1), 1)

    @property
    def gesture(self) -> Gesture | None:
        return self.drag.gesture if self.drag else self._nudger.gesture

    def look_through(self, camera: Camera, area: pygame.Rect, unit: float) -> None:
        self.let_go()
        self._camera, self._area, self._unit = camera, area, unit

    def let_go(self) -> None:
        self.drag = self._hover = None
        self._nudger.stop()

    def select(self, index: int | None) -> None:
        self.let_go()
        self.selected = index

    def press(self, action: Action, fine: bool) -> None:
        pieces, poses = self.game.puzzle.pieces, self.game.board.poses
        movable = [
            at for at in self.game.puzzle.movable if poses[at].placed or pieces[at].in_tray or at == self.selected
        ]
        if self.drag or not movable:
            return
        if action in (Action.NEXT_PIECE, Action.PREVIOUS_PIECE):
            step = 1 if action == Action.NEXT_PIECE else -1
            at = min(step, 0) if self.selected is None else movable.index(self.selected) + step
            self.select(movable[at % len(movable)])
        elif action in STEP_ACTIONS:
            if self.selected is None:
                self.select(
                    next(
                        (
                            i
                            for i in movable
                            if pieces[i].room == self.room and pieces[i].allow & STEP_ACTIONS[action][0]
                        ),
                        None,
                    )
                )
            if self.selected is not None and (STEP_ACTIONS[action][0] != Allow.MOVE or not self.bring_out()):
                self._nudger.press(action, self.selected, fine, self.snap)
        elif action == Action.CONFIRM:
            self.bring_out()
        elif action == Action.STOW and self.selected is not None:
            self.let_go()
            self.game.play(Stow(self.game.puzzle.pieces[self.selected].id))

    def release(self, action: Action) -> None:
        self._nudger.release(action)

    def bring_out(self, near: Point | None = None) -> bool:
        """If the selected piece is in the tray, put it on a free spot."""
        if self.selected is None or self.game.board.poses[self.selected].placed:
            return False
        if spot := next(free_spots(self.game, self.selected, near), None):
            self.game.play(Slide(self.game.puzzle.pieces[self.selected].id, *spot))
        return True

    def grab(self, index: int, kind: Allow, spot: Point) -> None:
        self.select(index)
        self._pointer = spot
        self.drag = Drag(self.game, index, kind, self._camera.to_world(*spot))

    def pointer_down(self, spot: Point) -> None:
        if found := self.grip_at(spot):
            self.grab(*found, spot)
        else:
            self.select(None)

    def pointer_moved(self, spot: Point, fine: bool) -> None:
        if self.drag and spot != self._pointer:
            self.drag.follow(self._camera.to_world(*spot), fine, self.snap)
        elif not self.drag:
            self._hover = self.grip_at(spot)
        self._pointer = spot

    def scroll(self, notches: float, fine: bool) -> None:
        if self.drag:
            self.drag.spin(notches, fine, self.snap)
            return
        if self._hover and self._hover[0] != self.selected:
            self.select(self._hover[0])
        if self.selected is not None:
            self._nudger.spin(notches, self.selected, fine, self.snap)

    def update(self, seconds: float, fine: bool) -> None:
        self._nudger.update(seconds, fine, self.snap)

    def draw(self, surface: pygame.Surface) -> None:
        pieces, poses, camera = self.game.puzzle.pieces, self.game.board.poses, self._camera
        if self._hover and not self.drag and (index := self._hover[0]) != self.selected and poses[index].placed:
            surface.blit(*outline_sprite(pieces[index], poses[index], camera, self._area, ink.brass, 0.8))
        if self.selected is None:
            return
        piece, pose = pieces[self.selected], poses[self.selected]
        if (gesture := self.gesture) and gesture.blocked and gesture.blocked.placed:
            surface.blit(*outline_sprite(piece, gesture.blocked, camera, surface.get_rect(), ink.bad, 0.7))
        if not pose.placed:
            return
        handles = self.handles(self.selected)
        if self.drag and self.drag.kind == Allow.ROTATE:
            pygame.draw.aaline(surface, ink.brass_dark, handles.centre, self._pointer)
        draw_handles(surface, handles, piece, self.drag.kind if self.drag else self._hover and self._hover[1])
        readings = {
            Allow.ROTATE: f"{round(pose.angle, 2) % 360:g}°",
            Allow.MOVE: f"{round(pose.x, 2):g}, {round(pose.y, 2):g}",
            Allow.RESIZE: f"size {round(pose.size, 2):g}"
            + dict(zip(piece.size_range, (" (least)", " (most)"), strict=True)).get(pose.size, ""),
        }
        shown = [text for kind, text in readings.items() if piece.allow & kind]
        shown += [f"index {piece.index:g}"] if isinstance(piece, Glass) else []
        if shown:
            draw_readout(surface, handles, "   ".join(shown), ink.text, self._area)

    def handles(self, index: int) -> Handles:
        piece, pose = self.game.puzzle.pieces[index], self.game.board.poses[index]
        return handles_of(piece, pose, self._camera, self._area, self._unit)

    def grip_at(self, spot: Point) -> tuple[int, Allow] | None:
        """Knobs come first, then pieces, then the dial."""
        game, chosen, slack = self.game, self.selected, _GRAB_PIXELS * self._unit
        handles = self.handles(chosen) if chosen is not None and game.board.poses[chosen].placed else None
        if handles and chosen is not None:
            for kind, knob in ((Allow.ROTATE, handles.turn), (Allow.RESIZE, handles.resize)):
                if knob and math.dist(spot, knob) <= handles.knob * 1.35:
                    return chosen, kind
        point, reach = self._camera.to_world(*spot), slack / self._camera.scale
        gaps = game.referee.pieces_near(self.room, point, reach + MOUNT_REACH)
        near = [
            (gap, index)
            for index, gap in gaps.items()
            if game.puzzle.pieces[index].allow
            and (gap <= reach or math.dist(point, game.board.poses[index][:2]) <= MOUNT_REACH + reach)
        ]
        if near:
            index = min(near)[1]
            return index, next(kind for kind in Allow if game.puzzle.pieces[index].allow & kind)
        on_dial = handles and handles.turn and abs(math.dist(spot, handles.centre) - handles.dial) <= slack * 0.7
        return (chosen, Allow.ROTATE) if on_dial and chosen is not None else None
