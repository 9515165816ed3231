"""What a hint says."""

from typing import NamedTuple

from game.puzzle.model.puzzle import Puzzle
from game.solver.hints.hints import Hint
from game.solver.proof.advice import Claim


class _Wording(NamedTuple):
    pointing: str  # while it only marks the piece
    showing: str  # with the outline of where the piece goes
    tag: str = ""  # on the piece itself
    is_fault: bool = False


ONE_WAY = "One way to win has it where the outline is."
_TO_THE_TRAY = "One way to win leaves it in the tray."
_WORDINGS = {
    Claim.NONE: _Wording("Look at this {piece}.", "It belongs where the outline is."),
    Claim.MISPLACED: _Wording("No way to win keeps this {piece} here.", ONE_WAY, "Not here", is_fault=True),
    Claim.MISTURNED: _Wording(
        "This {piece} can stay here, but not like this.", ONE_WAY, "Not like this", is_fault=True
    ),
    Claim.CLASH: _Wording("No way to win keeps all of these as they are.", ONE_WAY, "Not together", is_fault=True),
    Claim.FORCED: _Wording(
        "Given what you have placed, one move is forced. Look at this {piece}.",
        "Every way to win from here has such a piece where the outline is.",
        "Forced",
    ),
    Claim.OPEN: _Wording("Nothing is forced yet. Try this {piece} next.", ONE_WAY),
    Claim.POSSIBLE: _Wording("Look at this {piece}.", ONE_WAY),
}


def words_of(hint: Hint, puzzle: Puzzle, shows_ghost: bool) -> str:
    if hint.piece is None:
        return "Nothing needs to move just now. Wait and watch."
    wording = _WORDINGS[hint.claim]
    sentences = ["Restart first."] if hint.restart else []
    if not shows_ghost:
        sentences.append(wording.pointing.format(piece=puzzle.pieces[hint.piece].spoken()))
    elif hint.ghost and not hint.ghost.placed:
        sentences.append(_TO_THE_TRAY)
    else:
        sentences.append(wording.showing)
    return " ".join(sentences)


def tag_of(claim: Claim) -> str:
    """A word or two, or none."""
    return _WORDINGS[claim].tag


def is_fault(claim: Claim) -> bool:
    """Whether it says that what the player has done is wrong."""
    return _WORDINGS[claim].is_fault
