"""The words of a generated puzzle, and its file."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from textwrap import indent

from lxml import etree

from game.optics.colors import words_for
from game.puzzle.model.element import Element
from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.puzzle.model.sockets import SocketSet
from game.puzzle.model.values import format_number
from game.puzzle.pieces.targets import Target
from game.puzzle.xml.writer import node_of, solution_xml
from game.rules.time.metering import Meter
from game.solver.generator.dice import Dice
from game.solver.generator.generator import Generated, generate
from game.solver.generator.layout.kits import Motif

_QUALITIES = (
    "Amber", "Ancient", "Bright", "Copper", "Crooked", "Distant", "Evening", "Folded", "Gilded", "Hidden", "Hollow",
    "Ivory", "Midnight", "Morning", "Northern", "Patient", "Quiet", "Restless", "Secret", "Silver", "Tangled",
    "Velvet", "Wandering", "Winter",
)  # fmt: skip
_THINGS = {
    Motif.SPLITTING: ("Fork", "Delta", "Branches", "Antlers", "Junction", "Estuary", "Trident", "Candelabra"),
    Motif.SORTING: ("Loom", "Braid", "Ribbons", "Threads", "Tartan", "Skein", "Mosaic", "Tapestry"),
    Motif.FILTERING: ("Sieve", "Veil", "Window", "Curtain", "Tollgate", "Lantern", "Screen", "Turnstile"),
    Motif.ONE_SIDED: ("Masks", "Shutters", "Shields", "Gallery", "Louvres", "Portraits", "Sentries", "Cloister"),
    Motif.TOTAL_REFLECTION: ("Periscope", "Facets", "Crystal", "Grotto", "Jewel", "Geode", "Icicle", "Chandelier"),
    Motif.REFRACTION: ("Mirage", "Shallows", "Lagoon", "Meander", "Ripple", "Oxbow", "Arch", "Dewdrop"),
    Motif.DISPERSION: ("Rainbow", "Fan", "Plumage", "Spectrum", "Opal", "Aurora", "Peacock", "Halo"),
    Motif.CRITICAL_ANGLE: ("Ember", "Threshold", "Garnet", "Runaway", "Brink", "Ruby", "Spark", "Sunset"),
}
_INTROS = {
    Motif.SPLITTING: "A splitter sends light both ways at once.",
    Motif.SORTING: "A coloured splitter reflects its own colour and passes the rest.",
    Motif.FILTERING: "A filter passes only its own colour.",
    Motif.ONE_SIDED: "Only one of these mirrors reflects on both sides.",
    Motif.TOTAL_REFLECTION: "Light that goes squarely into a prism is reflected inside it. Prisms here do not turn.",
    Motif.REFRACTION: "Light that meets a prism at a slant is bent. Prisms here do not turn.",
    Motif.DISPERSION: "Glass bends each colour by its own amount. The prism does not turn.",
    Motif.CRITICAL_ANGLE: "Red light escapes through the base of this prism, which reflects green and blue.",
}
# By thirds of the room, from the bottom left.
_PLACES = (
    ("at the bottom left", "at the bottom", "at the bottom right"),
    ("on the left", "in the middle", "on the right"),
    ("at the top left", "at the top", "at the top right"),
)
_SEAL = "<!-- Generated, and not edited while it matches the seal {}. -->\n"


def worded(generated: Generated) -> Puzzle:
    dice = Dice(f"title {generated.puzzle.id}")
    return replace(
        generated.puzzle,
        title=f"{dice.pick(_QUALITIES)} {dice.pick(_THINGS[generated.motif])}",
        intro=f"{_INTROS[generated.motif]} There is one way, and it takes every piece.",
        nudge=_nudge(generated),
    )


def _nudge(generated: Generated) -> str:
    target = generated.foothold
    assert isinstance(target, Target)
    place = _PLACES[int(3 * target.y / generated.puzzle.height)][int(3 * target.x / generated.puzzle.width)]
    colors = " and ".join(words_for(target.needs))
    return f"Work back from the {colors} target {place}. It shows a socket that cannot stay empty."


def summary(generated: Generated) -> str:
    puzzle = worded(generated)
    return f"{puzzle.title}, {generated.level}: 1 way, with {len(puzzle.movable)} pieces"


def solved_count(won: int, shown: int) -> str:
    return f"{won} solved ({shown} shown)" if shown else f"{won} solved"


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
