"""Which of a screen's widgets gets the pointer and the keyboard."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.geometry.points import Point
from game.ui.input.controls import FIELD_STEPS, Action
from game.ui.input.presses import field_action_of
from game.ui.widgets.radial_menu import RadialMenu
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import NOWHERE, Widget, widget_at, widgets_at, with_children

_REPEAT_DELAY = 0.4
_REPEAT_INTERVAL = 0.035
_DOUBLE_CLICK_SECONDS = 0.35
_DOUBLE_CLICK_PIXELS = 4


class Router:
    """Each method that takes input says whether a widget used it up. If none did, the input is the screen's."""

    def __init__(self, list_widgets: Callable[[], Sequence[Widget]], before_press: Callable[[], None]) -> None:
        self._list_widgets = list_widgets
        self._before_press = before_press
        self.popup: RadialMenu | None = None
        self._seconds = 0.0
        self._button_is_down = False
        self._press_spot = NOWHERE
        self._press_time = -math.inf
        self._held: Widget | None = None
        self._repeating: pygame.Event | None = None
        self._next_repeat = 0.0

    def widgets(self) -> Sequence[Widget]:
        """Those that can be reached: an open popup shuts out the rest."""
        return [self.popup] if self.popup else self._list_widgets()

    @property
    def focus(self) -> TextField | None:
        return next((field for field in self._fields() if field.focused), None)

    @property
    def is_pressed(self) -> bool:
        return self._button_is_down

    def hovered(self, widgets: Sequence[Widget], pointer: Point) -> Widget | None:
        """Nothing lights up as a drag passes over it."""
        if self.popup:
            return None
        if self._held:
            # It may have been made afresh since the press.
            return self._held if self._held in with_children(widgets) else widget_at(widgets, self._press_spot)
        under_pointer = widget_at(widgets, pointer)
        if self._button_is_down and under_pointer is not widget_at(widgets, self._press_spot):
            return None
        return under_pointer

    def pointer_down(self, spot: Point, unit: float) -> bool:
        is_double = (
            self._seconds - self._press_time < _DOUBLE_CLICK_SECONDS
            and math.dist(spot, self._press_spot) <= _DOUBLE_CLICK_PIXELS * unit
        )
        self.pointer_up()  # in case that was lost
        self._button_is_down = True
        self._press_spot = spot
        self._press_time = self._seconds
        widget = widget_at(self.widgets(), spot)
        self.popup = None
        if widget is None:
            return False
        self._before_press()
        if widget.holds_pointer:
            self._held = widget
        if is_double:
            widget.double_click(spot)
        else:
            widget.pointer_down(spot)
        return True

    def pointer_moved(self, spot: Point) -> bool:
        if self._held:
            self._held.pointer_dragged(spot)
            return True
        if not self._button_is_down and (widget := widget_at(self.widgets(), spot)):
            widget.pointer_over(spot)
        return self.popup is not None

    def pointer_up(self) -> bool:
        held = self._held
        self._held = None
        self._button_is_down = False
        if held:
            held.pointer_up()
        return held is not None

    def second_button(self, spot: Point) -> bool:
        widget = widget_at(self.widgets(), spot)
        self.popup = None
        return widget is not None

    def scroll(self, notches: float, pointer: Point) -> bool:
        if self._button_is_down and not self._held:
            return False
        return any(widget.scroll(notches) for widget in widgets_at(self.widgets(), pointer))

    def press(self, action: Action) -> bool:
        popup = self.popup
        if popup is None:
            return False
        if not popup.step(action):
            self.popup = None
            if action == Action.CONFIRM:
                popup.chosen.choice.take()
        return True

    def take_typing(self, event: pygame.Event) -> bool:
        """A field with the focus gets all text and every key. A press anywhere else takes the focus from it."""
        if event.type == pygame.KEYUP and self._repeating and event.key == self._repeating.key:
            self._repeating = None
        if event.type not in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.MOUSEBUTTONDOWN):
            return False
        field = self.focus
        if field is None:
            return False
        if event.type == pygame.TEXTINPUT:
            field.type(event.text)
            return True
        if event.type == pygame.TEXTEDITING:
            field.composition = event.text
            self._repeating = None
            return True
        if event.type == pygame.KEYDOWN:
            self._repeating = event
            self._next_repeat = self._seconds + _REPEAT_DELAY
            self._send_key(field, event)
            return True
        is_wheel = event.button in (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
        if not is_wheel and widget_at(self.widgets(), event.pos) is not field:
            field.commit()
        return False

    def drop_focus(self) -> None:
        if field := self.focus:
            field.commit()

    def let_go(self) -> None:
        self.pointer_up()
        self._repeating = None
        self.drop_focus()

    def update(self, seconds: float) -> None:
        """Repeats a key that is held in a field. The system repeats only the text that keys type."""
        self._seconds += seconds
        while self._repeating and self._seconds >= self._next_repeat:
            self._next_repeat += _REPEAT_INTERVAL
            if field := self.focus:
                self._send_key(field, self._repeating)
            else:
                self._repeating = None

    def _fields(self) -> list[TextField]:
        return [widget for widget in with_children(self.widgets()) if isinstance(widget, TextField)]

    def _send_key(self, field: TextField, event: pygame.Event) -> None:
        action = field_action_of(event)
        if action in FIELD_STEPS:
            self._move_focus(field, FIELD_STEPS[action])
        else:
            field.key_down(event)

    def _move_focus(self, field: TextField, step: int) -> None:
        fields = self._fields()
        following = fields[(fields.index(field) + step) % len(fields)]
        field.commit()
        if following not in self._fields():  # the commit has changed the form
            return
        following.focus()
        following.line.select_all()
        for widget in with_children(self.widgets()):
            if following in widget.children:
                widget.reveal(following)
