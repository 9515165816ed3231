"""What solving, proving and analysing find."""

from game.solver.problems import Discovery, Doubt, Flaw, Note, Unsolved
from game.solver.proof.ways import Disproof, Inexact
from game.wording.sentences import Sentences

SENTENCES: Sentences = {
    Unsolved.NONE_FOUND: "none found in {seconds:g} s",
    Unsolved.NONE_FOUND_WITHOUT_TARGET: "none found in {seconds:g} s; the puzzle has no target",
    Unsolved.NONE_FOUND_WITHOUT_MOVABLE: "none found in {seconds:g} s; no piece can be moved",
    Unsolved.CHANGED_DURING_SEARCH: "the file changed during the search, so it was left alone",
    Flaw.BAD_START: "{objection} at the start, so it could not be put back; move it",
    Flaw.LEANS_ON_A_CAP: "the outcome depends on light fizzling out at a cap; shorten or block that beam",
    Flaw.NARROW_ANGLE: (
        "pixel hunt: {piece!q} wins over {width:.2g} degrees of angle, under {least:g}; "
        "enlarge or bring closer what it aims at"
    ),
    Flaw.NARROW_LENGTH: (
        "pixel hunt: {piece!q} wins over {width:.2g} units of {freedom}, under {least:g}; "
        "enlarge or bring closer what it aims at"
    ),
    Flaw.HURRIED: (
        "too hurried: step {number} leaves {seconds:.2f} s to handle {piece!q}, and a person needs {least:g} s; "
        "slow the machinery down, or make it hold longer"
    ),
    Flaw.LUCK: (
        "luck: about 1 in {one_in:,} random arrangements near the answer wins, and no more than 1 in {rarest:,} may; "
        'give the pieces more to do, or mark it tutorial="true"'
    ),
    Flaw.NEEDLESS_PIECE: 'it can be won with {piece!q} untouched; give it a job, remove it, or mark it decoy="true"',
    Flaw.AVOIDABLE_IDEA: "it can be won without {idea!q}; block the shortcut",
    Flaw.UNUSED_IDEA: (
        "its stored solution wins without {idea!q}, which it requires; block that way, and store one that uses it"
    ),
    Doubt.NOT_WON_UNAIDED: (
        "the search did not win this room by itself in {million:,g} million rays, so it could have missed a shortcut; "
        "analyze it with more --effort, or give its pieces sockets and steps so that it can be proved"
    ),
    Doubt.CUT_SHORT: (
        "the analysis was cut short, so the puzzle may have flaws that it did not reach; "
        "the analyze command goes on to the end"
    ),
    Note.OTHER_ROUTE: (
        "it can also be won by a route that skips {pieces!q}; to forbid that, name a skipped piece in requires"
    ),
    Discovery.WON_UNTOUCHED: "it can be won with {piece!q} untouched",
    Discovery.WON_WITHOUT: "it can be won without {idea!q}",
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
