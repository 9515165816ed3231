import pickle

import pytest
from helpers import room

from game.problems import Place
from game.puzzle.errors import MOST_SHOWN, FileProblem, PuzzleError
from game.puzzle.model.checks import ArrangementProblem
from game.puzzle.model.mistakes import PieceProblem
from game.puzzle.xml.attributes import ElementProblem


def error_of(body):
    with pytest.raises(PuzzleError) as caught:
        room(body)
    return caught.value


@pytest.mark.parametrize(
    ("body", "code", "place"),
    [
        ('<mirror x="a" y="1"/>', ElementProblem.BAD_VALUE, Place(1, "mirror", "x")),
        ('<wall x="1" y="1"\n Colour="red"\n/>', ElementProblem.UNKNOWN_ATTRIBUTE, Place(2, "wall", "colour")),
        ('<filter x="1" y="1"/>', ElementProblem.MISSING_ATTRIBUTE, Place(1, "filter", "passes")),
        ('<lens id="l" x="9" y="9"\n length="13"\n/>', PieceProblem.LENS_TOO_LONG, Place(2, "lens", "length", "l")),
        ('<wall id="w" x="1" y="99"/>', ArrangementProblem.OUTSIDE_ROOM, Place(1, "wall", "y", "w")),
    ],
)
def test_a_problem_has_a_code_and_a_place(body, code, place):
    (problem,) = error_of(body).problems
    assert (problem.code, problem.place) == (code, place)


def test_the_copies_of_a_piece_share_one_problem():
    assert len(error_of('<repeat count="500"><wall x="1" y="99"/></repeat>').problems) == 1


def test_a_flood_of_problems_is_cut_short():
    problems = error_of("<miror/>\n" * 500).problems
    assert (len(problems), problems[-1].code) == (MOST_SHOWN + 1, FileProblem.MORE_FOLLOW)


def test_an_error_can_be_sent_to_another_process():
    error = error_of('<laser x="1" y="1" color="gren"/><miror/>')
    copy = pickle.loads(pickle.dumps(error))
    assert (copy.path, copy.problems) == (error.path, error.problems)
