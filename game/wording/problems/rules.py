"""Why a move is refused, a dragged beam stops short, a solution cannot be played or a puzzle does not verify."""

from game.optics.colors import words_for
from game.problems import Problem
from game.puzzle.pieces.targets import Target
from game.rules.aiming.steering import Hindrance
from game.rules.moves.referee import Objection
from game.rules.replay import Unplayable
from game.rules.verification import Unverified
from game.wording.sentences import Sentences


def _needs(problem: Problem) -> str:
    return Target.attributes()["needs"].kind.format(problem.arguments["needs"])


def _gets(problem: Problem) -> str:
    return " ".join(words_for(problem.arguments["gets"]))


def _wrong_light(problem: Problem) -> str:
    if not problem.arguments["gets"]:
        return f"the stored solution does not win: {{piece!q}} needs {_needs(problem)} but gets no light"
    return f"the stored solution does not win: {{piece!q}} needs {_needs(problem)} but gets {_gets(problem)}"


def _faint_light(problem: Problem) -> str:
    return (
        f"the stored solution does not win: {{piece!q}} needs {_needs(problem)} "
        f"but gets {_gets(problem)} below intensity {{least:g}}"
    )


SENTENCES: Sentences = {
    Unplayable.ILLEGAL_STEP: "this <{tag}> is illegal: {cause}",
    Unplayable.NO_STORED_SOLUTION: "the puzzle has no stored solution; add a <solution>",
    Unverified.NO_TARGET: "the puzzle has no target, so it cannot be won; add one",
    Unverified.STARTS_SOLVED: "the puzzle starts solved; move a piece out of place",
    Unverified.WRONG_LIGHT: _wrong_light,
    Unverified.FAINT_LIGHT: _faint_light,
    Unverified.NEVER_HOLDS: "the stored solution does not win: the light never holds long enough",
    Objection.NOT_FROM_TRAY: "{piece!q} is not from the tray",
    Objection.NOT_ALLOWED: "{piece!q} may not {move}",
    Objection.MELTED: "{piece!q} has melted",
    Objection.OUTSIDE_ROOM: "{piece!q} does not fit in the room",
    Objection.OUTSIDE_ZONE: "{piece!q} is outside its zone",
    Objection.SOCKET_TAKEN: "{piece!q} cannot go in the socket that {other!q} is in",
    Objection.SWAP_WITHOUT_SOCKETS: "{piece!q} has no sockets, so it cannot swap",
    Objection.SWAP_WITH_ITSELF: "{piece!q} cannot swap with itself",
    Objection.SWAP_ACROSS_ROOMS: "{piece!q} and {other!q} are in different rooms",
    Objection.OVERLAPS: "{piece!q} overlaps {other!q}",
    Objection.OVERLAPS_TERMINAL: '{piece!q} overlaps "the terminal"',
    Hindrance.RANGE: "The {kind} turns no further.",
    Hindrance.STEPS: "The {kind} turns only in steps.",
    Hindrance.COLLISION: "The {kind} has no room to turn.",
    Hindrance.BENDS_NO_FURTHER: "The {kind} sends it no further this way.",
    Hindrance.LEAVES_ITS_WAY: "Any further, and it would be lost at the {kind}.",
    Hindrance.STOPPED: "The {kind} is in the way.",
}
