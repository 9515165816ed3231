"""One room, drawn in layers. Whatever has not changed comes from a cache."""

from collections.abc import Collection, Iterator
from functools import partial
from typing import TypeVar

import numpy as np
import pygame

from game.optics.tree import RayTree
from game.puzzle.model.revision import Revision
from game.puzzle.pieces.black_holes import BlackHole
from game.puzzle.pieces.chambers import Ring
from game.puzzle.pieces.sensors import Sensor
from game.puzzle.pieces.targets import Target
from game.puzzle.pieces.walls import Ice
from game.rules.game import Game
from game.view.camera import Camera
from game.view.light.beams import Beams
from game.view.light.glow import draw_glow, strokes
from game.view.light.marks import Marks
from game.view.passes.backdrop import Backdrop, Keeper, Link, draw_field
from game.view.passes.captions import Caption, place_captions
from game.view.passes.links import route_sprite, route_words, spot_in, wire_end, wire_sprite, wires_of
from game.view.pieces.faces import heat_face, sensor_caption, sensor_face
from game.view.pieces.live_sprite import LiveSprite
from game.view.pieces.targets import caption_text, target_face
from game.view.style import PLAIN, Style
from game.view.theme import HUE, LIGHT_RGB, STANDARD_THEME, Theme, ink

_SMALLEST_CAPTIONED = 12  # pixels in a unit
_SMALLEST_CHAMBER = 12  # pixels across
_MOST_BEAMS_AVOIDED = 200
_LARGEST_FACE = 600

# More movable pieces than this are not all worth drawing afresh each frame.
MOST_LIVE = 64

Made = TypeVar("Made")


