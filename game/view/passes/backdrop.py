"""The part of a room that stays still: its floor, and the pieces and wires that are fixed to it."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, TypeVar

import pygame

from game.geometry.pose import Pose
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.tiles import Tiles
from game.puzzle.pieces.walls import Wall
from game.view.camera import Camera
from game.view.paint.sketch import Sprite
from game.view.passes.floor import Floor, floor_image
from game.view.pieces.art import piece_sprite
from game.view.pieces.device_art import field_sketch
from game.view.pieces.tile_art import TileArt

_BIG = 7  # units

Made = TypeVar("Made")
# A function that makes a sprite, and its arguments up to the camera and the clip.
Link = tuple[Any, ...]


class Keeper:
    """Remembers the last thing made under each key."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Any]] = {}

    def __call__(self, key: Hashable, make: Callable[..., Made], *look: Any) -> Made:
        """`make(*look)`, made again only when `look` differs from last time."""
        if key not in self._kept or self._kept[key][0] != look:
            self._kept[key] = look, make(*look)
        made: Made = self._kept[key][1]
        return made


def draw_field(surface: pygame.Surface, hole: BlackHole, pose: Pose, camera: Camera, kept: Keeper) -> None:
    image, rect = kept(("field", hole.id), _field, hole.radius, hole.reach, camera.scale, surface.size)
    surface.blit(image, rect.move([round(value) for value in camera.to_screen(pose.x, pose.y)]))


def _field(radius: float, reach: float, scale: float, screen: tuple[int, int]) -> Sprite:
    widest = pygame.Rect(-screen[0], -screen[1], 2 * screen[0], 2 * screen[1])
    return field_sketch(radius, reach, 1 / scale).around((0, 0), reach + 0.1, widest)


class Backdrop:
    """`image` covers `area`. `kept` may come from an earlier view, whose sprites are then used again."""

    def __init__(self, puzzle: Puzzle, room: str, camera: Camera, area: pygame.Rect, hue: float, kept: Keeper) -> None:
        self._area, self._kept = area, kept
        self._camera = camera._replace(left=camera.left - area.left, bottom=camera.bottom - area.top)
        self._floor = kept("floor", floor_image, Floor.of(puzzle, room), self._camera, area.size, hue)
        self._clip = self._camera.room_rect(*puzzle.size_of(room)).clip(self._floor.get_rect())
        self.tiles = {p.id: TileArt(p, p.cells) for p in puzzle.pieces if isinstance(p, Tiles) and p.room == room}
        self.image = self._floor
        self.rects: list[pygame.Rect] = []

    def compose(self, pieces: Sequence[tuple[Piece, Pose]], links: Sequence[Link]) -> None:
        camera, clip, kept = self._camera, self._clip, self._kept
        self._holes = [(piece, pose) for piece, pose in pieces if isinstance(piece, BlackHole)]
        self._tiled = [self.tiles[piece.id] for piece, _ in pieces if piece.id in self.tiles]
        self._links = [kept(("fixed link", at), make, *look, camera, clip) for at, (make, *look) in enumerate(links)]
        self._sprites = [
            kept(("fixed", piece.id), piece_sprite, piece, pose[:4], camera, clip)
            for piece, pose in pieces
            if piece.id not in self.tiles
        ]
        # What captions should keep off. Walls do not mind, and the box round a big piece is mostly empty floor.
        drawn = (piece for piece, _ in pieces if piece.id not in self.tiles)
        self.rects = [
            sprite.rect.move(self._area.topleft).inflate(-camera.scale, -camera.scale)
            for piece, sprite in zip(drawn, self._sprites, strict=True)
            if type(piece) is not Wall and min(sprite.rect.size) < _BIG * camera.scale
        ]
        if self.image is self._floor:
            self.image = self._floor.copy()
        self._redraw(clip)

    def paint_tiles(self, tiles: str, spots: list[tuple[int, int]], wall: bool) -> None:
        art = self.tiles[tiles]
        self._redraw(art.rect_of(art.paint(spots, wall), self._camera).clip(self._clip))

    def _redraw(self, rect: pygame.Rect) -> None:
        image = self.image
        image.set_clip(rect)
        image.blit(self._floor, rect, rect)
        for hole, pose in self._holes:
            draw_field(image, hole, pose, self._camera, self._kept)
        for art in self._tiled:
            art.draw(image, self._camera)
        image.blits([*self._links, *self._sprites], doreturn=False)
