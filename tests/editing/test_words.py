"""Problems as the editor tells them."""

from pathlib import Path

import pytest
from helpers import FIRST_LIGHT, document

from game.puzzle.errors import PuzzleError
from game.puzzle.xml.reader import parse
from game.rules.verification import verify
from game.wording.editing import about_thing, for_designer


def first_problem_in(text):
    try:
        return verify(parse(text.encode(), Path("room.xml")))[0]
    except PuzzleError as error:
        return error.problems[0]


@pytest.mark.parametrize(
    ("text", "example"),
    [
        ("Dear diary", '<puzzle format="1">'),
        ("<room/>", '<puzzle format="1">'),
        ("<puzzle format=1/>", 'name="value"'),
    ],
)
def test_an_example_of_xml_stays_xml(text, example):
    assert example in for_designer(first_problem_in(text))


@pytest.mark.parametrize("solutions", ["", "<solution/>", "<solution/><solution/>"])
def test_the_editor_speaks_of_the_kept_answer(solutions):
    words = for_designer(first_problem_in(document(FIRST_LIGHT + solutions)))
    assert ("kept answer" in words, "solution" in words) == (True, False)


@pytest.mark.parametrize(
    ("body", "start"),
    [
        ('<mirror id="m" x="9" y="9" min-size="1"/>', "m · min-size: The mirror has"),
        ('<laser x="1" y="1"/><target id="m" x="9" y="9"/><solution/>', 'The kept answer does not win: "m"'),
    ],
)
def test_a_remark_names_its_piece_once_even_by_a_single_letter(body, start):
    assert about_thing(first_problem_in(document(body)), "m").startswith(start)
