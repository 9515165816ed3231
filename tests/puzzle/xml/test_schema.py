from lxml import etree

from game.puzzle.xml.schema import schema_xml
from game.resources import PUZZLES

SCHEMA = etree.XMLSchema(etree.fromstring(schema_xml()))


def test_the_shipped_schema_is_the_readers_own():
    assert (PUZZLES / "puzzle.xsd").read_text(encoding="utf-8") == schema_xml(), "run: beamwright schema"


def test_shipped_puzzles_fit_the_schema():
    for path in PUZZLES.glob("*/*.xml"):
        assert SCHEMA.validate(etree.parse(path)), SCHEMA.error_log
