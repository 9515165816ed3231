"""A field for one line of text."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from itertools import pairwise

import pygame

from game.geometry.points import Point
from game.ui.input.clipboard import from_clipboard, to_clipboard
from game.ui.input.controls import Action
from game.ui.input.dead_zone import DeadZone
from game.ui.input.presses import command_of
from game.ui.widgets.edited_line import EditedLine
from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look, Widget
from game.view.paint.text import caret_positions, label, put, text_width
from game.view.theme import mix

_STEP_KEYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
_DELETE_KEYS = {pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}
_BY_WORD = pygame.KMOD_CTRL | pygame.KMOD_ALT  # Alt is the Mac's way
_NARROWEST_LETTER = 2  # in pixels
_PLAIN_HEIGHT = 25  # at an interface scale of 1


class TextField(Widget):
    """It shows its `value`, except while it has the focus and a copy of the value is being edited.

    A commit hands the copy to `on_commit` if it differs. Whoever accepts it sets the new value.
    """

    holds_pointer = True

    def __init__(self, rect: pygame.Rect, value: str, on_commit: Callable[[str], object]) -> None:
        super().__init__(rect)
        self.value = value
        self.on_commit = on_commit
        self.focused = False
        self.selects_all = False  # at the click that gives it the focus, so that its text is typed over
        self.line = EditedLine(value)
        self.composition = ""  # what an input method has of a word so far
        self._selecting_click: DeadZone | None = None
        self._first_shown = 0

    @property
    def text(self) -> str:
        return self.line.text if self.focused else self.value

    def set_value(self, value: str) -> None:
        """What has been typed is kept."""
        if value != self.value and self.line.text == self.value:
            self.line = EditedLine(value)
            self.line.select_all()
        self.value = value

    def focus(self) -> None:
        if self.focused:
            return
        self.focused = True
        self.line = EditedLine(self.value)
        self._first_shown = 0
        self.composition = ""
        pygame.key.start_text_input()

    def commit(self) -> None:
        typed = self.text
        self.cancel()
        if typed != self.value:
            self.on_commit(typed)

    def cancel(self) -> None:
        if self.focused:
            self.focused = False
            pygame.key.stop_text_input()

    def type(self, text: str) -> None:
        self.composition = ""
        self.line.insert(text)

    def key_down(self, event: pygame.Event) -> None:
        if self.composition:  # the key is the input method's
            return
        selecting = bool(event.mod & pygame.KMOD_SHIFT)
        by_word = bool(event.mod & _BY_WORD)
        if event.key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.commit()
        elif event.key == pygame.K_ESCAPE:
            self.cancel()
        elif event.key in _STEP_KEYS:
            self.line.step(_STEP_KEYS[event.key], by_word, selecting)
        elif event.key in _DELETE_KEYS:
            self.line.delete(_DELETE_KEYS[event.key], by_word)
        elif event.key == pygame.K_HOME:
            self.line.move_to(0, selecting)
        elif event.key == pygame.K_END:
            self.line.move_to(len(self.line.text), selecting)
        elif command := command_of(event):
            self._obey(command)

    def pointer_down(self, spot: Point) -> None:
        selecting = self.focused and bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        selects_all = self.selects_all and not self.focused
        self.focus()
        self.line.move_to(self._index_at(spot[0]), selecting)
        if selects_all:
            self._selecting_click = DeadZone(spot, self.rect.height / _PLAIN_HEIGHT)
            self.line.select_all()

    def pointer_up(self) -> None:
        self._selecting_click = None

    def double_click(self, spot: Point) -> None:
        self.pointer_down(spot)
        self.line.select_word()

    def pointer_dragged(self, spot: Point) -> None:
        if click := self._selecting_click:
            if not click.is_left(spot):
                return
            self._selecting_click = None
            self.line.move_to(self._index_at(click.pressed_at[0]))
        index = self._index_at(spot[0])
        # Past either end, the text scrolls.
        if spot[0] < self.rect.left:
            index -= 1
        elif spot[0] > self.rect.right:
            index += 1
        self.line.move_to(index, selecting=True)

    def draw(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        edge = theme.line
        if self.focused:
            edge = theme.brass
        elif look.hovered is self:
            edge = theme.faint
        surface.blit(plate(self.rect.size, theme.backdrop, edge, look.unit * 0.6), self.rect)
        inner = self._inner
        if self.focused:
            self._draw_edited_line(surface, look)
        else:
            put(surface, label(self.value, self._size, theme.text, width=inner.width), midleft=inner.midleft)

    def _draw_edited_line(self, surface: pygame.Surface, look: Look) -> None:
        theme = look.theme
        inner = self._inner
        shown = self._scroll_to_caret()
        carets = self._carets_in(shown)
        # Letter by letter, since a selection in text of both directions lies in several stretches.
        selected = range(*self.line.span)
        for before, after in pairwise(carets):
            if before in selected:
                left, right = sorted((carets[before], carets[after]))
                surface.fill(mix(theme.panel, theme.brass, 0.4), inner.move_to(left=left, width=right - left))
        put(surface, label(shown, self._size, theme.text), midleft=inner.midleft)
        caret_x = carets.get(self.line.caret, inner.right)
        surface.fill(theme.text, inner.move_to(left=caret_x, width=max(round(look.unit), 1)))
        if self.composition:
            words = label(self.composition, self._size, theme.brass_bright, width=inner.width)
            place = inner.move_to(left=caret_x, width=words.width).clamp(inner)
            surface.fill(theme.panel_hot, place)
            put(surface, words, midleft=place.midleft)

    def _obey(self, command: Action) -> None:
        if command == Action.SELECT_ALL:
            self.line.select_all()
        elif command == Action.PASTE:
            if pasted := from_clipboard().strip("\r\n"):
                self.line.insert(pasted)
        elif command in (Action.COPY, Action.CUT) and self.line.selected:
            to_clipboard(self.line.selected)
            if command == Action.CUT:
                self.line.insert("")

    @property
    def _size(self) -> int:
        return round(self.rect.height * 0.52)

    @property
    def _inner(self) -> pygame.Rect:
        return self.rect.inflate(-self.rect.height * 0.5, -self.rect.height * 0.3)

    def _scroll_to_caret(self) -> str:
        """Returns the stretch of text that then fits. Only that is measured and drawn, however long the rest is."""
        text = self.line.text
        caret = self.line.caret
        self._first_shown = max(min(self._first_shown, caret), self._earliest_start(caret))
        # Leave no room unused at the right.
        self._first_shown = min(self._first_shown, self._earliest_start(len(text)))
        candidate = text[self._first_shown : self._first_shown + self._most_letters]
        lengths = range(1, len(candidate) + 1)
        length = bisect_right(lengths, self._inner.width, key=lambda end: text_width(candidate[:end], self._size))
        return candidate[:length]

    def _earliest_start(self, end: int) -> int:
        """The first index from which the text up to `end` fits."""

        def fits(start: int) -> bool:
            return text_width(self.line.text[start:end], self._size) <= self._inner.width

        return bisect_left(range(end), True, lo=max(end - self._most_letters, 0), key=fits)

    @property
    def _most_letters(self) -> int:
        return max(self._inner.width // _NARROWEST_LETTER, 1)

    def _carets_in(self, shown: str) -> dict[int, int]:
        """The x on the screen of each place for the caret, by its index in the whole text."""
        left = self._inner.left
        positions = caret_positions(shown, self._size)
        return {index: left + x for index, x in enumerate(positions, start=self._first_shown)}

    def _index_at(self, x: float) -> int:
        carets = self._carets_in(self._scroll_to_caret())
        return min(carets, key=lambda index: abs(carets[index] - x))
