from pathlib import Path

from helpers import FIRST_LIGHT, refused, room

from game.puzzle.model.moves import Resize, Rotate, Slide, Stow, Wait
from game.puzzle.puzzle_codes import code_of, xml_in
from game.puzzle.solution_codes import decode, encode
from game.puzzle.xml.reader import parse
from game.puzzle.xml.writer import fingerprint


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


def test_a_shared_puzzle_does_not_mark_its_decoys_and_takes_the_same_codes():
    puzzle = room(FIRST_LIGHT + '<mirror x="25" y="9" allow="move" decoy="true"/>')
    xml = xml_in(code_of(puzzle))
    assert b"decoy" not in xml
    pasted = parse(xml, Path("pasted.xml"))
    steps = [Rotate("m", 45)]
    assert decode(pasted, encode(puzzle, steps)) == decode(puzzle, encode(pasted, steps)) == steps
    assert decode(puzzle, f"BW1/{fingerprint(puzzle)[:4]}/r1:45") == steps
