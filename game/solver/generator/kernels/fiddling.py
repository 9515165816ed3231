"""One try of a player with no plan, who drops one piece at a time wherever the light looks best."""

from typing import NamedTuple

from game.geometry.jit.compiling import helper, kernel, subroutine
from game.geometry.jit.records import NOTHING, Table, record
from game.solver.generator.kernels.graph import EMPTY, Graph, links_of, queued

POINT = 100  # what a look is counted in
_ROUGHNESS = 90
_OVERLOOKED = 35  # of 100 settings
_FAR = 100 * POINT

NODE = record("", "color target stops is_lit")
TARGET = record("", "needs gets")
PIECE = record("", "options socket")


class Bench(NamedTuple):
    nodes: Table
    targets: Table
    gaps: Table  # by node and target: how far apart they look
    pieces: Table
    holding: Table  # each socket's one option
    queue: Table  # with room for every node


@kernel
def fiddle(graph: Graph, bench: Bench, order: Table, noise: int) -> bool:
    """Sweep the pieces in this order, and say whether that won. They start and end in the tray."""
    won = False
    for number in order:
        noise = _sweep(graph, bench, number, noise)
        won = _look(graph, bench) == 0
        if won:
            break
    for number in range(len(bench.pieces)):
        _put(bench, number, NOTHING, EMPTY)
    return won


@helper
def _sweep(graph: Graph, bench: Bench, number: int, noise: int) -> int:
    """It always looks at the piece as it stands, but overlooks some other settings, as the real player does."""
    old_socket = bench.pieces[number].socket
    old_option = EMPTY if old_socket == NOTHING else bench.holding[old_socket]
    _put(bench, number, NOTHING, EMPTY)
    noise = _next(noise)
    best_look = _look(graph, bench) + noise % _ROUGHNESS
    best_socket = NOTHING
    best_option = EMPTY
    for socket in range(len(bench.holding)):
        untried = bench.pieces[number].options if bench.holding[socket] == EMPTY else 0
        while untried:
            option = untried & -untried
            untried -= option
            noise = _next(noise)
            if noise % 100 < _OVERLOOKED and (socket != old_socket or option != old_option):
                continue
            bench.holding[socket] = option
            noise = _next(noise)
            look = _look(graph, bench) + noise % _ROUGHNESS
            bench.holding[socket] = EMPTY
            if look < best_look:
                best_look = look
                best_socket = socket
                best_option = option
    _put(bench, number, best_socket, best_option)
    return noise


@helper
def _next(noise: int) -> int:
    """Lehmer's generator."""
    return noise * 48271 % 2147483647


@helper
def _put(bench: Bench, number: int, socket: int, option: int) -> None:
    piece = bench.pieces[number]
    if piece.socket != NOTHING:
        bench.holding[piece.socket] = EMPTY
    piece.socket = socket
    if socket != NOTHING:
        bench.holding[socket] = option


@subroutine
def _look(graph: Graph, bench: Bench) -> int:
    """How bad the light looks. 0 is a win."""
    lit = _shine(graph, bench)
    total = 0
    for number, target in enumerate(bench.targets):
        missing = target.needs & ~target.gets
        if target.gets & ~target.needs:
            total += POINT
        if missing:
            gap = _FAR
            for node in bench.queue[:lit]:
                if bench.nodes[node].color & missing:
                    gap = min(gap, bench.gaps[node, number])
            total += gap + (2 * POINT if missing == target.needs else POINT)
    return total


@helper
def _shine(graph: Graph, bench: Bench) -> int:
    """Leaves the lit nodes in the queue, and counts them."""
    for target in bench.targets:
        target.gets = 0
    lit = 0
    for number in graph.lasers:
        lit = queued(bench.queue, lit, number)
    followed = 0
    while followed < lit:
        number = bench.queue[followed]
        followed += 1
        node = bench.nodes[number]
        if node.target != NOTHING:
            bench.targets[node.target].gets |= node.color
        for goal, leading in links_of(graph.onward, number):
            if not node.stops and bench.holding[graph.socket_of[number]] & leading and not bench.nodes[goal].is_lit:
                bench.nodes[goal].is_lit = True
                lit = queued(bench.queue, lit, goal)
    for number in bench.queue[:lit]:
        bench.nodes[number].is_lit = False
    return lit
