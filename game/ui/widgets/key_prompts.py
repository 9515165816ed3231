"""The line that names the controls which apply just now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look
from game.view.paint.text import label, put

KeyPrompt = tuple[str, str]  # what to press, and what that does

_CAP_HEIGHT = 24
_CAP_PADDING = 14
_GAP_AFTER_CAP = 6
_GAP_BETWEEN = 18
_ROW_PITCH = 26
_LEAST_EASY_SCALE = 0.85
_SCALES = (1.0, _LEAST_EASY_SCALE, 0.75, 0.65, 0.57)


class KeyBar(NamedTuple):
    needed: list[KeyPrompt]
    others: list[KeyPrompt]  # the most useful first

    def fitted(self, area: pygame.Rect, look: Look) -> list[KeyPrompt]:
        """With as many of the others as can be added without making it hard to read."""
        small = Look(look.theme, look.unit * _LEAST_EASY_SCALE)
        most_rows = area.height // (_ROW_PITCH * small.unit)
        prompts = self.needed + self.others
        while len(prompts) > len(self.needed) and len(_wrapped(prompts, area.width, small)) > most_rows:
            prompts.pop()
        return prompts


class _Lettered(NamedTuple):
    keys: pygame.Surface
    effect: pygame.Surface
    width: float  # with the gap that follows it


def draw_prompts(surface: pygame.Surface, prompts: Sequence[KeyPrompt], area: pygame.Rect, look: Look) -> None:
    """Right-aligned. If they do not fit they are made smaller and wrapped; none is left out."""
    for scale in _SCALES:
        scaled = Look(look.theme, look.unit * scale)
        rows = _wrapped(prompts, area.width, scaled)
        pitch = _ROW_PITCH * scaled.unit
        if len(rows) * pitch <= area.height:
            break
    top = min(area.centery - len(rows) * pitch / 2, area.bottom - len(rows) * pitch)
    for number, row in enumerate(rows):
        _draw_row(surface, row, area.right, top + (number + 0.5) * pitch, scaled)


@lru_cache(maxsize=128)
def key_cap(name: str, look: Look) -> pygame.Surface:
    letters = label(name, 12 * look.unit, look.theme.text, bold=True)
    size = letters.width + round(_CAP_PADDING * look.unit), round(_CAP_HEIGHT * look.unit)
    cap = plate(size, look.theme.panel, look.theme.line, look.unit * 0.6).copy()
    put(cap, letters, center=cap.get_rect().center)
    return cap


def _wrapped(prompts: Sequence[KeyPrompt], width: float, look: Look) -> list[list[_Lettered]]:
    rows: list[list[_Lettered]] = []
    for prompt in prompts:
        lettered = _lettered(prompt, look)
        if rows and _width_of([*rows[-1], lettered], look) <= width:
            rows[-1].append(lettered)
        else:
            rows.append([lettered])
    return rows


def _lettered(prompt: KeyPrompt, look: Look) -> _Lettered:
    keys = key_cap(prompt[0], look)
    effect = label(prompt[1], 14 * look.unit, look.theme.muted)
    gaps = (_GAP_AFTER_CAP + _GAP_BETWEEN) * look.unit
    return _Lettered(keys, effect, keys.width + effect.width + gaps)


def _width_of(row: list[_Lettered], look: Look) -> float:
    return sum(each.width for each in row) - _GAP_BETWEEN * look.unit


def _draw_row(surface: pygame.Surface, row: list[_Lettered], right: float, middle: float, look: Look) -> None:
    unit = look.unit
    left = right - _width_of(row, look)
    for keys, effect, width in row:
        cap = put(surface, keys, midleft=(left, middle))
        put(surface, effect, midleft=(cap.right + _GAP_AFTER_CAP * unit, middle))
        left += width
