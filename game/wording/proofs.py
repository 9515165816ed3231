"""What a proof finds, and why there may be none."""

from game.solver.proof.ways import Disproof, Inexact, Ways
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    Disproof.NO_WAY: "there is no way to win: every arrangement was ruled out",
    Inexact.MACHINERY: "the ways cannot be counted, since the room has machinery",
    Inexact.FREE_PIECE: "the ways cannot be counted, since {piece!q} has endless poses; give it {lacks!q}",
    Inexact.TOO_MANY_POSES: (
        "the ways cannot be counted, since the pieces have over {most:,} poses; use fewer sockets or wider steps"
    ),
    Inexact.TOO_MANY_BEAMS: (
        "the ways cannot be counted, since the light can take over {most:,} paths; "
        "use fewer sockets, wider steps or more walls"
    ),
    Inexact.OUT_OF_BUDGET: "the count was cut short, so there may be more ways than it found",
    Inexact.ENOUGH: "the count stopped at {found:,}, so there may be more ways",
    Inexact.UNREACHED: "the ways cannot be counted, since pieces block each other and some wins may be out of reach",
}


def count_in_words(found: Ways) -> str:
    """For an exact count of one way or more."""
    pieces = "1 piece" if found.fewest == 1 else f"{found.fewest} pieces"
    if len(found.ways) == 1:
        return f"1 way, with {pieces}"
    return f"{len(found.ways):,} ways, with at least {pieces}"
