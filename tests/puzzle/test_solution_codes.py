from helpers import FIRST_LIGHT, refused, room

from game.puzzle.model.moves import Resize, Rotate, Slide, Stow, Wait
from game.puzzle.solution_codes import decode, encode


def test_a_code_survives_being_shared_and_names_what_is_wrong():
    puzzle, steps = room(FIRST_LIGHT), [Slide("m", -1.5, 1e-7), Rotate("m", 45), Wait(2), Resize("t", 3), Stow("m")]
    code = encode(puzzle, steps)
    assert decode(puzzle, f"Try {code.upper()}. Good luck!") == steps
    for text, message in [
        ("hello", "not the code of an answer"),
        (code.replace("BW1", "BW2"), "newer"),
        (code + "/r9:1", "damaged"),
    ]:
        with refused(message):
            decode(puzzle, text)
    with refused("another puzzle"):
        decode(room(""), code)
