"""The rooms inside chambers."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame

from game.view.camera import Camera
from game.view.changes import Changes
from game.view.frame import Frame, Pass
from game.view.pieces.chambers import chamber_rect

_SMALLEST = 12  # pixels across

DrawRoom = Callable[[pygame.Surface, Frame], None]


class _Inside(NamedTuple):
    box: pygame.Rect
    draw: DrawRoom


class ChamberPass(Pass):
    """Each is drawn by passes of its own, which `start_drawing` makes from its first frame."""

    def __init__(self, start_drawing: Callable[[Frame], DrawRoom]) -> None:
        self._start_drawing = start_drawing
        self._insides: dict[str, _Inside] = {}

    def draw(self, surface: pygame.Surface, frame: Frame) -> None:
        # One that misses a frame is forgotten, since it would have missed that frame's changes.
        before = self._insides
        self._insides = {}
        for name, box in _boxes_in_sight(frame):
            inner = _inner_frame(frame, name, box)
            inside = before.get(name)
            if inside is None or inside.box != box:
                inner = replace(inner, changes=Changes.of_everything(frame.game))
                inside = _Inside(box, self._start_drawing(inner))
            inside.draw(surface, inner)
            self._insides[name] = inside


def _boxes_in_sight(frame: Frame) -> list[tuple[str, pygame.Rect]]:
    puzzle = frame.game.puzzle
    boxes = []
    for name, chamber in puzzle.chambers.items():
        if chamber.room == frame.room:
            box = chamber_rect(chamber, frame.game.board.poses[puzzle.index_of[name]], frame.camera)
            if box.clip(frame.rect).width >= _SMALLEST:
                boxes.append((name, box))
    return boxes


def _inner_frame(frame: Frame, name: str, box: pygame.Rect) -> Frame:
    camera = Camera.fitting(*frame.game.puzzle.size_of(name), box)
    style = frame.style._replace(text_scale=0)
    return replace(frame, room=name, camera=camera, area=box.clip(frame.area), style=style)
