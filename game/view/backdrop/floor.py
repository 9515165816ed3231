"""What is marked on the floor: zones, the terminal, and each piece's rail or track."""

from itertools import zip_longest

from game.geometry.points import Point
from game.puzzle.model.areas import Area, Zone
from game.puzzle.pieces.chambers import TERMINAL_RADIUS
from game.view.frame import Frame
from game.view.paint.collage import Collage, Contribution, Layer, Slot
from game.view.paint.sketch import Sketch, Sprite, arrowhead, circle, polar, polygon
from game.view.pieces.parts.metalwork import Metalwork, steel
from game.view.theme import mix


class Floor:
    def __init__(self, collage: Collage, first: Frame) -> None:
        self._area_patches = Contribution(collage)
        self._mark_patches = Contribution(collage)
        self._areas: tuple[Area, ...] = ()
        self._area_sprites: dict[int, Sprite] = {}
        if terminal := first.game.puzzle.rooms[first.room].terminal:
            Contribution(collage).show(0, {Slot(Layer.TERMINAL, 0): _terminal_sprite(terminal, first)})

    def update(self, frame: Frame) -> None:
        if frame.game.puzzle.areas is not self._areas:
            self._update_areas(frame)
        pieces = frame.game.puzzle.pieces
        unmarked = {index for index in frame.silhouettes if not (pieces[index].rail or pieces[index].drive)}
        for index in frame.changes.replaced - (unmarked - self._mark_patches.owners):
            patches = {Slot(Layer.FLOOR_MARKS, index, part): mark for part, mark in enumerate(_marks_of(index, frame))}
            self._mark_patches.show(index, patches)

    def _update_areas(self, frame: Frame) -> None:
        areas = frame.game.puzzle.areas
        differing = [at for at, (old, new) in enumerate(zip_longest(self._areas, areas)) if old != new]
        # Those that only moved up the list keep their pictures.
        spare = {self._areas[at]: self._area_sprites.pop(at) for at in differing if at in self._area_sprites}
        for at in differing:
            patches = {}
            if at < len(areas) and isinstance(areas[at], Zone) and areas[at].room == frame.room:
                self._area_sprites[at] = spare.get(areas[at]) or _zone_sprite(areas[at], frame)
                patches[Slot(Layer.ZONES, at)] = self._area_sprites[at]
            self._area_patches.show(at, patches)
        self._areas = areas


def _marks_of(index: int, frame: Frame) -> list[Sprite]:
    painter = frame.painter(index)
    if painter is None:
        return []
    if index in frame.silhouettes:
        return painter.silhouette_marks(frame.camera, frame.rect)
    return painter.floor_marks(frame.camera, frame.rect)


def _zone_sprite(zone: Area, frame: Frame) -> Sprite:
    sketch = Sketch(1 / frame.camera.scale)
    theme = frame.theme
    outline = polygon(zone.corners)
    sketch.fill(outline, theme.brass, 0.045)
    # Strips of brass, let into a groove.
    sketch.stroke(outline, theme.hole, 0.13, 0.6)
    sketch.stroke(outline, theme.brass, 0.05, 0.8, dash=(0.3, 0.2))
    return sketch.in_room(frame.camera, zone.corners, 0.2, frame.rect)


def _terminal_sprite(terminal: Point, frame: Frame) -> Sprite:
    """A steel nozzle with a jewel in it, and arrows to say that light leaves on any heading."""
    theme = frame.theme
    sketch = Sketch(1 / frame.camera.scale)
    work = Metalwork(sketch, theme, steel(theme))
    work.shadow(circle(0.46))
    work.plate(circle(0.46), 0.6)
    work.well(circle(0.33), theme.portal_depth)
    sketch.fill(circle(TERMINAL_RADIUS), mix(theme.portal, theme.highlight, 0.4))
    arrows = "".join(arrowhead(polar(0.82, bearing), bearing, 0.26) for bearing in range(0, 360, 60))
    sketch.stroke(arrows, theme.hole, 0.06)
    sketch.fill(arrows, theme.portal)
    return sketch.around(frame.camera.to_screen(*terminal), 0.9, frame.rect)
