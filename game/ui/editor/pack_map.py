"""The editor's view of a whole pack, in which rooms are arranged on the map."""

import itertools
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.editing.draft import BLANK
from game.editing.manifest import Manifest
from game.geometry.points import Point
from game.problems import ProblemError
from game.puzzle.errors import PuzzleError
from game.puzzle.packs.opening import open_pack
from game.puzzle.packs.pack import MapSpot, Pack
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.storage import write_atomically
from game.text import printable
from game.ui.input.controls import Action
from game.ui.input.dead_zone import DeadZone
from game.ui.map.world_map import WorldMap
from game.ui.widgets.key_prompts import KeyPrompt
from game.view.theme import Theme
from game.view.world.view import WorldView
from game.wording.sentences import sentence


def game_in(path: Path) -> Game | None:
    try:
        return Game(load(path))
    except PuzzleError:
        return None


def unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / f"{stem}-{number}.xml" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


class PackMap(WorldMap):
    shows_standings = False

    def __init__(
        self, pack: Pack, current: Path | None, edit: Callable[[Path], None], back: Callable[[], None], theme: Theme
    ) -> None:
        paths = [room.path for room in pack.rooms]
        super().__init__(
            _view_of(pack, theme),
            pack.title,
            rooms=range(len(paths)),
            current=paths.index(current) if current in paths else 0,
            enter=lambda number: edit(self._pack.rooms[number].path),
            back=back,
        )
        self._pack = pack
        self._carried: tuple[int, DeadZone] | None = None
        self._is_stale = False
        self.manifest = Manifest(pack.path)
        self.manifest.on_change = self._mark_stale
        self.manifest.on_notice = lambda problem: self._tell(sentence(problem))

    def prompts(self) -> list[KeyPrompt]:
        undo = self.context.name_of(Action.UNDO)
        return [("Click", "edit a room"), ("Drag", "move it"), ("Right-click", "add one"), (undo, "undo")]

    def press(self, action: Action) -> None:
        if action == Action.UNDO:
            self.manifest.undo()
        elif action == Action.REDO:
            self.manifest.redo()
        else:
            super().press(action)

    def pointer_down(self, spot: Point) -> None:
        room = self.room_at(spot)
        if room is None:
            super().pointer_down(spot)
        else:
            self._carried = room, DeadZone(spot, self.unit)

    def pointer_up(self, spot: Point) -> None:
        carried = self._carried
        self.let_go()
        if carried:
            number, dead_zone = carried
            if dead_zone.is_left(spot):
                self._move_room(number, self.view.spot_at(spot))
            else:
                self._enter(number)

    def second_button(self, spot: Point) -> None:
        map_spot = self.view.spot_at(spot)
        if any(room.spot == map_spot for room in self._pack.rooms):
            return
        path = unused_path(self._pack.path, "room")
        try:
            write_atomically(path, BLANK)
        except OSError as error:
            self._tell(f"The room could not be made: {error.strerror}.")
        else:
            self._apply(partial(self.manifest.add_room, self._pack, path, map_spot))

    def let_go(self) -> None:
        super().let_go()
        self._carried = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.manifest.update(seconds)
        if self._is_stale:
            self._open_pack_again()

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self._carried:
            self.view.draw_frame(surface, self.view.spot_at(self.context.pointer), self.context.theme.good, 2.5)

    def _move_room(self, number: int, map_spot: MapSpot) -> None:
        """A room that is there already takes the place that this one leaves."""
        moved = self._pack.rooms[number]
        spots = {room: moved.spot for room in self._pack.rooms if room.spot == map_spot}
        spots[moved] = map_spot
        self._apply(partial(self.manifest.place_rooms, self._pack, spots))

    def _apply(self, command: Callable[[], None]) -> None:
        try:
            self.manifest.change(command)
        except ProblemError as error:
            self._tell(sentence(error.problem))

    def _tell(self, words: str) -> None:
        self.context.notice = words

    def _mark_stale(self) -> None:
        self._is_stale = True

    def _open_pack_again(self) -> None:
        self._is_stale = False
        self._carried = None
        self.manifest.flush()
        if self.manifest.file.write_problem:
            self._tell(sentence(self.manifest.file.write_problem))
        try:
            pack = open_pack(self._pack.path)
        except PuzzleError as error:
            self._tell(sentence(error.problems[0]))
            return
        if [room.path for room in pack.rooms] == [room.path for room in self._pack.rooms]:
            self.view.rearrange(pack.rooms)
            self.show_rooms(self.view, self.shown)
        else:
            self.show_rooms(_view_of(pack, self.context.theme), range(len(pack.rooms)))
        self._pack = pack


def _view_of(pack: Pack, theme: Theme) -> WorldView:
    names = [printable(room.path.stem) for room in pack.rooms]
    return WorldView(pack.rooms, names, lambda number: game_in(pack.rooms[number].path), theme=theme)
