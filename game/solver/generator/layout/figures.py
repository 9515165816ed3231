"""The solved room, which comes first: light is led over a board, and pieces are set in its path."""

from collections import Counter, deque
from itertools import combinations
from typing import NamedTuple, Self

from game.optics.colors import WHITE
from game.solver.generator.dice import Dice
from game.solver.generator.kernels.graph import OUTSIDE
from game.solver.generator.layout.boards import Board, Leg, Stray, direction_of, joined_to
from game.solver.generator.layout.kits import Kind, Kit
from game.solver.generator.layout.lattices import Lattice, are_within
from game.solver.generator.layout.settings import Setting, empty_setting, settings_of

_MOST_FIGURES = 5
_MISSES_IN_A_ROW = 20
_LASERS_APART = 4.5
_ENDS_APART = 1.9
# The least share of the board's width and of its height that the pieces span.
_LEAST_SPREAD = 0.6
# How likely a piece is to be set so that its light leaves the board, or meets another socket.
_PULL_OF_THE_OUTSIDE = 1
_PULL_OF_A_FRESH_SOCKET = 20
_FORESIGHT = 4  # in sockets


class Figure(NamedTuple):
    board: Board
    lasers: dict[Leg, int]  # their colours
    pieces: dict[int, Setting]  # by socket, in the order that light meets them
    fixed: list[int]  # the sockets whose pieces the player does not set
    light: dict[Leg, int]  # its colours


class _Spare(NamedTuple):
    settings: list[Setting]
    heeds_color: bool

    @classmethod
    def of(cls, kind: Kind, lattice: Lattice) -> Self:
        settings = settings_of(kind, lattice)
        return cls(settings, any(mask != WHITE for exits in settings[0].exits for mask in exits.values()))


def draw_figures(board: Board, kit: Kit, dice: Dice) -> list[Figure]:
    """A few, with the most closely woven first."""
    spares = [_Spare.of(kind, board.lattice) for kind in (*kit.pieces, *kit.fixtures)]
    figures: list[Figure] = []
    misses = 0
    while len(figures) < _MOST_FIGURES and misses < _MISSES_IN_A_ROW:
        figure = _Sketch(board, kit, spares, dice).figure()
        if figure and _is_fit(figure):
            figures.append(figure)
            misses = 0
        else:
            misses += 1
    return sorted(figures, key=_weave, reverse=True)


def _is_fit(figure: Figure) -> bool:
    tests = (_has_a_telling_end, _is_spread, _is_one_whole, _needs_a_piece_for_each_laser)
    return all(test(figure) for test in tests) and not _is_cramped(figure)


def _needs_a_piece_for_each_laser(figure: Figure) -> bool:
    """A beam that runs straight to its target leaves the player nothing to do."""
    spares = figure.pieces.keys() - figure.fixed
    return all(
        any(leg.goal in spares and colors & own for leg, colors in figure.light.items())
        for own in figure.lasers.values()
    )


def _is_cramped(figure: Figure) -> bool:
    """Whether two of its lasers and last targets would all but touch."""
    board = figure.board
    ends = [*figure.lasers, *(leg for leg in board.outward if leg in figure.light)]
    return any(are_within(*pair, _ENDS_APART) for pair in combinations(map(board.spot_on, ends), 2))


def _is_one_whole(figure: Figure) -> bool:
    """Each laser's light shares a socket with the rest, or the room would be two small puzzles."""
    lit = {leg.goal for leg in figure.light} - {OUTSIDE}
    return joined_to(min(lit), figure.light) == lit


def _has_a_telling_end(figure: Figure) -> bool:
    """Some beam leaves along a line that has just one socket, which gives the player a start."""
    board = figure.board
    return any(
        isinstance(leg.exit, Stray) or board.leg_from(leg.source, board.reverse(leg).exit).goal == OUTSIDE
        for leg in figure.light
        if leg.goal == OUTSIDE and leg.source not in figure.fixed
    )


def _weave(figure: Figure) -> int:
    """Beams that cross look well, and pieces that serve two beams tie a room together."""
    arrivals = Counter(leg.goal for leg in figure.light if leg.goal != OUTSIDE)
    shared = [socket for socket, beams in arrivals.items() if beams > 1]
    return len(arrivals) + len(shared) + 2 * sum(socket in figure.pieces for socket in shared)


def _is_spread(figure: Figure) -> bool:
    for axis in (0, 1):
        everywhere = [point[axis] for point in figure.board.points]
        filled = [everywhere[socket] for socket in figure.pieces]
        if max(filled) - min(filled) < _LEAST_SPREAD * (max(everywhere) - min(everywhere)):
            return False
    return True


