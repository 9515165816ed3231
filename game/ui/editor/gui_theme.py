"""pygame_gui, in the game's own colours and type."""

from typing import Any

import pygame
import pygame_gui

from game.view.theme import ink, mix


def themed_manager(size: tuple[int, int], unit: float) -> pygame_gui.UIManager:
    pygame.font.init()
    font = {"name": "noto_sans", "size": str(max(round(13 * unit), 11 if unit > 0.75 else 9))}
    shape = {
        "shape": "rounded_rectangle",
        "shape_corner_radius": str(round(5 * unit)),
        "border_width": "1",
        "shadow_width": "0",
    }
    palette = {
        **dict.fromkeys(("normal_bg", "disabled_bg"), ink.panel),
        **dict.fromkeys(("hovered_bg", "active_bg"), ink.panel_hot),
        **dict.fromkeys(("normal_text", "hovered_text", "active_text", "selected_text", "text_cursor"), ink.text),
        **dict.fromkeys(("normal_border", "disabled_border"), ink.line),
        **dict.fromkeys(("hovered_border", "active_border", "selected_border"), ink.brass),
        "selected_bg": mix(ink.panel, ink.brass, 0.4),
        "dark_bg": ink.backdrop,
        "disabled_dark_bg": ink.bench_edge,
        "disabled_text": ink.faint,
    }
    theme: dict[str, Any] = {
        "defaults": {"colours": palette},
        "button": {"font": font, "misc": shape},
        "text_entry_line": {"font": font, "misc": shape | {"padding": f"{round(5 * unit)},1"}},
        "label": {"font": font, "colours": {"normal_text": ink.muted}, "misc": {"text_horiz_alignment": "left"}},
        "@heading": {
            "font": font | {"bold": "1"},
            "colours": {"normal_text": ink.brass},
            "misc": {"text_horiz_alignment": "left"},
        },
        "vertical_scroll_bar.#sliding_button": {"colours": {"normal_bg": ink.faint, "hovered_bg": ink.muted}},
        "vertical_scroll_bar": {
            "colours": {"dark_bg": ink.bench_edge},
            "misc": {"enable_arrow_buttons": "0", "border_width": "0", "shadow_width": "0"},
        },
    }
    manager = pygame_gui.UIManager(size, enable_live_theme_updates=False)
    manager.preload_fonts(
        [{"name": "noto_sans", "point_size": int(font["size"]), "style": s} for s in ("regular", "bold")]
    )
    manager.get_theme().load_theme(theme)
    return manager
