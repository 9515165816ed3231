"""The picture of a pack's building, kept up with the edits."""

from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame

from game.puzzle.errors import PuzzleError
from game.puzzle.packs.decor import Decor
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.pack_editor.verdicts import seal
from game.view.paint.pills import pill
from game.view.paint.text import put
from game.view.theme import Theme
from game.view.world.marks import Standing
from game.view.world.plan import Shape
from game.view.world.view import WorldView

_NARROWEST_WITH_A_FIGURE = 70


def game_in(path: Path) -> Game | None:
    try:
        return Game(load(path))
    except PuzzleError:
        return None


class _Subject(NamedTuple):
    """What a room's picture was drawn from."""

    path: Path
    decor: Decor
    shape: Shape


class Building:
    def __init__(self, opened: OpenPack, theme: Theme) -> None:
        self._opened = opened
        self._theme = theme
        self._names = [""] * len(opened.pack.rooms)
        self._pictured: dict[int, _Subject] = {}
        self.view = WorldView(opened.pack.rooms, self._names, self._game_of, theme)

    def follow(self) -> None:
        """The pictures of rooms that are as they were are kept."""
        rooms = self._opened.pack.rooms
        view = self.view
        if rooms is view.rooms:
            return
        view.rearrange(rooms)
        for at, subject in list(self._pictured.items()):
            if at >= len(rooms) or subject != self._subject_of(at):
                self._forget(at)
        view.standings = [Standing.OPEN] * len(rooms)
        view.lights = [1.0] * len(rooms)
        self._names[:] = [""] * len(rooms)

    def forget_picture(self, path: Path) -> None:
        for at, subject in list(self._pictured.items()):
            if subject.path == path:
                self._forget(at)

    def name_rooms(self, chosen: int) -> None:
        """Only those that may be shown, since a title is read from its file."""
        for at in (chosen, *self._rooms_in_sight()):
            self._names[at] = self._opened.survey.name_of(self.view.rooms[at].path)

    def draw_figures(self, surface: pygame.Surface) -> None:
        view = self.view
        side = round(pygame.math.clamp(view.width * 0.2, 14 * view.unit, 26 * view.unit))
        for at in self._rooms_in_sight():
            room = view.rooms[at]
            rect = view.rect_of(room.spot)
            figures = self._opened.survey.figures_of(room.path)
            if figures.verdict:
                put(surface, seal(figures.verdict, side, self._theme), center=rect.topright)
            if figures.difficulty is not None and view.width >= _NARROWEST_WITH_A_FIGURE * view.unit:
                words = pill(f"{figures.difficulty:.1f}", self._theme.brass, 12 * view.unit, self._theme)
                put(surface, words, midleft=rect.topleft)

    def _game_of(self, at: int) -> Game | None:
        self._pictured[at] = self._subject_of(at)
        return game_in(self.view.rooms[at].path)

    def _subject_of(self, at: int) -> _Subject:
        room = self.view.rooms[at]
        return _Subject(room.path, room.chapter.decor, self.view.plan.block_at(room.spot).shape)

    def _forget(self, at: int) -> None:
        del self._pictured[at]
        self.view.forget_picture(at)

    def _rooms_in_sight(self) -> list[int]:
        view = self.view
        left, low = view.spot_at(view.area.bottomleft)
        right, high = view.spot_at(view.area.topright)
        spots = product(range(left - 1, right + 2), range(low - 1, high + 2))
        return [view.plan.room_at[spot] for spot in spots if spot in view.plan.room_at]