class RoomView:
    """The puzzle's own room or one of its chambers, under one camera, in one rectangle of the screen."""

    def __init__(
        self,
        game: Game,
        camera: Camera,
        area: pygame.Rect,
        room: str = "",
        hue: float = HUE,
        kept: Keeper | None = None,
        theme: Theme = STANDARD_THEME,
    ) -> None:
        self.game, self.camera, self.area, self.room, self._hue = game, camera, area, room, hue
        puzzle = game.puzzle
        self.rect = camera.room_rect(*puzzle.size_of(room)).clip(area)
        self.backdrop = Backdrop(puzzle, room, camera, area, hue, kept or Keeper())
        self._kept = Keeper()
        self._here = [index for index, piece in enumerate(puzzle.pieces) if piece.room == room]
        self._wires = [wire for wire in wires_of(puzzle) if room in (puzzle.pieces[end].room for end in wire[:2])]
        self._rings = [index for index in self._here if isinstance(puzzle.pieces[index], Ring)]
        self._expect_moving(puzzle.movable if len(puzzle.movable) <= MOST_LIVE else ())

    def _expect_moving(self, indices: Collection[int]) -> None:
        """These, and whatever machinery drives, are drawn afresh each frame. The rest go into the backdrop."""
        changing = {*indices, *self.game.machinery.controlled}
        self._moving = {index: None for index in self._here if index in changing}
        self._baked = {index: None for index in self._here if index not in changing}
        self._changes_seen = self.game.board.changes
        self._composed: object = None

    def draw(self, surface: pygame.Surface, seconds: float = 0.0, flare: float = 0.0, style: Style = PLAIN) -> None:
        game, camera, poses = self.game, self.camera, self.game.board.poses
        self.bake()
        surface.blit(self.backdrop.image, self.area)
        outer_clip = surface.get_clip()
        surface.set_clip(self.rect.clip(outer_clip))
        for at, (make, *look) in enumerate(self._links(moving=True)):
            surface.blit(*self._kept(("link", at), make, *look, camera, self.rect))
        moving = []
        for index in self._moving:
            if poses[index].placed:
                if isinstance(piece := game.puzzle.pieces[index], BlackHole):
                    draw_field(surface, piece, poses[index], camera, self._kept)
                moving.append(surface.blit(*self._kept(index, LiveSprite, piece, camera, self.rect).at(poses[index])))
        for name, box in game.puzzle.chambers.items():
            if box.room == self.room and (rect := self.box_of(name)).clip(self.rect).width >= _SMALLEST_CHAMBER:
                self._kept(name, self._inner_view, name, rect).draw(
                    surface, seconds, flare, style._replace(text_scale=0)
                )
        captions = list(self._draw_faces(surface))
        beams, marks = self._kept("light", self._light, game.lighting.tree)
        beams.draw(surface, seconds, flare)
        if style.patterns:
            marks.draw(surface, seconds)
        self._draw_haloes(surface, seconds, flare)
        if style.text_scale and camera.scale >= _SMALLEST_CAPTIONED:
            size = round(min(max(camera.scale * 0.36, 12), 30) * style.text_scale)
            # They look for a clear place only when their words change, so that they do not jump about.
            surface.blits(self._kept("captions", partial(self._place_captions, beams, moving), captions, size))
        surface.set_clip(outer_clip)

    def revise(self, revision: Revision) -> None:
        """Follow a revision that the game has just taken."""
        RoomView.__init__(self, self.game, self.camera, self.area, self.room, self._hue)

    def bake(self) -> None:
        """A piece that turns out to move leaves the backdrop, which is why a room can have any number of them."""
        game, poses = self.game, self.game.board.poses
        changes, self._changes_seen = game.board.changed_since(self._changes_seen), game.board.changes
        if moved := [index for index in changes if index in self._baked]:
            self._expect_moving([*moved, *list(self._moving)[:MOST_LIVE]] if len(moved) <= MOST_LIVE else ())
        if self._composed != (links := list(self._links(moving=False))):
            self.backdrop.compose(
                [(game.puzzle.pieces[at], poses[at]) for at in self._baked if poses[at].placed], links
            )
            self._composed = links

    def box_of(self, chamber: str) -> pygame.Rect:
        box, pose = self.game.puzzle.chambers[chamber], self.game.board.poses[self.game.puzzle.index_of[chamber]]
        rect = pygame.Rect((0, 0), [round(side * self.camera.scale) * pose.placed for side in (box.width, box.height)])
        return rect.move_to(center=[round(value) for value in self.camera.to_screen(pose.x, pose.y)])

    def _links(self, moving: bool) -> Iterator[Link]:
        """Wires and routes as a maker and its arguments: those with an end that can move, or the others."""
        game, pieces, poses = self.game, self.game.puzzle.pieces, self.game.board.poses
        for sensor, driven, inverts in self._wires:
            if (sensor in self._moving or (driven in self._moving and bool(pieces[driven].allow))) == moving and poses[
                sensor
            ].placed:
                start = spot_in(game, self.room, pieces[sensor].room, poses[sensor][:2])
                end = spot_in(game, self.room, pieces[driven].room, wire_end(pieces[driven], poses[driven][:2]))
                yield wire_sprite, start, end, game.machinery.sensors[sensor].on, inverts
        last = game.puzzle.route_from(self.room)[-1]
        for index in self._rings if (terminal := game.puzzle.rooms[last].terminal) else ():
            if terminal and poses[index].placed and (index in self._moving) == moving:
                yield route_sprite, (poses[index][:2], spot_in(game, self.room, last, terminal))

    def _place_captions(
        self, beams: Beams, moving: list[pygame.Rect], captions: list[Caption], size: int
    ) -> list[tuple[pygame.Surface, pygame.Rect]]:
        avoid = [*self.backdrop.rects, *(rect.inflate(-self.camera.scale, -self.camera.scale) for rect in moving)]
        return place_captions(captions, size, self.rect, avoid, beams.lines(_MOST_BEAMS_AVOIDED))

    def _inner_view(self, chamber: str, box: pygame.Rect) -> "RoomView":
        return RoomView(
            self.game, Camera.fitting(*self.game.puzzle.size_of(chamber), box), box.clip(self.area), chamber, self._hue
        )

    def _light(self, tree: RayTree) -> tuple[Beams, Marks]:
        puzzle = self.game.puzzle
        rays = tree.table[tree.table["room"] == puzzle.room_numbers[self.room]] if puzzle.chambers else tree.table
        return Beams(rays, self.camera, self.rect), Marks(rays, self.camera)

    def _shown(self, states: dict[int, Made]) -> Iterator[tuple[int, Made, tuple[float, float], float]]:
        """Those that are in this room, each with its centre and radius in pixels."""
        for index, state in states.items():
            pose = self.game.board.poses[index]
            if pose.placed and self.game.puzzle.pieces[index].room == self.room:
                yield (
                    index,
                    state,
                    self.camera.to_screen(pose.x, pose.y),
                    min(max(pose.size * self.camera.scale, 1), _LARGEST_FACE),
                )

    def _draw_faces(self, surface: pygame.Surface) -> Iterator[Caption]:
        game, scale = self.game, self.camera.scale
        for index, target, centre, radius in self._shown(game.targets):
            look = target.needs, target.gets, target.satisfied, game.hold, centre, radius
            surface.blit(*self._kept(("face", index), target_face, *look))
            yield Caption(*caption_text(target), centre, radius * 1.35 + 0.08 * scale)
        for index, state, centre, radius in self._shown(game.machinery.sensors):
            surface.blit(
                *self._kept(("face", index), sensor_face, state.sensor, round(state.level, 2), state.on, centre, radius)
            )
            yield Caption(*sensor_caption(state.sensor, state.level, state.on), centre, radius * 1.35 + 0.08 * scale)
        for index, heat, centre, _ in self._shown(game.machinery.heats):
            if not isinstance(game.puzzle.pieces[index], Ice | Target | Sensor):
                yield Caption("melts", ink.heat, centre, 0.7 * scale)
            if heat.level or not isinstance(game.puzzle.pieces[index], Ice):
                surface.blit(*self._kept(("heat", index), heat_face, round(heat.level, 2), centre, max(0.4 * scale, 1)))
        for _, _, centre, radius in self._shown(dict.fromkeys(self._rings)):
            yield Caption(route_words(game.puzzle, self.room), ink.portal, centre, radius + 0.3 * scale)
        for name, box in game.puzzle.chambers.items():
            if box.room == self.room and (rect := self.box_of(name)):
                yield Caption(name, ink.portal, rect.midbottom, 0.2 * scale)

    def _draw_haloes(self, surface: pygame.Surface, seconds: float, flare: float) -> None:
        lit = [
            (*centre, radius, t.gets)
            for _, t, centre, radius in self._shown(self.game.targets)
            if t.satisfied and t.gets
        ]
        if lit:
            x, y, radius, colors = np.array(lit).T
            halo, gain = radius + (1.3 + flare) * self.camera.scale, 0.26 + 0.04 * np.sin(seconds * 3) + 0.3 * flare
            draw_glow(
                surface,
                self.rect,
                strokes(LIGHT_RGB[colors.astype(int)], x0=x, y0=y, halo=halo, core=radius * 1.1, gain0=gain),
            )
