"""Which controls to name in a room's footer."""

from game.puzzle.model.piece import Allow, Piece
from game.ui.app.screen import ScreenContext
from game.ui.handling.gestures import goes_by_steps
from game.ui.handling.piece_controller import PieceController
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.widgets.key_prompts import KeyPrompt


def prompts_for(controller: PieceController, context: ScreenContext) -> list[KeyPrompt]:
    game = controller.game
    selected = controller.selected
    name_of = context.name_of
    prompts = []
    if selected is None:
        if not context.on_gamepad:
            prompts.append(("Drag", "a brass piece"))
        return [*prompts, (name_of(Action.NEXT_PIECE), "select a piece")]

    next_piece = name_of(Action.NEXT_PIECE), "next piece"
    if not game.board.poses[selected].placed:
        if not context.on_gamepad:
            prompts.append(("Drag", "it into the room"))
        return [*prompts, (name_of(Action.CONFIRM), "place it"), next_piece]

    piece = game.puzzle.pieces[selected]
    if carry := controller.dragged_carry:
        return _while_carrying(piece, is_swapping=carry.displaced is not None)
    prompts += _ways_to_handle(piece, context)
    if controller.is_hopping:
        prompts.append((name_of(Action.CONFIRM), "set it down"))
    prompts.append(next_piece)
    if piece.in_tray:
        prompts.append((name_of(Action.STOW), "put back"))
    return prompts


def _while_carrying(piece: Piece, is_swapping: bool) -> list[KeyPrompt]:
    prompts = [("Let go", "to swap them" if is_swapping else "to plug it in")]
    if piece.allow & Allow.ROTATE:
        prompts.append(("Wheel", "turn"))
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
        prompts.append((context.name_of_fine, "finer"))
    return prompts
