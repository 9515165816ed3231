"""Why a beam that is being dragged does not get to the pointer."""

from game.puzzle.model.puzzle import Puzzle
from game.rules.aiming.steering import Hindrance, Shortfall

_SENTENCES = {
    Hindrance.RANGE: "The {piece} turns no further.",
    Hindrance.STEPS: "The {piece} turns only in steps.",
    Hindrance.COLLISION: "The {piece} has no room to turn.",
    Hindrance.BENDS_NO_FURTHER: "The {piece} sends it no further this way.",
    Hindrance.LEAVES_ITS_WAY: "Any further, and it would be lost at the {piece}.",
    Hindrance.STOPPED: "The {piece} is in the way.",
}


def shortfall_words(shortfall: Shortfall, puzzle: Puzzle) -> str:
    return _SENTENCES[shortfall.hindrance].format(piece=puzzle.pieces[shortfall.piece].spoken())
