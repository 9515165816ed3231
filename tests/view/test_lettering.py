import string
from itertools import product

import pygame
import pytest

from game.view.lettering.headings import heading
from game.view.lettering.letters import letter_shape, recipes
from game.view.lettering.logo import logo
from game.view.lettering.setting import can_set, set_in_a_row
from game.view.paint.text import label
from game.view.theme import STANDARD_THEME as THEME


def test_the_display_face_has_letters_digits_and_punctuation():
    assert can_set(string.ascii_letters + string.digits + " .,:;!?'’\"-–&()/·…")


def test_every_letter_and_digit_is_in_one_piece():
    broken = [each for each in recipes() if each.isalnum() and letter_shape(each).geom_type != "Polygon"]
    assert broken == []


def test_no_two_letters_touch():
    for pair in product([*recipes(), *string.ascii_lowercase], repeat=2):
        first, second = set_in_a_row("".join(pair))
        assert (second.x + second.letter.lefts > first.x + first.letter.rights).all(), pair


@pytest.mark.parametrize("text", ["Café", "Straße", "Свет 2", "光", "a<b>"])
def test_a_title_with_any_other_character_is_set_whole_in_the_text_face(text):
    assert heading(text, 24, THEME.text, THEME) is label(text, 24, THEME.text, bold=True, width=None)


@pytest.mark.parametrize("width", [4, 30, 75, 300])
@pytest.mark.parametrize("text", ["", "   ", "White Again", "long " * 5000], ids=len)
def test_a_heading_keeps_within_its_width(text, width):
    assert heading(text, 24, THEME.text, THEME, width).width <= width


def test_the_logo_s_name_is_not_clipped():
    image = logo(400, THEME)
    name = pygame.mask.from_surface(image.subsurface(0, 130, 400, image.height - 130))
    letters = name.get_bounding_rects()
    assert len(letters) == len("Beamwright")
    assert all(name.get_rect().inflate(-2, -2).contains(letter) for letter in letters)
