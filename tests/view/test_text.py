# ruff: noqa: RUF001
import random
import subprocess
import sys
import unicodedata

import pygame
import pytest
from bidi import get_display
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from helpers import ROOT

from game.text import readable, set_apart
from game.view.paint import text as text_module
from game.view.paint.fonts import MAIN_FAMILY, main_font, open_font, shipped_file
from game.view.paint.scripts import typefaces
from game.view.paint.scripts.breaks import best_line_end, clusters_of
from game.view.paint.scripts.direction import slots_of, starts_right_to_left
from game.view.paint.text import caret_positions, is_simple, label, paragraph, text_width

SIZE = 24
WHITE = "#ffffff"
THAI_LETTER = "\u0e01"
HEBREW_WORDS = ["אחת", "שתיים", "שלוש", "ארבע", "חמש", "שש", "שבע"]


def ink(image):
    """The pixels that are drawn on, without the space round them."""
    return pygame.surfarray.array_alpha(image.subsurface(image.get_bounding_rect())).tolist()


def drawn(text):
    return ink(label(text, SIZE, WHITE))


def shaped(text, family, script, direction=pygame.DIRECTION_LTR):
    font = open_font(shipped_file(family, False), SIZE)
    font.set_script(script)
    font.set_direction(direction)
    return ink(font.render(text, True, WHITE))


def left_to_right(text):
    """The characters in the order in which they are seen."""
    carets = caret_positions(text, SIZE)
    slots = slots_of(list(text), starts_right_to_left(text))
    return "".join(
        text[at] for at in sorted(range(len(text)), key=lambda at: carets[at] - slots[at].right_to_left + 0.5)
    )


def forget_fonts():
    for cached in (typefaces.installed_typefaces, typefaces.typeface_for, label, text_module._typesetter):
        cached.cache_clear()


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    """The system's only folder of fonts, at first empty."""
    monkeypatch.setattr(typefaces, "font_folders", lambda: [tmp_path, tmp_path / "missing"])
    forget_fonts()
    yield tmp_path
    forget_fonts()


