"""Where light can go on a board.

A node is light of one colour on one leg. A socket's options are a bit mask of the settings that it may have.
"""

from typing import NamedTuple

from game.geometry.jit.compiling import helper, pasted
from game.geometry.jit.records import Table

EMPTY = 1  # the option of holding nothing
OUTSIDE = -1  # in the place of a socket's number, for light that comes onto the board or leaves it


class Links(NamedTuple):
    """A node's links are the rows from its start to the next node's."""

    starts: Table
    rows: Table  # the other node, and the options that let light pass between the two


class Graph(NamedTuple):
    lasers: Table  # their nodes
    socket_of: Table  # that each node comes to
    onward: Links
    backward: Links
    stock: Table  # for each kind of piece: its options, and how many there are


@pasted
def links_of(links: Links, node: int) -> Table:
    return links.rows[links.starts[node] : links.starts[node + 1]]


@helper
def queued(queue: Table, length: int, node: int) -> int:
    queue[length] = node
    return length + 1