class _Sketch:
    """What a socket holds is settled when light first comes to it. Later light takes it as it is."""

    def __init__(self, board: Board, kit: Kit, spares: list[_Spare], dice: Dice) -> None:
        self._board = board
        self._kit = kit
        self._dice = dice
        self._empty = empty_setting(board.lattice)
        self._unset = spares.copy()
        self._settled: dict[int, Setting] = {}

    def figure(self) -> Figure | None:
        lasers = self._lasers()
        if len(lasers) < len(self._kit.lasers):
            return None
        light = self._shine(lasers)
        if light is None or self._unset:
            return None
        pieces = {socket: setting for socket, setting in self._settled.items() if setting.kind}
        fixed = [socket for socket, setting in pieces.items() if setting.kind in self._kit.fixtures]
        return Figure(self._board, lasers, pieces, fixed, light)

    def _lasers(self) -> dict[Leg, int]:
        board = self._board
        lasers: dict[Leg, int] = {}
        for colors in self._kit.lasers:
            leg = board.reverse(self._dice.pick(board.outward))
            if not any(are_within(board.spot_on(leg), board.spot_on(other), _LASERS_APART) for other in lasers):
                lasers[leg] = colors
        return lasers

    def _shine(self, lasers: dict[Leg, int]) -> dict[Leg, int] | None:
        """None if the light is muddled: if it runs both ways along a leg, or strays for no reason."""
        light = dict(lasers)
        waiting = deque(lasers)
        while waiting:
            leg = waiting.popleft()
            if leg.goal not in self._settled:
                self._settled[leg.goal] = self._choose(leg, light[leg])
            for onward, colors in self._onward(self._settled[leg.goal], leg, light[leg]).items():
                if isinstance(onward.exit, Stray):
                    if not _parts_colors(self._settled[leg.goal], leg, light[leg]):
                        return None
                elif self._board.reverse(onward) in light:
                    return None
                if colors & ~light.get(onward, 0):
                    light[onward] = light.get(onward, 0) | colors
                    if onward.goal != OUTSIDE:
                        waiting.append(onward)
        return light

    def _onward(self, setting: Setting, leg: Leg, colors: int) -> dict[Leg, int]:
        exits = setting.exits[direction_of(leg)]
        return {self._board.leg_from(leg.goal, exit): colors & mask for exit, mask in exits.items() if colors & mask}

    def _choose(self, leg: Leg, colors: int) -> Setting:
        sockets_left = len(self._board.sockets) - len(self._settled)
        is_last_chance = self._pull(self._empty, leg, colors) <= _PULL_OF_THE_OUTSIDE
        if not self._unset or not self._dice.chance(0.95 if is_last_chance else len(self._unset) / sockets_left):
            return self._empty
        # A piece that parts colours goes first, while there are colours to part.
        for spare in sorted(self._dice.shuffled(self._unset), key=lambda spare: not spare.heeds_color):
            fitting = [each for each in spare.settings if self._has_work(each, spare.heeds_color, leg, colors)]
            pulls = [self._pull(each, leg, colors) for each in fitting]
            ends_the_beam = not spare.heeds_color and max(pulls, default=0) <= _PULL_OF_THE_OUTSIDE
            if ends_the_beam and not is_last_chance and len(self._unset) > 1:
                continue
            if any(pulls) and (not spare.heeds_color or self._dice.chance(0.6)):
                self._unset = [other for other in self._unset if other is not spare]
                return self._dice.pick_by_weight(fitting, pulls)
        return self._empty

    def _has_work(self, setting: Setting, heeds_color: bool, leg: Leg, colors: int) -> bool:
        exits = setting.exits[direction_of(leg)]
        if not exits or self._board.lattice.opposite(direction_of(leg)) in exits:
            return False
        if heeds_color:
            return _parts_colors(setting, leg, colors)
        return not any(isinstance(exit, Stray) for exit in exits)

    def _pull(self, setting: Setting, leg: Leg, colors: int) -> int:
        """0 if it would muddle the light."""
        pulls = [self._pull_along(onward) for onward in self._onward(setting, leg, colors)]
        return sum(pulls) if all(pulls) else 0

    def _pull_along(self, leg: Leg) -> int:
        """By where the light comes to, past the sockets that are settled."""
        for _ in range(_FORESIGHT):
            if leg.goal == OUTSIDE:
                return _PULL_OF_THE_OUTSIDE
            if leg.goal not in self._settled:
                return _PULL_OF_A_FRESH_SOCKET
            exits = self._settled[leg.goal].exits[direction_of(leg)]
            if not exits or self._board.lattice.opposite(direction_of(leg)) in exits:
                return 0
            leg = self._board.leg_from(leg.goal, next(iter(exits)))
        return _PULL_OF_THE_OUTSIDE


def _parts_colors(setting: Setting, leg: Leg, colors: int) -> bool:
    return any(0 != mask & colors != colors for mask in setting.exits[direction_of(leg)].values())
