"""A generated puzzle's file, laid out as a designer would write it."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from textwrap import indent

from lxml import etree

from game.puzzle.model.element import Element
from game.puzzle.model.piece import Piece
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import format_number
from game.puzzle.xml.writer import node_of, solution_xml
from game.rules.time.metering import Meter
from game.solver.generator.generator import Generated, generate
from game.wording.generating import worded

_SEAL = "<!-- Generated, and not edited while it matches the seal {}. -->\n"


def file_text(generated: Generated) -> str:
    """Its last line is a seal, by which `is_unedited` knows it."""
    puzzle = worded(generated)
    fixed = [_plainly_named(piece) for piece in puzzle.pieces if not piece.in_tray]
    spares = _lines(piece for piece in puzzle.pieces if piece.in_tray)
    sections = [
        f"<!-- Level {generated.level}, seed {generated.seed}. No piece, target or wall can be spared. -->",
        *map(_sockets_by_row, puzzle.socket_sets),
        *(_lines(pieces) for _, pieces in groupby(fixed, key=lambda piece: piece.tag)),
        f"<tray>\n{indent(spares, '  ')}\n</tray>",
        solution_xml(puzzle.solution or ()),
    ]
    opening = re.sub(r' (?=(intro|nudge)=")', "\n        ", _lines([puzzle]).removesuffix("/>"))
    body = indent("\n\n".join(sections), "  ")
    return _sealed(f"{opening}>\n{body}\n</{puzzle.tag}>\n")


def generate_file(seed: int, level: str, budget: Meter) -> str:
    """A job for a worker."""
    return file_text(generate(seed, level, budget))


def is_unedited(text: str) -> bool:
    """Whether this is just as `file_text` made it, for any seed and in any release."""
    lines = text.replace("\r\n", "\n").splitlines(keepends=True)
    return "".join(lines) == _sealed("".join(lines[:-1]))


def _sealed(text: str) -> str:
    return text + _SEAL.format(hashlib.sha256(text.encode()).hexdigest()[:12])


def _plainly_named(piece: Piece) -> Piece:
    """An id that the reader would give it anyway is left out."""
    return replace(piece, id="") if piece.id.startswith(piece.tag) else piece


def _lines(elements: Iterable[Element]) -> str:
    return "\n".join(etree.tostring(node_of(element), encoding="unicode") for element in elements)


def _sockets_by_row(sockets: SocketSet) -> str:
    rows = [
        "  ".join(f"{format_number(x)},{format_number(y)}" for x, y in row)
        for _, row in groupby(sockets.points, key=lambda point: point[1])
    ]
    opening = f'<{sockets.tag} id="{sockets.id}" points="'
    return opening + f"\n{' ' * len(opening)}".join(rows) + '"/>'
