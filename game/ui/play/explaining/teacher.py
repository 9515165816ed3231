"""Showing one tip at a time, until the player has done what it says."""

import pygame

from game.ui.app.context import ScreenContext
from game.ui.play.explaining.lessons import LESSONS, Lesson
from game.ui.play.explaining.parts import Parts
from game.ui.play.explaining.pictures import BUTTON_SIDE, draw_faded, tip_picture
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Look

_MOST_IN_A_ROOM = 3
_FIRST_PAUSE = 1.5
_PAUSE_BETWEEN = 5.0
_LOOKING_INTERVAL = 1.0
_FADE_SECONDS = 0.3
# A tip that has stood this long when the room is won has been read, and is not wanted.
_READING_SECONDS = 6.0
_WIDTH = 440
_GAP = 4
_LEAST_SHARED_WIDTH = 880


class Teacher:
    """A player who finds a control unaided is never told of it."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._lessons = [kind(parts) for kind in LESSONS]
        self.lesson: Lesson | None = None
        self.words = ""
        self.rect = pygame.Rect()
        self._given = 0
        self._seconds_to_next = _FIRST_PAUSE
        self._seconds_shown = 0.0
        self._is_in_footer = False

    @property
    def _context(self) -> ScreenContext:
        return self._parts.navigator.context

    @property
    def _look(self) -> Look:
        return Look(self._context.theme, self._parts.navigator.unit)

    @property
    def _is_in_hand(self) -> bool:
        return bool(self._parts.pieces.drag or self._parts.navigator.is_dragging)

    @property
    def width_in_footer(self) -> int:
        """What the key bar must leave to the tip."""
        return self.rect.width if self.words and self._is_in_footer else 0

    def lay_out(self, bar: pygame.Rect) -> int:
        """A tip never lies on the room. It shares the key bar if that is wide, or else takes a strip above it.

        Returns the height of that strip, which is kept only if a tip is due.
        """
        unit = self._look.unit
        self._is_in_footer = bar.width >= _LEAST_SHARED_WIDTH * unit
        if self._is_in_footer:
            self.rect = bar.move_to(width=_WIDTH * unit)
            return 0
        if not self.lesson and not self._due():
            self.rect = pygame.Rect()
            return 0
        height = bar.height + round(_GAP * unit)
        self.rect = bar.move_to(width=_WIDTH * unit).move_to(right=bar.right, top=bar.top - height)
        return height

    def update(self, seconds: float, may_speak: bool) -> None:
        taught = self._context.settings.taught
        for lesson in self._lessons:
            if lesson.name not in taught and lesson.is_done():
                self._finish(lesson)
        if self.lesson and self._parts.game.solved and self._seconds_shown > _READING_SECONDS:
            self._finish(self.lesson)
        if not may_speak or self._parts.game.solved or not self.rect:
            self.words = ""
            return
        self._seconds_to_next -= seconds
        if not self.lesson and self._seconds_to_next <= 0 and not self._is_in_hand:
            self._begin_next()
        if self.lesson:
            self._seconds_shown += seconds
            self.words = self.lesson.words(self._context)

    def _begin_next(self) -> None:
        self._seconds_to_next = _LOOKING_INTERVAL
        if self._given >= _MOST_IN_A_ROOM:
            return
        self.lesson = next((lesson for lesson in self._due() if lesson.can_be_tried()), None)
        self._seconds_shown = 0.0
        if self.lesson:
            self._given += 1

    def _due(self) -> list[Lesson]:
        taught = self._context.settings.taught
        untaught = (each for each in self._lessons if each.name not in taught and each.after in ("", *taught))
        return [lesson for lesson in untaught if lesson.helps()]

    def _finish(self, lesson: Lesson) -> None:
        self._context.settings.taught.append(lesson.name)
        if lesson is self.lesson:
            self.lesson = None
            self.words = ""
            self._seconds_to_next = _PAUSE_BETWEEN

    def widgets(self) -> list[Button]:
        lesson = self.lesson
        if not (lesson and self.words) or self._is_in_hand or self._context.on_gamepad:
            return []
        side = BUTTON_SIDE * self._look.unit
        rect = pygame.Rect(0, 0, side, side).move_to(midright=self.rect.move(-9 * self._look.unit, 0).midright)
        return [
            Button(rect, lambda: self._finish(lesson), icon="tick", tip="Got it", least_side=self._context.least_target)
        ]

    def draw(self, surface: pygame.Surface) -> None:
        if not self.words:
            return
        opacity = 1 if self._context.settings.reduced_motion else self._seconds_shown / _FADE_SECONDS
        draw_faded(surface, tip_picture(self.words, self.rect.size, self._look), self.rect, opacity)
