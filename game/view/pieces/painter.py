"""The base of all painters, and how a piece's own is found."""

from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import pygame

from game.discovery import classes_in, nearest_for
from game.geometry.points import Point
from game.geometry.pose import Pose
from game.optics.bodies import Body
from game.puzzle.model.piece import Allow, Piece
from game.rules.game import Game
from game.view.camera import Camera
from game.view.paint.patch import Patch
from game.view.paint.sketch import Sketch, Sprite
from game.view.pieces.parts.metalwork import Metalwork, brass, steel
from game.view.pieces.parts.mounts import MOUNT_REACH, mount_sketch, paint_resizing_chevrons
from game.view.pieces.parts.shapes import outline_path, world_outline
from game.view.pieces.parts.silhouettes import silhouette_sprite, thread_sprites
from game.view.pieces.parts.tracks import drive_track_sprite, rail_sprite, track_points
from game.view.theme import Theme, mix

Kind = TypeVar("Kind", bound=Piece)

# How far a body may be painted beyond its outline, in units.
_BODY_MARGIN = 0.5
_LARGEST_FACE = 600  # pixels of radius


class Words(NamedTuple):
    text: str
    color: str


class Anchor(NamedTuple):
    """What a caption is put beside, in pixels."""

    centre: Point
    clearance: float
    radius: float = 0.0


