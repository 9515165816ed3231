"""Rooms within rooms: a camera on any one of them fixes the cameras on all the others."""

from typing import NamedTuple

import pygame

from game.geometry.points import Point
from game.geometry.pose import Pose
from game.puzzle.pieces.chambers import Chamber
from game.rules.game import Game
from game.view.camera import Camera

# A chamber of fewer pixels across is drawn as an empty box.
SMALLEST_OPEN_BOX = 12
_FINE_SCALE = 1e6  # at which rounding to whole pixels loses nothing


class Shot(NamedTuple):
    """A camera, and the room that it is on."""

    room: str
    camera: Camera

    def camera_on(self, room: str, game: Game) -> Camera:
        """For any room, with the chambers where they stand now."""
        if room == self.room:
            return self.camera
        round_start = game.puzzle.ancestry(self.room)
        round_end = game.puzzle.ancestry(room)
        camera = self.camera
        for name in round_start:
            if name not in round_end:
                camera = _camera_outside(*_standing(game, name), camera)
        for name in reversed(round_end):
            if name not in round_start:
                camera = camera_inside(*_standing(game, name), camera)
        return camera

    def on(self, room: str, game: Game) -> "Shot":
        """The same picture."""
        return Shot(room, self.camera_on(room, game))

    def cameras_within(self, game: Game) -> dict[str, Camera]:
        """Its own, and that of each room inside that is large enough to be drawn."""
        cameras = {self.room: self.camera}
        for name in sorted(game.puzzle.chambers, key=lambda each: len(game.puzzle.ancestry(each))):
            chamber, pose = _standing(game, name)
            outer = cameras.get(chamber.room)
            if outer and pose.placed and chamber.width * outer.scale >= SMALLEST_OPEN_BOX:
                cameras[name] = camera_inside(chamber, pose, outer)
        return cameras

    def holds(self, spot: Point, game: Game) -> bool:
        width, height = game.puzzle.size_of(self.room)
        x, y = self.camera.to_world(*spot)
        return 0 <= x <= width and 0 <= y <= height

    def fills(self, area: pygame.Rect, game: Game) -> bool:
        return self.holds(area.topleft, game) and self.holds(area.bottomright, game)


def point_in(game: Game, room: str, home: str, point: Point) -> Point:
    """Where a point of the room `home` is seen to lie, in the units of another room. It may be beyond its walls."""
    if room == home:
        return point
    shot = Shot(room, Camera(_FINE_SCALE, 0, 0))
    return shot.camera.to_world(*shot.camera_on(home, game).to_screen(*point))


def camera_inside(chamber: Chamber, pose: Pose, outer: Camera) -> Camera:
    right, down = _corner_offset(chamber, pose, outer.scale)
    return Camera(outer.scale / chamber.zoom, outer.left + right, outer.bottom + down)


def _camera_outside(chamber: Chamber, pose: Pose, inner: Camera) -> Camera:
    scale = inner.scale * chamber.zoom
    right, down = _corner_offset(chamber, pose, scale)
    return Camera(scale, inner.left - right, inner.bottom - down)


def _corner_offset(chamber: Chamber, pose: Pose, scale: float) -> tuple[int, int]:
    """From the origin of the room round a chamber to that of the room inside, in whole pixels."""
    return round((pose.x - chamber.width / 2) * scale), -round((pose.y - chamber.height / 2) * scale)


def _standing(game: Game, name: str) -> tuple[Chamber, Pose]:
    return game.puzzle.chambers[name], game.board.poses[game.puzzle.index_of[name]]
