"""The controls that are taught: where each helps, its tip, and how it shows that the player has done it."""

from functools import cached_property
from typing import ClassVar

import numpy as np

from game.puzzle.model.piece import Allow, Piece
from game.puzzle.pieces.sensors import Cell
from game.rules.aiming.landings import belongs_on_beams
from game.ui.app.context import ScreenContext
from game.ui.handling.beams.beam_controller import Aid
from game.ui.handling.carrying import Carry
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.play.explaining.parts import Parts
from game.ui.play.timing.time_controls import Pace

# A room with more floor than this, in square units, is shown so small that zooming helps.
_LARGE_FLOOR = 1000


class Lesson:
    """A tip names an action's key or button as {ACTION}, the directions as {MOVE}, and fine control as {FINE}."""

    name: ClassVar[str]  # in the saves
    by_mouse: ClassVar[str]
    by_keys: ClassVar[str]
    by_gamepad: ClassVar[str] = ""  # if that differs from keys
    by_touch: ClassVar[str] = ""  # if that differs from the mouse
    after: ClassVar[str] = ""  # the lesson that must come first

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.game = parts.game
        self.pieces = parts.pieces

    def helps(self) -> bool:
        """By what the room holds."""
        raise NotImplementedError

    def can_be_tried(self) -> bool:
        """As the room stands now."""
        return True

    def is_done(self) -> bool:
        """Whether the player is doing it now. It is asked in every frame."""
        raise NotImplementedError

    def words(self, context: ScreenContext) -> str:
        template = self.by_keys if context.on_keys or context.on_gamepad else self.by_mouse
        if context.on_gamepad and self.by_gamepad:
            template = self.by_gamepad
        elif context.on_touch and self.by_touch:
            template = self.by_touch
        names = {action.name: context.name_of(action) for action in Action if action.name in template}
        return template.format(**names, MOVE=context.name_of(*DIRECTIONS), FINE=context.name_of_fine)


class PieceLesson(Lesson):
    """It helps if the room has a piece that it applies to, and can be tried once such a piece stands there."""

    needs_light: ClassVar[bool] = False

    def applies_to(self, index: int, piece: Piece) -> bool:
        raise NotImplementedError

    def helps(self) -> bool:
        return bool(self.subjects)

    def can_be_tried(self) -> bool:
        if self.needs_light:
            table = self.game.lighting.tree.table
            return bool(np.isin(self.subjects, [table["hit"], table["source"]]).any())
        return any(self.game.board.poses[index].placed for index in self.subjects)

    @cached_property
    def subjects(self) -> list[int]:
        puzzle = self.game.puzzle
        return [index for index in puzzle.movable if self.applies_to(index, puzzle.pieces[index])]


class Notches(PieceLesson):
    name = "notches"
    by_mouse = "Click a piece in a notched ring to turn it a step."
    by_touch = "Tap a piece in a notched ring to turn it a step."
    by_keys = "Select a piece with {NEXT_PIECE}. {TURN_LEFT} and {TURN_RIGHT} turn it a step."

    def applies_to(self, index: int, piece: Piece) -> bool:
        return bool(piece.angle_step)

    def is_done(self) -> bool:
        index = self.pieces.selected
        if index is None:
            return False
        piece = self.game.puzzle.pieces[index]
        return bool(piece.angle_step) and self.game.board.poses[index].angle != piece.angle


class Swapping(PieceLesson):
    name = "swapping"
    by_mouse = "Drop a piece on one in another socket to swap them."
    by_keys = "To swap two pieces, hop one onto the other ({MOVE}) and press {CONFIRM}."

    def applies_to(self, index: int, piece: Piece) -> bool:
        return bool(piece.sockets and piece.allow & Allow.MOVE)

    def can_be_tried(self) -> bool:
        sets = [self.game.puzzle.pieces[at].sockets for at in self.subjects if self.game.board.poses[at].placed]
        return len(set(sets)) < len(sets)

    def is_done(self) -> bool:
        gesture = self.pieces.gesture
        return isinstance(gesture, Carry) and gesture.displaced is not None


class Settling(PieceLesson):
    name = "settling"
    by_mouse = "Drag a spare near a beam, and it settles onto it."
    by_keys = "Take a spare with {TRAY} and bring it near a beam. {GLIDE} settles it onto the beam."

    def applies_to(self, index: int, piece: Piece) -> bool:
        return piece.in_tray and belongs_on_beams(self.game, index)

    def can_be_tried(self) -> bool:
        return True

    def is_done(self) -> bool:
        index = self.pieces.selected
        is_a_spare = index is not None and self.game.puzzle.pieces[index].in_tray
        return is_a_spare and self.pieces.aid_in_use in (Aid.SETTLE, Aid.GLIDE)


class Aiming(PieceLesson):
    name = "aiming"
    needs_light = True
    by_mouse = "Drag the beam that leaves a brass piece to where it should go. The piece turns to suit."
    by_keys = "Press {AIM} with a lit piece selected, and steer its beam ({MOVE}). The piece turns to suit."

    def applies_to(self, index: int, piece: Piece) -> bool:
        return bool(piece.allow & Allow.ROTATE) and not piece.angle_step

    def is_done(self) -> bool:
        return self.pieces.aid_in_use == Aid.AIM


