import random
import string
import textwrap
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
from helpers import DOCS_EXAMPLES, FIRST_ANSWER, FIRST_LIGHT, refused, room

from game.problems import ProblemError
from game.puzzle.packs.opening import open_pack
from game.puzzle.puzzle_codes import LONGEST_TEXT, code_of, code_of_xml, holds_code, xml_in
from game.puzzle.solution_codes import encode
from game.puzzle.xml.reader import load, parse
from game.puzzle.xml.writer import fingerprint
from game.wording.sentences import sentence

PUZZLE = room(f"<!-- turn it to 45 -->{FIRST_LIGHT}{FIRST_ANSWER}", 'title="Étoile &lt;b> 星" requires="m"')
CODE = code_of(PUZZLE)
XML = xml_in(CODE)


def test_a_code_is_one_line_that_gives_nothing_away():
    assert CODE.replace("-", "").isalnum()
    assert [word for word in (b"solution", b"45", b"requires", b"<!--") if word in XML] == []
    assert parse(XML, Path("pasted.xml")).title == "Étoile <b> 星"


def test_every_shipped_and_documented_puzzle_comes_through_unchanged():
    puzzles = [
        *map(load, [room.path for room in open_pack(None).rooms]),
        *(parse(text.encode(), Path("a.xml")) for text in DOCS_EXAMPLES),
    ]
    for puzzle in puzzles:
        pasted = parse(xml_in(code_of(puzzle)), Path("pasted.xml"))
        assert (fingerprint(pasted), pasted.name, pasted.solution) == (fingerprint(puzzle), puzzle.name, None)


@pytest.mark.parametrize(
    "text",
    [
        f"  {CODE}\r\n",
        f"Try this one: “{CODE}” and tell me 10 things",
        f"```\n{CODE}\n```thanks",
        f"It is a BWP1 code. {CODE}",
        f"{CODE[:60]} oops, again: {CODE}",
        "\n".join(f"> > {line}" for line in textwrap.wrap(f"She wrote {CODE}", 12)),
        "\u200b\u00ad ".join(CODE),
        CODE.lower(),
        CODE.replace("-", "\N{EN DASH}"),
    ],
    ids=range(9),
)
def test_it_reads_as_people_paste_it(text):
    assert holds_code(text)
    assert xml_in(text) == XML


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "holds no puzzle"),
        (CODE[20:], "holds no puzzle"),
        (CODE[:-9], "end of that puzzle's code is missing"),
        (CODE[:5] + "AAAAAA" + CODE[11:], "damaged"),
        (CODE.replace("BWP1", "BWP2", 1), "newer Beamwright"),
        (CODE + " " * LONGEST_TEXT, "longer than"),
    ],
    ids=range(6),
)
def test_a_bad_code_is_refused_with_its_reason(text, words):
    with refused(words):
        xml_in(text)


def test_a_solution_code_is_no_puzzle():
    assert not holds_code(encode(PUZZLE, PUZZLE.solution))


def test_an_endlessly_compressed_code_is_never_unpacked():
    code = code_of_xml(b" " * 40 * 2**20)
    tracemalloc.start()
    with refused("too large"):
        xml_in(code)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * 2**20


def test_no_code_is_made_that_could_not_be_read():
    with refused("too large"):
        code_of(replace(PUZZLE, intro="a" * 2**20))


def test_a_mangled_code_gives_the_same_puzzle_or_a_refusal():
    rng = random.Random(17)
    scraps = [*string.printable, "BWP1", "BWP1-", "bwp9-", "é", "ß", "٣", "\ud800", "\0", "\u202e"]
    outcomes = set()
    for _ in range(4000):
        text = CODE
        for _ in range(rng.randint(1, 3)):
            start = rng.randrange(len(text) + 1)
            stop = start + rng.choice([0, 0, 1, 1, 8, 1000])
            text = text[:start] + "".join(rng.choices(scraps, k=rng.choice([0, 1, 1, 20]))) + text[stop:]
        try:
            assert xml_in(text) == XML
            outcomes.add("read")
        except ProblemError as error:
            outcomes.add(sentence(error.problem))
    assert "read" in outcomes
    assert len(outcomes) >= 5
