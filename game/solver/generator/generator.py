"""From a seed to a puzzle. Candidates are drawn until one passes every test, none of which depends on the machine."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import Meter, charge
from game.solver.generator.dice import Dice
from game.solver.generator.layout.boards import draw_board
from game.solver.generator.layout.figures import Figure, draw_figures
from game.solver.generator.layout.glazing import glazed
from game.solver.generator.layout.kits import Motif, draw_kit, lattices_for
from game.solver.generator.layout.lattices import Lattice
from game.solver.generator.levels import LEVELS, Level
from game.solver.generator.reasoning.clues import Clue, all_clues, loose_beams
from game.solver.generator.reasoning.deduction import Deducer, Network
from game.solver.generator.reasoning.fiddling import yields_to_fiddling
from game.solver.generator.reasoning.grading import Grade, foothold, grade
from game.solver.generator.reasoning.pruning import prune
from game.solver.generator.rooms import Room

_BOARD_WORK = 10_000  # in rays
# With fewer, a room is too easily won by luck.
_LEAST_ARRANGEMENTS = 4000


class Generated(NamedTuple):
    puzzle: Puzzle  # with its solution. `game.wording.generating` gives it a title and a nudge.
    seed: int
    level: str
    motif: Motif
    grade: Grade
    foothold: Piece  # the target to work back from


def generate(seed: int, level: str, budget: Meter) -> Generated:
    """`level` is a key of LEVELS. Raises `Stopped` if the budget runs out, which never changes what a seed gives."""
    dice = Dice(f"{level} {seed}")
    demands = LEVELS[level]
    while True:
        motif = dice.pick(list(Motif))
        for figure, clues in _candidates(motif, demands, dice, budget):
            if found := _puzzle_from(figure, clues, demands, dice, budget):
                puzzle, reasoning, target = found
                return Generated(replace(puzzle, id=f"{level}-{seed}"), seed, level, motif, reasoning, target)


def _candidates(motif: Motif, level: Level, dice: Dice, meter: Meter) -> Iterator[tuple[Figure, list[Clue]]]:
    for lattice in _lattices_in_turn(motif, level, dice):
        charge(meter, _BOARD_WORK)
        kit = draw_kit(lattice, motif, dice.pick(level.pieces), dice.pick(level.lasers), dice)
        board = draw_board(lattice, len(kit.pieces) + len(kit.fixtures) + dice.pick(level.spare_sockets), dice)
        for drawn in draw_figures(board, kit, dice):
            figure = glazed(drawn, kit.glazing, dice)
            if figure and _arrangements(figure) >= _LEAST_ARRANGEMENTS and (clues := all_clues(figure, dice)):
                yield figure, clues


def _lattices_in_turn(motif: Motif, level: Level, dice: Dice) -> Iterator[Lattice]:
    """One for each board. Each is kept for a while, or those that come easily would crowd out the rest."""
    for lattice in dice.shuffled(lattices_for(motif)):
        # Light turns gently on a honeycomb, and more often leaves the board with pieces still unset.
        yield from [lattice] * level.boards * (2 if lattice.is_hexagonal else 1)


def _puzzle_from(
    figure: Figure, clues: list[Clue], level: Level, dice: Dice, meter: Meter
) -> tuple[Puzzle, Grade, Piece] | None:
    """The cheap tests come first."""
    network = Network(figure)
    if not {leg.goal for leg, _ in network.lights}.issuperset(figure.board.sockets):
        return None  # a socket that no light can reach tempts nobody
    rivals = prune(network, clues, level.patience, dice, meter)
    if rivals is None:
        return None
    kept = list(rivals)
    if loose_beams(figure, kept) > level.most_loose_beams or not _needs_every_laser(figure, kept):
        return None
    first = foothold(network, kept, meter)
    reasoning = first and grade(Deducer(network, kept, meter), level.most_deep)
    if not first or not reasoning or reasoning.suppositions not in level.suppositions:
        return None
    if level.needs_a_plan and yields_to_fiddling(figure, network, kept, dice, meter):
        return None
    room = Room(figure, network, rivals)
    return (room.puzzle, reasoning, room.piece_for[first]) if room.is_proved(meter) else None


def _needs_every_laser(figure: Figure, clues: list[Clue]) -> bool:
    return all(any(clue.needs & colors for clue in clues) for colors in figure.lasers.values())


def _arrangements(figure: Figure) -> int:
    kinds = [setting.kind for socket, setting in figure.pieces.items() if setting.kind and socket not in figure.fixed]
    total = math.perm(len(figure.board.sockets) - len(figure.fixed), len(kinds))
    for kind, count in Counter(kinds).items():
        total = total * kind.turns**count // math.factorial(count)
    return total
