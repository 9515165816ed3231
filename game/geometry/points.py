"""Points, turns, and how near counts as touching."""

Point = tuple[float, float]
# Faces this close are touching. It forgives coordinates typed to four decimals.
TOUCH = 2e-4
# To light, the end of a surface is joined to whatever is this close to it.
JOIN = 1e-3


def shortest_turn(degrees: float) -> float:
    """The same turn, the short way round."""
    return (degrees + 180) % 360 - 180
