import pytest
from helpers import document, errors_of, room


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