class Chambers(PieceLesson):
    name = "chambers"
    by_mouse = "Pieces in a chamber can be handled from outside. Click its floor for a closer look."
    by_touch = "Pieces in a chamber can be handled from outside. Tap its floor, or pinch, for a closer look."
    by_keys = "{NEXT_PIECE} reaches the pieces in a chamber too. {NEXT_CHAMBER} goes in for a closer look."
    by_gamepad = "{NEXT_PIECE} reaches the pieces in a chamber too. To go in, choose Next chamber from {COMMANDS}."

    def applies_to(self, index: int, piece: Piece) -> bool:
        return bool(piece.room)

    def is_done(self) -> bool:
        gesture = self.pieces.gesture
        return bool(self.parts.navigator.display.room or (gesture and gesture.piece.room))


class Pausing(Lesson):
    name = "pausing"
    by_mouse = "Pause with the button on the left, or {PAUSE}. Pieces can be moved while time stands still."
    by_touch = "Pause with the button on the left. Pieces can be moved while time stands still."
    by_keys = "{PAUSE} pauses, and {STEP_TIME} takes one step. Pieces can be moved while time stands still."

    def helps(self) -> bool:
        machinery = self.game.machinery
        has_a_clock = any(mover.period for mover in machinery.movers)
        return has_a_clock or any(reactor.remembers for reactor in machinery.reactors.values())

    def is_done(self) -> bool:
        return self.parts.time.is_paused


class Speed(Lesson):
    name = "speed"
    by_mouse = "The tortoise on the left slows time, and the arrows hurry it."
    by_keys = "{SLOWER} slows time, and {FASTER} hurries it."
    by_gamepad = "To change the pace of time, press {COMMANDS} and choose Slower or Faster."
    after = Pausing.name

    def helps(self) -> bool:
        """Where something goes round, or takes its time to fill or melt."""
        machinery = self.game.machinery
        has_a_cell = any(isinstance(sensor.piece, Cell) for sensor in machinery.sensors.values())
        return has_a_cell or bool(machinery.heats) or any(mover.period for mover in machinery.movers)

    def is_done(self) -> bool:
        return self.parts.time.pace != Pace.NORMAL


class Gliding(PieceLesson):
    name = "gliding"
    needs_light = True
    by_mouse = "Drag a lit mirror along the beam that comes to it, and it keeps its aim."
    by_keys = "Press {GLIDE} to slide a lit mirror along its beam ({MOVE}). It keeps its aim."
    after = Aiming.name

    def applies_to(self, index: int, piece: Piece) -> bool:
        is_free = piece.allow & Allow.MOVE and piece.allow & Allow.ROTATE
        is_bound = piece.sockets or piece.rail or piece.angle_step
        return bool(is_free and not is_bound and self.game.puzzle.bodies[index].material.reflects)

    def is_done(self) -> bool:
        return self.pieces.aid_in_use == Aid.GLIDE


class Zooming(Lesson):
    name = "zooming"
    by_mouse = "Hold Ctrl and turn the wheel to zoom. Drag the floor to move the view."
    by_touch = "Pinch to zoom. Drag with two fingers to move the view."
    by_keys = "{ZOOM_IN} and {ZOOM_OUT} zoom. {PAN} moves the view."
    by_gamepad = "Hold {FINE} and push the right stick sideways to zoom."

    def helps(self) -> bool:
        puzzle = self.game.puzzle
        is_nested = any(chamber.room for chamber in puzzle.chambers.values())
        return is_nested or puzzle.width * puzzle.height > _LARGE_FLOOR

    def is_done(self) -> bool:
        display = self.parts.navigator.display
        return display.steering.goal.camera.scale != display.framing_of(display.room).camera.scale


class PickingOut(Lesson):
    name = "picking-out"
    by_mouse = "Rest the pointer on a beam or a lit target to pick out its light from the rest."
    by_touch = "Hold a finger on a beam or a lit target to pick out its light from the rest."
    by_keys = "Press {INSPECT} and go to a beam or a lit target to pick out its light from the rest."

    def helps(self) -> bool:
        """Where light starts from two places, or is divided."""
        parents = self.game.lighting.tree.table["parent"]
        return len(np.unique(parents)) < len(parents)

    def is_done(self) -> bool:
        return self.pieces.emphasis.brightness is not None


class Inspecting(Lesson):
    name = "inspecting"
    by_mouse = "Rest the pointer on anything to see what it is and what it is doing."
    by_touch = "Hold a finger on anything to see what it is and what it is doing."
    by_keys = "Press {INSPECT} to see what each thing is and what it is doing."

    def helps(self) -> bool:
        """Where there is more than the lasers, targets, mirrors and walls that speak for themselves."""
        puzzle = self.game.puzzle
        materials = (body.material for body in puzzle.bodies)
        return bool(puzzle.areas or self.game.machinery.mechanisms) or any(each.passes for each in materials)

    def is_done(self) -> bool:
        return self.parts.explainer.is_being_read


class Bypassing(PieceLesson):
    name = "bypassing"
    by_mouse = "Hold {FINE} as you drag to place a piece finely, with no pull toward beams."
    by_touch = "Tap the crosshair above to place pieces finely, with no pull toward beams."
    by_keys = "Hold {FINE} for finer steps. Plain moves and turns are never pulled toward beams."
    after = Settling.name

    def applies_to(self, index: int, piece: Piece) -> bool:
        return belongs_on_beams(self.game, index)

    def is_done(self) -> bool:
        return self.parts.toolbar.is_fine(self.parts.navigator.context) and self.pieces.gesture is not None


# Of those that help, the first is taught first.
LESSONS = (
    Notches,
    Swapping,
    Settling,
    Aiming,
    Chambers,
    Pausing,
    Speed,
    Gliding,
    Zooming,
    PickingOut,
    Inspecting,
    Bypassing,
)
