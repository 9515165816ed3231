"""The buttons of the pack's screen."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.editing.pack.outline import Level
from game.ui.input.controls import Action
from game.ui.widgets.button import Button

if TYPE_CHECKING:
    from game.ui.pack_editor.pack_map import PackMap


def buttons_of(screen: "PackMap") -> list[Button]:
    buttons = [*_in_header(screen), *_under_outline(screen)]
    level, number = screen.opened.selected
    if level is Level.ROOM:
        layout = screen.layout
        buttons.append(Button(layout.button_row(layout.right, 0), partial(screen.edit_room, number), text="Edit room"))
    return buttons


def _in_header(screen: "PackMap") -> list[Button]:
    unit = screen.unit
    history = screen.opened.edited.history
    place = pygame.Rect(0, 0, 36 * unit, 36 * unit).move_to(topright=(screen.rect.right - 10 * unit, 8 * unit))
    buttons = []
    for action, icon, words, enabled in (
        (Action.BACK, "back", "Back", True),
        (Action.ZOOM_IN, "plus", "Closer", True),
        (Action.ZOOM_OUT, "minus", "Further", True),
        (Action.FIT, "out", "Whole or close", True),
        (Action.REDO, "redo", "Redo", history.can_redo),
        (Action.UNDO, "undo", "Undo", history.can_undo),
    ):
        buttons.append(Button(place, partial(screen.press, action), icon=icon, tip=words, enabled=enabled))
        place = place.move(-41 * unit, 0)
    place = place.move_to(width=146 * unit).move_to(right=place.right)
    if screen.opened.sender.is_working:
        return [*buttons, Button(place, screen.toggle_sending, text="Checking…", tip="Stop")]
    tip = "Check every room, and write the pack as one file to send"
    return [*buttons, Button(place, screen.toggle_sending, text="Make a zip", tip=tip, lit=True)]


def _under_outline(screen: "PackMap") -> list[Button]:
    opened = screen.opened
    part = opened.selected
    layout = screen.layout
    is_a_part = part.level is not Level.PACK
    can_go_up = opened.previous_after_step(-1) is not None
    can_go_down = opened.previous_after_step(1) is not None
    room, chapter = _shared_out(layout.button_row(layout.left, 1), [1, 1], screen.unit)
    up, down, clone, remove = _shared_out(layout.button_row(layout.left, 0), [1, 1, 2, 2.4], screen.unit)
    return [
        Button(room, partial(opened.apply, lambda command: command.add_room(part)), text="+ Room"),
        Button(chapter, partial(opened.apply, lambda command: command.add_chapter(part)), text="+ Chapter"),
        Button(up, partial(opened.step, -1), icon="up", tip="Earlier", enabled=can_go_up),
        Button(down, partial(opened.step, 1), icon="down", tip="Later", enabled=can_go_down),
        Button(clone, partial(opened.apply, lambda command: command.duplicate(part)), text="Clone", enabled=is_a_part),
        Button(remove, partial(opened.apply, lambda command: command.remove(part)), text="Remove", enabled=is_a_part),
    ]


def _shared_out(row: pygame.Rect, shares: list[float], unit: float) -> list[pygame.Rect]:
    rects = []
    left = float(row.left)
    for share in shares:
        width = row.width * share / sum(shares)
        rects.append(row.move_to(left=left + unit, width=width - 2 * unit))
        left += width
    return rects
