"""The plain steps of reasoning that a player has."""

from typing import NamedTuple

from game.geometry.jit.compiling import helper, kernel
from game.geometry.jit.records import NOTHING, Table, record
from game.solver.generator.kernels.graph import EMPTY, OUTSIDE, Graph, links_of, queued

# The clues say whether a node is `walled`, and whether it `spoils` a target. The rest follows:
# wrong: it spoils a target, or must lead to light that does
# harmful: the options that would send it on to light that is wrong
# reached: it can still be lit
# sure: it must be lit
NODE = record("", "walled spoils wrong harmful reached sure")


class Workings(NamedTuple):
    nodes: Table
    needs: Table  # rows of nodes, of which one must be lit
    queue: Table  # with room for every node


@kernel
def narrow(graph: Graph, workings: Workings, options: Table, lit: Table) -> bool:
    """Strike out options until no more follows, and mark the sockets that must be lit. False on a contradiction."""
    while True:
        before = options.sum()
        if not _count_pieces(graph, options):
            return False
        for node in workings.nodes:
            node.wrong = node.spoils
            node.harmful = 0
            node.reached = False
            node.sure = False
        _find_harm(graph, workings, options)
        _reach(graph, workings, options)
        for need in workings.needs:
            if not _work_back(graph, workings.nodes, need, options, lit):
                return False
        if not _work_forward(graph, workings, options, lit):
            return False
        if options.sum() == before:
            return True


@helper
def _count_pieces(graph: Graph, options: Table) -> bool:
    """Once all the pieces of a kind are set, no other socket has one."""
    unset = 0
    for kind, count in graph.stock:
        unset += count
        holders = 0
        for left in options:
            holders += not left & ~kind
        if holders > count:
            return False
        for socket in range(len(options)):
            if holders == count and options[socket] & ~kind:
                options[socket] &= ~kind
    for left in options:
        unset -= not left & EMPTY
    return unset >= 0


@helper
def _find_harm(graph: Graph, workings: Workings, options: Table) -> None:
    nodes, _, queue = workings
    waiting = 0
    for node in range(len(nodes)):
        if nodes[node].wrong:
            waiting = queued(queue, waiting, node)
    while waiting:
        waiting -= 1
        for number, leading in links_of(graph.backward, queue[waiting]):
            source = nodes[number]
            if not source.walled:
                source.harmful |= leading
                if not source.wrong and not options[graph.socket_of[number]] & ~source.harmful:
                    source.wrong = True
                    waiting = queued(queue, waiting, number)


@helper
def _reach(graph: Graph, workings: Workings, options: Table) -> None:
    nodes, _, queue = workings
    waiting = 0
    for node in graph.lasers:
        nodes[node].reached = True
        waiting = queued(queue, waiting, node)
    while waiting:
        waiting -= 1
        node = queue[waiting]
        for number, leading in links_of(graph.onward, node):
            goal = nodes[number]
            if options[graph.socket_of[node]] & leading and not (goal.reached or goal.wrong or goal.walled):
                goal.reached = True
                waiting = queued(queue, waiting, number)


@helper
def _work_back(graph: Graph, nodes: Table, need: Table, options: Table, lit: Table) -> bool:
    """From a target, for as long as its light can come only one way."""
    ways = 0
    node = NOTHING
    for number in need:
        if number != NOTHING and nodes[number].reached:
            ways += 1
            node = number
    while ways == 1 and not nodes[node].sure and len(links_of(graph.backward, node)):
        nodes[node].sure = True
        links = links_of(graph.backward, node)
        socket = graph.socket_of[links[0, 0]]
        ways = 0
        feeding = 0
        for source, leading in links:
            if nodes[source].reached and options[socket] & leading:
                ways += 1
                node = source
                feeding |= leading
        options[socket] &= feeding
        lit[socket] = True
    return ways > 0


@helper
def _work_forward(graph: Graph, workings: Workings, options: Table, lit: Table) -> bool:
    """Light that is sure must not be sent where it does harm."""
    nodes, _, queue = workings
    waiting = 0
    for node in graph.lasers:
        nodes[node].sure = True
    for node in range(len(nodes)):
        if nodes[node].sure:
            waiting = queued(queue, waiting, node)
    while waiting:
        waiting -= 1
        node = queue[waiting]
        socket = graph.socket_of[node]
        if socket == OUTSIDE or nodes[node].walled:
            continue
        lit[socket] = True
        options[socket] &= ~nodes[node].harmful
        if not options[socket]:
            return False
        for goal, leading in links_of(graph.onward, node):
            if not nodes[goal].sure and not options[socket] & ~leading:
                nodes[goal].sure = True
                waiting = queued(queue, waiting, goal)
    return True
