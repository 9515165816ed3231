"""Finding a font file that really has the glyphs for some text: among the shipped ones, or else on the system."""

import logging
import os
import sys
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import regex
from fontTools.ttLib import TTFont
from numpy.typing import NDArray

from game.view.paint.fonts import MAIN_FAMILY, shipped_file

_ALPHABET_FAMILIES = (MAIN_FAMILY, "NotoSansArabic", "NotoSansHebrew", "NotoSansGeorgian")
# These three draw many of the same characters, each in the way of its own language.
CHINESE = "NotoSansSC"
JAPANESE = "NotoSansJP"
KOREAN = "NotoSansKR"

_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_HANGUL = regex.compile(r"\p{Hangul}")
_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_PLACEHOLDER_FONTS = ("lastresort", "adobeblank")  # they claim every character, and draw a box or nothing
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 700
_BLOCK = 128  # most alphabets lie within one such block of code points

# fontTools warns of every oddity in a font, which is nothing that a player can mend.
logging.getLogger("fontTools").setLevel(logging.CRITICAL)


@dataclass(frozen=True, eq=False)
class Typeface:
    file: Path
    code_points: NDArray[np.int64]  # sorted
    weight: int
    slanted: bool
    can_shape: bool  # it has the tables that join and stack letters
    is_bitmap: bool  # as colour emoji often are; it comes in fixed sizes only

    def covers(self, text: str) -> bool:
        return all(self.count_within(ord(char), ord(char) + 1) for char in text)

    def count_within(self, start: int, stop: int) -> int:
        return int(self.code_points.searchsorted(stop) - self.code_points.searchsorted(start))


def han_family_for(text: str) -> str:
    """The family in whose way the text's Chinese characters should be drawn."""
    if _KANA.search(text):
        return JAPANESE
    if _HANGUL.search(text):
        return KOREAN
    return CHINESE


@lru_cache(maxsize=8192)
def typeface_for(cluster: str, bold: bool, han_family: str) -> Typeface:
    """One that has the whole cluster, or at least its first character. Failing that, the main font draws a box."""
    # HarfBuzz composes what it can. A Korean syllable in a Mac's file name, for one, comes in three parts.
    visible = unicodedata.normalize("NFC", _INVISIBLE.sub("", cluster))
    for wanted in (visible, visible[:1]):
        typeface = _shipped_with(wanted, bold, han_family) or _installed_with(wanted, bold)
        if typeface:
            return typeface
    return _shipped(MAIN_FAMILY, bold)


def font_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", home / "AppData/Local/Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts"), home / "Library/Fonts"]
    data_folders = [
        os.environ.get("XDG_DATA_HOME") or home / ".local/share",
        *os.environ.get("XDG_DATA_DIRS", "").split(":"),
        "/usr/local/share",
        "/usr/share",
    ]
    return [home / ".fonts", *(Path(folder, "fonts") for folder in data_folders if folder)]


@cache
def installed_typefaces() -> list[Typeface]:
    """All are read at once, so that the game pauses for them once and not for each new script."""
    typefaces = []
    for file in sorted(set(_installed_files())):
        try:
            typefaces.append(_read(file))
        except Exception:  # a damaged font can make fontTools raise anything
            continue
    return typefaces


def _installed_files() -> Iterator[Path]:
    for top in set(font_folders()):
        for folder, _, names in os.walk(top):
            for name in names:
                if name.lower().endswith(_FONT_SUFFIXES) and not name.lower().startswith(_PLACEHOLDER_FONTS):
                    yield Path(folder, name)


def _shipped_with(text: str, bold: bool, han_family: str) -> Typeface | None:
    for family in (*_ALPHABET_FAMILIES, han_family, CHINESE, JAPANESE, KOREAN):
        typeface = _shipped(family, bold)
        if typeface.covers(text):
            return typeface
    return None


def _installed_with(text: str, bold: bool) -> Typeface | None:
    block_start = ord(text[0]) // _BLOCK * _BLOCK
    wanted_weight = _BOLD_WEIGHT if bold else _REGULAR_WEIGHT

    def drawbacks(typeface: Typeface) -> tuple[int, ...]:
        """The worst comes first. They depend on the block alone, so that a word's letters share one font."""
        block_count = typeface.count_within(block_start, block_start + _BLOCK)
        return (
            not typeface.can_shape,
            typeface.slanted,
            -round(4 * block_count / _BLOCK),
            "sans" not in typeface.file.name.lower(),
            abs(typeface.weight - wanted_weight),
            -block_count,
        )

    able = [typeface for typeface in installed_typefaces() if typeface.covers(text)]
    return min(able, key=drawbacks, default=None)


@cache
def _shipped(family: str, bold: bool) -> Typeface:
    file = shipped_file(family, bold)
    if bold:  # it has the same characters, which are slow to read
        return replace(_shipped(family, False), file=file, weight=_BOLD_WEIGHT)
    return _read(file)


def _read(file: Path) -> Typeface:
    """Of a collection, pygame can open only the first font."""
    with file.open("rb") as stream:
        font = TTFont(stream, lazy=True, fontNumber=0)
        # The glyphs' real names are slow to read, and of no use here.
        font.setGlyphOrder(_glyph_numbers())
        style = font.get("OS/2")
        return Typeface(
            file=file,
            code_points=np.sort(np.fromiter(font.getBestCmap(), np.int64)),
            weight=style.usWeightClass if style else _REGULAR_WEIGHT,
            slanted=bool(style and style.fsSelection & 1),
            can_shape="GSUB" in font or "morx" in font,
            is_bitmap="CBDT" in font or "sbix" in font,
        )


@cache
def _glyph_numbers() -> list[str]:
    return [str(number) for number in range(2**16)]
