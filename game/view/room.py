"""One room, drawn in layers. Whatever has not changed comes from a cache."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

import numpy as np
import pygame

from game.optics.tree import RayTree
from game.puzzle.chambers import Ring
from game.puzzle.pieces import BlackHole
from game.rules.game import Game
from game.view.art import piece_sprite
from game.view.beams import Beams
from game.view.camera import Camera
from game.view.captions import Caption, draw_captions
from game.view.device_art import field_sketch
from game.view.faces import heat_face, sensor_caption, sensor_face
from game.view.floor import draw_floor
from game.view.glow import draw_glow, strokes
from game.view.links import route_sprite, route_words, spot_in, wire_end, wire_sprite, wires_of
from game.view.sketch import Sprite
from game.view.targets import caption_text, target_face
from game.view.theme import LIGHT_RGB, ink

_SMALLEST_CAPTIONED = 12  # pixels in a unit
_SMALLEST_CHAMBER = 12  # pixels across
_LARGEST_FACE = 600

Made = TypeVar("Made")


class RoomView:
    """The puzzle's own room or one of its chambers, under one camera, in one rectangle of the screen."""

    def __init__(self, game: Game, camera: Camera, area: pygame.Rect, room: str = "") -> None:
        self.game, self.camera, self.area, self.room = game, camera, area, room
        puzzle = game.puzzle
        self.rect = camera.room_rect(*puzzle.size_of(room)).clip(area)
        self._cache: dict[Hashable, tuple[object, Any]] = {}
        self._here = [index for index, piece in enumerate(puzzle.pieces) if piece.room == room]
        self._wires = [wire for wire in wires_of(puzzle) if room in (puzzle.pieces[end].room for end in wire[:2])]
        self._rings, self._holes = (
            [at for at in self._here if isinstance(puzzle.pieces[at], kind)] for kind in (Ring, BlackHole)
        )
        changing = {*puzzle.movable, *game.machinery.controlled}
        self._moving = [index for index in self._here if index in changing]
        self._fixed = [index for index in self._here if index not in changing]
        self._floor = pygame.Surface(area.size, depth=32)
        self._floor.fill(ink.backdrop)
        self._on_floor = camera._replace(left=camera.left - area.left, bottom=camera.bottom - area.top)
        draw_floor(self._floor, puzzle, room, self._on_floor)
        self._floor.set_clip(self.rect.move(-area.left, -area.top))

    def draw(self, surface: pygame.Surface, seconds: float = 0.0, flare: float = 0.0, text_scale: float = 1.0) -> None:
        """A `text_scale` of 0 leaves the captions out."""
        game, camera, poses = self.game, self.camera, self.game.board.poses
        backdrop, fixed_rects = self._kept("backdrop", self._backdrop, tuple(self._links(moving=False)))
        surface.blit(backdrop, self.area)
        outer_clip = surface.get_clip()
        surface.set_clip(self.rect.clip(outer_clip))
        for at, (make, *look) in enumerate(self._links(moving=True)):
            surface.blit(*self._kept(("link", at), make, *look, camera, self.rect))
        for index in self._moving:
            if poses[index].placed:
                self._draw_field(surface, index, camera)
                surface.blit(
                    *self._kept(index, piece_sprite, game.puzzle.pieces[index], poses[index][:4], camera, self.rect)
                )
        for name, box in game.puzzle.chambers.items():
            if (
                box.room == self.room
                and (box_rect := self.box_of(name)).width >= _SMALLEST_CHAMBER
                and box_rect.colliderect(self.rect)
            ):
                self._kept(name, self._inner_view, name, box_rect).draw(surface, seconds, flare, text_scale=0)
        captions = list(self._draw_faces(surface))
        self._kept("beams", self._beams, game.lighting.tree).draw(surface, seconds, flare)
        self._draw_haloes(surface, seconds, flare)
        if text_scale and camera.scale >= _SMALLEST_CAPTIONED:
            draw_captions(
                surface, captions, round(min(max(camera.scale * 0.36, 12), 30) * text_scale), self.rect, fixed_rects
            )
        surface.set_clip(outer_clip)

    def box_of(self, chamber: str) -> pygame.Rect:
        box, pose = self.game.puzzle.chambers[chamber], self.game.board.poses[self.game.puzzle.index_of[chamber]]
        rect = pygame.Rect((0, 0), [round(side * self.camera.scale) * pose.placed for side in (box.width, box.height)])
        return rect.move_to(center=[round(value) for value in self.camera.to_screen(pose.x, pose.y)])

    def _kept(self, key: Hashable, make: Callable[..., Made], *look: Any) -> Made:
        """`make(*look)`, made again only when `look` differs from last time."""
        if key not in self._cache or self._cache[key][0] != look:
            self._cache[key] = look, make(*look)
        made: Made = self._cache[key][1]
        return made

    def _backdrop(self, links: tuple[tuple[Any, ...], ...]) -> tuple[pygame.Surface, list[pygame.Rect]]:
        """The floor, with the wires and pieces that stay where they are."""
        surface, camera, clip = self._floor.copy(), self._on_floor, self._floor.get_clip()
        surface.set_clip(clip)
        for index in self._fixed:
            self._draw_field(surface, index, camera)
        for at, (make, *look) in enumerate(links):
            surface.blit(*self._kept(("fixed link", at), make, *look, camera, clip))
        pieces, margin = self.game.puzzle.pieces, -camera.scale
        sprites = [self._kept(at, piece_sprite, pieces[at], pieces[at].start[:4], camera, clip) for at in self._fixed]
        surface.blits(sprites)
        return surface, [sprite.rect.move(self.area.topleft).inflate(margin, margin) for sprite in sprites]

    def _links(self, moving: bool) -> Iterator[tuple[Any, ...]]:
        """Wires and routes as a maker and its arguments: those with an end that can move, or the others."""
        game, pieces, poses = self.game, self.game.puzzle.pieces, self.game.board.poses
        for sensor, driven, inverts in self._wires:
            if (
                bool(pieces[sensor].allow or pieces[sensor].drive or pieces[driven].allow) == moving
                and poses[sensor].placed
            ):
                start = spot_in(game, self.room, pieces[sensor].room, poses[sensor][:2])
                end = spot_in(game, self.room, pieces[driven].room, wire_end(pieces[driven], poses[driven][:2]))
                yield wire_sprite, start, end, game.machinery.sensors[sensor].on, inverts
        last = game.puzzle.route_from(self.room)[-1]
        for index in self._rings if (terminal := game.puzzle.rooms[last].terminal) else ():
            if terminal and poses[index].placed and (index in self._moving) == moving:
                yield route_sprite, (poses[index][:2], spot_in(game, self.room, last, terminal))

    def _draw_field(self, surface: pygame.Surface, index: int, camera: Camera) -> None:
        if index in self._holes:
            hole, (x, y) = self.game.puzzle.pieces[index], camera.to_screen(*self.game.board.poses[index][:2])
            image, rect = self._kept(("field", index), self._field, hole)
            surface.blit(image, rect.move(round(x), round(y)))

    def _field(self, hole: BlackHole) -> Sprite:
        widest = pygame.Rect(-self.area.width, -self.area.height, 2 * self.area.width, 2 * self.area.height)
        return field_sketch(hole, 1 / self.camera.scale).around((0, 0), hole.reach + 0.1, widest)

    def _inner_view(self, chamber: str, box: pygame.Rect) -> "RoomView":
        return RoomView(
            self.game, Camera.fitting(*self.game.puzzle.size_of(chamber), box), box.clip(self.area), chamber
        )

    def _beams(self, tree: RayTree) -> Beams:
        rays, puzzle = tree.table, self.game.puzzle
        return Beams(
            rays[rays["room"] == puzzle.room_numbers[self.room]] if puzzle.chambers else rays, self.camera, self.rect
        )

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
            if heat.level or game.puzzle.pieces[index].tag != "ice":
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
