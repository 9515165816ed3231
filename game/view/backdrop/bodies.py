"""The pieces themselves, and the fields that go with them."""

from typing import Any, NamedTuple

import pygame

from game.geometry.pose import Pose
from game.view.camera import Camera
from game.view.frame import Frame
from game.view.paint.collage import Collage, Contribution, Layer, Slot
from game.view.paint.patch import Patch
from game.view.paint.sketch import Sketch, Sprite
from game.view.pieces.painter import Painter

# A body of more pixels than this is slow to draw, so while it moves it is drawn at half size and enlarged.
_LARGE = 150_000
_STILL_FRAMES_UNTIL_SHARP = 8
# The box round a piece that is this many units each way is mostly empty floor, which captions may use.
_ROOMY = 7


class _Field(NamedTuple):
    markup: str
    sprite: Sprite  # about the origin


class _Shown(NamedTuple):
    pose: Pose
    body: Patch | None
    field: _Field | None
    is_blurred: bool = False

    @property
    def is_large(self) -> bool:
        return isinstance(self.body, Sprite) and self.body.rect.width * self.body.rect.height > _LARGE


class Bodies:
    def __init__(self, collage: Collage) -> None:
        self._patches = Contribution(collage)
        self._shown: dict[int, _Shown] = {}
        self._still_for: dict[int, int] = {}  # frames, for the large pieces that changed lately
        # What captions should keep off.
        self.obstacles: dict[int, pygame.Rect] = {}

    def update(self, frame: Frame) -> None:
        gone = set(frame.changes.moved)
        for index, painter, pose in frame.standing(frame.changes.moved):
            gone.remove(index)
            self._follow(frame, index, painter, pose)
        for index in gone:
            self._shown.pop(index, None)
            self._still_for.pop(index, None)
            self.obstacles.pop(index, None)
            self._patches.show(index, {})
        self._sharpen(frame)

    def _follow(self, frame: Frame, index: int, painter: Painter[Any], pose: Pose) -> None:
        before = self._shown.get(index)
        is_replaced = index in frame.changes.replaced
        if before and not is_replaced and before.pose._replace(shining=pose.shining) == pose:
            return
        if index in frame.silhouettes:
            silhouette = painter.silhouette(frame.game.puzzle.bodies[index], pose, frame.camera)
            self._shown[index] = _Shown(pose, silhouette, field=None)
            self._patches.show(index, {Slot(Layer.BODIES, index): silhouette})
            return
        blur = False
        if before and before.is_large:
            # One revision is an edit, and is shown sharp. A run of them is a drag.
            blur = not is_replaced or index in self._still_for
            self._still_for[index] = 0
        body = _blurred_body(painter, pose, frame) if blur else painter.body(pose, frame.camera, frame.rect)
        field = _field_of(painter, frame, before.field if before else None)
        self._show(frame, index, painter, _Shown(pose, body, field, is_blurred=blur))

    def _sharpen(self, frame: Frame) -> None:
        for index, painter, pose in frame.standing(list(self._still_for)):
            self._still_for[index] += 1
            if self._still_for[index] > _STILL_FRAMES_UNTIL_SHARP:
                del self._still_for[index]
                if self._shown[index].is_blurred:
                    body = painter.body(pose, frame.camera, frame.rect)
                    self._show(frame, index, painter, _Shown(pose, body, self._shown[index].field))

    def _show(self, frame: Frame, index: int, painter: Painter[Any], shown: _Shown) -> None:
        self._shown[index] = shown
        is_raised = frame.can_move(index)
        patches: dict[Slot, Patch] = {}
        if shown.field:
            x, y = frame.camera.to_screen(shown.pose.x, shown.pose.y)
            image, rect = shown.field.sprite
            field = Sprite(image, rect.move(round(x), round(y)))
            patches[Slot(Layer.RAISED_BODIES if is_raised else Layer.FIELDS, index, 0)] = field
        if shown.body:
            patches[Slot(Layer.RAISED_BODIES if is_raised else Layer.BODIES, index, 1)] = shown.body
        self._patches.show(index, patches)

        scale = frame.camera.scale
        if shown.body and (is_raised or _must_stay_in_sight(painter, shown.body, scale)):
            # Less the margin that it was drawn with.
            self.obstacles[index] = shown.body.rect.inflate(-scale, -scale)
        else:
            self.obstacles.pop(index, None)


def _must_stay_in_sight(painter: Painter[Any], body: Patch, scale: float) -> bool:
    return not painter.captions_may_cover and min(body.rect.size) < _ROOMY * scale


def _blurred_body(painter: Painter[Any], pose: Pose, frame: Frame) -> Patch | None:
    half_camera = Camera(*(value / 2 for value in frame.camera))
    small = painter.body(pose, half_camera, pygame.Rect([value // 2 for value in frame.rect]))
    if not isinstance(small, Sprite):
        return None
    image = pygame.transform.smoothscale_by(small.image, 2)
    return Sprite(image, image.get_rect(x=2 * small.rect.x, y=2 * small.rect.y))


def _field_of(painter: Painter[Any], frame: Frame, before: _Field | None) -> _Field | None:
    """A field is large, so its picture is kept for as long as it looks the same."""
    if not painter.field_reach:
        return None
    sketch = Sketch(1 / frame.camera.scale)
    painter.paint_field(sketch)
    if before and before.markup == sketch.markup:
        return before
    # All that can show while the piece is anywhere in the area.
    width, height = frame.area.size
    widest = pygame.Rect(-width, -height, 2 * width, 2 * height)
    return _Field(sketch.markup, sketch.around((0, 0), painter.field_reach + 0.1, widest))
