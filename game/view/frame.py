"""What a pass is, and what it is given."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import pygame

from game.geometry.pose import Pose
from game.puzzle.packs.decor import Decor
from game.rules.game import Game
from game.view.building.looks import HIGH_CONTRAST, RoomLook, look_of
from game.view.camera import Camera
from game.view.changes import Changes
from game.view.pieces.painter import Painter, painter_of
from game.view.pieces.parts.silhouettes import is_small
from game.view.style import Style
from game.view.theme import Theme


@dataclass(frozen=True, kw_only=True)
class Frame:
    """One moment of one room."""

    # These are the same in every frame that a pass is given, so what it keeps may depend on them.
    # So is `style.high_contrast`.
    game: Game
    room: str
    camera: Camera
    area: pygame.Rect  # the part of the screen that is drawn on
    decor: Decor
    theme: Theme
    is_inside: bool = False  # whether it is drawn in its box, as part of the room round it
    is_distant: bool = False  # whether it has so many pieces, so small, that they are drawn as silhouettes

    seconds: float
    flare: float  # how much brighter than usual the light is
    style: Style
    changes: Changes  # since the frame before; in the first, everything

    @cached_property
    def rect(self) -> pygame.Rect:
        """The part of the area that the room covers."""
        return visible_room(self.game, self.room, self.camera, self.area)

    @property
    def look(self) -> RoomLook:
        return look_of(HIGH_CONTRAST if self.style.high_contrast else self.decor)

    @property
    def a_chamber_changed(self) -> bool:
        """If so, whatever leads into it or names it may have changed too."""
        pieces = self.game.puzzle.pieces
        return any(pieces[index].holds_room for index in self.changes.moved if index < len(pieces))

    def at_origin(self) -> "Frame":
        """For drawing on a surface that covers just the area."""
        if self.area.topleft == (0, 0):
            return self
        camera = self.camera._replace(left=self.camera.left - self.area.left, bottom=self.camera.bottom - self.area.top)
        return replace(self, camera=camera, area=pygame.Rect((0, 0), self.area.size))

    def painter(self, index: int) -> Painter[Any] | None:
        """The painter of the piece with this index, if there is one and it belongs to this room."""
        pieces = self.game.puzzle.pieces
        if index < len(pieces) and pieces[index].room == self.room:
            return painter_of(pieces[index], self.theme)
        return None

    def can_move(self, index: int) -> bool:
        """Whether the player or the machinery can change a piece's pose."""
        return bool(self.game.puzzle.pieces[index].allow) or index in self._controlled

    @cached_property
    def _controlled(self) -> set[int]:
        return set(self.game.machinery.controlled)

    @cached_property
    def silhouettes(self) -> frozenset[int]:
        """Among the pieces that are restated."""
        if not self.is_distant:
            return frozenset()
        puzzle = self.game.puzzle
        poses = self.game.board.poses
        return frozenset(
            index
            for index in self.changes.restated
            if index < len(poses)
            and not puzzle.pieces[index].holds_room
            and is_small(puzzle.bodies[index], poses[index], self.camera)
        )

    def standing(self, indices: Iterable[int]) -> Iterator[tuple[int, Painter[Any], Pose]]:
        """Those of some pieces that stand in this room now."""
        poses = self.game.board.poses
        for index in indices:
            painter = self.painter(index)
            if painter and poses[index].placed:
                yield index, painter, poses[index]


def visible_room(game: Game, room: str, camera: Camera, area: pygame.Rect) -> pygame.Rect:
    return camera.room_rect(*game.puzzle.size_of(room)).clip(area)


class Pass:
    """One step in drawing a frame, over what the passes before it drew. It keeps its own cache."""

    def bounds(self, frame: Frame) -> pygame.Rect:
        """What its drawing is clipped to."""
        return frame.rect

    def take_in(self, frame: Frame) -> None:
        """Bring its cache up to date with the frame's changes, and draw nothing."""

    def prepare(self, frame: Frame) -> Iterator[None]:
        """What else its first frame needs, once it has taken in every piece. It yields between short steps."""
        return iter(())

    def put_away(self) -> None:
        """Let go of large pictures that are quick to make again."""

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        raise NotImplementedError
