"""The form for what is selected, and the words under it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.editing.pack.outline import Level
from game.puzzle.model.values import format_number
from game.puzzle.packs.decor import LOOKS
from game.puzzle.packs.pack import Chapter, Pack
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.widgets.form import Row, Section, TextRow, Toggle, ToggleRow

_HUES = {"red": 0, "amber": 35, "lime": 95, "green": 150, "teal": 185, "blue": 218, "violet": 275, "rose": 325}


def section_for(opened: OpenPack) -> Section:
    rows = _Rows(opened)
    if opened.selected.level is Level.ROOM:
        return Section(f"Room {opened.selected.number + 1}", [rows.room_title()])
    if opened.selected.level is Level.CHAPTER:
        return Section(f"Chapter {opened.selected.number + 1}", list(rows.of_chapter()))
    return Section("Pack", list(rows.of_pack()))


class _Rows:
    def __init__(self, opened: OpenPack) -> None:
        self._opened = opened
        self._part = opened.selected
        self._set = partial(opened.set_text, opened.selected)

    def room_title(self) -> TextRow:
        title = self._opened.survey.title_of(self._opened.pack.rooms[self._part.number].path)
        doc = "The name that players see. Their progress stays with the room."
        return TextRow(
            (self._part, "title"), "title", title, partial(self._set, "title"), doc, wide=True, selects_all=True
        )

    def of_pack(self) -> Iterator[Row]:
        pack = self._opened.pack
        yield from (self._text(pack, name) for name in ("title", "author", "version"))
        yield self._text(pack, "description", wide=True)
        yield self._looks(pack, pack.look, [])
        yield from (self._text(pack, name, wide=True) for name in ("ending", "epilogue"))

    def of_chapter(self) -> Iterator[Row]:
        opened = self._opened
        chapter, _, has_own_look = opened.outline.headings[self._part.number]
        yield self._text(chapter, "title")
        inherited = Toggle("", not has_own_look, partial(self._set, "look", ""), "as the pack")
        yield self._looks(chapter, chapter.look if has_own_look else "", [inherited])
        hues = [Toggle(word, chapter.hue == hue, partial(self._set, "hue", str(hue))) for word, hue in _HUES.items()]
        yield ToggleRow("hues", "hue", hues, _doc(chapter, "hue"), wide=True)
        yield replace(self._text(chapter, "hue"), label="in degrees")
        toggle_bonus = partial(self._set, "bonus", "" if chapter.bonus else "true")
        bonus = Toggle("flag", chapter.bonus, toggle_bonus, "yes" if chapter.bonus else "no")
        yield ToggleRow("bonus", "bonus", [bonus], _doc(chapter, "bonus"))
        wing = [
            Toggle("no", not chapter.after and not opened.is_picking_a_gate, partial(self._set, "after", "")),
            Toggle("pick", bool(chapter.after) or opened.is_picking_a_gate, opened.toggle_picking, "after…"),
        ]
        yield ToggleRow("wing", "wing", wing, "A wing is optional, and opens when a chapter or a room is won.")
        if chapter.after:
            yield self._text(chapter, "after")
        yield from (self._text(chapter, name, wide=True) for name in ("opening", "closing"))

    def _text(self, element: Pack | Chapter, name: str, wide: bool = False) -> TextRow:
        value = getattr(element, name)
        text = value if isinstance(value, str) else format_number(value)
        return TextRow(
            (self._part, name), name, text, partial(self._set, name), _doc(element, name), wide, selects_all=not wide
        )

    def _looks(self, element: Pack | Chapter, chosen: str, others: list[Toggle]) -> ToggleRow:
        toggles = [Toggle(look, look == chosen, partial(self._set, "look", look)) for look in LOOKS]
        return ToggleRow("look", "look", [*toggles, *others], _doc(element, "look"), wide=True)


def _doc(element: Pack | Chapter, name: str) -> str:
    return element.attributes()[name].doc
