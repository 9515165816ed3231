"""Picking out one light's whole way, and dimming the rest."""

import numpy as np

from game.geometry.jit.records import Table
from game.optics.tree import RayTree
from game.rules.aiming.trials import steady_light
from game.rules.aiming.ways import Way
from game.rules.game import Game
from game.view.memo import Memo

# A beam, or the index of a piece.
Subject = Way | int | None

# A pointer that only crosses a beam, or slips off it for a moment, changes nothing.
_DWELL_SECONDS = 0.3
_FADE_SECONDS = 0.2
_DIMMED = 0.22


class Spotlight:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._wanted: Subject = None
        self._seconds_wanted = 0.0
        self._shown: Subject = None
        self._shown_before: Subject = None
        self._fade = 1.0  # from the one before to the one shown
        self._brightness_now = Memo(self._brightness_for)
        self._brightness_before = Memo(self._brightness_for)

    def update(self, seconds: float, wanted: Subject, at_once: bool) -> None:
        self._seconds_wanted = self._seconds_wanted + seconds if wanted == self._wanted else 0.0
        self._wanted = wanted
        has_dwelt = at_once or self._seconds_wanted >= _DWELL_SECONDS
        if wanted != self._shown and has_dwelt and self._fade == 1:
            self._shown_before = self._shown
            self._shown = wanted
            self._fade = 0.0
        self._fade = min(self._fade + seconds / _FADE_SECONDS, 1.0)

    @property
    def brightness(self) -> Table | None:
        """For each row of the light's table. None while nothing is dimmed."""
        if self._shown is None and self._fade == 1:
            return None
        tree = self._game.lighting.tree
        brightness = self._brightness_now(tree, self._shown)
        if self._fade < 1:
            brightness = brightness * self._fade + self._brightness_before(tree, self._shown_before) * (1 - self._fade)
        return brightness if (brightness < 1).any() else None

    def _brightness_for(self, tree: RayTree, subject: Subject) -> Table:
        rows = self._rows_of(tree, subject)
        # The rest stays dim while a pulsing laser is dark, or it would blink.
        if not len(rows) and not len(self._rows_of(steady_light(self._game), subject)):
            return np.ones(len(tree.table))
        return np.where(tree.rows_through(rows), 1.0, _DIMMED)

    def _rows_of(self, tree: RayTree, subject: Subject) -> Table:
        if isinstance(subject, Way):
            stretch = subject.stretch_in(tree.table, self._game)
            return np.array([stretch.first_row] if stretch else [], np.int64)
        return np.empty(0, np.int64) if subject is None else tree.rows_meeting(subject)
