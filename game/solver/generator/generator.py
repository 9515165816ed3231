"""From a seed to a puzzle. Candidates are drawn until one passes every test, none of which depends on the machine."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.puzzle.model.piece import Piece
from game.puzzle.model.puzzle import Puzzle
from game.rules.time.metering import Meter, charge
from game.solver.generator.boards import draw_board
from game.solver.generator.clues import Clue, Role, all_clues
from game.solver.generator.deduction import Deducer, Network
from game.solver.generator.dice import Dice
from game.solver.generator.fiddling import yields_to_fiddling
from game.solver.generator.figures import Figure, draw_figures
from game.solver.generator.grading import Grade, foothold, grade
from game.solver.generator.kits import Kit, Motif, draw_kit, lattices_for
from game.solver.generator.lattices import Lattice
from game.solver.generator.levels import LEVELS, Level
from game.solver.generator.pruning import prune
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
        if _arrangements(kit, len(board.sockets) - len(kit.fixtures)) < _LEAST_ARRANGEMENTS:
            continue
        for figure in draw_figures(board, kit, dice):
            if clues := all_clues(figure, dice):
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
    loose_beams = sum(clue.role is Role.END and clue not in kept for clue in clues)
    if loose_beams > level.most_loose_beams or not _needs_every_laser(figure, kept):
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


def _arrangements(kit: Kit, sockets: int) -> int:
    total = math.perm(sockets, len(kit.pieces))
    for kind, count in Counter(kit.pieces).items():
        total = total * kind.turns**count // math.factorial(count)
    return total
