"""The line that names the controls which apply just now."""

from collections.abc import Sequence

import pygame

from game.ui.widgets.plates import plate
from game.ui.widgets.widget import Look
from game.view.paint.text import label, put

KeyPrompt = tuple[str, str]  # what to press, and what that does

_CAP_PADDING = 14
_GAP_AFTER_CAP = 6
_GAP_BETWEEN = 18


def draw_prompts(surface: pygame.Surface, prompts: Sequence[KeyPrompt], area: pygame.Rect, look: Look) -> None:
    """Right-aligned. Those that do not fit are dropped from the end."""
    theme = look.theme
    unit = look.unit
    fitting = []
    width = -_GAP_BETWEEN * unit
    for keys, effect in prompts:
        keys_image = label(keys, 12 * unit, theme.text, bold=True)
        effect_image = label(effect, 14 * unit, theme.muted)
        own_width = keys_image.width + effect_image.width + (_CAP_PADDING + _GAP_AFTER_CAP + _GAP_BETWEEN) * unit
        if width + own_width > area.width:
            break
        width += own_width
        fitting.append((keys_image, effect_image))

    left = area.right - width
    for keys_image, effect_image in fitting:
        cap_size = keys_image.width + round(_CAP_PADDING * unit), round(24 * unit)
        cap = put(surface, plate(cap_size, theme.panel, theme.line, unit * 0.6), midleft=(left, area.centery))
        put(surface, keys_image, center=cap.center)
        words = put(surface, effect_image, midleft=(cap.right + _GAP_AFTER_CAP * unit, area.centery))
        left = words.right + _GAP_BETWEEN * unit
