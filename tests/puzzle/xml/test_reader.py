from pathlib import Path

import pytest
from helpers import document, errors_of, room
from lxml import etree

from game.puzzle.xml.reader import read_leniently
from game.puzzle.xml.schema import schema_xml

SCHEMA = etree.XMLSchema(etree.fromstring(schema_xml()))

BAD_VALUES = [
    ('<miror x="1" y="1"/>', 'did you mean "mirror"?'),
    ('<mirror x="1" y="1" lenght="2"/>', 'did you mean "length"?'),
    ('<laser x="1" y="1" color="gren"/>', 'did you mean "green"?'),
    ('<mirror x="1" y="1" allow="rotat"/>', 'did you mean "rotate"?'),
    ('<filter x="1" y="1"/>', "is missing passes"),
    ('<mirror x="1,5" y="1"/>', 'decimal comma; write "1.5"'),
    ('<mirror x="nan" y="1"/>', "not a finite number"),
    ('<mirror x="1e999" y="1"/>', "out of range"),
    ('<mirror x="1" y="1" length="-2"/>', "out of range"),
    ('<target x="1" y="1" needs="dark red"/>', '"dark" stands alone'),
    ('<prism x="5" y="5" points="0,0 1,5,1 0,1"/>', "decimal comma"),
    ('<tray><mirror x="1"/></tray>', "is in the tray"),
    ('<rotate piece="m" angle="1"/>', "move it into <solution>"),
    ('<mirror x="45°" y="1"/>', "not a finite number"),
    ('<mirror x="1" y="1" angle="2 s"/>', "not a finite number"),
    ('<mirror x="1" y="1" angle="1 rad"/>', "not a finite number"),
    ('<mirror x="1" y="1" angle="1,5°"/>', 'decimal comma; write "1.5°"'),
    ('<mirror x="1" y="1" length="×2"/>', "not a finite number"),
    ('<mirror at="1,45°"/>', "not a finite number"),
    ('<cell x="1" y="1" seconds="2 ms"/>', "not a finite number"),
    ('<laser x="1" y="1" color="red or blue"/>', 'unknown word "or"'),
    ('<laser x="1" y="1" color="+"/>', "is empty"),
    ('<target x="1" y="1" needs="red ×2"/>', 'write it as min-intensity="2"'),
    ('<repeat count="2" step-gain="×2"><intensifier x="1" y="1"/></repeat>', "not a finite number"),
    ("hello", "outside any tag"),
]
BAD_COMBINATIONS = [
    ('<mirror x="40" y="1"/>', "outside the room"),
    ('<mirror id="a" x="1" y="1"/><ball id="a" x="9" y="9"/>', "already used on line 1"),
    ('<prism x="5" y="5" points="0,0 2,2 2,0 0,2"/>', "crosses or touches itself"),
    ('<prism x="5" y="5" side="1" points="0,0 2,0 0,2"/>', "both side and points"),
    ('<ball x="5" y="5"/><prism x="6" y="5"/>', "glass may touch but not overlap glass or a laser"),
    ('<ball x="5" y="5" radius="3"/><ball x="5" y="5" radius="1"/>', "overlaps"),
    ('<ball x="5" y="5"/><laser x="7" y="5"/>', "overlaps"),
    ('<mirror x="1" y="1" rail="1,1 2,2"/>', 'add "move" to allow'),
    ('<mirror x="1" y="1" allow="move" rail="3,1 2,2"/>', "off its rail"),
    ('<mirror x="1" y="1" allow="rotate" min-angle="5"/>', "give both"),
    ('<mirror x="1" y="1" allow="move" zone="z"/>', "no zone has the id"),
    ('<mirror id="left" x="1" y="1"/><solution><stow piece="lft"/></solution>', 'did you mean "left"?'),
]


@pytest.mark.parametrize(("body", "message"), BAD_VALUES + BAD_COMBINATIONS)
def test_a_mistake_gets_one_message_that_says_how_to_mend_it(body, message):
    (line,) = errors_of(document(body))
    assert line.startswith("room.xml:1: ")
    assert message in line


@pytest.mark.parametrize("body", [body for body, _ in BAD_VALUES])
def test_the_schema_refuses_the_same_values(body):
    assert not SCHEMA.validate(etree.fromstring(document(body)))


def test_all_errors_come_at_once_with_their_lines():
    body = '\n<miror/>\n<mirror id="m" x="a" y="1"/>\n\n<solution><stow piece="m"/>\n<stow piece="q"/></solution>'
    assert [line.split(":")[1] for line in errors_of(document(body))] == ["2", "3", "6"]


def test_a_polygon_reads_the_same_in_either_winding():
    first, second = (room(f'<prism x="5" y="5" points="{p}"/>') for p in ("0,0 2,0 0,2", "0, 2  2 ,0 0,0 0,2"))
    assert first == second


def test_pieces_without_an_id_get_one_that_is_free():
    puzzle = room('<mirror x="1" y="1"/><mirror x="2" y="2"/><wall id="mirror-1" x="9" y="9"/>')
    assert (puzzle.id, [piece.id for piece in puzzle.pieces]) == ("room", ["mirror-1+", "mirror-2", "mirror-1"])


def test_an_error_in_a_long_tag_is_on_its_attributes_line():
    body = '\n<mirror\n y="1"\n x="1,5"\n angle="0"\n/><wall\n x="1"\n/>'
    assert [line.split(":")[1] for line in errors_of(document(body))] == ["4", "6"]


@pytest.mark.parametrize("apart", [1.9, 2.1])
def test_among_many_pieces_of_glass_the_two_that_overlap_are_found(apart):
    balls = '<repeat count="60" step="3,0"><ball x="2" y="2" radius="1"/></repeat>'
    data = f'<puzzle format="1" width="200">{balls}<ball x="92" y="{2 + apart}" radius="1"/></puzzle>'.encode()
    problems = read_leniently(data, Path("room.xml")).problems
    assert [problem.arguments["other"] for problem in problems] == (["ball-31"] if apart < 2 else [])
