"""The editor's buttons, and its line of help."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.puzzle.pieces.tiles import Tiles
from game.ui.editor.panels import palette_buttons
from game.ui.input.controls import Action
from game.ui.widgets.buttons import Button

if TYPE_CHECKING:
    from game.ui.editor.editor import Editor

_HELP = "Right-click: add a piece.  Shift-click or drag: select many.  Wheel: zoom.  Ctrl-drag: pan.  F: fit."


def buttons_of(editor: "Editor") -> list[Button]:
    unit, draft, tools, area = editor.unit, editor.draft, editor.tools, editor.canvas.viewport.area
    chamber = tools.piece.id if tools.piece and tools.piece.id in draft.puzzle.chambers else None
    top: list[tuple[str, str, Callable[[], object], bool, bool]] = [
        ("out" if editor.canvas.viewport.room else "back", "Back (Esc)", editor.go_back, True, False),
        ("map", "The pack's map (M)", editor.exits["world"], True, False),
        ("hint", "Where the selected piece wins (H)", partial(editor.press, Action.HINT), True, editor.heat_shown),
        ("snap", "Snap to the grid (G)", partial(editor.press, Action.SNAP), True, editor.shared.settings.snap),
        ("redo", "Redo (Ctrl+Y)", draft.redo, draft.can_redo, False),
        ("undo", "Undo (Ctrl+Z)", draft.undo, draft.can_undo, False),
    ]
    corner = pygame.Rect(0, 0, 36 * unit, 36 * unit).move_to(topright=(editor.rect.right - 10 * unit, 8 * unit))
    found = [
        Button(corner.move(-at * 41 * unit, 0), do, icon, "", tip, on, lit)
        for at, (icon, tip, do, on, lit) in enumerate(top)
    ]
    found.append(
        Button(
            corner.move_to(width=110 * unit).move(-322 * unit, 0),
            editor.exits["test"],
            "play",
            "Test",
            "F5",
            lit=True,
        )
    )
    some, one = bool(editor.canvas.selection), bool(tools.piece)
    bottom = [
        ("Clone", "Duplicate (Ctrl+D)", tools.duplicate, some),
        ("Delete", "Del", tools.delete, some),
        ("Repeat", "Lay it out in a pattern", tools.repeat, some),
        ("Rail", "Add or remove a rail (R)", tools.rail, one),
        ("Zone", "Keep it in a new zone", tools.zone, one),
        ("Wire", "Then click the other end (W)", tools.start_wire, one),
        ("Enter", "Work inside it (Enter)", partial(editor.canvas.enter, chamber), True)
        if chamber
        else ("Tray", "Into or out of the tray", tools.tray, one),
    ]
    first = pygame.Rect(area.left, area.bottom + 8 * unit, min(area.width / len(bottom), 104 * unit) - 4, 32 * unit)
    found += [
        Button(first.move(at * (first.width + 4), 0), do, "", text, tip, on)
        for at, (text, tip, do, on) in enumerate(bottom)
    ]
    if editor.live_analysis.unkept:
        rect = pygame.Rect(0, 0, 130 * unit, 26 * unit).move_to(topright=editor.remarks.rect.move(0, 4 * unit).topright)
        found.append(Button(rect, editor.keep_answer, text="Keep this answer", tip="Store it as the solution (K)"))
    return found + palette_buttons(editor.palette, tools.placing, tools.choose)


def help_line(editor: "Editor") -> str:
    if editor.tools.wiring_from:
        return "Click the piece at the other end of the wire."
    if editor.tools.placing is Tiles:
        return "Drag to paint walls. Start on a wall, or use the right button, to clear. Esc stops."
    if editor.tools.placing:
        return f"Click to place the {editor.tools.placing.tag}. Hold Shift to place several."
    grips = "Drag a dot to move it, or a small one to add a corner. Right-click a dot to remove it."
    return editor.inspector.doc_at(editor.shared.pointer) or (
        grips if any(grip.adds for grip in editor.canvas.grips) else _HELP
    )
