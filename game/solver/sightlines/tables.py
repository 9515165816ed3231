"""The arrays that routes are made of."""

from typing import NamedTuple

from game.geometry.jit.records import Table, record

# A flat mirror or splitter that the search may set. `piece` is its row among the free pieces.
# It faces `first_angle` and up to `sweep` further, in whole steps if it has an `angle_step`.
# It stands within the box, and if it has anchors then on one of those. The `scarcity` of its places makes it
# the first choice where it can stand. Its `price` is how much a route loses by having used it up.
REFLECTOR = record(
    "half_length first_angle sweep angle_step left bottom right top scarcity",
    "piece room reflects passes one_sided first_anchor last_anchor price",
)
POINT = record("x y", "room")

# A straight stretch of light that a route could have. It comes of the `turn` in the row of that number, after the
# reflectors whose bits are `used`, and the route's own have this `price` together.
# Receivers further on already rely on the colours that it `serves`.
# `aperture` is the breadth of the narrowest reflector on the way, as the light sees it.
BEAM = record("x0 y0 dx dy length intensity aperture", "room colors intensified turn used price serves")

# A reflector's pose at a spot `along` a beam, and the light that leaves it. `reflector` is NOTHING if none will do.
TURN = record("along x y angle x0 y0 dx dy aperture", "beam cell reflector colors")

# Light that follows this line gets through a doorway or reaches a receiver. One of no length is a blank.
SIGNPOST = record("x0 y0 dx dy length")


class Stock(NamedTuple):
    reflectors: Table
    anchors: Table  # points


class Leg(NamedTuple):
    """What holds for all the turns of one route."""

    colors: int  # any of these is worth bringing
    splitter_appeal: float  # how readily a splitter is used where a mirror would do
    serving: Table  # the beams that must not be cut
    to_receiver: Table  # signposts, by cell
    to_doorways: Table
    to_new_ground: Table
