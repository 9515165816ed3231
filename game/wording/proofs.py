"""A count of ways, in words."""

from game.solver.proof.ways import Ways


def count_in_words(found: Ways) -> str:
    """For an exact count of one way or more."""
    pieces = "1 piece" if found.fewest == 1 else f"{found.fewest} pieces"
    if len(found.ways) == 1:
        return f"1 way, with {pieces}"
    return f"{len(found.ways):,} ways, with at least {pieces}"
