"""What a hint says."""

import math
from typing import NamedTuple

from game.puzzle.model.moves import Wait
from game.rules.game import Game
from game.solver.hints.hint import Hint
from game.solver.hints.plans import first_moves, first_waits, is_near
from game.solver.proof.advice import Claim
from game.wording.things.describer import piece_description


class _Wording(NamedTuple):
    pointing: str  # while it only marks the piece
    showing: str  # with the outline of where the piece goes
    tag: str = ""  # on the piece itself
    is_fault: bool = False


THINKING = "Thinking…"
NOTHING_FOUND = "No answer was found from here. Try undoing or restarting."
PLAY_ANSWER = "Play the whole answer? A room won like this opens the way on, but is marked as shown until you earn it."
PLAYING = "Playing the answer. Undo takes it back."
WENT_BACK = "The room can be won from here. Undo returns to where you were."
ONE_WAY = "One way to win has it where the outline is."
_TO_THE_TRAY = "One way to win leaves this {piece} in the tray."
_NEXT_PIECE = _Wording("", "Next, this {piece} goes where the bright outline is.")
_NEARLY = _Wording("This {piece} is nearly right.", "Adjust this {piece} to match its outline.")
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


def of_placing(hint: Hint, outlines: int, game: Game) -> str:
    """About the last of so many of its pieces as are outlined, or with none about the first."""
    if not hint.placements:
        return f"Nothing needs to move just now. Let {_time_running(hint, game)}."
    index, ghost = list(hint.placements.items())[max(outlines - 1, 0)]
    wording = _WORDINGS[hint.claim] if outlines <= 1 else _NEXT_PIECE
    if hint.claim == Claim.NONE and is_near(game.puzzle, index, game.board.poses[index], ghost):
        wording = _NEARLY
    name = piece_description(game, index).name
    if not outlines:
        return wording.pointing.format(piece=name)
    words = (wording.showing if ghost.placed else _TO_THE_TRAY).format(piece=name)
    if outlines < len(hint.placements):
        return words
    if any(isinstance(step, Wait) for step in hint.steps):
        return f"{words} Then let {_time_running(hint, game)}."
    return f"{words} Nothing else needs to move."


def _time_running(hint: Hint, game: Game) -> str:
    """What follows "let"."""
    waits = first_waits(hint.steps[len(first_moves(hint.steps)) :])
    if not waits:
        return "time run"
    if hint.awaited is not None:
        event = "melts" if game.puzzle.pieces[hint.awaited].melts else "comes on"
        return f"time run until the {piece_description(game, hint.awaited).name} {event}, and ask again"
    seconds = math.ceil(sum(wait.seconds for wait in waits))
    span = "a second" if seconds <= 1 else f"{seconds} seconds"
    return f"time run for about {span}, and ask again"


def of_going_back(hint: Hint, game: Game) -> str:
    """A search that finds nothing proves nothing, so these words claim no more than that."""
    if not game.machinery.mechanisms:
        return "No way to win was found from here, but one is known from the start. Go back to that?"
    if hint.restart:
        return "No way to win was found from here, so this may be a dead end. Go back to the start?"
    if hint.cause is None:
        return "No way to win was found from here, so this may be a dead end. Go back to the last point that has one?"
    name = piece_description(game, hint.cause).name
    event = f"the {name} melted" if game.puzzle.pieces[hint.cause].melts else f"the marked {name} came on"
    return f"This looks like a dead end: no way to win was found once {event}. Go back to before that?"


def tag_of(claim: Claim) -> str:
    """A word or two, or none."""
    return _WORDINGS[claim].tag


def is_fault(claim: Claim) -> bool:
    """Whether it says that what the player has done is wrong."""
    return _WORDINGS[claim].is_fault
