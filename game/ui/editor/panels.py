"""The editor's palette and its panel of remarks."""

from collections.abc import Callable
from functools import partial

import pygame

from game.geometry.points import Point
from game.puzzle.model.areas import AREAS, Area, Pit
from game.puzzle.model.piece import Piece
from game.puzzle.pieces.catalog import PIECES
from game.ui.editor.live_analysis import LiveAnalysis, Remark
from game.ui.widgets.buttons import Button
from game.view.paint.sketch import Sketch, box
from game.view.paint.text import label, paragraph, put
from game.view.pieces.art import kind_icon
from game.view.theme import ink

Kind = type[Piece] | type[Area]
KINDS: tuple[Kind, ...] = (*PIECES, *AREAS)


def picture_of(kind: Kind, side: int) -> pygame.Surface:
    if issubclass(kind, Piece):
        return kind_icon(kind, side)
    sketch, shape = Sketch(2.4 / side), box(-1, -0.75, 1, 0.75)
    sketch.fill(shape, "#000000" if kind is Pit else ink.brass, 1 if kind is Pit else 0.15)
    sketch.stroke(shape, ink.steel if kind is Pit else ink.brass, 0.08, dash=() if kind is Pit else (0.25, 0.22))
    return sketch.sprite((side / 2, side / 2), pygame.Rect(0, 0, side, side)).image


def palette_buttons(rect: pygame.Rect, tool: Kind | None, choose: Callable[[Kind], None]) -> list[Button]:
    side = rect.width // 2
    return [
        Button(
            pygame.Rect(rect.left + at % 2 * side, rect.top + at // 2 * side, side - 3, side - 3),
            partial(choose, kind),
            tip=kind.spoken(),
            picture=picture_of(kind, round(side * 0.72)),
            chosen=kind is tool,
        )
        for at, kind in enumerate(KINDS)
    ]


class Remarks:
    def __init__(self, critic: LiveAnalysis) -> None:
        self._critic, self.rect, self._unit = critic, pygame.Rect(), 1.0
        self._first = 0
        self.shown: list[tuple[pygame.Rect, Remark]] = []
        self.chosen: Remark | None = None

    def lay_out(self, rect: pygame.Rect, unit: float) -> None:
        self.rect, self._unit = rect, unit

    def click(self, spot: Point) -> None:
        clicked = next((remark for rect, remark in self.shown if rect.collidepoint(spot) and remark.ghosts), None)
        self.chosen = None if clicked is self.chosen else clicked

    def scroll(self, notches: float) -> None:
        self._first -= round(notches)

    def draw(self, surface: pygame.Surface) -> None:
        unit, remarks = self._unit, self._critic.remarks
        self.chosen = self.chosen if any(remark is self.chosen for remark in remarks) else None
        self._first = min(max(self._first, 0), max(len(remarks) - 1, 0))
        surface.fill(ink.line, self.rect.move_to(height=1))
        heading = label("solver: working…" if self._critic.working else "solver", 13 * unit, ink.brass, True)
        y, self.shown = put(surface, heading, topleft=(self.rect.left, self.rect.top + 8 * unit)).bottom + 8 * unit, []
        for at, remark in enumerate(remarks[self._first :]):
            words = paragraph(remark.text, 13 * unit, remark.color, self.rect.width)
            if y + words.height > self.rect.bottom - 18 * unit and at:
                more = f"{len(remarks) - self._first - at} more; scroll to read them"
                put(surface, label(more, 12 * unit, ink.faint), bottomleft=self.rect.bottomleft)
                break
            rect = words.get_rect(topleft=(self.rect.left, y)).move_to(width=self.rect.width)
            if remark is self.chosen:
                surface.fill(ink.panel_hot, rect.inflate(6, 4))
            surface.blit(words, rect)
            self.shown.append((rect, remark))
            y = rect.bottom + 4 * unit
