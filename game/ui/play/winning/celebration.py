"""The course of a win: the room dims, the light runs, the room comes alight, and a plaque says so."""

from collections.abc import Mapping

import pygame

from game.audio.sounds import Sounds
from game.rules.game import Game
from game.ui.app.context import ScreenContext
from game.ui.play.traced_light import TracedLight
from game.ui.play.winning import flourishes
from game.ui.play.winning.light_run import LightRun, Peal
from game.ui.play.winning.occasions import FIRST, Occasion
from game.view.camera import Camera
from game.view.theme import Theme

# In seconds.
_HUSH = 0.35
_BREATH = 0.4  # between the last target and the chord
_DAWN = 0.9
_PLAQUE_DELAY = 0.6
_PLAQUE_FADE = 0.4
_DUSK = 0.5  # when a win is undone

_BRIGHTEST_FLARE = 0.7


class Celebration:
    """All that it shows follows from one clock. With reduced motion it is only heard, and holds nothing up."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.occasion = FIRST
        self.alight = float(game.solved)
        self._run: LightRun | None = None
        self._seconds = 0.0  # since the light set out
        self._peals: list[Peal] = []  # still to ring
        self._has_resolved = True
        self._is_seen = True
        self._is_skipped = False

    @property
    def busy(self) -> bool:
        return self._run is not None or self.alight != self._game.solved

    @property
    def is_showing(self) -> bool:
        return self._run is not None and self._is_seen

    @property
    def is_running(self) -> bool:
        """Whether the room has yet to come alight."""
        return self.is_showing and not self._has_resolved

    @property
    def wants_quiet(self) -> bool:
        """Whether the music should make way for its notes."""
        return self._run is not None and self._since_chord < _DAWN

    @property
    def front(self) -> float | None:
        return max(self._seconds, 0) * self._run.speed if self._run and self.is_running else None

    @property
    def flare(self) -> float:
        if not self.is_showing:
            return 0.0
        return _BRIGHTEST_FLARE * _eased(self._since_chord / 0.25) * (1 - _eased(self._since_chord / (2 * _DAWN)))

    @property
    def plaque_opacity(self) -> float:
        """Of the wide one."""
        if not (self.is_showing and self.occasion.plaque_seconds):
            return 0.0
        shown_for = self._since_chord - _PLAQUE_DELAY
        return _eased(shown_for / _PLAQUE_FADE) * _eased((self.occasion.plaque_seconds - shown_for) / _PLAQUE_FADE + 1)

    @property
    def nameplate_opacity(self) -> float:
        """Of the small plaque, which takes over from the wide one and stays."""
        if not self.is_showing:
            return float(self._game.solved)
        return _eased((self._since_chord - self._length_after_chord) / _PLAQUE_FADE + 1)

    @property
    def _since_chord(self) -> float:
        assert self._run
        last_sound = max([self._run.seconds, *(peal.seconds for peal in self._run.peals[-1:])])
        return self._seconds - last_sound - _BREATH

    @property
    def _length_after_chord(self) -> float:
        if not self.occasion.plaque_seconds:
            return _DAWN
        return _PLAQUE_DELAY + self.occasion.plaque_seconds + _PLAQUE_FADE

    def start(self, occasion: Occasion, light: TracedLight, reduced_motion: bool) -> None:
        self.occasion = occasion
        self._run = LightRun(light, occasion.pace)
        self._seconds = -_HUSH
        self._peals = list(self._run.peals)
        self._has_resolved = False
        self._is_seen = not reduced_motion
        self._is_skipped = False

    def skip(self) -> None:
        """It ends at the next update, so that the input which skipped it can still be told from one for the room."""
        self._is_skipped = self._is_seen

    def update(self, seconds: float, context: ScreenContext) -> None:
        if not self._game.solved:
            self._run = None
        if self._run:
            self._seconds += seconds
            self._sound(context.sounds)
            if self._is_skipped or self._since_chord >= self._length_after_chord:
                self._run = None
        if self.is_showing:
            self.alight = _eased(self._since_chord / _DAWN)
        elif self._game.solved or context.settings.reduced_motion:
            self.alight = float(self._game.solved)
        else:
            self.alight = max(self.alight - seconds / _DUSK, 0.0)

    def _sound(self, sounds: Sounds) -> None:
        while self._peals and self._peals[0].seconds <= self._seconds:
            sounds.ring(self._peals.pop(0).notes)
        if not self._has_resolved and (self._is_skipped or self._since_chord >= 0):
            self._has_resolved = True
            sounds.play(self.occasion.chord)

    def draw(self, surface: pygame.Surface, cameras: Mapping[str, Camera], theme: Theme) -> None:
        """Over the room."""
        if not (self._run and self._is_seen):
            return
        since_chord = self._since_chord
        darkness = _eased(self._seconds / _HUSH + 1) * (1 - _eased(since_chord / (_DAWN / 2)))
        if darkness:
            flourishes.draw_veil(surface, darkness)
            flourishes.draw_trails(surface, self._game, self._run, self._seconds, darkness, cameras, theme)
        flourishes.draw_flares(surface, self._game, self._run, self._seconds, darkness, cameras, theme)
        if self.occasion.embers and since_chord > 0:
            share = since_chord / self._length_after_chord
            flourishes.draw_embers(surface, self.occasion.embers, share, self._run, theme)


def _eased(share: float) -> float:
    return pygame.math.smoothstep(0, 1, share)
