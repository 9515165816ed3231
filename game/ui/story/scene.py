"""A moment of the story: part of the building comes alight, over a few words."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.audio.music.music import Mood
from game.geometry.points import Point
from game.optics.colors import NAMES
from game.ui.app.animation import Animation
from game.ui.input.controls import LIST_STEPS, Action
from game.ui.map.world_screen import WorldScreen
from game.ui.widgets.button import Button
from game.ui.widgets.plates import rule
from game.view.lettering.headings import heading
from game.view.paint.pills import pill
from game.view.paint.text import paragraph, put
from game.view.theme import Theme
from game.view.world.view import WorldView

_WORDS_HEIGHT = 215
_ROOM_WIDTH = 120  # while an ending follows the light
_SECONDS_A_ROOM = 0.35
_LONGEST_LIGHTING = 24.0  # seconds
_ROOMS_AT_ONCE = 2.5  # so many are coming alight together
_WAITING_PACE = 0.25  # the light slows down for pictures that are not ready
_QUICKEST_CHIME = 0.3  # seconds


class Script(NamedTuple):
    over_title: str
    title: str
    words: str
    rooms: Sequence[int]  # they begin dark, and come alight in this order
    mood: Mood  # which the music rises to
    is_ending: bool = False  # its words wait for the last room, and then the whole building is seen


class Scene(WorldScreen):
    """A press takes the chosen way on. In an ending, the first one only skips to its words."""

    def __init__(self, view: WorldView, script: Script, choices: Mapping[str, Callable[[], object]]) -> None:
        super().__init__(view)
        self.script = script
        self._choices = choices
        self._chosen = 0
        self._has_begun = False
        self._is_telling = not script.is_ending

    def resize(self, size: tuple[int, int]) -> None:
        super().resize(size)
        view = self.view
        view.area = pygame.Rect(0, 0, size[0], size[1] - _WORDS_HEIGHT * self.unit)
        if self.script.is_ending and self._is_telling:
            view.centre, view.width = view.whole(self.script.rooms[-1])
        elif self.script.is_ending:
            view.width = self._in_pixels(_ROOM_WIDTH)
            view.centre = view.middle_of(self.script.rooms[0])
        else:
            view.centre, view.width = view.framing(self.script.rooms)
        if not self._has_begun:
            self._has_begun = True
            self._lighting.start(self._light_rooms())

    def widgets(self) -> list[Button]:
        if not self._is_telling:
            return []
        pitch = min(190 * self.unit, (self.rect.width - 20) / len(self._choices))
        left = self.rect.centerx - pitch * len(self._choices) / 2 + 4 * self.unit
        first = pygame.Rect(left, 0, pitch - 8 * self.unit, self.context.target(40 * self.unit))
        first.centery = round(self.rect.bottom - max(36 * self.unit, first.height / 2 + 4 * self.unit))
        return [
            Button(first.move(at * pitch, 0), choose, text=text, chosen=at == self._chosen)
            for at, (text, choose) in enumerate(self._choices.items())
        ]

    def press(self, action: Action) -> None:
        choices = list(self._choices.values())
        if not self._is_telling:
            self._finish()
        elif action == Action.CONFIRM:
            choices[self._chosen]()
        elif action == Action.BACK:
            choices[-1]()
        elif action in LIST_STEPS:
            self._chosen = (self._chosen + LIST_STEPS[action]) % len(choices)

    def pointer_down(self, spot: Point) -> None:
        if not self._is_telling or len(self._choices) == 1:
            self.press(Action.CONFIRM)

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self._is_telling:
            self._draw_words(surface)
        else:
            press = "Tap" if self.context.on_touch else self.context.name_of(Action.CONFIRM)
            prompt = pill(f"{press} to skip", self.context.theme.muted, 14 * self.unit, self.context.theme)
            put(surface, prompt, bottomright=self.rect.inflate(-40 * self.unit, -30 * self.unit).bottomright)
        self.draw_widgets(surface)

    def _light_rooms(self) -> Animation:
        view = self.view
        rooms = self.script.rooms
        sounds = self.context.sounds
        clock = self._lighting
        seconds = min(_SECONDS_A_ROOM * (len(rooms) + _ROOMS_AT_ONCE), _LONGEST_LIGHTING)
        if not self.context.settings.reduced_motion:
            for at in rooms:
                view.lights[at] = 0
            yield from clock.pause(0.6)
            last_frame = clock.seconds
            elapsed = 0.0
            lit = 0
            chimes = 0
            while elapsed < seconds:
                step = (clock.seconds - last_frame) * (_WAITING_PACE if view.is_behind else 1)
                last_frame = clock.seconds
                elapsed = min(elapsed + step, seconds)
                front = elapsed / seconds * (len(rooms) + _ROOMS_AT_ONCE)
                for number in range(lit, min(int(front) + 1, len(rooms))):
                    share = min((front - number) / _ROOMS_AT_ONCE, 1)
                    view.lights[rooms[number]] = share * view.standings[rooms[number]].value
                lit = max(int(front - _ROOMS_AT_ONCE), 0)
                newest = rooms[min(int(front), len(rooms) - 1)]
                if chimes <= min(front, len(rooms) - 1, elapsed / _QUICKEST_CHIME) and view.standings[newest].value:
                    sounds.chime(1 << chimes % len(NAMES))
                    chimes += 1
                if self.script.is_ending:
                    view.centre = view.centre.lerp(view.middle_of(newest), min(1.3 * step, 1))
                mood = self.script.mood
                sounds.music.mood = mood._replace(fullness=mood.fullness * (0.3 + 0.7 * elapsed / seconds))
                yield
        self._finish()

    def _finish(self) -> None:
        self._lighting.stop()
        self.view.show(self.view.standings)
        self.context.sounds.music.mood = self.script.mood
        self._is_telling = True
        if self.script.is_ending:
            self.context.sounds.play("masterwork")
            self._gliding.start(self._glide(*self.view.whole(self.script.rooms[-1]), seconds=2.0))

    def _draw_words(self, surface: pygame.Surface) -> None:
        theme = self.context.theme
        unit = self.unit
        script = self.script
        middle = self.rect.centerx
        widest = round(min(self.rect.width - 40 * unit, 1000 * unit))
        top = self.view.area.bottom
        put(surface, _dusk(self.rect.width, self.rect.height - top, theme), bottomleft=self.rect.bottomleft)
        put(surface, heading(script.over_title, 16 * unit, theme.muted, theme, widest), midtop=(middle, top + 8 * unit))
        put(surface, heading(script.title, 44 * unit, theme.brass, theme, widest), midtop=(middle, top + 26 * unit))
        put(surface, rule(round(380 * unit), unit, theme), midtop=(middle, top + 86 * unit))
        for size in (18, 15, 12, 10):
            paragraphs = [paragraph(line, size * unit, theme.text, widest) for line in script.words.splitlines()]
            height = sum(words.height for words in paragraphs)
            if height <= 58 * unit:
                break
        words_top = top + 125 * unit - height / 2
        for words in paragraphs:
            words_top = put(surface, words, midtop=(middle, words_top)).bottom


@lru_cache(maxsize=1)
def _dusk(width: int, height: int, theme: Theme) -> pygame.Surface:
    """For words of this height to lie on. It fades out above them."""
    fading = height // 6
    image = pygame.Surface((width, height + fading), pygame.SRCALPHA)
    image.fill(theme.backdrop)
    pygame.surfarray.pixels_alpha(image)[:] = np.interp(np.arange(image.height), [0, 1.5 * fading], [0, 238])
    return image
