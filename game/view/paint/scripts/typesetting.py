"""Setting text of mixed scripts and directions in lines."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby

import pygame
import regex
from fontTools.unicodedata import script

from game.view.paint.fonts import main_font
from game.view.paint.scripts.breaks import best_line_end, clusters_of
from game.view.paint.scripts.direction import slots_of, starts_right_to_left
from game.view.paint.scripts.runs import Run, Shaping
from game.view.paint.scripts.typefaces import han_family_for, typeface_for

_ELLIPSIS = "…"
_SCRIPTLESS = ("Zyyy", "Zinh", "Zzzz")  # digits and punctuation, marks, and unassigned code points
_CONTROL = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}]")
_SURROGATE = regex.compile(r"\p{Cs}")
_FIRST_GUESS = 32  # clusters on a line


class Typesetter:
    """One text at one size."""

    def __init__(self, text: str, size: int, bold: bool) -> None:
        self._text = _SURROGATE.sub("\ufffd", text)
        self._size = size
        self._bold = bold

    @cached_property
    def _whole(self) -> "_Passage":
        return _Passage(self._text, self._size, self._bold)

    def width(self) -> int:
        return self._whole.width(0, len(self._whole.clusters))

    def line(self, color: str, width: int | None) -> pygame.Surface:
        passage = self._whole
        if width is not None and self.width() > width:
            passage = self._cut_short(width)
        return self._draw([passage.runs(0, len(passage.clusters))], color, [passage.right_to_left])

    def paragraph(self, color: str, width: int) -> pygame.Surface:
        lines = []
        directions = []
        for part in self._text.split("\n"):
            passage = _Passage(part, self._size, self._bold)
            for start, end in passage.lines(width):
                lines.append(passage.runs(start, end))
                directions.append(passage.right_to_left)
        return self._draw(lines, color, directions)

    def caret_positions(self) -> list[int]:
        positions = [0] * (len(self._text) + 1)
        left = 0
        for run in self._whole.runs(0, len(self._whole.clusters)):
            *befores, after = (left + position for position in run.caret_positions())
            end = run.start + len(run.text)
            positions[run.start : end] = befores
            if end == len(self._text):
                positions[end] = after
            left += run.width()
        return positions

    def _cut_short(self, width: int) -> "_Passage":
        end = self._whole.most_that_fit(0, width)
        while True:
            kept = "".join(self._whole.clusters[:end]).rstrip()
            passage = _Passage(kept + _ELLIPSIS, self._size, self._bold)
            if end == 0 or passage.width(0, len(passage.clusters)) <= width:
                return passage
            end -= 1

    def _draw(self, lines: Sequence[Sequence[Run]], color: str, right_to_left: Sequence[bool]) -> pygame.Surface:
        """Lines are spaced as the main font's are, and those that start at the right are flush right."""
        font = main_font(self._size, self._bold)
        widths = [sum(run.width() for run in line) for line in lines]
        box = pygame.Rect(0, 0, max(*widths, 1), font.get_height() + font.get_linesize() * (len(lines) - 1))
        placed: list[tuple[pygame.Surface, pygame.Rect]] = []
        for row, line in enumerate(lines):
            left = box.width - widths[row] if right_to_left[row] else 0
            baseline = font.get_ascent() + row * font.get_linesize()
            placed += _draw_line(line, color, left, baseline)
        # Marks above or below the box get the same room on both sides, so that centred text keeps its baseline.
        inked = box.unionall([image.get_bounding_rect().move(rect.topleft) for image, rect in placed])
        margin = max(box.top - inked.top, inked.bottom - box.bottom)
        surface = pygame.Surface((box.width, box.height + 2 * margin), pygame.SRCALPHA)
        for image, rect in placed:
            surface.blit(image, rect.move(0, margin))
        return surface


class _Passage:
    """Text with no line break in it, in clusters that each know how they are shaped and where they stand."""

    def __init__(self, text: str, size: int, bold: bool) -> None:
        text = _CONTROL.sub(" ", text)
        self.clusters = clusters_of(text)
        self.right_to_left = starts_right_to_left(text)
        self._size = size
        self._starts = [0, *accumulate(map(len, self.clusters))]
        self._slots = slots_of(self.clusters, self.right_to_left)
        han_family = han_family_for(text)
        self._shapings = [
            Shaping(typeface_for(cluster, bold, han_family), script_code, slot.right_to_left)
            for cluster, script_code, slot in zip(self.clusters, _scripts_of(self.clusters), self._slots, strict=True)
        ]

    def runs(self, start: int, end: int) -> list[Run]:
        """Those of a line that holds these clusters, from left to right."""
        ranked = []
        for shaping, group in groupby(range(start, end), key=self._shapings.__getitem__):
            for stretch in self._unparted(list(group)):
                text = "".join(self.clusters[index] for index in stretch)
                run = Run(text, self._starts[stretch[0]], shaping, self._size)
                ranked.append((self._slots[stretch[0]].rank, run))
        return [run for _, run in sorted(ranked)]

    def width(self, start: int, end: int) -> int:
        return sum(run.width() for run in self.runs(start, end))

    def most_that_fit(self, start: int, width: int) -> int:
        """The end of the longest stretch from `start` that is no wider than `width`."""
        reach = _FIRST_GUESS
        while start + reach < len(self.clusters) and self.width(start, start + reach) <= width:
            reach *= 2
        ends = range(start + 1, min(start + reach, len(self.clusters)) + 1)
        return start + bisect_right(ends, width, key=lambda end: self.width(start, end))

    def lines(self, width: int) -> Iterator[tuple[int, int]]:
        """The start and end of each line, without the spaces at which it is broken."""
        count = len(self.clusters)
        start = 0
        while True:
            end = max(self.most_that_fit(start, width), start + 1)
            if end >= count:
                yield start, count
                return
            end = best_line_end(self.clusters, start, end)
            yield start, self._before_spaces(start, end)
            start = self._after_spaces(end)
            if start == count:
                return

    def _unparted(self, indices: Sequence[int]) -> list[list[int]]:
        """Neighbours in the text can stand apart on the line, as an Arabic number does from a Latin word before it."""
        stretches = [[indices[0]]]
        for index in indices[1:]:
            if abs(self._slots[index].rank - self._slots[index - 1].rank) == 1:
                stretches[-1].append(index)
            else:
                stretches.append([index])
        return stretches

    def _before_spaces(self, start: int, end: int) -> int:
        while end > start and self.clusters[end - 1].isspace():
            end -= 1
        return end

    def _after_spaces(self, start: int) -> int:
        while start < len(self.clusters) and self.clusters[start].isspace():
            start += 1
        return start


def _scripts_of(clusters: Sequence[str]) -> Iterator[str]:
    """A cluster with no script of its own takes that of the text before it."""
    current = "Latn"
    for cluster in clusters:
        own = script(cluster[0])
        if own not in _SCRIPTLESS:
            current = own
        yield current


def _draw_line(
    runs: Sequence[Run], color: str, left: int, baseline: int
) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
    for run in runs:
        width = run.width()
        if width:  # pygame refuses to draw nothing
            image, own_baseline = run.draw(color)
            yield image, image.get_rect(left=left, top=baseline - own_baseline)
            left += width
