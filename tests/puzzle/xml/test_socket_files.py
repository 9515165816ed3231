from pathlib import Path

import pytest
from helpers import FIRST_LIGHT, document, errors_of, room

from game.puzzle.model.moves import Rotate, Slide
from game.puzzle.xml.reader import parse
from game.puzzle.xml.writer import fingerprint, puzzle_xml
from game.rules.game import Game

BOARD = '<sockets id="s" points="4,4 8,4"/>'
TURNING = 'mirror x="4" y="4" allow="rotate"'
PLUGGED = 'mirror x="4" y="4" sockets="s"'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<sockets points=""/>', "too few different points"),
        ('<sockets points="4,4 40,4"/>', "the socket at 40,4 is outside its room"),
        (f'<sockets points="{"1,1 " * 10_001}"/>', "at most 10,000"),
        (f"<tray>{BOARD}</tray>", "cannot be inside <tray>"),
        ('<socket points="4,4"/>', 'did you mean "sockets"?'),
        (f"<{PLUGGED}/>", 'no set of sockets has the id "s"'),
        (f'{BOARD}<mirror x="4.01" y="4" sockets="s"/>', "not on one of its sockets at the start"),
        (f'{BOARD}<{PLUGGED}/><sockets id="t" points="4,4"/><ball x="4" y="4" sockets="t"/>', "holds one piece"),
        (f'{BOARD}<chamber x="20" y="9"><{PLUGGED}/></chamber>', "sockets in another chamber"),
        (f'{BOARD}<{PLUGGED} allow="move" rail="4,4 5,5"/>', "both sockets and a rail"),
        (f'{BOARD}<{PLUGGED}><motor by="1,0"/></mirror>', "carried out of its socket by its <motor>"),
        (f'{BOARD}<door x="4" y="4" sockets="s"/>', "cannot stay in a socket"),
        ('<mirror x="4" y="4" angle-step="90"/>', 'add "rotate" to allow'),
        (f'<{TURNING} size-step="1"/>', 'add "resize" to allow'),
        (f'<{TURNING} angle-step="0"/>', "from 0.1 to 360"),
        (f'<{TURNING} angle-step="51.4"/>', "such as 51.4286"),
        (f'<{TURNING} angle="50" min-angle="0" max-angle="40" angle-step="10"/>', "outside its range"),
        (f'<{TURNING} step="90"/>', 'did you mean "angle-step"?'),
        (f'<{TURNING} length-step="1"/>', 'did you mean "size-step"?'),
        (f'<{TURNING} socket="s"/>', 'did you mean "sockets"?'),
        ('<target x="4" y="4" transparent="true"/>', 'did you mean "clear"?'),
        ('<repeat count="2001"><target x="3" y="3" clear="true"/></repeat>', "more than 2,000 clear targets"),
    ],
    ids=lambda text: text[-40:],
)
def test_each_mistake_gets_one_message(body, words):
    (line,) = errors_of(document(body))
    assert words in line


def test_a_file_as_people_type_it_reads_like_a_clean_one():
    typed = """<Mirror x="4.004" y="3.996" Sockets="S" allow="rotate" Angle-Step="90°"/>
        <SOCKETS ID="s" Points=" 4 , 4
        4,4  8,4 8.003,4"/><target x="9" y="9" Clear="True"/>"""
    clean = f'{BOARD}<{TURNING} sockets="s" angle-step="90"/><target x="9" y="9" clear="true"/>'
    assert room(typed) == room(clean)


def test_each_copy_in_a_repeat_has_its_own_sockets_and_steps():
    puzzle = room(
        """<repeat count="3" x="10" y="9" turn="120"><sockets id="s" points="2,0 4,1"/>
        <mirror id="m" x="4" y="1" length="1" angle="5" allow="move rotate" angle-step="90" sockets="s"/></repeat>"""
    )
    game = Game(puzzle)
    assert game.play(Slide("m-2", 9, 10.73)) is None
    assert game.board.poses[1][:2] == puzzle.socket_sets[1].points[0]
    assert game.play(Rotate("m-2", 215)) is None
    assert game.play(Slide("m-1", 9, 7.27))


def test_sockets_in_a_chamber_are_written_back_there():
    puzzle = room(
        f"""{BOARD}<{PLUGGED}/><chamber id="c" x="20" y="9"><sockets id="t" points="4,4"/>
        <tray><ball sockets="t" radius="0.5" allow="resize" size-step="0.25"/></tray></chamber>"""
    )
    written = parse(puzzle_xml(puzzle).encode(), Path("room.xml"))
    assert written.pieces == puzzle.pieces
    assert written.socket_set_named == puzzle.socket_set_named
    assert Game(puzzle).play(Slide("ball-1", 4, 4)) is None


def test_the_fingerprint_follows_the_sockets():
    assert fingerprint(room(FIRST_LIGHT)) == "92683a0cec3d8072"
    assert fingerprint(room(BOARD)) != fingerprint(room(BOARD.replace("8,4", "8,5")))
