import random
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, document, errors_of, refused, room, saved, scatter
from lxml import etree

from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.moves import Resize, Rotate, Slide, Stow, Wait
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.packs.opening import puzzle_files
from game.puzzle.pieces.plates import Mirror
from game.puzzle.xml.parsing import MAX_BYTES, MAX_ELEMENTS
from game.puzzle.xml.reader import parse
from game.puzzle.xml.schema import schema_xml
from game.puzzle.xml.writer import puzzle_xml
from game.resources import PUZZLES

CLEAN = document(FIRST_LIGHT + FIRST_ANSWER, 'title="Café"')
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
    ("hello", "outside any tag"),
]
BAD_COMBINATIONS = [
    ('<mirror x="40" y="1"/>', "outside the room"),
    ('<mirror id="a" x="1" y="1"/><ball id="a" x="9" y="9"/>', "already used on line 1"),
    ('<prism x="5" y="5" points="0,0 2,2 2,0 0,2"/>', "crosses or touches itself"),
    ('<prism x="5" y="5" side="1" points="0,0 2,0 0,2"/>', "both side and points"),
    ('<ball x="5" y="5"/><prism x="6" y="5"/>', "overlaps"),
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


def test_the_shipped_schema_is_the_readers_own():
    assert (PUZZLES / "puzzle.xsd").read_text(encoding="utf-8") == schema_xml(), "run: beamwright schema"


def test_shipped_puzzles_fit_the_schema():
    for path in PUZZLES.glob("*/*.xml"):
        assert SCHEMA.validate(etree.parse(path)), SCHEMA.error_log


def test_all_errors_come_at_once_with_their_lines():
    body = '\n<miror/>\n<mirror id="m" x="a" y="1"/>\n\n<solution><stow piece="m"/>\n<stow piece="q"/></solution>'
    assert [line.split(":")[1] for line in errors_of(document(body))] == ["2", "3", "6"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not XML"),
        (b"\x89PNG", "not XML"),
        (b"<puzzle/>", "missing format"),
        (b"<level/>", "outer element"),
        (b'<puzzle format="2"><new-thing/></puzzle>', "newer"),
        (b'<puzzle format="1"><mirror></puzzle>', "well-formed"),
        (CLEAN.encode("cp1252"), "save it as UTF-8"),
        (b'<!DOCTYPE p [<!ENTITY e SYSTEM "secret.txt">]><puzzle format="1">&e;</puzzle>', "DOCTYPE"),
        (b'<!DOCTYPE p [<!ENTITY e "x">]><puzzle format="1" title="&e;"/>', "DOCTYPE"),
        (b'<puzzle format="1" title="a & b"/>', "&amp;"),
        (b'<?xml version="1.0" encoding="UTF-16"?><puzzle format="1"/>', "save it as UTF-8"),
        (document("", " ".join(f'a{n}="1"' for n in range(500))).encode(), "too many attributes"),
        (b" " * (MAX_BYTES + 1), "MiB"),
        (document("<wall/>" * (MAX_ELEMENTS + 1)).encode(), "more than 50,000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unusable_file_gets_one_message(data, message):
    (line,) = errors_of(data)
    assert message in line


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        ('<?xml version="1.0" encoding="windows-1252"?>' + CLEAN).encode("cp1252"),
        CLEAN.upper().replace("CAFÉ", "Café").replace('ID="M"', 'ID="m"').replace('ID="T"', 'ID="t"').encode(),
        CLEAN.replace('="', ' = " ').replace("\n", "\n<!-- note -->\t").encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert parse(data, Path("room.xml")) == parse(CLEAN.encode(), Path("room.xml"))


def test_a_polygon_reads_the_same_in_either_winding():
    first, second = (room(f'<prism x="5" y="5" points="{p}"/>') for p in ("0,0 2,0 0,2", "0, 2  2 ,0 0,0 0,2"))
    assert first == second


def test_pieces_without_an_id_get_one_that_is_free():
    puzzle = room('<mirror x="1" y="1"/><mirror x="2" y="2"/><wall id="mirror-1" x="9" y="9"/>')
    assert (puzzle.id, [piece.id for piece in puzzle.pieces]) == ("room", ["mirror-1+", "mirror-2", "mirror-1"])


@pytest.mark.parametrize("seed", range(25))
def test_a_puzzle_survives_the_round_trip(seed):
    rng = random.Random(seed)
    pieces = [replace(piece, allow=rng.randrange(4), zone=rng.choice(["", "z"])) for piece in scatter(rng)]
    pieces.insert(rng.randrange(9), Mirror(id="<spare & co>", x=0, y=0, in_tray=True, allow=5, max_size=4))
    pieces.append(Mirror(id="r", x=1, y=1, allow=3, rail=((1, 1), (3, 1.5)), min_angle=-10, max_angle=rng.random()))
    areas = Zone(id="z", x=1, y=2, width=3, height=4), Pit(id="h", x=5, y=5, points=((0, 0), (1, 0), (0, 1)))
    steps = Slide("r", rng.random(), 1e-7), Rotate("p1", -3), Resize("p2", 2), Stow("<spare & co>"), Wait(0.5)
    puzzle = Puzzle(
        format=1, id="x", title='"é" <b>', width=40, height=40, pieces=tuple(pieces), areas=areas, solution=steps
    )
    text = puzzle_xml(puzzle)
    assert parse(text.encode(), Path("other.xml")) == puzzle
    assert SCHEMA.validate(etree.fromstring(text)), SCHEMA.error_log


def test_a_folder_is_read_in_natural_order(tmp_path):
    for name in ("10.xml", "9.XML", "._9.xml", "notes.txt"):
        saved(tmp_path, "", name)
    assert [path.name for path in puzzle_files(tmp_path)] == ["9.XML", "10.xml"]


def test_a_link_out_of_the_folder_is_refused(tmp_path):
    (tmp_path / "pack").mkdir()
    try:
        (tmp_path / "pack" / "link.xml").symlink_to(saved(tmp_path, ""))
    except OSError:
        pytest.skip("this user may not make links")
    with refused("out of the folder"):
        puzzle_files(tmp_path / "pack")


def test_an_error_in_a_long_tag_is_on_its_attributes_line():
    body = '\n<mirror\n y="1"\n x="1,5"\n angle="0"\n/><wall\n x="1"\n/>'
    assert [line.split(":")[1] for line in errors_of(document(body))] == ["4", "6"]
