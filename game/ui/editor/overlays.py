"""What the editor draws over the room."""

from collections.abc import Iterable, Sequence

import pygame

from game.editing.upkeep.meanings import Label
from game.geometry.points import Point
from game.puzzle.model.areas import Area
from game.puzzle.model.piece import Piece
from game.puzzle.model.rails import Rail
from game.puzzle.model.sockets import SocketSet
from game.solver.analysis.heatmap import Heatmap
from game.ui.editor.canvas import Canvas
from game.ui.editor.gestures.handling import GRIP_PIXELS, Handling
from game.ui.editor.gestures.picking import corners_round
from game.ui.editor.gestures.strokes import Box
from game.view.camera import Camera
from game.view.handles import outline_sprite
from game.view.memo import Memo
from game.view.paint.lines import draw_hairline
from game.view.paint.pills import pill
from game.view.paint.sketch import Sketch, Sprite, polar
from game.view.pieces.parts.shapes import world_outline
from game.view.pieces.parts.sockets import PLATE_REACH, square

# pygame is slow to clip lines that reach much further off the screen than this.
_FURTHEST_PIXEL = 20_000
_HEATMAP_ALPHA = 130
_POINTER_LENGTH = 2.5


class Overlays:
    def __init__(self, canvas: Canvas, handling: Handling) -> None:
        self._canvas = canvas
        self._handling = handling
        self._heatmap = Memo(self._heatmap_sprite)

    def draw_heatmap(self, surface: pygame.Surface, heatmap: Heatmap, piece: Piece) -> None:
        viewport = self._canvas.viewport
        surface.blit(*self._heatmap(heatmap, piece, viewport.camera, viewport.area))

    def draw_selection(self, surface: pygame.Surface, faulty_ids: Iterable[str]) -> None:
        canvas = self._canvas
        theme = canvas.context.theme
        # A rail is drawn with the pieces that run on it, so one without any would not show.
        colors = {rail.id: theme.brass_dark for rail in canvas.contents.things_of_kind(Rail, canvas.room)}
        colors |= dict.fromkeys(canvas.selection, theme.power if len(canvas.selection) > 1 else theme.brass)
        for label in map(canvas.contents.label_named, faulty_ids):
            if label in canvas.contents.things and canvas.contents.things[label].room == canvas.room:
                colors[label] = theme.bad
        outlines = {label: self._spots_round(label) for label in colors}
        for label, spots in outlines.items():
            if len(spots) > 1:
                is_closed = not isinstance(canvas.contents.things[label], Piece | Rail)
                draw_hairline(surface, colors[label], spots, canvas.unit, is_closed)
        if len(canvas.selection) > 1:
            self._draw_group(surface, [outlines[label] for label in canvas.selection])
        if isinstance(stroke := self._handling.stroke, Box):
            box = pygame.Rect(stroke.start, pygame.Vector2(stroke.end) - stroke.start)
            box.normalize()
            pygame.draw.rect(surface, theme.brass, box, canvas.pixels(1))

    def draw_handles(self, surface: pygame.Surface) -> None:
        self._draw_hovered(surface)
        if self._handling.controller:
            self._handling.controller.draw(surface, self._canvas.context.theme)
        self._draw_grips(surface)

    def draw_socket_to_be(self, surface: pygame.Surface, point: Point) -> None:
        camera = self._canvas.viewport.camera
        sketch = Sketch(1 / camera.scale)
        sketch.stroke(square(PLATE_REACH), self._canvas.context.theme.power, 2 * sketch.pixel)
        surface.blit(*sketch.around(camera.to_screen(*point), PLATE_REACH + 2 * sketch.pixel))

    def _draw_group(self, surface: pygame.Surface, outlines: Sequence[Sequence[Point]]) -> None:
        """A frame round each member, which shows even in bright light, and brackets and a count round them all."""
        canvas = self._canvas
        theme = canvas.context.theme
        arm = 14 * canvas.unit
        width = canvas.pixels(2)
        frames = [_box_round(spots).inflate(1.3 * arm, 1.3 * arm) for spots in outlines if spots]
        if not frames:
            return
        for frame in frames:
            pygame.draw.rect(surface, theme.backdrop, frame.inflate(width, width), 2 * width, canvas.pixels(6))
            pygame.draw.rect(surface, theme.power, frame, width, canvas.pixels(5))
        box = frames[0].unionall(frames).inflate(arm, arm)
        for x, across in ((box.left, arm), (box.right, -arm)):
            for y, down in ((box.top, arm), (box.bottom, -arm)):
                pygame.draw.lines(surface, theme.power, False, [(x + across, y), (x, y), (x, y + down)], width)
        count = pill(f"{len(canvas.selection)} selected", theme.power, 13 * canvas.unit, theme)
        surface.blit(count, count.get_rect(bottomleft=box.move(0, -3).topleft).clamp(canvas.viewport.area))

    def _spots_round(self, label: Label) -> list[Point]:
        canvas = self._canvas
        thing = canvas.contents.things[label]
        corners: Sequence[Point]
        if isinstance(thing, Area):
            corners = thing.corners
        elif isinstance(thing, Rail):
            corners = thing.path
        elif isinstance(thing, SocketSet):
            corners = corners_round(thing)
        else:
            game = canvas.preview.game
            pose = game.board.poses[game.puzzle.index_of[label]]
            corners = world_outline(thing, pose) if pose.placed else ()
        return [_within_reach(canvas.viewport.camera.to_screen(*corner)) for corner in corners]

    def _draw_hovered(self, surface: pygame.Surface) -> None:
        canvas = self._canvas
        label = self._handling.hovered
        if label is None or canvas.selection[-1:] == [label]:
            return
        game = canvas.preview.game
        index = game.puzzle.index_of[label]
        piece = game.puzzle.pieces[index]
        viewport = canvas.viewport
        brass = canvas.context.theme.brass
        surface.blit(*outline_sprite(piece, game.board.poses[index], viewport.camera, viewport.area, brass, 0.8))

    def _draw_grips(self, surface: pygame.Surface) -> None:
        canvas = self._canvas
        theme = canvas.context.theme
        radius = GRIP_PIXELS * canvas.unit
        for grip in canvas.grips:
            spot = canvas.viewport.camera.to_screen(*grip.point)
            if not surface.get_clip().collidepoint(spot):
                continue
            if grip.adds:
                pygame.draw.aacircle(surface, theme.backdrop, spot, radius * 0.75)
                pygame.draw.aacircle(surface, theme.power, spot, radius * 0.55, canvas.pixels(1))
            else:
                pygame.draw.aacircle(surface, theme.backdrop, spot, radius * 1.15)
                pygame.draw.aacircle(surface, theme.power, spot, radius * 0.9)

    def _heatmap_sprite(self, heatmap: Heatmap, piece: Piece, camera: Camera, clip: pygame.Rect) -> Sprite:
        """A dot at each place that wins; or for a piece that cannot slide, its outline in each pose that does."""
        image = pygame.Surface(clip.size, pygame.SRCALPHA)
        color = pygame.Color(self._canvas.context.theme.good)
        color.a = _HEATMAP_ALPHA
        width = self._canvas.pixels(2)
        camera = camera._replace(left=camera.left - clip.left, bottom=camera.bottom - clip.top)
        for pose in heatmap.poses:
            middle = pose.x, pose.y
            if heatmap.slides:
                pygame.draw.circle(image, color, camera.to_screen(*middle), max(camera.scale * 0.24, 2))
            else:
                points = [polar(_POINTER_LENGTH, pose.angle, middle), middle, *world_outline(piece, pose)]
                pygame.draw.lines(image, color, False, [camera.to_screen(*point) for point in points], width)
        return Sprite(image, clip)


def _box_round(spots: Sequence[Point]) -> pygame.Rect:
    xs, ys = zip(*spots, strict=True)
    return pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _within_reach(spot: Point) -> Point:
    x, y = (pygame.math.clamp(value, -_FURTHEST_PIXEL, _FURTHEST_PIXEL) for value in spot)
    return x, y