def install_font(file, characters, height):
    """A font that draws each of these characters as a solid bar, `height` ems tall."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 1000 * height), (500, 1000 * height), (500, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "bar"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "bar"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "bar": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "bar": (500, 0)})
    builder.setupHorizontalHeader(ascent=2000, descent=-200)
    builder.setupNameTable({"familyName": file.stem, "styleName": "Regular"})
    builder.setupOS2()
    builder.setupPost()
    file.parent.mkdir(exist_ok=True)
    builder.save(file)


@pytest.mark.parametrize("text", ["Eye of the Needle", "Café × 3 − 45° › …", "Ζεύς Привет"])
def test_simple_text_is_what_the_main_font_draws(text):
    assert drawn(text) == ink(main_font(SIZE).render(text, True, WHITE))
    assert ink(paragraph(text, SIZE, WHITE, 90)) == ink(main_font(SIZE).render(text, True, WHITE, wraplength=90))


def test_the_main_font_has_all_that_counts_as_simple():
    has = TTFont(shipped_file(MAIN_FAMILY, False)).getBestCmap()
    simple = [chr(code) for code in range(0x3000) if is_simple(chr(code))]
    assert [char for char in simple if char.isprintable() and ord(char) not in has] == []


def test_simple_text_loads_no_unicode_tables():
    program = (
        "import sys; from game.view.paint.text import label; label('Café…', 20, 'white');"
        "sys.exit(bool({'regex', 'bidi', 'fontTools'} & set(sys.modules)))"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("text", "family", "script", "direction"),
    [
        ("把光引到目标", "NotoSansSC", "Hani", pygame.DIRECTION_LTR),
        ("レーザー", "NotoSansJP", "Kana", pygame.DIRECTION_LTR),
        ("레이저", "NotoSansKR", "Hang", pygame.DIRECTION_LTR),
        ("क्षत्रिय", "NotoSans", "Deva", pygame.DIRECTION_LTR),
        ("שלום", "NotoSansHebrew", "Hebr", pygame.DIRECTION_RTL),
        ("مرحبا", "NotoSansArabic", "Arab", pygame.DIRECTION_RTL),
        ("می\u200cخواهم", "NotoSansArabic", "Arab", pygame.DIRECTION_RTL),
    ],
)
def test_a_shipped_font_shapes_its_script_with_no_help_from_the_system(text, family, script, direction, font_folder):
    assert drawn(text) == shaped(text, family, script, direction)
    assert typefaces.installed_typefaces.cache_info().misses == 0


def test_a_title_keeps_the_joiner_that_parts_persian_letters():
    assert drawn(readable("می\u200cخواهم")) == drawn("می\u200cخواهم") != drawn("میخواهم")


def test_decomposed_korean_looks_composed(font_folder):
    assert drawn(unicodedata.normalize("NFD", "한글")) == drawn("한글")


def test_a_system_font_is_chosen_by_what_it_covers(font_folder):
    install_font(font_folder / "ThaiSans.ttf", "x", height=0.25)
    install_font(font_folder / "deep" / "other.TTF", THAI_LETTER, height=0.5)
    install_font(font_folder / "LastResort.otf", THAI_LETTER, height=1)
    (font_folder / "damaged.ttf").write_bytes(b"\0\1\0\0 not a font")
    assert drawn(THAI_LETTER) == [[255] * (SIZE // 2)] * (SIZE // 2)


def test_what_no_font_has_is_a_box_and_the_system_is_searched_once(font_folder):
    assert drawn(THAI_LETTER) == drawn("\u1200") == ink(main_font(SIZE).render(THAI_LETTER, True, WHITE))
    assert typefaces.installed_typefaces.cache_info().misses == 1


def test_tall_letters_are_not_clipped(font_folder):
    install_font(font_folder / "tall.ttf", THAI_LETTER, height=1.5)
    assert label(THAI_LETTER, SIZE, WHITE).get_bounding_rect().height == 1.5 * SIZE


def test_scripts_share_a_baseline_and_a_height():
    alone = label("H", SIZE, WHITE)
    mixed = label("H 激光 שלום", SIZE, WHITE)
    assert mixed.height == alone.height
    assert mixed.subsurface(alone.get_rect()).get_bounding_rect() == alone.get_bounding_rect()


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ("אבג 12 דה", "הד 12 גבא"),
        ("ab אבג cd", "ab גבא cd"),
        ("אב cd ef!", "!cd ef בא"),
        ("אב 3.5% גד", "דג 3.5% בא"),
        ("אב cd (ef)", "cd (ef) בא"),
    ],
)
def test_mixed_directions_stand_in_reading_order(text, seen):
    assert left_to_right(text) == seen


def test_brackets_face_their_right_to_left_text():
    opening = label("(", SIZE, WHITE)
    whole = label("(שלום)", SIZE, WHITE)
    assert ink(whole.subsurface(opening.get_rect())) == ink(opening)


@pytest.mark.parametrize("name", ["המסע", "光 مرحبا", "رحلة 2!", "Plain"])
def test_a_name_that_is_set_apart_leaves_the_words_after_it_in_order(name):
    words = "0 of 6 solved"
    line = label(f"{set_apart(name)}  ·  {words}", SIZE, WHITE)
    width = text_width(words, SIZE)
    assert ink(line.subsurface(line.width - width, 0, width, line.height)) == drawn(words)


def test_slots_agree_with_the_bidirectional_algorithm():
    rng = random.Random(1)
    for _ in range(500):
        text = "".join(rng.choices("abאבبت12١٢  .,-+%!", k=rng.randint(1, 30))).strip() or "a"
        slots = slots_of(list(text), starts_right_to_left(text))
        assert "".join(char for _, char in sorted(zip(slots, text, strict=True))) == get_display(text)


@pytest.mark.parametrize("text", ["把光引到目标" * 5, "مرحبا بالعالم " * 5, "क्षत्रिय " * 9, "Plain words " * 5])
@pytest.mark.parametrize("width", [40, 131, 300])
def test_a_label_is_cut_to_its_width(text, width):
    assert width - 3 * SIZE < label(text, SIZE, WHITE, False, width).width <= width


def test_right_to_left_text_loses_its_end_and_not_its_start():
    width = text_width("אחת שתיים…", SIZE)
    assert ink(label(" ".join(HEBREW_WORDS), SIZE, WHITE, False, width)) == drawn("אחת שתיים…")


def test_a_right_to_left_paragraph_starts_at_the_top_right():
    first = " ".join(HEBREW_WORDS[:5])
    last = " ".join(HEBREW_WORDS[5:])
    image = paragraph(f"{first} {last}", SIZE, WHITE, text_width(first, SIZE) + 5)
    height = main_font(SIZE).get_linesize()
    top, bottom = (image.subsurface(0, row * height, image.width, height) for row in (0, 1))
    assert (ink(top), ink(bottom)) == (drawn(first), drawn(last))
    assert bottom.get_bounding_rect().right > image.width - 4


def test_text_without_spaces_wraps_and_loses_nothing():
    image = paragraph("把光引到目标" * 5, SIZE, WHITE, 6 * SIZE)
    height = main_font(SIZE).get_linesize()
    rows = [image.subsurface(0, top, image.width, height) for top in range(0, image.height, height)]
    assert [ink(row) for row in rows] == [drawn("把光引到目标")] * 5


@pytest.mark.parametrize(
    ("fits", "rest", "line"),
    [
        ("目标目标", "。目", "目标目"),
        ("目标「", "目标」", "目标"),
        ("目标 las", "er", "目标 "),
        ("거울을 돌려", "서", "거울을 "),
        ("แสงเ", "ลเซอร์", "แสง"),
        ("abc", "def", "abc"),
    ],
)
def test_lines_end_where_the_script_allows(fits, rest, line):
    clusters = clusters_of(fits + rest)
    assert "".join(clusters[: best_line_end(clusters, 0, len(clusters_of(fits)))]) == line


@pytest.mark.parametrize("text", ["", "Wavy AVATAR " * 6, "激光 laser", "שלום עולם"])
def test_carets_run_from_one_end_to_the_other(text):
    carets = caret_positions(text, SIZE)
    if starts_right_to_left(text):
        carets.reverse()
    assert (len(carets), carets[0], carets[-1]) == (len(text) + 1, 0, text_width(text, SIZE))
    assert carets == sorted(set(carets))


def test_any_jumble_can_be_drawn(font_folder):
    rng = random.Random(2)
    alphabet = (
        "a1 (]\n\t\0א\u05b8ب\u064e激。क\u094d\u0e40😀\u200c\u200d\u202e\u202c\u2067\u2069\u2029\udc80\U000e0031\ufe0f"
    )
    for _ in range(200):
        text = "".join(rng.choices(alphabet, k=rng.randint(1, 25))) + "\u200f"
        slots = slots_of(clusters_of(readable(text)), starts_right_to_left(readable(text)))
        assert sorted(slot.rank for slot in slots) == list(range(len(slots)))
        assert label(text, SIZE, WHITE, False, 100).width <= 100
        assert paragraph(text, SIZE, WHITE, 100).width <= 100
        assert len(caret_positions(text, SIZE)) == len(text) + 1
