"""Showing one tip at a time, until the player has done what it says."""

import math
from collections.abc import Callable, Sequence

import pygame

from game.ui.app.screen import ScreenContext
from game.ui.play.explaining.cards import BUTTON_SIDE, draw_faded, tip_picture
from game.ui.play.explaining.lessons import LESSONS, Lesson
from game.ui.play.explaining.parts import Parts
from game.ui.play.explaining.placing import Clearing
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Look, Widget

_MOST_IN_A_ROOM = 3
_FIRST_PAUSE = 1.5
_PAUSE_BETWEEN = 5.0
_LOOKING_INTERVAL = 1.0
_FADE_SECONDS = 0.3
_SETTLING_SECONDS = 0.5
# A tip that has stood this long when the room is won has been read, and is not wanted.
_READING_SECONDS = 6.0
_OPACITY_IN_A_DRAG = 0.45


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
        self._seen_scene: object = None
        self._seconds_to_placing = 0.0

    @property
    def _context(self) -> ScreenContext:
        return self._parts.navigator.context

    @property
    def _look(self) -> Look:
        return Look(self._context.theme, self._parts.navigator.unit)

    @property
    def _is_in_hand(self) -> bool:
        return bool(self._parts.pieces.drag or self._parts.navigator.is_dragging)

    def update(self, seconds: float, widgets: Callable[[], Sequence[Widget]], may_speak: bool) -> None:
        """The tip keeps clear of the screen's widgets."""
        taught = self._context.settings.taught
        for lesson in self._lessons:
            if lesson.name not in taught and lesson.is_done():
                self._finish(lesson)
        if self.lesson and self._parts.game.solved and self._seconds_shown > _READING_SECONDS:
            self._finish(self.lesson)
        if not may_speak or self._parts.game.solved:
            self.words = ""
            return
        self._seconds_to_next -= seconds
        if not self.lesson and self._seconds_to_next <= 0 and not self._is_in_hand:
            self._begin_next()
        if self.lesson:
            self._seconds_shown += seconds
            self.words = self.lesson.words(self._context)
            self._place(seconds, widgets)

    def _begin_next(self) -> None:
        self._seconds_to_next = _LOOKING_INTERVAL
        if self._given >= _MOST_IN_A_ROOM:
            return
        taught = self._context.settings.taught
        due = (each for each in self._lessons if each.name not in taught and each.after in ("", *taught))
        self.lesson = next((lesson for lesson in due if lesson.helps()), None)
        self._seconds_shown = 0.0
        if self.lesson:
            self._given += 1

    def _finish(self, lesson: Lesson) -> None:
        self._context.settings.taught.append(lesson.name)
        if lesson is self.lesson:
            self.lesson = None
            self.words = ""
            self.rect = pygame.Rect()
            self._seconds_to_next = _PAUSE_BETWEEN

    def _place(self, seconds: float, widgets: Callable[[], Sequence[Widget]]) -> None:
        """At the bottom of the room if it can. It makes way for a piece only once that has come to rest."""
        pieces = self._parts.pieces
        display = self._parts.navigator.display
        scene = display.area, display.steering.shot, pieces.selected, pieces.game.history.version
        if scene != self._seen_scene or self._is_in_hand:
            self._seen_scene = scene
            self._seconds_to_placing = _SETTLING_SECONDS
        self._seconds_to_placing -= seconds
        size = tip_picture(self.words, self._look).size
        if size == self.rect.size and self._seconds_to_placing > 0:
            return
        self._seconds_to_placing = math.inf
        near = self.rect.center if self.rect else display.area.midbottom
        self.rect = pygame.Rect()
        clearing = Clearing(pieces, display, self._look.unit)
        clearing.keep_clear(widget.rect for widget in widgets())
        self.rect = clearing.place(size, near)

    def widgets(self) -> list[Button]:
        lesson = self.lesson
        if not (lesson and self.words and self.rect) or self._is_in_hand or self._context.on_gamepad:
            return []
        side = BUTTON_SIDE * self._look.unit
        rect = pygame.Rect(0, 0, side, side).move_to(midright=self.rect.move(-6 * self._look.unit, 0).midright)
        return [Button(rect, lambda: self._finish(lesson), icon="tick", tip="Got it")]

    def draw(self, surface: pygame.Surface) -> None:
        if not self.words:
            return
        opacity = 1 if self._context.settings.reduced_motion else self._seconds_shown / _FADE_SECONDS
        if self._is_in_hand:
            opacity = min(opacity, _OPACITY_IN_A_DRAG)
        draw_faded(surface, tip_picture(self.words, self._look), self.rect, opacity)
