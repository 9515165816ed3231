import pytest
from helpers import document, errors_of, room
from lxml import etree

from game.puzzle.xml.schema import schema_xml

SCHEMA = etree.XMLSchema(etree.fromstring(schema_xml()))


@pytest.mark.parametrize(
    ("template", "plain", "spellings"),
    [
        ('<mirror x="1" y="1" angle="{}"/>', "45", ["45°", "45 °", "45º", "45deg", "+45 Degrees", "4.5e+1°"]),
        ('<mirror x="1" y="1" angle="{}"/>', "-45", ["−45°", "-45 deg"]),
        ('<mirror x="1" y="1" angle="{}"/>', "1000", ["1e+3"]),
        ('<curved-mirror x="1" y="1" span="{}"/>', "90", ["90°"]),
        ('<mirror at="{}"/>', "3@45", ["3@45°", "3 @ 45 deg"]),
        ('<prism x="5" y="5" points="{}"/>', "1@0 1@120 1@240", ["1@0° 1@120 ° 1 @ 240 degrees"]),
        ('<cell x="1" y="1" seconds="{}"/>', "2", ["2s", "2 s", "2 sec", "2 Seconds"]),
        ('<laser x="1" y="1" period="{0}" delay="{0}"/>', "2", ["2 s"]),
        ('<solution><wait seconds="{}"/></solution>', "2", ["2 s"]),
        ('<target x="1" y="1" min-intensity="{}"/>', "2", ["×2", "x2", "2×", "× 2"]),
        ('<intensifier x="1" y="1" gain="{}"/>', "3", ["×3"]),
        ('<repeat count="{}"><wall x="1" y="1"/></repeat>', "3", ["×3"]),
        ('<repeat count="2" step-angle="{}"><wall x="1" y="1"/></repeat>', "10", ["10°"]),
        ('<laser x="1" y="1" color="{}"/>', "red blue", ["red+blue", "Red + Blue", "red and blue", "red &amp; blue"]),
        ('<filter x="1" y="1" passes="{}"/>', "red green blue", ["red, green and blue", "red, green, and blue"]),
        ('<target x="1" y="1" needs="{}"/>', "any", ["any light", "Any  Light"]),
        ('<target x="1" y="1" needs="{}"/>', "dark", ["keep dark", "must stay dark"]),
        ('<mirror x="1" y="1" allow="{}"/>', "move rotate", ["move and rotate", "move+rotate"]),
        ('<mirror x="1" y="1" allow="{}"/>', "", [" "]),
        ('<mirror x="1" y="1" one-sided="{}"/>', "true", ["True", "1"]),
    ],
)
def test_a_value_reads_as_people_type_it_and_fits_the_schema(template, plain, spellings):
    for spelling in spellings:
        body = template.format(spelling)
        assert room(body) == room(template.format(plain))
        assert SCHEMA.validate(etree.fromstring(document(body))), SCHEMA.error_log


def test_a_number_with_a_unit_keeps_its_range():
    assert "out of range" in errors_of(document('<curved-mirror x="1" y="1" span="400°"/>'))[0]


def test_a_title_keeps_the_joiners_that_an_id_loses():
    puzzle = room("", 'id="a\u200cb" title="a\u200cb"')
    assert (puzzle.id, puzzle.title) == ("a\ufffdb", "a\u200cb")
