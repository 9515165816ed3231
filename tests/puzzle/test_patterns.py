from pathlib import Path

import pytest
from helpers import document, errors_of, room

from game.puzzle.xml.reader import parse
from game.puzzle.xml.source import Source
from game.puzzle.xml.writer import puzzle_xml


def test_repeats_nest_and_step_any_number():
    inner = '<repeat count="1" step="2@90" step-length="0.5"><mirror id="m" x="0" y="0" length="1"/></repeat>'
    pieces = room(f'<repeat count="2" x="3" y="4" step-x="5" step-count="1" step-angle="10">{inner}</repeat>').pieces
    expected = [("m-1-1", 3, 4, 0, 1), ("m-2-1", 8, 4, 10, 1), ("m-2-2", 8, 6, 10, 1.5)]
    assert [(p.id, p.x, p.y, p.angle, p.length) for p in pieces] == expected


def test_a_turning_repeat_takes_rails_and_motors_round():
    body = '<mirror at="2@0" allow="move" rail="1,0 3,0"/><wall x="5" y="0"><motor by="1,0"/></wall>'
    *_, mirror, wall = room(f'<repeat count="2" at="10,9" turn="90">{body}</repeat>').pieces
    assert (mirror.x, mirror.y, mirror.angle, *mirror.rail[1], *wall.drive.by) == pytest.approx(
        (10, 11, 90, 10, 12, 0, 1)
    )


@pytest.mark.parametrize(("interval", "delays"), [(0.5, [-1, -0.5, 0]), (-0.5, [0, -0.5, -1])])
def test_a_repeat_staggers_delays(interval, delays):
    body = f'<repeat count="3" step="0,2" delay="-1" interval="{interval}"><laser x="2" y="2" period="2"/></repeat>'
    assert [piece.delay for piece in room(body).pieces] == delays


def test_a_reference_finds_its_own_copy_first():
    body = '<switch id="all" x="1" y="1"/>'
    body += '<repeat count="2" step="0,5"><switch id="s" x="3" y="3"/><door x="9" y="3" wire="s all"/></repeat>'
    assert [piece.wire for piece in room(body).pieces if piece.tag == "door"] == [("s-1", "all"), ("s-2", "all")]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ('<repeat count="9000"><repeat count="9000"><wall x="1" y="1"/></repeat></repeat>', "more than 50,000"),
        ('<repeat count="9000"><repeat count="9000"><repeat count="9000"/></repeat></repeat>', "more than 50,000"),
        ('<repeat count="1">' * 20 + "</repeat>" * 20, "nested more than 16"),
        ('<repeat count="2" step-length="-3"><mirror x="1" y="1"/></repeat>', "length is out of range"),
        ('<repeat count="2" step-radius="1"><mirror x="1" y="1"/></repeat>', "nothing in this <repeat> has radius"),
        ('<repeat count="2" step="9,0" step-side="1"><prism x="5" y="5"/></repeat>', "no value to step from"),
        ('<repeat count="2*3"/>', "not a finite number"),
        ('<repeat count="500"><mirror x="1" y="1" lenght="1"/></repeat>', "did you mean"),
        ('<mirror x="1" at="1,1"/>', "two positions"),
        ('<mirror id="m" x="1" y="1"/><door x="5" y="5" wire="m"/>', "no switch or cell has the id"),
        ('<mirror x="1" y="1" allow="rotate"><motor turn="9"/></mirror>', "what its <motor> does"),
        ("<solution>" + '<wait seconds="400"/>' * 2 + "</solution>", "more than 600 seconds"),
    ],
)
def test_a_mistake_is_told_once(body, message):
    (line,) = errors_of(document(body))
    assert message in line


def test_machinery_and_chambers_survive_the_round_trip():
    puzzle = room(
        """<cell id="c" x="2" y="2" drain="3"/><lens x="5" y="9" shape="concave"/><black-hole x="9" y="3"/>
        <chamber id="box" x="20" y="9" ring="terminal" terminal="3@45"><pit x="9" y="9" width="1" height="1"/>
          <ice x="5" y="5"><motor by="1,2" wire="c" invert="true"/></ice><tray><ring/></tray>
        </chamber><door x="4" y="15" wire="c"/>""",
        'ring="down" down="box" requires="lens dispersion c"',
    )
    assert parse(puzzle_xml(puzzle).encode(), Path("other.xml")) == puzzle


TYPED = "<!-- <solution> é -->\n<Puzzle format='1' title='a > b'>\n"
TYPED += "\t<mirror  X = '1'\n\t\ty='2'/> <!-- c -->\n{}</Puzzle>\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_edits_leave_every_other_byte_alone(encoding, newline):
    def as_saved(text):
        return (("\ufeff" if encoding == "utf-16-be" else "") + text.replace("\n", newline)).encode(encoding)

    source = Source(as_saved(TYPED.format("")), Path("room.xml"))
    stored = source.edited([source.storing_solution("<solution>\n  <x/>\n</solution>")])
    assert stored == as_saved(TYPED.format("\t<solution>\n\t  <x/>\n\t</solution>\n"))
    source = Source(stored, Path("room.xml"))
    splices = [*source.setting(source.root[0], {"x": "it's", "y": None, "id": "<"}), source.removing(source.root[-1])]
    assert source.edited(splices) == as_saved(TYPED.format("").replace("'1'\n\t\ty='2'", "'it&apos;s' id=\"&lt;\""))
