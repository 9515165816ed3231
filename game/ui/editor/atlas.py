"""The editor's view of a whole pack, in which rooms are arranged on the map."""

import itertools
import math
from collections.abc import Callable
from pathlib import Path

import pygame
from lxml import etree
from lxml.builder import E

from game.geometry.points import Point
from game.puzzle.errors import PuzzleError
from game.puzzle.model.puzzle import FORMAT
from game.puzzle.packs.opening import manifest_of, open_pack
from game.puzzle.packs.pack import MANIFEST, MapRoom, MapSpot, Pack
from game.puzzle.xml.parsing import tag_of
from game.puzzle.xml.reader import load
from game.rules.game import Game
from game.storage import write_atomically
from game.text import printable
from game.ui.editor.document import Document
from game.ui.editor.draft import BLANK
from game.ui.input.controls import Action
from game.ui.map.world_map import WorldMap
from game.ui.widgets.key_prompts import KeyPrompt
from game.view.theme import ink
from game.view.world import WorldView
from game.wording.sentences import sentence


def game_in(path: Path) -> Game | None:
    try:
        return Game(load(path))
    except PuzzleError:
        return None


def _view_of(pack: Pack) -> WorldView:
    return WorldView(
        pack.places, [printable(place.path.stem) for place in pack.places], lambda at: game_in(pack.places[at].path)
    )


class Atlas(WorldMap):
    def __init__(
        self, pack: Pack, current: Path | None, edit: Callable[[Path], None], back: Callable[[], None]
    ) -> None:
        at = next((at for at, place in enumerate(pack.places) if place.path == current), 0)
        rooms = range(len(pack.places))
        super().__init__(_view_of(pack), pack.title, rooms, at, lambda at: edit(self._pack.places[at].path), back)
        self._pack, self._zoom = pack, 1
        self.manifest = Document(
            manifest_of(pack.path) or pack.path / MANIFEST, f'<pack format="{FORMAT}">\n</pack>\n'.encode()
        )
        self._version = self.manifest.version
        self._carried: tuple[int, Point] | None = None

    def hints(self) -> list[KeyPrompt]:
        return [("Click", "edit a room"), ("Drag", "move it"), ("Right-click", "add one"), ("Ctrl+Z", "undo")]

    def press(self, action: Action) -> None:
        {Action.UNDO: self.manifest.undo, Action.REDO: self.manifest.redo}.get(
            action, lambda: WorldMap.press(self, action)
        )()

    def pointer_down(self, spot: Point) -> None:
        if (room := self.room_at(spot)) is None:
            super().pointer_down(spot)
        else:
            self._carried = room, spot

    def pointer_up(self, spot: Point) -> None:
        carried, self._carried = self._carried, None
        if not carried:
            self.let_go()
        elif math.dist(carried[1], spot) < 8 * self.unit:
            self._enter(carried[0])
        else:
            moved, cell = self._pack.places[carried[0]], self.view.cell_at(spot)
            self._write({place: moved.cell for place in self._pack.places if place.cell == cell} | {moved: cell})

    def second_button(self, spot: Point) -> None:
        cell, pack = self.view.cell_at(spot), self._pack
        if all(place.cell != cell for place in pack.places):
            path = next(
                path for number in itertools.count(1) if not (path := pack.path / f"room-{number}.xml").exists()
            )
            try:
                write_atomically(path, BLANK)
            except OSError as error:
                self.shared.notice = f"The room could not be made: {error.strerror}."
                return
            self._write({MapRoom(path, cell, pack.places[-1].chapter): cell})

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.manifest.update(seconds)
        if self._version != self.manifest.version:
            self._version, self._carried = self.manifest.version, None
            self.shared.notice, self.manifest.notice = self.manifest.write_error or self.manifest.notice, ""
            try:
                self._adopt(open_pack(self._pack.path))
            except PuzzleError as error:
                self.shared.notice = sentence(error.problems[0])

    def draw(self, surface: pygame.Surface) -> None:
        super().draw(surface)
        if self._carried:
            self.view.draw_frame(surface, self.view.cell_at(self.shared.pointer), ink.good, 2.5)

    def _adopt(self, pack: Pack) -> None:
        if [place.path for place in pack.places] != [place.path for place in self._pack.places]:
            centre, self.view = self.view.centre, _view_of(pack)
            self.view.centre, self.shown = centre, dict.fromkeys(range(len(pack.places)), 1.0)
            self.chosen, self._current = (min(at, len(pack.places) - 1) for at in (self.chosen, self._current))
            self.resize(self.rect.size)
        self._pack, self.view.places = pack, list(pack.places)

    def _write(self, cells: dict[MapRoom, MapSpot]) -> None:
        """Rooms that the manifest does not list yet are written down too, so that they stay where they are."""
        source, splices, unlisted = self.manifest.source, [], []
        entries = [node for node in source.root.iter("*") if tag_of(node) == "room"]
        for place in dict.fromkeys([*self._pack.places, *cells]):
            x, y = (str(min(max(value, -10_000), 10_000)) for value in cells.get(place, place.cell))
            if place.entry is None:
                unlisted.append(E.room(file=place.path.relative_to(self._pack.path).as_posix(), x=x, y=y))
            elif place in cells and place.entry < len(entries):
                splices += source.setting(entries[place.entry], {"x": x, "y": y})
        if chapters := source.root.findall("*") if unlisted else []:
            splices.append(
                source.appending(chapters[-1], "\n".join(etree.tostring(room, encoding="unicode") for room in unlisted))
            )
        elif unlisted:
            splices.append(
                source.appending(
                    source.root, etree.tostring(E.chapter(*unlisted), encoding="unicode", pretty_print=True).strip()
                )
            )
        self.manifest.change(splices)
