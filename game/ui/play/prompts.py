"""Which controls to name in a room's footer."""

from game.puzzle.model.piece import Allow
from game.rules.game import Game
from game.ui.app.screen import ScreenContext
from game.ui.input.controls import DIRECTIONS, Action
from game.ui.widgets.key_prompts import KeyPrompt


def prompts_for(game: Game, selected: int | None, context: ScreenContext) -> list[KeyPrompt]:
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
    if piece.allow & Allow.MOVE:
        prompts.append((name_of(*DIRECTIONS), "move"))
    if piece.allow & Allow.ROTATE:
        prompts.append((name_of(Action.TURN_LEFT, Action.TURN_RIGHT), "turn"))
    if piece.allow & Allow.RESIZE:
        prompts.append((name_of(Action.SHRINK, Action.GROW), "resize"))
    prompts.append((context.name_of_fine, "finer"))
    prompts.append(next_piece)
    if piece.in_tray:
        prompts.append((name_of(Action.STOW), "put back"))
    return prompts