class Painter(Generic[Kind]):
    """All that is particular to the look of one kind of piece.

    A subclass in this folder names its kind in `paints`, and overrides what differs. A kind that has no painter
    gets that of the nearest class that it extends, and in the end this one, which draws its outline.
    """

    paints: ClassVar[type[Piece]] = Piece
    captions_may_cover: ClassVar[bool] = False
    # How far its face is painted from its centre, in units of its size.
    face_reach: float = 1.45
    # For a piece that can melt: whether a caption says so, and whether its heat gauge shows while it is cold.
    says_it_melts: ClassVar[bool] = True
    shows_cold_gauge: ClassVar[bool] = True

    def __init__(self, piece: Kind, theme: Theme) -> None:
        self.piece = piece
        self.theme = theme

    def trim(self, when_fixed: str | None = None) -> str:
        """The colour of its edging."""
        if self.piece.allow:
            return self.theme.brass
        return when_fixed or self.theme.steel

    def metalwork(self, sketch: Sketch, pose: Pose) -> Metalwork:
        """For its body: in brass if it can be handled, and otherwise in steel."""
        metal = brass(self.theme) if self.piece.allow else steel(self.theme)
        return Metalwork(sketch, self.theme, metal, pose.angle)

    # The body

    def paint_body(self, sketch: Sketch, pose: Pose) -> None:
        """In units, about the piece's own origin, unturned."""
        path = outline_path(self.piece, pose)
        if not self.piece.thin:
            sketch.fill(path, self.theme.steel_dark)
        sketch.stroke(path, self.trim(), 0.08)

    def body(self, pose: Pose, camera: Camera, clip: pygame.Rect) -> Patch | None:
        """The body on its mount, as it stands in a room. None if it is out of sight."""
        piece = self.piece
        centre = camera.to_screen(pose.x, pose.y)
        sketch = Sketch(1 / camera.scale)
        bounds = sketch.bounds((camera.to_screen(*point) for point in world_outline(piece, pose)), _BODY_MARGIN)
        seen = bounds.clip(clip)
        mount = self._mount(pose, camera, clip)
        if not seen:
            return mount
        if piece.allow & Allow.RESIZE:
            paint_resizing_chevrons(sketch, piece, pose, self.theme)
        with sketch.moved(turn=pose.angle):
            if piece.melts and piece.thin:
                sketch.stroke(outline_path(piece, pose, inset=0.36), self.theme.heat, 0.5, 0.45, dash=(0.02, 0.42))
            self.paint_body(sketch, pose)
        body = sketch.sprite(centre, seen)
        return body.over(mount) if mount else body

    def _mount(self, pose: Pose, camera: Camera, clip: pygame.Rect) -> Sprite | None:
        if not self.piece.allow:
            return None
        # On a whole pixel, it looks the same wherever the piece is dragged.
        x, y = camera.to_screen(pose.x, pose.y)
        centre = round(x), round(y)
        sketch = mount_sketch(self.piece, pose, 1 / camera.scale, self.theme)
        seen = sketch.bounds([centre], MOUNT_REACH).clip(clip)
        return sketch.sprite(centre, seen) if seen else None

    # As a silhouette

    @property
    def silhouette_color(self) -> str:
        return self.theme.light(self.tint) if self.tint else self.theme.steel_bright

    def silhouette(self, body: Body, pose: Pose, camera: Camera) -> Sprite:
        """One that can be handled has brass in it."""
        color = self.silhouette_color
        if self.piece.thin:
            edge = mix(color, self.theme.brass, 0.7) if self.piece.allow else color
            return silhouette_sprite(body, pose, camera, fill=None, edge=edge)
        return silhouette_sprite(body, pose, camera, fill=mix(color, self.theme.hole, 0.45), edge=self.trim(color))

    def silhouette_marks(self, camera: Camera, clip: pygame.Rect) -> list[Sprite]:
        """In place of its floor marks."""
        piece = self.piece
        marks = []
        if piece.rail:
            marks += thread_sprites(piece.rail, camera, clip, self.theme.brass_dark)
        if piece.drive:
            marks += thread_sprites(track_points(piece.drive, piece.start, steps=8), camera, clip, self.theme.steel)
        return marks

    # The icon

    @property
    def tint(self) -> int:
        """The colours that it picks out, if any. The tray shows their glyphs."""
        return 0

    def icon_pose(self, pose: Pose) -> Pose:
        return pose

    def paint_icon(self, sketch: Sketch, pose: Pose) -> None:
        self.paint_body(sketch, pose)

    # The living parts. They are asked for again whenever the piece, its light or its state in `game` has changed.

    def paint_face(self, sketch: Sketch, game: Game, index: int) -> None:
        """What shows the piece's state. It is upright, about the origin, and in units of the piece's size."""

    def halo(self, game: Game, index: int) -> int:
        """The colours of light that it glows with."""
        return 0

    def caption(self, game: Game, index: int) -> Words | None:
        return None

    def caption_anchor(self, pose: Pose, camera: Camera) -> Anchor:
        radius = face_radius(pose, camera)
        return Anchor(camera.to_screen(pose.x, pose.y), radius * 1.35 + 0.08 * camera.scale, radius)

    # What lies on the floor round it

    def floor_marks(self, camera: Camera, clip: pygame.Rect) -> list[Sprite]:
        """They show where the piece can go, so they stay put while it moves."""
        marks = []
        if self.piece.rail:
            marks.append(rail_sprite(self.piece.rail, camera, clip, self.theme))
        if self.piece.drive:
            marks.append(drive_track_sprite(self.piece, camera, clip, self.theme))
        return marks

    @property
    def field_reach(self) -> float:
        """The radius of the field that goes with it, in units; 0 for none."""
        return 0.0

    def paint_field(self, sketch: Sketch) -> None:
        """In units, about the origin."""

    def wire_end(self, pose: Pose) -> Point:
        """Where a wire to the piece ends. It stays put while a motor runs."""
        if self.piece.drive and self.piece.drive.slides:
            return self.piece.x, self.piece.y
        return pose.x, pose.y

    def route_end(self, game: Game) -> tuple[str, Point] | None:
        """For a piece that sends light elsewhere: the room and the point at which it comes out."""
        return None


def face_radius(pose: Pose, camera: Camera) -> float:
    """In pixels."""
    return min(max(pose.size * camera.scale, 1), _LARGEST_FACE)


def painter_of(piece: Piece, theme: Theme) -> Painter[Any]:
    kind: type = type(piece)
    return _painter_class(kind)(piece, theme)


@cache
def _painter_class(kind: type) -> type[Painter[Any]]:
    return nearest_for(kind, _declared_painters()) or Painter


@cache
def _declared_painters() -> dict[type, type[Painter[Any]]]:
    painters = classes_in("game.view.pieces", Painter)
    return {painter.paints: painter for painter in painters if "paints" in vars(painter)}
