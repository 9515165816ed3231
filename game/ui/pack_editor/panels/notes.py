"""The panel that says how the selected room fares, and what came of sending the pack."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.checks.figures import RATINGS, Figures
from game.checks.report import Finding
from game.editing.pack.outline import Level
from game.ui.input.clipboard import to_clipboard
from game.ui.pack_editor.open_pack import OpenPack
from game.ui.pack_editor.sender import Receipt
from game.ui.pack_editor.verdicts import PRAISE, color_of
from game.ui.widgets.labels import WrappedText
from game.ui.widgets.scroll_panel import ScrollPanel
from game.view.theme import Theme
from game.wording.editing import for_designer
from game.wording.sentences import shown_path

_TEXT_SIZE = 13
_MOST_FINDINGS = 20


class _Note(NamedTuple):
    text: str
    color: str
    on_click: Callable[[], object] | None = None


class Notes(ScrollPanel):
    def __init__(self, opened: OpenPack) -> None:
        super().__init__()
        self._opened = opened
        self._shown: object = None

    def refresh(self, theme: Theme) -> None:
        notes = list(self._on_selection(theme))
        if receipt := self._opened.sender.receipt:
            notes += self._on_receipt(receipt, theme)
        shown = [note[:2] for note in notes], self.rect.copy(), self.unit
        if shown == self._shown:
            return
        self._shown = shown
        widgets = []
        top = self.rect.top + 2 * self.unit
        for text, color, on_click in notes:
            words = WrappedText((self.rect.left, top), self.inner.width, text, color, _TEXT_SIZE * self.unit, on_click)
            widgets.append(words)
            top = words.rect.bottom + 7 * self.unit
        self.show(widgets)

    def _on_selection(self, theme: Theme) -> Iterator[_Note]:
        opened = self._opened
        level, number = opened.selected
        if level is Level.ROOM:
            path = opened.pack.rooms[number].path
            figures = opened.survey.figures_of(path)
            yield _Note(shown_path(path.relative_to(opened.pack.path)), theme.muted)
            yield _Note(_in_words(figures), color_of(figures.verdict, theme))
            if figures.difficulty is not None:
                yield _Note(f"Difficulty {figures.difficulty:.1f}.", theme.text)
            return
        rooms = range(len(opened.pack.rooms)) if level is Level.PACK else opened.outline.headings[number].rooms
        counts = Counter(opened.survey.figures_of(opened.pack.rooms[at].path).verdict for at in rooms)
        tally = [f"{counts[verdict]:,} {verdict.value}" for verdict in RATINGS.values() if counts[verdict]]
        if counts[None]:
            tally.append(f"{counts[None]:,} still to check")
        yield _Note(f"Rooms: {', '.join(tally)}." if rooms else "Add a room to it, or drag one in.", theme.muted)

    def _on_receipt(self, receipt: Receipt, theme: Theme) -> Iterator[_Note]:
        if receipt.path:
            yield _Note("Every room's kept answer wins. The zip is at:", theme.good)
            yield _Note(shown_path(receipt.path), theme.text, partial(self._copy_path, receipt.path))
            yield _Note("Click the path to copy it.", theme.muted)
            return
        yield _Note(f"No zip was written. {receipt.trouble or 'These failed the last check:'}", theme.bad)
        for finding in receipt.findings[:_MOST_FINDINGS]:
            words = f"{self._opened.survey.name_of(finding.path)}: {for_designer(finding.problem)}"
            yield _Note(words, theme.text, partial(self._select_room_of, finding))
        if len(receipt.findings) > _MOST_FINDINGS:
            yield _Note(f"And {len(receipt.findings) - _MOST_FINDINGS:,} more.", theme.muted)

    def _copy_path(self, path: Path) -> None:
        to_clipboard(shown_path(path))
        self._opened.tell("The path is on the clipboard.")

    def _select_room_of(self, finding: Finding) -> None:
        if room := self._opened.room_in(finding.path):
            self._opened.select(room)


def _in_words(figures: Figures) -> str:
    if figures.verdict is None:
        return "Still to be checked."
    return PRAISE.get(figures.verdict) or f"{figures.verdict.value.capitalize()}. {figures.reason}"
