import random
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import CASES, room, scatter
from lxml import etree

from game.puzzle.model.areas import Pit, Zone
from game.puzzle.model.moves import Resize, Rotate, Slide, Stow, Wait
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.pieces.plates import Mirror
from game.puzzle.xml.reader import load, parse
from game.puzzle.xml.schema import schema_xml
from game.puzzle.xml.writer import fingerprint, puzzle_xml
from game.resources import PUZZLES

SCHEMA = etree.XMLSchema(etree.fromstring(schema_xml()))


def test_machinery_and_chambers_survive_the_round_trip():
    puzzle = room(
        """<cell id="c" x="2" y="2" drain="3"/><lens x="5" y="9" shape="concave"/><black-hole x="9" y="3"/>
        <chamber id="box" x="20" y="9" ring="terminal" terminal="3@45"><pit x="9" y="9" width="1" height="1"/>
          <ice x="5" y="5"><motor by="1,2" wire="c" invert="true"/></ice><tray><ring/></tray>
        </chamber><door x="4" y="15" wire="c"/>""",
        'ring="down" down="box" requires="lens dispersion c"',
    )
    assert parse(puzzle_xml(puzzle).encode(), Path("other.xml")) == puzzle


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


@pytest.mark.parametrize(
    ("path", "released"),
    [
        (PUZZLES / "reflection/01-first-light.xml", "ca7f11857af84739"),
        (CASES / "former/06-right-on-track.xml", "5ac1e45af3e402d2"),
        (PUZZLES / "reflection/28-leaky-buckets.xml", "15c1119a35f110a4"),
        (CASES / "former/30-lean-on-me.xml", "3540db1a669690a6"),
        (CASES / "former/20-grand-optic.xml", "6c1afbe1bfd49928"),
        (PUZZLES / "beyond/05-russian-dolls.xml", "fbf57ea69d41d67a"),
        (PUZZLES / "beyond/07-in-step.xml", "4583fa9303f441b9"),
    ],
)
def test_fingerprints_are_those_that_saves_and_codes_hold(path, released):
    assert fingerprint(load(path)) == released


def test_a_piece_may_come_before_its_chamber():
    puzzle = room('<chamber id="box" x="9" y="9"><mirror id="m" x="1" y="1"/></chamber>')
    assert puzzle_xml(replace(puzzle, pieces=puzzle.pieces[::-1])) == puzzle_xml(puzzle)


def test_tiles_areas_and_trays_keep_their_released_fingerprint():
    body = """<tiles x="0" y="0">#.\n##</tiles><pit x="9" y="9" points="0,0 2,0 1@90"/>
        <tray><filter passes="blue red"/><lens/></tray><target x="5" y="5" needs="dark"/><tray><ball/></tray>"""
    assert fingerprint(room(body)) == "3e4aa737460b456a"
