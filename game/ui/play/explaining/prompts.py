"""Which controls to name in a room's key bar. Each part of the screen says what works with it."""

from game.puzzle.model.piece import Allow, Piece
from game.ui.app.context import ScreenContext
from game.ui.handling.beams.beam_controller import BeamController
from game.ui.handling.beams.prompts import finer_prompts
from game.ui.handling.dragging import Drag
from game.ui.handling.gestures import goes_by_steps
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.play.explaining.parts import Parts
from game.ui.widgets.key_prompts import KeyBar, KeyPrompt
from game.ui.widgets.radial_menu import RadialMenu

_DRAG_VERBS = {Allow.MOVE: "to set it down", Allow.ROTATE: "to leave it turned", Allow.RESIZE: "to leave it this size"}


def mode_prompts(parts: Parts, popup: RadialMenu | None, context: ScreenContext) -> list[KeyPrompt]:
    """Of whatever has taken the controls over. None, if nothing has."""
    name_of = context.name_of
    pieces = parts.pieces
    if popup:
        choosing = name_of(*DIRECTIONS), "choose"
        return [choosing, (name_of(Action.CONFIRM), popup.effect), (name_of(Action.BACK), "close")]
    if parts.hints.playback.busy:
        return [("Tap" if context.on_touch else name_of(Action.BACK), "stop")]
    if (offer := parts.hints.offer) and not context.on_touch:
        return [(name_of(Action.CONFIRM), offer.value.lower()), (name_of(Action.BACK), "not now")]
    if parts.explainer.tour:
        return parts.explainer.prompts()
    if parts.navigator.is_panning:
        return parts.navigator.prompts()
    if aid_prompts := pieces.prompts(context):
        return aid_prompts
    if pieces.drag and pieces.dragging:
        return _while_dragging(pieces, pieces.drag, context)
    return []


def key_bar(parts: Parts, context: ScreenContext) -> KeyBar:
    """Outside any mode."""
    if context.on_touch:
        next_hint = [("Bulb", "next hint")] if parts.hints.words else []
        return KeyBar(next_hint, [*_gestures(parts.pieces), ("Hold", "a thing to read about it"), ("Pinch", "zoom")])
    name_of = context.name_of
    needed = _handling(parts.pieces, context)
    others = [*_aids(parts.pieces, context), *parts.navigator.prompts(), (name_of(Action.INSPECT), "look at things")]
    if parts.time.is_stopped:
        needed = parts.time.prompts(context) + needed
    else:
        others = parts.time.prompts(context) + others
    if parts.hints.words:
        needed.append((name_of(Action.HINT), "next hint"))
        # Back puts the hint away before it does anything else.
        others = [prompt for prompt in others if prompt[0] != name_of(Action.BACK)]
    if context.on_gamepad:
        menu = name_of(Action.COMMANDS)
        needed.append((menu, "more"))
        others = [prompt for prompt in others if prompt[0] != menu]
    return KeyBar(needed, others)


def _gestures(pieces: BeamController) -> list[KeyPrompt]:
    """What a finger can do to the selected piece, besides what its handles and buttons show."""
    game = pieces.game
    if pieces.selected is None:
        return [("Drag", "a brass piece")] if game.puzzle.movable else []
    piece = game.puzzle.pieces[pieces.selected]
    if not game.board.poses[pieces.selected].placed:
        return [("Drag", "it into the room")] if piece.in_tray else []
    prompts = []
    if piece.allow & Allow.MOVE:
        prompts.append(("Drag", "it to another socket" if piece.sockets else "it to move it"))
    if piece.angle_step:
        prompts.append(("Tap", "it to turn it"))
    elif pieces.can_aim:
        prompts.append(("Aim", "by dragging its beam"))
    return prompts


def _handling(pieces: BeamController, context: ScreenContext) -> list[KeyPrompt]:
    game = pieces.game
    selected = pieces.selected
    name_of = context.name_of
    if selected is None or not (game.board.poses[selected].placed or game.puzzle.pieces[selected].in_tray):
        return _with_none_selected(pieces, context)
    next_piece = [(name_of(Action.NEXT_PIECE), "next piece")] if len(game.puzzle.movable) > 1 else []
    if not game.board.poses[selected].placed:
        dragging = [] if context.on_gamepad else [("Drag", "it into the room")]
        return [*dragging, (name_of(Action.CONFIRM), "place it"), *next_piece]

    piece = game.puzzle.pieces[selected]
    prompts = _ways_to_handle(piece, context)
    if pieces.is_hopping:
        prompts.append((name_of(Action.CONFIRM), "set it down"))
    prompts += next_piece
    if piece.in_tray:
        prompts.append((name_of(Action.STOW), "put back"))
    return prompts


def _with_none_selected(pieces: BeamController, context: ScreenContext) -> list[KeyPrompt]:
    game = pieces.game
    if not game.puzzle.movable:
        return []
    prompts = [] if context.on_gamepad else [("Drag", "a brass piece")]
    prompts.append((context.name_of(Action.NEXT_PIECE), "select a piece"))
    if any(game.puzzle.pieces[index].in_tray and not game.board.poses[index].placed for index in game.puzzle.movable):
        prompts.append((context.name_of(Action.TRAY), "take a spare"))
    return prompts


def _aids(pieces: BeamController, context: ScreenContext) -> list[KeyPrompt]:
    prompts = []
    if pieces.can_aim:
        prompts.append((context.name_of(Action.AIM), "aim its beam"))
    if pieces.can_glide:
        prompts.append((context.name_of(Action.GLIDE), "slide on the beam"))
    return prompts


def _while_dragging(pieces: BeamController, drag: Drag, context: ScreenContext) -> list[KeyPrompt]:
    """Keys do nothing to a piece that the pointer holds."""
    piece = drag.gesture.piece
    if carry := pieces.dragged_carry:
        prompts = [("Let go", "to plug it in" if carry.displaced is None else "to swap them")]
    else:
        prompts = [("Let go", _DRAG_VERBS[drag.kind])]
    if drag.kind == Allow.MOVE and piece.allow & Allow.ROTATE and not context.on_touch:
        prompts.append(("Wheel", "turn"))
    if not goes_by_steps(piece, drag.kind):
        prompts += finer_prompts(context)
    if drag.kind == Allow.MOVE and piece.in_tray:
        prompts.append(("Drag", "below the room to put it back"))
    return prompts


def _ways_to_handle(piece: Piece, context: ScreenContext) -> list[KeyPrompt]:
    name_of = context.name_of
    prompts = []
    if piece.allow & Allow.MOVE:
        prompts.append((name_of(*DIRECTIONS), "next socket" if piece.sockets else "move"))
    if piece.allow & Allow.ROTATE:
        keys = name_of(Action.TURN_LEFT, Action.TURN_RIGHT)
        can_click = piece.angle_step and not context.on_gamepad
        prompts.append((f"Click, {keys}" if can_click else keys, "turn"))
    if piece.allow & Allow.RESIZE:
        prompts.append((name_of(Action.SHRINK, Action.GROW), "resize"))
    if any(piece.allow & kind and not goes_by_steps(piece, kind) for kind in Allow):
        prompts += finer_prompts(context)
    return prompts
