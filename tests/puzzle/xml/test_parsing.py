import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from helpers import FIRST_ANSWER, FIRST_LIGHT, document, errors_of

from game.puzzle.errors import FileProblem
from game.puzzle.xml.parsing import MAX_BYTES, MAX_ELEMENTS, _syntax_problem, root_tag
from game.puzzle.xml.reader import parse

CLEAN = document(FIRST_LIGHT + FIRST_ANSWER, 'title="Café"')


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


def test_an_older_libxml2_gives_the_same_advice_on_encoding():
    """This is what 2.11 and 2.12 log. They come with lxml 5.3, and with the Windows wheel."""
    message = "Input is not proper UTF-8, indicate encoding !\nBytes: 0xE9 0x22 0x2F 0x3E"
    logged = [SimpleNamespace(type_name="ERR_INVALID_CHAR", message=message, line=1)]
    parser = SimpleNamespace(error_log=SimpleNamespace(filter_from_errors=lambda: logged))
    assert _syntax_problem(CLEAN.encode("cp1252"), parser, error=None).code is FileProblem.WRONG_ENCODING


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode(),
        ('<?xml version="1.0" encoding="windows-1252"?>' + CLEAN).encode("cp1252"),
        CLEAN.upper().replace("CAFÉ", "Café").replace('ID="M"', 'ID="m"').replace('ID="T"', 'ID="t"').encode(),
        CLEAN.replace('="', ' = " ').replace("\n", "\n<!-- note -->\t").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("<puzzle", '<puzzle xmlns="http://example.com/beamwright"').encode(),
        re.sub("<(/?)", r"<\1bw:", CLEAN).replace("format=", 'xmlns:bw="urn:x" bw:format=').encode(),
        CLEAN.replace("<laser", '<laser xml:lang="en" xmlns:ed="urn:editor" ed:angle="9"').encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    assert parse(data, Path("room.xml")) == parse(CLEAN.encode(), Path("room.xml"))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_lines_are_counted_with_any_line_end(newline):
    (line,) = errors_of(document(f"{newline}{newline}<miror/>"))
    assert line.startswith("room.xml:3: ")


@pytest.mark.parametrize(
    ("data", "tag"),
    [
        (CLEAN.encode("utf-8-sig"), "puzzle"),
        (CLEAN.encode("utf-16"), "puzzle"),
        (("\ufeff" + CLEAN).encode("utf-16-be"), "puzzle"),
        (CLEAN.encode("cp1252"), "puzzle"),
        (b"<!--" + b"x" * 100_000 + b'--><a:Pack xmlns:a="urn:x"><broken', "pack"),
        (b'<!DOCTYPE p [<!ENTITY e SYSTEM "secret.txt">]><svg>&e;</svg>', "svg"),
        (b"<a/>", "a"),
        (b"", None),
        (b"\x89PNG <puzzle/>", None),
        (b"<<<", None),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_tells_its_kind(tmp_path, data, tag):
    (tmp_path / "file").write_bytes(data)
    assert root_tag(tmp_path / "file") == tag


def test_what_is_no_file_has_no_kind(tmp_path):
    assert root_tag(tmp_path) is None
    assert root_tag(tmp_path / "missing") is None
