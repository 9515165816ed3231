"""Reasoning about a figure's room as a player would, without knowing the answer.

Light that strays from the lattice is taken as lost, unless it does so in the figure. The prover has the last word.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from game.geometry.jit.records import NOTHING
from game.optics.colors import members
from game.rules.time.metering import Meter, charge
from game.solver.generator.kernels.graph import EMPTY, OUTSIDE, Graph, Links
from game.solver.generator.kernels.narrowing import NODE, Workings, narrow
from game.solver.generator.layout.boards import Exit, Leg, Stray
from game.solver.generator.layout.figures import Figure
from game.solver.generator.layout.settings import Setting, empty_setting, settings_of
from game.solver.generator.reasoning.clues import Clue, Role

Options = list[int]  # for each socket, a bit mask of the settings that it may have

_NARROWING_WORK = 200  # in rays


class Network:
    """Wherever a figure's light could go, if its pieces were set otherwise."""

    def __init__(self, figure: Figure) -> None:
        board = figure.board
        self.settings = [empty_setting(board.lattice)]
        stock = []
        self.start = [EMPTY for _ in board.sockets]
        for kind, count in Counter(setting.kind for setting in figure.pieces.values()).items():
            assert kind
            options = ((1 << kind.turns) - 1) << len(self.settings)
            self.settings += settings_of(kind, board.lattice)
            stock.append((options, count))
            self.start = [each | options for each in self.start]
        self.answer = [EMPTY for _ in board.sockets]
        for socket, setting in figure.pieces.items():
            self.answer[socket] = 1 << self.settings.index(setting)
        for socket in figure.fixed:
            self.start[socket] = self.answer[socket]

        self._figure = figure
        self._exits = _options_by_exit(self.settings, sum(figure.lasers.values()))
        self.nodes: dict[Leg, dict[int, int]] = defaultdict(dict)  # by leg, and then by colour
        self.lights: list[tuple[Leg, int]] = []  # each node's leg and colour
        self._onward: list[list[tuple[int, int]]] = []
        self._backward: list[list[tuple[int, int]]] = []
        lasers = [self._node(leg, color) for leg, colors in figure.lasers.items() for color in members(colors)]
        self.graph = Graph(
            lasers=np.array(lasers, np.int64),
            socket_of=np.array([leg.goal for leg, _ in self.lights], np.int64),
            onward=_links(self._onward),
            backward=_links(self._backward),
            stock=np.array(stock, np.int64),
        )

    def _node(self, leg: Leg, color: int) -> int:
        """With all that follows from it."""
        if color in self.nodes[leg]:
            return self.nodes[leg][color]
        node = len(self.lights)
        self.nodes[leg][color] = node
        self.lights.append((leg, color))
        self._onward.append([])
        self._backward.append([])
        if leg.goal != OUTSIDE:
            for exit, options in self._exits[leg.exit, color].items():
                next_leg = self._figure.board.leg_from(leg.goal, exit)
                if not isinstance(exit, Stray) or next_leg in self._figure.light:
                    next_node = self._node(next_leg, color)
                    self._onward[node].append((next_node, options))
                    self._backward[next_node].append((node, options))
        return node


def _options_by_exit(settings: list[Setting], colors: int) -> dict[tuple[Exit, int], dict[Exit, int]]:
    """For light of each direction and colour."""
    options: dict[tuple[Exit, int], dict[Exit, int]] = defaultdict(lambda: defaultdict(int))
    for number, setting in enumerate(settings):
        for direction, exits in enumerate(setting.exits):
            for exit, leaving in exits.items():
                for color in members(leaving & colors):
                    options[direction, color][exit] |= 1 << number
    return options


def _links(by_node: list[list[tuple[int, int]]]) -> Links:
    starts = np.array([0, *accumulate(map(len, by_node))], np.int64)
    return Links(starts, np.array([link for links in by_node for link in links], np.int64))


class Deducer:
    """For one set of clues."""

    def __init__(self, network: Network, clues: Iterable[Clue], meter: Meter) -> None:
        self.network = network
        self._meter = meter
        nodes = np.zeros(len(network.graph.socket_of), NODE)
        walled = nodes["walled"]
        spoils = nodes["spoils"]
        needs = []
        for clue in clues:
            on_clue = [(color, node) for leg in clue.legs for color, node in network.nodes[leg].items()]
            for color, node in on_clue:
                walled[node] = clue.role is Role.WALL
                spoils[node] = clue.role is not Role.WALL and not clue.needs >> color & 1
            for needed in members(clue.needs):
                either_way = [node for color, node in on_clue if color == needed]
                needs.append([*either_way, NOTHING][:2])
        queue = np.zeros(len(nodes), np.int64)
        self._workings = Workings(nodes, np.array(needs, np.int64).reshape(-1, 2), queue)

    def narrow(self, options: Options) -> list[int] | None:
        """Strike out options until no more follows. Returns the sockets that must be lit and still have a choice.

        If there are none, the room is won. None means that it cannot be.
        """
        charge(self._meter, _NARROWING_WORK)
        narrowed = np.array(options, np.int64)
        lit = np.zeros(len(options), bool)
        if not narrow(self.network.graph, self._workings, narrowed, lit):
            return None
        options[:] = narrowed.tolist()
        return [socket for socket in lit.nonzero()[0].tolist() if options[socket].bit_count() > 1]


def each_option(options: int) -> list[int]:
    return [1 << number for number in range(options.bit_length()) if options >> number & 1]


def supposing(options: Options, socket: int, option: int) -> Options:
    supposed = options.copy()
    supposed[socket] = option
    return supposed
