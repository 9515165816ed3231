"""Sentences on how a puzzle's elements are nested, named and counted."""

from game.problems import Problem
from game.puzzle.model.sockets import SocketSet
from game.puzzle.xml.structure import StructureFault
from game.wording.sentences import Sentences

_MOST_KINDS_NAMED = 3


def _unknown_id(problem: Problem) -> str:
    tags = problem.arguments["tags"]
    if len(tags) > _MOST_KINDS_NAMED:
        return "no piece has the id {name!q}; {advice}"
    if tags == (SocketSet.tag,):
        return "no set of sockets has the id {name!q}; {advice}"
    return "no " + " or ".join(tags) + " has the id {name!q}; {advice}"


SENTENCES: Sentences = {
    StructureFault.NOT_A_PUZZLE: 'the outer element is {tag!q}; a puzzle starts with <puzzle format="1">',
    StructureFault.NESTED_TOO_DEEP: "this is nested more than {most} deep; flatten it",
    StructureFault.TOO_MANY_PIECES: "with its repeats the puzzle has more than {most:,} pieces; split it up",
    StructureFault.TOO_MANY_CORNERS: "the puzzle has more than {most:,} corners; simplify its shapes",
    StructureFault.BELONGS_IN: "<{home}>",
    StructureFault.BELONGS_IN_A_PIECE: "the piece that it carries",
    StructureFault.SECOND_DRIVE: "<{tag}> has more than one motor, spring or hinge; keep one",
    StructureFault.SECOND_SOLUTION: "the puzzle has a second <solution>; keep one",
    StructureFault.NOTHING_TO_STEP: "nothing in this <repeat> has {name}; remove {attribute}",
    StructureFault.WAITS_TOO_LONG: "the waits add up to more than {most} seconds; shorten them",
    StructureFault.ID_USED_TWICE: "the id {name!q} is already used on line {first_line}; rename one",
    StructureFault.UNKNOWN_ID: _unknown_id,
}
