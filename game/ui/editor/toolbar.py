"""The editor's buttons, and its line of help."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.puzzle.pieces.chambers import Chamber
from game.ui.input.controls import Action
from game.ui.widgets.button import Button

if TYPE_CHECKING:
    from game.ui.editor.editor import Editor


def buttons_of(editor: "Editor") -> list[Button]:
    buttons = [*_top_buttons(editor), *_bottom_buttons(editor)]
    if editor.views.steps_to_keep:
        unit = editor.unit
        corner = editor.remarks.rect.move(-8 * unit, 8 * unit).topright
        keep = _button(editor, Action.KEEP_ANSWER, "Save it in the file, as the way to win", text="Keep this answer")
        keep.rect = pygame.Rect(0, 0, 124 * unit, 26 * unit).move_to(topright=corner)
        buttons.append(keep)
    return buttons


def help_line(editor: "Editor") -> str:
    tools = editor.tools
    if tools.is_wiring:
        return "Click the piece at the other end of the wire."
    if tools.is_painting:
        return "Drag to paint walls. Start on a wall, or use the right button, to clear. Esc stops."
    if doc := editor.inspector.form.doc_at(editor.context.pointer):
        return doc
    if tools.is_laying_sockets:
        return "Click: one socket.  Drag: a grid.  Shift: off the pitch.  Right button: remove.  Esc: stop."
    if tools.placing:
        return f"Click to place the {tools.placing.spoken()}. Hold Shift to place several."
    if editor.canvas.posed is not None:
        return "It moves as the player could move it. The panel shows how it starts; choose Start to drag that."
    if any(map(editor.canvas.is_set_by_steps, editor.canvas.selection)):
        return "The panel edits them all. Here the player's pieces move only one at a time, so they stay behind."
    if len(editor.canvas.selection) > 1:
        return "They move, turn and resize as one, and the panel edits them all. Shift-click adds or drops one."
    if editor.canvas.selected_set:
        return "Drag between the sockets to move the set. Drag a dot to move one, or right-click it to remove it."
    if any(grip.adds for grip in editor.canvas.grips):
        return "Drag a dot to move it, or a small one to add a corner. Right-click a dot to remove it."
    fit = editor.context.name_of(Action.FIT)
    return f"Right-click: add a piece.  Shift-click or drag: select many.  Wheel: zoom.  Ctrl-drag: pan.  {fit}: fit."


def _top_buttons(editor: "Editor") -> list[Button]:
    unit = editor.unit
    history = editor.draft.history
    buttons = [
        _back_button(editor),
        _button(editor, Action.MAP, "The pack's map", icon="map"),
        _button(editor, Action.HEAT_MAP, "Where the selected piece wins", icon="hint", lit=editor.shows_heatmap),
        _button(editor, Action.SNAP, "Snap to the grid", icon="snap", lit=editor.context.settings.snap),
        _button(editor, Action.REDO, "Redo", icon="redo", enabled=history.can_redo),
        _button(editor, Action.UNDO, "Undo", icon="undo", enabled=history.can_undo),
    ]
    corner = pygame.Rect(0, 0, 36 * unit, 36 * unit).move_to(topright=(editor.rect.right - 10 * unit, 8 * unit))
    for number, button in enumerate(buttons):
        button.rect = corner.move(-number * 41 * unit, 0)
    test = _button(editor, Action.TEST, "Play it", icon="play", text="Test", lit=True)
    test.rect = corner.move_to(width=110 * unit).move(-322 * unit, 0)
    tip = "Copy the puzzle as a line of text, without its answer"
    share = Button(
        test.rect.move_to(width=80 * unit).move(-85 * unit, 0), editor.tools.copy_whole_puzzle, text="Share", tip=tip
    )
    return [*buttons, test, share]


def _back_button(editor: "Editor") -> Button:
    if editor.canvas.room:
        return Button(pygame.Rect(), editor.leave_chamber, icon="out", tip="Out of this chamber")
    return Button(pygame.Rect(), editor.leave, icon="back", tip="Leave the editor (Shift+Esc)")


def _bottom_buttons(editor: "Editor") -> list[Button]:
    tools = editor.tools
    has_any = bool(editor.canvas.selection)
    has_a_piece = tools.piece is not None
    nowhere = pygame.Rect()
    buttons = [
        _button(editor, Action.DUPLICATE, "Duplicate", text="Clone", enabled=has_any),
        _button(editor, Action.DELETE, "Delete", text="Delete", enabled=has_any),
        Button(nowhere, tools.repeat, text="Repeat", tip="Lay it out in a pattern", enabled=has_any),
        _button(editor, Action.RAIL, "Add or remove a rail", text="Rail", enabled=has_a_piece),
        Button(nowhere, tools.add_zone, text="Zone", tip="Keep it in a new zone", enabled=has_a_piece),
        _button(editor, Action.WIRE, "Then click the other end", text="Wire", enabled=has_a_piece),
    ]
    if isinstance(tools.piece, Chamber):
        buttons.append(_button(editor, Action.CONFIRM, "Work inside it", text="Enter"))
    else:
        buttons.append(
            Button(nowhere, tools.toggle_tray, text="Tray", tip="Into or out of the tray", enabled=has_a_piece)
        )
    unit = editor.unit
    area = editor.canvas.viewport.area
    pitch = int(min(area.width / len(buttons), 104 * unit))
    first = pygame.Rect(area.left, area.bottom + 8 * unit, pitch - 4 * unit, 32 * unit)
    for number, button in enumerate(buttons):
        button.rect = first.move(number * pitch, 0)
    return buttons


def _button(
    editor: "Editor", action: Action, tip: str, icon: str = "", text: str = "", enabled: bool = True, lit: bool = False
) -> Button:
    """One that does what a key does, and names the key. It is given its place afterwards."""
    key = editor.context.name_of(action)
    tip = f"{tip} ({key})" if key else tip
    return Button(pygame.Rect(), partial(editor.press, action), icon=icon, text=text, tip=tip, enabled=enabled, lit=lit)
