"""The property panel. Its rows come from each element's declared attributes, so it knows no kind of piece."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import pygame
import pygame_gui
from pygame_gui.core import ObjectID, UIElement
from pygame_gui.elements import UIButton, UILabel, UIScrollingContainer, UITextEntryLine

from game.puzzle.model.element import Attribute
from game.puzzle.model.piece import Piece
from game.puzzle.model.values import LINE, PATH, POLYGON, Flag, Words
from game.puzzle.xml.layout import IN_PIECE
from game.puzzle.xml.parsing import Node, tag_of, written
from game.puzzle.xml.repeats import STEP_PREFIX
from game.text import quote
from game.ui.editor import commands
from game.ui.editor.canvas import Canvas
from game.ui.editor.gui_theme import themed_manager
from game.ui.editor.values import declared, drives_in, value_of

_FIRST = ("id", "title", "x", "y", "angle", "allow", "color", "needs", "pulse")
_LONGEST_BESIDE = 13  # letters in a name that still fits beside its field
_ROW, _SCROLLBAR = 27, 20


class Inspector:
    """A section shows one element: the selection, its drive, the repeats round it, or else the room."""

    def __init__(self, canvas: Canvas, rect: pygame.Rect, screen: tuple[int, int], unit: float) -> None:
        self._canvas, self.rect, self._unit = canvas, rect, unit
        self.manager = themed_manager(screen, unit)
        self._panel: UIScrollingContainer | None = None
        self._sections: list[list[Node]] = []
        self._shape: object = None
        self._seen: object = None
        self.fields: dict[tuple[int, str], UITextEntryLine] = {}
        self.toggles: dict[tuple[int, str, str], UIButton] = {}
        self._shown: dict[tuple[int, str], str] = {}
        self._docs: list[tuple[UIElement, str]] = []

    @property
    def typing(self) -> bool:
        return any(field.is_focused for field in self.fields.values())

    def doc_at(self, spot: tuple[float, float]) -> str:
        return next(
            (
                doc
                for row, doc in self._docs
                if self.rect.collidepoint(spot) and row.rect.top <= spot[1] < row.rect.bottom
            ),
            "",
        )

    def handle(self, event: pygame.Event) -> None:
        self.manager.process_events(event)
        if event.type == pygame_gui.UI_TEXT_ENTRY_FINISHED:
            self.finish_typing()
        elif event.type == pygame_gui.UI_BUTTON_PRESSED:
            for key in [key for key, button in self.toggles.items() if button is event.ui_element]:
                self._toggle(*key)

    def finish_typing(self, keep: bool = True) -> None:
        for (section, name), field in self.fields.items():
            if field.is_focused:
                self.manager.set_focus_set(None)
            if keep and field.get_text() != self._shown[section, name]:
                self._set(section, name, field.get_text().strip() or None)
                break
        self._seen = None
        self.refresh()

    def go_to_next_field(self) -> None:
        keys = list(self.fields)
        following = keys[(next(at for at, key in enumerate(keys) if self.fields[key].is_focused) + 1) % len(keys)]
        self.finish_typing()
        if self._panel and (field := self.fields.get(following)):
            self.manager.set_focus_set(field)
            field.select_range = [0, len(field.get_text())]
            if (bar := self._panel.vert_scroll_bar) and not self.rect.contains(field.rect):
                bar.set_scroll_from_start_percentage(
                    field.relative_rect.top / self._panel.scrollable_container.rect.height
                )

    def refresh(self) -> None:
        canvas = self._canvas
        if self._seen == (seen := (canvas.draft.version, tuple(canvas.selection), canvas.viewport.room)):
            return
        self._seen, self._sections = seen, self._find_sections()
        rows = [(tag_of(nodes[0]), self._rows(nodes[0])) for nodes in self._sections]
        if self._shape != (shape := [(tag, list(names)) for tag, names in rows]):
            self._shape = shape
            self._build(rows)
        for (section, name), field in self.fields.items():
            self._shown[section, name] = text = self._text(self._sections[section][0], name)
            if field.get_text() != text:
                field.set_text(text)
        for (section, name, word), button in self.toggles.items():
            if button.is_selected != self._is_on(self._sections[section][0], name, word):
                button.unselect() if button.is_selected else button.select()
                if word == "no":
                    button.set_text("yes" if button.is_selected else "no")

    def _find_sections(self) -> list[list[Node]]:
        canvas, draft = self._canvas, self._canvas.draft
        if not canvas.selection:
            return [[draft.node_of_room(canvas.viewport.room)]]
        nodes = list(dict.fromkeys(draft.sites[name].node for name in reversed(canvas.selection)))
        drives = drives_in(nodes[0])
        repeats = [above for above in nodes[0].iterancestors() if tag_of(above) == "repeat"]
        return [nodes, *([node] for node in (*drives, *repeats))]

    def _rows(self, node: Node) -> dict[str, Attribute]:
        """The particular before the general. A repeat offers a step only for what the selection has."""
        found, general, subject = declared(node), Piece.attributes(), declared(self._sections[0][0])
        useful = [
            name
            for name in found
            if name != "format"
            and (
                not name.startswith(STEP_PREFIX)
                or written(node, name)
                or name.removeprefix(STEP_PREFIX) in subject.keys() - general.keys() | {"angle"}
            )
        ]
        general = general | {name: found[name] for name in ("ring", "down", "terminal") if name in found}
        return {
            name: found[name]
            for name in sorted(useful, key=lambda n: _FIRST.index(n) if n in _FIRST else len(_FIRST) + (n in general))
        }

    def _build(self, rows: list[tuple[str, dict[str, Attribute]]]) -> None:
        if self._panel:
            self._panel.kill()
        self._panel = panel = UIScrollingContainer(self.rect, self.manager, allow_scroll_x=False)
        self.fields, self.toggles, self._docs = {}, {}, []
        width, height, y = self.rect.width - _SCROLLBAR - 2, round(_ROW * self._unit), 0
        split = round(width * 0.42)
        common: dict[str, Any] = {"manager": self.manager, "container": panel}

        def buttons(section: int, name: str, words: list[str], left: int) -> int:
            across = min(len(words), 4 if len(words) > 3 else 3)
            for at, word in enumerate(words):
                rect = pygame.Rect(
                    left + at % across * (width - left) // across,
                    y + at // across * height,
                    (width - left) // across - 2,
                    height - 3,
                )
                self.toggles[section, name, word] = UIButton(rect, word, **common)
            return -(-len(words) // across) * height

        text: Callable[..., UILabel] = partial(UILabel, **common)
        # The piece has the most rows, so its drive and repeats come first, where they can be seen.
        for section, (tag, attributes) in reversed(list(enumerate(rows))):
            text(pygame.Rect(0, y, width, height), tag, object_id=ObjectID(None, "@heading"))
            y += height
            for name, each in attributes.items():
                wide = (
                    len(name) > _LONGEST_BESIDE
                    or each.kind in (LINE, PATH, POLYGON)
                    or (isinstance(each.kind, Words) and len(each.kind.masks) > 2)
                )
                self._docs.append(
                    (text(pygame.Rect(0, y, width if wide else split, height), name), f"{name}: {each.doc}")
                )
                y, left = (y + height, 0) if wide else (y, split)
                if isinstance(each.kind, Words):
                    y += buttons(section, name, list(each.kind.masks), left)
                elif isinstance(each.kind, Flag):
                    y += buttons(section, name, ["no"], split)
                else:
                    self.fields[section, name] = UITextEntryLine(
                        pygame.Rect(left, y, width - left - 2, height - 2), **common
                    )
                    y += height
            if "allow" in attributes and "x" in attributes:
                text(pygame.Rect(0, y, width, height), "carried by")
                y += height
                y += buttons(section, "drive", IN_PIECE, 0)
        panel.set_scrollable_area_dimensions((width, y + 4))

    @staticmethod
    def _text(node: Node, name: str) -> str:
        with suppress(ValueError):
            value = value_of(node, name) if written(node, name) is None else None
            return written(node, name) or ("" if value is None else declared(node)[name].kind.format(value))
        return ""

    @staticmethod
    def _is_on(node: Node, name: str, word: str) -> bool:
        if name == "drive":
            return any(tag_of(child) == word for child in node.findall("*"))
        kind = declared(node)[name].kind
        with suppress(ValueError):
            value = value_of(node, name)
            return value is not None and (
                word in kind.format(value).split() if isinstance(kind, Words) else bool(value)
            )
        return False

    def _toggle(self, section: int, name: str, word: str) -> None:
        node = self._sections[section][0]
        if name == "drive":
            self._canvas.apply(commands.set_drive(self._canvas.draft, node, word))
        elif isinstance(kind := declared(node)[name].kind, Words):
            alone = (*kind.alone, "white")
            on = [each for each in kind.masks if self._is_on(node, name, each) != (each == word) and each not in alone]
            self._set(section, name, word if word in alone else " ".join(on) or None)
        else:
            self._set(section, name, None if self._is_on(node, name, word) else "true")
        self._seen = None
        self.refresh()

    def _set(self, section: int, name: str, text: str | None) -> None:
        canvas = self._canvas
        try:
            splices = commands.set_text(canvas.draft, self._sections[section], name, text)
        except ValueError as error:
            canvas.shared.notice = f"{name} {quote(text) if text else ''} {error}"
            return
        canvas.apply(splices, [" ".join(text.split())] if name == "id" and text and canvas.selection else None)
