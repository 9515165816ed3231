"""A line of text under edit: its caret and its selection. It knows nothing of pixels."""

import re
import unicodedata

_WORD = re.compile(r"[^\s,]+")  # commas part the numbers of a point
_UNTYPABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+")


class EditedLine:
    """The selection lies between the anchor and the caret."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.caret = 0
        self.anchor = 0

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        start, end = self.span
        return self.text[start:end]

    def move_to(self, index: int, selecting: bool = False) -> None:
        self.caret = min(max(index, 0), len(self.text))
        if not selecting:
            self.anchor = self.caret

    def select(self, start: int, end: int) -> None:
        self.move_to(start)
        self.move_to(end, selecting=True)

    def select_all(self) -> None:
        self.select(0, len(self.text))

    def select_word(self) -> None:
        for word in _WORD.finditer(self.text):
            if word.start() <= self.caret <= word.end():
                self.select(*word.span())
                return

    def insert(self, text: str) -> None:
        """In place of the selection. Line breaks and other control characters become a space."""
        start, end = self.span
        text = _UNTYPABLE.sub(" ", text)
        self.text = self.text[:start] + text + self.text[end:]
        self.move_to(start + len(text))

    def step(self, direction: int, by_word: bool, selecting: bool) -> None:
        """`direction` is 1 or -1. A plain step out of a selection stops at its edge."""
        start, end = self.span
        if start < end and not selecting and not by_word:
            self.move_to(end if direction > 0 else start)
        elif by_word:
            self.move_to(self._word_edge(direction), selecting)
        else:
            self.move_to(self._letter_edge(direction), selecting)

    def delete(self, direction: int, by_word: bool) -> None:
        """The selection, or else the letter or word beside the caret."""
        if not self.selected:
            self.step(direction, by_word, selecting=True)
        self.insert("")

    def _letter_edge(self, direction: int) -> int:
        """A letter and the accents on it count as one."""
        index = self.caret + direction
        while 0 < index < len(self.text) and unicodedata.category(self.text[index]).startswith("M"):
            index += direction
        return index

    def _word_edge(self, direction: int) -> int:
        words = _WORD.finditer(self.text)
        if direction > 0:
            return min((word.end() for word in words if word.end() > self.caret), default=len(self.text))
        return max((word.start() for word in words if word.start() < self.caret), default=0)
