"""A puzzle as one line of text, to share. It leaves out the answer, and what the designer has said of it.

After its mark a code has only letters and digits, in either case, so nothing that chat or mail does to text can harm
it. They spell a checksum and the deflated XML in base 32. Deflate marks its own end, so words may follow.
"""

import base64
import re
import zlib
from dataclasses import replace
from itertools import islice

from game.problems import Code, ProblemError
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.values import refusal
from game.puzzle.xml.writer import puzzle_xml

LONGEST_TEXT = 500_000
MOST_XML_BYTES = 2**20
_MARK = "BWP1"
_MARK_OF_ANY_VERSION = re.compile(r"BWP([0-9]{1,4})-", re.IGNORECASE)
_NO_PART_OF_A_CODE = re.compile(r"[^A-Za-z0-9]+")
_BODY = re.compile(f"{_MARK}(?=([A-Z2-7]*))")
_MOST_MARKS_TRIED = 5
_CHECKSUM_BYTES = 4
_BASE32_GROUP = 8
_BARE_DEFLATE = -15


class PuzzleCodeProblem(Code):
    NO_CODE = "no-puzzle-code"
    NEWER = "newer-puzzle-code"
    DAMAGED = "damaged-puzzle-code"
    CUT_SHORT = "puzzle-code-cut-short"
    TEXT_TOO_LONG = "pasted-text-too-long"
    TOO_LARGE = "puzzle-too-large-for-a-code"


def code_of(puzzle: Puzzle) -> str:
    """Raises ProblemError. The puzzle is written afresh, so its file's comments stay behind too."""
    xml = puzzle_xml(as_shared(puzzle)).encode()
    code = code_of_xml(xml)
    # Half of the longest text is left for wrapping and quoting.
    if len(xml) > MOST_XML_BYTES or len(code) > LONGEST_TEXT // 2:
        raise refusal(PuzzleCodeProblem.TOO_LARGE)
    return code


def as_shared(puzzle: Puzzle) -> Puzzle:
    pieces = tuple(piece.changed(decoy=False) if piece.decoy else piece for piece in puzzle.pieces)
    return replace(puzzle, pieces=pieces, requires=(), solution=None)


def code_of_xml(xml: bytes) -> str:
    packed = _checksum(xml) + zlib.compress(xml, level=9, wbits=_BARE_DEFLATE)
    return f"{_MARK}-{base64.b32encode(packed).decode().rstrip('=')}"


def holds_code(text: str) -> bool:
    """Whether one was meant, though it may be damaged."""
    start = text[:LONGEST_TEXT]
    return _MARK in _squeezed(start) or bool(_MARK_OF_ANY_VERSION.search(start))


def xml_in(text: str) -> bytes:
    """The puzzle file of the first whole code in a text. Raises ProblemError."""
    if len(text) > LONGEST_TEXT:
        raise refusal(PuzzleCodeProblem.TEXT_TOO_LONG, most=LONGEST_TEXT)
    error = refusal(PuzzleCodeProblem.NO_CODE)
    # The words round a code may name the mark as well.
    for found in islice(_BODY.finditer(_squeezed(text)), _MOST_MARKS_TRIED):
        try:
            return _unpacked(found[1])
        except ProblemError as refused:
            error = refused
    if any(int(version) > 1 for version in _MARK_OF_ANY_VERSION.findall(text)):
        raise refusal(PuzzleCodeProblem.NEWER)
    raise error


def _squeezed(text: str) -> str:
    return _NO_PART_OF_A_CODE.sub("", text).upper()


def _unpacked(body: str) -> bytes:
    filling = -len(body) % _BASE32_GROUP
    whole_bytes = len(body) * 5 // 8
    packed = base64.b32decode(body + "A" * filling)[:whole_bytes]
    inflater = zlib.decompressobj(_BARE_DEFLATE)
    try:
        xml = inflater.decompress(packed[_CHECKSUM_BYTES:], MOST_XML_BYTES + 1)
    except zlib.error:
        raise refusal(PuzzleCodeProblem.DAMAGED) from None
    if len(xml) > MOST_XML_BYTES:
        raise refusal(PuzzleCodeProblem.TOO_LARGE)
    if not inflater.eof:
        raise refusal(PuzzleCodeProblem.CUT_SHORT)
    if _checksum(xml) != packed[:_CHECKSUM_BYTES]:
        raise refusal(PuzzleCodeProblem.DAMAGED)
    return xml


def _checksum(xml: bytes) -> bytes:
    return zlib.crc32(xml).to_bytes(_CHECKSUM_BYTES)
